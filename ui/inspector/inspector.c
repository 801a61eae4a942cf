#include "ui/inspector/inspector.h"

#include "editor/document/selection.h"
#include "game/map/file.h"
#include "ui/inspector/row.h"
#include "ui/widgets.h"

enum { MOST_FOLLOWED_IN_A_DRAG = 100 };

typedef struct {
    TsPanelState panel;
    GtkWidget *rows;
    TsInspected subject;
    guint32 *tile_ids;
    TsProject *project;
    char *folder, *project_path;
    TsFileStamp project_stamp;
    gboolean wants_words;
} Inspector;

static void follow_project(Inspector *self)
{
    const char *folder = ts_document_map(self->panel.document)->folder;
    if (g_strcmp0(folder, self->folder) != 0) {
        g_free(self->folder);
        g_free(self->project_path);
        self->folder = g_strdup(folder);
        self->project_path = ts_project_find(folder);
    }
    TsFileStamp stamp = self->project_path ? ts_file_stamp(self->project_path) : (TsFileStamp){0};
    if (ts_file_stamp_equal(stamp, self->project_stamp))
        return;
    self->project_stamp = stamp;
    g_clear_pointer(&self->project, ts_project_unref);
    g_autoptr(GError) error = NULL;
    if (self->project_path && !(self->project = ts_project_read(self->project_path, &error)))
        ts_document_notice(self->panel.document, "%s", error->message);
    self->subject.project = self->project;
}

/* Rows are reused, so that the one being typed in keeps the keyboard. */
static TsRow *place_row(Inspector *self, const TsField *field, GtkWidget *previous)
{
    GtkWidget *widget =
        previous ? gtk_widget_get_next_sibling(previous) : gtk_widget_get_first_child(self->rows);
    while (widget && !ts_row_can_show(ts_row_of(widget), field))
        widget = gtk_widget_get_next_sibling(widget);
    if (!widget) {
        widget = ts_row_new(&self->panel, &self->subject, field)->widget;
        gtk_box_insert_child_after(GTK_BOX(self->rows), widget, previous);
    } else if (gtk_widget_get_prev_sibling(widget) != previous) {
        gtk_box_reorder_child_after(GTK_BOX(self->rows), widget, previous);
    }
    return ts_row_of(widget);
}

static void refresh(gpointer state)
{
    Inspector *self = state;
    TsDocument *document = self->panel.document;
    if (ts_document_gesture_base(document) &&
        (self->subject.owners.kind != TS_OWNER_OBJECTS ||
         ts_selection_objects(document)->len > MOST_FOLLOWED_IN_A_DRAG))
        return;
    follow_project(self);
    g_autoptr(GPtrArray) fields = ts_fields_list(&self->subject);
    GtkWidget *previous = NULL;
    for (guint i = 0; i < fields->len; i++) {
        TsRow *row = place_row(self, fields->pdata[i], previous);
        ts_row_show(row, fields->pdata[i]);
        previous = row->widget;
        if (self->wants_words && row->field->role == TS_FIELD_WORDS) {
            self->wants_words = FALSE;
            gtk_widget_grab_focus(row->input);
            g_signal_emit_by_name(row->input, "select-all", TRUE);
        }
    }
    for (GtkWidget *last; (last = gtk_widget_get_last_child(self->rows)) != previous;)
        gtk_box_remove(GTK_BOX(self->rows), last);
}

static GtkWidget *build(gpointer state)
{
    Inspector *self = state;
    self->rows = ts_box_new(GTK_ORIENTATION_VERTICAL, "inspector", NULL);
    return ts_scroller_new(self->rows);
}

static void clear(gpointer state)
{
    Inspector *self = state;
    g_clear_pointer(&self->project, ts_project_unref);
    g_free(self->tile_ids);
    g_free(self->folder);
    g_free(self->project_path);
}

GtkWidget *ts_inspector_new(void)
{
    static const TsPanelKind kind = {"inspector", sizeof(Inspector), build, refresh, clear};
    GtkWidget *inspector = ts_panel_new(&kind, NULL);
    gtk_widget_set_vexpand(inspector, TRUE);
    return inspector;
}

void ts_inspector_show(GtkWidget *inspector, TsDocument *document, TsOwners owners)
{
    Inspector *self = ts_panel_state(inspector);
    const TsOwners *shown = &self->subject.owners;
    if (document == self->subject.document && owners.kind == shown->kind &&
        owners.key == shown->key && !owners.tile_count && !shown->tile_count)
        return;
    g_free(self->tile_ids);
    owners.tile_ids = self->tile_ids =
        g_memdup2(owners.tile_ids, owners.tile_count * sizeof(guint32));
    self->subject = (TsInspected){document, owners, self->project};
    ts_panel_set_document(inspector, document);
}

void ts_inspector_edit_text(GtkWidget *inspector)
{
    ((Inspector *)ts_panel_state(inspector))->wants_words = TRUE;
    ts_panel_queue_refresh(inspector);
}
