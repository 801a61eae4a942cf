#include "ui/shell/saving.h"

#include "game/draw/render.h"
#include "game/format/write.h"
#include "ui/dialogs.h"
#include "ui/shell/recent.h"

#include <glib/gi18n.h>

typedef struct {
    TsTab *tab;
    char *path; /* NULL for the document's own */
    TsSaveFlags flags;
    TsSavedFunc done;
} Save;

static Save *save_new(TsTab *tab, TsSaveFlags flags, TsSavedFunc done)
{
    Save *save = g_new(Save, 1);
    *save = (Save){g_object_ref(tab), NULL, flags, done};
    /* The program must not end under a write. */
    g_application_hold(g_application_get_default());
    return save;
}

static gboolean is_open(const Save *save)
{
    return gtk_widget_get_root(GTK_WIDGET(save->tab)) != NULL;
}

static void finish(Save *save, gboolean is_safe)
{
    if (save->done && is_open(save))
        save->done(save->tab, is_safe);
    g_object_unref(save->tab);
    g_free(save->path);
    g_free(save);
    g_application_release(g_application_get_default());
}

static void report(Save *save, const GError *error)
{
    if (error && is_open(save)) {
        ts_dialog_tell(GTK_WIDGET(save->tab), _("Not Saved"), error->message);
    } else if (!error && save->flags & TS_SAVE_COPY) {
        g_autofree char *name = g_filename_display_basename(save->path);
        ts_document_notice(ts_tab_document(save->tab), _("Exported “%s”"), name);
    } else if (!error) {
        ts_recent_add(ts_tab_path(save->tab));
    }
    finish(save, !error);
}

static void start_writing(Save *save);

static void on_overwrite_answer(GtkWidget *tab, guint answer, gpointer data)
{
    Save *save = data;
    save->flags |= TS_SAVE_OVERWRITE;
    if (answer == 1)
        start_writing(save);
    else
        finish(save, FALSE);
}

static void on_written(GObject *document, GAsyncResult *result, gpointer data)
{
    Save *save = data;
    g_autoptr(GError) error = NULL;
    ts_document_save_finish(TS_DOCUMENT(document), result, &error);
    if (g_error_matches(error, TS_ERROR, TS_ERROR_CHANGED) && is_open(save))
        ts_dialog_ask(GTK_WIDGET(save->tab), _("Replace the Other Version?"), error->message,
                      (TsAnswer[]){{_("_Cancel")}, {_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {0}},
                      on_overwrite_answer, save);
    else
        report(save, error);
}

static void start_writing(Save *save)
{
    ts_document_save_async(ts_tab_document(save->tab), save->path, save->flags, on_written, save);
}

/* Returns FALSE, and ends the save, if the user cancelled. A bare name gets the usual ending,
 * unless that would replace a file that the chooser did not ask about. */
static gboolean take_path(Save *save, const char *path, const char *ending)
{
    if (!path) {
        finish(save, FALSE);
        return FALSE;
    }
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *longer = g_strconcat(path, ending, NULL);
    save->path = g_strdup(strchr(name, '.') || ts_file_exists(longer) ? path : longer);
    return TRUE;
}

static void on_map_named(GtkWidget *tab, const char *path, gpointer data)
{
    Save *save = data;
    if (take_path(save, path, save->flags & TS_SAVE_COPY ? ".tmj" : ".tmx"))
        start_writing(save);
}

/* The first of the suffixes is suggested. */
static void choose_name(Save *save, TsFileRequest request, TsPathChosenFunc named)
{
    g_autofree char *stem = g_strdup(ts_document_title(ts_tab_document(save->tab)));
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *name =
        g_strdup_printf("%s.%.*s", stem, (int)strcspn(request.suffixes, " "), request.suffixes);
    g_autofree char *folder = ts_recent_folder(ts_tab_path(save->tab));
    request.name = name;
    request.folder = folder;
    ts_dialog_choose_file(GTK_WIDGET(save->tab), &request, named, save);
}

void ts_save_tab(TsTab *tab, gboolean as, TsSavedFunc done)
{
    Save *save = save_new(tab, TS_SAVE_PLAIN, done);
    if (as || !ts_tab_path(tab))
        choose_name(save, (TsFileRequest){TS_CHOOSE_SAVE, _("Save Map"), _("Maps"), "tmx tmj"},
                    on_map_named);
    else
        start_writing(save);
}

static void on_closing_answer(GtkWidget *tab, guint answer, gpointer data)
{
    Save *save = data;
    if (answer == 2)
        ts_save_tab(save->tab, FALSE, g_steal_pointer(&save->done));
    finish(save, answer == 1);
}

void ts_save_before_closing(TsTab *tab, TsSavedFunc done)
{
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."),
                                            ts_document_title(ts_tab_document(tab)));
    const TsAnswer answers[] = {{_("_Cancel")},
                                {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                {_("_Save"), ADW_RESPONSE_SUGGESTED},
                                {NULL}};
    ts_dialog_ask(GTK_WIDGET(tab), _("Save Changes?"), body, answers, on_closing_answer,
                  save_new(tab, TS_SAVE_PLAIN, done));
}

void ts_export_json(TsTab *tab)
{
    choose_name(save_new(tab, TS_SAVE_COPY, NULL),
                (TsFileRequest){TS_CHOOSE_SAVE, _("Export as JSON"), _("JSON Maps"), "tmj json"},
                on_map_named);
}

static void write_png(GTask *task, gpointer source, gpointer map, GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(GBytes) png = ts_render_png(map, NULL, &error);
    if (png && ts_file_write(g_task_get_name(task), png, NULL, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_png_written(GObject *source, GAsyncResult *result, gpointer save)
{
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    report(save, error);
}

static void on_png_named(GtkWidget *tab, const char *path, gpointer data)
{
    Save *save = data;
    if (!take_path(save, path, ".png"))
        return;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_png_written, save);
    g_task_set_name(task, save->path);
    g_task_set_task_data(task, ts_map_ref(ts_document_map(ts_tab_document(save->tab))),
                         (GDestroyNotify)ts_map_unref);
    g_task_run_in_thread(task, write_png);
}

void ts_export_png(TsTab *tab)
{
    choose_name(save_new(tab, TS_SAVE_COPY, NULL),
                (TsFileRequest){TS_CHOOSE_SAVE, _("Export as PNG"), _("PNG Images"), "png"},
                on_png_named);
}
