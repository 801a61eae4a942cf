#include "ui/shell/workspace.h"

#include "ui/canvas/minimap.h"
#include "ui/palette/palette.h"
#include "ui/panels/layers.h"
#include "ui/panels/objects.h"
#include "ui/panels/properties.h"
#include "ui/panels/tools.h"
#include "ui/settings.h"
#include "ui/shell/appearance.h"
#include "ui/shell/findings.h"
#include "ui/shell/status-line.h"
#include "ui/shell/view-options.h"

struct _TsWorkspace {
    AdwBin parent;
    GtkPaned *left_divider, *right_divider, *problems_divider, *right;
    GtkBox *left, *middle;
    AdwTabBar *tab_bar;
    GtkStack *lists;
    GtkWidget *switcher;

    GtkWidget *palette, *objects, *minimap, *problems, *status_line;
    AdwBin *verdict_place;
    TsTab *tab;
};

G_DEFINE_FINAL_TYPE(TsWorkspace, ts_workspace, ADW_TYPE_BIN)

enum { LEAST_RIGHT_WIDTH = 290, MOST_RIGHT_WIDTH = 700 };

/* A divider's position counts from the left, so until it is first dragged, the width that was
 * remembered stands as the panel's least. */
static void on_right_divider_moved(TsWorkspace *self)
{
    gboolean is_dragged;
    g_object_get(self->right_divider, "position-set", &is_dragged, NULL);
    if (!is_dragged || !gtk_widget_get_visible(GTK_WIDGET(self->right)))
        return;
    gtk_widget_set_size_request(GTK_WIDGET(self->right), LEAST_RIGHT_WIDTH, -1);
    ts_settings_set("window", "inspector-width",
                    gtk_widget_get_width(GTK_WIDGET(self->right_divider)) -
                        gtk_paned_get_position(self->right_divider));
}

GtkWidget *ts_workspace_new(AdwTabView *tabs, TsToolbox *toolbox, const TsCommands *commands,
                            AdwBin *verdict_place)
{
    TsWorkspace *self = g_object_new(TS_TYPE_WORKSPACE, NULL);
    self->verdict_place = verdict_place;
    self->palette = ts_palette_panel_new(toolbox);
    gtk_box_append(self->left, ts_tools_panel_new(toolbox, commands));
    gtk_box_append(self->left, self->palette);

    self->problems = ts_findings_panel_new();
    self->status_line = ts_status_line_new(toolbox, commands, self->problems);
    adw_tab_bar_set_view(self->tab_bar, tabs);
    gtk_paned_set_start_child(self->problems_divider, GTK_WIDGET(tabs));
    gtk_paned_set_end_child(self->problems_divider, self->problems);
    gtk_box_append(self->middle, self->status_line);

    self->objects = ts_objects_panel_new(toolbox);
    self->minimap = ts_minimap_new();
    gtk_stack_add_titled(self->lists, ts_layers_panel_new(toolbox, commands), NULL, _("Layers"));
    gtk_stack_add_titled(self->lists, self->objects, NULL, _("Objects"));
    gtk_stack_add_titled(self->lists, self->minimap, NULL, _("Minimap"));
    const char *help[] = {_("The map’s layers, top first"), _("Find objects (Ctrl+F)"),
                          _("The whole map, small")};
    GtkWidget *button = gtk_widget_get_first_child(self->switcher);
    for (guint i = 0; i < G_N_ELEMENTS(help); i++, button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_tooltip_text(button, help[i]);
    gtk_paned_set_end_child(self->right, ts_properties_panel_new(toolbox));

    ts_appearance_remember(self->left_divider, "position", "palette-width", 236);
    ts_appearance_remember(self->right, "position", "layers-height", 216);
    int width = ts_settings_get("window", "inspector-width", 0);
    gtk_widget_set_size_request(GTK_WIDGET(self->right),
                                CLAMP(width, LEAST_RIGHT_WIDTH, MOST_RIGHT_WIDTH), -1);
    g_signal_connect_swapped(self->right_divider, "notify::position",
                             G_CALLBACK(on_right_divider_moved), self);
    return GTK_WIDGET(self);
}

void ts_workspace_update(TsWorkspace *self, TsTab *tab)
{
    TsCanvas *canvas = tab ? ts_tab_canvas(tab) : NULL;
    if (g_set_object(&self->tab, tab)) {
        ts_status_line_set_canvas(self->status_line, canvas);
        ts_minimap_set_canvas(TS_MINIMAP(self->minimap), canvas);
        ts_objects_panel_set_canvas(self->objects, canvas);
        ts_findings_follow(self->problems, self->verdict_place, tab);
    }
    if (tab)
        ts_view_options_apply(canvas, ts_document_layer(ts_tab_document(tab)));

    gboolean is_editing = !tab || !ts_tab_is_playing(tab);
    gboolean has_sides = is_editing && ts_view_option(TS_SHOW_PANELS);
    g_object_set(self->left, "visible", has_sides, "sensitive", tab != NULL, NULL);
    g_object_set(self->right, "visible", has_sides, "sensitive", tab != NULL, NULL);
    gtk_widget_set_visible(self->status_line, is_editing);
    gtk_widget_set_visible(self->problems, is_editing && ts_view_option(TS_SHOW_PROBLEMS));
}

GtkWidget *ts_workspace_palette(GtkWidget *workspace)
{
    return TS_WORKSPACE(workspace)->palette;
}

void ts_workspace_find_objects(GtkWidget *workspace)
{
    TsWorkspace *self = TS_WORKSPACE(workspace);
    ts_view_option_set(TS_SHOW_PANELS, TRUE);
    gtk_stack_set_visible_child(self->lists, self->objects);
    ts_objects_panel_search(self->objects);
}

static void ts_workspace_dispose(GObject *object)
{
    G_OBJECT_CLASS(ts_workspace_parent_class)->dispose(object);
    g_clear_object(&TS_WORKSPACE(object)->tab);
}

static void ts_workspace_class_init(TsWorkspaceClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ts_workspace_dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/tilestep/Tilestep/shell/workspace.ui");
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, left_divider);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, right_divider);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, problems_divider);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, right);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, left);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, middle);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, tab_bar);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, lists);
    gtk_widget_class_bind_template_child(widget_class, TsWorkspace, switcher);
}

static void ts_workspace_init(TsWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
