#include "editor/document/links.h"

#include "editor/document/object-edit.h"
#include "game/level/vocabulary.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

typedef struct {
    TsObjectRef from;
    guint32 to;
} Wanted;

static void gather(GArray *wanted, TsObjectRef from, const TsElement *holder)
{
    for (guint i = 0; i < ts_element_child_count(holder); i++) {
        const TsElement *child = ts_element_child(holder, i);
        Wanted link = {from, ts_element_get_id(child, "value")};
        if (link.to && ts_property_type(child) == TS_PROPERTY_OBJECT)
            g_array_append_val(wanted, link);
        gather(wanted, from, child);
    }
}

struct TsLinkFinder {
    TsMap *map;        /* keeps the pages alive */
    GHashTable *plain; /* its pages of objects that hold no link */
};

TsLinkFinder *ts_link_finder_new(void)
{
    TsLinkFinder *finder = g_new0(TsLinkFinder, 1);
    finder->plain = g_hash_table_new(NULL, NULL);
    return finder;
}

void ts_link_finder_free(TsLinkFinder *finder)
{
    g_clear_pointer(&finder->map, ts_map_unref);
    g_hash_table_unref(finder->plain);
    g_free(finder);
}

static GArray *find_wanted(TsLinkFinder *finder, const TsMap *map)
{
    GArray *wanted = g_array_new(FALSE, FALSE, sizeof(Wanted));
    g_autoptr(GHashTable) known = g_steal_pointer(&finder->plain);
    finder->plain = g_hash_table_new(NULL, NULL);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (guint p = 0; layer->style.visible && p < layer->page_count; p++) {
            const TsObjectPage *page = layer->pages[p];
            guint before = wanted->len,
                  count = g_hash_table_contains(known, page) ? 0 : page->count;
            for (guint i = 0; i < count; i++)
                gather(wanted, (TsObjectRef){layer, layer->page_starts[p] + i},
                       ts_element_find(page->objects[i].element, TS_TAG_PROPERTIES));
            if (wanted->len == before)
                g_hash_table_add(finder->plain, (gpointer)page);
        }
    }
    g_clear_pointer(&finder->map, ts_map_unref);
    finder->map = ts_map_ref(map);
    return wanted;
}

GArray *ts_links_find(TsLinkFinder *finder, const TsMap *map)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(TsObjectLink));
    g_autoptr(GArray) wanted = find_wanted(finder, map);
    if (wanted->len == 0)
        return links;

    g_autoptr(GHashTable) centres = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < wanted->len; i++)
        g_hash_table_insert(centres, GUINT_TO_POINTER(g_array_index(wanted, Wanted, i).to), NULL);
    for (TsObjectWalk walk = {map}; ts_object_walk(&walk);) {
        gpointer id = GUINT_TO_POINTER(walk.object->id);
        if (walk.ref.layer->style.visible && g_hash_table_contains(centres, id)) {
            TsPoint centre = ts_box_centre(ts_object_box(map, walk.ref));
            g_hash_table_insert(centres, id, g_memdup2(&centre, sizeof centre));
        }
    }
    for (guint i = 0; i < wanted->len; i++) {
        Wanted link = g_array_index(wanted, Wanted, i);
        const TsPoint *to = g_hash_table_lookup(centres, GUINT_TO_POINTER(link.to));
        if (to)
            g_array_append_vals(
                links, &(TsObjectLink){ts_box_centre(ts_object_box(map, link.from)), *to}, 1);
    }
    return links;
}

/* The property with which objects of that class refer to another, or NULL. */
static const char *link_property(TsObjectRef ref)
{
    TsClass kind = ts_class_from_name(ts_object_of(ref)->class_name);
    for (TsTraitId id = 0; kind != TS_CLASS_NONE && id < TS_TRAITS; id++) {
        if (ts_trait(id)->type == TS_TRAIT_IS_OBJECT && ts_trait_applies(ts_trait(id), kind))
            return ts_trait(id)->name;
    }
    return NULL;
}

void ts_links_connect(TsDocument *document, TsObjectRef from, TsObjectRef to)
{
    gboolean is_backwards = !link_property(from) && link_property(to);
    TsObjectRef holder = is_backwards ? to : from, target = is_backwards ? from : to;
    const char *name = link_property(holder);
    if (!ts_document_may_change(document, holder.layer))
        return;
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    guint32 id = ts_object_of(target)->id;
    if (!id) {
        id = ts_map_edit_next_object_id(edit);
        ts_element_set_int(ts_map_edit_object(edit, target), "id", id);
    }
    g_autofree char *value = g_strdup_printf("%u", id);
    ts_property_set(ts_map_edit_object(edit, holder), name ? name : ts_trait(TS_TRAIT_TARGET)->name,
                    TS_PROPERTY_OBJECT, value);
    ts_document_commit(document, edit, _("Link Objects"));
}
