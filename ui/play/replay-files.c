#include "ui/play/replay-files.h"

#include "game/map/path.h"
#include "ui/dialogs.h"

#include <glib/gi18n.h>

char *ts_replay_folder(const char *map_path)
{
    return map_path && !ts_path_is_built_in(map_path) ? ts_path_folder(map_path) : NULL;
}

static void on_chosen(GtkWidget *parent, const char *path, gpointer data)
{
    g_autoptr(TsReplay) replay = data;
    g_autoptr(GError) error = NULL;
    if (!path)
        return;
    if (!ts_replay_save(replay, path, &error)) {
        ts_dialog_tell(parent, _("The Replay Was Not Saved"), error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message = g_strdup_printf(_("Saved the run as “%s”"), name);
    g_signal_emit_by_name(parent, "message", message);
}

void ts_replay_save_dialog_show(GtkWidget *parent, const TsReplay *replay, const char *map_path)
{
    g_autofree char *stem = g_filename_display_basename(map_path ? map_path : _("run"));
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *name = g_strconcat(stem, TS_REPLAY_ENDING, NULL);
    g_autofree char *folder = ts_replay_folder(map_path);
    const TsFileRequest request = {TS_CHOOSE_SAVE, _("Save Replay"), _("Replays"),
                                   "replay",       folder,           name};
    ts_dialog_choose_file(parent, &request, on_chosen, ts_replay_copy(replay));
}
