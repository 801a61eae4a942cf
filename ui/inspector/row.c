#include "ui/inspector/row.h"

#include "ui/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { LABEL_WIDTH = 92, INDENT = 10, DEEPEST_INDENT = 5 };

TsRow *ts_row_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "row");
}

gboolean ts_row_is_live(const TsRow *row)
{
    return gtk_widget_get_root(row->widget) && !row->panel->is_updating;
}

void ts_row_commit(TsRow *row, const char *value)
{
    if (!ts_row_is_live(row))
        return;
    ts_field_set(row->subject, row->field, value);
    /* A value that was refused gives way to the old one. */
    ts_panel_queue_refresh(row->panel->widget);
}

static void reset(TsRow *row)
{
    ts_row_commit(row, NULL);
}

static void on_renamed(GtkWidget *widget, GtkWidget *content, gpointer data)
{
    TsRow *row = data;
    if (content && *ts_dialog_text(content) && ts_row_is_live(row))
        ts_owners_rename_property(row->subject->document, row->subject->owners, row->field->name,
                                  ts_dialog_text(content));
}

static void on_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TsRow *row = data;
    const char *name = g_action_get_name(G_ACTION(action));
    if (g_str_equal(name, "rename"))
        ts_dialog_ask_text(row->widget, _("Property Name"), _("_Rename"), row->field->name,
                           on_renamed, row);
    else if (g_str_equal(name, "share"))
        ts_field_share(row->subject, row->field);
    else
        reset(row);
}

static gboolean has_menu(const TsRow *row)
{
    return row->field->is_custom || row->field->item >= 0 ||
           ts_field_can_share(row->subject, row->field);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    static const GActionEntry entries[] = {
        {"rename", on_action}, {"share", on_action}, {"remove", on_action}};
    TsRow *row = data;
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), row);
    gtk_widget_insert_action_group(GTK_WIDGET(button), "field", G_ACTION_GROUP(actions));

    GMenu *menu = g_menu_new();
    gboolean can_share = ts_field_can_share(row->subject, row->field);
    if (can_share)
        g_menu_append(menu, _("Use for All Maps in This Folder"), "field.share");
    else if (!row->field->parent)
        g_menu_append(menu, _("Rename…"), "field.rename");
    g_menu_append(menu, can_share ? _("Reset") : _("Remove"), "field.remove");
    ts_menu_button_take(button, menu);
}

/* Most rows never need their last button, so it is made on demand. */
static void show_extra(TsRow *row)
{
    GtkWidget *old = adw_bin_get_child(ADW_BIN(row->extra));
    gboolean wants_menu = has_menu(row);
    if (!wants_menu && !row->field->is_own) {
        adw_bin_set_child(ADW_BIN(row->extra), NULL);
    } else if (!old || GTK_IS_MENU_BUTTON(old) != wants_menu) {
        g_autofree char *name =
            g_strdup_printf(wants_menu ? _("More for %s") : _("Reset %s"), row->field->label);
        GtkWidget *button = wants_menu
                                ? ts_menu_button_new("view-more-symbolic", name, fill_menu, row)
                                : ts_icon_button_new("edit-undo-symbolic", name, NULL);
        if (!wants_menu)
            g_signal_connect_swapped(button, "clicked", G_CALLBACK(reset), row);
        adw_bin_set_child(ADW_BIN(row->extra), button);
    }
}

gboolean ts_row_can_show(const TsRow *row, const TsField *field)
{
    return ts_field_is_alike(row->field, field) && row->control == ts_control_for(field);
}

void ts_row_show(TsRow *row, const TsField *field)
{
    TsField *old = row->field;
    row->field = ts_field_ref(field);
    ts_field_unref(old);
    ts_widget_set_style(row->label, "dim-label",
                        field->role == TS_FIELD_PROPERTY && !field->is_own);
    ts_control_show(row);
    show_extra(row);
}

static void row_free(gpointer data)
{
    ts_field_unref(((TsRow *)data)->field);
    g_free(data);
}

static GtkWidget *add_button_new(TsRow *row)
{
    g_autofree char *name = row->field->role == TS_FIELD_HEADING
                                ? g_strdup(_("Add Property"))
                                : g_strdup_printf(_("Add to %s"), row->field->label);
    GtkWidget *button = ts_icon_button_new("list-add-symbolic", name, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(ts_add_property_dialog_show), row);
    return button;
}

TsRow *ts_row_new(const TsPanelState *panel, const TsInspected *subject, const TsField *field)
{
    TsRow *row = g_new(TsRow, 1);
    *row = (TsRow){panel, subject, ts_field_ref(field), .control = ts_control_for(field)};
    gboolean is_heading = field->role == TS_FIELD_HEADING;
    row->label = ts_label_new(field->label, is_heading ? "group-title" : NULL);
    row->extra = g_object_new(ADW_TYPE_BIN, "width-request", 24, "visible", !is_heading, NULL);
    row->widget = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "field", row->label, NULL);
    g_object_set_data_full(G_OBJECT(row->widget), "row", row, row_free);
    int indent = (int)MIN(field->depth, DEEPEST_INDENT) * INDENT;
    gtk_widget_set_margin_start(row->label, indent);
    gtk_widget_set_tooltip_text(row->label, field->help);

    if (row->control != TS_CONTROL_NONE) {
        g_object_set(row->label, "hexpand", FALSE, "max-width-chars", 1, "width-request",
                     LABEL_WIDTH - indent, NULL);
        gtk_box_append(GTK_BOX(row->widget), ts_control_new(row));
        ts_widget_describe(row->input, field->label, field->help);
        gtk_widget_set_name(row->input, field->name);
    } else if (field->can_add) {
        gtk_box_append(GTK_BOX(row->widget), add_button_new(row));
    }
    gtk_box_append(GTK_BOX(row->widget), row->extra);
    return row;
}
