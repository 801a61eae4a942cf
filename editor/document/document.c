#include "editor/document/document-private.h"
#include "editor/document/files.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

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
    g_free(self->conflict);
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

void ts_document_show(TsDocument *self, const TsMap *map)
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
