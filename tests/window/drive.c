#include "tests/window/drive.h"

#include <glib/gstdio.h>

enum { PATIENCE_SECONDS = 60, POLL_MICROSECONDS = 30000, FIELD_COUNT = 13 };

struct TsDrive {
    TsDesktop *desktop;
    GSubprocess *program;
    char *socket_path;
    GArray *seen;
    GPtrArray *lines; /* the fields that `seen` points into */
};

static gboolean has_focus(TsDrive *drive)
{
    for (guint i = ts_drive_look(drive)->len; i-- > 0;)
        if (g_array_index(drive->seen, TsSeen, i).focused)
            return TRUE;
    return FALSE;
}

const char *ts_drive_program(void)
{
    const char *installed = g_getenv("TILESTEP_PROGRAM");
    return installed ? installed : g_test_get_filename(G_TEST_BUILT, "ui", "tilestep", NULL);
}

static void launch(TsDrive *drive, const char *const *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher =
        ts_desktop_launcher(drive->desktop, G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "TILESTEP_PROBE", drive->socket_path, TRUE);
    g_subprocess_launcher_setenv(
        launcher, "GIO_EXTRA_MODULES",
        g_test_get_filename(G_TEST_BUILT, "tests", "window", "probe", NULL), TRUE);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, ts_drive_program());
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    g_autoptr(GError) error = NULL;
    g_unlink(drive->socket_path);
    drive->program = g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
    g_assert_no_error(error);
    ts_drive_until(drive, has_focus(drive));
}

TsDrive *ts_drive_start_argv(const char *const *arguments)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "gtk-4.0", NULL);
    g_autofree char *settings = g_build_filename(folder, "settings.ini", NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
    g_assert_true(g_file_set_contents(
        settings, "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n", -1, NULL));

    TsDrive *drive = g_new0(TsDrive, 1);
    drive->desktop = ts_desktop_new();
    drive->socket_path = g_build_filename(ts_desktop_folder(drive->desktop), "probe", NULL);
    drive->seen = g_array_new(FALSE, FALSE, sizeof(TsSeen));
    drive->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    launch(drive, arguments);
    return drive;
}

static gboolean is_running(const TsDrive *drive)
{
    return g_subprocess_get_identifier(drive->program) != NULL;
}

static void fail(TsDrive *drive, const char *why, const char *awaited)
{
    const char *picture = g_test_get_filename(G_TEST_BUILT, "window-failure.png", NULL);
    ts_desktop_save(drive->desktop, picture);
    g_subprocess_force_exit(drive->program);
    g_error("%s while waiting for %s; see %s", why, awaited, picture);
}

static void pause_or_fail(TsDrive *drive, gint64 since, const char *awaited)
{
    if (g_get_monotonic_time() - since > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
        fail(drive, "Time ran out", awaited);
    g_usleep(POLL_MICROSECONDS);
}

void ts_drive_pause(TsDrive *drive, gint64 since, const char *awaited)
{
    if (!is_running(drive))
        fail(drive, "The program ended", awaited);
    pause_or_fail(drive, since, awaited);
}

void ts_drive_wait_exit(TsDrive *drive)
{
    for (gint64 since = g_get_monotonic_time(); is_running(drive);)
        pause_or_fail(drive, since, "the program to end");
    g_autoptr(GError) error = NULL;
    g_subprocess_wait_check(drive->program, NULL, &error);
    g_assert_no_error(error);
}

void ts_drive_free(TsDrive *drive)
{
    g_subprocess_send_signal(drive->program, SIGTERM);
    ts_drive_wait_exit(drive);
    g_object_unref(drive->program);
    g_unlink(drive->socket_path);
    g_free(drive->socket_path);
    ts_desktop_free(drive->desktop);
    g_array_unref(drive->seen);
    g_ptr_array_unref(drive->lines);
    g_free(drive);
}

void ts_drive_kill_and_restart(TsDrive *drive)
{
    g_subprocess_force_exit(drive->program);
    g_subprocess_wait(drive->program, NULL, NULL);
    g_object_unref(drive->program);
    launch(drive, (const char *[]){NULL});
}

const TsDesktop *ts_drive_desktop(const TsDrive *drive)
{
    return drive->desktop;
}

static void run(TsDrive *drive, const char *const *argv)
{
    g_autoptr(GSubprocessLauncher) launcher =
        ts_desktop_launcher(drive->desktop, G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    g_subprocess_wait_check(process, NULL, &error);
    g_assert_no_error(error);
}

void ts_drive_send(TsDrive *drive, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *command = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) argv = g_strsplit(command, " ", -1);
    run(drive, (const char *const *)argv);
}

void ts_drive_keys(TsDrive *drive, const char *keys)
{
    ts_drive_send(drive, "key %s", keys);
}

void ts_drive_type(TsDrive *drive, const char *text)
{
    run(drive, (const char *[]){"xdotool", "type", "--delay", "2", "--", text, NULL});
}

static void add_seen(TsDrive *drive, GStrv fields)
{
    g_ptr_array_add(drive->lines, fields);
    if (g_strv_length(fields) != FIELD_COUNT)
        return;
    int n[FIELD_COUNT - 4];
    for (guint i = 0; i < G_N_ELEMENTS(n); i++)
        n[i] = (int)g_ascii_strtoll(fields[i + 4], NULL, 10);
    TsSeen seen = {fields[0], fields[1], fields[2], fields[3], {n[0], n[1], n[2], n[3]},
                   n[4],      n[5],      n[6],      n[7],      n[8]};
    g_array_append_val(drive->seen, seen);
}

const GArray *ts_drive_look(TsDrive *drive)
{
    g_array_set_size(drive->seen, 0);
    g_ptr_array_set_size(drive->lines, 0);
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_timeout(client, PATIENCE_SECONDS);
    g_socket_client_set_enable_proxy(client, FALSE);
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(drive->socket_path);
    g_autoptr(GSocketConnection) connection =
        g_socket_client_connect(client, G_SOCKET_CONNECTABLE(address), NULL, NULL);
    if (!connection)
        return drive->seen;
    g_autoptr(GDataInputStream) in =
        g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
    for (char *line; (line = g_data_input_stream_read_line(in, NULL, NULL, NULL)); g_free(line))
        add_seen(drive, g_strsplit(line, "\t", -1));
    return drive->seen;
}

const TsSeen *ts_drive_find(TsDrive *drive, const char *name)
{
    g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(name);
    for (guint i = ts_drive_look(drive)->len; i-- > 0;) {
        const TsSeen *seen = &g_array_index(drive->seen, TsSeen, i);
        const char *names[] = {seen->text, seen->tooltip, seen->name, seen->type};
        for (guint k = 0; k < G_N_ELEMENTS(names) && seen->box.width > 0; k++)
            if (g_pattern_spec_match_string(pattern, names[k]))
                return seen;
    }
    return NULL;
}

const TsSeen *ts_drive_wait(TsDrive *drive, const char *name)
{
    const TsSeen *seen;
    for (gint64 since = g_get_monotonic_time(); !(seen = ts_drive_find(drive, name));)
        ts_drive_pause(drive, since, name);
    return seen;
}

void ts_drive_wait_gone(TsDrive *drive, const char *name)
{
    for (gint64 since = g_get_monotonic_time(); ts_drive_find(drive, name) || !drive->seen->len;)
        ts_drive_pause(drive, since, name);
}

TsCell ts_drive_locate(TsDrive *drive, const char *name)
{
    TsRect before = {0};
    for (gint64 since = g_get_monotonic_time();; ts_drive_pause(drive, since, name)) {
        TsSeen seen = *ts_drive_wait(drive, name);
        TsCell middle = {seen.box.x + seen.box.width / 2, seen.box.y + seen.box.height / 2};
        gboolean above = middle.y < seen.view_top;
        gboolean is_still = ts_rect_equal(before, seen.box) && seen.view_height > 0;
        if (is_still && (above || middle.y >= seen.view_top + seen.view_height))
            ts_drive_send(drive, "mousemove -- %d %d click %d", seen.box.x + 1,
                          seen.view_top + seen.view_height / 2, above ? 4 : 5);
        else if (is_still && seen.sensitive)
            return middle;
        before = seen.box;
    }
}

static gboolean is_under_tooltip(TsDrive *drive, TsCell at)
{
    const TsSeen *tooltip = ts_drive_find(drive, "GtkTooltipWindow");
    return tooltip && ts_rect_contains(tooltip->box, at.x, at.y);
}

/* A hand takes long enough that a tooltip gets out of its way. */
static void move_to(TsDrive *drive, TsCell at)
{
    ts_drive_send(drive, "mousemove %d %d", at.x, at.y);
    ts_drive_until(drive, !is_under_tooltip(drive, at));
}

void ts_drive_click_at(TsDrive *drive, int button, TsCell at)
{
    move_to(drive, at);
    /* GTK drops a click whose press and release fall on either side of one layout. */
    ts_drive_send(drive, "mousedown %d sleep 0.1 mouseup %d", button, button);
}

void ts_drive_click(TsDrive *drive, const char *name)
{
    ts_drive_click_at(drive, 1, ts_drive_locate(drive, name));
}

void ts_drive_fill(TsDrive *drive, const char *name, const char *text)
{
    ts_drive_locate(drive, name);
    TsRect box = ts_drive_wait(drive, name)->box;
    /* The left end, because a number has buttons on the right. */
    ts_drive_click_at(drive, 1, (TsCell){box.x + 12, box.y + box.height / 2});
    ts_drive_until(drive, ts_drive_wait(drive, name)->focused);
    ts_drive_keys(drive, "ctrl+a");
    ts_drive_type(drive, text);
    ts_drive_keys(drive, "Return");
}

void ts_drive_drag(TsDrive *drive, int button, TsCell from, TsCell to)
{
    move_to(drive, from);
    ts_drive_send(drive, "mousedown %d", button);
    for (int step = 1; step <= 4; step++) {
        ts_drive_send(drive, "mousemove %d %d", from.x + (to.x - from.x) * step / 4,
                      from.y + (to.y - from.y) * step / 4);
        ts_drive_look(drive);
    }
    ts_drive_send(drive, "mouseup %d", button);
}

void ts_drive_choose_file(TsDrive *drive, const char *path)
{
    ts_drive_until(drive, ts_drive_wait(drive, "GtkFileChooserWidget")->focused);
    if (!ts_drive_find(drive, "GtkFileChooserEntry"))
        ts_drive_keys(drive, "ctrl+l");
    ts_drive_until(drive, ts_drive_wait(drive, "GtkFileChooserEntry")->focused);
    ts_drive_keys(drive, "ctrl+a");
    ts_drive_type(drive, path);
    ts_drive_until(drive, g_str_equal(ts_drive_wait(drive, "GtkFileChooserEntry")->text, path));
    ts_drive_keys(drive, "Return");
    ts_drive_wait_gone(drive, "GtkFileChooserWidget");
}

double ts_drive_zoom(TsDrive *drive)
{
    return g_ascii_strtod(ts_drive_wait(drive, "TsCanvas")->text, NULL);
}

TsCell ts_drive_cell(TsDrive *drive, int x, int y)
{
    ts_drive_locate(drive, "TsCanvas");
    const TsSeen *canvas = ts_drive_wait(drive, "TsCanvas");
    char *rest;
    double side = 16 * g_ascii_strtod(canvas->text, &rest);
    double left = canvas->box.x + g_ascii_strtod(rest, &rest);
    double top = canvas->box.y + g_ascii_strtod(rest, NULL);
    return (TsCell){(int)(left + (x + 0.5) * side), (int)(top + (y + 0.5) * side)};
}

void ts_drive_click_cell(TsDrive *drive, int button, int x, int y)
{
    ts_drive_click_at(drive, button, ts_drive_cell(drive, x, y));
}

void ts_drive_command(TsDrive *drive, const char *label)
{
    ts_drive_until(drive, ts_drive_wait(drive, "TsWindow")->focused);
    ts_drive_keys(drive, "ctrl+shift+p");
    ts_drive_until(drive, ts_drive_wait(drive, "Search Commands")->focused);
    ts_drive_type(drive, label);
    ts_drive_keys(drive, "Return");
    ts_drive_wait_gone(drive, "Search Commands");
}

static gboolean file_holds(const char *path, const char *part)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && strstr(text, part);
}

void ts_drive_wait_file(TsDrive *drive, const char *path, const char *part)
{
    for (gint64 since = g_get_monotonic_time(); !file_holds(path, part);)
        ts_drive_pause(drive, since, part);
}
