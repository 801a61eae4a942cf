#include "editor/merge/merge.h"

#include "editor/merge/frame.h"
#include "editor/merge/gids.h"
#include "editor/merge/merger.h"
#include "editor/merge/pair.h"
#include "editor/merge/record.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

TsElement *ts_merger_notes(TsMerger *merger, TsMatch *owner)
{
    if (!owner || owner == merger->matches->root)
        return merger->map_notes;
    if (!owner->notes)
        owner->notes = ts_element_new("object");
    return owner->notes;
}

guint ts_merger_conflict(TsMerger *merger, TsMatch *owner, TsConflict conflict, const char *format,
                         ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *title =
        ts_title_of(owner ? ts_match_any(owner) : merger->trees[TS_OURS], NULL);
    char *description = g_strdup_printf("%s: %s", title, detail);
    g_ptr_array_add(merger->conflicts, description);
    conflict.number = ++merger->last_conflict;
    conflict.description = description;
    ts_conflict_record(ts_merger_notes(merger, owner), &conflict);
    return conflict.number;
}

static const TsElement *tileset_at(const TsElement *map, TsGid first)
{
    const TsElement *tileset;
    for (guint i = 0; (tileset = ts_element_next(map, TS_TAG_TILESET, &i));) {
        if (ts_element_get_id(tileset, "firstgid") == first)
            break;
    }
    return tileset;
}

/* A tileset that one side removed comes back if the other side changed it or painted with it. */
static void restore_tilesets(TsMerger *merger, TsElement *root)
{
    const TsElement *old;
    for (guint i = 0; (old = ts_element_next(merger->trees[TS_BASE], TS_TAG_TILESET, &i));) {
        const TsGid first = ts_element_get_id(old, "firstgid");
        const TsSide keeper = tileset_at(merger->trees[TS_OURS], first) ? TS_OURS : TS_THEIRS;
        const TsElement *kept = tileset_at(merger->trees[keeper], first);
        if (!kept || tileset_at(root, first))
            continue;
        const TsGid end =
            MIN(ts_gids_range_end(root, first), ts_gids_range_end(merger->trees[keeper], first));
        if (ts_same_content(old, kept) && !ts_gids_are_used(root, first, end))
            continue;
        ts_element_append(root, ts_element_ref(kept));
        TsConflict conflict = {.kind = TS_CONFLICT_TILESET, .at = ts_label_of(kept)};
        conflict.version[ts_side_other(keeper)] = "removed";
        ts_merger_conflict(merger, NULL, conflict,
                           _("the tileset “%s” is removed in %s, but used or changed in %s"),
                           conflict.at, ts_side_name(ts_side_other(keeper)), ts_side_name(keeper));
    }
}

/* Readers want tilesets by rising gid, and before any layer. */
static void sort_tilesets(TsElement *root)
{
    const TsElement *tileset;
    for (guint next = 0; (tileset = ts_element_next(root, TS_TAG_TILESET, &next));) {
        guint place = 0;
        for (const TsElement *other; (other = ts_element_child(root, place)) != tileset; place++) {
            if (ts_tag_is_layer(ts_element_tag(other)) ||
                (ts_element_tag(other) == TS_TAG_TILESET &&
                 ts_element_get_id(other, "firstgid") > ts_element_get_id(tileset, "firstgid")))
                break;
        }
        if (place == next - 1)
            continue;
        TsElement *moved = ts_element_ref(tileset);
        ts_element_remove(root, next - 1);
        ts_element_insert(root, place, moved);
    }
}

static gboolean paints_outside(const TsElement *parent)
{
    for (guint i = 0; i < ts_element_child_count(parent); i++) {
        const TsElement *child = ts_element_child(parent, i);
        if (ts_element_tag(child) == TS_TAG_GROUP && paints_outside(child))
            return TRUE;
        if (ts_element_tag(child) != TS_TAG_LAYER)
            continue;
        const TsRect rect = ts_tile_data_rect(child);
        if (!ts_rect_equal(ts_rect_union(rect, ts_cells_bounds(ts_tile_data_cells(child))), rect))
            return TRUE;
    }
    return FALSE;
}

/* One side made the map finite, or gave it another size with no base to tell how. An infinite map
 * can hold all the cells until someone chooses. */
static void keep_outlying_cells(TsMerger *merger, TsElement *root)
{
    if (!ts_frame_is_finite(root) || !paints_outside(root))
        return;
    ts_element_set(root, "infinite", "1");
    const TsRect size = ts_frame_size(root);
    g_autofree char *crop = g_strdup_printf("0 0 %d %d", size.width, size.height);
    TsConflict conflict = {.kind = TS_CONFLICT_SIZE};
    conflict.version[ts_frame_is_finite(merger->trees[TS_OURS]) ? TS_OURS : TS_THEIRS] = crop;
    ts_merger_conflict(merger, NULL, conflict,
                       _("one side has %d by %d cells, and the other painted outside them"),
                       size.width, size.height);
}

/* Never lower than on either side, since the ids below a counter may have been in use. */
static void settle_counter(const TsMerger *merger, TsElement *root, const char *name,
                           guint32 last_given)
{
    const guint32 ours = ts_element_get_id(merger->trees[TS_OURS], name);
    const guint32 theirs = ts_element_get_id(merger->trees[TS_THEIRS], name);
    const guint32 next = MAX(MAX(ours, theirs), last_given ? last_given + 1 : 0);
    if (ours || theirs)
        ts_element_set_int(root, name, next);
}

static guint32 last_id(const TsMerger *merger, const GPtrArray *matches, const char *counter)
{
    guint32 last = 0;
    for (TsSide side = 0; side < TS_SIDES; side++) {
        last = MAX(last, MAX(ts_element_get_id(merger->trees[side], counter), 1) - 1);
        for (guint i = 0; i < matches->len; i++) {
            const guint32 id =
                ts_element_get_id(((TsMatch *)matches->pdata[i])->element[side], "id");
            last = MAX(last, id);
        }
    }
    return last;
}

static TsElement *merge_maps(TsMerger *merger, TsLibrary *library, const char *folder)
{
    for (TsSide side = 0; side < TS_SIDES; side++)
        merger->infinite |= merger->trees[side] && !ts_frame_is_finite(merger->trees[side]);
    ts_gids_align(merger->trees, library, folder);
    ts_merger_align_frames(merger);
    merger->matches = ts_matches_new(merger->trees);
    const guint32 last_layer = last_id(merger, merger->matches->layers, "nextlayerid");
    const guint32 last_object = last_id(merger, merger->matches->objects, "nextobjectid");
    merger->last_layer_id = last_layer;
    merger->last_object_id = last_object;
    ts_merger_separate_ids(merger);
    ts_merger_settle_homes(merger);

    g_autoptr(TsElement) merged = ts_merger_merge_tree(merger);
    TsElement *root = ts_element_copy(merged);
    restore_tilesets(merger, root);
    sort_tilesets(root);
    keep_outlying_cells(merger, root);
    settle_counter(merger, root, "nextlayerid",
                   merger->last_layer_id > last_layer ? merger->last_layer_id : 0);
    settle_counter(merger, root, "nextobjectid",
                   merger->last_object_id > last_object ? merger->last_object_id : 0);
    return root;
}

static TsElement *merge_others(TsMerger *merger)
{
    merger->matches = ts_matches_new(merger->trees);
    g_autoptr(TsElement) merged = ts_merger_merge_tree(merger);
    return ts_element_copy(merged);
}

TsMerged ts_merge(const TsElement *base, const TsElement *ours, const TsElement *theirs,
                  TsLibrary *library, const char *folder)
{
    g_autoptr(TsElement) notes = ts_element_new("map");
    TsMerger merger = {
        {base ? ts_element_ref(base) : NULL, ts_element_ref(ours), ts_element_ref(theirs)},
        .conflicts = g_ptr_array_new_with_free_func(g_free),
        .map_notes = notes,
    };
    const guint our_conflicts = ts_conflict_highest(ours);
    const guint their_conflicts = ts_conflict_highest(theirs);
    merger.last_conflict = MAX(our_conflicts, their_conflicts);

    TsElement *root = ts_element_tag(ours) == TS_TAG_MAP ? merge_maps(&merger, library, folder)
                                                         : merge_others(&merger);
    ts_merger_merge_wrapping(&merger, &root);
    const TsElement *note;
    for (guint i = 0; (note = ts_property_next(notes, &i));) {
        /* A template has no properties, but its object does. */
        const gboolean is_template = ts_element_tag(root) == TS_TAG_TEMPLATE;
        ts_record_put_property(is_template ? ts_element_ensure(root, TS_TAG_OBJECT) : root, note,
                               ts_property_name(note));
    }
    ts_matches_free(merger.matches);
    for (TsSide side = 0; side < TS_SIDES; side++)
        g_clear_pointer(&merger.trees[side], ts_element_unref);
    return (TsMerged){root, merger.conflicts};
}

void ts_merged_clear(TsMerged *merged)
{
    g_clear_pointer(&merged->root, ts_element_unref);
    g_clear_pointer(&merged->conflicts, g_ptr_array_unref);
}
