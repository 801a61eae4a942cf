/* Finding objects: by words, and by a point of the picture. */
#include "editor/document/object-edit.h"
#include "game/map/property.h"

static void describe_properties(GString *text, const TsElement *owner)
{
    const TsElement *property;
    for (guint i = 0; (property = ts_property_next(owner, &i));) {
        const char *const parts[] = {"\n", ts_property_name(property), "=",
                                     ts_property_value(property)};
        for (guint part = 0; part < G_N_ELEMENTS(parts); part++)
            g_string_append(text, parts[part]);
        describe_properties(text, property);
    }
}

static void fold(GString *text)
{
    if (g_str_is_ascii(text->str)) {
        g_string_ascii_down(text);
        return;
    }
    g_autofree char *folded = g_utf8_casefold(text->str, -1);
    g_string_assign(text, folded);
}

static gboolean matches(const TsObject *object, char *const *words, GString *text)
{
    g_string_assign(text, object->name);
    g_string_append(g_string_append_c(text, '\n'), object->class_name);
    describe_properties(text, object->element);
    describe_properties(text, object->template ? object->template->object : NULL);
    describe_properties(text, object->tile ? object->tile->element : NULL);
    fold(text);
    for (; *words; words++) {
        gint64 id;
        gboolean is_id = **words == '#' && ts_parse_int(*words + 1, &id) && id == object->id;
        if (!is_id && !strstr(text->str, *words))
            return FALSE;
    }
    return TRUE;
}

GArray *ts_objects_search(const TsMap *map, const char *query, guint limit)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(TsObjectRef));
    g_autoptr(GString) text = g_string_new(query);
    fold(text);
    g_auto(GStrv) words = g_strsplit(text->str, " ", -1);
    for (TsObjectWalk walk = {map}; found->len < limit && ts_object_walk(&walk);) {
        if (!*words || matches(walk.object, words, text))
            g_array_append_val(found, walk.ref);
    }
    return found;
}

static gboolean is_hit(const TsObject *object, const TsGrid *grid, TsPoint point, double reach)
{
    g_autoptr(GArray) outline = ts_object_outline(object, grid);
    const TsPoint *corners = (const TsPoint *)outline->data;
    gboolean is_closed = object->shape != TS_SHAPE_POLYLINE, is_inside = FALSE;
    for (guint i = is_closed ? 0 : 1; i < outline->len; i++) {
        TsPoint a = corners[i ? i - 1 : outline->len - 1], b = corners[i];
        if (ts_segment_distance(point, a, b) <= (outline->len == 1 ? 2 * reach : reach))
            return TRUE;
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_closed && is_inside;
}

static double area_of(const TsObject *object, const TsGrid *grid)
{
    TsBox box = ts_object_bounds(object, grid);
    return (box.right - box.left) * (box.bottom - box.top);
}

/* A tile hides what is under it, but a shape is see-through: a smaller one under it is meant. */
TsObjectRef ts_objects_at(const TsMap *map, TsPoint picture, double reach)
{
    TsObjectRef best = {0};
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint l = map->layer_count; l-- > 0;) {
        const TsLayer *layer = &map->layers[l];
        if (!layer->object_count || !ts_layer_is_open(layer))
            continue;
        TsPoint at = ts_point_subtract(picture, layer->style.offset);
        TsBox around = {at.x - 2 * reach, at.y - 2 * reach, at.x + 2 * reach, at.y + 2 * reach};
        ts_layer_find_objects(layer, around, g_array_set_size(near, 0));
        for (guint i = near->len; i-- > 0;) {
            TsObjectRef ref = {layer, g_array_index(near, guint, i)};
            const TsObject *object = ts_object_of(ref);
            gboolean is_tile = object->shape == TS_SHAPE_TILE;
            if (!object->visible || !is_hit(object, &map->grid, at, is_tile ? 0 : reach))
                continue;
            if (!best.layer ||
                area_of(object, &map->grid) < area_of(ts_object_of(best), &map->grid))
                best = ref;
            if (is_tile)
                return best;
        }
    }
    return best;
}
