/* Our own work for a frame of the canvas: all but GTK's showing of the finished pixels. */
#include "game/draw/pixels.h"
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <math.h>

enum { FRAME_MS = 8, PAN_STEPS = 40 };

static const double ZOOMS[] = {4,    2,     1,      0.75,     0.5,     1.0 / 3,
                               0.25, 0.125, 0.0625, 1.0 / 32, 1.0 / 64};

typedef struct {
    TsView *view;
    TsViewState state;
    cairo_surface_t *frame;
    GArray *times;
} Canvas;

static gboolean show_frame(Canvas *canvas)
{
    double start = ts_bench_now();
    gboolean is_whole = ts_view_update(canvas->view, &canvas->state, TS_VIEW_BUDGET_US);
    TsPixels to = ts_pixels_of(canvas->frame), from = ts_pixels_of(ts_view_surface(canvas->view));
    ts_pixels_copy(&to, &from, 0, 0);
    double time = ts_bench_now() - start;
    g_array_append_val(canvas->times, time);
    return is_whole;
}

/* Returns the work of all the frames that it took. */
static double settle(Canvas *canvas)
{
    double start = ts_bench_now();
    while (!show_frame(canvas))
        continue;
    return ts_bench_now() - start;
}

static double take_99th(Canvas *canvas)
{
    double time = ts_bench_percentile((void *)canvas->times->data, canvas->times->len, 99);
    g_array_set_size(canvas->times, 0);
    return time;
}

typedef struct {
    double pan, zoom, whole;
} Times;

static Times time_camera(TsBenchMap spec, guint rounds)
{
    g_autoptr(TsMap) map = ts_bench_load(spec);
    g_autoptr(TsView) view = ts_view_new();
    Canvas canvas = {view, ts_bench_canvas(map, 1),
                     .times = g_array_new(FALSE, FALSE, sizeof(double))};
    canvas.frame =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, canvas.state.width, canvas.state.height);
    settle(&canvas);
    take_99th(&canvas);

    Times times = {0};
    for (guint i = 0; i < rounds * G_N_ELEMENTS(ZOOMS); i++) {
        /* No two zooms are the same, so that each finds its tiles uncached. */
        canvas.state = ts_bench_canvas(map, ZOOMS[i % G_N_ELEMENTS(ZOOMS)] * (1 + 0.003 * i));
        times.whole = fmax(times.whole, settle(&canvas));
    }
    times.zoom = take_99th(&canvas);

    for (guint i = 0; i < G_N_ELEMENTS(ZOOMS); i++) {
        guint pans = canvas.times->len;
        canvas.state = ts_bench_canvas(map, ZOOMS[i]);
        settle(&canvas);
        g_array_set_size(canvas.times, pans);
        for (int step = 0; step < PAN_STEPS; step++) {
            canvas.state.camera.corner.x += round(40 * cos(step * 2 * G_PI / PAN_STEPS));
            canvas.state.camera.corner.y += round(40 * sin(step * 2 * G_PI / PAN_STEPS));
            settle(&canvas);
        }
    }
    times.pan = take_99th(&canvas);
    g_array_unref(canvas.times);
    cairo_surface_destroy(canvas.frame);
    return times;
}

static void report(const char *name, Times times)
{
    g_autofree char *panning = g_strdup_printf("%s: a frame of a pan", name);
    g_autofree char *zooming = g_strdup_printf("%s: a frame of a zoom", name);
    ts_bench_budget(panning, times.pan, FRAME_MS);
    ts_bench_budget(zooming, times.zoom, FRAME_MS);
    ts_bench_budget("… all frames of the slowest zoom, until the picture is sharp", times.whole, 0);
}

void ts_bench_camera(void)
{
    report("4096², 100,000 objects", time_camera(TS_BENCH_HUGE, 8));
}

void ts_bench_other_cameras(void)
{
    const struct {
        const char *name;
        TsBenchMap spec;
    } maps[] = {
        {"Isometric, 2048²", {2048, .orientation = "isometric", .seed = 2}},
        {"Hexagonal, 2048²", {2048, .orientation = "hexagonal", .seed = 3}},
        {"200 layers, 512²", {512, .layers = 200, .seed = 4}},
        {"10,000 tiles, 1024²", {1024, .tiles = 10000, .seed = 5}},
        {"100,000 shapes, 1024²", {1024, 100000, .has_shapes = TRUE, .seed = 6}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(maps); i++)
        report(maps[i].name, time_camera(maps[i].spec, 2));
}
