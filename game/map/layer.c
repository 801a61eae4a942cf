#include "game/map/object-page.h"
#include "game/map/path.h"

typedef struct {
    TsObjectPage public;
    const TsPage *elements;
    TsGrid grid;
    GHashTable *templates; /* by reference as written; NULL until one is needed */
    TsBox *boxes;          /* one more than there are objects: the last is round them all */
    guint64 *sketches;     /* the boxes, coarse and packed, made with them */
    TsObject objects[];
} Page;

enum { COARSE_MAX = 0x7fff };
static const guint64 SPARE_BITS = 0x8000800080008000U;

static const TsTemplate *template_of(Page *page, const TsElement *object, const TsMap *map)
{
    const char *reference = ts_element_get(object, "template");
    if (!reference || !*reference)
        return NULL;
    if (!page->templates)
        page->templates =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)ts_template_unref);
    if (!g_hash_table_contains(page->templates, reference)) {
        g_autofree char *path = ts_path_resolve(map->folder, reference);
        g_hash_table_insert(page->templates, (char *)reference,
                            ts_library_template(map->library, path));
    }
    return g_hash_table_lookup(page->templates, reference);
}

/* Objects keep their order, so the search goes on from the last hit. An instance is read again, as
 * its template belongs to the other page. */
static const TsObject *already_read(const TsObjectPage *like, const TsElement *element,
                                    guint *cursor)
{
    for (guint i = *cursor; like && i < like->count; i++) {
        if (like->objects[i].element == element) {
            *cursor = i + 1;
            return like->objects[i].template ? NULL : &like->objects[i];
        }
    }
    return NULL;
}

TsObjectPage *ts_object_page_new(const TsPage *elements, const TsMap *map, const TsObjectPage *like)
{
    Page *page = g_atomic_rc_box_alloc0(sizeof(Page) + elements->count * sizeof(TsObject));
    page->public.objects = page->objects;
    page->elements = elements;
    page->grid = map->grid;
    guint cursor = 0;
    for (guint16 slot = 0; slot < elements->count; slot++) {
        const TsElement *element = elements->children[slot];
        const TsObject *known = already_read(like, element, &cursor);
        if (!known && element->tag != TS_TAG_OBJECT)
            continue;
        TsObject *object = &page->objects[page->public.count++];
        *object = known ? *known
                        : ts_object_read_full(element, template_of(page, element, map),
                                              ts_map_tile(map, ts_element_get_id(element, "gid")));
        object->slot = slot;
    }
    return &page->public;
}

TsObjectPage *ts_object_page_ref(const TsObjectPage *page)
{
    return g_atomic_rc_box_acquire((TsObjectPage *)page);
}

static void clear_page(gpointer data)
{
    Page *page = data;
    g_clear_pointer(&page->templates, g_hash_table_unref);
    g_free(page->boxes);
    g_free(page->sketches);
}

void ts_object_page_unref(TsObjectPage *page)
{
    g_atomic_rc_box_release_full(page, clear_page);
}

const TsPage *ts_object_page_elements(const TsObjectPage *page)
{
    return ((const Page *)page)->elements;
}

static guint64 coarse(double value, double from, double to)
{
    const double steps = (value - from) / (to - from) * COARSE_MAX;
    return steps > 0 ? (guint64)MIN(steps, COARSE_MAX) : 0;
}

/* Packs two corners so that one subtraction compares all four sides. */
static guint64 sketch(TsPoint low, TsPoint high, TsBox bounds)
{
    return coarse(low.x, bounds.left, bounds.right) |
           coarse(low.y, bounds.top, bounds.bottom) << 16 |
           (COARSE_MAX - coarse(high.x, bounds.left, bounds.right)) << 32 |
           (COARSE_MAX - coarse(high.y, bounds.top, bounds.bottom)) << 48;
}

const TsBox *ts_object_page_boxes(const TsObjectPage *page)
{
    Page *self = (Page *)page;
    if (g_once_init_enter(&self->boxes)) {
        TsBox *boxes = g_new0(TsBox, page->count + 1);
        for (guint i = 0; i < page->count; i++) {
            boxes[i] = ts_object_bounds(&page->objects[i], &self->grid);
            boxes[page->count] = i ? ts_box_union(boxes[page->count], boxes[i]) : boxes[i];
        }
        self->sketches = g_new(guint64, page->count);
        for (guint i = 0; i < page->count; i++)
            self->sketches[i] =
                sketch((TsPoint){boxes[i].left, boxes[i].top},
                       (TsPoint){boxes[i].right, boxes[i].bottom}, boxes[page->count]);
        g_once_init_leave(&self->boxes, boxes);
    }
    return self->boxes;
}

TsBox ts_object_page_bounds(const TsObjectPage *page)
{
    return ts_object_page_boxes(page)[page->count];
}

/* A layer has a page for each page of its element, so some may hold no objects. */
static guint page_of(const TsLayer *layer, guint index)
{
    g_assert(index < layer->object_count);
    guint low = 0, high = layer->page_count - 1;
    while (low < high) {
        const guint middle = (low + high + 1) / 2;
        if (layer->page_starts[middle] <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

const TsObject *ts_layer_object(const TsLayer *layer, guint index)
{
    const guint page = page_of(layer, index);
    return &layer->pages[page]->objects[index - layer->page_starts[page]];
}

guint ts_layer_object_child_index(const TsLayer *layer, guint index)
{
    return layer->element->slots[page_of(layer, index)].first + ts_layer_object(layer, index)->slot;
}

void ts_layer_find_objects(const TsLayer *layer, TsBox picture, GArray *indices)
{
    for (guint p = 0; p < layer->page_count; p++) {
        const TsObjectPage *page = layer->pages[p];
        const TsBox *boxes = ts_object_page_boxes(page);
        if (!ts_box_touches(boxes[page->count], picture))
            continue;
        const guint64 *sketches = ((const Page *)page)->sketches;
        const guint64 limits =
            SPARE_BITS | sketch((TsPoint){picture.right, picture.bottom},
                                (TsPoint){picture.left, picture.top}, boxes[page->count]);
        for (guint i = 0, count = page->count; i < count; i++) {
            if (((limits - sketches[i]) & SPARE_BITS) == SPARE_BITS &&
                ts_box_touches(boxes[i], picture)) {
                const guint index = layer->page_starts[p] + i;
                g_array_append_val(indices, index);
            }
        }
    }
}
