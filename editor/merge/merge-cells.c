/* Merges a tile layer cell by cell, whatever its encoding. */
#include "editor/merge/merger.h"
#include "game/map/property.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

enum { MOST_CELLS_NAMED = 20 };

typedef struct {
    const TsCells *ours;
    TsElement *layer;
    TsCells *clashing[TS_SIDES];
    guint count;
    TsRect bounds;
    GString *places;
} Painting;

static void note_clash(Painting *painting, TsCell cell, TsGid ours, TsGid theirs)
{
    ts_cells_set(painting->clashing[TS_OURS], cell.x, cell.y, ours);
    ts_cells_set(painting->clashing[TS_THEIRS], cell.x, cell.y, theirs);
    painting->bounds = ts_rect_union(painting->bounds, (TsRect){cell.x, cell.y, 1, 1});
    if (painting->count++ < MOST_CELLS_NAMED)
        g_string_append_printf(painting->places, "%s(%d, %d)", painting->count > 1 ? ", " : "",
                               cell.x, cell.y);
}

static void merge_chunk(int chunk_x, int chunk_y, const TsGid *base, const TsGid *theirs,
                        gpointer data)
{
    Painting *painting = data;
    const TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    TsGid gids[TS_CHUNK_CELLS];
    ts_cells_read(painting->ours, rect, gids);
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (gids[i] == base[i])
            gids[i] = theirs[i];
        else if (theirs[i] != base[i] && theirs[i] != gids[i])
            note_clash(painting, (TsCell){rect.x + i % TS_CHUNK_SIDE, rect.y + i / TS_CHUNK_SIDE},
                       gids[i], theirs[i]);
    }
    ts_cells_write(ts_tile_data_edit(painting->layer), rect, gids);
}

/* A hidden layer like `layer` that holds one side's cells in the conflict. Takes over `cells`. */
static TsElement *new_companion(TsMerger *merger, const TsElement *layer, TsCells *cells,
                                guint number, TsSide side)
{
    TsElement *companion = ts_element_new("layer");
    g_autofree char *name =
        g_strdup_printf("%s: %s", ts_side_name(side), ts_element_get_text(layer, "name", ""));
    ts_element_set_int(companion, "id", ++merger->last_layer_id);
    ts_element_set(companion, "name", name);
    static const char *const shared[] = {"x", "y", "width", "height", "offsetx", "offsety"};
    for (guint i = 0; i < G_N_ELEMENTS(shared); i++)
        ts_element_set(companion, shared[i], ts_element_get(layer, shared[i]));
    ts_element_set(companion, "visible", "0");
    ts_conflict_mark_layer(companion, number, side);
    /* A hidden layer plays like any other. */
    ts_property_set(companion, "play.as", TS_PROPERTY_STRING, "none");
    ts_tile_data_set(companion, cells);
    ts_tile_data_set_encoding(companion, ts_tile_data_encoding(layer));
    return companion;
}

static void report(TsMerger *merger, TsMatch *match, Painting *painting)
{
    const TsRect box = painting->bounds;
    if (painting->count > MOST_CELLS_NAMED)
        g_string_append_printf(painting->places, _(" and more, within (%d, %d) to (%d, %d)"), box.x,
                               box.y, box.x + box.width - 1, box.y + box.height - 1);
    const guint number =
        ts_merger_conflict(merger, match, (TsConflict){.kind = TS_CONFLICT_CELLS},
                           ngettext("%u cell changed both ways, at %s",
                                    "%u cells changed both ways, at %s", painting->count),
                           painting->count, painting->places->str);
    match->companions = g_ptr_array_new_with_free_func((GDestroyNotify)ts_element_unref);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++)
        g_ptr_array_add(match->companions,
                        new_companion(merger, painting->layer,
                                      g_steal_pointer(&painting->clashing[side]), number, side));
}

void ts_merger_merge_cells(TsMerger *merger, TsMatch *match,
                           const TsElement *const versions[TS_SIDES], TsElement *layer)
{
    const TsElement *base = versions[TS_BASE], *theirs = versions[TS_THEIRS];
    if (base && ts_tile_data_encoding(base) == ts_tile_data_encoding(layer) &&
        ts_tile_data_encoding(base) != ts_tile_data_encoding(theirs))
        ts_tile_data_set_encoding(layer, ts_tile_data_encoding(theirs));

    g_autoptr(GString) places = g_string_new(NULL);
    Painting painting = {ts_tile_data_cells(versions[TS_OURS]),
                         layer,
                         {NULL, ts_cells_new(), ts_cells_new()},
                         .places = places};
    ts_cells_foreach_change(base ? ts_tile_data_cells(base) : NULL, ts_tile_data_cells(theirs),
                            merge_chunk, &painting);
    if (painting.count > 0)
        report(merger, match, &painting);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++)
        g_clear_pointer(&painting.clashing[side], ts_cells_free);
}
