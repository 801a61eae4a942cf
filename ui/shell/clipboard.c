#include "ui/shell/clipboard.h"

#include "editor/document/clip.h"

#include <glib/gi18n.h>

#define MIME_TYPE "text/tmx"

typedef struct {
    TsToolbox *toolbox;
    gboolean in_place;
} Paste;

void ts_clipboard_offer(GtkWidget *widget, TsToolbox *toolbox)
{
    if (!ts_toolbox_clip(toolbox))
        return;
    g_autoptr(GBytes) bytes = ts_clip_to_tmx(ts_toolbox_clip(toolbox));
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(MIME_TYPE, bytes);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content);
}

static void finish(Paste *paste, const GError *error)
{
    TsDocument *document = ts_toolbox_document(paste->toolbox);
    if (document && error)
        ts_document_notice(document, "%s", error->message);
    else if (document && ts_toolbox_can_paste(paste->toolbox))
        ts_toolbox_paste(paste->toolbox, paste->in_place);
    else if (document)
        ts_document_notice(document, _("There is nothing to paste"));
    g_object_unref(paste->toolbox);
    g_free(paste);
}

static void on_received(GObject *stream, GAsyncResult *result, gpointer data)
{
    Paste *paste = data;
    g_autoptr(GError) error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) >= 0) {
        g_autoptr(GBytes) bytes =
            g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(stream));
        g_autoptr(TsClip) clip = ts_clip_from_tmx(bytes, &error);
        if (clip)
            ts_toolbox_set_clip(paste->toolbox, clip);
    }
    finish(paste, error);
}

static void on_offered(GObject *clipboard, GAsyncResult *result, gpointer paste)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) in =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
    if (!in) {
        finish(paste, error);
        return;
    }
    g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        out, in, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_received, paste);
}

void ts_clipboard_paste(GtkWidget *widget, TsToolbox *toolbox, gboolean in_place)
{
    Paste *paste = g_new(Paste, 1);
    *paste = (Paste){g_object_ref(toolbox), in_place};
    GdkClipboard *clipboard = gtk_widget_get_clipboard(widget);
    if (!gdk_clipboard_is_local(clipboard) &&
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), MIME_TYPE))
        gdk_clipboard_read_async(clipboard, (const char *[]){MIME_TYPE, NULL}, G_PRIORITY_DEFAULT,
                                 NULL, on_offered, paste);
    else
        finish(paste, NULL);
}
