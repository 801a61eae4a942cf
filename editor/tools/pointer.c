/* What the pointer means to the tools. */
#include "editor/document/region.h"
#include "editor/tools/tool.h"

#include <math.h>

/* In pixels on screen. */
static const double REACH = 6;

TsPoint ts_tool_offset(TsToolbox *box)
{
    const TsLayer *layer = ts_document_layer(box->document);
    return layer ? layer->style.offset : (TsPoint){0};
}

TsCell ts_tool_cell_at(TsToolbox *box, TsPoint picture)
{
    return ts_grid_cell_at(ts_tool_grid(box), ts_point_subtract(picture, ts_tool_offset(box)));
}

TsCell ts_tool_cell(TsToolbox *box)
{
    return ts_tool_cell_at(box, box->pointer.at);
}

TsRect ts_tool_dragged_rect(TsToolbox *box)
{
    TsCell cell = ts_tool_cell(box);
    return ts_rect_between(box->drag.base ? ts_tool_cell_at(box, box->drag.start.at) : cell, cell);
}

TsBox ts_tool_dragged_box(TsToolbox *box)
{
    return ts_box_around((const TsPoint[]){box->drag.start.at, box->pointer.at}, 2);
}

TsRect ts_tool_flood_bounds(TsToolbox *box, TsCell start)
{
    const TsMap *map = ts_tool_map(box);
    TsRect bounds = ts_map_bounds(map);
    if (!map->grid.infinite || ts_rect_contains(bounds, start.x, start.y))
        return bounds;
    return ts_rect_union(bounds, ts_chunk_rect(start.x >> TS_CHUNK_BITS, start.y >> TS_CHUNK_BITS));
}

double ts_tool_reach(TsToolbox *box)
{
    return box->pointer.zoom > 0 ? REACH / box->pointer.zoom : REACH;
}

gboolean ts_tool_is_near(TsToolbox *box, TsPoint point)
{
    return ts_segment_distance(box->pointer.at, point, point) <= ts_tool_reach(box);
}

gboolean ts_tool_snaps(TsToolbox *box)
{
    return box->options[TS_OPTION_SNAP] != ts_tool_holds(box, TS_CONTROL);
}

static TsPoint snap_to_corner(const TsGrid *grid, TsPoint picture, gboolean or_centre)
{
    TsCell cell = ts_grid_cell_at(grid, picture);
    TsPoint points[TS_MAX_CELL_CORNERS + 1];
    guint count = ts_grid_cell_corners(grid, cell, points), best = 0;
    if (or_centre)
        points[count++] = ts_grid_cell_centre(grid, cell);
    for (guint i = 1; i < count; i++) {
        if (ts_segment_distance(picture, points[i], points[i]) <
            ts_segment_distance(picture, points[best], points[best]))
            best = i;
    }
    return points[best];
}

TsPoint ts_snap(const TsGrid *grid, TsPoint picture, gboolean halves)
{
    if (ts_grid_is_staggered(grid))
        return snap_to_corner(grid, picture, halves);
    TsPoint unit = ts_grid_object_unit(grid), at = ts_grid_to_object(grid, picture);
    if (halves)
        unit = (TsPoint){unit.x / 2, unit.y / 2};
    return ts_grid_to_picture(
        grid, (TsPoint){round(at.x / unit.x) * unit.x, round(at.y / unit.y) * unit.y});
}

TsPoint ts_tool_snap(TsToolbox *box, TsPoint picture, TsPoint offset, gboolean halves)
{
    if (!ts_tool_snaps(box))
        return picture;
    return ts_point_add(ts_snap(ts_tool_grid(box), ts_point_subtract(picture, offset), halves),
                        offset);
}

TsSelectMode ts_tool_select_mode(TsToolbox *box)
{
    TsModifiers modifiers = box->drag.start.modifiers;
    if (modifiers & TS_SHIFT)
        return modifiers & TS_CONTROL ? TS_SELECT_INTERSECT : TS_SELECT_ADD;
    return modifiers & TS_CONTROL ? TS_SELECT_SUBTRACT : TS_SELECT_REPLACE;
}

TsObjectRef ts_tool_object(TsToolbox *box)
{
    return ts_objects_at(ts_tool_map(box), box->pointer.at, ts_tool_reach(box));
}
