/* Carries out one side of a recorded conflict. */
#include "editor/merge/conflict.h"
#include "editor/merge/frame.h"
#include "editor/merge/gids.h"
#include "editor/merge/pair.h"
#include "editor/merge/record.h"
#include "game/format/read.h"
#include "game/map/size-limits.h"
#include "game/map/tile-data.h"

/* An editable element, and where it stands. All is zero for none. */
typedef struct {
    TsElement *element, *parent;
    guint index;
} Found;

typedef struct {
    TsElement *root; /* editable */
    guint number;
    TsSide side;
    const TsElement *record;  /* the owner as it was */
    const TsElement *version; /* the side's, or NULL */
    const char *at;
} Resolution;

static gboolean find_path(const TsElement *element, const char *name, GArray *path)
{
    if (ts_property_find(element, name))
        return TRUE;
    for (guint i = 0; i < ts_element_child_count(element); i++) {
        const TsElement *child = ts_element_child(element, i);
        const TsTag tag = ts_element_tag(child);
        if ((ts_tag_is_layer(tag) || tag == TS_TAG_OBJECT) && find_path(child, name, path)) {
            g_array_prepend_val(path, i);
            return TRUE;
        }
    }
    return FALSE;
}

/* The map, layer or object that has a property of the record. */
static Found find(const Resolution *resolution, const char *part, const char *detail)
{
    const TsRecordName name = ts_record_name(resolution->number, part, detail);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));
    Found found = {find_path(resolution->root, name.text, path) ? resolution->root : NULL};
    for (guint i = 0; i < path->len; i++) {
        const guint index = g_array_index(path, guint, i);
        found = (Found){ts_element_edit_child(found.element, index), found.element, index};
    }
    return found;
}

static TsElement *take(const Resolution *resolution, const char *part, const char *detail)
{
    const Found found = find(resolution, part, detail);
    if (!found.parent)
        return NULL;
    TsElement *element = ts_element_ref(found.element);
    ts_element_remove(found.parent, found.index);
    return element;
}

typedef struct {
    TsCells *target;
    const TsCells *chosen;
} Painting;

static void paint_chunk(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    const Painting *painting = data;
    const TsGid *chosen = ts_cells_chunk(painting->chosen, chunk_x, chunk_y);
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (gids[i])
            ts_cells_set(painting->target, chunk_x * TS_CHUNK_SIDE + i % TS_CHUNK_SIDE,
                         chunk_y * TS_CHUNK_SIDE + i / TS_CHUNK_SIDE, chosen ? chosen[i] : 0);
    }
}

/* The sides differ in each cell of the conflict, so at least one of the layers has a tile there. */
static gboolean resolve_cells(Resolution *resolution)
{
    g_autoptr(TsElement) chosen = take(resolution, ts_side_name(resolution->side), "layer");
    g_autoptr(TsElement) other =
        take(resolution, ts_side_name(ts_side_other(resolution->side)), "layer");
    TsElement *layer = find(resolution, NULL, NULL).element;
    if (!chosen || !layer || ts_element_tag(layer) != TS_TAG_LAYER)
        return resolution->side == TS_OURS;
    Painting painting = {ts_tile_data_edit(layer), ts_tile_data_cells(chosen)};
    ts_cells_foreach_chunk(painting.chosen, paint_chunk, &painting);
    if (other)
        ts_cells_foreach_chunk(ts_tile_data_cells(other), paint_chunk, &painting);
    return TRUE;
}

static int index_of_step(const TsElement *parent, const char *step)
{
    for (guint i = 0; i < ts_element_child_count(parent); i++) {
        const TsElement *child = ts_element_child(parent, i);
        g_autofree char *plain = ts_conflict_step(NULL, child);
        g_autofree char *full =
            g_str_has_prefix(step, plain) ? ts_conflict_step(parent, child) : NULL;
        if (g_strcmp0(full, step) == 0)
            return (int)i;
    }
    return -1;
}

/* Makes anew a holder that went with its last child. */
static TsElement *enter(TsElement *parent, const char *step)
{
    const int index = index_of_step(parent, step);
    if (index >= 0)
        return ts_element_edit_child(parent, index);
    const gboolean is_tile = g_str_has_prefix(step, "tile=");
    const TsTag tag = is_tile ? TS_TAG_TILE : ts_tag_from_name(step);
    TsElement *holder = ts_is_mere_holder(tag) ? ts_element_add(parent, tag) : NULL;
    if (is_tile)
        ts_element_set(holder, "id", step + strlen("tile="));
    return holder;
}

/* Follows the address as far as its last step, which it gives in `last`. */
static TsElement *follow(const Resolution *resolution, char **last)
{
    TsElement *element = ts_element_tag(resolution->root) == TS_TAG_TEMPLATE
                             ? resolution->root
                             : find(resolution, NULL, NULL).element;
    g_auto(GStrv) steps = g_strsplit(resolution->at, "/", -1);
    for (guint i = 0; element && steps[i]; i++) {
        if (steps[i + 1])
            element = enter(element, steps[i]);
        else
            *last = g_strdup(steps[i]);
    }
    return *last ? element : NULL;
}

static gboolean resolve_value(Resolution *resolution)
{
    g_autofree char *name = NULL;
    TsElement *element = follow(resolution, &name);
    const char *value = ts_property_value(resolution->version);
    if (!element)
        return FALSE;
    if (g_str_equal(name, "#text"))
        ts_element_set_text(element, value ? value : "");
    else if (name[0] != '#')
        ts_element_set(element, name, value);
    else
        return FALSE;
    return TRUE;
}

static TsElement *from_xml(const char *xml)
{
    char *text = g_strdup_printf("<template><object>%s</object></template>", xml);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(TsElement) root = ts_read_bytes(bytes, "conflict", NULL, NULL);
    const TsElement *wrapper = ts_element_find(ts_element_find(root, TS_TAG_OBJECT), TS_TAG_OTHER);
    return ts_element_child_count(wrapper) ? ts_record_rebuild(ts_element_child(wrapper, 0)) : NULL;
}

static TsElement *their_element(const Resolution *resolution, const char *step)
{
    if (!g_str_has_prefix(step, "property="))
        return from_xml(ts_property_value(resolution->version));
    const char *label = step + strlen("property=");
    g_autofree char *name = g_uri_unescape_segment(label, label + strcspn(label, "+"), NULL);
    TsElement *property = name ? ts_record_rebuild(resolution->version) : NULL;
    if (property)
        ts_element_set(property, "name", name);
    return property;
}

static gboolean resolve_element(Resolution *resolution)
{
    g_autofree char *step = NULL;
    TsElement *parent = follow(resolution, &step);
    TsElement *theirs = parent && resolution->version ? their_element(resolution, step) : NULL;
    if (!parent || (resolution->version && !theirs))
        return FALSE;
    const int index = index_of_step(parent, step);
    if (index >= 0 && theirs)
        ts_element_replace(parent, index, theirs);
    else if (index >= 0)
        ts_element_remove(parent, index);
    else if (theirs)
        ts_element_append(parent, theirs);
    return TRUE;
}

static gboolean resolve_deleted(Resolution *resolution)
{
    const Found found = find(resolution, NULL, NULL);
    if (resolution->version && found.parent)
        ts_element_remove(found.parent, found.index);
    return TRUE;
}

static gboolean resolve_moved(Resolution *resolution)
{
    /* Where ours put the target inside what is to move, it comes out first. */
    const Found found = find(resolution, NULL, NULL);
    if (!found.parent)
        return FALSE;
    TsElement *inner = take(&(Resolution){found.element, resolution->number}, "theirs", "layer");
    if (inner)
        ts_element_insert(found.parent, found.index, inner);

    g_autoptr(TsElement) moved = take(resolution, NULL, NULL);
    TsElement *target = find(resolution, "theirs", "layer").element;
    if (target)
        ts_element_append(target, g_steal_pointer(&moved));
    return target != NULL;
}

typedef struct {
    guint rank;
    TsElement *element;
} Ranked;

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return (int)((const Ranked *)a)->rank - (int)((const Ranked *)b)->rank;
}

/* Those that are listed change places among themselves. */
static gboolean resolve_order(Resolution *resolution)
{
    TsElement *owner = find(resolution, NULL, NULL).element;
    g_auto(GStrv) lines =
        g_strsplit(resolution->version ? ts_property_value(resolution->version) : "", "\n", -1);
    g_autoptr(GHashTable) ranks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; lines[i]; i++)
        g_hash_table_insert(ranks, lines[i], GUINT_TO_POINTER(i + 1));

    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(Ranked));
    for (guint i = 0; i < ts_element_child_count(owner); i++) {
        const TsElement *child = ts_element_child(owner, i);
        const TsTag tag = ts_element_tag(child);
        g_autofree char *line = ts_conflict_order_line(child);
        const guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(ranks, line));
        if (rank && (ts_tag_is_layer(tag) || tag == TS_TAG_OBJECT)) {
            g_array_append_val(slots, i);
            g_array_append_val(listed, ((Ranked){rank, ts_element_ref(child)}));
        }
    }
    g_array_sort(listed, compare_ranks);
    for (guint i = 0; i < slots->len; i++)
        ts_element_replace(owner, g_array_index(slots, guint, i),
                           g_array_index(listed, Ranked, i).element);
    return TRUE;
}

static gboolean resolve_size(Resolution *resolution)
{
    if (!resolution->version)
        return TRUE;
    g_auto(GStrv) parts = g_strsplit(ts_property_value(resolution->version), " ", -1);
    gint64 numbers[4];
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (!parts[i] || !g_ascii_string_to_signed(parts[i], 10, -TS_MAX_MAP_SIDE, TS_MAX_MAP_SIDE,
                                                   &numbers[i], NULL))
            return FALSE;
    }
    const TsRect rect = {(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    if (ts_rect_is_empty(rect) || numbers[2] * numbers[3] > TS_MAX_CELLS)
        return FALSE;
    ts_frame_change(&resolution->root, rect);
    return TRUE;
}

static gboolean resolve_tileset(Resolution *resolution)
{
    const TsElement *tileset;
    for (guint i = 0; resolution->version &&
                      (tileset = ts_element_next(resolution->root, TS_TAG_TILESET, &i));) {
        if (!g_str_equal(ts_label_of(tileset), resolution->at))
            continue;
        const TsGid first = ts_element_get_id(tileset, "firstgid");
        ts_element_remove(resolution->root, i - 1);
        ts_gids_erase(&resolution->root, first, ts_gids_range_end(resolution->root, first));
        break;
    }
    return TRUE;
}

static const struct {
    gboolean (*resolve)(Resolution *resolution);
    gboolean holds_ours; /* the map already is as ours would have it */
} kinds[] = {
    [TS_CONFLICT_CELLS] = {resolve_cells},
    [TS_CONFLICT_VALUE] = {resolve_value, TRUE},
    [TS_CONFLICT_ELEMENT] = {resolve_element, TRUE},
    [TS_CONFLICT_DELETED] = {resolve_deleted},
    [TS_CONFLICT_MOVED] = {resolve_moved, TRUE},
    [TS_CONFLICT_ORDER] = {resolve_order, TRUE},
    [TS_CONFLICT_SIZE] = {resolve_size},
    [TS_CONFLICT_TILESET] = {resolve_tileset},
};

static const char *part_of(const Resolution *resolution, const char *part)
{
    const TsRecordName name = ts_record_name(resolution->number, part, NULL);
    const TsElement *property = ts_property_find(resolution->record, name.text);
    return property ? ts_property_value(property) : "";
}

static gboolean carry_out(Resolution *resolution)
{
    for (guint kind = 0; ts_record_kinds[kind]; kind++) {
        if (g_str_equal(ts_record_kinds[kind], part_of(resolution, "kind")))
            return (resolution->side == TS_OURS && kinds[kind].holds_ours) ||
                   kinds[kind].resolve(resolution);
    }
    return resolution->side == TS_OURS;
}

static void forget(const Resolution *resolution, const char *part, const char *detail)
{
    const TsRecordName name = ts_record_name(resolution->number, part, detail);
    TsElement *owner = find(resolution, part, detail).element;
    if (owner)
        ts_property_remove(owner, name.text);
}

TsElement *ts_conflict_resolve(const TsElement *root, guint number, TsSide side)
{
    Resolution resolution = {ts_element_copy(root), number, side};
    const TsElement *owner = find(&resolution, NULL, NULL).element;
    g_autoptr(TsElement) record = owner ? ts_element_copy(owner) : NULL;
    const TsRecordName version = ts_record_name(number, ts_side_name(side), NULL);
    resolution.record = record;
    resolution.version = ts_property_find(record, version.text);
    resolution.at = part_of(&resolution, "at");
    if (!record || !carry_out(&resolution)) {
        ts_element_unref(resolution.root);
        return NULL;
    }
    static const char *const parts[] = {NULL, "kind", "at", "ours", "theirs"};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        forget(&resolution, parts[i], NULL);
    forget(&resolution, "theirs", "layer");
    return resolution.root;
}

/* The highest of an object's conflicts that involves no other layer, or 0. */
static guint own_conflict_of(const TsElement *object)
{
    guint highest = 0;
    const TsElement *property;
    for (guint i = 0; (property = ts_property_next(object, &i));) {
        const Resolution probe = {.number = ts_conflict_number(property), .record = object};
        if (probe.number > highest &&
            !g_str_equal(part_of(&probe, "kind"), ts_record_kinds[TS_CONFLICT_MOVED]))
            highest = probe.number;
    }
    return highest;
}

/* In a layer of its own, so that each of thousands of conflicts does not search the whole map.
 * NULL when the resolution deletes it. What cannot be resolved is left. */
static TsElement *resolve_object(const TsElement *object, TsSide side)
{
    g_autoptr(TsElement) layer = ts_element_new("objectgroup");
    ts_element_append(layer, ts_element_ref(object));
    for (guint number; (number = own_conflict_of(object));) {
        TsElement *resolved = ts_conflict_resolve(layer, number, side);
        if (!resolved)
            break;
        ts_element_unref(layer);
        layer = resolved;
        object = ts_element_find(layer, TS_TAG_OBJECT);
    }
    return object ? ts_element_ref(object) : NULL;
}

static TsElement *resolve_objects(const TsElement *layer, gpointer side)
{
    if (ts_element_tag(layer) != TS_TAG_OBJECTGROUP)
        return NULL;
    TsElement *copy = NULL;
    for (guint i = ts_element_child_count(layer); i-- > 0;) {
        const TsElement *child = ts_element_child(layer, i);
        if (ts_element_tag(child) != TS_TAG_OBJECT || !own_conflict_of(child))
            continue;
        TsElement *resolved = resolve_object(child, *(TsSide *)side);
        copy = copy ? copy : ts_element_copy(layer);
        if (resolved)
            ts_element_replace(copy, i, resolved);
        else
            ts_element_remove(copy, i);
    }
    return copy;
}

TsElement *ts_conflict_resolve_all(const TsElement *root, TsSide side)
{
    TsElement *result = ts_element_ref(root);
    ts_rewrite(&result, resolve_objects, &side);
    for (guint number; result && (number = ts_conflict_highest(result));) {
        g_autoptr(TsElement) before = result;
        result = ts_conflict_resolve(before, number, side);
    }
    return result;
}
