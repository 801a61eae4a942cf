#include "editor/merge/diff.h"

#include "editor/merge/frame.h"
#include "editor/merge/gids.h"
#include "game/level/vocabulary.h"
#include "game/map/path.h"
#include "game/map/property.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

typedef struct {
    TsDiff diff;
    TsElement *trees[TS_SIDES];
    TsMatches *matches;
    TsLibrary *library;
    const char *folder;
    TsMap *maps[TS_SIDES]; /* made on first use, for what objects inherit */
    gboolean infinite;
} Differ;

/* What is being compared, and the words that lead to it. */
typedef struct {
    const TsElement *before, *after;
    const char *title;      /* of the layer, object or root */
    const char *lead;       /* such as "tile 3 ", or "" */
    const TsObject *object; /* as it was, while its own properties are compared */
} Subject;

G_GNUC_PRINTF(3, 4)
static void say(Differ *differ, const Subject *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(differ->diff.lines,
                    g_strdup_printf("%s: %s%s", subject->title, subject->lead, detail));
}

/* NULL values are absent. */
static void say_value(Differ *differ, const Subject *subject, const char *name, const char *before,
                      const char *after)
{
    g_autofree char *old = before ? ts_quote(before) : NULL;
    g_autofree char *new = after ? ts_quote(after) : NULL;
    if (!old)
        say(differ, subject, _("%s set to %s"), name, new);
    else if (!new)
        say(differ, subject, _("%s removed, was %s"), name, old);
    else if (g_str_equal(old, new))
        say(differ, subject, _("%s changed"), name);
    else
        say(differ, subject, _("%s %s to %s"), name, old, new);
}

static const char *value_or_default(const TsElement *element, const char *name)
{
    const TsAttributeSpec *spec = ts_tag_attribute(ts_element_tag(element), name);
    const gboolean has_default =
        spec && spec->fallback && *spec->fallback && !ts_element_get(element, "template");
    return ts_element_get_text(element, name, has_default ? spec->fallback : NULL);
}

static gboolean is_told_elsewhere(const Differ *differ, const Subject *subject, const char *name)
{
    const TsTag tag = ts_element_tag(subject->after);
    if (tag == TS_TAG_OBJECT && (g_str_equal(name, "x") || g_str_equal(name, "y")))
        return TRUE;
    /* One version of the format calls an object's or tile's type its class. */
    if ((tag == TS_TAG_OBJECT || tag == TS_TAG_TILE) &&
        (g_str_equal(name, "type") || g_str_equal(name, "class")))
        return TRUE;
    return ts_is_bookkeeping(tag, name, differ->infinite);
}

static void compare_attributes(Differ *differ, const Subject *subject)
{
    const TsElement *before = subject->before, *after = subject->after;
    const TsTag tag = ts_element_tag(after);
    if (tag == TS_TAG_OBJECT &&
        !(ts_same_attribute(before, after, "x") && ts_same_attribute(before, after, "y")))
        say(differ, subject, _("moved from (%s, %s) to (%s, %s)"),
            ts_element_get_text(before, "x", "0"), ts_element_get_text(before, "y", "0"),
            ts_element_get_text(after, "x", "0"), ts_element_get_text(after, "y", "0"));
    if ((tag == TS_TAG_OBJECT || tag == TS_TAG_TILE) &&
        !g_str_equal(ts_class_of(before), ts_class_of(after)))
        say_value(differ, subject, _("class"), ts_class_of(before), ts_class_of(after));

    g_autoptr(GPtrArray) names =
        ts_match_attribute_names((const TsElement *[]){before, after, NULL});
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!ts_same_attribute(before, after, name) && !is_told_elsewhere(differ, subject, name))
            say_value(differ, subject, name, value_or_default(before, name),
                      value_or_default(after, name));
    }
}

/* What the object played with before it had a property of its own. */
static const char *inherited_value(const TsObject *object, const char *name)
{
    if (!object)
        return NULL;
    const char *value = ts_property_value(ts_object_property(object, name));
    const TsClass kind = ts_class_from_name(object->class_name);
    const TsTrait *trait = kind == TS_CLASS_NONE ? NULL : ts_trait_find(kind, name);
    return value ? value : trait && *trait->fallback ? trait->fallback : NULL;
}

static void compare_property(Differ *differ, const Subject *subject)
{
    const TsElement *before = subject->before, *after = subject->after;
    const char *name = ts_property_name(after ? after : before);
    const char *old = ts_property_value(before), *new = ts_property_value(after);
    if (!old && g_strcmp0(inherited_value(subject->object, name), new) != 0)
        old = inherited_value(subject->object, name);
    if (before && after && g_strcmp0(old, new) == 0 && !ts_same_attribute(before, after, "type")) {
        g_autofree char *what = g_strdup_printf(_("%s type"), name);
        say_value(differ, subject, what, value_or_default(before, "type"),
                  value_or_default(after, "type"));
    } else {
        say_value(differ, subject, name, old, new);
    }
}

static void compare_parts(Differ *differ, const Subject *subject, gboolean is_owner);

static void compare_child(Differ *differ, Subject subject)
{
    const TsElement *before = subject.before, *after = subject.after, *any = after ? after : before;
    const TsTag tag = ts_element_tag(any);
    g_autofree char *title = ts_title_of(any, NULL);
    g_autoptr(TsElement) empty = NULL;
    if ((!before || !after) && ts_is_mere_holder(tag)) {
        empty = ts_empty_holder_like(any);
        subject.before = before = before ? before : empty;
        subject.after = after = after ? after : empty;
    }
    const gboolean is_divisible = before && after && !ts_is_indivisible(before) &&
                                  !ts_is_indivisible(after) &&
                                  g_str_equal(ts_element_name(before), ts_element_name(after));
    if (is_divisible) {
        g_autofree char *lead = g_strdup_printf("%s%s ", subject.lead, title);
        if (tag != TS_TAG_PROPERTIES) {
            subject.lead = lead;
            subject.object = NULL;
        }
        compare_parts(differ, &subject, FALSE);
    } else if (tag == TS_TAG_PROPERTY) {
        compare_property(differ, &subject);
    } else if (tag == TS_TAG_IMAGE && before && after) {
        say_value(differ, &subject, title, ts_element_get_text(before, "source", ""),
                  ts_element_get_text(after, "source", ""));
    } else if (tag != TS_TAG_DATA) {
        say(differ, &subject,
            !before  ? _("%s added")
            : !after ? _("%s removed")
                     : _("%s changed"),
            tag == TS_TAG_OBJECTGROUP ? _("collision shapes") : title);
    }
}

static void compare_parts(Differ *differ, const Subject *subject, gboolean is_owner)
{
    compare_attributes(differ, subject);
    if (ts_element_tag(subject->after) == TS_TAG_DATA)
        return;
    g_autofree char *old = ts_text_of(subject->before);
    g_autofree char *new = ts_text_of(subject->after);
    if (!g_str_equal(old, new))
        say_value(differ, subject, _("text"), old, new);

    g_autoptr(GPtrArray) children =
        ts_match_children((const TsElement *[]){subject->before, subject->after, NULL}, is_owner);
    for (guint i = 0; i < children->len; i++) {
        const TsMatch *match = children->pdata[i];
        Subject inner = *subject;
        inner.before = match->element[TS_BASE];
        inner.after = match->element[TS_OURS];
        if (!ts_same_content(inner.before, inner.after))
            compare_child(differ, inner);
    }
}

typedef struct {
    TsCells *marks;
    guint count;
    int left, top, right, bottom;
} Changes;

static void note_chunk(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                       gpointer data)
{
    Changes *changes = data;
    TsGid *marks = ts_cells_edit_chunk(changes->marks, chunk_x, chunk_y);
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (before[i] == after[i])
            continue;
        const int x = chunk_x * TS_CHUNK_SIDE + i % TS_CHUNK_SIDE;
        const int y = chunk_y * TS_CHUNK_SIDE + i / TS_CHUNK_SIDE;
        marks[i] = 1;
        changes->count++;
        changes->left = MIN(changes->left, x);
        changes->top = MIN(changes->top, y);
        changes->right = MAX(changes->right, x);
        changes->bottom = MAX(changes->bottom, y);
    }
}

static void compare_cells(Differ *differ, const Subject *subject)
{
    const TsElement *layers[] = {subject->before, subject->after};
    g_autoptr(TsCells) marks = ts_cells_new();
    Changes changes = {marks, 0, G_MAXINT, G_MAXINT, G_MININT, G_MININT};
    ts_cells_foreach_change(layers[0] ? ts_tile_data_cells(layers[0]) : NULL,
                            layers[1] ? ts_tile_data_cells(layers[1]) : NULL, note_chunk, &changes);
    for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
        if (layers[i])
            g_hash_table_insert(differ->diff.cells, GUINT_TO_POINTER(ts_element_key(layers[i])),
                                ts_cells_copy(marks));
    }
    if (!layers[0] || !layers[1])
        say(differ, subject,
            layers[1]
                ? ngettext("layer added, with %u tile", "layer added, with %u tiles", changes.count)
                : ngettext("layer removed, with %u tile", "layer removed, with %u tiles",
                           changes.count),
            changes.count);
    else if (changes.count == 1)
        say(differ, subject, _("1 cell changed at (%d, %d)"), changes.left, changes.top);
    else if (changes.count > 1)
        say(differ, subject, _("%u cells changed within (%d, %d) to (%d, %d)"), changes.count,
            changes.left, changes.top, changes.right, changes.bottom);
}

static void compare_order(Differ *differ, const TsMatch *owner, const Subject *subject)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < ts_element_child_count(subject->after); i++) {
        TsMatch *match =
            ts_matches_find(differ->matches, TS_OURS, ts_element_child(subject->after, i));
        if (match && match->parent[TS_BASE] == owner)
            g_ptr_array_add(kept, match);
    }
    if (!ts_matches_keep_order(kept, TS_BASE))
        say(differ, subject, "%s",
            ts_element_tag(subject->after) == TS_TAG_OBJECTGROUP ? _("objects reordered")
                                                                 : _("layers reordered"));
}

static void compare_parents(Differ *differ, const TsMatch *match, const Subject *subject)
{
    if (match->parent[TS_BASE] == match->parent[TS_OURS])
        return;
    g_autofree char *from = ts_title_of(ts_match_any(match->parent[TS_BASE]), NULL);
    g_autofree char *to = ts_title_of(ts_match_any(match->parent[TS_OURS]), NULL);
    say(differ, subject, _("moved from %s into %s"), from, to);
}

static void compare_layer(Differ *differ, const TsMatch *match)
{
    g_autofree char *title = ts_title_of(ts_match_any(match), NULL);
    const Subject subject = {match->element[TS_BASE], match->element[TS_OURS], title, ""};
    if (subject.before && subject.after) {
        compare_parents(differ, match, &subject);
        compare_parts(differ, &subject, TRUE);
        compare_order(differ, match, &subject);
    }
    if (ts_element_tag(ts_match_any(match)) == TS_TAG_LAYER)
        compare_cells(differ, &subject);
    else if (!subject.before || !subject.after)
        say(differ, &subject, "%s", subject.after ? _("layer added") : _("layer removed"));
}

/* The template that it borrows from stays in the library. */
static TsObject read_object(Differ *differ, TsSide side, const TsElement *element)
{
    if (!differ->maps[side]) {
        g_autoptr(TsElement) tilesets = ts_element_copy(differ->trees[side]);
        for (guint i = ts_element_child_count(tilesets); i-- > 0;) {
            if (ts_tag_is_layer(ts_element_tag(ts_element_child(tilesets, i))))
                ts_element_remove(tilesets, i);
        }
        differ->maps[side] = ts_map_new(tilesets, differ->folder, differ->library);
    }
    const char *source = ts_element_get(element, "template");
    g_autofree char *path = source ? ts_path_resolve(differ->folder, source) : NULL;
    g_autoptr(TsTemplate) template = path ? ts_library_template(differ->library, path) : NULL;
    return ts_object_read_full(element, template,
                               ts_map_tile(differ->maps[side], ts_element_get_id(element, "gid")));
}

static void compare_object(Differ *differ, const TsMatch *match)
{
    const TsElement *before = match->element[TS_BASE], *after = match->element[TS_OURS];
    if (match->parent[TS_BASE] == match->parent[TS_OURS] && ts_element_equal(before, after))
        return;
    const TsSide side = before ? TS_BASE : TS_OURS;
    const TsObject object = read_object(differ, side, match->element[side]);
    g_autofree char *title = ts_title_of(object.element, object.class_name);
    g_autofree char *layer = ts_title_of(ts_match_any(match->parent[side]), NULL);
    const Subject subject = {before, after, title, "", &object};
    const guint said = differ->diff.lines->len;
    if (before && after) {
        compare_parents(differ, match, &subject);
        compare_parts(differ, &subject, TRUE);
    } else {
        say(differ, &subject,
            after ? _("added to %s at (%s, %s)") : _("removed from %s at (%s, %s)"), layer,
            ts_element_get_text(object.element, "x", "0"),
            ts_element_get_text(object.element, "y", "0"));
    }
    for (TsSide each = TS_BASE; each <= TS_OURS && differ->diff.lines->len > said; each++) {
        if (match->element[each])
            g_hash_table_add(differ->diff.objects,
                             GUINT_TO_POINTER(ts_element_key(match->element[each])));
    }
}

static void follow_resize(Differ *differ)
{
    const TsRect old = ts_frame_size(differ->trees[TS_BASE]);
    if (differ->infinite || ts_rect_equal(old, ts_frame_size(differ->trees[TS_OURS])))
        return;
    g_autoptr(TsMatches) matches = ts_matches_new(differ->trees);
    const TsRect rect = ts_frame_find(matches, TS_OURS).rect;
    const Subject subject = {.title = "map", .lead = ""};
    say(differ, &subject, _("resized from %d by %d to %d by %d"), old.width, old.height, rect.width,
        rect.height);
    if (rect.x || rect.y)
        say(differ, &subject, _("content moved by (%d, %d) cells"), -rect.x, -rect.y);
    differ->diff.corner = (TsCell){rect.x, rect.y};
    ts_frame_change(&differ->trees[TS_BASE], rect);
}

static void compare_trees(Differ *differ)
{
    if (ts_element_tag(differ->trees[TS_OURS]) == TS_TAG_MAP) {
        differ->infinite = !ts_frame_is_finite(differ->trees[TS_BASE]) ||
                           !ts_frame_is_finite(differ->trees[TS_OURS]);
        ts_gids_align(differ->trees, differ->library, differ->folder);
        follow_resize(differ);
    }
    g_autoptr(TsMatches) matches = differ->matches = ts_matches_new(differ->trees);
    compare_layer(differ, matches->root);
    for (guint i = 0; i < matches->layers->len; i++)
        compare_layer(differ, matches->layers->pdata[i]);
    for (guint i = 0; i < matches->objects->len; i++)
        compare_object(differ, matches->objects->pdata[i]);
}

TsDiff ts_diff(const TsElement *before, const TsElement *after, TsLibrary *library,
               const char *folder)
{
    Differ differ = {
        .diff.lines = g_ptr_array_new_with_free_func(g_free),
        .diff.cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ts_cells_free),
        .diff.objects = g_hash_table_new(NULL, NULL),
        .library = library,
        .folder = folder,
    };
    if (!before || !after) {
        g_autofree char *title = ts_title_of(after ? after : before, NULL);
        say(&differ, &(Subject){.title = title, .lead = ""}, "%s",
            after ? _("added") : _("removed"));
        return differ.diff;
    }
    differ.trees[TS_BASE] = ts_element_ref(before);
    differ.trees[TS_OURS] = ts_element_ref(after);
    compare_trees(&differ);
    for (TsSide side = TS_BASE; side <= TS_OURS; side++) {
        ts_element_unref(differ.trees[side]);
        g_clear_pointer(&differ.maps[side], ts_map_unref);
    }
    return differ.diff;
}

void ts_diff_clear(TsDiff *diff)
{
    g_clear_pointer(&diff->lines, g_ptr_array_unref);
    g_clear_pointer(&diff->cells, g_hash_table_unref);
    g_clear_pointer(&diff->objects, g_hash_table_unref);
}
