#include "editor/tools/palette.h"

#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/transfer.h"
#include "game/map/property.h"

typedef struct {
    TsPalette palette;
    GArray *items;
    GPtrArray *tilesets; /* the map's, and then any of the built-in kit's */
    guint map_tileset_count;
    char *mode;
} Palette;

static const char *mode_of(const TsMap *map)
{
    const char *mode = ts_property_value(ts_property_find_any_case(map->root, "play.mode"));
    return mode ? mode : "top-down";
}

static void add_items(Palette *self, const TsTileset *tileset, gboolean only_objects)
{
    g_ptr_array_add(self->tilesets, ts_tileset_ref(tileset));
    for (const TsTile *tile = tileset->tiles; tile < tileset->tiles + tileset->tile_count; tile++) {
        TsPaletteItem item = {tile, ts_tile_text(tile, "palette.label")};
        if (!item.label || (only_objects && ts_kit_layer_for(tile) != TS_KIT_OBJECTS))
            continue;
        const char *mode = ts_tile_text(tile, "palette.mode");
        const char *group = ts_tile_text(tile, "palette.group");
        item.group = group ? group : tileset->name;
        if (!mode || !g_ascii_strcasecmp(mode, self->mode))
            g_array_append_val(self->items, item);
    }
}

static guint rank_of(const char *group)
{
    static const char *const order[] = {"Blocks", "Actors", "Pickups",
                                        "Things", "Ground", "Decoration"};
    guint rank = 0;
    while (rank < G_N_ELEMENTS(order) && !g_str_equal(group, order[rank]))
        rank++;
    return rank;
}

static int compare_groups(gconstpointer a, gconstpointer b)
{
    const char *left = ((const TsPaletteItem *)a)->group,
               *right = ((const TsPaletteItem *)b)->group;
    return rank_of(left) != rank_of(right) ? (int)rank_of(left) - (int)rank_of(right)
                                           : strcmp(left, right);
}

static gboolean lists(const Palette *self, const TsTileset *tileset)
{
    for (guint i = 0; i < self->map_tileset_count; i++) {
        if (ts_tileset_is_same(self->tilesets->pdata[i], tileset))
            return TRUE;
    }
    return FALSE;
}

/* So that any map can be given a hero, enemies and an exit. */
static void add_kit_things(Palette *self, const TsMap *map)
{
    static const char *const names[] = {"kit.tsx", "large.tsx"};
    gboolean has_own_things = FALSE;
    for (guint i = 0; i < self->items->len; i++) {
        const TsTile *tile = g_array_index(self->items, TsPaletteItem, i).tile;
        has_own_things |=
            ts_kit_layer_for(tile) == TS_KIT_OBJECTS && !ts_kit_relative_path(tile->tileset->path);
    }
    for (guint i = 0; i < G_N_ELEMENTS(names) && !has_own_things; i++) {
        g_autoptr(TsTileset) kit = ts_kit_tileset(map->library, names[i]);
        if (!lists(self, kit))
            add_items(self, kit, TRUE);
    }
}

TsPalette *ts_palette_new(const TsMap *map)
{
    Palette *self = g_new0(Palette, 1);
    self->items = g_array_new(FALSE, FALSE, sizeof(TsPaletteItem));
    self->tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)ts_tileset_unref);
    self->map_tileset_count = map->tileset_count;
    self->mode = g_strdup(mode_of(map));
    for (guint i = 0; i < map->tileset_count; i++)
        add_items(self, map->tilesets[i].tileset, FALSE);
    add_kit_things(self, map);
    g_array_sort(self->items, compare_groups);
    self->palette = (TsPalette){self->items->len, (const TsPaletteItem *)self->items->data};
    return &self->palette;
}

void ts_palette_free(TsPalette *palette)
{
    Palette *self = (Palette *)palette;
    g_array_unref(self->items);
    g_ptr_array_unref(self->tilesets);
    g_free(self->mode);
    g_free(self);
}

gboolean ts_palette_is_current(const TsPalette *palette, const TsMap *map)
{
    const Palette *self = (const Palette *)palette;
    gboolean same =
        map->tileset_count == self->map_tileset_count && g_str_equal(self->mode, mode_of(map));
    for (guint i = 0; same && i < map->tileset_count; i++)
        same = map->tilesets[i].tileset == self->tilesets->pdata[i];
    return same;
}

int ts_palette_find(const TsPalette *palette, const TsTile *tile)
{
    tile = tile ? ts_join_labelled_tile(tile) : NULL;
    for (guint i = 0; tile && i < palette->count; i++) {
        const TsTile *item = palette->items[i].tile;
        if (item->id == tile->id && ts_tileset_is_same(item->tileset, tile->tileset))
            return (int)i;
    }
    return -1;
}
