#include "ui/dialogs.h"
#include "ui/inspector/row.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

static const struct {
    const char *label;
    TsPropertyType type;
} types[] = {
    {N_("Text"), TS_PROPERTY_STRING},
    {N_("Whole number"), TS_PROPERTY_INT},
    {N_("Number"), TS_PROPERTY_FLOAT},
    {N_("Yes or no"), TS_PROPERTY_BOOL},
    {N_("Colour"), TS_PROPERTY_COLOR},
    {N_("File"), TS_PROPERTY_FILE},
    {N_("Object"), TS_PROPERTY_OBJECT},
    {N_("List"), TS_PROPERTY_LIST},
    {N_("Class of its own"), TS_PROPERTY_CLASS},
};

static void on_answered(GtkWidget *widget, GtkWidget *form, gpointer data)
{
    TsRow *row = data;
    if (!form || !ts_row_is_live(row))
        return;
    GtkDropDown *chooser = GTK_DROP_DOWN(gtk_widget_get_last_child(form));
    guint index = gtk_drop_down_get_selected(chooser);
    const char *label = gtk_string_object_get_string(gtk_drop_down_get_selected_item(chooser));
    gboolean is_plain = index < G_N_ELEMENTS(types);
    ts_field_add(row->subject, row->field, ts_dialog_text(form),
                 is_plain ? types[index].type : TS_PROPERTY_STRING,
                 is_plain ? NULL : ts_project_type(row->subject->project, label));
}

static void on_name_changed(GtkEditable *name, GtkWidget *accept)
{
    gtk_widget_set_sensitive(accept, *gtk_editable_get_text(name) != '\0');
}

void ts_add_property_dialog_show(TsRow *row)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < G_N_ELEMENTS(types); i++)
        g_strv_builder_add(builder, _(types[i].label));
    const TsProject *project = row->subject->project;
    for (guint i = 0; project && i < project->type_count; i++)
        if (!project->types[i].is_class || project->types[i].uses & TS_USE_PROPERTY)
            g_strv_builder_add(builder, project->types[i].name);
    g_auto(GStrv) labels = g_strv_builder_end(builder);

    gboolean is_item = row->field->type == TS_PROPERTY_LIST;
    GtkWidget *name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name"), "visible",
                                   !is_item, "activates-default", TRUE, NULL);
    GtkWidget *type = ts_drop_down_new((const char *const *)labels);
    gtk_widget_set_size_request(type, 280, -1);
    GtkWidget *form =
        ts_box_new(GTK_ORIENTATION_VERTICAL, "form", ts_widget_describe(name, _("Name"), NULL),
                   ts_widget_describe(type, _("Type"), NULL), NULL);
    GtkWidget *accept = ts_dialog_form(row->widget, is_item ? _("Add Item") : _("Add Property"),
                                       _("_Add"), form, on_answered, row);
    gtk_widget_set_sensitive(accept, is_item);
    g_signal_connect_object(name, "changed", G_CALLBACK(on_name_changed), accept, 0);
    gtk_widget_grab_focus(is_item ? type : name);
}
