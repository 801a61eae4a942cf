#include "editor/document/built-in.h"
#include "editor/document/document-private.h"
#include "editor/document/files.h"
#include "game/map/path.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

/* Changes on one topic join while they come closer together than this. */
static const gint64 JOIN_WITHIN = 2 * G_TIME_SPAN_SECOND;

G_DEFINE_FINAL_TYPE(TsDocument, ts_document, G_TYPE_OBJECT)

static void clear_step(gpointer data)
{
    TsStep *step = data;
    ts_map_unref(step->map);
    g_free(step->label);
    ts_selected_unref(step->selected);
}

static void ts_document_finalize(GObject *object)
{
    TsDocument *self = TS_DOCUMENT(object);
    ts_watch_free(self->watch);
    ts_drafter_free(self->drafter);
    g_clear_pointer(&self->floating, ts_floating_free);
    g_hash_table_unref(self->tilesets);
    g_hash_table_unref(self->copies);
    ts_selected_unref(self->selected);
    g_array_unref(self->selected_objects);
    g_array_unref(self->steps);
    ts_map_unref(self->map);
    g_free(self->gesture_label);
    g_free(self->path);
    g_free(self->title);
    g_free(self->origin);
    G_OBJECT_CLASS(ts_document_parent_class)->finalize(object);
}

static void ts_document_class_init(TsDocumentClass *class)
{
    static const char *const plain[] = {"changed", "state-changed", "layer-changed",
                                        "selection-changed", "changed-on-disk"};
    G_OBJECT_CLASS(class)->finalize = ts_document_finalize;
    for (guint i = 0; i < G_N_ELEMENTS(plain); i++)
        g_signal_new(plain[i], TS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    g_signal_new("notice", TS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void ts_document_init(TsDocument *self)
{
    self->steps = g_array_new(FALSE, FALSE, sizeof(TsStep));
    g_array_set_clear_func(self->steps, clear_step);
    self->selected_objects = g_array_new(FALSE, FALSE, sizeof(TsObjectRef));
    self->copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->tilesets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    self->title = g_strconcat(_("untitled"), ".tmx", NULL);
    self->drafter = ts_drafter_new(self);
    self->watch = ts_watch_new(self);
}

/* The lowest tile layer that can be painted, as that is where a designer starts. */
static TsKey first_layer(const TsMap *map)
{
    for (guint i = 0; i < map->layer_count; i++) {
        const TsLayer *layer = &map->layers[i];
        if (layer->kind == TS_LAYER_TILES && ts_layer_is_open(layer))
            return layer->key;
    }
    return map->layer_count ? map->layers[0].key : 0;
}

TsDocument *ts_document_new(const TsMap *map)
{
    TsDocument *self = g_object_new(TS_TYPE_DOCUMENT, NULL);
    TsStep first = {.map = ts_map_ref(map), .serial = ++self->last_serial};
    g_array_append_val(self->steps, first);
    self->map = ts_map_ref(map);
    self->saved_serial = first.serial;
    self->layer = first_layer(map);
    ts_watch_update(self->watch);
    return self;
}

const TsMap *ts_document_map(TsDocument *self)
{
    return self->map;
}

gboolean ts_document_has_edits(TsDocument *self)
{
    return self->gesture_label || ts_document_step(self)->serial != self->saved_serial;
}

void ts_document_update_state(TsDocument *self, gboolean always)
{
    gboolean modified = ts_document_is_modified(self);
    ts_drafter_update(self->drafter);
    if (modified == self->was_modified && !always)
        return;
    self->was_modified = modified;
    g_signal_emit_by_name(self, "state-changed");
}

/* When the current layer is gone, the one now in its place takes over. */
static TsKey surviving_layer(const TsMap *old, const TsMap *map, TsKey key)
{
    if (ts_map_find_layer(map, key))
        return key;
    const TsLayer *gone = ts_map_find_layer(old, key);
    if (!gone || map->layer_count == 0)
        return first_layer(map);
    return map->layers[MIN(gone->index, map->layer_count - 1)].key;
}

static void show(TsDocument *self, const TsMap *map)
{
    g_autoptr(TsMap) old = self->map;
    TsKey old_layer = self->layer;
    self->map = ts_map_ref(map);
    self->layer = surviving_layer(old, map, old_layer);
    gboolean selection_changed = ts_selection_follow(self);
    ts_watch_update(self->watch);

    g_signal_emit_by_name(self, "changed");
    if (self->layer != old_layer)
        g_signal_emit_by_name(self, "layer-changed");
    if (selection_changed)
        g_signal_emit_by_name(self, "selection-changed");
    ts_document_update_state(self, FALSE);
}

static void remember_view(TsDocument *self)
{
    TsStep *step = ts_document_step(self);
    ts_selected_unref(step->selected);
    step->selected = ts_selected_ref(self->selected);
    step->layer = self->layer;
}

static void replace_map(TsStep *step, TsMap *map)
{
    ts_map_unref(step->map);
    step->map = map;
}

static void show_step(TsDocument *self)
{
    TsStep *step = ts_document_step(self);
    if (step->epoch.home != self->epoch.home) {
        g_autofree char *folder = ts_path_folder(self->path);
        replace_map(step, ts_built_in_rehouse_map(step->map, folder, self->copies));
    }
    if (step->epoch.assets != self->epoch.assets)
        replace_map(step, ts_map_reload_assets(step->map));
    step->epoch = self->epoch;
    show(self, step->map);
}

void ts_document_catch_up(TsDocument *self)
{
    if (!self->in_gesture)
        show_step(self);
}

static void append_step(TsDocument *self, const TsMap *map, const char *label, TsEpoch epoch)
{
    TsStep step = {ts_map_ref(map), g_strdup(label), ++self->last_serial, epoch};
    g_array_set_size(self->steps, ++self->position);
    g_array_append_val(self->steps, step);
    self->last_topic = 0;
}

void ts_document_push(TsDocument *self, const TsMap *map, const char *label)
{
    remember_view(self);
    append_step(self, map, label, self->epoch);
    show_step(self);
}

static gboolean joins_last_step(TsDocument *self, guint topic)
{
    return topic && topic == self->last_topic &&
           g_get_monotonic_time() - self->last_commit_time < JOIN_WITHIN &&
           ts_document_has_edits(self);
}

gboolean ts_document_commit(TsDocument *self, TsMapEdit *edit, const char *label)
{
    g_autoptr(TsMap) map = ts_map_edit_finish(edit);
    guint topic = self->next_topic;
    self->next_topic = 0;
    if (ts_element_equal(map->root, self->map->root))
        return FALSE;

    if (self->in_gesture) {
        if (!self->gesture_label)
            self->gesture_label = g_strdup(label);
        show(self, map);
        return TRUE;
    }
    if (joins_last_step(self, topic)) {
        self->position--;
        append_step(self, map, label, self->epoch);
        show_step(self);
    } else {
        ts_document_push(self, map, label);
    }
    self->last_topic = topic;
    self->last_commit_time = g_get_monotonic_time();
    return TRUE;
}

void ts_document_join_next(TsDocument *self, guint topic)
{
    self->next_topic = topic;
}

void ts_document_begin_gesture(TsDocument *self)
{
    ts_document_end_gesture(self);
    remember_view(self);
    self->in_gesture = TRUE;
}

static void leave_gesture(TsDocument *self, gboolean keep)
{
    g_autofree char *label = g_steal_pointer(&self->gesture_label);
    const TsStep *step = ts_document_step(self);
    gboolean is_behind = memcmp(&step->epoch, &self->epoch, sizeof(TsEpoch)) != 0;
    self->in_gesture = FALSE;
    if (keep && label && !ts_element_equal(step->map->root, self->map->root))
        append_step(self, self->map, label, step->epoch);
    if (label || is_behind)
        show_step(self);
}

void ts_document_end_gesture(TsDocument *self)
{
    if (self->in_gesture)
        leave_gesture(self, TRUE);
}

void ts_document_cancel_gesture(TsDocument *self)
{
    if (!self->in_gesture)
        return;
    leave_gesture(self, FALSE);
    ts_selection_restore(self, ts_document_step(self)->selected);
}

const TsMap *ts_document_gesture_base(TsDocument *self)
{
    return self->in_gesture ? ts_document_step(self)->map : NULL;
}

const char *ts_document_undo_label(TsDocument *self)
{
    return self->gesture_label ? self->gesture_label : ts_document_step(self)->label;
}

const char *ts_document_redo_label(TsDocument *self)
{
    if (self->gesture_label || self->position + 1 == self->steps->len)
        return NULL;
    return ts_document_step(self)[1].label;
}

static void travel(TsDocument *self, int by)
{
    TsKey layer = self->layer;
    remember_view(self);
    self->position += by;
    self->last_topic = 0;
    show_step(self);
    /* Only a layer that comes back is made current: undo must not move the brush otherwise. */
    const TsStep *step = ts_document_step(self);
    if (self->layer != layer || !ts_map_find_layer(step[-by].map, step->layer))
        ts_document_follow_layer(self, step->layer);
    ts_selection_restore(self, step->selected);
}

void ts_document_undo(TsDocument *self)
{
    ts_document_end_gesture(self);
    if (ts_document_undo_label(self))
        travel(self, -1);
}

void ts_document_redo(TsDocument *self)
{
    ts_document_end_gesture(self);
    if (ts_document_redo_label(self))
        travel(self, 1);
}

const TsLayer *ts_document_layer(TsDocument *self)
{
    return ts_map_find_layer(self->map, self->layer);
}

static void switch_layer(TsDocument *self, TsKey layer, gboolean is_chosen)
{
    if (layer == self->layer || !ts_map_find_layer(self->map, layer))
        return;
    self->layer = layer;
    self->layer_is_chosen = is_chosen;
    g_signal_emit_by_name(self, "layer-changed");
}

void ts_document_set_layer(TsDocument *self, TsKey layer)
{
    switch_layer(self, layer, TRUE);
}

void ts_document_follow_layer(TsDocument *self, TsKey layer)
{
    self->layer_is_chosen = FALSE;
    switch_layer(self, layer, FALSE);
}

gboolean ts_document_layer_is_chosen(TsDocument *self)
{
    return self->layer_is_chosen;
}

gboolean ts_document_may_change(TsDocument *self, const TsLayer *layer)
{
    if (layer->style.locked)
        ts_document_notice(self, _("The layer “%s” is locked"), layer->name);
    else if (!layer->style.visible)
        ts_document_notice(self, _("The layer “%s” is hidden"), layer->name);
    return ts_layer_is_open(layer);
}

gboolean ts_document_may_cover(TsDocument *self, TsRect area)
{
    if ((gint64)area.width * area.height <= TS_MAX_CELLS)
        return TRUE;
    ts_document_notice(self, _("That area has more than the limit of %d cells"), TS_MAX_CELLS);
    return FALSE;
}

void ts_document_notice(TsDocument *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit_by_name(self, "notice", text);
}
