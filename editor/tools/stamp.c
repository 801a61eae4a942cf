#include "editor/tools/stamp.h"

#include "editor/document/region.h"

typedef struct {
    TsStamp stamp;
    TsStampCell *cells;
    GPtrArray *tilesets;
} Stamp;

static void clear_stamp(gpointer data)
{
    Stamp *self = data;
    g_free(self->cells);
    g_ptr_array_unref(self->tilesets);
    if (self->stamp.template)
        ts_template_unref((TsTemplate *)self->stamp.template);
    if (self->stamp.object)
        ts_element_unref((TsElement *)self->stamp.object);
    g_free((char *)self->stamp.folder);
}

TsStamp *ts_stamp_ref(const TsStamp *stamp)
{
    return g_rc_box_acquire((TsStamp *)stamp);
}

void ts_stamp_unref(TsStamp *stamp)
{
    g_rc_box_release_full(stamp, clear_stamp);
}

static Stamp *stamp_new(int width, int height)
{
    Stamp *self = g_rc_box_new0(Stamp);
    self->cells = g_new0(TsStampCell, (gsize)width * height);
    self->tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)ts_tileset_unref);
    self->stamp = (TsStamp){width, height, self->cells};
    return self;
}

static void put(Stamp *self, int x, int y, const TsTile *tile, TsGid flags)
{
    self->cells[(gsize)y * self->stamp.width + x] = (TsStampCell){tile, flags & TS_GID_FLAGS};
    if (tile && !g_ptr_array_find(self->tilesets, tile->tileset, NULL))
        g_ptr_array_add(self->tilesets, ts_tileset_ref(tile->tileset));
}

TsStamp *ts_stamp_new_flipped(const TsTile *tile, TsGid flags)
{
    Stamp *self = stamp_new(1, 1);
    put(self, 0, 0, tile, flags);
    return &self->stamp;
}

TsStamp *ts_stamp_new_tile(const TsTile *tile)
{
    return ts_stamp_new_flipped(tile, 0);
}

TsStamp *ts_stamp_new_tiles(const TsTile *const *tiles, int width, int height)
{
    Stamp *self = stamp_new(width, height);
    for (int i = 0; i < width * height; i++)
        put(self, i % width, i / width, tiles[i], 0);
    return &self->stamp;
}

TsStamp *ts_stamp_new_template(const TsTemplate *template)
{
    TsStamp *stamp =
        ts_stamp_new_flipped(template->tile, ts_element_get_id(template->object, "gid"));
    stamp->template = ts_template_ref(template);
    return stamp;
}

static TsStamp *hold_object(TsStamp *stamp, const TsElement *object, const TsTemplate *template,
                            const char *folder)
{
    stamp->object = object ? ts_element_ref(object) : NULL;
    stamp->template = template ? ts_template_ref(template) : NULL;
    stamp->folder = g_strdup(folder);
    return stamp;
}

TsStamp *ts_stamp_new_object(const TsMap *map, const TsObject *object)
{
    return hold_object(ts_stamp_new_flipped(object->tile, object->gid), object->element,
                       object->template, map->folder);
}

TsStamp *ts_stamp_capture(const TsMap *map, const TsLayer *layer, TsRect rect, const TsCells *mask)
{
    g_autoptr(TsCells) inside = ts_cells_new();
    ts_region_overlay(inside, layer->cells, rect);
    g_autoptr(TsCells) taken = mask ? ts_region_within(inside, mask) : ts_cells_copy(inside);
    TsRect used = ts_cells_bounds(taken);
    if (ts_rect_is_empty(used))
        return NULL;
    Stamp *self = stamp_new(used.width, used.height);
    for (int y = 0; y < used.height; y++) {
        for (int x = 0; x < used.width; x++) {
            TsGid gid = ts_cells_get(taken, used.x + x, used.y + y);
            put(self, x, y, ts_map_tile(map, gid), gid);
        }
    }
    self->stamp.is_captured = TRUE;
    self->stamp.origin = (TsCell){used.x, used.y};
    return &self->stamp;
}

static TsCell turned_cell(const TsStamp *stamp, int index, TsStampTurn turn, const TsGrid *grid)
{
    TsCell cell = {stamp->origin.x + index % stamp->width, stamp->origin.y + index / stamp->width};
    return ts_cell_turn(grid, cell, stamp->origin, turn);
}

TsStamp *ts_stamp_turn(const TsStamp *stamp, TsStampTurn turn, const TsGrid *grid)
{
    int count = stamp->width * stamp->height;
    TsRect bounds = {0};
    for (int i = 0; i < count; i++) {
        TsCell cell = turned_cell(stamp, i, turn, grid);
        if (stamp->cells[i].tile)
            bounds = ts_rect_union(bounds, ts_rect_between(cell, cell));
    }
    if (ts_rect_is_empty(bounds))
        return ts_stamp_ref(stamp);
    Stamp *self = stamp_new(bounds.width, bounds.height);
    for (int i = 0; i < count; i++) {
        TsCell cell = turned_cell(stamp, i, turn, grid);
        if (stamp->cells[i].tile)
            put(self, cell.x - bounds.x, cell.y - bounds.y, stamp->cells[i].tile,
                ts_gid_turn(grid, stamp->cells[i].flags, turn));
    }
    self->stamp.is_captured = stamp->is_captured;
    self->stamp.origin = (TsCell){bounds.x, bounds.y};
    return hold_object(&self->stamp, stamp->object, stamp->template, stamp->folder);
}

const TsTile *ts_stamp_tile(const TsStamp *stamp)
{
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        if (stamp->cells[i].tile)
            return stamp->cells[i].tile;
    }
    return NULL;
}

TsCell ts_stamp_landing(const TsStamp *stamp, const TsGrid *grid, int index, TsCell at)
{
    TsCell cell = {stamp->origin.x + index % stamp->width, stamp->origin.y + index / stamp->width};
    TsCell centre = {stamp->origin.x + stamp->width / 2, stamp->origin.y + stamp->height / 2};
    return ts_cell_shift(grid, cell, centre, at);
}
