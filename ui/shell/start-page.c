#include "ui/shell/start-page.h"

#include "editor/document/drafts.h"
#include "editor/document/new-map.h"
#include "editor/playtest/samples.h"
#include "game/format/read.h"
#include "game/map/property.h"
#include "ui/canvas/screen.h"
#include "ui/dialogs.h"
#include "ui/panel.h"
#include "ui/shell/recent.h"
#include "ui/shell/window.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { CARD_WIDTH = 176, CARD_HEIGHT = 110 };

typedef struct {
    TsPanelState panel;
    GtkWidget *drafts_box, *recent_box, *back;
    GPtrArray *drafts;
} Page;

static TsWindow *window_of(GtkWidget *widget)
{
    return TS_WINDOW(gtk_widget_get_root(widget));
}

static void open_path(GtkWidget *button, const char *path)
{
    ts_window_open(window_of(button), path);
}

static void free_path(gpointer path, GClosure *closure)
{
    g_free(path);
}

static GtkWidget *opens(GtkWidget *button, const char *path)
{
    g_signal_connect_data(button, "clicked", G_CALLBACK(open_path), g_strdup(path), free_path, 0);
    return button;
}

static GtkWidget *card_new(Page *self, const TsMap *map, const char *title, const char *help)
{
    int scale = gtk_widget_get_scale_factor(self->panel.widget);
    /* Larger than the card, since the picture is cropped to cover it. */
    cairo_surface_t *surface =
        ts_thumbnail_new(map, CARD_WIDTH * scale * 3, CARD_WIDTH * scale * 2);
    g_autoptr(GdkTexture) texture = ts_texture_new_for_surface(surface);
    cairo_surface_destroy(surface);
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", CARD_WIDTH, "height-request",
                                    CARD_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame),
                            g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                         GTK_CONTENT_FIT_COVER, NULL));
    GtkWidget *label = ts_label_new(title, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    GtkWidget *card =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                     ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, frame, label, NULL), NULL);
    gtk_widget_add_css_class(card, "map-card");
    return ts_widget_describe(card, title, help);
}

static void add_levels(Page *self, GtkBox *box)
{
    static const struct {
        const char *title, *help, *action;
    } levels[] = {
        [TS_NEW_TOP_DOWN] = {N_("New Top-Down Level"), N_("Seen from above, with a sword"),
                             "win.new-top-down"},
        [TS_NEW_PLATFORM] = {N_("New Platform Level"), N_("Seen from the side, with gravity"),
                             "win.new-platform"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(TsMap) map = ts_new_level(i);
        GtkWidget *card = card_new(self, map, _(levels[i].title), _(levels[i].help));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(card), levels[i].action);
        gtk_box_append(box, card);
    }
}

static void add_samples(Page *self, GtkFlowBox *box)
{
    g_auto(GStrv) paths = ts_sample_paths();
    g_autoptr(TsLibrary) library = ts_read_library_new();
    for (char **path = paths; *path; path++) {
        g_autoptr(TsMap) map = ts_read_map(*path, library, NULL, NULL);
        GtkWidget *card =
            card_new(self, map, ts_property_value(ts_property_find(map->root, "title")),
                     ts_property_value(ts_property_find(map->root, "description")));
        gtk_flow_box_append(box, opens(card, *path));
        gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
    }
}

static GtkWidget *file_button_new(const char *name, const char *detail, const char *help)
{
    GtkWidget *below = ts_label_new(detail, "dim-label");
    gtk_label_set_ellipsize(GTK_LABEL(below), PANGO_ELLIPSIZE_MIDDLE);
    GtkWidget *above = ts_label_new(name, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(above), 1);
    gtk_label_set_max_width_chars(GTK_LABEL(below), 1);
    GtkWidget *lines = ts_box_new(GTK_ORIENTATION_VERTICAL, "file-lines", above, below, NULL);
    return ts_widget_describe(
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "child", lines, NULL), name, help);
}

static void list_recent(Page *self)
{
    ts_box_clear(self->recent_box);
    g_auto(GStrv) paths = ts_recent_paths();
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = ts_folder_label(*path);
        g_autofree char *whole = g_filename_display_name(*path);
        gtk_box_append(GTK_BOX(self->recent_box),
                       opens(file_button_new(name, folder, whole), *path));
    }
    if (!paths[0])
        gtk_box_append(GTK_BOX(self->recent_box),
                       ts_hint_new(_("Maps that you open or save appear here.")));
}

static void list_drafts(Page *self);

static void recover(GtkWidget *button, const TsDraft *draft)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsDocument) document = ts_draft_recover(draft, &error);
    if (!document) {
        ts_dialog_tell(button, _("Cannot Recover the Map"), error->message);
        return;
    }
    ts_window_add_document(window_of(button), document);
    list_drafts(ts_panel_state(gtk_widget_get_ancestor(button, TS_TYPE_PANEL)));
}

static void on_discard_answer(GtkWidget *page, guint answer, gpointer draft)
{
    if (answer != 1)
        return;
    ts_draft_discard(draft);
    list_drafts(ts_panel_state(page));
}

static void discard(GtkWidget *button, TsDraft *draft)
{
    g_autofree char *body =
        g_strdup_printf(_("The unsaved changes to “%s” will be gone for good."), draft->title);
    ts_dialog_ask(gtk_widget_get_ancestor(button, TS_TYPE_PANEL), _("Discard This Work?"), body,
                  (TsAnswer[]){{_("_Cancel")}, {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}},
                  on_discard_answer, draft);
}

static void list_drafts(Page *self)
{
    ts_box_clear(self->drafts_box);
    g_clear_pointer(&self->drafts, g_ptr_array_unref);
    self->drafts = ts_drafts_list();
    if (self->drafts->len)
        gtk_box_append(GTK_BOX(self->drafts_box), ts_label_new(_("Recovered Work"), "title-4"));
    for (guint i = 0; i < self->drafts->len; i++) {
        TsDraft *draft = self->drafts->pdata[i];
        g_autofree char *time = g_date_time_format(draft->time, _("Unsaved, from %x %R"));
        GtkWidget *open = file_button_new(draft->title, time, _("Recover"));
        GtkWidget *drop = ts_icon_button_new("user-trash-symbolic", _("Discard"), NULL);
        g_signal_connect(open, "clicked", G_CALLBACK(recover), draft);
        g_signal_connect(drop, "clicked", G_CALLBACK(discard), draft);
        gtk_box_append(GTK_BOX(self->drafts_box),
                       ts_box_new(GTK_ORIENTATION_HORIZONTAL, "draft", open, drop, NULL));
    }
}

static void list_files(Page *self)
{
    gtk_widget_set_visible(self->back,
                           adw_tab_view_get_n_pages(ts_window_tabs(window_of(self->back))) > 0);
    list_drafts(self);
    list_recent(self);
}

static GtkWidget *build(gpointer state)
{
    Page *self = state;
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/tilestep/Tilestep/shell/start-page.ui");
    self->drafts_box = GTK_WIDGET(gtk_builder_get_object(builder, "drafts"));
    self->recent_box = GTK_WIDGET(gtk_builder_get_object(builder, "recent"));
    self->back = GTK_WIDGET(gtk_builder_get_object(builder, "back"));
    add_levels(self, GTK_BOX(gtk_builder_get_object(builder, "levels")));
    add_samples(self, GTK_FLOW_BOX(gtk_builder_get_object(builder, "samples")));
    GtkWidget *page = ts_widget_from_builder(builder, "page");
    g_signal_connect_swapped(page, "map", G_CALLBACK(list_files), self);
    return page;
}

static void clear(gpointer state)
{
    g_clear_pointer(&((Page *)state)->drafts, g_ptr_array_unref);
}

GtkWidget *ts_start_page_new(void)
{
    static const TsPanelKind kind = {"start-page", sizeof(Page), build, NULL, clear};
    return ts_panel_new(&kind, NULL);
}
