#include "ui/shell/tab.h"

#include "editor/document/tileset-document.h"
#include "ui/dialogs.h"
#include "ui/shell/missing-banner.h"
#include "ui/shell/tool-input.h"
#include "ui/shell/tool-overlay.h"
#include "ui/tilesets/tilesets.h"
#include "ui/verdict/overlay.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { PROGRESS_INTERVAL_MS = 150, RING_MS = 2500, RING_LEVEL = 200 };

struct _TsTab {
    AdwBin parent;
    GtkWidget *loading;
    GtkProgressBar *progress;

    TsToolbox *toolbox;
    TsLoad *load;
    guint progress_timer;
    TsDocument *document;
    TsCanvas *canvas;
    TsPlayPane *play_pane;
    gboolean is_asking_to_reload;
    TsCell ringed;
    guint ring_timer;
};

G_DEFINE_FINAL_TYPE(TsTab, ts_tab, ADW_TYPE_BIN)

static void announce_change(TsTab *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void dismiss(TsTab *self)
{
    g_signal_emit_by_name(self, "dismissed");
}

void ts_tab_say(TsTab *self, const char *text)
{
    g_signal_emit_by_name(self, "message", text);
}

static void show_map(TsTab *self)
{
    ts_canvas_set_map(self->canvas, ts_document_map(self->document));
    announce_change(self);
}

static void on_reload_answer(GtkWidget *tab, guint answer, gpointer data)
{
    TsTab *self = TS_TAB(tab);
    self->is_asking_to_reload = FALSE;
    if (answer == 1)
        ts_document_reload(self->document);
}

static void ask_to_reload(TsTab *self)
{
    if (self->is_asking_to_reload)
        return;
    self->is_asking_to_reload = TRUE;
    g_autofree char *body =
        g_strdup_printf(_("Another program changed “%s”, and you have unsaved changes to it. "
                          "If you reload it, Undo brings your version back."),
                        ts_document_title(self->document));
    ts_dialog_ask(GTK_WIDGET(self), _("Reload the Map?"), body,
                  (TsAnswer[]){{_("_Keep Mine")}, {_("_Reload")}, {NULL}}, on_reload_answer, NULL);
}

static void follow(TsTab *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void draw_ring(TsCanvas *canvas, TsPainter *painter, gpointer data)
{
    TsTab *self = data;
    if (self->ring_timer)
        ts_paint_cause(painter, &ts_canvas_get_map(canvas)->grid, self->ringed);
}

static void end_ring(gpointer data)
{
    TsTab *self = data;
    self->ring_timer = 0;
    if (self->canvas)
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

void ts_tab_point_at(TsTab *self, TsCell cell)
{
    self->ringed = cell;
    g_clear_handle_id(&self->ring_timer, g_source_remove);
    self->ring_timer = g_timeout_add_once(RING_MS, end_ring, self);
    if (!self->canvas)
        return;
    ts_canvas_reveal(self->canvas, ts_grid_cell_box(&ts_document_map(self->document)->grid, cell));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static GtkWidget *build_editor(TsTab *self)
{
    self->canvas = TS_CANVAS(ts_canvas_new());
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Map"), -1);
    ts_tool_input_attach(self->canvas, self->toolbox, self->document);
    ts_tool_overlay_attach(self->canvas, self->toolbox, self->document);
    ts_canvas_add_overlay(self->canvas, RING_LEVEL, draw_ring, self);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->canvas, "vexpand", TRUE, NULL);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, ts_missing_banner_new(self->document),
                      scroller, NULL);
}

void ts_tab_set_document(TsTab *self, TsDocument *document)
{
    self->document = g_object_ref(document);
    GtkWidget *editor = build_editor(self);
    ts_canvas_set_map(self->canvas, ts_document_map(document));
    ts_canvas_frame_map(self->canvas);
    if (self->ring_timer)
        ts_tab_point_at(self, self->ringed);
    self->play_pane = ts_play_pane_new(document, self->canvas, editor);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->play_pane));

    follow(self, document, "changed", G_CALLBACK(show_map));
    follow(self, document, "layer-changed", G_CALLBACK(announce_change));
    follow(self, document, "state-changed", G_CALLBACK(announce_change));
    follow(self, document, "selection-changed", G_CALLBACK(announce_change));
    follow(self, document, "changed-on-disk", G_CALLBACK(ask_to_reload));
    follow(self, document, "notice", G_CALLBACK(ts_tab_say));
    follow(self, self->play_pane, "message", G_CALLBACK(ts_tab_say));
    follow(self, self->play_pane, "notify::playing", G_CALLBACK(announce_change));
    show_map(self);
}

static void end_load(TsTab *self)
{
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->load, ts_load_free);
}

static void on_loaded(TsDocument *document, const GError *error, gpointer data)
{
    TsTab *self = data;
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(data));
    end_load(self);
    if (document && !ts_document_is_tileset(document)) {
        ts_tab_set_document(self, document);
        return;
    }
    dismiss(self);
    if (document)
        ts_tileset_editor_show(window, document, ts_document_map(document)->tilesets[0].tileset);
    else
        ts_dialog_tell(window, _("Cannot Open the Map"), error->message);
}

static gboolean show_progress(gpointer data)
{
    TsTab *self = data;
    gtk_widget_set_visible(self->loading, TRUE);
    gtk_progress_bar_set_fraction(self->progress, ts_load_fraction(self->load));
    return G_SOURCE_CONTINUE;
}

void ts_tab_load(TsTab *self, TsLoad *load)
{
    self->load = load;
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    ts_load_notify(load, on_loaded, self);
    announce_change(self);
}

TsTab *ts_tab_new(TsToolbox *toolbox)
{
    TsTab *self = g_object_new(TS_TYPE_TAB, NULL);
    self->toolbox = g_object_ref(toolbox);
    return self;
}

TsDocument *ts_tab_document(TsTab *self)
{
    return self->document;
}

TsCanvas *ts_tab_canvas(TsTab *self)
{
    return self->canvas;
}

TsPlayPane *ts_tab_play_pane(TsTab *self)
{
    return self->play_pane;
}

const char *ts_tab_path(TsTab *self)
{
    if (self->document)
        return ts_document_path(self->document);
    return self->load ? ts_load_path(self->load) : NULL;
}

char *ts_tab_title(TsTab *self)
{
    if (self->document)
        return g_strconcat(ts_document_is_modified(self->document) ? "• " : "",
                           ts_document_title(self->document), NULL);
    return self->load ? g_filename_display_basename(ts_load_path(self->load)) : g_strdup("");
}

gboolean ts_tab_is_playing(TsTab *self)
{
    return self->play_pane && ts_play_pane_is_playing(self->play_pane);
}

void ts_tab_focus(TsTab *self)
{
    if (self->canvas && !ts_tab_is_playing(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void ts_tab_dispose(GObject *object)
{
    TsTab *self = TS_TAB(object);
    end_load(self);
    g_clear_handle_id(&self->ring_timer, g_source_remove);
    G_OBJECT_CLASS(ts_tab_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_object(&self->toolbox);
}

static void ts_tab_class_init(TsTabClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ts_tab_dispose;
    g_signal_new("changed", TS_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("dismissed", TS_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("message", TS_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/tilestep/Tilestep/shell/tab.ui");
    gtk_widget_class_bind_template_child(widget_class, TsTab, loading);
    gtk_widget_class_bind_template_child(widget_class, TsTab, progress);
    gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void ts_tab_init(TsTab *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
