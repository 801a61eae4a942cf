/* A document's history is a row of snapshots, which share all that they can. */
#include "editor/document/built-in.h"
#include "editor/document/document-private.h"
#include "game/map/path.h"

/* Changes on one topic join while they come closer together than this. */
static const gint64 JOIN_WITHIN = 2 * G_TIME_SPAN_SECOND;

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
    ts_document_show(self, step->map);
}

void ts_document_catch_up(TsDocument *self)
{
    if (!self->in_gesture)
        show_step(self);
}

static void append_step(TsDocument *self, const TsMap *map, const char *label, TsEpoch epoch)
{
    TsStep step = {ts_map_ref(map), g_strdup(label), ++self->last_serial, epoch,
                   g_get_monotonic_time()};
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
           g_get_monotonic_time() - ts_document_step(self)->time < JOIN_WITHIN &&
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
        ts_document_show(self, map);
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

static const TsStep *next_step(TsDocument *self)
{
    return self->gesture_label || self->position + 1 == self->steps->len
               ? NULL
               : ts_document_step(self) + 1;
}

/* A map and the tilesets that are edited with it share one history, in order of time. */
static TsDocument *last_edited(TsDocument *self)
{
    TsDocument *last = self;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->tilesets);
    for (gpointer tileset; !self->gesture_label && g_hash_table_iter_next(&iter, NULL, &tileset);) {
        if (ts_document_step(tileset)->time > ts_document_step(last)->time)
            last = tileset;
    }
    return last;
}

static TsDocument *first_undone(TsDocument *self)
{
    TsDocument *first = self;
    gint64 now = ts_document_step(last_edited(self))->time;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->tilesets);
    for (gpointer tileset; g_hash_table_iter_next(&iter, NULL, &tileset);) {
        const TsStep *step = next_step(tileset), *best = next_step(first);
        if (step && step->time > now && (!best || step->time < best->time))
            first = tileset;
    }
    return first;
}

const char *ts_document_undo_label(TsDocument *self)
{
    return self->gesture_label ? self->gesture_label : ts_document_step(last_edited(self))->label;
}

const char *ts_document_redo_label(TsDocument *self)
{
    const TsStep *step = next_step(first_undone(self));
    return step ? step->label : NULL;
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
        travel(last_edited(self), -1);
}

void ts_document_redo(TsDocument *self)
{
    ts_document_end_gesture(self);
    if (ts_document_redo_label(self))
        travel(first_undone(self), 1);
}
