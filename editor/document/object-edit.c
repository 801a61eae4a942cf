#include "editor/document/object-edit.h"

#include "editor/document/kit.h"
#include "editor/document/lattice.h"
#include "editor/document/selection.h"
#include "editor/document/transfer.h"

#include <math.h>

double ts_segment_distance(TsPoint point, TsPoint from, TsPoint to)
{
    TsPoint along = ts_point_subtract(to, from), off = ts_point_subtract(point, from);
    double length = along.x * along.x + along.y * along.y;
    double share = length > 0 ? CLAMP((off.x * along.x + off.y * along.y) / length, 0, 1) : 0;
    return hypot(off.x - share * along.x, off.y - share * along.y);
}

TsBox ts_object_box(const TsMap *map, TsObjectRef ref)
{
    return ts_box_moved(ts_object_bounds(ts_object_of(ref), &map->grid), ref.layer->style.offset);
}

TsBox ts_objects_box(const TsMap *map, const GArray *refs)
{
    TsBox box = ts_object_box(map, ts_object_ref_at(refs, 0));
    for (guint i = 1; i < refs->len; i++)
        box = ts_box_union(box, ts_object_box(map, ts_object_ref_at(refs, i)));
    return box;
}

TsCell ts_object_centre_cell(const TsMap *map, TsObjectRef ref)
{
    return ts_grid_cell_at(&map->grid, ts_box_centre(ts_object_box(map, ref)));
}

static double tidy(double value)
{
    return round(value * 1000) / 1000 + 0.0; /* the sum turns -0 into 0 */
}

void ts_object_set_measure(TsElement *element, const char *name, double value)
{
    double old = ts_element_get_number(element, name, 0);
    gboolean is_instance = ts_element_get(element, "template") != NULL;
    if (fabs(value - old) < 1e-6 && (ts_element_get(element, name) || !is_instance))
        return;
    if (tidy(value) == 0 && !is_instance)
        ts_element_set(element, name, NULL);
    else
        ts_element_set_number(element, name, tidy(value));
}

void ts_object_set_position(TsElement *element, TsPoint position)
{
    const char *const names[] = {"x", "y"};
    const double values[] = {position.x, position.y};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (!(fabs(values[i] - ts_element_get_number(element, names[i], NAN)) < 1e-6))
            ts_element_set_number(element, names[i], tidy(values[i]));
    }
}

TsElement *ts_object_edit_shape(TsElement *element, const TsObject *object)
{
    TsTag tag = ts_element_tag(object->shape_element);
    if (!ts_element_find(element, tag))
        ts_element_append(element, ts_element_duplicate(object->shape_element));
    return ts_element_ensure(element, tag);
}

void ts_object_set_points(TsElement *element, const TsObject *object, const GArray *points)
{
    g_autofree TsPoint *tidied = g_new(TsPoint, points->len);
    for (guint i = 0; i < points->len; i++) {
        TsPoint point = g_array_index(points, TsPoint, i);
        tidied[i] = (TsPoint){tidy(point.x), tidy(point.y)};
    }
    g_autofree char *text = ts_spell_points(tidied, points->len);
    ts_element_set(ts_object_edit_shape(element, object), "points", text);
}

TsPoint ts_object_anchor(const TsObject *object, const TsGrid *grid)
{
    return ts_grid_to_picture(grid, (TsPoint){object->x, object->y});
}

void ts_object_move(TsElement *element, const TsObject *object, const TsGrid *grid, TsPoint by)
{
    ts_object_set_position(
        element, ts_grid_to_object(grid, ts_point_add(ts_object_anchor(object, grid), by)));
}

static void set_rotation(TsElement *element, const TsObject *object, double degrees)
{
    degrees = remainder(degrees, 360);
    if (degrees != remainder(object->rotation, 360))
        ts_object_set_measure(element, "rotation", degrees);
}

void ts_object_rotate(TsElement *element, const TsObject *object, const TsGrid *grid, TsPoint pivot,
                      double degrees)
{
    cairo_matrix_t turn;
    cairo_matrix_init_rotate(&turn, degrees * G_PI / 180);
    TsPoint arm = ts_point_subtract(ts_object_anchor(object, grid), pivot);
    ts_object_move(element, object, grid, ts_point_subtract(ts_point_transformed(arm, &turn), arm));
    set_rotation(element, object, object->rotation + degrees);
}

static void centre_at(TsElement *element, const TsObject *object, const TsGrid *grid,
                      TsPoint centre)
{
    TsObject now = ts_object_read_full(element, object->template, object->tile);
    ts_object_move(element, &now, grid,
                   ts_point_subtract(centre, ts_box_centre(ts_object_bounds(&now, grid))));
}

static void transform_points(TsElement *element, const TsObject *object,
                             const cairo_matrix_t *matrix)
{
    g_autoptr(GArray) points = ts_object_points(object);
    for (guint i = 0; i < points->len; i++) {
        TsPoint *point = &g_array_index(points, TsPoint, i);
        *point = ts_point_transformed(*point, matrix);
    }
    ts_object_set_points(element, object, points);
}

void ts_object_scale(TsElement *element, const TsObject *object, const TsGrid *grid, TsPoint factor,
                     TsPoint by)
{
    if (ts_object_has_points(object)) {
        transform_points(element, object, &(cairo_matrix_t){.xx = factor.x, .yy = factor.y});
    } else if (object->shape != TS_SHAPE_POINT) {
        ts_object_set_measure(element, "width", object->width * factor.x);
        ts_object_set_measure(element, "height", object->height * factor.y);
    }
    ts_object_move(element, object, grid, by);
}

static void flip_tile(TsMapEdit *edit, TsElement *element, const TsObject *object, TsGid flag)
{
    TsGid gid = ts_element_get_id(element, "gid");
    if (!gid && object->tile) {
        g_autoptr(TsTransfer) transfer = ts_transfer_new(edit);
        gid = ts_transfer_tile(transfer, object->tile) | (object->gid & TS_GID_FLAGS);
    }
    if (gid)
        ts_element_set_int(element, "gid", gid ^ flag);
}

void ts_object_flip(TsMapEdit *edit, TsObjectRef ref, TsPoint pivot, TsPoint landing,
                    gboolean vertically)
{
    const TsGrid *grid = &ts_map_edit_base(edit)->grid;
    const TsObject *object = ts_object_of(ref);
    TsElement *element = ts_map_edit_object(edit, ref);
    cairo_matrix_t mirror = {.xx = vertically ? 1 : -1, .yy = vertically ? -1 : 1};
    /* Mirroring the picture of an isometric map swaps the objects' axes. */
    gboolean swaps = grid->orientation == TS_ORIENTATION_ISOMETRIC;
    cairo_matrix_t swap = {.yx = mirror.yy, .xy = mirror.yy};

    if (object->shape == TS_SHAPE_TILE) {
        flip_tile(edit, element, object, vertically ? TS_GID_FLIP_Y : TS_GID_FLIP_X);
    } else if (ts_object_has_points(object)) {
        transform_points(element, object, swaps ? &swap : &mirror);
    } else if (swaps && object->shape != TS_SHAPE_TEXT && object->width != object->height) {
        ts_object_set_measure(element, "width", object->height);
        ts_object_set_measure(element, "height", object->width);
    }
    set_rotation(element, object, -object->rotation);
    pivot = ts_point_subtract(pivot, ref.layer->style.offset);
    TsPoint arm = ts_point_subtract(ts_box_centre(ts_object_bounds(object, grid)), pivot);
    landing = ts_point_subtract(landing, ref.layer->style.offset);
    centre_at(element, object, grid, ts_point_add(landing, ts_point_transformed(arm, &mirror)));
}

double ts_object_tile_scale(const TsTile *tile, const TsGrid *grid)
{
    if (grid->orientation != TS_ORIENTATION_ORTHOGONAL ||
        !ts_kit_relative_path(tile->tileset->path) || ts_kit_layer_for(tile) != TS_KIT_OBJECTS)
        return 1;
    return MIN(grid->tile_width, grid->tile_height) / (double)TS_KIT_CELL;
}

TsElement *ts_object_add_tile(TsMapEdit *edit, TsKey layer, const TsTile *tile, TsGid gid)
{
    const TsGrid *grid = &ts_map_edit_base(edit)->grid;
    TsElement *element = ts_map_edit_add_object(edit, layer);
    double scale = ts_object_tile_scale(tile, grid);
    ts_element_set_int(element, "gid", gid & ~(TS_GID_FLIP_DIAGONAL | TS_GID_TURN_120));
    ts_object_set_measure(element, "width", tile->source.width * scale);
    ts_object_set_measure(element, "height", tile->source.height * scale);
    if (gid & TS_GID_FLIP_DIAGONAL && grid->orientation != TS_ORIENTATION_HEXAGONAL) {
        /* Objects have no diagonal flip, but a quarter turn and the other flips make one. */
        ts_element_set_int(element, "gid", ts_gid_turn(grid, gid, TS_TURN_LEFT) & ~TS_GID_TURN_120);
        ts_object_set_measure(element, "rotation", 90);
    }
    return element;
}

/* The point of the object that goes at the centre of its cell. */
static TsPoint foot_of(const TsObject *object, const TsGrid *grid)
{
    TsBox box = ts_object_bounds(object, grid);
    TsPoint half = {grid->tile_width / 2.0, grid->tile_height / 2.0};
    if (object->shape == TS_SHAPE_POINT)
        return ts_box_centre(box);
    if (!object->tile && grid->orientation == TS_ORIENTATION_ORTHOGONAL)
        return (TsPoint){box.left + half.x, box.top + half.y};
    if (!object->tile)
        return ts_box_centre(box);
    const TsTileset *tileset = object->tile->tileset;
    double x =
        grid->orientation == TS_ORIENTATION_ORTHOGONAL ? box.left + half.x : ts_box_centre(box).x;
    return (TsPoint){x - tileset->offset_x, box.bottom - half.y - tileset->offset_y};
}

void ts_object_put_in_cell(TsElement *element, const TsTemplate *template, const TsTile *tile,
                           const TsGrid *grid, TsCell cell)
{
    TsObject object = ts_object_read_full(element, template, tile);
    ts_object_move(element, &object, grid,
                   ts_point_subtract(ts_grid_cell_centre(grid, cell), foot_of(&object, grid)));
}

TsCell ts_object_cell(const TsObject *object, const TsGrid *grid)
{
    return ts_grid_cell_at(grid, foot_of(object, grid));
}

GArray *ts_objects_changeable(TsDocument *document)
{
    const GArray *selected = ts_selection_objects(document);
    GArray *refs = g_array_sized_new(FALSE, FALSE, sizeof(TsObjectRef), selected->len);
    const TsLayer *refused = NULL;
    for (guint i = 0; i < selected->len; i++) {
        TsObjectRef ref = ts_object_ref_at(selected, i);
        if (ref.layer->style.locked)
            refused = ref.layer;
        else
            g_array_append_val(refs, ref);
    }
    if (refused)
        ts_document_may_change(document, refused);
    return refs;
}
