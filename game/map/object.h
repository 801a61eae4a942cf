/* A typed view of an <object> element, with its template and tile filled in. It borrows from the
 * snapshot that it came from. */
#pragma once

#include "game/map/grid.h"
#include "game/map/library.h"

typedef enum {
    TS_SHAPE_RECTANGLE,
    TS_SHAPE_ELLIPSE,
    TS_SHAPE_CAPSULE,
    TS_SHAPE_POINT,
    TS_SHAPE_POLYGON,
    TS_SHAPE_POLYLINE,
    TS_SHAPE_TEXT,
    TS_SHAPE_TILE,
} TsShape;

typedef struct {
    const TsElement *element;
    const TsTemplate *template;     /* or NULL */
    const TsTile *tile;             /* NULL too for a tile object whose tile is missing */
    const TsElement *shape_element; /* the <polygon>, <text> and so on, its own or its template's */
    const char *name;               /* "" for none */
    const char *class_name;         /* its own, its template's or its tile's; "" for none */
    double x, y, width, height;     /* a tile object with no size has its tile's */
    double rotation;                /* degrees clockwise about (x, y) */
    float opacity;
    guint32 id;   /* 0 for none */
    TsGid gid;    /* trust only its flags: without a gid of its own, the number is the template's */
    guint8 shape; /* a TsShape */
    guint8 visible;
    guint16 slot; /* its element's place in its page of the layer */
} TsObject;

/* For an object with no template and no tile, such as a tile's collision shape. */
TsObject ts_object_read(const TsElement *element);
/* `tile` is the tile of the element's own gid. */
TsObject ts_object_read_full(const TsElement *element, const TsTemplate *template,
                             const TsTile *tile);

static inline TsKey ts_object_key(const TsObject *object)
{
    return ts_element_key(object->element);
}

static inline gboolean ts_object_has_points(const TsObject *object)
{
    return object->shape == TS_SHAPE_POLYGON || object->shape == TS_SHAPE_POLYLINE;
}

/* The class that an object, tile, layer or map element names itself; "" for none. */
const char *ts_class_of(const TsElement *element);
/* Writes the attribute that the element already uses, or else the one that Tiled would. */
void ts_class_set(TsElement *element, const char *class_name);

/* The object's own property, or else its template's, or else its tile's; or NULL. */
const TsElement *ts_object_property(const TsObject *object, const char *name);

/* From the object's own space to the picture. In its own space a polygon has its points and any
 * other shape spans (0, 0) to (width, height). Alignment, tile offset and rotation are in it. */
cairo_matrix_t ts_object_matrix(const TsObject *object, const TsGrid *grid);
/* A polygon's or polyline's points in its own space, as a new array of TsPoint; else empty. */
GArray *ts_object_points(const TsObject *object);
/* The outline in the picture, as a new array of TsPoint; curves become short sides. */
GArray *ts_object_outline(const TsObject *object, const TsGrid *grid);
TsBox ts_object_bounds(const TsObject *object, const TsGrid *grid);
