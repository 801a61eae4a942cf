#include "editor/document/kit.h"

#include "game/map/property.h"

const char *ts_kit_layer_name(TsKitLayer layer)
{
    static const char *const names[] = {"Ground", "Blocks", "Decoration", "Objects"};
    return names[layer];
}

static TsKitLayer layer_named(const char *name)
{
    for (TsKitLayer layer = 0; name && layer < TS_KIT_LAYER_COUNT; layer++) {
        if (!g_ascii_strcasecmp(name, ts_kit_layer_name(layer)))
            return layer;
    }
    return TS_KIT_NO_LAYER;
}

TsKitLayer ts_kit_layer_of(const TsLayer *layer)
{
    TsKitLayer role = layer_named(layer->name);
    TsLayerKind kind = role == TS_KIT_OBJECTS ? TS_LAYER_OBJECTS : TS_LAYER_TILES;
    return layer->kind == kind ? role : TS_KIT_NO_LAYER;
}

TsKitLayer ts_kit_layer_for(const TsTile *tile)
{
    return layer_named(ts_tile_text(tile, "palette.layer"));
}

const char *ts_tile_text(const TsTile *tile, const char *property)
{
    return tile ? ts_property_value(ts_property_find(tile->element, property)) : NULL;
}

const char *ts_kit_relative_path(const char *path)
{
    return path ? g_strrstr(path, "/" TS_KIT_NAME "/") : NULL;
}

TsTileset *ts_kit_tileset(TsLibrary *library, const char *name)
{
    g_autofree char *path = g_strconcat(TS_KIT_FOLDER "/", name, NULL);
    return ts_library_tileset(library, path);
}
