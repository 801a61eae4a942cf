/* Merges the map's size, an edge at a time. */
#include "editor/merge/frame.h"
#include "editor/merge/merger.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

static int merge_edge(int base, int ours, int theirs, gboolean *clashes)
{
    *clashes |= ours != base && theirs != base && ours != theirs;
    return ours == base ? theirs : ours;
}

static TsRect merge_rects(const TsRect rects[TS_SIDES], gboolean *clashes)
{
    const TsRect b = rects[TS_BASE], o = rects[TS_OURS], t = rects[TS_THEIRS];
    const int left = merge_edge(b.x, o.x, t.x, clashes), top = merge_edge(b.y, o.y, t.y, clashes);
    const int right = merge_edge(b.x + b.width, o.x + o.width, t.x + t.width, clashes);
    const int bottom = merge_edge(b.y + b.height, o.y + o.height, t.y + t.height, clashes);
    *clashes |= right <= left || bottom <= top;
    return (TsRect){left, top, right - left, bottom - top};
}

static TsRect moved(TsRect rect, TsRect origin)
{
    return (TsRect){rect.x - origin.x, rect.y - origin.y, rect.width, rect.height};
}

static void note_painting(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                          gpointer data)
{
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (after[i] && after[i] != before[i])
            *(TsRect *)data = ts_rect_union(
                *(TsRect *)data, (TsRect){chunk_x * TS_CHUNK_SIDE + i % TS_CHUNK_SIDE,
                                          chunk_y * TS_CHUNK_SIDE + i / TS_CHUNK_SIDE, 1, 1});
    }
}

/* The box round the tiles that a side put down, in the base's coordinates. */
static TsRect painted_by(const TsMatches *matches, TsSide side, TsRect frame)
{
    TsRect painted = {0};
    for (guint i = 0; i < matches->layers->len; i++) {
        const TsElement *const *layer = ((TsMatch *)matches->layers->pdata[i])->element;
        if (!layer[side] || ts_element_tag(layer[side]) != TS_TAG_LAYER)
            continue;
        const TsRect own = ts_tile_data_rect(layer[side]);
        g_autoptr(TsCells) cells = ts_cells_new();
        ts_frame_copy_cells(ts_tile_data_cells(layer[side]), own, cells,
                            (TsCell){frame.x + own.x, frame.y + own.y});
        ts_cells_foreach_change(layer[TS_BASE] ? ts_tile_data_cells(layer[TS_BASE]) : NULL, cells,
                                note_painting, &painted);
    }
    return painted;
}

typedef struct {
    const TsMatches *matches;
    TsSide side;
    TsRect own, frame; /* in the base's coordinates */
} Refill;

/* What a side cropped and the result keeps is not erased: there it is as the base was. */
static TsElement *refill_layer(const TsElement *layer, gpointer data)
{
    const Refill *refill = data;
    const TsMatch *match = ts_element_tag(layer) == TS_TAG_LAYER
                               ? ts_matches_find(refill->matches, refill->side, layer)
                               : NULL;
    if (!match || !match->element[TS_BASE])
        return NULL;
    TsCells *cells = ts_cells_new();
    const TsRect own = moved(ts_rect_intersection(refill->own, refill->frame), refill->frame);
    ts_frame_copy_cells(ts_tile_data_cells(match->element[TS_BASE]), refill->frame, cells,
                        (TsCell){0, 0});
    ts_frame_copy_cells(ts_tile_data_cells(layer), own, cells, (TsCell){own.x, own.y});
    TsElement *copy = ts_element_copy(layer);
    ts_tile_data_set(copy, cells);
    return copy;
}

static void report(TsMerger *merger, const TsRect rects[TS_SIDES], TsRect frame, const char *cause)
{
    const TsRect ours = moved(rects[TS_OURS], frame), theirs = moved(rects[TS_THEIRS], frame);
    g_autofree char *our_crop =
        g_strdup_printf("%d %d %d %d", ours.x, ours.y, ours.width, ours.height);
    g_autofree char *their_crop =
        g_strdup_printf("%d %d %d %d", theirs.x, theirs.y, theirs.width, theirs.height);
    const TsConflict conflict = {.kind = TS_CONFLICT_SIZE, .version = {NULL, our_crop, their_crop}};
    ts_merger_conflict(merger, NULL, conflict,
                       _("the size is %d by %d in ours and %d by %d in theirs, and %s"), ours.width,
                       ours.height, theirs.width, theirs.height, cause);
}

static TsRect choose_frame(TsMerger *merger, const TsMatches *matches, TsRect rects[TS_SIDES])
{
    gboolean is_guess[TS_SIDES] = {FALSE};
    TsRect painted[TS_SIDES] = {{0}};
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        const TsFrameOfSide found = ts_frame_find(matches, side);
        rects[side] = found.rect;
        is_guess[side] = found.is_guess;
        painted[side] = painted_by(matches, side, found.rect);
    }
    gboolean clashes = FALSE;
    const TsRect merged = merge_rects(rects, &clashes);
    const TsRect all_painted = ts_rect_union(painted[TS_OURS], painted[TS_THEIRS]);
    const char *cause = NULL;
    if (clashes)
        cause = _("both moved the same edge");
    else if (!ts_rect_equal(ts_rect_union(merged, all_painted), merged))
        cause = _("one painted where the other cropped");
    else if ((is_guess[TS_OURS] && !ts_rect_is_empty(painted[TS_THEIRS])) ||
             (is_guess[TS_THEIRS] && !ts_rect_is_empty(painted[TS_OURS])))
        cause = _("too much has changed to tell where the other's painting belongs");
    if (!cause)
        return merged;
    const TsRect all = ts_rect_union(ts_rect_union(rects[TS_OURS], rects[TS_THEIRS]), all_painted);
    report(merger, rects, all, cause);
    return all;
}

void ts_merger_align_frames(TsMerger *merger)
{
    TsRect rects[TS_SIDES];
    for (TsSide side = 0; side < TS_SIDES; side++)
        rects[side] = ts_frame_size(merger->trees[side]);
    if (!merger->trees[TS_BASE] || merger->infinite ||
        (ts_rect_equal(rects[TS_BASE], rects[TS_OURS]) &&
         ts_rect_equal(rects[TS_BASE], rects[TS_THEIRS])))
        return;

    /* The matches point into the base, so it changes last. */
    g_autoptr(TsMatches) matches = ts_matches_new(merger->trees);
    const TsRect frame = choose_frame(merger, matches, rects);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        ts_frame_change(&merger->trees[side], moved(frame, rects[side]));
        if (!ts_rect_equal(frame, rects[side]))
            ts_rewrite(&merger->trees[side], refill_layer,
                       &(Refill){matches, side, rects[side], frame});
    }
    ts_frame_change(&merger->trees[TS_BASE], frame);
}
