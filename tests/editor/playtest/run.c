#include "editor/playtest/run.h"
#include "tests/editor/playtest/suite.h"

typedef struct {
    TsRun *run;
    gint64 now_us;
    gint32 start_x;
} Bench;

static void ignore(const TsState *state, const TsEvents *events, gpointer data)
{
}

static Bench begin(const char *inputs)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@............................E\n"));
    g_autoptr(TsReplay) replay = script(inputs);
    Bench bench = {ts_run_new(level, replay, ignore, NULL), 5000,
                   ts_level_world(level)->start.corner.x};
    ts_run_tick(bench.run, bench.now_us);
    return bench;
}

static void end(Bench *bench)
{
    ts_run_free(bench->run);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, end)

static void show_frames(Bench *bench, int seconds, int hertz)
{
    for (gint64 frame = 1; frame <= seconds * hertz; frame++)
        ts_run_tick(bench->run, bench->now_us + frame * G_USEC_PER_SEC / hertz);
    bench->now_us += seconds * G_USEC_PER_SEC;
}

static guint position(const Bench *bench)
{
    return ts_timeline_position(bench->run->timeline);
}

static gint32 walked(const Bench *bench)
{
    return ts_timeline_state(bench->run->timeline)->hero.corner.x - bench->start_x;
}

static void speed_is_the_same_at_any_frame_rate(void)
{
    static const int rates[] = {30, 59, 60, 75, 144, 240};
    for (guint i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_auto(Bench) bench = begin("");
        ts_controls_hold(&bench.run->controls, TS_SOURCE_KEYS, TS_BUTTON_RIGHT);
        show_frames(&bench, 3, rates[i]);
        g_assert_cmpuint(position(&bench), ==, 180);
        g_assert_cmpint(walked(&bench), ==, 180 * STRIDE);
    }
}

static void picture_moves_evenly_between_steps(void)
{
    g_auto(Bench) bench = begin("");
    const double first = ts_run_time(bench.run);
    for (int frame = 1; frame <= 144; frame++) {
        ts_run_tick(bench.run, bench.now_us + (gint64)frame * G_USEC_PER_SEC / 144);
        g_assert_cmpfloat_with_epsilon(ts_run_time(bench.run) - first, frame * 60 / 144.0, 1e-3);
    }
}

static void stall_costs_at_most_a_quarter_second(void)
{
    g_auto(Bench) bench = begin("");
    ts_run_tick(bench.run, bench.now_us + 10 * G_USEC_PER_SEC);
    g_assert_cmpuint(position(&bench), ==, 15);
}

static void pause_stops_time_and_a_step_moves_it_once(void)
{
    g_auto(Bench) bench = begin("");
    ts_run_set_paused(bench.run, TRUE);
    show_frames(&bench, 1, 60);
    g_assert_false(ts_run_tick(bench.run, bench.now_us));
    g_assert_false(bench.run->assisted);
    ts_run_step(bench.run);
    show_frames(&bench, 1, 60);
    g_assert_cmpuint(position(&bench), ==, 1);
    g_assert_true(bench.run->assisted);
}

static void slow_motion_makes_fewer_steps(void)
{
    g_auto(Bench) bench = begin("");
    ts_run_set_speed(bench.run, 25);
    show_frames(&bench, 2, 60);
    g_assert_cmpuint(position(&bench), ==, 30);
}

static void recording_plays_and_waits_at_its_end(void)
{
    g_auto(Bench) bench = begin("40 right");
    show_frames(&bench, 2, 60);
    g_assert_cmpint(walked(&bench), ==, 40 * STRIDE);
    g_assert_cmpuint(position(&bench), ==, 40);
    g_assert_true(bench.run->paused);
}

static void press_takes_over_after_a_rewind(void)
{
    g_auto(Bench) bench = begin("300 right");
    show_frames(&bench, 4, 60);
    ts_run_set_rewinding(bench.run, TRUE);
    show_frames(&bench, 1, 60);
    ts_run_set_rewinding(bench.run, FALSE);
    g_assert_cmpuint(position(&bench), ==, 120);
    g_assert_cmpuint(ts_timeline_length(bench.run->timeline), ==, 300);

    ts_controls_hold(&bench.run->controls, TS_SOURCE_KEYS, TS_BUTTON_LEFT);
    ts_run_set_paused(bench.run, FALSE);
    show_frames(&bench, 1, 60);
    g_assert_cmpint(walked(&bench), ==, 60 * STRIDE);
    g_assert_cmpuint(ts_timeline_length(bench.run->timeline), ==, 180);
}

static void end_can_be_rewound(void)
{
    g_auto(Bench) bench = begin("400 right");
    show_frames(&bench, 7, 30);
    g_assert_true(ts_run_is_over(bench.run));
    ts_run_seek(bench.run, 100);
    while (bench.run->seeking)
        ts_run_tick(bench.run, bench.now_us);
    g_assert_false(ts_run_is_over(bench.run));
    g_assert_cmpint(walked(&bench), ==, 100 * STRIDE);
}

void add_run_tests(void)
{
    g_test_add_func("/run/speed-is-the-same-at-any-frame-rate",
                    speed_is_the_same_at_any_frame_rate);
    g_test_add_func("/run/picture-moves-evenly-between-steps", picture_moves_evenly_between_steps);
    g_test_add_func("/run/stall-costs-at-most-a-quarter-second",
                    stall_costs_at_most_a_quarter_second);
    g_test_add_func("/run/pause-stops-time-and-a-step-moves-it-once",
                    pause_stops_time_and_a_step_moves_it_once);
    g_test_add_func("/run/slow-motion-makes-fewer-steps", slow_motion_makes_fewer_steps);
    g_test_add_func("/run/recording-plays-and-waits-at-its-end",
                    recording_plays_and_waits_at_its_end);
    g_test_add_func("/run/press-takes-over-after-a-rewind", press_takes_over_after_a_rewind);
    g_test_add_func("/run/end-can-be-rewound", end_can_be_rewound);
}
