#include "editor/tools/frame.h"

#include <math.h>

/* Past this many objects there are no handles, as finding their box would slow the pointer. */
enum { MAX_FRAMED = 2000, ROTATION_STEP = 15 };

/* A lone object is framed along its own axes, and several along the picture's. */
typedef struct {
    cairo_matrix_t to_picture, from_picture;
    TsBox box; /* in the frame's space */
    gboolean keeps_aspect;
} Frame;

/* Where each handle is, from 0 to 1 across and down the box. */
static const TsPoint shares[] = {{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5},
                                 {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}};

static TsBox own_box(const TsObject *object)
{
    g_autoptr(GArray) points = ts_object_points(object);
    return points->len ? ts_box_around((const TsPoint *)points->data, points->len)
                       : (TsBox){0, 0, object->width, object->height};
}

static gboolean find_frame(const TsMap *map, const GArray *refs, Frame *frame)
{
    if (refs->len == 0 || refs->len > MAX_FRAMED)
        return FALSE;
    TsObjectRef first = ts_object_ref_at(refs, 0);
    *frame = (Frame){.to_picture = {.xx = 1, .yy = 1}};
    if (refs->len == 1) {
        frame->to_picture = ts_object_matrix(ts_object_of(first), &map->grid);
        frame->to_picture.x0 += first.layer->style.offset.x;
        frame->to_picture.y0 += first.layer->style.offset.y;
        frame->box = own_box(ts_object_of(first));
    } else {
        frame->box = ts_objects_box(map, refs);
        frame->keeps_aspect = map->grid.orientation == TS_ORIENTATION_ISOMETRIC;
        for (guint i = 0; i < refs->len; i++)
            frame->keeps_aspect |=
                fmod(ts_object_of(ts_object_ref_at(refs, i))->rotation, 180) != 0;
    }
    frame->from_picture = frame->to_picture;
    return cairo_matrix_invert(&frame->from_picture) == CAIRO_STATUS_SUCCESS &&
           (frame->box.right > frame->box.left || frame->box.bottom > frame->box.top);
}

static TsPoint point_at(TsBox box, TsPoint share)
{
    return (TsPoint){box.left + (box.right - box.left) * share.x,
                     box.top + (box.bottom - box.top) * share.y};
}

/* They stand a little outside the box, so that the smallest object can still be grabbed. */
static void find_handles(TsToolbox *box, const Frame *frame, TsPoint handles[TS_HANDLE_COUNT])
{
    double gap = ts_tool_reach(box);
    TsBox around = {frame->box.left - gap, frame->box.top - gap, frame->box.right + gap,
                    frame->box.bottom + gap};
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++)
        handles[i] = ts_point_transformed(point_at(around, shares[i]), &frame->to_picture);
    around.top -= 3 * gap;
    handles[TS_ROTATE_HANDLE] =
        ts_point_transformed(point_at(around, shares[1]), &frame->to_picture);
}

int ts_frame_handle_at(TsToolbox *box)
{
    Frame frame;
    TsPoint handles[TS_HANDLE_COUNT];
    if (!box->has_pointer ||
        !find_frame(ts_tool_map(box), ts_selection_objects(box->document), &frame))
        return TS_NO_HANDLE;
    find_handles(box, &frame, handles);
    for (int i = 0; i < TS_HANDLE_COUNT; i++) {
        if (ts_tool_is_near(box, handles[i]))
            return i;
    }
    return TS_NO_HANDLE;
}

void ts_frame_preview(TsToolbox *box)
{
    static const char *const cursors[] = {"nwse-resize", "ns-resize", "nesw-resize", "ew-resize"};
    Frame frame;
    TsPoint handles[TS_HANDLE_COUNT];
    if (!find_frame(ts_tool_map(box), ts_selection_objects(box->document), &frame))
        return;
    find_handles(box, &frame, handles);
    ts_preview_mark(box, TS_MARK_LINE, (const TsPoint[]){handles[1], handles[TS_ROTATE_HANDLE]}, 2);
    ts_preview_mark(box, TS_MARK_HANDLES, handles, TS_ROTATE_HANDLE);
    ts_preview_mark(box, TS_MARK_ROUND_HANDLES, &handles[TS_ROTATE_HANDLE], 1);
    int handle = ts_frame_handle_at(box);
    if (handle != TS_NO_HANDLE)
        box->preview.cursor = handle == TS_ROTATE_HANDLE ? "grab" : cursors[handle % 4];
}

static void rotate(TsToolbox *box, TsMapEdit *edit, const Frame *frame)
{
    TsPoint pivot = ts_point_transformed(ts_box_centre(frame->box), &frame->to_picture);
    TsPoint from = ts_point_subtract(box->drag.start.at, pivot);
    TsPoint to = ts_point_subtract(box->pointer.at, pivot);
    double degrees = (atan2(to.y, to.x) - atan2(from.y, from.x)) * 180 / G_PI;
    if (ts_tool_snaps(box))
        degrees = round(degrees / ROTATION_STEP) * ROTATION_STEP;
    for (guint i = 0; i < box->drag.objects->len; i++) {
        TsObjectRef ref = ts_object_ref_at(box->drag.objects, i);
        ts_object_rotate(ts_map_edit_object(edit, ref), ts_object_of(ref), &box->drag.base->grid,
                         ts_point_subtract(pivot, ref.layer->style.offset), degrees);
    }
}

/* Never to nothing, from where it could not be stretched again. */
static double stretch(double fixed, double from, double to)
{
    return from == fixed ? 1 : MAX((to - fixed) / (from - fixed), 1 / fabs(from - fixed));
}

/* As in Tiled, Ctrl keeps the shape and Alt turns snapping over. */
static TsPoint scale_factor(TsToolbox *box, const Frame *frame, TsPoint fixed, TsPoint grabbed)
{
    TsPoint at = ts_point_add(ts_point_transformed(grabbed, &frame->to_picture),
                              ts_point_subtract(box->pointer.at, box->drag.start.at));
    TsPoint offset = ts_object_ref_at(box->drag.objects, 0).layer->style.offset;
    if (box->options[TS_OPTION_SNAP] != ts_tool_holds(box, TS_ALT))
        at = ts_point_add(ts_snap(ts_tool_grid(box), ts_point_subtract(at, offset), TRUE), offset);
    at = ts_point_transformed(at, &frame->from_picture);
    TsPoint factor = {stretch(fixed.x, grabbed.x, at.x), stretch(fixed.y, grabbed.y, at.y)};
    if (!frame->keeps_aspect && !ts_tool_holds(box, TS_CONTROL))
        return factor;
    double even = fabs(factor.x - 1) > fabs(factor.y - 1) ? factor.x : factor.y;
    return (TsPoint){even, even};
}

static void resize(TsToolbox *box, TsMapEdit *edit, const Frame *frame)
{
    const TsGrid *grid = &box->drag.base->grid;
    TsPoint fixed = point_at(frame->box, shares[(box->drag.handle + 4) % TS_ROTATE_HANDLE]);
    TsPoint factor =
        scale_factor(box, frame, fixed, point_at(frame->box, shares[box->drag.handle]));
    for (guint i = 0; i < box->drag.objects->len; i++) {
        TsObjectRef ref = ts_object_ref_at(box->drag.objects, i);
        TsPoint anchor =
            ts_point_add(ts_object_anchor(ts_object_of(ref), grid), ref.layer->style.offset);
        TsPoint arm = ts_point_subtract(ts_point_transformed(anchor, &frame->from_picture), fixed);
        TsPoint moved = {fixed.x + arm.x * factor.x, fixed.y + arm.y * factor.y};
        ts_object_scale(ts_map_edit_object(edit, ref), ts_object_of(ref), grid, factor,
                        ts_point_subtract(ts_point_transformed(moved, &frame->to_picture), anchor));
    }
}

void ts_frame_drag(TsToolbox *box, TsMapEdit *edit)
{
    Frame frame;
    if (!find_frame(box->drag.base, box->drag.objects, &frame))
        return;
    if (box->drag.handle == TS_ROTATE_HANDLE)
        rotate(box, edit, &frame);
    else
        resize(box, edit, &frame);
}
