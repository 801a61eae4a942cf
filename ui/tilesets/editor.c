#include "editor/document/files.h"
#include "ui/dialogs.h"
#include "ui/inspector/inspector.h"
#include "ui/palette/sheet.h"
#include "ui/tilesets/subject.h"
#include "ui/tilesets/tilesets.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define TS_TYPE_TILESET_EDITOR (ts_tileset_editor_get_type())
G_DECLARE_FINAL_TYPE(TsTilesetEditor, ts_tileset_editor, TS, TILESET_EDITOR, AdwWindow)

struct _TsTilesetEditor {
    AdwWindow parent_instance;
    TsTileInHand subject;
    TsDocument *map_document; /* NULL for a tileset that was opened by itself */
    GtkWidget *title, *toasts, *sheet, *pages;
    GtkWidget *tile_inspector, *collision, *animation, *terrain;
    gboolean closes_when_saved;
};

G_DEFINE_FINAL_TYPE(TsTilesetEditor, ts_tileset_editor, ADW_TYPE_WINDOW)

const TsTileset *ts_tile_in_hand_tileset(const TsTileInHand *subject)
{
    const TsMapTileset *entry = ts_find_tileset(ts_document_map(subject->document), subject->key);
    return entry ? entry->tileset : NULL;
}

const TsTile *ts_tile_in_hand(const TsTileInHand *subject, guint index)
{
    const TsTileset *tileset = ts_tile_in_hand_tileset(subject);
    return tileset && index < subject->ids->len
               ? ts_tileset_tile(tileset, g_array_index(subject->ids, guint32, index))
               : NULL;
}

static gboolean is_embedded(TsTilesetEditor *self)
{
    return self->subject.document == self->map_document;
}

static void refresh_page(TsTilesetEditor *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(GTK_STACK(self->pages));
    if (page == self->collision)
        ts_collision_page_refresh(page);
    else if (page == self->animation)
        ts_animation_page_refresh(page);
    else if (page == self->terrain)
        ts_terrain_page_refresh(page);
}

static void refresh_header(TsTilesetEditor *self)
{
    TsDocument *document = self->subject.document;
    const TsTileset *tileset = ts_tile_in_hand_tileset(&self->subject);
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean is_modified = !is_embedded(self) && ts_document_is_modified(document);
    g_autofree char *title =
        g_strconcat(is_modified ? "• " : "", tileset ? tileset->name : "", NULL);
    g_autofree char *place =
        g_strdup_printf(is_embedded(self) ? _("Kept in %s") : "%s", ts_document_title(document));
    gtk_window_set_title(GTK_WINDOW(self), title);
    g_object_set(self->title, "title", title, "subtitle", place, NULL);
    gtk_widget_action_set_enabled(widget, "tileset.undo", ts_document_undo_label(document) != NULL);
    gtk_widget_action_set_enabled(widget, "tileset.redo", ts_document_redo_label(document) != NULL);
}

static void inspect_tiles(TsTilesetEditor *self)
{
    const TsTileInHand *subject = &self->subject;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < subject->ids->len; i++) {
        if (ts_tile_in_hand(subject, i))
            g_array_append_val(ids, ts_tile_in_hand(subject, i)->id);
    }
    ts_inspector_show(self->tile_inspector, subject->document,
                      (TsOwners){TS_OWNER_TILES, subject->key, (guint32 *)ids->data, ids->len});
}

static void on_picked(TsTilesetEditor *self)
{
    g_autoptr(TsStamp) picked = ts_sheet_stamp(TS_SHEET(self->sheet));
    if (!picked ||
        (gtk_widget_get_mapped(self->animation) && ts_animation_page_take(self->animation, picked)))
        return;
    self->subject.columns = picked->width;
    g_array_set_size(self->subject.ids, picked->width * picked->height);
    for (guint i = 0; i < self->subject.ids->len; i++)
        g_array_index(self->subject.ids, guint32, i) =
            picked->cells[i].tile ? picked->cells[i].tile->id : G_MAXUINT32;
    inspect_tiles(self);
    refresh_page(self);
}

static void inspect_tileset(TsTilesetEditor *self)
{
    ts_inspector_show(gtk_stack_get_child_by_name(GTK_STACK(self->pages), "tileset"),
                      self->subject.document, (TsOwners){TS_OWNER_TILESET, self->subject.key});
    inspect_tiles(self);
}

static void on_changed(TsTilesetEditor *self)
{
    TsTileInHand *subject = &self->subject;
    /* A file that was read again has new keys. */
    if (!ts_tile_in_hand_tileset(subject) && !is_embedded(self)) {
        subject->key = ts_element_key(ts_document_map(subject->document)->tilesets[0].element);
        inspect_tileset(self);
    }
    if (!ts_tile_in_hand_tileset(subject)) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    ts_sheet_set_tileset(TS_SHEET(self->sheet), ts_tile_in_hand_tileset(subject));
    refresh_header(self);
    refresh_page(self);
}

static void on_notice(TsTilesetEditor *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(self->toasts), adw_toast_new(markup));
}

static void save(TsTilesetEditor *self, TsSaveFlags flags);

static void on_conflict_answered(GtkWidget *parent, guint answer, gpointer data)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(parent);
    self->closes_when_saved &= answer == 2;
    if (answer == 1)
        ts_document_reload(self->subject.document);
    else if (answer == 2)
        save(self, TS_SAVE_OVERWRITE);
}

static void ask_about_conflict(TsTilesetEditor *self)
{
    const TsAnswer answers[] = {{_("_Keep Editing")},
                                {_("_Reload")},
                                {_("_Save Over It"), ADW_RESPONSE_DESTRUCTIVE},
                                {NULL}};
    ts_dialog_ask(GTK_WIDGET(self), _("The Tileset Changed on Disk"),
                  _("Another program changed the file, and there are unsaved edits here too."),
                  answers, on_conflict_answered, NULL);
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(TsTilesetEditor) self = data;
    g_autoptr(GError) error = NULL;
    gboolean is_saved = ts_document_save_finish(TS_DOCUMENT(source), result, &error);
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (g_error_matches(error, TS_ERROR, TS_ERROR_CHANGED)) {
        ask_about_conflict(self);
        return;
    }
    if (!is_saved)
        ts_dialog_tell(GTK_WIDGET(self), _("Cannot Save the Tileset"), error->message);
    else if (self->closes_when_saved)
        gtk_window_close(GTK_WINDOW(self));
    self->closes_when_saved = FALSE;
}

static void save(TsTilesetEditor *self, TsSaveFlags flags)
{
    ts_document_save_async(self->subject.document, NULL, flags, on_saved, g_object_ref(self));
}

static void on_file_chosen(GtkWidget *parent, const char *path, gpointer data)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(parent);
    g_autoptr(GError) error = NULL;
    if (!path || !ts_tile_in_hand_tileset(&self->subject))
        return;
    if (!is_embedded(self))
        ts_document_save_async(self->subject.document, path, 0, on_saved, g_object_ref(self));
    else if (!ts_tilesets_export(self->subject.document, self->subject.key, path, &error))
        ts_dialog_tell(parent, _("Cannot Save the Tileset"), error->message);
}

static void on_save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(widget);
    const char *path = ts_document_path(self->subject.document);
    if (path && !is_embedded(self)) {
        save(self, TS_SAVE_PLAIN);
        return;
    }
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    g_autofree char *name =
        g_strconcat(ts_tile_in_hand_tileset(&self->subject)->name, ".tsx", NULL);
    TsFileRequest request = {
        TS_CHOOSE_SAVE, _("Save the Tileset as a File"), _("Tilesets"), "tsx tsj", folder, name};
    ts_dialog_choose_file(widget, &request, on_file_chosen, NULL);
}

static void on_history(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsDocument *document = TS_TILESET_EDITOR(widget)->subject.document;
    if (g_str_equal(action, "tileset.undo"))
        ts_document_undo(document);
    else
        ts_document_redo(document);
}

static void on_zoom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    ts_sheet_zoom_by(TS_SHEET(TS_TILESET_EDITOR(widget)->sheet),
                     g_str_equal(action, "tileset.zoom-in") ? 1 : -1);
}

static void on_close_answered(GtkWidget *parent, guint answer, gpointer data)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(parent);
    self->closes_when_saved = answer == 2;
    if (answer == 2)
        on_save(parent, NULL, NULL);
    if (answer != 1)
        return;
    ts_document_close(self->subject.document);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* A map's tileset stays open with the map, which saves it. */
static gboolean ts_tileset_editor_close_request(GtkWindow *window)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(window);
    if (self->map_document || !ts_document_is_modified(self->subject.document))
        return FALSE;
    const TsAnswer answers[] = {{_("_Cancel")},
                                {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                {_("_Save"), ADW_RESPONSE_SUGGESTED},
                                {NULL}};
    ts_dialog_ask(GTK_WIDGET(self), _("Save the Tileset?"),
                  _("Its changes are lost unless it is saved."), answers, on_close_answered, NULL);
    return TRUE;
}

static void ts_tileset_editor_unrealize(GtkWidget *widget)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(widget);
    g_signal_handlers_disconnect_by_data(self->subject.document, self);
    g_signal_handlers_disconnect_by_data(self->pages, self);
    GTK_WIDGET_CLASS(ts_tileset_editor_parent_class)->unrealize(widget);
}

static void ts_tileset_editor_finalize(GObject *object)
{
    TsTilesetEditor *self = TS_TILESET_EDITOR(object);
    g_object_unref(self->subject.document);
    g_clear_object(&self->map_document);
    g_array_unref(self->subject.ids);
    G_OBJECT_CLASS(ts_tileset_editor_parent_class)->finalize(object);
}

static void ts_tileset_editor_class_init(TsTilesetEditorClass *class)
{
    static const struct {
        guint key;
        GdkModifierType modifiers;
        const char *action;
    } keys[] = {
        {GDK_KEY_s, GDK_CONTROL_MASK, "tileset.save"},
        {GDK_KEY_z, GDK_CONTROL_MASK, "tileset.undo"},
        {GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "tileset.redo"},
        {GDK_KEY_y, GDK_CONTROL_MASK, "tileset.redo"},
        {GDK_KEY_w, GDK_CONTROL_MASK, "window.close"},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ts_tileset_editor_finalize;
    GTK_WINDOW_CLASS(class)->close_request = ts_tileset_editor_close_request;
    widget_class->unrealize = ts_tileset_editor_unrealize;
    gtk_widget_class_install_action(widget_class, "tileset.save", NULL, on_save);
    gtk_widget_class_install_action(widget_class, "tileset.undo", NULL, on_history);
    gtk_widget_class_install_action(widget_class, "tileset.redo", NULL, on_history);
    gtk_widget_class_install_action(widget_class, "tileset.zoom-in", NULL, on_zoom);
    gtk_widget_class_install_action(widget_class, "tileset.zoom-out", NULL, on_zoom);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding_action(widget_class, keys[i].key, keys[i].modifiers,
                                            keys[i].action, NULL);
}

static void ts_tileset_editor_init(TsTilesetEditor *self)
{
    self->subject.ids = g_array_new(FALSE, FALSE, sizeof(guint32));
}

static GtkWidget *header_new(TsTilesetEditor *self)
{
    AdwHeaderBar *header = ADW_HEADER_BAR(adw_header_bar_new());
    GtkWidget *save_button =
        gtk_button_new_with_mnemonic(is_embedded(self) ? _("_Save as File…") : _("_Save"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(save_button), "tileset.save");
    gtk_widget_set_tooltip_text(save_button, is_embedded(self)
                                                 ? _("Move it to a file that other maps can use")
                                                 : _("Save the tileset"));
    self->title = adw_window_title_new("", "");
    adw_header_bar_set_title_widget(header, self->title);
    adw_header_bar_pack_start(header,
                              ts_icon_button_new("edit-undo-symbolic", _("Undo"), "tileset.undo"));
    adw_header_bar_pack_start(header,
                              ts_icon_button_new("edit-redo-symbolic", _("Redo"), "tileset.redo"));
    adw_header_bar_pack_start(
        header, ts_icon_button_new("zoom-out-symbolic", _("Smaller Tiles"), "tileset.zoom-out"));
    adw_header_bar_pack_start(
        header, ts_icon_button_new("zoom-in-symbolic", _("Larger Tiles"), "tileset.zoom-in"));
    adw_header_bar_pack_end(header, save_button);
    return GTK_WIDGET(header);
}

static GtkWidget *pages_new(TsTilesetEditor *self)
{
    GtkStack *stack = GTK_STACK(self->pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL));
    self->tile_inspector = ts_inspector_new();
    self->collision = ts_collision_page_new(&self->subject);
    self->animation = ts_animation_page_new(&self->subject);
    self->terrain = ts_terrain_page_new(&self->subject);
    gtk_stack_add_titled(stack, self->tile_inspector, "tile", _("Tile"));
    gtk_stack_add_titled(stack, self->collision, "collision", _("Collision"));
    gtk_stack_add_titled(stack, self->animation, "animation", _("Animation"));
    gtk_stack_add_titled(stack, self->terrain, "terrain", _("Terrain"));
    gtk_stack_add_titled(stack, ts_inspector_new(), "tileset", _("Tileset"));
    g_signal_connect_swapped(stack, "notify::visible-child", G_CALLBACK(refresh_page), self);
    GtkWidget *switcher =
        g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, "hexpand", TRUE, NULL);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL,
                      ts_box_new(GTK_ORIENTATION_HORIZONTAL, "toolbar", switcher, NULL), stack,
                      NULL);
}

static void fill_window(TsTilesetEditor *self)
{
    self->sheet = ts_sheet_new();
    g_signal_connect_swapped(self->sheet, "picked", G_CALLBACK(on_picked), self);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->sheet, "width-request", 200, NULL);
    GtkWidget *paned = g_object_new(GTK_TYPE_PANED, "start-child", scroller, "end-child",
                                    pages_new(self), "position", 440, "shrink-start-child", FALSE,
                                    "shrink-end-child", FALSE, "vexpand", TRUE, NULL);
    self->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", paned, NULL);
    adw_window_set_content(ADW_WINDOW(self), ts_box_new(GTK_ORIENTATION_VERTICAL, NULL,
                                                        header_new(self), self->toasts, NULL));
}

static void pick_first(TsTilesetEditor *self)
{
    const TsTileset *tileset = ts_tile_in_hand_tileset(&self->subject);
    g_autoptr(TsStamp) first = tileset->tile_count ? ts_stamp_new_tile(tileset->tiles) : NULL;
    ts_sheet_show_stamp(TS_SHEET(self->sheet), first);
    on_picked(self);
}

void ts_tileset_editor_show(GtkWidget *parent, TsDocument *document, const TsTileset *tileset)
{
    g_autoptr(GError) error = NULL;
    TsKey key;
    TsDocument *owner = ts_document_edit_tileset(document, tileset, &key, &error);
    if (!owner) {
        ts_dialog_tell(parent, _("Cannot Edit the Tileset"), error->message);
        return;
    }
    /* A map's tileset is edited over its window, so that the map cannot be closed under it. */
    GtkWindow *above = GTK_WINDOW(gtk_widget_get_root(parent));
    gboolean is_of_map = !ts_document_is_tileset(document);
    TsTilesetEditor *self =
        g_object_new(TS_TYPE_TILESET_EDITOR, "application", gtk_window_get_application(above),
                     "transient-for", is_of_map ? above : NULL, "modal", is_of_map, "default-width",
                     1040, "default-height", 640, NULL);
    self->subject.document = g_object_ref(owner);
    self->subject.key = key;
    self->map_document = is_of_map ? g_object_ref(document) : NULL;
    fill_window(self);

    g_signal_connect_swapped(owner, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(owner, "state-changed", G_CALLBACK(refresh_header), self);
    g_signal_connect_swapped(owner, "notice", G_CALLBACK(on_notice), self);
    if (!is_embedded(self))
        g_signal_connect_swapped(owner, "changed-on-disk", G_CALLBACK(ask_about_conflict), self);
    on_changed(self);
    inspect_tileset(self);
    pick_first(self);
    gtk_window_present(GTK_WINDOW(self));
}
