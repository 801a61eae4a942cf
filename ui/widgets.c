#include "ui/widgets.h"

/* A tooltip would cover the control's open list, or what is being typed. */
static gboolean hold_back_tooltip(GtkWidget *widget)
{
    gboolean is_busy = (GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget)) &&
                       gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        is_busy |= GTK_IS_POPOVER(child) && gtk_widget_get_visible(child);
    if (is_busy)
        g_signal_stop_emission_by_name(widget, "query-tooltip");
    return FALSE;
}

GtkWidget *ts_widget_describe(GtkWidget *widget, const char *name, const char *help)
{
    if (!gtk_widget_get_has_tooltip(widget))
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(hold_back_tooltip), NULL);
    gtk_widget_set_tooltip_text(widget, help ? help : name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return widget;
}

GtkWidget *ts_icon_button_new(const char *icon, const char *name, const char *action)
{
    return ts_widget_describe(g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                           "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER,
                                           "action-name", action, NULL),
                              name, NULL);
}

GtkWidget *ts_menu_button_new(const char *icon, const char *name, GtkMenuButtonCreatePopupFunc fill,
                              gpointer data)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, data, NULL);
    return ts_widget_describe(button, name, NULL);
}

void ts_menu_button_take(GtkMenuButton *button, GMenu *menu)
{
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    g_object_unref(menu);
}

GtkWidget *ts_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *ts_hint_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "css-classes",
                        (const char *[]){"dim-label", "hint", NULL}, NULL);
}

static void set_up_choice(GtkListItemFactory *factory, GtkListItem *item, gpointer shortens)
{
    gtk_list_item_set_child(item, shortens ? ts_label_new("", NULL)
                                           : g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void bind_choice(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *choice_factory_new(gboolean shortens)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), GINT_TO_POINTER(shortens));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_choice), NULL);
    return factory;
}

GtkWidget *ts_drop_down_new(const char *const *labels)
{
    g_autoptr(GtkListItemFactory) shown = choice_factory_new(TRUE);
    g_autoptr(GtkListItemFactory) listed = choice_factory_new(FALSE);
    g_autoptr(GtkStringList) model = gtk_string_list_new(labels);
    return g_object_new(GTK_TYPE_DROP_DOWN, "factory", shown, "list-factory", listed, "model",
                        model, "hexpand", TRUE, NULL);
}

GtkWidget *ts_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    GtkWidget *view = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    if (GTK_IS_VIEWPORT(view))
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(view), TRUE);
    return scroller;
}

GtkWidget *ts_box_new_of(GtkOrientation orientation, const char *style, const gpointer *children)
{
    GtkWidget *box = gtk_box_new(orientation, 0);
    if (style)
        gtk_widget_add_css_class(box, style);
    for (; *children; children++)
        gtk_box_append(GTK_BOX(box), *children);
    return box;
}

void ts_box_clear(GtkWidget *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}

void ts_widget_set_style(GtkWidget *widget, const char *style, gboolean on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

GtkWidget *ts_widget_from_builder(GtkBuilder *builder, const char *name)
{
    return g_object_new(ADW_TYPE_BIN, "child", gtk_builder_get_object(builder, name), NULL);
}
