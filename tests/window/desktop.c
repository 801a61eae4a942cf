#include "tests/window/desktop.h"

#include "tests/support/support.h"

#include <cairo.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>

struct TsDesktop {
    char *folder, *display;
    GSubprocess *server, *manager;
    void *file;
    gsize file_size;
    guint32 *pixels;
};

static void die_with_parent(gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

GSubprocessLauncher *ts_desktop_launcher(const TsDesktop *desktop, GSubprocessFlags flags)
{
    const char *const settings[][2] = {
        {"DISPLAY", desktop->display ? desktop->display : ""},
        {"HOME", g_get_home_dir()},
        {"XDG_CONFIG_HOME", g_get_user_config_dir()},
        {"XDG_DATA_HOME", g_get_user_data_dir()},
        {"XDG_STATE_HOME", g_get_user_state_dir()},
        {"XDG_CACHE_HOME", g_get_user_cache_dir()},
        {"XDG_DATA_DIRS", "/usr/share"},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"GDK_BACKEND", "x11"},
        {"GDK_DEBUG", "gl-disable"},
        {"GSK_RENDERER", "cairo"},
        {"GSETTINGS_BACKEND", "memory"},
        {"GIO_USE_VFS", "local"},
        {"GTK_A11Y", "none"},
        {"G_DEBUG", "fatal-warnings"},
        {"LC_ALL", "C.UTF-8"},
        {"SDL_AUDIODRIVER", "dummy"},
    };
    GSubprocessLauncher *launcher = g_subprocess_launcher_new(flags);
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
        g_subprocess_launcher_setenv(launcher, settings[i][0], settings[i][1], TRUE);
    g_autofree char *work = ts_test_path(".");
    g_subprocess_launcher_set_cwd(launcher, work);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    return launcher;
}

/* Starts a program and waits for the first line that it prints. */
static GSubprocess *start(const TsDesktop *desktop, const char *const *argv, char **line)
{
    g_autoptr(GSubprocessLauncher) launcher = ts_desktop_launcher(
        desktop, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    g_autoptr(GDataInputStream) out =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(out), FALSE);
    *line = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    g_assert_nonnull(*line);
    return process;
}

/* The server keeps its pixels at the end of an XWD file. */
static void map_pixels(TsDesktop *desktop)
{
    g_autofree char *path = g_build_filename(desktop->folder, "Xvfb_screen0", NULL);
    int descriptor = open(path, O_RDONLY);
    g_assert_no_errno(descriptor);
    desktop->file_size = lseek(descriptor, 0, SEEK_END);
    desktop->file = mmap(NULL, desktop->file_size, PROT_READ, MAP_SHARED, descriptor, 0);
    g_assert_true(desktop->file != MAP_FAILED);
    close(descriptor);
    desktop->pixels = (guint32 *)((char *)desktop->file + desktop->file_size) -
                      TS_DESKTOP_WIDTH * TS_DESKTOP_HEIGHT;
}

TsDesktop *ts_desktop_new(void)
{
    TsDesktop *desktop = g_new0(TsDesktop, 1);
    desktop->folder = g_dir_make_tmp("tilestep-XXXXXX", NULL);
    g_autofree char *size = g_strdup_printf("%dx%dx24", TS_DESKTOP_WIDTH, TS_DESKTOP_HEIGHT);
    g_autofree char *number = NULL;
    desktop->server = start(desktop,
                            (const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", size,
                                             "-fbdir", desktop->folder, "-nolisten", "tcp",
                                             "-nocursor", "-noreset", "-extension", "GLX", NULL},
                            &number);
    desktop->display = g_strconcat(":", number, NULL);
    map_pixels(desktop);

    g_autofree char *ready = NULL;
    g_autofree char *rules = g_test_build_filename(G_TEST_DIST, "tests/window/openbox.xml", NULL);
    desktop->manager = start(
        desktop, (const char *[]){"openbox", "--config-file", rules, "--startup", "echo", NULL},
        &ready);
    return desktop;
}

static void stop(GSubprocess *process)
{
    g_subprocess_send_signal(process, SIGTERM);
    g_subprocess_wait(process, NULL, NULL);
    g_object_unref(process);
}

void ts_desktop_free(TsDesktop *desktop)
{
    munmap(desktop->file, desktop->file_size);
    stop(desktop->manager);
    stop(desktop->server);
    g_rmdir(desktop->folder);
    g_free(desktop->folder);
    g_free(desktop->display);
    g_free(desktop);
}

const char *ts_desktop_folder(const TsDesktop *desktop)
{
    return desktop->folder;
}

guint32 ts_desktop_pixel(const TsDesktop *desktop, int x, int y)
{
    g_assert_true(ts_rect_contains((TsRect){0, 0, TS_DESKTOP_WIDTH, TS_DESKTOP_HEIGHT}, x, y));
    return desktop->pixels[y * TS_DESKTOP_WIDTH + x] & 0xffffff;
}

guint32 ts_desktop_hash(const TsDesktop *desktop, TsRect area)
{
    guint32 hash = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            hash = hash * 31 + ts_desktop_pixel(desktop, x, y);
    return hash;
}

void ts_desktop_save(const TsDesktop *desktop, const char *png_path)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)desktop->pixels, CAIRO_FORMAT_RGB24, TS_DESKTOP_WIDTH, TS_DESKTOP_HEIGHT,
        TS_DESKTOP_WIDTH * 4);
    cairo_surface_write_to_png(surface, png_path);
    cairo_surface_destroy(surface);
}
