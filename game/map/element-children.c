/* Reads and edits an element's children, in pages that are copied on the first write. */
#include "game/map/element-private.h"

static guint64 tag_bit(TsTag tag)
{
    return G_GUINT64_CONSTANT(1) << tag;
}

static TsPage *page_resize(TsPage *page, guint capacity)
{
    page = g_realloc(page, sizeof(TsPage) + capacity * sizeof(TsElement *));
    page->capacity = (guint16)capacity;
    return page;
}

/* Takes over the references to `children`. */
static TsPage *page_new(TsElement *const *children, guint count)
{
    TsPage *page = page_resize(NULL, MAX(count, 1));
    g_atomic_ref_count_init(&page->refs);
    page->count = (guint16)count;
    for (guint i = 0; i < count; i++)
        page->children[i] = children[i];
    return page;
}

static void page_unref(TsPage *page)
{
    if (!g_atomic_ref_count_dec(&page->refs))
        return;
    for (guint i = 0; i < page->count; i++)
        ts_element_unref(page->children[i]);
    g_free(page);
}

/* The slot of the page that holds a child; the last one for the index past the end. */
static TsPageSlot *slot_of(const TsElement *element, guint index)
{
    guint low = 0, high = element->page_count - 1;
    while (low < high) {
        const guint middle = (low + high + 1) / 2;
        if (element->slots[middle].first <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return &element->slots[low];
}

static TsPage *own_page(TsPageSlot *slot)
{
    TsPage *shared = slot->page;
    if (!g_atomic_ref_count_compare(&shared->refs, 1)) {
        slot->page = page_new(shared->children, shared->count);
        for (guint i = 0; i < shared->count; i++)
            ts_element_ref(shared->children[i]);
        page_unref(shared);
    }
    return slot->page;
}

static void insert_slot(TsElement *element, guint position, TsPageSlot slot)
{
    const gboolean is_inline = element->slots == &element->first_slot;
    if (element->page_count > 0) {
        element->slots =
            g_renew(TsPageSlot, is_inline ? NULL : element->slots, element->page_count + 1);
        if (is_inline)
            element->slots[0] = element->first_slot;
    }
    memmove(element->slots + position + 1, element->slots + position,
            (element->page_count++ - position) * sizeof(TsPageSlot));
    element->slots[position] = slot;
}

static void shift_later_pages(TsElement *element, TsPageSlot *slot, int shift)
{
    while (++slot < element->slots + element->page_count)
        slot->first += shift;
    element->child_count += shift;
}

void ts_element_share_children(TsElement *element, const TsElement *from)
{
    element->child_count = from->child_count;
    element->page_count = from->page_count;
    element->child_tags = from->child_tags;
    if (from->page_count > 1)
        element->slots = g_new(TsPageSlot, from->page_count);
    for (guint i = 0; i < from->page_count; i++) {
        element->slots[i] = from->slots[i];
        g_atomic_ref_count_inc(&element->slots[i].page->refs);
    }
}

void ts_element_drop_children(TsElement *element)
{
    for (guint i = 0; i < element->page_count; i++)
        page_unref(element->slots[i].page);
    if (element->slots != &element->first_slot)
        g_free(element->slots);
    element->slots = &element->first_slot;
    element->child_count = element->page_count = 0;
}

guint ts_element_child_count(const TsElement *element)
{
    return element ? element->child_count : 0;
}

const TsElement *ts_element_child(const TsElement *element, guint index)
{
    if (index >= ts_element_child_count(element))
        return NULL;
    const TsPageSlot *slot = slot_of(element, index);
    return slot->page->children[index - slot->first];
}

const TsElement *ts_element_next(const TsElement *element, TsTag tag, guint *index)
{
    if (!element || !(element->child_tags & tag_bit(tag)))
        return NULL;
    while (*index < element->child_count) {
        const TsPageSlot *slot = slot_of(element, *index);
        for (guint i = *index - slot->first; i < slot->page->count; i++) {
            ++*index;
            if (slot->page->children[i]->tag == tag)
                return slot->page->children[i];
        }
    }
    return NULL;
}

const TsElement *ts_element_find(const TsElement *element, TsTag tag)
{
    guint index = 0;
    return ts_element_next(element, tag, &index);
}

int ts_element_index_of(const TsElement *element, TsKey key)
{
    for (guint p = 0; element && p < element->page_count; p++) {
        const TsPageSlot slot = element->slots[p];
        for (guint i = 0; i < slot.page->count; i++)
            if (slot.page->children[i]->key == key)
                return (int)(slot.first + i);
    }
    return -1;
}

static TsElement **own_child_place(TsElement *element, guint index)
{
    g_assert(index < element->child_count);
    ts_element_touch(element, 0);
    TsPageSlot *slot = slot_of(element, index);
    return &own_page(slot)->children[index - slot->first];
}

TsElement *ts_element_edit_child(TsElement *element, guint index)
{
    TsElement **place = own_child_place(element, index);
    TsElement *shared = *place;
    if (!g_atomic_ref_count_compare(&shared->refs, 1)) {
        *place = ts_element_copy(shared);
        ts_element_unref(shared);
    }
    return *place;
}

void ts_element_replace(TsElement *element, guint index, TsElement *child)
{
    TsElement **place = own_child_place(element, index);
    ts_element_unref(*place);
    *place = child;
    element->child_tags |= tag_bit(child->tag);
}

/* Appending starts a new page, so that a file's pages are full; inserting halves the page. */
static void split_full_page(TsElement *element, TsPageSlot *slot, guint index)
{
    const guint kept = index == element->child_count ? TS_PAGE_CHILDREN : TS_PAGE_CHILDREN / 2;
    TsPage *rest = page_new(slot->page->children + kept, TS_PAGE_CHILDREN - kept);
    if (rest->count)
        slot->page->count = (guint16)kept;
    insert_slot(element, (guint)(slot - element->slots) + 1,
                (TsPageSlot){rest, slot->first + kept});
}

void ts_element_store_child(TsElement *element, guint index, TsElement *child)
{
    g_assert(index <= element->child_count);
    if (!element->page_count)
        insert_slot(element, 0, (TsPageSlot){page_new(NULL, 0), 0});
    TsPageSlot *slot = slot_of(element, index);
    if (own_page(slot)->count == TS_PAGE_CHILDREN) {
        split_full_page(element, slot, index);
        slot = slot_of(element, index);
    }
    if (slot->page->count == slot->page->capacity)
        slot->page = page_resize(slot->page, MIN(2U * slot->page->count, TS_PAGE_CHILDREN));
    TsPage *page = slot->page;
    const guint at = index - slot->first;
    memmove(page->children + at + 1, page->children + at, (page->count++ - at) * sizeof child);
    page->children[at] = child;
    element->child_tags |= tag_bit(child->tag);
    shift_later_pages(element, slot, 1);
}

void ts_element_insert(TsElement *element, guint index, TsElement *child)
{
    ts_element_touch(element, 0);
    ts_element_store_child(element, index, child);
}

void ts_element_append(TsElement *element, TsElement *child)
{
    ts_element_insert(element, element->child_count, child);
}

void ts_element_remove(TsElement *element, guint index)
{
    TsElement **place = own_child_place(element, index);
    ts_element_unref(*place);
    TsPageSlot *slot = slot_of(element, index);
    memmove(place, place + 1, (--slot->page->count - (index - slot->first)) * sizeof *place);
    shift_later_pages(element, slot, -1);
    if (!slot->page->count) {
        page_unref(slot->page);
        memmove(slot, slot + 1,
                (gsize)(element->slots + --element->page_count - slot) * sizeof *slot);
    }
}

TsElement *ts_element_add(TsElement *element, TsTag tag)
{
    const TsTag rank = ts_tag_is_layer(tag) && element->tag != TS_TAG_TILE ? TS_TAG_GROUP : tag;
    guint index = element->child_count;
    for (; index > 0; index--) {
        const TsTag before = ts_element_child(element, index - 1)->tag;
        if (before > TS_TAG_COMMENT && before <= rank)
            break;
    }
    TsElement *child = ts_element_new(ts_tag_name(tag));
    ts_element_insert(element, index, child);
    return child;
}

TsElement *ts_element_ensure(TsElement *element, TsTag tag)
{
    guint past = 0;
    if (ts_element_next(element, tag, &past))
        return ts_element_edit_child(element, past - 1);
    return ts_element_add(element, tag);
}
