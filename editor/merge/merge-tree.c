/* Merges elements: their attributes, text and children, known to Tiled or not. */
#include "editor/merge/merger.h"
#include "editor/merge/record.h"

#include <glib/gi18n.h>

/* An element under merge, and the way to it from the layer, object or root that owns it. */
typedef struct Site Site;
struct Site {
    const Site *up; /* NULL at the owner */
    TsMatch *owner;
    const TsElement *versions[TS_SIDES];
};

static const TsElement *any_version(const Site *site)
{
    return site->versions[TS_OURS] ? site->versions[TS_OURS] : site->versions[TS_THEIRS];
}

static void describe(const Site *site, GString *address, GString *words)
{
    if (!site->up)
        return;
    describe(site->up, address, words);
    const TsElement *ours = site->versions[TS_OURS];
    g_autofree char *step =
        ts_conflict_step(ours ? site->up->versions[TS_OURS] : NULL, any_version(site));
    g_autofree char *title = ts_title_of(any_version(site), NULL);
    g_string_append_printf(address, "%s%s", address->len ? "/" : "", step);
    if (ts_element_tag(any_version(site)) != TS_TAG_PROPERTIES)
        g_string_append_printf(words, "%s ", title);
}

/* `name` is NULL when the conflict is over the whole element. NULL values are absent. */
static void report(TsMerger *merger, const Site *site, const char *name, const char *ours,
                   const char *theirs)
{
    g_autoptr(GString) address = g_string_new(NULL);
    g_autoptr(GString) words = g_string_new(NULL);
    describe(site, address, words);
    TsConflict conflict = {.kind = TS_CONFLICT_ELEMENT, .element = site->versions[TS_THEIRS]};
    if (name) {
        conflict = (TsConflict){.kind = TS_CONFLICT_VALUE, .version[TS_THEIRS] = theirs};
        g_string_append_printf(address, "%s%s", address->len ? "/" : "", name);
        g_string_append_printf(words, "%s ", name + (name[0] == '#'));
    }
    conflict.at = address->str;
    g_autofree char *our_words = ours ? ts_quote(ours) : g_strdup(_("absent"));
    g_autofree char *their_words = theirs ? ts_quote(theirs) : g_strdup(_("absent"));
    if (g_str_equal(our_words, their_words))
        ts_merger_conflict(merger, site->owner, conflict, _("%sis changed both ways"), words->str);
    else
        ts_merger_conflict(merger, site->owner, conflict, _("%sis %s in ours and %s in theirs"),
                           words->str, our_words, their_words);
}

static void merge_attributes(TsMerger *merger, const Site *site, TsElement *result)
{
    const TsElement *base = site->versions[TS_BASE], *ours = site->versions[TS_OURS];
    const TsElement *theirs = site->versions[TS_THEIRS];
    const TsTag tag = ts_element_tag(result);
    g_autoptr(GPtrArray) names = ts_match_attribute_names(site->versions);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const gboolean is_quiet = ts_is_bookkeeping(tag, name, merger->infinite);
        if (ts_same_attribute(base, theirs, name) || ts_same_attribute(ours, theirs, name) ||
            (is_quiet && tag == TS_TAG_DATA))
            continue;
        if (ts_same_attribute(base, ours, name))
            ts_element_set(result, name, ts_element_get(theirs, name));
        else if (!is_quiet)
            report(merger, site, name, ts_element_get(ours, name), ts_element_get(theirs, name));
    }
}

static void merge_text(TsMerger *merger, const Site *site, TsElement *result)
{
    g_autofree char *base = ts_text_of(site->versions[TS_BASE]);
    g_autofree char *ours = ts_text_of(site->versions[TS_OURS]);
    g_autofree char *theirs = ts_text_of(site->versions[TS_THEIRS]);
    if (g_str_equal(base, theirs) || g_str_equal(ours, theirs))
        return;
    if (g_str_equal(base, ours))
        ts_element_set_text(result, theirs);
    else
        report(merger, site, "#text", ours, theirs);
}

static TsElement *merge_parts(TsMerger *merger, const Site *site);

static guint count_colors(const TsElement *set)
{
    guint count = 0;
    for (guint i = 0; ts_element_next(set, TS_TAG_WANGCOLOR, &i);)
        count++;
    return count;
}

static gboolean can_merge_parts(const TsElement *const versions[TS_SIDES])
{
    const TsElement *ours = versions[TS_OURS], *theirs = versions[TS_THEIRS];
    for (TsSide side = 0; side < TS_SIDES; side++) {
        const TsElement *version = versions[side];
        /* A terrain's tiles name its colours by their places in the list. */
        if (version && (ts_is_indivisible(version) || count_colors(version) != count_colors(ours) ||
                        !g_str_equal(ts_element_name(version), ts_element_name(ours))))
            return FALSE;
    }
    return ts_element_tag(ours) != TS_TAG_PROPERTY ||
           ts_same_attribute(ours, theirs, "propertytype");
}

static const char *gist_of(const TsElement *element)
{
    if (!element)
        return NULL;
    return ts_element_tag(element) == TS_TAG_PROPERTY ? ts_property_value(element) : _("changed");
}

/* An editor leaves out a holder once it is empty, which is no reason to lose what the other side
 * put in it. */
static TsElement *merge_holder(TsMerger *merger, Site site)
{
    g_autoptr(TsElement) empty = ts_empty_holder_like(any_version(&site));
    site.versions[site.versions[TS_OURS] ? TS_THEIRS : TS_OURS] = empty;
    g_autoptr(TsElement) merged = merge_parts(merger, &site);
    return ts_element_equal(merged, empty) ? NULL : g_steal_pointer(&merged);
}

/* For what is neither a layer nor an object. NULL when it is not in the result. */
static TsElement *merge_child(TsMerger *merger, const Site *site)
{
    const TsElement *base = site->versions[TS_BASE], *ours = site->versions[TS_OURS];
    const TsElement *theirs = site->versions[TS_THEIRS];
    const TsTag tag = ours || theirs ? ts_element_tag(any_version(site)) : TS_TAG_OTHER;
    if (ts_element_equal(base, theirs) || ts_element_equal(ours, theirs))
        return ours ? ts_element_ref(ours) : NULL;
    if (ours && theirs && can_merge_parts(site->versions))
        return merge_parts(merger, site);
    if (ts_same_content(base, theirs) || ts_same_content(ours, theirs))
        return ours ? ts_element_ref(ours) : NULL;
    if (ts_same_content(base, ours))
        return theirs ? ts_element_ref(theirs) : NULL;
    if (ts_is_mere_holder(tag) && (!ours || !theirs))
        return merge_holder(merger, *site);
    /* Whether a removed tileset is missed shows only once the layers are merged. */
    if (tag == TS_TAG_TILESET && ts_element_tag(any_version(site->up)) == TS_TAG_MAP)
        return NULL;
    report(merger, site, NULL, gist_of(ours), gist_of(theirs));
    return ours ? ts_element_ref(ours) : NULL;
}

static void merge_owner(TsMerger *merger, TsMatch *match);

/* The children of one side that are in the result, in that side's order. */
static GPtrArray *list_children(TsMerger *merger, const Site *site, TsSide side,
                                const GPtrArray *others)
{
    const TsElement *parent = site->versions[side];
    const guint count = ts_element_child_count(parent);
    GPtrArray *list = g_ptr_array_sized_new(count);
    g_autofree TsMatch **by_position = g_new0(TsMatch *, count);
    for (guint i = 0; i < others->len; i++) {
        TsMatch *match = others->pdata[i];
        if (match->element[side])
            by_position[match->position[side]] = match;
    }
    /* An owner that one side lacks stands in for itself there, but its layers and objects do not.
     */
    const gboolean has_drawn = !site->up && site->owner->element[side];
    for (guint i = 0; i < count; i++) {
        TsMatch *match = by_position[i];
        if (!match && has_drawn) {
            match = ts_matches_find(merger->matches, side, ts_element_child(parent, i));
            if (match->home != site->owner)
                continue;
            if (!match->result)
                merge_owner(merger, match);
        }
        if (match && match->result)
            g_ptr_array_add(list, match);
    }
    return list;
}

static void put_child(TsElement *parent, guint index, const TsElement *child)
{
    if (index == ts_element_child_count(parent))
        ts_element_append(parent, ts_element_ref(child));
    else if (ts_element_child(parent, index) != child)
        ts_element_replace(parent, index, ts_element_ref(child));
}

static void merge_children(TsMerger *merger, const Site *site, TsElement *result)
{
    g_autoptr(GPtrArray) others = ts_match_children(site->versions, !site->up);
    for (guint i = 0; i < others->len; i++) {
        TsMatch *match = others->pdata[i];
        const Site inner = {
            site,
            site->owner,
            {match->element[TS_BASE], match->element[TS_OURS], match->element[TS_THEIRS]}};
        match->result = merge_child(merger, &inner);
    }
    g_autoptr(GPtrArray) ours = list_children(merger, site, TS_OURS, others);
    g_autoptr(GPtrArray) theirs = list_children(merger, site, TS_THEIRS, others);
    g_autoptr(GPtrArray) order =
        ts_merger_merge_order(merger, site->owner, (GPtrArray *[]){NULL, ours, theirs});

    guint count = 0;
    for (guint i = 0; i < order->len; i++) {
        const TsMatch *match = order->pdata[i];
        put_child(result, count++, match->result);
        for (guint j = 0; match->companions && j < match->companions->len; j++)
            put_child(result, count++, match->companions->pdata[j]);
    }
    for (guint left = ts_element_child_count(result); left > count; left--)
        ts_element_remove(result, left - 1);
}

static TsElement *merge_parts(TsMerger *merger, const Site *site)
{
    TsElement *result = ts_element_copy(site->versions[TS_OURS]);
    merge_attributes(merger, site, result);
    /* What a layer's data holds is its cells. */
    if (ts_element_tag(result) != TS_TAG_DATA) {
        merge_text(merger, site, result);
        merge_children(merger, site, result);
    }
    return result;
}

static gboolean is_settled(const Site *site)
{
    const TsElement *const *versions = site->versions;
    return ts_element_tag(versions[TS_OURS]) == TS_TAG_OBJECT && !site->owner->notes &&
           ts_element_equal(versions[versions[TS_BASE] ? TS_BASE : TS_OURS], versions[TS_THEIRS]);
}

static void merge_owner(TsMerger *merger, TsMatch *match)
{
    Site site = {.owner = match};
    const gboolean is_in_both = match->element[TS_OURS] && match->element[TS_THEIRS];
    for (TsSide side = 0; side < TS_SIDES; side++)
        site.versions[side] = is_in_both ? match->element[side] : ts_match_any(match);
    if (is_settled(&site)) {
        match->result = ts_element_ref(site.versions[TS_OURS]);
        return;
    }
    match->result = merge_parts(merger, &site);
    if (ts_element_tag(match->result) == TS_TAG_LAYER)
        ts_merger_merge_cells(merger, match, site.versions, match->result);
    const TsElement *note;
    for (guint i = 0; (note = ts_property_next(match->notes, &i));)
        ts_record_put_property(match->result, note, ts_property_name(note));
}

TsElement *ts_merger_merge_tree(TsMerger *merger)
{
    merge_owner(merger, merger->matches->root);
    return g_steal_pointer(&merger->matches->root->result);
}
