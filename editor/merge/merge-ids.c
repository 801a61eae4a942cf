/* Both sides take ids from the same counter, so what they add collides. Theirs gives way. */
#include "editor/merge/merger.h"
#include "game/map/property.h"

typedef struct {
    GHashTable *by_key; /* the key of an element of theirs, to its new id */
    GHashTable *by_id;  /* an object's id in theirs, to what references to it become */
} Renumbering;

static guint32 id_in(const TsMatch *match, TsSide side)
{
    return ts_element_get_id(match->element[side], "id");
}

static guint32 new_id_of(const TsMatch *match, GHashTable *taken, guint32 *last)
{
    const guint32 base = id_in(match, TS_BASE), ours = id_in(match, TS_OURS);
    const guint32 theirs = id_in(match, TS_THEIRS);
    /* Both changed it: editors filled in a missing id, or repaired a repeated one. */
    if (ours && ours != base)
        return ours;
    if (theirs && theirs != base && g_hash_table_contains(taken, GUINT_TO_POINTER(theirs)))
        return ++*last;
    return theirs;
}

static void plan(const GPtrArray *matches, guint32 *last, GHashTable *by_key, GHashTable *by_id)
{
    g_autoptr(GHashTable) taken = NULL;
    for (guint i = 0; i < matches->len; i++) {
        const TsMatch *match = matches->pdata[i];
        const guint32 id = id_in(match, TS_THEIRS);
        if (!match->element[TS_THEIRS] || id == id_in(match, TS_OURS) ||
            id == id_in(match, TS_BASE))
            continue;
        if (!taken) {
            taken = g_hash_table_new(NULL, NULL);
            for (guint j = 0; j < matches->len; j++)
                g_hash_table_add(taken, GUINT_TO_POINTER(id_in(matches->pdata[j], TS_OURS)));
        }
        const guint32 changed = new_id_of(match, taken, last);
        if (changed == id)
            continue;
        g_hash_table_insert(by_key, GUINT_TO_POINTER(ts_element_key(match->element[TS_THEIRS])),
                            GUINT_TO_POINTER(changed));
        if (by_id && !g_hash_table_contains(by_id, GUINT_TO_POINTER(id)))
            g_hash_table_insert(by_id, GUINT_TO_POINTER(id), GUINT_TO_POINTER(changed));
    }
}

/* Where a stale counter made theirs repeat an old id, references stay with the old object. */
static void spare_old_ids(const GPtrArray *objects, GHashTable *by_id)
{
    for (guint i = 0; i < objects->len; i++) {
        const guint32 id = id_in(objects->pdata[i], TS_THEIRS);
        if (id == id_in(objects->pdata[i], TS_BASE))
            g_hash_table_remove(by_id, GUINT_TO_POINTER(id));
    }
}

static TsElement *renumber(const TsElement *element, gpointer data)
{
    const Renumbering *renumbering = data;
    const guint32 target = ts_reference_of(element);
    const guint32 id =
        GPOINTER_TO_UINT(target ? g_hash_table_lookup(renumbering->by_id, GUINT_TO_POINTER(target))
                                : g_hash_table_lookup(renumbering->by_key,
                                                      GUINT_TO_POINTER(ts_element_key(element))));
    if (!id)
        return NULL;
    TsElement *copy = ts_element_copy(element);
    g_autofree char *text = g_strdup_printf("%u", id);
    if (target)
        ts_property_set_value(copy, ts_property_type(element), text);
    else
        ts_element_set(copy, "id", text);
    return copy;
}

void ts_merger_separate_ids(TsMerger *merger)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    plan(merger->matches->layers, &merger->last_layer_id, by_key, NULL);
    plan(merger->matches->objects, &merger->last_object_id, by_key, by_id);
    if (g_hash_table_size(by_key) == 0)
        return;
    spare_old_ids(merger->matches->objects, by_id);
    ts_rewrite(&merger->trees[TS_THEIRS], renumber, &(Renumbering){by_key, by_id});
    ts_matches_follow(merger->matches, TS_THEIRS, merger->trees[TS_THEIRS]);
}
