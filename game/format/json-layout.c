#include "game/format/json-layout.h"

const TsJsonChild ts_json_children[] = {
    {TS_TAG_MAP, "editorsettings", TS_TAG_EDITORSETTINGS},
    {TS_TAG_MAP, "tilesets", TS_TAG_TILESET, TRUE},
    {TS_TAG_EDITORSETTINGS, "chunksize", TS_TAG_CHUNKSIZE},
    {TS_TAG_EDITORSETTINGS, "export", TS_TAG_EXPORT},
    {TS_TAG_TEMPLATE, "tileset", TS_TAG_TILESET},
    {TS_TAG_TEMPLATE, "object", TS_TAG_OBJECT},
    {TS_TAG_TILESET, "editorsettings", TS_TAG_EDITORSETTINGS},
    {TS_TAG_TILESET, "tileoffset", TS_TAG_TILEOFFSET},
    {TS_TAG_TILESET, "grid", TS_TAG_GRID},
    {TS_TAG_TILESET, "transformations", TS_TAG_TRANSFORMATIONS},
    {TS_TAG_TILESET, "terrains", TS_TAG_TERRAIN, TRUE, TS_TAG_TERRAINTYPES},
    {TS_TAG_TILESET, "tiles", TS_TAG_TILE, TRUE},
    {TS_TAG_TILESET, "wangsets", TS_TAG_WANGSET, TRUE, TS_TAG_WANGSETS},
    {TS_TAG_TILE, "objectgroup", TS_TAG_OBJECTGROUP},
    {TS_TAG_TILE, "animation", TS_TAG_FRAME, TRUE, TS_TAG_ANIMATION},
    {TS_TAG_WANGSET, "colors", TS_TAG_WANGCOLOR, TRUE},
    {TS_TAG_WANGSET, "cornercolors", TS_TAG_WANGCORNERCOLOR, TRUE},
    {TS_TAG_WANGSET, "edgecolors", TS_TAG_WANGEDGECOLOR, TRUE},
    {TS_TAG_WANGSET, "wangtiles", TS_TAG_WANGTILE, TRUE},
    {TS_TAG_OBJECTGROUP, "objects", TS_TAG_OBJECT, TRUE},
    {TS_TAG_OBJECT, "text", TS_TAG_TEXT},
    {TS_TAG_OTHER, NULL},
};

const TsJsonImageMember ts_json_image_members[] = {
    {"image", "source"},
    {"transparentcolor", "trans"},
    {"imagewidth", "width"},
    {"imageheight", "height"},
    {NULL},
};

const char *ts_json_type_of(TsTag tag)
{
    if (tag == TS_TAG_LAYER)
        return "tilelayer";
    const gboolean is_root = tag == TS_TAG_MAP || tag == TS_TAG_TILESET || tag == TS_TAG_TEMPLATE;
    return is_root || ts_tag_is_layer(tag) ? ts_tag_name(tag) : NULL;
}
