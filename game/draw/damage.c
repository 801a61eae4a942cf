#include "game/draw/damage.h"

#include "game/draw/painter-private.h"

#include <string.h>

/* Past this many changes, one rectangle round them all is quicker to find and to draw. */
enum { MAX_RECTS = 24 };

typedef struct {
    const TsGrid *grid;
    const TsCamera *camera;
    TsRect area;
    TsBox overhang;
    double reach;
    TsPoint offset; /* of the layer in hand */
    guint count;
    TsRect rects[MAX_RECTS], all;
} Damage;

static void add_box(Damage *damage, TsBox picture)
{
    TsRect rect = ts_camera_rect(damage->camera, ts_box_moved(picture, damage->offset));
    /* Distant and turned tiles stray a little from their boxes. */
    rect = (TsRect){rect.x - 3, rect.y - 3, rect.width + 6, rect.height + 6};
    rect = ts_rect_intersection(rect, damage->area);
    if (ts_rect_is_empty(rect))
        return;
    if (damage->count < MAX_RECTS)
        damage->rects[damage->count] = rect;
    damage->count++;
    damage->all = ts_rect_union(damage->all, rect);
}

static TsRect changed_cells(TsRect chunk, const TsGid *before, const TsGid *after)
{
    int left = TS_CHUNK_SIDE, top = TS_CHUNK_SIDE, right = 0, bottom = 0;
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (before[i] != after[i]) {
            left = MIN(left, i % TS_CHUNK_SIDE);
            right = MAX(right, i % TS_CHUNK_SIDE + 1);
            top = MIN(top, i / TS_CHUNK_SIDE);
            bottom = i / TS_CHUNK_SIDE + 1;
        }
    }
    return (TsRect){chunk.x + left, chunk.y + top, right - left, bottom - top};
}

static void add_chunk(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                      gpointer data)
{
    Damage *damage = data;
    TsRect cells = ts_chunk_rect(chunk_x, chunk_y);
    TsBox reach = damage->overhang, box = ts_grid_rect_box(damage->grid, cells);
    TsBox seen = ts_camera_box(damage->camera, damage->area);
    if (damage->count < MAX_RECTS && ts_box_touches(ts_box_moved(box, damage->offset), seen))
        box = ts_grid_rect_box(damage->grid, changed_cells(cells, before, after));
    add_box(damage, (TsBox){box.left - reach.left, box.top - reach.top, box.right + reach.right,
                            box.bottom + reach.bottom});
}

static gboolean same_object(const TsObject *a, const TsObject *b)
{
    return a->element == b->element && a->tile == b->tile && a->template == b->template;
}

static void add_objects(Damage *damage, const TsObjectPage *page, guint from, guint to)
{
    const TsBox *boxes = ts_object_page_boxes(page);
    for (guint i = from; i < to; i++)
        add_box(damage, ts_box_grown(boxes[i], damage->reach));
}

static void compare_pages(Damage *damage, const TsObjectPage *a, const TsObjectPage *b)
{
    guint common = MIN(a->count, b->count), tail = 0;
    while (tail < common &&
           same_object(&a->objects[a->count - 1 - tail], &b->objects[b->count - 1 - tail]))
        tail++;
    for (guint i = 0; i < common - tail; i++) {
        if (!same_object(&a->objects[i], &b->objects[i])) {
            add_objects(damage, a, i, i + 1);
            add_objects(damage, b, i, i + 1);
        }
    }
    add_objects(damage, a, common - tail, a->count - tail);
    add_objects(damage, b, common - tail, b->count - tail);
}

static void compare_objects(Damage *damage, const TsLayer *a, const TsLayer *b)
{
    guint common = MIN(a->page_count, b->page_count), tail = 0;
    while (tail < common &&
           a->pages[a->page_count - 1 - tail] == b->pages[b->page_count - 1 - tail])
        tail++;
    for (guint i = 0; i < common - tail; i++)
        if (a->pages[i] != b->pages[i])
            compare_pages(damage, a->pages[i], b->pages[i]);
    const TsLayer *longer = a->page_count > b->page_count ? a : b;
    for (guint i = common - tail; i < longer->page_count - tail; i++)
        add_objects(damage, longer->pages[i], 0, longer->pages[i]->count);
}

static gboolean same_attributes(const TsElement *a, const TsElement *b)
{
    static const char *const drawn[] = {"color", "draworder", "repeatx", "repeaty"};
    for (guint i = 0; a != b && i < G_N_ELEMENTS(drawn); i++)
        if (g_strcmp0(ts_element_get(a, drawn[i]), ts_element_get(b, drawn[i])) != 0)
            return FALSE;
    return TRUE;
}

/* Whether the two are drawn in the same way, whatever cells or objects they hold. */
static gboolean same_manner(const TsScene *before, const TsLayer *a, const TsScene *after,
                            const TsLayer *b)
{
    TsPoint a_offset = ts_scene_layer_offset(before, a), b_offset = ts_scene_layer_offset(after, b);
    return a->key == b->key && a->depth == b->depth && a->image == b->image &&
           ts_scene_shows_layer(before, a) == ts_scene_shows_layer(after, b) &&
           a_offset.x == b_offset.x && a_offset.y == b_offset.y &&
           a->style.opacity == b->style.opacity && a->style.tint == b->style.tint &&
           a->style.blend == b->style.blend && same_attributes(a->element, b->element);
}

static gboolean same_setting(const TsScene *a, const TsScene *b)
{
    if (a->focus != b->focus || a->hides_shapes != b->hides_shapes ||
        memcmp(&a->hooks, &b->hooks, sizeof a->hooks) != 0 ||
        a->map->background != b->map->background || a->map->layer_count != b->map->layer_count ||
        !ts_map_same_tiles(a->map, b->map))
        return FALSE;
    for (guint i = 0; i < a->map->layer_count; i++)
        if (!same_manner(a, &a->map->layers[i], b, &b->map->layers[i]))
            return FALSE;
    return TRUE;
}

void ts_damage_add(cairo_region_t *region, const TsScene *before, const TsScene *after,
                   const TsCamera *camera, double density, TsRect area)
{
    if (!same_setting(before, after)) {
        ts_region_add(region, area);
        return;
    }
    if (before->map == after->map)
        return;
    Damage damage = {
        .grid = &after->map->grid,
        .camera = camera,
        .area = area,
        .overhang = ts_map_overhang(after->map),
        .reach = ts_object_reach(camera, density),
    };
    for (guint i = 0; i < after->map->layer_count; i++) {
        const TsLayer *a = &before->map->layers[i], *b = &after->map->layers[i];
        if (!ts_scene_shows_layer(after, b))
            continue;
        damage.offset = ts_scene_layer_offset(after, b);
        if (b->kind == TS_LAYER_TILES && a->cells != b->cells)
            ts_cells_foreach_change(a->cells, b->cells, add_chunk, &damage);
        else if (b->kind == TS_LAYER_OBJECTS)
            compare_objects(&damage, a, b);
    }
    if (damage.count > MAX_RECTS)
        ts_region_add(region, damage.all);
    else
        for (guint i = 0; i < damage.count; i++)
            ts_region_add(region, damage.rects[i]);
}
