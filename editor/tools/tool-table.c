#include "editor/tools/tool.h"

#include <glib/gi18n.h>

static const struct {
    const TsTool *implementation;
    TsToolInfo info;
} tools[TS_TOOL_COUNT] = {
    [TS_TOOL_BRUSH] = {&ts_brush_tool,
                       {"brush", N_("Brush"),
                        N_("Right-click picks, right-drag captures, Shift+click draws a line"),
                        'B'}},
    [TS_TOOL_TERRAIN] = {&ts_terrain_tool,
                         {"terrain", N_("Terrain Brush"),
                          N_("Ctrl paints whole cells, Shift+click draws a line, Alt mirrors"),
                          'T'}},
    [TS_TOOL_FILL] = {&ts_fill_tool,
                      {"fill", N_("Fill"), N_("Shift fills the whole selection"), 'F'}},
    [TS_TOOL_LINE] = {&ts_shape_tool,
                      {"line", N_("Line"), N_("Shift keeps it straight or diagonal"), 'L'}},
    [TS_TOOL_RECTANGLE] = {&ts_shape_tool,
                           {"rectangle", N_("Rectangle"),
                            N_("Ctrl leaves it hollow, Shift makes a square, Alt centres it"),
                            'P'}},
    [TS_TOOL_ELLIPSE] = {&ts_shape_tool,
                         {"ellipse", N_("Ellipse"),
                          N_("Ctrl leaves it hollow, Shift makes a circle, Alt centres it"), 'C'}},
    [TS_TOOL_ERASER] = {&ts_eraser_tool,
                        {"eraser", N_("Eraser"),
                         N_("Right-drag erases a rectangle, Shift erases on all layers"), 'E'}},
    [TS_TOOL_SELECT_AREA] = {&ts_area_tool,
                             {"select-area", N_("Select Area"),
                              N_("Shift adds, Ctrl subtracts; drag the selection to move it"),
                              'R'}},
    [TS_TOOL_WAND] = {&ts_area_tool,
                      {"wand", N_("Magic Wand"), N_("Selects connected cells with the same tile"),
                       'W'}},
    [TS_TOOL_SAME_TILE] = {&ts_area_tool,
                           {"same-tile", N_("Select Same Tile"),
                            N_("Selects that tile all over the layer"), 'S'}},
    [TS_TOOL_SELECT_OBJECTS] = {&ts_object_tool,
                                {"select-objects", N_("Select Objects"),
                                 N_("Drag to move, resize or rotate; Ctrl turns snapping over"),
                                 'S', TRUE}},
    [TS_TOOL_EDIT_POINTS] = {&ts_points_tool,
                             {"edit-points", N_("Edit Points"),
                              N_("Double-click a side to add a point; Delete removes points"), 'O',
                              TRUE}},
    [TS_TOOL_LINK] = {&ts_link_tool,
                      {"link", N_("Link"),
                       N_("Drag from a gate to its switch, a warp to its target or an enemy to "
                          "its path"),
                       'K', TRUE}},
    [TS_TOOL_ADD_RECTANGLE] = {&ts_add_tool,
                               {"add-rectangle", N_("Add Rectangle"), N_("Shift makes a square"),
                                'R', TRUE}},
    [TS_TOOL_ADD_ELLIPSE] = {&ts_add_tool,
                             {"add-ellipse", N_("Add Ellipse"), N_("Shift makes a circle"), 'C',
                              TRUE}},
    [TS_TOOL_ADD_POINT] = {&ts_add_tool,
                           {"add-point", N_("Add Point"), N_("Ctrl turns snapping over"), 'I',
                            TRUE}},
    [TS_TOOL_ADD_POLYGON] = {&ts_polygon_tool,
                             {"add-polygon", N_("Add Polygon or Path"),
                              N_("Click the first point to close it; Enter or right-click ends a "
                                 "path"),
                              'P', TRUE}},
    [TS_TOOL_ADD_TEXT] = {&ts_add_tool,
                          {"add-text", N_("Add Text"), N_("Click where the text begins"), 'A',
                           TRUE}},
    [TS_TOOL_ADD_TILE] = {&ts_add_tool,
                          {"add-tile", N_("Add Tile or Template"),
                           N_("Places the brush's tile as an object; Ctrl turns snapping over"),
                           'T', TRUE}},
};

const TsToolInfo *ts_tool_info(TsToolId tool)
{
    return &tools[tool].info;
}

const TsTool *ts_toolbox_implementation(TsToolbox *box)
{
    return tools[box->tool].implementation;
}
