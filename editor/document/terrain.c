#include "editor/document/terrain.h"

#include "editor/document/lattice.h"

#include <glib/gi18n.h>

typedef struct {
    TsTerrainSet set;
    GArray *colors, *tiles;
    GHashTable *indices; /* from a tile's id to one more than its index in `tiles` */
} Set;

static void clear_set(gpointer data)
{
    Set *set = data;
    ts_tileset_unref((TsTileset *)set->set.tileset);
    g_array_unref(set->colors);
    g_array_unref(set->tiles);
    g_hash_table_unref(set->indices);
}

TsTerrainSet *ts_terrain_set_ref(const TsTerrainSet *set)
{
    return g_rc_box_acquire((TsTerrainSet *)set);
}

void ts_terrain_set_unref(TsTerrainSet *set)
{
    g_rc_box_release_full(set, clear_set);
}

const char *ts_terrain_kind_name(TsTerrainKind kind)
{
    static const char *const names[] = {"corner", "edge", "mixed"};
    return names[kind];
}

TsColor ts_terrain_usual_color(guint number)
{
    static const TsColor colors[] = {0xff9141ac, 0xffe01b24, 0xff33d17a,
                                     0xff3584e4, 0xfff6d32d, 0xffff7800};
    return colors[number % G_N_ELEMENTS(colors)];
}

gboolean ts_terrain_uses_place(const TsTerrainSet *set, guint place)
{
    return set->kind == TS_TERRAIN_MIXED || (set->kind == TS_TERRAIN_CORNER) == (place % 2 == 1);
}

TsCell ts_wang_neighbour(const TsGrid *grid, TsCell cell, guint index)
{
    static const TsCell steps[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                   {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    TsCell step = steps[index];
    /* As on an isometric map, the top edge is the one at the upper right. */
    if (ts_grid_is_staggered(grid))
        step = (TsCell){step.x - step.y, step.x + step.y};
    return ts_cell_step(grid, cell, step);
}

static TsWangId parse_list(const char *text, const guint *places, guint count, guint first_color)
{
    TsWangId id = 0;
    for (guint i = 0; i < count && text; i++) {
        char *end;
        gint64 color = g_ascii_strtoll(text, &end, 10) + first_color;
        if (end != text && color > 0 && color <= TS_WANG_MAX_COLORS)
            id = ts_wang_with(id, places[i], (guint)color);
        text = *end == ',' ? end + 1 : NULL;
    }
    return id;
}

TsWangId ts_wang_id_read(const TsElement *element)
{
    static const guint clockwise[] = {0, 1, 2, 3, 4, 5, 6, 7}, corners_by_row[] = {7, 1, 5, 3};
    const char *text = ts_element_get(element, "wangid");
    if (!text)
        return parse_list(ts_element_get(element, "terrain"), corners_by_row, 4, 1);
    if (!g_str_has_prefix(text, "0x"))
        return parse_list(text, clockwise, TS_WANG_PLACES, 0);
    guint64 digits = g_ascii_strtoull(text, NULL, 16);
    TsWangId id = 0;
    for (guint i = 0; i < TS_WANG_PLACES; i++)
        id = ts_wang_with(id, i, digits >> (4 * i) & 0xf);
    return id;
}

/* Each flip mirrors the eight places about one axis. */
static TsWangId flipped(TsWangId id, TsGid flags)
{
    static const struct {
        TsGid flag;
        guint axis;
    } flips[] = {{TS_GID_FLIP_DIAGONAL, 14}, {TS_GID_FLIP_X, 8}, {TS_GID_FLIP_Y, 12}};
    for (guint f = 0; f < G_N_ELEMENTS(flips); f++) {
        TsWangId before = id;
        for (guint i = 0; flags & flips[f].flag && i < TS_WANG_PLACES; i++)
            id = ts_wang_with(id, (flips[f].axis - i) % TS_WANG_PLACES, ts_wang_color(before, i));
    }
    return id;
}

TsWangId ts_terrain_id_of(const TsTerrainSet *set, guint32 tile_id, TsGid flags)
{
    gpointer found = g_hash_table_lookup(((const Set *)set)->indices, GUINT_TO_POINTER(tile_id));
    return found ? flipped(set->tiles[GPOINTER_TO_UINT(found) - 1].id, flags) : 0;
}

static gboolean allows(const TsElement *rules, TsGid flags)
{
    gboolean across = ts_element_get_bool(rules, "hflip", FALSE);
    gboolean down = ts_element_get_bool(rules, "vflip", FALSE);
    gboolean x = !!(flags & TS_GID_FLIP_X), y = !!(flags & TS_GID_FLIP_Y);
    gboolean diagonal = !!(flags & TS_GID_FLIP_DIAGONAL);
    if (ts_element_get_bool(rules, "rotate", FALSE))
        return across || down || (x + y + diagonal) % 2 == 0;
    return !diagonal && (across || !x) && (down || !y);
}

/* `corner_shift` is for the oldest Wang sets, which numbered corner colours apart from edges'. */
static void add_tile(Set *set, guint32 tile_id, TsWangId id, guint corner_shift)
{
    const TsTile *tile = ts_tileset_tile(set->set.tileset, tile_id);
    if (!tile || !id)
        return;
    double weight = ts_element_get_number(tile->element, "probability", 1);
    for (guint i = 0; i < TS_WANG_PLACES; i++) {
        guint color = ts_wang_color(id, i);
        color += color && i % 2 ? corner_shift : 0;
        if (color > set->colors->len)
            return;
        id = ts_wang_with(id, i, color);
        weight *= color ? g_array_index(set->colors, TsTerrainColor, color - 1).probability : 1;
    }
    g_hash_table_insert(set->indices, GUINT_TO_POINTER(tile_id),
                        GUINT_TO_POINTER(set->tiles->len + 1));
    const TsElement *rules = ts_element_find(set->set.tileset->element, TS_TAG_TRANSFORMATIONS);
    gboolean prefers_plain = ts_element_get_bool(rules, "preferuntransformed", FALSE);
    for (guint turn = 0; turn < 8; turn++) {
        TsGid flags = turn * TS_GID_FLIP_DIAGONAL;
        TsTerrainTile variant = {tile, flags, flipped(id, flags),
                                 flags && prefers_plain ? 0 : MAX(weight, 0)};
        if (allows(rules, flags))
            g_array_append_val(set->tiles, variant);
    }
}

static void add_colors(Set *set, const char *element_name)
{
    for (guint i = 0; i < ts_element_child_count(set->set.element); i++) {
        const TsElement *child = ts_element_child(set->set.element, i);
        if (!g_str_equal(ts_element_name(child), element_name) ||
            set->colors->len == TS_WANG_MAX_COLORS)
            continue;
        TsTerrainColor color = {
            ts_element_get_text(child, "name", ""),
            ts_element_get_color(child, "color", ts_terrain_usual_color(set->colors->len + 1)),
            ts_tileset_tile(set->set.tileset, (guint32)ts_element_get_int(child, "tile", -1)),
            ts_element_get_number(child, "probability", 1),
            child,
        };
        g_array_append_val(set->colors, color);
    }
}

static TsTerrainKind kind_of(const Set *set)
{
    for (TsTerrainKind kind = 0; kind <= TS_TERRAIN_MIXED; kind++) {
        if (!g_strcmp0(ts_element_get(set->set.element, "type"), ts_terrain_kind_name(kind)))
            return kind;
    }
    TsWangId all = 0, edges = G_GUINT64_CONSTANT(0x00ff00ff00ff00ff);
    for (guint i = 0; i < set->tiles->len; i++)
        all |= g_array_index(set->tiles, TsTerrainTile, i).id;
    if (!(all & edges))
        return TS_TERRAIN_CORNER;
    return all & ~edges ? TS_TERRAIN_MIXED : TS_TERRAIN_EDGE;
}

static Set *set_new(const TsTileset *tileset, const TsElement *element)
{
    Set *set = g_rc_box_new0(Set);
    set->set = (TsTerrainSet){ts_tileset_ref(tileset), element,
                              ts_element_get_text(element, "name", _("Terrains"))};
    set->colors = g_array_new(FALSE, FALSE, sizeof(TsTerrainColor));
    set->tiles = g_array_new(FALSE, FALSE, sizeof(TsTerrainTile));
    set->indices = g_hash_table_new(NULL, NULL);

    add_colors(set, "wangedgecolor");
    guint corner_shift = set->colors->len;
    add_colors(set, "wangcornercolor");
    add_colors(set, "wangcolor");
    add_colors(set, "terrain");
    const TsElement *mark;
    for (guint i = 0; (mark = ts_element_next(element, TS_TAG_WANGTILE, &i));)
        add_tile(set, ts_element_get_id(mark, "tileid"), ts_wang_id_read(mark),
                 g_str_has_prefix(ts_element_get_text(mark, "wangid", ""), "0x") ? corner_shift
                                                                                 : 0);
    for (guint i = 0; ts_element_tag(element) == TS_TAG_TERRAINTYPES && i < tileset->tile_count;
         i++)
        add_tile(set, tileset->tiles[i].id, ts_wang_id_read(tileset->tiles[i].element), 0);

    set->set.kind = kind_of(set);
    set->set.color_count = set->colors->len;
    set->set.colors = (const TsTerrainColor *)set->colors->data;
    set->set.tile_count = set->tiles->len;
    set->set.tiles = (const TsTerrainTile *)set->tiles->data;
    return set;
}

GPtrArray *ts_terrain_sets(const TsTileset *tileset)
{
    GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)ts_terrain_set_unref);
    const TsElement *list = ts_element_find(tileset->element, TS_TAG_WANGSETS), *element;
    for (guint i = 0; (element = ts_element_next(list, TS_TAG_WANGSET, &i));)
        g_ptr_array_add(sets, set_new(tileset, element));
    element = ts_element_find(tileset->element, TS_TAG_TERRAINTYPES);
    if (element)
        g_ptr_array_add(sets, set_new(tileset, element));
    return sets;
}
