/* Times both editors from outside, by watching the middle of a private X server's screen. The
 * generated maps are far more colourful than any window's furniture. */
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <sys/mman.h>
#include <sys/prctl.h>

enum { WIDTH = 1920, HEIGHT = 1080, MAP_COLORS = 120, PAN_STEPS = 9, PATIENCE_MS = 30000 };
static const TsRect WATCHED = {860, 470, 200, 140};

static const char RULES[] = "<openbox_config xmlns='http://openbox.org/3.4/rc'><applications>"
                            "<application class='*' type='normal'><maximized>yes</maximized>"
                            "</application></applications></openbox_config>";

typedef struct {
    double open, fit, pan, far, peak_mb;
} Times;

static void die_with_parent(gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static GSubprocess *start(const char *const *argv)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    if (!process)
        ts_bench_fail("%s", error->message);
    return process;
}

/* Starts a server that lasts as long as this process, and returns the first line that it prints. */
static char *serve(const char *const *argv)
{
    GDataInputStream *out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(start(argv)));
    char *line = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    if (!line)
        ts_bench_fail("%s did not start", argv[0]);
    return line;
}

/* Returns the screen's pixels, which the server keeps at the end of a file. */
static const guint32 *set_up_desktop(void)
{
    g_autofree char *number =
        serve((const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-fbdir",
                               ".", "-nolisten", "tcp", "-noreset", NULL});
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", display, TRUE);
    g_unsetenv("WAYLAND_DISPLAY");
    g_setenv("QT_QPA_PLATFORM", "xcb", TRUE);
    g_setenv("GDK_BACKEND", "x11", TRUE);
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GTK_A11Y", "none", TRUE);
    g_autofree char *bus =
        serve((const char *[]){"dbus-daemon", "--session", "--print-address", NULL});
    g_setenv("DBUS_SESSION_BUS_ADDRESS", bus, TRUE);
    g_file_set_contents("openbox.xml", RULES, -1, NULL);
    g_free(serve(
        (const char *[]){"openbox", "--config-file", "openbox.xml", "--startup", "echo", NULL}));

    int file = open("Xvfb_screen0", O_RDONLY);
    off_t size = lseek(file, 0, SEEK_END);
    const char *bytes = mmap(NULL, size, PROT_READ, MAP_SHARED, file, 0);
    if (bytes == MAP_FAILED)
        ts_bench_fail("cannot see the screen: %s", g_strerror(errno));
    close(file);
    return (const guint32 *)(const void *)(bytes + size) - WIDTH * HEIGHT;
}

/* A hash of the watched pixels, which are also added to `colors` if that is not NULL. */
static guint64 look(const guint32 *screen, GHashTable *colors)
{
    guint64 hash = 0;
    for (int y = WATCHED.y; y < WATCHED.y + WATCHED.height; y += 2) {
        for (int x = WATCHED.x; x < WATCHED.x + WATCHED.width; x++) {
            hash = hash * 31 + screen[y * WIDTH + x];
            if (colors)
                g_hash_table_add(colors, GUINT_TO_POINTER(screen[y * WIDTH + x]));
        }
    }
    return hash;
}

static gboolean shows_map(const guint32 *screen)
{
    g_autoptr(GHashTable) colors = g_hash_table_new(NULL, NULL);
    look(screen, colors);
    return g_hash_table_size(colors) >= MAP_COLORS;
}

/* When the picture changed, or 0 if it did not. */
static double next_change(const guint32 *screen, guint64 before, double patience)
{
    for (double end = ts_bench_now() + patience; ts_bench_now() < end; g_usleep(1000))
        if (look(screen, NULL) != before)
            return ts_bench_now();
    return 0;
}

static double last_change(const guint32 *screen, guint64 before, double patience, double quiet)
{
    double last = next_change(screen, before, patience);
    double next = last;
    while (next > 0) {
        last = next;
        next = next_change(screen, look(screen, NULL), quiet);
    }
    return last;
}

/* Returns when xdotool began, so that its own few milliseconds count against both editors. */
static double send(const char *words)
{
    g_autofree char *command = g_strconcat("xdotool ", words, NULL);
    double began = ts_bench_now();
    if (!g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL))
        ts_bench_fail("cannot run xdotool");
    return began;
}

static double since(double start_time, double change, const char *what)
{
    if (change == 0)
        ts_bench_fail("the picture did not change after: %s", what);
    return change - start_time;
}

static double time_zoom(const guint32 *screen, const char *keys, double quiet)
{
    guint64 before = look(screen, NULL);
    send("key ctrl+0");
    last_change(screen, before, 3000, 1000);
    before = look(screen, NULL);
    double sent = send(keys);
    return since(sent, last_change(screen, before, PATIENCE_MS, quiet), keys);
}

static double time_pan(const guint32 *screen)
{
    double steps[PAN_STEPS];
    send("mousedown 2");
    for (guint i = 0; i < PAN_STEPS; i++) {
        last_change(screen, look(screen, NULL), 200, 200);
        guint64 before = look(screen, NULL);
        double sent = send(i % 2 ? "mousemove_relative 40 0" : "mousemove_relative -- -40 0");
        steps[i] = since(sent, next_change(screen, before, PATIENCE_MS), "a pan");
    }
    send("mouseup 2");
    return ts_bench_percentile(steps, PAN_STEPS, 50);
}

static double peak_mb(GSubprocess *process)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(process));
    g_autofree char *status = NULL;
    if (!g_file_get_contents(path, &status, NULL, NULL))
        ts_bench_fail("the editor has gone");
    return g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

static double processor_ms(GSubprocess *process)
{
    clockid_t clock;
    struct timespec used;
    pid_t id = (pid_t)g_ascii_strtoll(g_subprocess_get_identifier(process), NULL, 10);
    if (clock_getcpuclockid(id, &clock) != 0 || clock_gettime(clock, &used) != 0)
        ts_bench_fail("the editor has gone");
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* Each run has settings and drafts of its own, so that it reopens nothing. */
static void use_new_home(void)
{
    static const char *const homes[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    char name[] = "home-XXXXXX";
    g_autofree char *home = g_canonicalize_filename(g_mkdtemp(name), NULL);
    for (guint i = 0; i < G_N_ELEMENTS(homes); i++)
        g_setenv(homes[i], home, TRUE);
}

static Times time_editor(const guint32 *screen, const char *const *argv, gboolean zooms_out)
{
    use_new_home();
    last_change(screen, look(screen, NULL), 300, 300);
    Times times = {0};
    double began = ts_bench_now(), change = began;
    g_autoptr(GSubprocess) editor = start(argv);
    for (guint64 seen = look(screen, NULL); change > 0 && !shows_map(screen);
         seen = look(screen, NULL))
        change = next_change(screen, seen, PATIENCE_MS);
    times.open = since(began, change, argv[0]);
    send("mousemove 960 690");
    last_change(screen, look(screen, NULL), 1000, 1000);

    times.fit = time_zoom(screen, "key ctrl+slash", 1000);
    times.pan = time_pan(screen);
    if (zooms_out)
        times.far = time_zoom(screen, "key --delay 0 --repeat 20 ctrl+minus", 3000);
    times.peak_mb = peak_mb(editor);
    g_subprocess_force_exit(editor);
    g_subprocess_wait(editor, NULL, NULL);
    return times;
}

void ts_bench_window(void)
{
    const char *cells = ts_bench_map((TsBenchMap){2048});
    const char *objects = ts_bench_map((TsBenchMap){2048, 100000});
    const guint32 *screen = set_up_desktop();
    g_autofree char *program = ts_bench_program("ui/tilestep");

    Times ours = time_editor(screen, (const char *[]){program, cells, NULL}, TRUE);
    Times tiled =
        time_editor(screen, (const char *[]){"tiled", "--new-instance", cells, NULL}, TRUE);
    ts_bench_compare("Start until the map is on screen: 2048²", "ms", ours.open, tiled.open, 2.5);
    ts_bench_compare("… fit it in the window", "ms", ours.fit, tiled.fit, 0);
    ts_bench_compare("… a step of a pan", "ms", ours.pan, tiled.pan, 0);
    ts_bench_compare("… zoom right out", "ms", ours.far, tiled.far, 10);
    ts_bench_compare("… peak memory", "MB", ours.peak_mb, tiled.peak_mb, 0);

    ours = time_editor(screen, (const char *[]){program, objects, NULL}, FALSE);
    tiled = time_editor(screen, (const char *[]){"tiled", "--new-instance", objects, NULL}, FALSE);
    ts_bench_compare("The same with 100,000 objects", "ms", ours.open, tiled.open, 10);
    ts_bench_compare("… fit it in the window", "ms", ours.fit, tiled.fit, 0);
    ts_bench_compare("… a step of a pan, with all in view", "ms", ours.pan, tiled.pan, 12);
    ts_bench_compare("… peak memory", "MB", ours.peak_mb, tiled.peak_mb, 0);
}

void ts_bench_idle(void)
{
    enum { SETTLING_S = 6, IDLE_S = 4 };
    const char *map = ts_bench_map((TsBenchMap){256, 500});
    const guint32 *screen = set_up_desktop();
    g_autofree char *program = ts_bench_program("ui/tilestep");
    use_new_home();
    g_autoptr(GSubprocess) editor = start((const char *[]){program, map, NULL});
    g_usleep(SETTLING_S * G_TIME_SPAN_SECOND);
    if (!shows_map(screen))
        ts_bench_fail("the map never appeared");
    double before = processor_ms(editor);
    g_usleep(IDLE_S * G_TIME_SPAN_SECOND);
    ts_bench_budget("An idle window: processor time in a second",
                    (processor_ms(editor) - before) / IDLE_S, 0.5);
    g_subprocess_force_exit(editor);
}
