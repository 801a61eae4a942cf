#include "editor/merge/sides.h"

#include "game/level/vocabulary.h"
#include "game/map/object.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

const char *ts_side_name(TsSide side)
{
    static const char *const names[] = {"base", "ours", "theirs"};
    return names[side];
}

static TsElement *rewritten(const TsElement *element, TsRewriteFunc func, gpointer data)
{
    TsElement *copy = func(element, data);
    const TsTag tag = ts_element_tag(element);
    const guint count = tag == TS_TAG_TILESET ? 0 : ts_element_child_count(element);
    for (guint i = 0; i < count; i++) {
        const TsElement *child = ts_element_child(element, i);
        if (ts_element_tag(child) == TS_TAG_DATA || !ts_tag_holds(tag, ts_element_tag(child)))
            continue;
        TsElement *changed = rewritten(child, func, data);
        if (!changed)
            continue;
        if (!copy)
            copy = ts_element_copy(element);
        ts_element_replace(copy, i, changed);
    }
    return copy;
}

void ts_rewrite(TsElement **tree, TsRewriteFunc func, gpointer data)
{
    TsElement *changed = rewritten(*tree, func, data);
    if (changed) {
        ts_element_unref(*tree);
        *tree = changed;
    }
}

static gboolean is_link_name(const char *name)
{
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        if (ts_trait(id)->type == TS_TRAIT_IS_OBJECT &&
            g_ascii_strcasecmp(ts_trait(id)->name, name) == 0)
            return TRUE;
    }
    return FALSE;
}

guint32 ts_reference_of(const TsElement *element)
{
    const TsTag tag = ts_element_tag(element);
    gint64 id = 0;
    if ((tag == TS_TAG_PROPERTY || tag == TS_TAG_ITEM) &&
        (ts_property_type(element) == TS_PROPERTY_OBJECT ||
         is_link_name(ts_property_name(element))))
        ts_parse_int(ts_property_value(element), &id);
    return id > 0 && id <= G_MAXUINT32 ? (guint32)id : 0;
}

gboolean ts_is_indivisible(const TsElement *element)
{
    switch (ts_element_tag(element)) {
    case TS_TAG_PROPERTY:
        return ts_property_type(element) != TS_PROPERTY_CLASS;
    case TS_TAG_COMMENT:
    case TS_TAG_IMAGE:
    case TS_TAG_ANIMATION:
    case TS_TAG_TERRAINTYPES:
    case TS_TAG_OBJECTGROUP: /* as a tile's collision shapes; a layer is never asked about */
        return TRUE;
    default:
        return FALSE;
    }
}

gboolean ts_is_mere_holder(TsTag tag)
{
    return tag == TS_TAG_PROPERTIES || tag == TS_TAG_WANGSETS || tag == TS_TAG_EDITORSETTINGS ||
           tag == TS_TAG_TILE;
}

static char *title_of_object(const TsElement *object, const char *class_name)
{
    const char *name = ts_element_get_text(object, "name", "");
    const guint32 id = ts_element_get_id(object, "id");
    GString *title = g_string_new(*class_name ? class_name : _("object"));
    if (id)
        g_string_append_printf(title, " %u", id);
    if (*name)
        g_string_append_printf(title, " “%s”", name);
    if (!id && !*name)
        g_string_append_printf(title, _(" at (%s, %s)"), ts_element_get_text(object, "x", "0"),
                               ts_element_get_text(object, "y", "0"));
    return g_string_free(title, FALSE);
}

char *ts_title_of(const TsElement *element, const char *class_name)
{
    const TsTag tag = ts_element_tag(element);
    const char *name = ts_element_get_text(element, "name", "");
    if (tag == TS_TAG_OBJECT)
        return title_of_object(element, class_name ? class_name : ts_class_of(element));
    if (ts_tag_is_layer(tag))
        return *name ? g_strdup(name)
                     : g_strdup_printf(_("layer %u"), ts_element_get_id(element, "id"));
    if (tag == TS_TAG_TILE || tag == TS_TAG_WANGTILE)
        return g_strdup_printf(_("tile %u"),
                               ts_element_get_id(element, tag == TS_TAG_TILE ? "id" : "tileid"));
    if (tag == TS_TAG_PROPERTY)
        return g_strdup(name);
    if (tag == TS_TAG_COMMENT)
        return g_strdup(_("comment"));
    name = tag == TS_TAG_TILESET ? ts_element_get_text(element, "source", name) : name;
    return *name ? g_strdup_printf("%s “%s”", ts_element_name(element), name)
                 : g_strdup(ts_element_name(element));
}

char *ts_quote(const char *value)
{
    enum { LONGEST = 60 };
    const glong length = g_utf8_strlen(value, -1);
    g_autofree char *start = g_utf8_substring(value, 0, MIN(length, LONGEST));
    if (length > 0 && length <= LONGEST && !strpbrk(start, " \t\r\n"))
        return g_steal_pointer(&start);
    return g_strdup_printf("“%s%s”", g_strdelimit(start, "\t\r\n", ' '),
                           length > LONGEST ? "…" : "");
}

char *ts_text_of(const TsElement *element)
{
    const TsSpan text = element ? ts_element_text(element) : (TsSpan){0};
    return text.length ? g_strndup(text.data, text.length) : g_strdup("");
}

TsElement *ts_empty_holder_like(const TsElement *holder)
{
    TsElement *empty = ts_element_new(ts_element_name(holder));
    ts_element_set(empty, "id", ts_element_get(holder, "id"));
    return empty;
}

void ts_copy_content(TsElement *to, const TsElement *from)
{
    g_autoptr(TsElement) old = ts_element_copy(to);
    for (TsAttribute attribute = {0}; ts_element_next_attribute(old, &attribute);)
        ts_element_set(to, attribute.name, ts_element_get(from, attribute.name));
    for (TsAttribute attribute = {0}; ts_element_next_attribute(from, &attribute);)
        ts_element_set(to, attribute.name, attribute.value);
    for (guint count = ts_element_child_count(to); count > 0; count--)
        ts_element_remove(to, count - 1);
    for (guint i = 0; i < ts_element_child_count(from); i++)
        ts_element_append(to, ts_element_ref(ts_element_child(from, i)));
}
