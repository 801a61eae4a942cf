/* A priority queue of indices, least key first. Equal keys come out highest index first, so the
 * order never depends on how they went in. A zeroed heap is empty. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t key;
    int32_t item;
} TsHeapEntry;

typedef struct {
    TsHeapEntry *entries;
    size_t count, capacity;
} TsHeap;

void ts_heap_push(TsHeap *heap, int64_t key, int32_t item);
/* False when it is empty. */
bool ts_heap_pop(TsHeap *heap, TsHeapEntry *entry);
void ts_heap_clear(TsHeap *heap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsHeap, ts_heap_clear)
