#include "ui/panel.h"

struct _TsPanel {
    AdwBin parent;
    const TsPanelKind *kind;
    TsPanelState *state;
    gboolean is_stale;
    guint tick, idle;
};

G_DEFINE_FINAL_TYPE(TsPanel, ts_panel, ADW_TYPE_BIN)

static void refresh(gpointer data)
{
    TsPanel *self = data;
    self->idle = 0;
    self->is_stale = FALSE;
    self->state->is_updating = TRUE;
    if (!adw_bin_get_child(ADW_BIN(self)))
        adw_bin_set_child(ADW_BIN(self), self->kind->build(self->state));
    if (self->state->document && self->kind->refresh)
        self->kind->refresh(self->state);
    self->state->is_updating = FALSE;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TsPanel *self = TS_PANEL(widget);
    self->tick = 0;
    self->idle = g_idle_add_once(refresh, self);
    /* Ahead of the next frame, which would starve it while the canvas animates. */
    g_source_set_priority(g_main_context_find_source_by_id(NULL, self->idle), G_PRIORITY_HIGH_IDLE);
    return G_SOURCE_REMOVE;
}

static void schedule(TsPanel *self)
{
    if (self->is_stale && !self->tick && !self->idle && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

void ts_panel_queue_refresh(GtkWidget *panel)
{
    TS_PANEL(panel)->is_stale = TRUE;
    schedule(TS_PANEL(panel));
}

void ts_panel_set_document(GtkWidget *panel, TsDocument *document)
{
    static const char *const signals[] = {"changed", "layer-changed", "selection-changed"};
    TsPanelState *state = TS_PANEL(panel)->state;
    ts_panel_queue_refresh(panel);
    if (state->document == document)
        return;
    if (state->document)
        g_signal_handlers_disconnect_by_func(state->document, ts_panel_queue_refresh, panel);
    g_set_object(&state->document, document);
    for (guint i = 0; document && i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_swapped(document, signals[i], G_CALLBACK(ts_panel_queue_refresh), panel);
}

static void follow_toolbox(GtkWidget *panel, TsToolbox *toolbox)
{
    ts_panel_set_document(panel, ts_toolbox_document(toolbox));
}

GtkWidget *ts_panel_new(const TsPanelKind *kind, TsToolbox *toolbox)
{
    TsPanel *self = g_object_new(TS_TYPE_PANEL, "name", kind->name, NULL);
    self->kind = kind;
    self->state = g_malloc0(kind->state_size);
    self->state->widget = GTK_WIDGET(self);
    if (toolbox) {
        self->state->toolbox = g_object_ref(toolbox);
        g_signal_connect_object(toolbox, "changed", G_CALLBACK(follow_toolbox), self,
                                G_CONNECT_SWAPPED);
        follow_toolbox(GTK_WIDGET(self), toolbox);
    }
    return GTK_WIDGET(self);
}

gpointer ts_panel_state(GtkWidget *panel)
{
    return TS_PANEL(panel)->state;
}

static void ts_panel_dispose(GObject *object)
{
    TsPanel *self = TS_PANEL(object);
    self->state->is_updating = TRUE;
    ts_panel_set_document(GTK_WIDGET(self), NULL);
    g_clear_handle_id(&self->idle, g_source_remove);
    G_OBJECT_CLASS(ts_panel_parent_class)->dispose(object);
}

static void ts_panel_finalize(GObject *object)
{
    TsPanel *self = TS_PANEL(object);
    if (self->kind->clear)
        self->kind->clear(self->state);
    g_clear_object(&self->state->toolbox);
    g_free(self->state);
    G_OBJECT_CLASS(ts_panel_parent_class)->finalize(object);
}

static void ts_panel_class_init(TsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ts_panel_dispose;
    G_OBJECT_CLASS(klass)->finalize = ts_panel_finalize;
}

static void ts_panel_init(TsPanel *self)
{
    self->is_stale = TRUE;
    g_signal_connect(self, "map", G_CALLBACK(schedule), NULL);
}
