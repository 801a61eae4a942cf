/* The geometry of editing objects. `element` is the editable element of `object`, which is its view
 * from before the edit. Points and distances are in the picture. */
#pragma once

#include "editor/document/objects.h"

static inline TsPoint ts_point_transformed(TsPoint point, const cairo_matrix_t *matrix)
{
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return point;
}

/* How far `point` is from the line between the other two. */
double ts_segment_distance(TsPoint point, TsPoint from, TsPoint to);

/* With its layer's offset, as is the box round an array of one or more TsObjectRef. */
TsBox ts_object_box(const TsMap *map, TsObjectRef ref);
TsBox ts_objects_box(const TsMap *map, const GArray *refs);
/* The cell under the middle of that box. */
TsCell ts_object_centre_cell(const TsMap *map, TsObjectRef ref);

/* Writes a length or angle without the noise of arithmetic. */
void ts_object_set_measure(TsElement *element, const char *name, double value);
/* In the objects' space. */
void ts_object_set_position(TsElement *element, TsPoint position);
/* In its own space. An instance gets a shape of its own. */
void ts_object_set_points(TsElement *element, const TsObject *object, const GArray *points);
/* The editable <polygon>, <text> and so on; an instance gets a copy of its template's. */
TsElement *ts_object_edit_shape(TsElement *element, const TsObject *object);

/* Its position in the picture, before its layer's offset. */
TsPoint ts_object_anchor(const TsObject *object, const TsGrid *grid);
void ts_object_move(TsElement *element, const TsObject *object, const TsGrid *grid, TsPoint by);
void ts_object_rotate(TsElement *element, const TsObject *object, const TsGrid *grid, TsPoint pivot,
                      double degrees);
/* Stretches it along its own axes, and moves its position by `by`. */
void ts_object_scale(TsElement *element, const TsObject *object, const TsGrid *grid, TsPoint factor,
                     TsPoint by);
/* Mirrors it about a line through `pivot`, and moves that to `landing`. Both have the layer's
 * offset in them. */
void ts_object_flip(TsMapEdit *edit, TsObjectRef ref, TsPoint pivot, TsPoint landing,
                    gboolean vertically);
/* Puts it on another layer too, at the same place in the picture; the caller removes the first. */
void ts_object_append_to(TsMapEdit *edit, TsObjectRef ref, const TsLayer *layer);
/* The kit's things are drawn for its own cells, and are scaled to those of another map. */
double ts_object_tile_scale(const TsTile *tile, const TsGrid *grid);
/* A new object of the tile's size, which still needs a position. */
TsElement *ts_object_add_tile(TsMapEdit *edit, TsKey layer, const TsTile *tile, TsGid gid);
/* Puts an object where a tile painted in that cell would be. */
void ts_object_put_in_cell(TsElement *element, const TsTemplate *template, const TsTile *tile,
                           const TsGrid *grid, TsCell cell);
/* The cell that an object counts as being in: the one that ts_object_put_in_cell() was given. */
TsCell ts_object_cell(const TsObject *object, const TsGrid *grid);

/* A new array of the selected objects that may be changed; a notice tells of the others. */
GArray *ts_objects_changeable(TsDocument *document);
/* Calls `func` for each of those, and commits the edit. */
typedef void (*TsObjectFunc)(TsMapEdit *edit, TsObjectRef ref, gpointer data);
void ts_objects_edit(TsDocument *document, const char *label, TsObjectFunc func, gpointer data);
