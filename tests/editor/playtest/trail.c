#include "editor/playtest/arc.h"
#include "editor/playtest/overlays.h"
#include "editor/playtest/rerun.h"
#include "tests/editor/playtest/suite.h"

static guint count_marks(const TsTrail *trail, TsEventKind kind)
{
    guint count = 0;
    for (guint i = 0; i < trail->marks->len; i++)
        count += g_array_index(trail->marks, TsTrailMark, i).kind == kind;
    return count;
}

static void marks_jumps_hits_and_deaths(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(
        TS_SKETCH("..........\n..........\n@.....^..E\n##########\n", "mode=platform life=1"));
    g_autoptr(TsReplay) replay = script("5\n1 jump\n60\n200 right");
    g_autoptr(TsTrail) trail = ts_trail_new(level, replay, NULL);
    g_assert_cmpuint(count_marks(trail, TS_EVENT_JUMP), ==, 1);
    g_assert_cmpuint(count_marks(trail, TS_EVENT_HURT), ==, 1);
    g_assert_cmpuint(count_marks(trail, TS_EVENT_DEATH), ==, 1);
    g_assert_cmpint(trail->outcome, ==, TS_LOST);
    ts_assert_contains(trail->ending, "at (5, 2)");
}

static void gives_the_step_under_the_pointer(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@......E\n........\n"));
    g_autoptr(TsReplay) replay = script("32 right\n10\n10 right");
    g_autoptr(TsTrail) trail = ts_trail_new(level, replay, NULL);
    guint step;
    g_assert_true(
        ts_trail_find(trail, (TsVec){TS_CELL * 7 / 2, TS_CELL * 3 / 4}, TS_CELL / 2, &step));
    g_assert_cmpuint(step, ==, 42);
    g_assert_false(ts_trail_find(trail, (TsVec){TS_CELL, TS_CELL * 3 / 2}, TS_CELL / 2, &step));
}

static void count_call(gpointer calls)
{
    ++*(guint *)calls;
}

static void show_rows(TsRerun *rerun, const char *rows)
{
    g_autofree char *tmx = ts_sketch_tmx(TS_SKETCH(rows));
    g_autoptr(TsMap) map = ts_sketch_read(tmx);
    ts_rerun_set_map(rerun, map, NULL);
}

static const TsTrail *settle(TsRerun *rerun)
{
    while (ts_rerun_is_busy(rerun))
        g_main_context_iteration(NULL, TRUE);
    return ts_rerun_trail(rerun);
}

static void follows_edits_and_ends_on_the_last(void)
{
    guint calls = 0;
    g_autoptr(TsRerun) rerun = ts_rerun_new(count_call, &calls);
    g_autoptr(TsReplay) replay = script("90 right");
    ts_rerun_set_replay(rerun, replay);
    show_rows(rerun, "@....E\n");
    g_assert_cmpint(settle(rerun)->outcome, ==, TS_WON);
    g_assert_cmpuint(calls, ==, 1);

    show_rows(rerun, "@#...E\n");
    show_rows(rerun, "@.#..E\n");
    show_rows(rerun, "@..#.E\n");
    g_assert_cmpint(ts_rerun_trail(rerun)->outcome, ==, TS_WON);
    g_assert_cmpstr(settle(rerun)->ending, ==, "stopped short after 0:01.50 at (2, 0)");
    g_assert_cmpuint(calls, ==, 3);

    ts_rerun_set_map(rerun, NULL, NULL);
    g_assert_null(ts_rerun_trail(rerun));
}

static void stops_when_cancelled(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@..E\n"));
    g_autoptr(TsReplay) replay = script("10");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_null(ts_trail_new(level, replay, cancellable));
}

static void heat_counts_visits_and_deaths(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("E.@..^\n", "life=1"));
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)ts_replay_free);
    g_ptr_array_add(replays, script("99 right"));
    g_ptr_array_add(replays, script("10\n99 right"));
    g_ptr_array_add(replays, script("99 left"));
    g_autoptr(TsHeat) heat = ts_heat_new(level, replays, NULL);
    g_assert_cmpuint(heat->runs, ==, 3);
    g_assert_cmpuint(heat->wins, ==, 1);
    g_assert_cmpuint(ts_cells_get(heat->deaths, 4, 0), ==, 2);
    g_assert_cmpuint(ts_cells_get(heat->visits, 2, 0), ==, 3 * 6 + 10);
    g_assert_cmpuint(heat->most_visits, ==, 3 * 6 + 10);
    g_assert_cmpuint(ts_cells_get(heat->visits, 5, 0), ==, 0);
}

#define SKY "........\n........\n........\n"

static gint32 rise_of(const GArray *arc)
{
    gint32 top = G_MAXINT32;
    for (guint i = 0; i < arc->len; i++)
        top = MIN(top, g_array_index(arc, TsVec, i).y);
    return g_array_index(arc, TsVec, 0).y - top;
}

static void arc_is_the_real_jump(void)
{
    g_autoptr(TsLevel) level =
        ts_sketch_level(TS_SKETCH(SKY "@......E\n########\n", "mode=platform jump=2.5"));
    g_autoptr(GArray) arc = ts_jump_arc(level, (TsVec){TS_CELL / 2, TS_CELL * 13 / 4}, 1);
    g_autoptr(TsReplay) replay = script("5\n60 right jump");
    g_autoptr(TsTrail) trail = ts_trail_new(level, replay, NULL);
    g_assert_cmpint(rise_of(arc), ==, TS_CELL * 5 / 2);
    for (guint step = 0; step < arc->len; step++) {
        const TsVec feet = g_array_index(arc, TsVec, step),
                    centre = ts_trail_point(trail, 5 + step)->at;
        g_assert_cmpint(feet.x, ==, centre.x);
        g_assert_cmpint(feet.y, ==, centre.y + ts_level_world(level)->hero_size.y / 2);
    }
}

static void arc_heeds_ceilings_but_not_enemies(void)
{
    const TsVec point = {TS_CELL * 3 / 2, TS_CELL * 5 / 2};
    g_autoptr(TsLevel) level = ts_sketch_level(
        TS_SKETCH("########\n..^.....\n@ee....E\n########\n", "mode=platform life=1"));
    g_autoptr(GArray) arc = ts_jump_arc(level, point, 1);
    g_assert_cmpint(rise_of(arc), ==, TS_CELL * 5 / 4);
    g_assert_cmpint(g_array_index(arc, TsVec, arc->len - 1).y, ==, 3 * TS_CELL);

    g_autoptr(TsLevel) top_down = ts_sketch_level(TS_SKETCH(SKY "@......E\n"));
    g_autoptr(GArray) none = ts_jump_arc(top_down, point, 1);
    g_assert_cmpuint(none->len, ==, 0);
}

static void is_painted_where_the_hero_went(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@......E\n........\n"));
    g_autoptr(TsReplay) replay = script("32 right");
    g_autoptr(TsTrail) trail = ts_trail_new(level, replay, NULL);
    guint32 pixels[32 * 4][128 * 4] = {0};
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, 128 * 4, 32 * 4, sizeof pixels[0]);
    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_begin(painter, surface, (TsCamera){{4, 4}});
    ts_paint_trail(painter, level, trail);
    ts_painter_end(painter);
    cairo_surface_destroy(surface);
    for (int x = 0; x < 128 * 4; x++)
        g_assert_cmpint(pixels[32][x] != 0, ==, x >= 32 - 2 && x < 32 + 3 * 64 + 2);
}

void add_trail_tests(void)
{
    g_test_add_func("/trail/marks-jumps-hits-and-deaths", marks_jumps_hits_and_deaths);
    g_test_add_func("/trail/gives-the-step-under-the-pointer", gives_the_step_under_the_pointer);
    g_test_add_func("/trail/follows-edits-and-ends-on-the-last",
                    follows_edits_and_ends_on_the_last);
    g_test_add_func("/trail/stops-when-cancelled", stops_when_cancelled);
    g_test_add_func("/trail/heat-counts-visits-and-deaths", heat_counts_visits_and_deaths);
    g_test_add_func("/trail/arc-is-the-real-jump", arc_is_the_real_jump);
    g_test_add_func("/trail/arc-heeds-ceilings-but-not-enemies",
                    arc_heeds_ceilings_but_not_enemies);
    g_test_add_func("/trail/is-painted-where-the-hero-went", is_painted_where_the_hero_went);
}
