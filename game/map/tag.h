/* The elements of Tiled's formats. Siblings are written in the order of this list. */
#pragma once

#include <glib.h>

typedef enum {
    TS_TAG_OTHER,   /* an element that Tiled does not define */
    TS_TAG_COMMENT, /* a comment or processing instruction; its text is all of its markup */
    TS_TAG_MAP,
    TS_TAG_TEMPLATE,
    TS_TAG_EDITORSETTINGS,
    TS_TAG_CHUNKSIZE,
    TS_TAG_EXPORT,
    TS_TAG_TILEOFFSET,
    TS_TAG_GRID,
    TS_TAG_TRANSFORMATIONS,
    TS_TAG_PROPERTIES,
    TS_TAG_PROPERTY,
    TS_TAG_ITEM,
    TS_TAG_TILESET,
    TS_TAG_IMAGE,
    TS_TAG_TERRAINTYPES,
    TS_TAG_TERRAIN,
    TS_TAG_TILE,
    TS_TAG_LAYER,
    TS_TAG_OBJECTGROUP,
    TS_TAG_IMAGELAYER,
    TS_TAG_GROUP,
    TS_TAG_DATA,
    TS_TAG_CHUNK,
    TS_TAG_OBJECT,
    TS_TAG_ELLIPSE,
    TS_TAG_CAPSULE,
    TS_TAG_POINT,
    TS_TAG_POLYGON,
    TS_TAG_POLYLINE,
    TS_TAG_TEXT,
    TS_TAG_ANIMATION,
    TS_TAG_FRAME,
    TS_TAG_WANGSETS,
    TS_TAG_WANGSET,
    TS_TAG_WANGCOLOR,
    TS_TAG_WANGCORNERCOLOR, /* these two are from before Tiled 1.5 */
    TS_TAG_WANGEDGECOLOR,
    TS_TAG_WANGTILE,
    TS_TAG_COUNT,
} TsTag;

typedef enum {
    TS_VALUE_TEXT,
    TS_VALUE_INT, /* within `min` and `max` */
    TS_VALUE_NUMBER,
    TS_VALUE_BOOL,
    TS_VALUE_COLOR,
    TS_VALUE_CHOICE, /* one of `choices` */
    TS_VALUE_PATH,
    TS_VALUE_POINTS,
} TsValueType;

typedef struct {
    const char *name;
    TsValueType type;
    gint64 min, max;
    const char *const *choices; /* ends with NULL, in the order of the matching enum */
    const char *fallback;       /* what its absence means, where that is one fixed value */
} TsAttributeSpec;

TsTag ts_tag_from_name(const char *name);
const char *ts_tag_name(TsTag tag);

static inline gboolean ts_tag_is_layer(TsTag tag)
{
    return tag >= TS_TAG_LAYER && tag <= TS_TAG_GROUP;
}

/* Whether Tiled gives `child` a meaning inside `parent`. Elsewhere it is unknown XML. */
gboolean ts_tag_holds(TsTag parent, TsTag child);

/* The attributes that Tiled defines, in the order that it writes them, up to a NULL name. */
const TsAttributeSpec *ts_tag_attributes(TsTag tag);
const TsAttributeSpec *ts_tag_attribute(TsTag tag, const char *name);
/* The index of `value` among the attribute's choices, or -1. */
int ts_attribute_choice(const TsAttributeSpec *spec, const char *value);
