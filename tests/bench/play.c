/* Play and the play-test loop: frames, seeks, trails and replays. */
#include "editor/playtest/game.h"
#include "editor/playtest/overlays.h"
#include "editor/playtest/samples.h"
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <math.h>

enum {
    MINUTE = 60 * TS_STEPS_PER_SECOND,
    HOUR = 60 * MINUTE,
    FRAMES = 300,
    SEEKS = 500,
};

typedef struct {
    TsGame *game;
    cairo_surface_t *surface;
} Screen;

static void show_frame(guint index, gpointer data)
{
    const Screen *screen = data;
    ts_game_tick(screen->game, 1 + (gint64)index * 4 * G_USEC_PER_SEC / TS_STEPS_PER_SECOND);
    ts_game_draw(screen->game, screen->surface, 1, FALSE);
}

static double time_frames(const TsLevel *level, const TsReplay *replay)
{
    g_autoptr(TsGame) game = ts_game_new(level, replay, &(TsGameOptions){0});
    Screen screen = {game, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1920, 1080)};
    const double time = ts_bench_steps(show_frame, &screen, FRAMES);
    cairo_surface_destroy(screen.surface);
    return time;
}

static TsReplay *wander(guint steps)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    TsReplay *replay = ts_replay_new(&(TsStart){.seed = 1});
    for (TsInput input = {TS_BUTTON_RIGHT}; steps--;) {
        if (g_rand_int_range(random, 0, 20) == 0)
            input.buttons = (guint8)g_rand_int_range(random, 0, 64);
        ts_replay_append(replay, input);
    }
    return replay;
}

/* A sample that random play neither wins nor loses, so that a run can last an hour. */
static TsLevel *load_endless(const char *path)
{
    TsLevel *level = ts_level_load(path, NULL);
    TsWorld *world = (TsWorld *)ts_level_world(level);
    world->time_limit = 0;
    world->goal = TS_GOAL_SCORE;
    world->goal_score = G_MAXINT32;
    return level;
}

static void seek_somewhere(guint index, gpointer timeline)
{
    ts_timeline_seek(timeline, index * 7919 % HOUR, G_MAXUINT);
}

typedef struct {
    double frame, replay, seek, megabytes, trail;
} Worst;

static void time_hour(const TsLevel *level, Worst *worst)
{
    g_autoptr(TsReplay) replay = wander(HOUR);
    g_autoptr(TsTimeline) timeline = ts_timeline_new(level, replay, TS_TIMELINE_BUDGET);
    do /* Random play would not live that long unaided. */
        ((TsState *)ts_timeline_state(timeline))->hearts = G_MAXUINT8;
    while (ts_timeline_advance(timeline, NULL));
    if (ts_timeline_length(timeline) != HOUR)
        ts_bench_fail("%s ended after %u steps", ts_level_path(level, 0),
                      ts_timeline_length(timeline));
    worst->seek = fmax(worst->seek, ts_bench_steps(seek_somewhere, timeline, SEEKS));
    worst->megabytes = fmax(worst->megabytes, (double)ts_timeline_bytes(timeline) / 1e6);
}

/* All that follows an edit: the level is made again, the inputs run, and the trail is drawn. */
static double time_trail(const TsLevel *before, const TsReplay *replay)
{
    const TsMap *map = ts_level_map(before, 0);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1920, 1080);
    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_begin(painter, surface, ts_camera_fit(ts_map_cells_box(map), 1920, 1080));
    ts_paint_clear(painter, TS_COLOR_WHITE);

    const double start = ts_bench_now();
    g_autoptr(TsLevel) level = ts_level_new(map, &(TsLevelOptions){.previous = before}, NULL);
    g_autoptr(TsTrail) trail = ts_trail_new(level, replay, NULL);
    ts_paint_trail(painter, level, trail);
    const double time = ts_bench_now() - start;
    ts_painter_end(painter);
    cairo_surface_destroy(surface);
    return time * MINUTE / MIN(MINUTE, trail->points->len);
}

static void time_sample(const char *path, Worst *worst)
{
    g_autoptr(TsLevel) level = ts_level_load(path, NULL);
    g_autofree char *name =
        g_strdup_printf("%.*s" TS_REPLAY_ENDING, (int)(strrchr(path, '.') - path), path);
    g_autoptr(TsReplay) replay = ts_replay_load(name, NULL);
    worst->frame = fmax(worst->frame, time_frames(level, replay));
    worst->trail = fmax(worst->trail, time_trail(level, replay));
    const double start = ts_bench_now();
    g_autofree TsState *end = ts_replay_run(replay, level);
    worst->replay = fmax(worst->replay, (ts_bench_now() - start) * MINUTE / end->steps);

    g_autoptr(TsLevel) endless = load_endless(path);
    time_hour(endless, worst);
}

void ts_bench_play(void)
{
    Worst worst = {0};
    g_auto(GStrv) paths = ts_sample_paths();
    for (char **path = paths; *path; path++)
        time_sample(*path, &worst);
    ts_bench_budget("A 1080p frame of play, slowest sample", worst.frame, 4);
    ts_bench_budget("A minute of a replay (5,000 times real time is 12 ms), slowest sample",
                    worst.replay, 12);
    ts_bench_budget("A minute's trail after an edit, slowest sample", worst.trail, 33);
    g_autofree char *seek = g_strdup_printf(
        "A seek in an hour's run (at most %.0f MB), slowest sample", ceil(worst.megabytes));
    ts_bench_budget(seek, worst.seek, 16);
}

void ts_bench_play_huge(void)
{
    g_autoptr(TsMap) map = ts_bench_load(TS_BENCH_HUGE);
    g_autoptr(TsLevel) level = ts_level_new(map, NULL, NULL);
    g_autoptr(TsReplay) replay = wander(MINUTE);
    ts_bench_budget("A 1080p frame of play, huge map", time_frames(level, replay), 8);
}
