/* Moves, adds and removes the points of the selected polygon or path. */
#include "editor/tools/tool.h"

#include <glib/gi18n.h>

typedef enum { BAND, MOVING } Mode;

/* An object's points, in the picture. */
typedef struct {
    TsObjectRef ref;
    cairo_matrix_t matrix;
    GArray *points;
} Shape;

static void clear_shape(Shape *shape)
{
    g_clear_pointer(&shape->points, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shape, clear_shape)

static TsPoint *point_of(const Shape *shape, guint index)
{
    return &g_array_index(shape->points, TsPoint, index);
}

static gboolean *chosen(TsToolbox *box, guint index)
{
    return &g_array_index(box->chosen_points, gboolean, index);
}

static void choose_none(TsToolbox *box, guint count)
{
    g_array_set_size(g_array_set_size(box->chosen_points, 0), count);
}

static gboolean read_shape(TsToolbox *box, const GArray *refs, Shape *shape)
{
    if (refs->len != 1 || !ts_object_has_points(ts_object_of(ts_object_ref_at(refs, 0))))
        return FALSE;
    shape->ref = ts_object_ref_at(refs, 0);
    const TsObject *object = ts_object_of(shape->ref);
    shape->matrix = ts_object_matrix(object, ts_tool_grid(box));
    shape->matrix.x0 += shape->ref.layer->style.offset.x;
    shape->matrix.y0 += shape->ref.layer->style.offset.y;
    shape->points = ts_object_points(object);
    for (guint i = 0; i < shape->points->len; i++)
        *point_of(shape, i) = ts_point_transformed(*point_of(shape, i), &shape->matrix);
    if (box->points_owner != ts_object_key(object) || box->chosen_points->len != shape->points->len)
        choose_none(box, shape->points->len);
    box->points_owner = ts_object_key(object);
    return TRUE;
}

static gboolean read_selected(TsToolbox *box, Shape *shape)
{
    return read_shape(box, ts_selection_objects(box->document), shape);
}

static void commit(TsToolbox *box, const TsMap *base, Shape *shape, const char *label)
{
    if (!ts_document_may_change(box->document, shape->ref.layer) ||
        cairo_matrix_invert(&shape->matrix) != CAIRO_STATUS_SUCCESS)
        return;
    for (guint i = 0; i < shape->points->len; i++)
        *point_of(shape, i) = ts_point_transformed(*point_of(shape, i), &shape->matrix);
    TsMapEdit *edit = ts_map_edit_begin(base);
    if (shape->points->len < 2)
        ts_map_edit_remove_object(edit, shape->ref);
    else
        ts_object_set_points(ts_map_edit_object(edit, shape->ref), ts_object_of(shape->ref),
                             shape->points);
    ts_document_commit(box->document, edit, label);
}

static int point_at_pointer(TsToolbox *box, const Shape *shape)
{
    for (guint i = 0; i < shape->points->len; i++) {
        if (ts_tool_is_near(box, *point_of(shape, i)))
            return (int)i;
    }
    return -1;
}

static void split_side(TsToolbox *box, Shape *shape)
{
    guint count = shape->points->len;
    gboolean is_closed = ts_object_of(shape->ref)->shape == TS_SHAPE_POLYGON;
    for (guint i = 1; i < count + is_closed; i++) {
        if (ts_segment_distance(box->pointer.at, *point_of(shape, i - 1),
                                *point_of(shape, i % count)) > ts_tool_reach(box))
            continue;
        TsPoint point = ts_tool_snap(box, box->pointer.at, shape->ref.layer->style.offset, TRUE);
        g_array_insert_val(shape->points, i, point);
        choose_none(box, count + 1);
        *chosen(box, i) = TRUE;
        commit(box, ts_tool_map(box), shape, _("Add Point"));
        return;
    }
}

static gboolean press(TsToolbox *box)
{
    g_auto(Shape) shape = {0};
    if (ts_tool_is_right(box))
        return FALSE;
    if (!read_selected(box, &shape))
        return TRUE;
    int index = point_at_pointer(box, &shape);
    if (index < 0 && box->pointer.clicks == 2)
        split_side(box, &shape);
    if (index < 0)
        return box->pointer.clicks != 2;
    gboolean toggles = ts_tool_holds(box, TS_SHIFT);
    if (!toggles && !*chosen(box, index))
        choose_none(box, shape.points->len);
    *chosen(box, index) = !toggles || !*chosen(box, index);
    box->drag.mode = MOVING;
    box->drag.handle = index;
    box->drag.objects = ts_objects_changeable(box->document);
    return !toggles;
}

static void move_chosen(TsToolbox *box, const TsMap *base, Shape *shape, TsPoint by)
{
    for (guint i = 0; i < shape->points->len; i++) {
        if (*chosen(box, i))
            *point_of(shape, i) = ts_point_add(*point_of(shape, i), by);
    }
    commit(box, base, shape, _("Move Points"));
}

static void drag(TsToolbox *box)
{
    g_auto(Shape) shape = {0};
    if (box->drag.mode != MOVING || !box->drag.has_moved ||
        !read_shape(box, box->drag.objects, &shape))
        return;
    TsPoint from = *point_of(&shape, box->drag.handle);
    TsPoint to = ts_point_add(from, ts_point_subtract(box->pointer.at, box->drag.start.at));
    to = ts_tool_snap(box, to, shape.ref.layer->style.offset, TRUE);
    move_chosen(box, box->drag.base, &shape, ts_point_subtract(to, from));
}

static void release(TsToolbox *box)
{
    g_auto(Shape) shape = {0};
    if (box->drag.mode == MOVING)
        return;
    if (box->drag.has_moved && read_selected(box, &shape)) {
        for (guint i = 0; i < shape.points->len; i++)
            *chosen(box, i) =
                (*chosen(box, i) && ts_tool_holds(box, TS_SHIFT)) ||
                ts_box_touches(ts_tool_dragged_box(box), ts_box_around(point_of(&shape, i), 1));
        return;
    }
    TsObjectRef hit = ts_tool_object(box);
    choose_none(box, 0);
    ts_select_objects(box->document, &hit, hit.layer != NULL, TS_SELECT_REPLACE);
}

static gboolean key(TsToolbox *box, guint key, TsModifiers modifiers)
{
    g_auto(Shape) shape = {0};
    gboolean any = FALSE;
    TsCell step;
    if (modifiers || !read_selected(box, &shape))
        return FALSE;
    for (guint i = 0; i < shape.points->len; i++)
        any |= *chosen(box, i);
    if (any && ts_key_direction(key, &step)) {
        ts_document_join_next(box->document, g_str_hash(G_STRLOC));
        move_chosen(box, ts_tool_map(box), &shape, (TsPoint){step.x, step.y});
        return TRUE;
    }
    if (!any || key != TS_KEY_DELETE)
        return FALSE;
    for (guint i = shape.points->len; i-- > 0;) {
        if (*chosen(box, i))
            g_array_remove_index(shape.points, i);
    }
    commit(box, ts_tool_map(box), &shape, _("Remove Points"));
    return TRUE;
}

static void preview(TsToolbox *box)
{
    g_auto(Shape) shape = {0};
    if (box->drag.base && box->drag.mode == BAND && box->drag.has_moved)
        ts_preview_box(box, TS_MARK_AREA, ts_tool_dragged_box(box));
    else if (box->has_pointer && !box->drag.base)
        ts_preview_object(box, TS_MARK_OUTLINE, ts_tool_object(box));
    if (!read_selected(box, &shape))
        return;
    for (guint i = 0; i < shape.points->len; i++)
        ts_preview_mark(box, *chosen(box, i) ? TS_MARK_CHOSEN_HANDLES : TS_MARK_HANDLES,
                        point_of(&shape, i), 1);
    if (box->has_pointer && point_at_pointer(box, &shape) >= 0)
        box->preview.cursor = "move";
}

const TsTool ts_points_tool = {press, drag, release, key, preview, TRUE};
