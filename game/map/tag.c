#include "game/map/tag.h"

#include "game/map/size-limits.h"

/* clang-format off */
#define TEXT(name)             {name, TS_VALUE_TEXT, .fallback = ""}
#define PATH(name)             {name, TS_VALUE_PATH, .fallback = ""}
#define COLOR(name)            {name, TS_VALUE_COLOR}
#define NUMBER(name, absent)   {name, TS_VALUE_NUMBER, .fallback = (absent)}
#define BOOL(name, absent)     {name, TS_VALUE_BOOL, .fallback = (absent)}
#define RANGE(name, min, max, absent) {name, TS_VALUE_INT, min, max, .fallback = (absent)}
#define INT(name, absent)      RANGE(name, G_MININT32, G_MAXINT32, absent)
#define PIXELS(name, absent)   RANGE(name, -(1 << 20), 1 << 20, absent)
#define LENGTH(name, absent)   RANGE(name, 0, 1 << 20, absent)
#define SIDE(name)             RANGE(name, 0, TS_MAX_MAP_SIDE, NULL)
#define CELL(name, absent)     RANGE(name, -TS_MAX_CELL_COORDINATE, TS_MAX_CELL_COORDINATE, absent)
#define TILE_ID(name)          RANGE(name, 0, 0x0fffffff, NULL)
#define GID(name)              RANGE(name, 0, G_MAXUINT32, "0")
#define CHOICE(name, absent, ...) \
    {name, TS_VALUE_CHOICE, .choices = (const char *const[]){__VA_ARGS__, NULL}, .fallback = (absent)}
#define ATTRIBUTES(...)        (const TsAttributeSpec[]){__VA_ARGS__, {NULL}}
#define IN(tag)                (G_GUINT64_CONSTANT(1) << TS_TAG_##tag)

#define LAYER_NAMES INT("id", NULL), TEXT("name"), TEXT("class")
#define LAYER_STYLE \
    BOOL("visible", "1"), BOOL("locked", "0"), NUMBER("opacity", "1"), COLOR("tintcolor"), \
    NUMBER("offsetx", "0"), NUMBER("offsety", "0"), \
    NUMBER("parallaxx", "1"), NUMBER("parallaxy", "1"), \
    CHOICE("mode", "normal", "normal", "add", "multiply", "screen", "overlay", "darken", \
           "lighten", "color-dodge", "color-burn", "hard-light", "soft-light", "difference", \
           "exclusion")
#define PLAIN_LAYER LAYER_NAMES, NUMBER("x", "0"), NUMBER("y", "0"), LAYER_STYLE
#define WANG_COLOR \
    {"name"}, TEXT("class"), COLOR("color"), INT("tile", NULL), NUMBER("probability", NULL)
#define TYPED_VALUE {"type", TS_VALUE_TEXT, .fallback = "string"}, TEXT("propertytype"), {"value"}

static const struct {
    const char *name;
    guint64 parents;
    const TsAttributeSpec *attributes;
} tags[TS_TAG_COUNT] = {
    [TS_TAG_OTHER] = {""},
    [TS_TAG_COMMENT] = {"#comment"},
    [TS_TAG_MAP] = {"map", 0, ATTRIBUTES(
        TEXT("version"), TEXT("tiledversion"), TEXT("class"),
        CHOICE("orientation", NULL, "orthogonal", "isometric", "staggered", "hexagonal", "oblique"),
        CHOICE("renderorder", NULL, "right-down", "right-up", "left-down", "left-up"),
        INT("compressionlevel", "-1"), SIDE("width"), SIDE("height"),
        RANGE("tilewidth", 1, TS_MAX_IMAGE_SIDE, NULL),
        RANGE("tileheight", 1, TS_MAX_IMAGE_SIDE, NULL),
        BOOL("infinite", NULL), RANGE("hexsidelength", 0, TS_MAX_IMAGE_SIDE, NULL),
        CHOICE("staggeraxis", NULL, "y", "x"), CHOICE("staggerindex", NULL, "odd", "even"),
        PIXELS("skewx", "0"), PIXELS("skewy", "0"),
        NUMBER("parallaxoriginx", "0"), NUMBER("parallaxoriginy", "0"), COLOR("backgroundcolor"),
        INT("nextlayerid", NULL), INT("nextobjectid", NULL))},
    [TS_TAG_TEMPLATE] = {"template"},
    [TS_TAG_EDITORSETTINGS] = {"editorsettings", IN(MAP) | IN(TILESET)},
    [TS_TAG_CHUNKSIZE] = {"chunksize", IN(EDITORSETTINGS), ATTRIBUTES(
        SIDE("width"), SIDE("height"))},
    [TS_TAG_EXPORT] = {"export", IN(EDITORSETTINGS), ATTRIBUTES(PATH("target"), TEXT("format"))},
    [TS_TAG_TILEOFFSET] = {"tileoffset", IN(TILESET), ATTRIBUTES(
        PIXELS("x", NULL), PIXELS("y", NULL))},
    [TS_TAG_GRID] = {"grid", IN(TILESET), ATTRIBUTES(
        TEXT("orientation"), INT("width", NULL), INT("height", NULL))},
    [TS_TAG_TRANSFORMATIONS] = {"transformations", IN(TILESET), ATTRIBUTES(
        BOOL("hflip", NULL), BOOL("vflip", NULL), BOOL("rotate", NULL),
        BOOL("preferuntransformed", NULL))},
    [TS_TAG_PROPERTIES] = {"properties",
        IN(MAP) | IN(TILESET) | IN(TILE) | IN(TERRAIN) | IN(WANGSET) | IN(WANGCOLOR) | IN(LAYER) |
        IN(OBJECTGROUP) | IN(IMAGELAYER) | IN(GROUP) | IN(OBJECT) | IN(PROPERTY) | IN(ITEM)},
    [TS_TAG_PROPERTY] = {"property", IN(PROPERTIES), ATTRIBUTES({"name"}, TYPED_VALUE)},
    [TS_TAG_ITEM] = {"item", IN(PROPERTY) | IN(ITEM), ATTRIBUTES(TYPED_VALUE)},
    [TS_TAG_TILESET] = {"tileset", IN(MAP) | IN(TEMPLATE), ATTRIBUTES(
        TILE_ID("firstgid"), PATH("source"), TEXT("version"), TEXT("tiledversion"), {"name"},
        TEXT("class"), LENGTH("tilewidth", NULL), LENGTH("tileheight", NULL),
        LENGTH("spacing", "0"), LENGTH("margin", "0"), INT("tilecount", NULL), INT("columns", NULL),
        COLOR("backgroundcolor"),
        CHOICE("objectalignment", "unspecified", "unspecified", "topleft", "top", "topright",
               "left", "center", "right", "bottomleft", "bottom", "bottomright"),
        CHOICE("tilerendersize", "tile", "tile", "grid"),
        CHOICE("fillmode", "stretch", "stretch", "preserve-aspect-fit"))},
    [TS_TAG_IMAGE] = {"image", IN(TILESET) | IN(TILE) | IN(IMAGELAYER), ATTRIBUTES(
        TEXT("format"), PATH("source"), COLOR("trans"), NUMBER("width", NULL),
        NUMBER("height", NULL))},
    [TS_TAG_TERRAINTYPES] = {"terraintypes", IN(TILESET)},
    [TS_TAG_TERRAIN] = {"terrain", IN(TERRAINTYPES), ATTRIBUTES({"name"}, INT("tile", NULL))},
    [TS_TAG_TILE] = {"tile", IN(TILESET) | IN(DATA) | IN(CHUNK), ATTRIBUTES(
        TILE_ID("id"), PIXELS("x", "0"), PIXELS("y", "0"), LENGTH("width", NULL),
        LENGTH("height", NULL), TEXT("type"), TEXT("class"), TEXT("terrain"),
        NUMBER("probability", "1"), GID("gid"))},
    [TS_TAG_LAYER] = {"layer", IN(MAP) | IN(GROUP), ATTRIBUTES(
        LAYER_NAMES, CELL("x", "0"), CELL("y", "0"), SIDE("width"), SIDE("height"), LAYER_STYLE)},
    [TS_TAG_OBJECTGROUP] = {"objectgroup", IN(MAP) | IN(GROUP) | IN(TILE), ATTRIBUTES(
        COLOR("color"), CHOICE("draworder", "topdown", "topdown", "index"), PLAIN_LAYER,
        NUMBER("width", "0"), NUMBER("height", "0"))},
    [TS_TAG_IMAGELAYER] = {"imagelayer", IN(MAP) | IN(GROUP), ATTRIBUTES(
        PLAIN_LAYER, BOOL("repeatx", "0"), BOOL("repeaty", "0"))},
    [TS_TAG_GROUP] = {"group", IN(MAP) | IN(GROUP), ATTRIBUTES(PLAIN_LAYER)},
    [TS_TAG_DATA] = {"data", IN(LAYER) | IN(IMAGE), ATTRIBUTES(
        CHOICE("encoding", "", "csv", "base64"),
        CHOICE("compression", "", "zlib", "gzip", "zstd"))},
    [TS_TAG_CHUNK] = {"chunk", IN(DATA), ATTRIBUTES(
        CELL("x", NULL), CELL("y", NULL), SIDE("width"), SIDE("height"))},
    [TS_TAG_OBJECT] = {"object", IN(OBJECTGROUP) | IN(TEMPLATE), ATTRIBUTES(
        INT("id", NULL), PATH("template"), TEXT("name"), TEXT("type"), TEXT("class"), GID("gid"),
        NUMBER("x", NULL), NUMBER("y", NULL), NUMBER("width", "0"), NUMBER("height", "0"),
        NUMBER("rotation", "0"), NUMBER("opacity", "1"), BOOL("visible", "1"))},
    [TS_TAG_ELLIPSE] = {"ellipse", IN(OBJECT)},
    [TS_TAG_CAPSULE] = {"capsule", IN(OBJECT)},
    [TS_TAG_POINT] = {"point", IN(OBJECT)},
    [TS_TAG_POLYGON] = {"polygon", IN(OBJECT), ATTRIBUTES({"points", TS_VALUE_POINTS})},
    [TS_TAG_POLYLINE] = {"polyline", IN(OBJECT), ATTRIBUTES({"points", TS_VALUE_POINTS})},
    [TS_TAG_TEXT] = {"text", IN(OBJECT), ATTRIBUTES(
        {"fontfamily", TS_VALUE_TEXT, .fallback = "sans-serif"}, INT("pixelsize", "16"),
        BOOL("wrap", "0"), {"color", TS_VALUE_COLOR, .fallback = "#000000"}, BOOL("bold", "0"),
        BOOL("italic", "0"), BOOL("underline", "0"), BOOL("strikeout", "0"), BOOL("kerning", "1"),
        CHOICE("halign", "left", "left", "center", "right", "justify"),
        CHOICE("valign", "top", "top", "center", "bottom"))},
    [TS_TAG_ANIMATION] = {"animation", IN(TILE)},
    [TS_TAG_FRAME] = {"frame", IN(ANIMATION), ATTRIBUTES(
        INT("tileid", NULL), INT("duration", NULL))},
    [TS_TAG_WANGSETS] = {"wangsets", IN(TILESET)},
    [TS_TAG_WANGSET] = {"wangset", IN(WANGSETS), ATTRIBUTES(
        {"name"}, TEXT("class"), TEXT("type"), INT("tile", NULL))},
    [TS_TAG_WANGCOLOR] = {"wangcolor", IN(WANGSET), ATTRIBUTES(WANG_COLOR)},
    [TS_TAG_WANGCORNERCOLOR] = {"wangcornercolor", IN(WANGSET), ATTRIBUTES(WANG_COLOR)},
    [TS_TAG_WANGEDGECOLOR] = {"wangedgecolor", IN(WANGSET), ATTRIBUTES(WANG_COLOR)},
    [TS_TAG_WANGTILE] = {"wangtile", IN(WANGSET), ATTRIBUTES(
        INT("tileid", NULL), TEXT("wangid"), BOOL("hflip", "0"), BOOL("vflip", "0"),
        BOOL("dflip", "0"))},
};
/* clang-format on */

static gboolean same_name(const char *a, const char *b)
{
    return a[0] == b[0] && g_str_equal(a, b);
}

TsTag ts_tag_from_name(const char *name)
{
    for (TsTag tag = TS_TAG_COMMENT; tag < TS_TAG_COUNT; tag++)
        if (same_name(name, tags[tag].name))
            return tag;
    return TS_TAG_OTHER;
}

const char *ts_tag_name(TsTag tag)
{
    return tags[tag].name;
}

gboolean ts_tag_holds(TsTag parent, TsTag child)
{
    return (tags[child].parents >> parent & 1) != 0;
}

const TsAttributeSpec *ts_tag_attributes(TsTag tag)
{
    static const TsAttributeSpec none = {NULL};
    return tags[tag].attributes ? tags[tag].attributes : &none;
}

const TsAttributeSpec *ts_tag_attribute(TsTag tag, const char *name)
{
    for (const TsAttributeSpec *spec = ts_tag_attributes(tag); spec->name; spec++)
        if (same_name(name, spec->name))
            return spec;
    return NULL;
}

int ts_attribute_choice(const TsAttributeSpec *spec, const char *value)
{
    for (int i = 0; spec->choices[i]; i++)
        if (g_str_equal(value, spec->choices[i]))
            return i;
    return -1;
}
