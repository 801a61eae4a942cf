
#include "editor/tools/tool.h"

static TsObjectRef pressed_object(TsToolbox *box)
{
    return ts_objects_at(ts_tool_map(box), box->drag.start.at, ts_tool_reach(box));
}

static gboolean press(TsToolbox *box)
{
    return !ts_tool_is_right(box) && pressed_object(box).layer;
}

static void release(TsToolbox *box)
{
    TsObjectRef from = pressed_object(box), to = ts_tool_object(box);
    if (from.layer && to.layer && (from.layer != to.layer || from.index != to.index))
        ts_links_connect(box->document, from, to);
}

static void preview(TsToolbox *box)
{
    TsObjectRef from = box->drag.base ? pressed_object(box) : (TsObjectRef){0};
    box->preview.cursor = "crosshair";
    ts_preview_object(box, TS_MARK_AREA, ts_tool_object(box));
    if (!from.layer)
        return;
    const TsPoint ends[] = {ts_box_centre(ts_object_box(ts_tool_map(box), from)), box->pointer.at};
    ts_preview_object(box, TS_MARK_OUTLINE, from);
    ts_preview_mark(box, TS_MARK_ARROW, ends, G_N_ELEMENTS(ends));
}

const TsTool ts_link_tool = {press, NULL, release, NULL, preview};
