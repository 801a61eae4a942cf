#include "editor/document/transfer.h"
#include "editor/tools/paint.h"

/* Past this a stamp shows only its outline. */
enum { MAX_GHOSTS = 4096 };

void ts_preview_mark(TsToolbox *box, TsMarkKind kind, const TsPoint *points, guint count)
{
    if (count == 0)
        return;
    g_array_append_vals(box->preview.marks, &(TsMark){kind, box->preview.points->len, count}, 1);
    g_array_append_vals(box->preview.points, points, count);
}

static void mark_moved(TsToolbox *box, TsMarkKind kind, TsPoint *points, guint count, TsPoint by)
{
    for (guint i = 0; i < count; i++)
        points[i] = ts_point_add(points[i], by);
    ts_preview_mark(box, kind, points, count);
}

void ts_preview_box(TsToolbox *box, TsMarkKind kind, TsBox picture)
{
    const TsPoint corners[] = {{picture.left, picture.top},
                               {picture.right, picture.top},
                               {picture.right, picture.bottom},
                               {picture.left, picture.bottom}};
    ts_preview_mark(box, kind, corners, G_N_ELEMENTS(corners));
}

void ts_preview_cells(TsToolbox *box, TsMarkKind kind, TsRect cells)
{
    const TsGrid *grid = ts_tool_grid(box);
    TsPoint corners[TS_MAX_CELL_CORNERS];
    if (cells.width == 1 && cells.height == 1) {
        guint count = ts_grid_cell_corners(grid, (TsCell){cells.x, cells.y}, corners);
        mark_moved(box, kind, corners, count, ts_tool_offset(box));
    } else if (ts_grid_is_staggered(grid)) {
        ts_preview_box(box, kind, ts_box_moved(ts_grid_rect_box(grid, cells), ts_tool_offset(box)));
    } else {
        TsPoint unit = ts_grid_object_unit(grid);
        for (guint i = 0; i < 4; i++)
            corners[i] = ts_grid_to_picture(
                grid, (TsPoint){(cells.x + (i == 1 || i == 2 ? cells.width : 0)) * unit.x,
                                (cells.y + (i >= 2 ? cells.height : 0)) * unit.y});
        mark_moved(box, kind, corners, 4, ts_tool_offset(box));
    }
}

void ts_preview_object(TsToolbox *box, TsMarkKind kind, TsObjectRef object)
{
    if (!object.layer)
        return;
    g_autoptr(GArray) outline = ts_object_outline(ts_object_of(object), ts_tool_grid(box));
    if (ts_object_of(object)->shape == TS_SHAPE_POLYLINE)
        kind = TS_MARK_LINE;
    mark_moved(box, outline->len == 1 ? TS_MARK_ROUND_HANDLES : kind, (TsPoint *)outline->data,
               outline->len, object.layer->style.offset);
}

static void add_ghost(TsToolbox *box, TsStampCell part, TsCell cell)
{
    const TsGrid *grid = ts_tool_grid(box);
    /* The map's own reading of the tile may be newer than the stamp's. */
    const TsTile *tile =
        ts_map_tile(ts_tool_map(box), ts_transfer_known_gid(ts_tool_map(box), part.tile));
    tile = tile ? tile : part.tile;
    double scale = ts_object_tile_scale(tile, grid);
    TsPoint size = {tile->source.width * scale, tile->source.height * scale};
    if (tile->tileset->draws_at_grid_size)
        size = (TsPoint){grid->tile_width, grid->tile_height};
    TsBox under = ts_box_moved(ts_grid_cell_box(grid, cell), ts_tool_offset(box));
    TsGhost ghost = {
        tile, part.flags, {under.left, under.bottom - size.y, under.left + size.x, under.bottom}};
    ghost.box =
        ts_box_moved(ghost.box, (TsPoint){tile->tileset->offset_x, tile->tileset->offset_y});
    g_array_append_val(box->preview.ghosts, ghost);
}

void ts_preview_stamp(TsToolbox *box, TsCell at)
{
    const TsStamp *stamp = box->stamp;
    TsRect area = {at.x, at.y, 1, 1};
    if (stamp && ts_paint_is_single(box) && ts_stamp_tile(stamp)) {
        add_ghost(box, stamp->cells->tile ? *stamp->cells : (TsStampCell){ts_stamp_tile(stamp)},
                  at);
    } else if (stamp && !ts_paint_is_single(box)) {
        int count = stamp->width * stamp->height;
        for (int i = 0; i < count && count <= MAX_GHOSTS; i++) {
            if (stamp->cells[i].tile)
                add_ghost(box, stamp->cells[i], ts_stamp_landing(stamp, ts_tool_grid(box), i, at));
        }
        TsCell corner = ts_stamp_landing(stamp, ts_tool_grid(box), 0, at);
        area = (TsRect){corner.x, corner.y, stamp->width, stamp->height};
    }
    const TsLayer *layer = ts_paint_layer(box, ts_tool_map(box));
    gboolean is_refused = layer && !ts_layer_is_open(layer);
    ts_preview_cells(box, is_refused ? TS_MARK_REFUSED : TS_MARK_OUTLINE, area);
    if (is_refused)
        box->preview.cursor = "not-allowed";
}

static void update_links(TsToolbox *box)
{
    if (!box->are_links_stale)
        return;
    box->are_links_stale = FALSE;
    g_array_unref(box->preview.links);
    box->preview.links = ts_links_find(box->link_finder, ts_tool_map(box));
}

void ts_preview_build(TsToolbox *box)
{
    g_array_set_size(box->preview.ghosts, 0);
    g_array_set_size(box->preview.marks, 0);
    g_array_set_size(box->preview.points, 0);
    box->preview.cursor = "default";
    if (!box->document) {
        g_array_set_size(box->preview.links, 0);
        return;
    }
    update_links(box);
    const TsTool *tool = ts_toolbox_implementation(box);
    if (box->has_pointer || tool->shows_without_pointer)
        tool->preview(box);
}
