/* The commands of tile-edits.h that are about terrains. */
#include "editor/document/properties.h"
#include "editor/document/tile-edits.h"
#include "editor/document/tileset-document.h"

#include <glib/gi18n.h>

typedef struct {
    const TsTerrainSet *set;
    TsTerrainKind kind;
    guint color;
    const char *name, *value;
    guint32 tile_id;
    TsWangId colors;
} Change;

static gboolean is_old(const TsTerrainSet *set)
{
    return ts_element_tag(set->element) == TS_TAG_TERRAINTYPES;
}

static TsElement *edit_like(TsElement *parent, const TsElement *child)
{
    return ts_element_edit_child(parent, ts_element_index_of(parent, ts_element_key(child)));
}

static void remove_like(TsElement *parent, const TsElement *child)
{
    ts_element_remove(parent, ts_element_index_of(parent, ts_element_key(child)));
}

static TsElement *edit_set(TsElement *tileset, const TsTerrainSet *set)
{
    return edit_like(is_old(set) ? tileset : ts_element_ensure(tileset, TS_TAG_WANGSETS),
                     set->element);
}

static void change_set(TsDocument *document, TsKey tileset, guint index, const char *label,
                       TsOwnerFunc func, Change change)
{
    const TsMapTileset *entry = ts_find_tileset(ts_document_map(document), tileset);
    g_autoptr(GPtrArray) sets = entry ? ts_terrain_sets(entry->tileset) : NULL;
    if (!sets || index >= sets->len)
        return;
    change.set = sets->pdata[index];
    if (change.color > change.set->color_count)
        return;
    g_autofree char *topic =
        change.name ? g_strdup_printf("%u %u %s", index, change.color, change.name) : NULL;
    ts_owners_edit(document, (TsOwners){TS_OWNER_TILESET, tileset}, label, topic, func, &change);
}

static void append_color(TsElement *set, guint number)
{
    gboolean old = ts_element_tag(set) == TS_TAG_TERRAINTYPES;
    TsElement *color = ts_element_add(set, old ? TS_TAG_TERRAIN : TS_TAG_WANGCOLOR);
    g_autofree char *name = g_strdup_printf(_("Terrain %u"), number);
    TsSpelling spelling = ts_spell_color(ts_terrain_usual_color(number), FALSE);
    ts_element_set(color, "name", name);
    ts_element_set(color, "tile", "-1");
    if (old)
        return;
    ts_element_set(color, "color", spelling.text);
    ts_element_set(color, "probability", "1");
}

static void add_set(TsElement *tileset, gpointer data)
{
    TsElement *list = ts_element_ensure(tileset, TS_TAG_WANGSETS);
    TsElement *set = ts_element_add(list, TS_TAG_WANGSET);
    g_autofree char *name = g_strdup_printf(_("Set %u"), ts_element_child_count(list));
    ts_element_set(set, "name", name);
    ts_element_set(set, "type", ts_terrain_kind_name(((const Change *)data)->kind));
    ts_element_set(set, "tile", "-1");
    append_color(set, 1);
}

void ts_terrains_add_set(TsDocument *document, TsKey tileset, TsTerrainKind kind)
{
    ts_owners_edit(document, (TsOwners){TS_OWNER_TILESET, tileset}, _("Add Terrain Set"), NULL,
                   add_set, &(Change){.kind = kind});
}

static void write_old_mark(TsElement *tile, gpointer colors)
{
    static const guint corners_by_row[] = {7, 1, 5, 3};
    TsWangId id = *(const TsWangId *)colors;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(corners_by_row); i++) {
        guint color = ts_wang_color(id, corners_by_row[i]);
        g_string_append(text, i ? "," : "");
        if (color)
            g_string_append_printf(text, "%u", color - 1);
    }
    ts_element_set(tile, "terrain", id ? text->str : NULL);
}

static void write_mark(TsElement *set, guint32 tile_id, TsWangId id)
{
    const TsElement *mark;
    guint after = 0;
    while ((mark = ts_element_next(set, TS_TAG_WANGTILE, &after)) &&
           ts_element_get_id(mark, "tileid") != tile_id) {
    }
    if (!id) {
        if (mark)
            remove_like(set, mark);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint place = 0; place < TS_WANG_PLACES; place++)
        g_string_append_printf(text, "%s%u", place ? "," : "", ts_wang_color(id, place));
    TsElement *element = mark ? edit_like(set, mark) : ts_element_add(set, TS_TAG_WANGTILE);
    ts_element_set_int(element, "tileid", tile_id);
    ts_element_set(element, "wangid", text->str);
}

static void put_mark(TsElement *tileset, const TsTerrainSet *set, guint32 tile_id, TsWangId id)
{
    if (is_old(set))
        ts_tileset_edit_tile(tileset, tile_id, write_old_mark, &id);
    else
        write_mark(edit_set(tileset, set), tile_id, id);
}

static void mark(TsElement *tileset, gpointer data)
{
    const Change *change = data;
    put_mark(tileset, change->set, change->tile_id, change->colors);
}

void ts_terrains_mark(TsDocument *document, TsKey tileset, guint set, guint32 tile_id,
                      TsWangId colors)
{
    change_set(document, tileset, set, _("Mark Terrain"), mark,
               (Change){.tile_id = tile_id, .colors = colors});
}

static void remove_set(TsElement *tileset, gpointer data)
{
    const TsTerrainSet *set = ((const Change *)data)->set;
    if (is_old(set)) {
        for (guint i = 0; i < set->tile_count; i++)
            put_mark(tileset, set, set->tiles[i].tile->id, 0);
        remove_like(tileset, set->element);
        return;
    }
    TsElement *list = ts_element_ensure(tileset, TS_TAG_WANGSETS);
    remove_like(list, set->element);
    if (ts_element_child_count(list) == 0)
        remove_like(tileset, list);
}

void ts_terrains_remove_set(TsDocument *document, TsKey tileset, guint set)
{
    change_set(document, tileset, set, _("Remove Terrain Set"), remove_set, (Change){0});
}

static void add_color(TsElement *tileset, gpointer data)
{
    const TsTerrainSet *set = ((const Change *)data)->set;
    if (set->color_count < TS_WANG_MAX_COLORS)
        append_color(edit_set(tileset, set), set->color_count + 1);
}

void ts_terrains_add_color(TsDocument *document, TsKey tileset, guint set)
{
    change_set(document, tileset, set, _("Add Terrain"), add_color, (Change){0});
}

static void remove_color(TsElement *tileset, gpointer data)
{
    const Change *change = data;
    const TsTerrainSet *set = change->set;
    if (!change->color)
        return;
    remove_like(edit_set(tileset, set), set->colors[change->color - 1].element);
    for (const TsTerrainTile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        TsWangId id = tile->id;
        for (guint place = 0; place < TS_WANG_PLACES; place++) {
            guint color = ts_wang_color(id, place);
            id = ts_wang_with(id, place,
                              color == change->color ? 0 : color - (color > change->color));
        }
        if (!tile->flags && id != tile->id)
            put_mark(tileset, set, tile->tile->id, id);
    }
}

void ts_terrains_remove_color(TsDocument *document, TsKey tileset, guint set, guint color)
{
    change_set(document, tileset, set, _("Remove Terrain"), remove_color, (Change){.color = color});
}

static void set_attribute(TsElement *tileset, gpointer data)
{
    const Change *change = data;
    TsElement *element = edit_set(tileset, change->set);
    if (change->color)
        element = edit_like(element, change->set->colors[change->color - 1].element);
    ts_element_set(element, change->name, change->value);
}

void ts_terrains_set_attribute(TsDocument *document, TsKey tileset, guint set, guint color,
                               const char *name, const char *value)
{
    if (ts_text_may_be_stored(document, value))
        change_set(document, tileset, set, _("Change Terrain"), set_attribute,
                   (Change){.color = color, .name = name, .value = value});
}
