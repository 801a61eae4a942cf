#include "editor/merge/match.h"

#include "editor/merge/pair.h"

static void free_match(gpointer data)
{
    TsMatch *match = data;
    g_clear_pointer(&match->notes, ts_element_unref);
    g_clear_pointer(&match->result, ts_element_unref);
    g_clear_pointer(&match->companions, g_ptr_array_unref);
    g_free(match);
}

static TsMatch *add_match(GPtrArray *matches, TsSide side, const TsElement *element)
{
    TsMatch *match = g_new0(TsMatch, 1);
    match->element[side] = element;
    g_ptr_array_add(matches, match);
    return match;
}

static GArray *unpaired(const GArray *nodes)
{
    GArray *rest = ts_nodes_new();
    for (guint i = 0; i < nodes->len; i++) {
        if (ts_node(nodes, i)->partner < 0)
            g_array_append_vals(rest, ts_node(nodes, i), 1);
    }
    return rest;
}

/* Frees the lists. The base's matches come first, in its order. */
static GPtrArray *line_up(GArray *nodes[TS_SIDES], TsPairing pairing, TsPairing of_added,
                          guint32 counter)
{
    GPtrArray *matches = g_ptr_array_new_full(nodes[TS_OURS]->len, free_match);
    for (guint i = 0; i < nodes[TS_BASE]->len; i++)
        add_match(matches, TS_BASE, ts_node(nodes[TS_BASE], i)->element);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        ts_pair(nodes[TS_BASE], nodes[side], pairing, counter);
        for (guint i = 0; i < nodes[side]->len; i++) {
            const TsNode *node = ts_node(nodes[side], i);
            if (node->partner >= 0)
                ((TsMatch *)matches->pdata[node->partner])->element[side] = node->element;
        }
    }

    g_autoptr(GArray) ours = unpaired(nodes[TS_OURS]);
    g_autoptr(GArray) theirs = unpaired(nodes[TS_THEIRS]);
    ts_pair(ours, theirs, of_added, 0);
    for (guint i = 0; i < ours->len; i++) {
        const TsNode *node = ts_node(ours, i);
        add_match(matches, TS_OURS, node->element)->element[TS_THEIRS] =
            node->partner < 0 ? NULL : ts_node(theirs, node->partner)->element;
    }
    for (guint i = 0; i < theirs->len; i++) {
        if (ts_node(theirs, i)->partner < 0)
            add_match(matches, TS_THEIRS, ts_node(theirs, i)->element);
    }
    for (TsSide side = 0; side < TS_SIDES; side++)
        g_array_unref(nodes[side]);
    return matches;
}

static gboolean is_layer_or_object(const TsElement *parent, const TsElement *child)
{
    const TsTag holder = ts_element_tag(parent), tag = ts_element_tag(child);
    if (tag == TS_TAG_OBJECT)
        return holder == TS_TAG_OBJECTGROUP;
    return ts_tag_is_layer(tag) && (holder == TS_TAG_MAP || holder == TS_TAG_GROUP);
}

static void gather(const TsElement *parent, GArray *layers, GArray *objects)
{
    for (guint i = 0; i < ts_element_child_count(parent); i++) {
        const TsElement *child = ts_element_child(parent, i);
        if (!is_layer_or_object(parent, child))
            continue;
        if (ts_element_tag(child) == TS_TAG_OBJECT) {
            ts_nodes_add(objects, child, parent);
            continue;
        }
        ts_nodes_add(layers, child, parent);
        gather(child, layers, objects);
    }
}

static void index_by_key(TsMatches *matches, const GPtrArray *list, TsSide side)
{
    for (guint i = 0; i < list->len; i++) {
        const TsElement *element = ((TsMatch *)list->pdata[i])->element[side];
        if (element)
            g_hash_table_insert(matches->by_key[side], GUINT_TO_POINTER(ts_element_key(element)),
                                list->pdata[i]);
    }
}

TsMatch *ts_matches_find(const TsMatches *matches, TsSide side, const TsElement *element)
{
    return g_hash_table_lookup(matches->by_key[side], GUINT_TO_POINTER(ts_element_key(element)));
}

static void follow(TsMatches *matches, TsSide side, TsMatch *parent, const TsElement *element)
{
    parent->element[side] = element;
    if (element && ts_element_tag(element) == TS_TAG_OBJECT)
        return;
    for (guint i = 0; i < ts_element_child_count(element); i++) {
        const TsElement *child = ts_element_child(element, i);
        TsMatch *match = ts_matches_find(matches, side, child);
        if (match) {
            match->parent[side] = parent;
            match->position[side] = i;
            follow(matches, side, match, child);
        }
    }
}

void ts_matches_follow(TsMatches *matches, TsSide side, const TsElement *tree)
{
    follow(matches, side, matches->root, tree);
}

TsMatches *ts_matches_new(TsElement *const trees[TS_SIDES])
{
    GArray *layers[TS_SIDES], *objects[TS_SIDES];
    for (TsSide side = 0; side < TS_SIDES; side++) {
        layers[side] = ts_nodes_new();
        objects[side] = ts_nodes_new();
        gather(trees[side], layers[side], objects[side]);
    }
    TsMatches *matches = g_new(TsMatches, 1);
    matches->root = g_new0(TsMatch, 1);
    matches->layers = line_up(layers, TS_PAIR_LAYERS, TS_PAIR_ADDED,
                              ts_element_get_id(trees[TS_BASE], "nextlayerid"));
    matches->objects = line_up(objects, TS_PAIR_OBJECTS, TS_PAIR_ADDED,
                               ts_element_get_id(trees[TS_BASE], "nextobjectid"));
    for (TsSide side = 0; side < TS_SIDES; side++) {
        matches->by_key[side] = g_hash_table_new(NULL, NULL);
        index_by_key(matches, matches->layers, side);
        index_by_key(matches, matches->objects, side);
        ts_matches_follow(matches, side, trees[side]);
    }
    return matches;
}

void ts_matches_free(TsMatches *matches)
{
    free_match(matches->root);
    g_ptr_array_unref(matches->layers);
    g_ptr_array_unref(matches->objects);
    for (TsSide side = 0; side < TS_SIDES; side++)
        g_hash_table_unref(matches->by_key[side]);
    g_free(matches);
}

GPtrArray *ts_match_children(const TsElement *const parents[TS_SIDES], gboolean is_layer_or_map)
{
    GArray *nodes[TS_SIDES];
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    for (TsSide side = 0; side < TS_SIDES; side++) {
        nodes[side] = ts_nodes_new();
        for (guint i = 0; i < ts_element_child_count(parents[side]); i++) {
            const TsElement *child = ts_element_child(parents[side], i);
            if (!is_layer_or_map || !is_layer_or_object(parents[side], child))
                ts_nodes_add(nodes[side], child, parents[side]);
        }
    }
    GPtrArray *matches = line_up(nodes, TS_PAIR_CHILDREN, TS_PAIR_ADDED_CHILDREN, 0);

    for (TsSide side = 0; side < TS_SIDES; side++) {
        for (guint i = 0; i < matches->len; i++)
            g_hash_table_insert(positions, (gpointer)((TsMatch *)matches->pdata[i])->element[side],
                                matches->pdata[i]);
        for (guint i = 0; i < ts_element_child_count(parents[side]); i++) {
            TsMatch *match = g_hash_table_lookup(positions, ts_element_child(parents[side], i));
            if (match)
                match->position[side] = i;
        }
    }
    return matches;
}

const TsElement *ts_match_any(const TsMatch *match)
{
    const TsElement *const *element = match->element;
    return element[TS_OURS]     ? element[TS_OURS]
           : element[TS_THEIRS] ? element[TS_THEIRS]
                                : element[TS_BASE];
}

GPtrArray *ts_match_attribute_names(const TsElement *const elements[TS_SIDES])
{
    GPtrArray *names = g_ptr_array_new();
    for (TsSide side = 0; side < TS_SIDES; side++) {
        for (TsAttribute attribute = {0};
             elements[side] && ts_element_next_attribute(elements[side], &attribute);) {
            if (!g_ptr_array_find_with_equal_func(names, attribute.name, g_str_equal, NULL))
                g_ptr_array_add(names, (gpointer)attribute.name);
        }
    }
    return names;
}

gboolean ts_matches_keep_order(const GPtrArray *in_order_of_one, TsSide other)
{
    for (guint i = 1; i < in_order_of_one->len; i++) {
        const TsMatch *first = in_order_of_one->pdata[i - 1], *second = in_order_of_one->pdata[i];
        if (first->position[other] > second->position[other])
            return FALSE;
    }
    return TRUE;
}
