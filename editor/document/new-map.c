#include "editor/document/new-map.h"

#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/object-edit.h"
#include "game/format/read.h"
#include "game/map/path.h"
#include "game/map/property.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

enum { LEVEL_WIDTH = 30, LEVEL_HEIGHT = 18 };

/* The ids of the kit's tiles, which never change. */
enum {
    GRASS = 0,
    LONG_GRASS = 1,
    CLOVER = 2,
    EARTH = 32,
    HEDGE = 128,
    LEDGE = 294,
    DAISIES = 304,
    POPPIES = 306,
    TUFT = 328,
    BLOOMS = 329,
    HERO = 352,
    COIN = 464,
    EXIT = 496,
};

typedef struct {
    TsKitLayer layer;
    guint32 tile;
    TsRect cells;
} Patch;

static const Patch meadow[] = {
    {TS_KIT_GROUND, GRASS, {0, 0, LEVEL_WIDTH, LEVEL_HEIGHT}},
    {TS_KIT_GROUND, LONG_GRASS, {3, 3, 2, 1}},
    {TS_KIT_GROUND, LONG_GRASS, {22, 14, 3, 1}},
    {TS_KIT_GROUND, CLOVER, {19, 4, 2, 1}},
    {TS_KIT_GROUND, CLOVER, {9, 13, 1, 2}},
    {TS_KIT_BLOCKS, HEDGE, {0, 0, LEVEL_WIDTH, 1}},
    {TS_KIT_BLOCKS, HEDGE, {0, LEVEL_HEIGHT - 1, LEVEL_WIDTH, 1}},
    {TS_KIT_BLOCKS, HEDGE, {0, 0, 1, LEVEL_HEIGHT}},
    {TS_KIT_BLOCKS, HEDGE, {LEVEL_WIDTH - 1, 0, 1, LEVEL_HEIGHT}},
    {TS_KIT_DECORATION, DAISIES, {6, 5, 1, 1}},
    {TS_KIT_DECORATION, DAISIES, {26, 3, 1, 1}},
    {TS_KIT_DECORATION, POPPIES, {4, 14, 1, 1}},
    {TS_KIT_DECORATION, POPPIES, {17, 13, 1, 1}},
    {TS_KIT_OBJECTS, HERO, {4, 9, 1, 1}},
    {TS_KIT_OBJECTS, COIN, {13, 9, 3, 1}},
    {TS_KIT_OBJECTS, EXIT, {25, 9, 1, 1}},
};

static const Patch hillside[] = {
    {TS_KIT_BLOCKS, EARTH, {0, 15, LEVEL_WIDTH, 3}}, {TS_KIT_BLOCKS, LEDGE, {12, 12, 5, 1}},
    {TS_KIT_DECORATION, TUFT, {1, 14, 1, 1}},        {TS_KIT_DECORATION, TUFT, {19, 14, 1, 1}},
    {TS_KIT_DECORATION, BLOOMS, {8, 14, 1, 1}},      {TS_KIT_DECORATION, BLOOMS, {28, 14, 1, 1}},
    {TS_KIT_OBJECTS, HERO, {4, 14, 1, 1}},           {TS_KIT_OBJECTS, COIN, {13, 11, 3, 1}},
    {TS_KIT_OBJECTS, EXIT, {25, 14, 1, 1}},
};

static const struct {
    const char *mode, *background;
    const Patch *patches;
    guint patch_count;
} starts[] = {
    [TS_NEW_TOP_DOWN] = {"top-down", "#63ab4f", meadow, G_N_ELEMENTS(meadow)},
    [TS_NEW_PLATFORM] = {"platform", "#8fd3f0", hillside, G_N_ELEMENTS(hillside)},
};

gboolean ts_map_size_is_allowed(int width, int height, guint tile_layers, GError **error)
{
    if (width < 1 || height < 1 || width > TS_MAX_MAP_SIDE || height > TS_MAX_MAP_SIDE) {
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){0}, _("A map's sides are 1 to %d cells long"),
                     TS_MAX_MAP_SIDE);
        return FALSE;
    }
    if ((gint64)width * height * tile_layers > TS_MAX_CELLS) {
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){0},
                     _("A map holds at most %d cells over all its layers"), TS_MAX_CELLS);
        return FALSE;
    }
    return TRUE;
}

static TsMapEdit *begin_empty(const TsGrid *grid)
{
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autoptr(TsElement) root = ts_map_root_new(grid);
    g_autoptr(TsMap) empty = ts_map_new(root, TS_BUILT_IN_FOLDER, library);
    return ts_map_edit_begin(empty);
}

static TsKey add_layer(TsMapEdit *edit, TsLayerKind kind, const char *name)
{
    return ts_map_edit_insert_layer(edit, 0, G_MAXUINT, ts_map_edit_new_layer(edit, kind, name));
}

TsMap *ts_new_map(const TsGrid *grid, GError **error)
{
    if (!ts_map_size_is_allowed(grid->width, grid->height, 1, error))
        return NULL;
    if (MIN(grid->tile_width, grid->tile_height) < 1 ||
        MAX(grid->tile_width, grid->tile_height) > TS_MAX_IMAGE_SIDE) {
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){0}, _("A tile's sides are 1 to %d px long"),
                     TS_MAX_IMAGE_SIDE);
        return NULL;
    }
    TsMapEdit *edit = begin_empty(grid);
    g_autofree char *name = g_strconcat(_("Tile Layer"), " 1", NULL);
    add_layer(edit, TS_LAYER_TILES, name);
    return ts_map_edit_finish(edit);
}

static void lay(TsMapEdit *edit, TsKey layer, const Patch *patch, const TsTileset *kit)
{
    const TsGrid *grid = &ts_map_edit_base(edit)->grid;
    const TsTile *tile = ts_tileset_tile(kit, patch->tile);
    TsRect cells = patch->cells;
    if (patch->layer != TS_KIT_OBJECTS) {
        ts_cells_fill(ts_map_edit_cells(edit, layer), cells, tile->id + 1);
        return;
    }
    for (int x = cells.x; x < cells.x + cells.width; x++)
        ts_object_put_in_cell(ts_object_add_tile(edit, layer, tile, tile->id + 1), NULL, tile, grid,
                              (TsCell){x, cells.y});
}

TsMap *ts_new_level(TsNewLevelMode mode)
{
    TsGrid grid = {.width = LEVEL_WIDTH,
                   .height = LEVEL_HEIGHT,
                   .tile_width = TS_KIT_CELL,
                   .tile_height = TS_KIT_CELL};
    TsMapEdit *edit = begin_empty(&grid);
    TsElement *root = ts_map_edit_root(edit);
    ts_element_set(root, "backgroundcolor", starts[mode].background);
    ts_property_set(root, "play.goal", TS_PROPERTY_STRING, "exit");
    ts_property_set(root, "play.mode", TS_PROPERTY_STRING, starts[mode].mode);

    g_autoptr(TsTileset) kit = ts_kit_tileset(ts_map_edit_base(edit)->library, "kit.tsx");
    g_autoptr(TsTileset) large = ts_kit_tileset(ts_map_edit_base(edit)->library, "large.tsx");
    ts_map_edit_use_tileset(edit, kit);
    ts_map_edit_use_tileset(edit, large);
    TsKey layers[TS_KIT_LAYER_COUNT];
    for (TsKitLayer i = 0; i < TS_KIT_LAYER_COUNT; i++)
        layers[i] = add_layer(edit, i == TS_KIT_OBJECTS ? TS_LAYER_OBJECTS : TS_LAYER_TILES,
                              ts_kit_layer_name(i));
    for (guint i = 0; i < starts[mode].patch_count; i++)
        lay(edit, layers[starts[mode].patches[i].layer], &starts[mode].patches[i], kit);

    g_autoptr(TsMap) rough = ts_map_edit_finish(edit);
    edit = ts_map_edit_begin(rough);
    ts_join_changes(ts_map_edit_cells(edit, layers[TS_KIT_BLOCKS]), NULL, rough);
    return ts_map_edit_finish(edit);
}
