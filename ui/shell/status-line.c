#include "ui/shell/status-line.h"

#include "ui/panel.h"
#include "ui/widgets.h"

typedef struct {
    TsPanelState panel;
    const TsCommands *commands;
    GtkWidget *problems;
    GSignalGroup *canvas_signals;
    TsCanvas *canvas;
    /* Inscriptions, since a label that changes with the pointer would lay the window out anew. */
    GtkInscription *hint, *cell, *zoom;
    AdwButtonContent *count;
} Line;

static GtkInscription *inscription_new(guint characters, double align)
{
    return g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", characters, "xalign", align,
                        "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign",
                        GTK_ALIGN_CENTER, NULL);
}

static void show_cell(GtkWidget *widget)
{
    Line *self = ts_panel_state(widget);
    TsCell cell;
    g_autoptr(GString) text = g_string_new(NULL);
    if (self->panel.document && ts_toolbox_cell(self->panel.toolbox, &cell)) {
        g_string_printf(text, "%d, %d", cell.x, cell.y);
        const TsLayer *layer = ts_document_layer(self->panel.document);
        TsGid gid = layer && layer->cells ? ts_cells_get(layer->cells, cell.x, cell.y) : 0;
        const TsTile *tile = ts_map_tile(ts_document_map(self->panel.document), gid);
        if (tile)
            g_string_append_printf(text, " [%u]", tile->id);
    }
    gtk_inscription_set_text(self->cell, text->str);
}

static void show_zoom(Line *self)
{
    if (!self->canvas || !self->zoom)
        return;
    double percent = ts_canvas_get_zoom(self->canvas) * 100;
    g_autofree char *text = g_strdup_printf("%.*f%%", percent < 10, percent);
    gtk_inscription_set_text(self->zoom, text);
}

static void show_count(Line *self)
{
    guint errors, warnings;
    g_object_get(self->problems, "errors", &errors, "warnings", &warnings, NULL);
    g_autofree char *text = g_strdup_printf("%u", errors + warnings);
    g_object_set(self->count, "label", text, "icon-name",
                 errors     ? "dialog-error-symbolic"
                 : warnings ? "dialog-warning-symbolic"
                            : "object-select-symbolic",
                 NULL);
    ts_widget_set_style(GTK_WIDGET(self->count), "error", errors > 0);
    ts_widget_set_style(GTK_WIDGET(self->count), "warning", !errors && warnings);
}

static GtkWidget *button_with(Line *self, const char *command, gpointer child)
{
    GtkWidget *button = ts_commands_button_new(self->commands, command);
    gtk_button_set_child(GTK_BUTTON(button), child);
    return button;
}

static GtkWidget *build(gpointer state)
{
    Line *self = state;
    self->hint = inscription_new(0, 0);
    gtk_widget_set_hexpand(GTK_WIDGET(self->hint), TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self->hint), "dim-label");
    self->cell = inscription_new(14, 1);
    ts_widget_describe(GTK_WIDGET(self->cell), _("Cell"),
                       _("The column and row under the pointer, and its tile’s number"));
    self->zoom = inscription_new(6, 0.5);
    self->count = ADW_BUTTON_CONTENT(adw_button_content_new());
    g_signal_connect_object(self->panel.toolbox, "preview-changed", G_CALLBACK(show_cell),
                            self->panel.widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->problems, "notify", G_CALLBACK(ts_panel_queue_refresh),
                            self->panel.widget, G_CONNECT_SWAPPED);
    return ts_box_new(GTK_ORIENTATION_HORIZONTAL, "compact", self->hint, self->cell,
                      button_with(self, "problems", self->count),
                      ts_commands_button_new(self->commands, "grid"),
                      ts_commands_button_new(self->commands, "zoom-out"),
                      button_with(self, "zoom-100", self->zoom),
                      ts_commands_button_new(self->commands, "zoom-in"),
                      ts_commands_button_new(self->commands, "zoom-fit"), NULL);
}

static void refresh(gpointer state)
{
    Line *self = state;
    const char *hint = _(ts_tool_info(ts_toolbox_tool(self->panel.toolbox))->hint);
    gtk_inscription_set_text(self->hint, hint);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->hint), hint);
    show_zoom(self);
    show_count(self);
}

static void clear(gpointer state)
{
    g_object_unref(((Line *)state)->canvas_signals);
}

GtkWidget *ts_status_line_new(TsToolbox *toolbox, const TsCommands *commands, GtkWidget *problems)
{
    static const TsPanelKind kind = {"status-line", sizeof(Line), build, refresh, clear};
    GtkWidget *line = ts_panel_new(&kind, toolbox);
    Line *self = ts_panel_state(line);
    self->commands = commands;
    self->problems = problems;
    self->canvas_signals = g_signal_group_new(TS_TYPE_CANVAS);
    g_signal_group_connect_swapped(self->canvas_signals, "camera-changed", G_CALLBACK(show_zoom),
                                   self);
    return line;
}

void ts_status_line_set_canvas(GtkWidget *line, TsCanvas *canvas)
{
    Line *self = ts_panel_state(line);
    self->canvas = canvas;
    g_signal_group_set_target(self->canvas_signals, canvas);
}
