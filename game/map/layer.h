/* A typed view of a layer of any kind. It belongs to the snapshot that it came from; its key finds
 * the same layer in a later one. */
#pragma once

#include "game/map/object.h"

typedef enum { TS_LAYER_TILES, TS_LAYER_OBJECTS, TS_LAYER_IMAGE, TS_LAYER_GROUP } TsLayerKind;

typedef enum {
    TS_BLEND_NORMAL,
    TS_BLEND_ADD,
    TS_BLEND_MULTIPLY,
    TS_BLEND_SCREEN,
    TS_BLEND_OVERLAY,
    TS_BLEND_DARKEN,
    TS_BLEND_LIGHTEN,
    TS_BLEND_COLOR_DODGE,
    TS_BLEND_COLOR_BURN,
    TS_BLEND_HARD_LIGHT,
    TS_BLEND_SOFT_LIGHT,
    TS_BLEND_DIFFERENCE,
    TS_BLEND_EXCLUSION,
} TsBlendMode;

typedef struct {
    gboolean visible, locked;
    double opacity;
    TsColor tint; /* white for none */
    TsPoint offset, parallax;
    TsBlendMode blend;
} TsLayerStyle;

/* A run of at most a few hundred of a layer's objects. Snapshots share the pages that an edit left
 * alone, so while both snapshots live, one address means the same objects. */
typedef struct {
    guint count;
    const TsObject *objects;
} TsObjectPage;

typedef struct TsLayer TsLayer;

struct TsLayer {
    const TsElement *element;
    const TsLayer *parent; /* its group, or NULL */
    TsKey key;
    TsLayerKind kind;
    guint index, depth; /* in the map's list of layers; how many groups it is in */
    guint32 id;         /* 0 for none */
    const char *name;
    TsLayerStyle own;
    TsLayerStyle style; /* its own combined with its groups' */

    const TsCells *cells; /* tile layers only */

    const TsImage *image; /* image layers only, and NULL when it has none */

    guint object_count; /* object layers only, from here on */
    guint page_count;
    const TsObjectPage *const *pages;
    const guint *page_starts; /* the index of each page's first object */
};

/* Objects are numbered in the order of the file. */
const TsObject *ts_layer_object(const TsLayer *layer, guint index);
/* The index of the object's element among the children of the layer's element. */
guint ts_layer_object_child_index(const TsLayer *layer, guint index);

/* The picture's box round each of the page's objects, and round them all, before the layer's
 * offset. They are worked out on first use, on any thread, and make the spatial index. */
const TsBox *ts_object_page_boxes(const TsObjectPage *page);
TsBox ts_object_page_bounds(const TsObjectPage *page);

/* Appends to an array of guint the rising indices of the objects whose boxes touch `picture`. */
void ts_layer_find_objects(const TsLayer *layer, TsBox picture, GArray *indices);
