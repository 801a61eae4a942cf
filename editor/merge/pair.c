#include "editor/merge/pair.h"

#include "game/map/tile-data.h"

/* A pass gives each node a key, and pairs the nodes whose keys are equal. 0 is no key. */
typedef guint64 Key;

typedef enum {
    ONLY_ONE, /* pairs a key that each list has once */
    AS_MANY,  /* pairs in order, if each list has the key equally often */
    IN_ORDER, /* pairs in order, as far as they go */
} Crowd;

typedef struct {
    Key (*key)(const TsNode *node);
    Crowd crowd;
    gboolean is_guess; /* not for an element that had a sound id: that one has been deleted */
} Pass;

GArray *ts_nodes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(TsNode));
}

void ts_nodes_add(GArray *nodes, const TsElement *element, const TsElement *parent)
{
    const TsNode node = {element, parent, -1};
    g_array_append_val(nodes, node);
}

static Key mix(Key key, guint64 value)
{
    key = (key ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + 1;
    return key ^ key >> 29;
}

static Key mix_span(Key key, TsSpan text)
{
    for (gsize i = 0; i < text.length; i++)
        key = mix(key, (guchar)text.data[i]);
    return mix(key, text.length);
}

static Key mix_text(Key key, const char *text)
{
    return mix_span(key, (TsSpan){text, strlen(text)});
}

static Key mix_attribute(Key key, const TsElement *element, const char *name)
{
    return mix_text(key, ts_element_get_text(element, name, ""));
}

static void add_chunk(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    const Key place = mix(mix(1, chunk_x), chunk_y);
    for (int i = 0; i < TS_CHUNK_CELLS; i++)
        *(Key *)data += gids[i] ? mix(place + i, gids[i]) : 0;
}

static Key content_of(const TsElement *element, const char *const *ignored);

static Key inside_of(const TsElement *element)
{
    Key key = mix_span(mix_text(1, ts_element_name(element)), ts_element_text(element));
    if (ts_element_tag(element) == TS_TAG_LAYER)
        ts_cells_foreach_chunk(ts_tile_data_cells(element), add_chunk, &key);
    for (guint i = 0; i < ts_element_child_count(element); i++) {
        const TsElement *child = ts_element_child(element, i);
        if (ts_element_tag(child) != TS_TAG_DATA)
            key = mix(key, content_of(child, NULL));
    }
    return key;
}

static Key attributes_of(const TsElement *element, const char *const *ignored)
{
    Key key = mix_text(1, ts_element_name(element));
    for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);) {
        if (!ignored || !g_strv_contains(ignored, attribute.name))
            key += mix_text(mix_text(1, attribute.name), attribute.value);
    }
    return key;
}

static Key content_of(const TsElement *element, const char *const *ignored)
{
    return mix(inside_of(element), attributes_of(element, ignored));
}

static Key by_id(const TsNode *node)
{
    const guint32 id = ts_element_get_id(node->element, "id");
    return id ? (Key)ts_element_tag(node->element) << 32 | id : 0;
}

static Key by_content(const TsNode *node)
{
    return content_of(node->element, NULL);
}

static Key by_parent_and_content(const TsNode *node)
{
    return mix_attribute(by_content(node), node->parent, "name");
}

static Key by_content_but_id(const TsNode *node)
{
    return content_of(node->element, (const char *[]){"id", NULL});
}

static Key by_content_but_place(const TsNode *node)
{
    return content_of(node->element, (const char *[]){"id", "x", "y", NULL});
}

static Key by_content_but_name(const TsNode *node)
{
    return content_of(node->element, (const char *[]){"name", "type", "class", "gid", NULL});
}

static Key by_attributes(const TsNode *node)
{
    return attributes_of(node->element, NULL);
}

static Key by_inside(const TsNode *node)
{
    g_autoptr(TsElement) empty = ts_element_new(ts_element_name(node->element));
    const Key key = inside_of(node->element);
    return key == inside_of(empty) ? 0 : key;
}

static Key by_tag(const TsNode *node)
{
    return mix_text(1, ts_element_name(node->element));
}

static Key by_name(const TsNode *node)
{
    Key key = by_tag(node);
    static const char *const names[] = {"name", "type", "class", "gid", "template"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        key = mix_attribute(key, node->element, names[i]);
    return key;
}

static Key by_id_and_name(const TsNode *node)
{
    return mix(by_name(node), by_id(node));
}

static Key by_place(const TsNode *node)
{
    const Key layer = mix_attribute(1, node->parent, "name");
    return mix_attribute(mix_attribute(layer, node->element, "x"), node->element, "y");
}

static Key by_place_and_name(const TsNode *node)
{
    return mix(by_place(node), by_name(node));
}

const char *ts_label_of(const TsElement *element)
{
    switch (ts_element_tag(element)) {
    case TS_TAG_PROPERTY:
    case TS_TAG_WANGSET:
        return ts_element_get_text(element, "name", "");
    case TS_TAG_TILESET:
        return ts_element_get_text(element, "source", ts_element_get_text(element, "name", ""));
    case TS_TAG_WANGTILE:
        return ts_element_get_text(element, "tileid", "");
    case TS_TAG_TILE:
    case TS_TAG_OTHER:
        return ts_element_get_text(element, "id", ts_element_get_text(element, "name", ""));
    default:
        return "";
    }
}

static Key by_label(const TsNode *node)
{
    return mix_text(by_tag(node), ts_label_of(node->element));
}

/* The place that Tiled's format gives an element, whatever is in it. */
static Key by_role(const TsNode *node)
{
    const TsTag tag = ts_element_tag(node->element);
    if (!ts_tag_holds(ts_element_tag(node->parent), tag))
        return 0;
    if (tag >= TS_TAG_ELLIPSE && tag <= TS_TAG_TEXT)
        return mix_text(1, "shape");
    /* By now the versions' gids agree, even where a tileset's file has moved. */
    return tag == TS_TAG_TILESET ? mix_attribute(1, node->element, "firstgid") : by_label(node);
}

static Key by_stranger_label(const TsNode *node)
{
    return !by_role(node) && *ts_label_of(node->element) ? by_label(node) : 0;
}

static Key by_stranger_tag(const TsNode *node)
{
    return !by_role(node) && !*ts_label_of(node->element) ? by_tag(node) : 0;
}

static Key by_stranger_content(const TsNode *node)
{
    return by_role(node) ? 0 : by_content(node);
}

static const Pass *const passes[] = {
    [TS_PAIR_LAYERS] = (const Pass[]){{by_id, ONLY_ONE},
                                      {by_content, IN_ORDER, TRUE},
                                      {by_content_but_id, IN_ORDER, TRUE},
                                      {by_attributes, AS_MANY, TRUE},
                                      {by_id_and_name, AS_MANY, TRUE},
                                      {by_name, AS_MANY, TRUE},
                                      {by_inside, ONLY_ONE, TRUE},

                                      {NULL}},
    [TS_PAIR_OBJECTS] = (const Pass[]){{by_id, ONLY_ONE},
                                       {by_parent_and_content, IN_ORDER, TRUE},
                                       {by_content_but_id, IN_ORDER, TRUE},
                                       {by_attributes, ONLY_ONE, TRUE},
                                       {by_place_and_name, ONLY_ONE, TRUE},
                                       {by_content_but_place, ONLY_ONE, TRUE},
                                       {by_content_but_name, ONLY_ONE, TRUE},
                                       {by_place, ONLY_ONE, TRUE},
                                       {by_id_and_name, ONLY_ONE, TRUE},
                                       {by_name, ONLY_ONE, TRUE},
                                       {NULL}},
    [TS_PAIR_CHILDREN] = (const Pass[]){{by_role, IN_ORDER},
                                        {by_stranger_content, IN_ORDER},
                                        {by_stranger_label, AS_MANY},
                                        {by_stranger_tag, AS_MANY},
                                        {NULL}},
    [TS_PAIR_ADDED] = (const Pass[]){{by_parent_and_content, IN_ORDER}, {NULL}},
    [TS_PAIR_ADDED_CHILDREN] = (const Pass[]){{by_role, IN_ORDER},
                                              {by_stranger_content, IN_ORDER},
                                              {by_stranger_label, ONLY_ONE},
                                              {NULL}},
};

typedef struct {
    Key key;
    guint index;
} Entry;

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

/* The unpaired nodes that have a key, sorted by it. `skipped` may be NULL. */
static GArray *entries_of(const GArray *nodes, const Pass *pass, const gboolean *skipped)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    gboolean is_sorted = TRUE;
    Key last = 0;
    for (guint i = 0; i < nodes->len; i++) {
        if (ts_node(nodes, i)->partner >= 0 || (skipped && skipped[i]))
            continue;
        const Entry entry = {pass->key(ts_node(nodes, i)), i};
        if (!entry.key)
            continue;
        g_array_append_val(entries, entry);
        is_sorted &= last <= entry.key;
        last = entry.key;
    }
    if (!is_sorted)
        g_array_sort(entries, compare_entries);
    return entries;
}

static guint run_length(const GArray *entries, guint start, Key key)
{
    guint end = start;
    while (end < entries->len && g_array_index(entries, Entry, end).key == key)
        end++;
    return end - start;
}

/* Marks in `is_sound` the nodes of `before` whose key no other has. */
static void run_pass(GArray *before, GArray *after, const Pass *pass, gboolean *is_sound)
{
    g_autoptr(GArray) left = entries_of(before, pass, pass->is_guess ? is_sound : NULL);
    g_autoptr(GArray) right = left->len ? entries_of(after, pass, NULL) : NULL;
    for (guint i = 0, j = 0; i < left->len;) {
        const Entry *a = &g_array_index(left, Entry, i);
        while (j < right->len && g_array_index(right, Entry, j).key < a->key)
            j++;
        const guint many = run_length(left, i, a->key), others = run_length(right, j, a->key);
        const gboolean pairs =
            pass->crowd == IN_ORDER || (many == others && (many == 1 || pass->crowd == AS_MANY));
        for (guint k = 0; pairs && k < MIN(many, others); k++) {
            const guint partner = g_array_index(right, Entry, j + k).index;
            ts_node(before, a[k].index)->partner = (int)partner;
            ts_node(after, partner)->partner = (int)a[k].index;
        }
        is_sound[a->index] |= pass->key == by_id && many == 1 && others == 0;
        i += many;
    }
}

/* With a stale counter or none, the id of something deleted is handed out again. */
static void part_strangers(GArray *before, GArray *after, guint32 counter)
{
    for (guint i = 0; i < before->len; i++) {
        TsNode *old = ts_node(before, i);
        TsNode *new = old->partner >= 0 ? ts_node(after, old->partner) : NULL;
        if (new &&ts_element_get_id(old->element, "id") >= counter &&
            by_name(old) != by_name(new) && by_content_but_name(old) != by_content_but_name(new))
            old->partner = new->partner = -1;
    }
}

void ts_pair(GArray *before, GArray *after, TsPairing pairing, guint32 counter)
{
    for (guint i = 0; i < before->len; i++)
        ts_node(before, i)->partner = -1;
    for (guint i = 0; i < after->len; i++)
        ts_node(after, i)->partner = -1;
    if (before->len == 0 || after->len == 0)
        return;
    g_autofree gboolean *is_sound = g_new0(gboolean, before->len);
    for (const Pass *pass = passes[pairing]; pass->key; pass++) {
        run_pass(before, after, pass, is_sound);
        if (pass->key == by_id)
            part_strangers(before, after, counter);
    }
}
