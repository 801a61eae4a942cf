/* Two sides edit a map at random, and each edit leaves a promise about the result. A clean merge
 * must keep every promise. After conflicts, resolving all for one side must keep that side's, and
 * the other side's about anything that the first did not touch.
 *
 * The promises find their layers and objects by a `uid` attribute, which means nothing to merge. */
#include "editor/merge/frame.h"
#include "tests/editor/merge/merging.h"

typedef enum { HAS_TILE, HAS_NAME, HAS_X, HAS_NOTE, HAS_LINK, IS_GONE } Kind;

typedef struct {
    Kind kind;
    int uid, layer_uid;
    int value; /* a name, x or note; the uid linked to; or the tile's id */
    TsCell cell;
    char tileset[64];
} Promise;

typedef struct {
    GRand *rand;
    TsSide side;
    TsMap *map;
    GArray *promises;
    int serial;
    int rows_added;
} Editor;

static int uid_of(const TsElement *element)
{
    return ts_element_get_int(element, "uid", 0);
}

static int pick(Editor *editor, guint count)
{
    return g_rand_int_range(editor->rand, 0, (int)count);
}

static int fresh(Editor *editor)
{
    return (int)editor->side * 1000000 + ++editor->serial;
}

static void promise(Editor *editor, Promise made)
{
    g_array_append_val(editor->promises, made);
}

static gboolean has_touched(const Editor *editor, int uid)
{
    for (guint i = 0; i < editor->promises->len; i++) {
        const Promise *made = &g_array_index(editor->promises, Promise, i);
        if (made->uid == uid || (made->kind == HAS_LINK && made->value == uid))
            return TRUE;
    }
    return FALSE;
}

static const TsLayer *pick_layer(Editor *editor, TsLayerKind kind)
{
    const guint count = editor->map->layer_count, start = count ? pick(editor, count) : 0;
    for (guint i = 0; i < count; i++) {
        if (editor->map->layers[(start + i) % count].kind == kind)
            return &editor->map->layers[(start + i) % count];
    }
    return NULL;
}

static const char *label_of(const TsMapTileset *listed)
{
    return ts_element_get_text(listed->element, "source", listed->tileset->name);
}

/* Both sides stay in one corner and among a few objects, so that they do collide. */
static void paint(Editor *editor, TsMapEdit *edit)
{
    const TsLayer *layer = pick_layer(editor, TS_LAYER_TILES);
    const TsMap *map = editor->map;
    if (!layer || !map->tileset_count)
        return;
    const TsMapTileset *listed = &map->tilesets[pick(editor, 2) ? map->tileset_count - 1 : 0];
    Promise made = {
        HAS_TILE,
        uid_of(layer->element),
        uid_of(layer->element),
        0,
        {pick(editor, MIN(map->grid.width, 4)), pick(editor, MIN(map->grid.height, 3))}};
    made.value = pick(editor, CLAMP(listed->tileset->id_span, 1, 2));
    g_strlcpy(made.tileset, label_of(listed), sizeof made.tileset);
    for (guint i = 0; i < editor->promises->len; i++) {
        const Promise *other = &g_array_index(editor->promises, Promise, i);
        if (other->uid == made.uid && other->cell.x == made.cell.x && other->cell.y == made.cell.y)
            return;
    }
    if (ts_cells_get(layer->cells, made.cell.x, made.cell.y) == listed->first_gid + made.value)
        return;
    ts_cells_set(ts_map_edit_cells(edit, layer->key), made.cell.x, made.cell.y,
                 listed->first_gid + made.value);
    promise(editor, made);
}

static void change_object(Editor *editor, TsMapEdit *edit)
{
    const TsLayer *layer = pick_layer(editor, TS_LAYER_OBJECTS);
    if (!layer || !layer->object_count)
        return;
    const TsObjectRef ref = {layer, pick(editor, MIN(layer->object_count, 5))};
    static const Kind kinds[] = {HAS_NAME, HAS_X, HAS_NOTE, IS_GONE};
    const Promise made = {kinds[pick(editor, 4)],
                          uid_of(ts_layer_object(layer, ref.index)->element),
                          uid_of(layer->element), fresh(editor)};
    if (has_touched(editor, made.uid))
        return;
    g_autofree char *value = g_strdup_printf("%d", made.value);
    if (made.kind == IS_GONE)
        ts_map_edit_remove_object(edit, ref);
    else if (made.kind == HAS_NOTE)
        ts_property_set(ts_map_edit_object(edit, ref), "note", TS_PROPERTY_INT, value);
    else
        ts_element_set(ts_map_edit_object(edit, ref), made.kind == HAS_X ? "x" : "name", value);
    promise(editor, made);
}

static int name_anew(Editor *editor, TsElement *element, int layer_uid)
{
    const int uid = fresh(editor);
    ts_element_set_int(element, "uid", uid);
    ts_element_set_int(element, "name", uid);
    promise(editor, (Promise){HAS_NAME, uid, layer_uid, uid});
    return uid;
}

static void add_linked_objects(Editor *editor, TsMapEdit *edit)
{
    const TsLayer *layer = pick_layer(editor, TS_LAYER_OBJECTS);
    if (!layer)
        return;
    TsElement *lever = ts_map_edit_add_object(edit, layer->key);
    const int lever_uid = name_anew(editor, lever, uid_of(layer->element));
    g_autofree char *id = g_strdup(ts_element_get(lever, "id"));
    TsElement *gate = ts_map_edit_add_object(edit, layer->key);
    ts_property_set(gate, "link", TS_PROPERTY_OBJECT, id);
    promise(editor, (Promise){HAS_LINK, name_anew(editor, gate, uid_of(layer->element)),
                              uid_of(layer->element), lever_uid});
}

static void add_layer(Editor *editor, TsMapEdit *edit)
{
    TsElement *layer = ts_map_edit_new_layer(edit, pick(editor, 2), "");
    name_anew(editor, layer, 0);
    ts_map_edit_insert_layer(edit, 0, pick(editor, 3), layer);
}

static void add_tileset(Editor *editor, TsMapEdit *edit)
{
    const TsMap *map = editor->map;
    const TsMapTileset *last = map->tileset_count ? &map->tilesets[map->tileset_count - 1] : NULL;
    TsElement *tileset = ts_element_add(ts_map_edit_root(edit), TS_TAG_TILESET);
    ts_element_set_int(tileset, "firstgid",
                       last ? last->first_gid + MAX(last->tileset->id_span, 16) : 1);
    ts_element_set_int(tileset, "name", fresh(editor));
    ts_element_set(tileset, "tilecount", "4");
}

static void encode_anew(Editor *editor, TsMapEdit *edit)
{
    const TsLayer *layer = pick_layer(editor, TS_LAYER_TILES);
    if (layer)
        ts_tile_data_set_encoding(ts_map_edit_layer(edit, layer->key),
                                  TS_ENCODING_CSV + pick(editor, 3));
}

static void remove_layer(Editor *editor, TsMapEdit *edit)
{
    const TsLayer *layer = pick_layer(editor, pick(editor, 2));
    if (!layer || pick(editor, 3))
        return;
    promise(editor, (Promise){IS_GONE, uid_of(layer->element)});
    ts_element_unref(ts_map_edit_take_layer(edit, layer->key));
}

/* A resize's anchor shows only in tiles that both versions have. */
static gboolean has_landmarks(const TsMap *map)
{
    const TsGrid grid = map->grid;
    int cells = 0;
    for (guint i = 0; i < map->layer_count; i++) {
        const TsRect box =
            map->layers[i].cells ? ts_cells_bounds(map->layers[i].cells) : (TsRect){0};
        cells = MAX(cells, box.width * box.height);
    }
    return !grid.infinite && grid.orientation == TS_ORIENTATION_ORTHOGONAL && cells >= 400;
}

static char *edit_at_random(Editor *editor, gboolean resizes)
{
    static void (*const edits[])(Editor *, TsMapEdit *) = {paint,
                                                           paint,
                                                           paint,
                                                           change_object,
                                                           change_object,
                                                           change_object,
                                                           add_linked_objects,
                                                           add_layer,
                                                           add_tileset,
                                                           encode_anew};
    for (int i = 0; i < 12; i++) {
        TsMapEdit *edit = ts_map_edit_begin(editor->map);
        (i == 0 ? remove_layer : edits[pick(editor, G_N_ELEMENTS(edits))])(editor, edit);
        TsMap *next = ts_map_edit_finish(edit);
        ts_map_unref(editor->map);
        editor->map = next;
    }
    g_autoptr(TsElement) root = ts_element_ref(editor->map->root);
    const TsGrid grid = editor->map->grid;
    if (resizes && has_landmarks(editor->map)) {
        editor->rows_added = 1 + pick(editor, 3);
        ts_frame_change(&root, (TsRect){0, -editor->rows_added, grid.width + 2, grid.height + 4});
    }
    return text_of(root, TS_FORMAT_XML);
}

static const TsElement *find_uid(const TsElement *parent, int uid)
{
    const TsElement *found = uid_of(parent) == uid ? parent : NULL;
    for (guint i = 0; !found && i < ts_element_child_count(parent); i++)
        found = find_uid(ts_element_child(parent, i), uid);
    return found;
}

static gboolean is_kept(const TsMap *map, const Promise *made, int rows_added)
{
    const TsElement *element = find_uid(map->root, made->uid);
    if (!element || made->kind == IS_GONE)
        return !element && made->kind == IS_GONE;
    if (made->kind == HAS_TILE) {
        const TsGid gid =
            ts_cells_get(ts_tile_data_cells(element), made->cell.x, made->cell.y + rows_added);
        const TsMapTileset *listed = ts_map_tileset_of(map, gid);
        return listed && g_str_has_prefix(label_of(listed), made->tileset) &&
               gid == listed->first_gid + made->value;
    }
    if (made->kind == HAS_LINK) {
        const TsObjectRef ref = ts_map_find_object_by_id(
            map, ts_element_get_id(ts_property_find(element, "link"), "value"));
        return ref.layer && uid_of(ts_layer_object(ref.layer, ref.index)->element) == made->value;
    }
    return made->value ==
           (made->kind == HAS_NOTE
                ? ts_element_get_int(ts_property_find(element, "note"), "value", 0)
                : ts_element_get_int(element, made->kind == HAS_X ? "x" : "name", 0));
}

static gboolean collide(const Promise *a, const Promise *b)
{
    if (a->kind == IS_GONE || b->kind == IS_GONE)
        return a->uid == b->uid || a->uid == b->layer_uid || a->layer_uid == b->uid;
    return a->uid == b->uid && a->kind == b->kind && a->cell.x == b->cell.x &&
           a->cell.y == b->cell.y;
}

static gboolean is_contested(const Promise *made, const Editor *rival)
{
    for (guint i = 0; i < rival->promises->len; i++) {
        if (collide(made, &g_array_index(rival->promises, Promise, i)))
            return TRUE;
    }
    return FALSE;
}

static void verify(const char *text, const Editor editors[TS_SIDES], TsSide winner,
                   const char *name)
{
    g_autoptr(TsElement) root = root_of(text);
    g_autoptr(TsMap) map =
        ts_map_new(root, editors[TS_OURS].map->folder, editors[TS_OURS].map->library);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        for (guint i = 0; i < editors[side].promises->len; i++) {
            const Promise *made = &g_array_index(editors[side].promises, Promise, i);
            if (winner == ts_side_other(side) && is_contested(made, &editors[winner]))
                continue;
            if (!is_kept(map, made, editors[TS_OURS].rows_added + editors[TS_THEIRS].rows_added))
                g_error("%s: edit %u (kind %d, uid %d) of %s is lost", name, i, made->kind,
                        made->uid, ts_side_name(side));
        }
    }
}

typedef struct {
    int serial;
    guint id_style; /* 0 leaves ids alone, 1 drops them, 2 makes them repeat */
} Marking;

static TsElement *mark(const TsElement *element, gpointer data)
{
    Marking *marking = data;
    if (ts_element_tag(element) != TS_TAG_OBJECT && !ts_tag_is_layer(ts_element_tag(element)))
        return NULL;
    TsElement *copy = ts_element_copy(element);
    ts_element_set_int(copy, "uid", ++marking->serial);
    if (marking->id_style)
        ts_element_set(copy, "id", marking->id_style == 1 ? NULL : "1");
    return copy;
}

/* Returns whether there were conflicts. */
static gboolean merge_at_random(const TsMap *original, guint32 seed, const char *path)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(TsElement) base = ts_element_ref(original->root);
    ts_rewrite(&base, mark, &(Marking){0, seed % 3});
    Editor editors[TS_SIDES] = {{0}};
    TsElement *roots[TS_SIDES] = {base};
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        editors[side] = (Editor){rand, side, ts_map_with_root(original, base),
                                 g_array_new(FALSE, FALSE, sizeof(Promise))};
        g_autofree char *text = edit_at_random(&editors[side], seed % 5 == side);
        roots[side] = root_of(text);
    }
    g_auto(TsMerged) merged =
        ts_merge(base, roots[TS_OURS], roots[TS_THEIRS], original->library, original->folder);
    g_autofree char *text = text_of(merged.root, TS_FORMAT_XML);
    g_autofree char *name = g_strdup_printf("%s, seed %u", path, seed);
    if (merged.conflicts->len == 0)
        verify(text, editors, TS_BASE, name);
    for (TsSide side = TS_OURS; merged.conflicts->len > 0 && side < TS_SIDES; side++) {
        g_autofree char *resolved = resolved_for(text, side);
        verify(resolved, editors, side, name);
    }
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        ts_element_unref(roots[side]);
        ts_map_unref(editors[side].map);
        g_array_unref(editors[side].promises);
    }
    return merged.conflicts->len > 0;
}

static void no_edit_of_a_small_map_is_dropped(void)
{
    g_autoptr(TsMap) map = map_of(cave);
    const guint rounds = g_test_slow() ? 20000 : 600;
    guint conflicts = 0;
    for (guint32 seed = 0; seed < rounds; seed++)
        conflicts += merge_at_random(map, seed, "cave");
    g_assert_cmpuint(conflicts, >, rounds / 10);
    g_assert_cmpuint(conflicts, <, rounds * 9 / 10);
}

static void no_edit_of_a_corpus_map_is_dropped(void)
{
    const char *corpus = ts_test_need_corpus();
    g_autoptr(GPtrArray) paths = corpus ? ts_test_find_files(corpus, ".tmx") : NULL;
    g_autoptr(TsLibrary) library = ts_read_library_new();
    const guint rounds = g_test_slow() ? 45 : g_getenv("TILESTEP_QUICK") ? 1 : 3;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(TsMap) map = ts_read_map(paths->pdata[i], library, NULL, NULL);
        for (guint32 round = 0; round < rounds; round++)
            merge_at_random(map, i * rounds + round, paths->pdata[i]);
    }
}

void add_random_tests(void)
{
    ADD_TEST("random", no_edit_of_a_small_map_is_dropped);
    ADD_TEST("random", no_edit_of_a_corpus_map_is_dropped);
}
