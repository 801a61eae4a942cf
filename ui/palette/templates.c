#include "ui/palette/templates.h"

#include "editor/document/files.h"
#include "ui/dialogs.h"
#include "ui/palette/choices.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { MOST_ENTRIES_READ = 5000 };

typedef struct {
    TsPanelState panel;
    GtkWidget *box;
    char *listed; /* the paths on show, one a line */
} Templates;

gboolean ts_is_template_path(const char *path)
{
    return g_str_has_suffix(path, ".tx") || g_str_has_suffix(path, ".tj");
}

void ts_take_up_template(TsToolbox *toolbox, const char *path)
{
    TsDocument *document = ts_toolbox_document(toolbox);
    g_autoptr(TsTemplate) template = ts_library_template(ts_document_map(document)->library, path);
    if (template->error) {
        ts_document_notice(document, "%s", template->error->message);
        return;
    }
    g_autoptr(TsStamp) stamp = ts_stamp_new_template(template);
    ts_toolbox_set_stamp(toolbox, stamp);
}

static void on_chosen(GtkWidget *parent, const char *path, gpointer toolbox)
{
    if (path && ts_toolbox_document(toolbox))
        ts_take_up_template(toolbox, path);
}

void ts_choose_template(GtkWidget *parent, TsToolbox *toolbox)
{
    TsFileRequest request = {TS_CHOOSE_OPEN, _("Place Template"), _("Templates"), "tx tj",
                             ts_document_map(ts_toolbox_document(toolbox))->folder};
    ts_dialog_choose_file(parent, &request, on_chosen, toolbox);
}

static void find_in(const char *folder, int depth, GTree *paths, guint *budget)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && *budget && (name = g_dir_read_name(dir));) {
        --*budget;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (ts_is_template_path(name))
            g_tree_replace(paths, g_steal_pointer(&path), NULL);
        else if (depth > 0 && !strchr(name, '.'))
            find_in(path, depth - 1, paths, budget);
    }
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer data)
{
    return strcmp(a, b);
}

static GTree *find_templates(Templates *self)
{
    GTree *paths = g_tree_new_full(compare_paths, NULL, g_free, NULL);
    const TsMap *map = ts_document_map(self->panel.document);
    g_autoptr(GPtrArray) assets = ts_map_asset_paths(map);
    for (guint i = 0; i < assets->len; i++)
        if (ts_is_template_path(assets->pdata[i]))
            g_tree_replace(paths, g_strdup(assets->pdata[i]), NULL);
    const TsStamp *stamp = ts_toolbox_stamp(self->panel.toolbox);
    if (stamp && stamp->template)
        g_tree_replace(paths, g_strdup(stamp->template->path), NULL);
    guint budget = MOST_ENTRIES_READ;
    if (ts_document_path(self->panel.document))
        find_in(map->folder, 1, paths, &budget);
    return paths;
}

static void on_clicked(GtkWidget *button, Templates *self)
{
    ts_take_up_template(self->panel.toolbox, g_object_get_data(G_OBJECT(button), "path"));
    ts_panel_queue_refresh(self->panel.widget);
}

static void list_templates(Templates *self, GTree *paths)
{
    ts_box_clear(self->box);
    g_autoptr(TsPainter) painter = ts_painter_new();
    TsLibrary *library = ts_document_map(self->panel.document)->library;
    for (GTreeNode *node = g_tree_node_first(paths); node; node = g_tree_node_next(node)) {
        const char *path = g_tree_node_key(node);
        g_autoptr(TsTemplate) template = ts_library_template(library, path);
        g_autofree char *name = g_filename_display_basename(path);
        GtkWidget *button =
            ts_choice_add(self->box, painter, template->tile, name, self->panel.widget);
        g_object_set_data_full(G_OBJECT(button), "path", g_strdup(path), g_free);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self);
    }
    if (!g_tree_nnodes(paths))
        gtk_box_append(GTK_BOX(self->box),
                       ts_hint_new(_("There are no templates beside this map. To make one, select "
                                     "an object and choose Save as Template.")));
}

static GtkWidget *build(gpointer state)
{
    Templates *self = state;
    self->box = ts_box_new(GTK_ORIENTATION_VERTICAL, "swatches", NULL);
    GtkWidget *footer = ts_box_new(
        GTK_ORIENTATION_HORIZONTAL, "compact",
        ts_icon_button_new("document-open-symbolic", _("Place Template…"), "win.place-template"),
        ts_icon_button_new("tilestep-save-symbolic", _("Save as Template…"), "win.save-template"),
        NULL);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, ts_scroller_new(self->box), footer, NULL);
}

static void refresh(gpointer state)
{
    Templates *self = state;
    if (ts_document_gesture_base(self->panel.document))
        return;
    g_autoptr(GTree) paths = find_templates(self);
    g_autoptr(GString) listed = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(paths); node; node = g_tree_node_next(node))
        g_string_append_printf(listed, "%s\n", (const char *)g_tree_node_key(node));
    if (g_strcmp0(listed->str, self->listed) != 0)
        list_templates(self, paths);
    g_free(self->listed);
    self->listed = g_strdup(listed->str);

    const TsStamp *stamp = ts_toolbox_stamp(self->panel.toolbox);
    for (GtkWidget *button = gtk_widget_get_first_child(self->box); GTK_IS_TOGGLE_BUTTON(button);
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(
            GTK_TOGGLE_BUTTON(button),
            stamp && stamp->template &&
                g_str_equal(stamp->template->path, g_object_get_data(G_OBJECT(button), "path")));
}

static void clear(gpointer state)
{
    g_free(((Templates *)state)->listed);
}

GtkWidget *ts_templates_panel_new(TsToolbox *toolbox)
{
    static const TsPanelKind kind = {"templates", sizeof(Templates), build, refresh, clear};
    return ts_panel_new(&kind, toolbox);
}
