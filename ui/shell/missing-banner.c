#include "ui/shell/missing-banner.h"

#include "editor/document/map-commands.h"
#include "ui/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    TsPanelState panel;
    GtkWidget *strip, *label, *locate;
    char *missing;
} Banner;

static void on_located(GtkWidget *widget, const char *path, gpointer data)
{
    g_autofree char *missing = data;
    TsDocument *document = ((Banner *)ts_panel_state(widget))->panel.document;
    if (!path)
        return;
    guint count = ts_locate_file(document, missing, path);
    ts_document_notice(document, ngettext("Found %u file", "Found %u files", count), count);
}

static void locate(Banner *self)
{
    g_autofree char *name = g_filename_display_basename(self->missing);
    g_autofree char *title = g_strdup_printf(_("Locate “%s”"), name);
    TsFileRequest request = {TS_CHOOSE_OPEN, title,
                             .folder = ts_document_map(self->panel.document)->folder};
    ts_dialog_choose_file(self->panel.widget, &request, on_located, g_strdup(self->missing));
}

static GtkWidget *build(gpointer state)
{
    Banner *self = state;
    self->label = ts_label_new("", NULL);
    self->locate = gtk_button_new_with_mnemonic(_("_Locate…"));
    gtk_widget_set_tooltip_text(self->locate, _("Find one file, and its neighbours are found too"));
    g_signal_connect_swapped(self->locate, "clicked", G_CALLBACK(locate), self);
    self->strip = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "banner",
                             gtk_image_new_from_icon_name("dialog-warning-symbolic"), self->label,
                             self->locate, NULL);
    return self->strip;
}

static char *describe_missing(const GPtrArray *paths)
{
    g_autofree char *name = g_filename_display_basename(paths->pdata[0]);
    guint more = paths->len - 1;
    if (!more)
        return g_strdup_printf(_("“%s” is missing"), name);
    return g_strdup_printf(
        ngettext("“%s” and %u other file are missing", "“%s” and %u other files are missing", more),
        name, more);
}

static void refresh(gpointer state)
{
    Banner *self = state;
    if (ts_document_gesture_base(self->panel.document))
        return;
    const TsMap *map = ts_document_map(self->panel.document);
    g_autoptr(GPtrArray) errors = ts_map_asset_errors(map);
    gtk_widget_set_visible(self->strip, errors->len > 0);
    if (!errors->len)
        return;
    g_autoptr(GPtrArray) missing = ts_missing_files(map);
    g_free(self->missing);
    self->missing = missing->len ? g_strdup(missing->pdata[0]) : NULL;
    g_autofree char *cause = g_utf8_make_valid(((const GError *)errors->pdata[0])->message, -1);
    g_autofree char *summary = missing->len ? describe_missing(missing) : g_strdup(cause);
    gtk_label_set_text(GTK_LABEL(self->label), summary);
    gtk_widget_set_tooltip_text(self->label, cause);
    gtk_widget_set_visible(self->locate, self->missing != NULL);
}

static void clear(gpointer state)
{
    g_free(((Banner *)state)->missing);
}

GtkWidget *ts_missing_banner_new(TsDocument *document)
{
    static const TsPanelKind kind = {"missing-banner", sizeof(Banner), build, refresh, clear};
    GtkWidget *panel = ts_panel_new(&kind, NULL);
    ts_panel_set_document(panel, document);
    return panel;
}
