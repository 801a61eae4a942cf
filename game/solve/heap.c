#include "game/solve/heap.h"

static bool comes_before(TsHeapEntry a, TsHeapEntry b)
{
    return a.key != b.key ? a.key < b.key : a.item > b.item;
}

void ts_heap_push(TsHeap *heap, int64_t key, int32_t item)
{
    if (heap->count == heap->capacity) {
        heap->capacity = MAX(64, heap->capacity * 2);
        heap->entries = g_renew(TsHeapEntry, heap->entries, heap->capacity);
    }
    const TsHeapEntry entry = {key, item};
    size_t at = heap->count++;
    while (at > 0 && comes_before(entry, heap->entries[(at - 1) / 2])) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap->entries[at] = entry;
}

bool ts_heap_pop(TsHeap *heap, TsHeapEntry *entry)
{
    if (heap->count == 0)
        return false;
    TsHeapEntry *entries = heap->entries;
    *entry = entries[0];
    const TsHeapEntry last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last))
            break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return true;
}

void ts_heap_clear(TsHeap *heap)
{
    g_free(heap->entries);
    *heap = (TsHeap){0};
}
