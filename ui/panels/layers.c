#include "ui/panels/layers.h"

#include "editor/document/layers.h"
#include "ui/panels/layer-row.h"
#include "ui/widgets.h"

enum { DRAG_THRESHOLD = 6 };

typedef enum { DROP_ABOVE, DROP_INTO, DROP_BELOW } Drop;

static const char *const drop_styles[] = {"drop-above", "drop-into", "drop-below"};

typedef struct {
    TsPanelState panel;
    const TsCommands *commands;
    GtkListBox *list;
    GtkMenuButton *menu;
    GtkAdjustment *scroll;
    GHashTable *folded;
    TsKey current, dragged;
    GtkListBoxRow *target; /* a weak pointer */
    Drop drop;
    int row_count;
    gboolean is_resized;
} Layers;

static const TsLayer *layer_of(Layers *self, GtkListBoxRow *row)
{
    return row && self->panel.document
               ? ts_map_find_layer(ts_document_map(self->panel.document), ts_layer_row_key(row))
               : NULL;
}

static void on_row_chosen(GtkListBox *list, GtkListBoxRow *row, Layers *self)
{
    if (!self->panel.is_updating && layer_of(self, row))
        ts_document_set_layer(self->panel.document, ts_layer_row_key(row));
}

static void on_released(GtkGestureClick *click, int count, double x, double y, Layers *self)
{
    GtkWidget *hit = gtk_widget_pick(GTK_WIDGET(self->list), x, y, GTK_PICK_DEFAULT);
    if (count == 2 && GTK_IS_LABEL(hit))
        gtk_widget_activate_action(self->panel.widget, "win.rename-layer", NULL);
}

static void on_right_click(GtkGestureClick *click, int count, double x, double y, Layers *self)
{
    on_row_chosen(self->list, gtk_list_box_get_row_at_y(self->list, (int)y), self);
    gtk_menu_button_popup(self->menu);
}

static void mark_target(Layers *self, GtkListBoxRow *row, Drop drop)
{
    if (self->target)
        gtk_widget_remove_css_class(GTK_WIDGET(self->target), drop_styles[self->drop]);
    g_set_weak_pointer(&self->target, row);
    self->drop = drop;
    if (row)
        gtk_widget_add_css_class(GTK_WIDGET(row), drop_styles[drop]);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, Layers *self)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    self->dragged = row ? ts_layer_row_key(row) : 0;
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, Layers *self)
{
    double y;
    gtk_gesture_drag_get_start_point(drag, NULL, &y);
    y += dy;
    if (!self->dragged || (!self->target && ABS(dy) < DRAG_THRESHOLD))
        return;
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)MAX(y, 0));
    if (!row)
        row = gtk_list_box_get_row_at_index(self->list, self->row_count - 1);
    const TsLayer *layer = layer_of(self, row);
    graphene_rect_t box;
    if (!layer || !gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &box))
        return;
    double depth = (y - box.origin.y) / box.size.height;
    gboolean is_inside = layer->kind == TS_LAYER_GROUP && depth > 0.25 && depth < 0.85;
    mark_target(self, row, is_inside ? DROP_INTO : depth < 0.5 ? DROP_ABOVE : DROP_BELOW);
    gtk_adjustment_clamp_page(self->scroll, y - 8, y + 8);
}

/* The topmost layer of `parent` that lies under layer number `end`, the dragged one aside. */
static TsKey last_under(Layers *self, const TsLayer *parent, guint end)
{
    const TsMap *map = ts_document_map(self->panel.document);
    while (end-- > 0)
        if (map->layers[end].parent == parent && map->layers[end].key != self->dragged)
            return map->layers[end].key;
    return 0;
}

static void on_drag_end(GtkGestureDrag *drag, double dx, double dy, Layers *self)
{
    const TsLayer *layer = layer_of(self, self->target);
    if (layer && layer->key != self->dragged) {
        const TsLayer *parent = self->drop == DROP_INTO ? layer : layer->parent;
        guint ends[] = {[DROP_ABOVE] = layer->index + 1,
                        [DROP_INTO] = ts_document_map(self->panel.document)->layer_count,
                        [DROP_BELOW] = layer->index};
        ts_layers_move(self->panel.document, self->dragged, parent ? parent->key : 0,
                       last_under(self, parent, ends[self->drop]));
    }
    mark_target(self, NULL, DROP_ABOVE);
}

static GtkWidget *footer_new(Layers *self)
{
    GtkWidget *more = ts_menu_button_new("view-more-symbolic", _("Layer Menu"), NULL, NULL);
    self->menu = GTK_MENU_BUTTON(more);
    ts_commands_attach_menu(self->commands, self->menu, "Layer");
    GtkWidget *footer = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "compact", NULL);
    static const char *const buttons[] = {
        "add-tile-layer",  "add-object-layer", "raise-layer", "lower-layer",
        "duplicate-layer", "remove-layer",     "dim"};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_box_append(GTK_BOX(footer), ts_commands_button_new(self->commands, buttons[i]));
    gtk_box_append(GTK_BOX(footer), more);
    gtk_box_set_homogeneous(GTK_BOX(footer), TRUE);
    return footer;
}

/* By its number, since a new row has no place yet. */
static void scroll_to_current(Layers *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (!row)
        return;
    int height;
    gtk_widget_measure(GTK_WIDGET(row), GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    int top = gtk_list_box_row_get_index(row) * height;
    gtk_adjustment_clamp_page(self->scroll, top, top + height);
}

/* Scrolling must wait until the layout is over. */
static void on_list_resized(Layers *self)
{
    self->is_resized = TRUE;
    ts_panel_queue_refresh(self->panel.widget);
}

static GtkWidget *build(gpointer state)
{
    Layers *self = state;
    self->folded = g_hash_table_new(NULL, NULL);
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    GtkWidget *list = GTK_WIDGET(self->list);
    gtk_widget_add_css_class(list, "lines");
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Layers"),
                                   -1);
    g_signal_connect(list, "row-selected", G_CALLBACK(on_row_chosen), self);
    g_signal_connect(list, "row-activated", G_CALLBACK(on_row_chosen), self);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(click));
    GtkEventController *right =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect(right, "released", G_CALLBACK(on_right_click), self);
    gtk_widget_add_controller(list, right);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(drag));
    GtkWidget *scroller = ts_scroller_new(list);
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    g_signal_connect_swapped(self->scroll, "notify::upper", G_CALLBACK(on_list_resized), self);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, scroller, footer_new(self), NULL);
}

/* Adds the rows of a group's layers, top first. */
static void show_layers(Layers *self, const TsMap *map, const TsLayer *parent)
{
    for (guint i = map->layer_count; i-- > (parent ? parent->index : 0);) {
        const TsLayer *layer = &map->layers[i];
        if (layer->parent != parent)
            continue;
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, self->row_count++);
        if (!row) {
            row = ts_layer_row_new(&self->panel, self->folded);
            gtk_list_box_append(self->list, GTK_WIDGET(row));
        }
        ts_layer_row_show(row, layer);
        if (layer->key == self->current)
            gtk_list_box_select_row(self->list, row);
        if (layer->kind == TS_LAYER_GROUP &&
            !g_hash_table_contains(self->folded, GUINT_TO_POINTER(layer->key)))
            show_layers(self, map, layer);
    }
}

static void refresh(gpointer state)
{
    Layers *self = state;
    const TsLayer *current = ts_document_layer(self->panel.document);
    gboolean has_moved = current && current->key != self->current;
    self->current = current ? current->key : 0;
    for (const TsLayer *group = has_moved ? current->parent : NULL; group; group = group->parent)
        g_hash_table_remove(self->folded, GUINT_TO_POINTER(group->key));

    self->row_count = 0;
    show_layers(self, ts_document_map(self->panel.document), NULL);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, self->row_count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    if (layer_of(self, gtk_list_box_get_selected_row(self->list)) != current)
        gtk_list_box_unselect_all(self->list);
    if (has_moved || self->is_resized)
        scroll_to_current(self);
    self->is_resized = FALSE;
}

static void clear(gpointer state)
{
    Layers *self = state;
    g_clear_weak_pointer(&self->target);
    g_clear_pointer(&self->folded, g_hash_table_unref);
}

GtkWidget *ts_layers_panel_new(TsToolbox *toolbox, const TsCommands *commands)
{
    static const TsPanelKind kind = {"layers", sizeof(Layers), build, refresh, clear};
    GtkWidget *panel = ts_panel_new(&kind, toolbox);
    ((Layers *)ts_panel_state(panel))->commands = commands;
    return panel;
}
