/* Rules for the ids of layers and objects, and the repairs that cannot change what a map means. */
#include "editor/check/subject.h"
#include "editor/merge/sides.h"
#include "game/map/map-edit.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

/* The ids of one kind of thing. */
typedef struct {
    const char *counter;
    GHashTable *first; /* id to the first element that has it */
    GArray *repeats;   /* of TsObjectRef; the index means nothing for a layer */
    guint32 highest;
} Ids;

static void clear_ids(Ids *ids)
{
    g_hash_table_unref(ids->first);
    g_array_unref(ids->repeats);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ids, clear_ids)

static Ids new_ids(const char *counter)
{
    return (Ids){counter, g_hash_table_new(NULL, NULL),
                 g_array_new(FALSE, FALSE, sizeof(TsObjectRef))};
}

static void note(Ids *ids, guint32 id, const TsElement *element, TsObjectRef ref)
{
    ids->highest = MAX(ids->highest, id);
    if (g_hash_table_contains(ids->first, GUINT_TO_POINTER(id)))
        g_array_append_val(ids->repeats, ref);
    else if (id)
        g_hash_table_insert(ids->first, GUINT_TO_POINTER(id), (gpointer)element);
}

static void gather(const TsMap *map, Ids *layers, Ids *objects)
{
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        note(layers, layer->id, layer->element, (TsObjectRef){layer});
        guint index = 0;
        for (guint page = 0; page < layer->page_count; page++) {
            const TsObject *run = layer->pages[page]->objects;
            for (guint i = 0; i < layer->pages[page]->count; i++)
                note(objects, run[i].id, run[i].element, (TsObjectRef){layer, index++});
        }
    }
}

/* An absent counter is not stale: editors work it out. */
static gboolean is_stale(const TsElement *root, const Ids *ids)
{
    return ids->highest && ts_element_get(root, ids->counter) &&
           ts_element_get_id(root, ids->counter) <= ids->highest;
}

static void check_counter(const TsSubject *subject, const Ids *ids)
{
    const TsWhere where = {subject->root};
    if (is_stale(subject->root, ids))
        ts_subject_report(subject, TS_RULE_STALE_COUNTER, &where,
                          _("%s is %u, but ids up to %u are in use"), ids->counter,
                          ts_element_get_id(subject->root, ids->counter), ids->highest);
}

static void report_repeat(const TsSubject *subject, const Ids *ids, const TsWhere *where)
{
    const guint32 id = ts_element_get_id(where->element, "id");
    const guint line = ts_element_place(g_hash_table_lookup(ids->first, GUINT_TO_POINTER(id))).line;
    g_autofree char *name = ts_subject_name(subject, where);
    g_autofree char *rival =
        line ? g_strdup_printf(_("the one on line %u"), line) : g_strdup(_("another"));
    ts_subject_report(subject, TS_RULE_DUPLICATE_ID, where,
                      _("Id %u is used twice: by %s and by %s"), id, name, rival);
}

static void check_reference(const TsSubject *subject, const TsWhere *where, gpointer data)
{
    const Ids *objects = data;
    const guint32 id = where->tile ? 0 : ts_reference_of(where->element);
    if (!id || ts_property_type(where->element) != TS_PROPERTY_OBJECT ||
        g_hash_table_contains(objects->first, GUINT_TO_POINTER(id)))
        return;
    g_autofree char *owner = ts_subject_name(subject, where);
    ts_subject_report(subject, TS_RULE_DANGLING_OBJECT, where,
                      _("The property “%s” of %s refers to object %u, which is not in the map"),
                      ts_property_name(where->element), owner, id);
}

void ts_rules_ids(const TsSubject *subject)
{
    g_auto(Ids) layers = new_ids("nextlayerid");
    g_auto(Ids) objects = new_ids("nextobjectid");
    gather(subject->map, &layers, &objects);
    check_counter(subject, &layers);
    check_counter(subject, &objects);
    for (guint i = 0; i < layers.repeats->len; i++) {
        const TsElement *layer = g_array_index(layers.repeats, TsObjectRef, i).layer->element;
        report_repeat(subject, &layers, &(TsWhere){layer, layer});
    }
    for (guint i = 0; i < objects.repeats->len; i++) {
        const TsObjectRef ref = g_array_index(objects.repeats, TsObjectRef, i);
        const TsElement *object = ts_layer_object(ref.layer, ref.index)->element;
        report_repeat(subject, &objects, &(TsWhere){object, ref.layer->element, object});
    }
    ts_subject_walk(subject, check_reference, &objects);
}

static void gather_targets(const TsElement *element, GHashTable *targets)
{
    g_hash_table_add(targets, GUINT_TO_POINTER(ts_reference_of(element)));
    for (guint i = 0; i < ts_element_child_count(element); i++)
        gather_targets(ts_element_child(element, i), targets);
}

/* The set of ids that anything refers to, inherited properties included. */
static GHashTable *find_targets(const TsMap *map)
{
    GHashTable *targets = g_hash_table_new(NULL, NULL);
    gather_targets(map->root, targets);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (guint i = 0; i < layer->object_count; i++) {
            const TsObject *object = ts_layer_object(layer, i);
            if (object->template && object->template->object)
                gather_targets(object->template->object, targets);
            if (object->tile && object->tile->element)
                gather_targets(object->tile->element, targets);
        }
    }
    return targets;
}

/* Past the counter too: the ids below it were those of things that have been deleted. */
static guint32 take_id(const TsElement *root, Ids *ids)
{
    ids->highest = MAX(ids->highest + 1, ts_element_get_id(root, ids->counter));
    return ids->highest;
}

static gboolean renumber(const TsMap *map, TsMapEdit *edit, Ids *layers, Ids *objects)
{
    gboolean changed = layers->repeats->len > 0;
    for (guint i = 0; i < layers->repeats->len; i++) {
        const TsKey key = g_array_index(layers->repeats, TsObjectRef, i).layer->key;
        ts_element_set_int(ts_map_edit_layer(edit, key), "id", take_id(map->root, layers));
    }
    g_autoptr(GHashTable) targets = objects->repeats->len ? find_targets(map) : NULL;
    for (guint i = 0; i < objects->repeats->len; i++) {
        const TsObjectRef ref = g_array_index(objects->repeats, TsObjectRef, i);
        guint32 id = ts_layer_object(ref.layer, ref.index)->id;
        if (g_hash_table_contains(targets, GUINT_TO_POINTER(id)))
            continue;
        /* A new id must not bring a dangling reference to life. */
        do
            id = take_id(map->root, objects);
        while (g_hash_table_contains(targets, GUINT_TO_POINTER(id)));
        ts_element_set_int(ts_map_edit_object(edit, ref), "id", id);
        changed = TRUE;
    }
    return changed;
}

static gboolean repair_counter(const TsElement *root, TsMapEdit *edit, const Ids *ids)
{
    if (!is_stale(root, ids))
        return FALSE;
    ts_element_set_int(ts_map_edit_root(edit), ids->counter, (gint64)ids->highest + 1);
    return TRUE;
}

TsElement *ts_rules_repair_ids(const TsSubject *subject)
{
    g_auto(Ids) layers = new_ids("nextlayerid");
    g_auto(Ids) objects = new_ids("nextobjectid");
    gather(subject->map, &layers, &objects);
    const guint32 last_safe_id = G_MAXINT32 - TS_MAX_OBJECTS;
    if (MAX(layers.highest, objects.highest) > last_safe_id)
        return NULL;

    TsMapEdit *edit = ts_map_edit_begin(subject->map);
    gboolean changed = ts_subject_severity(subject, TS_RULE_DUPLICATE_ID) != TS_SEVERITY_OFF &&
                       renumber(subject->map, edit, &layers, &objects);
    if (changed || ts_subject_severity(subject, TS_RULE_STALE_COUNTER) != TS_SEVERITY_OFF) {
        changed |= repair_counter(subject->root, edit, &layers);
        changed |= repair_counter(subject->root, edit, &objects);
    }
    g_autoptr(TsMap) repaired = ts_map_edit_finish(edit);
    return changed ? ts_element_ref(repaired->root) : NULL;
}
