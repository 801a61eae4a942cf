#include "editor/playtest/timeline.h"
#include "tests/editor/playtest/suite.h"

enum { STEPS = 3000 };

static TsLevel *lively_level(void)
{
    return ts_sketch_level(TS_SKETCH("C.$.#...w..\n"
                                     "@...#.o..$.\n"
                                     "..\"....##s.\n"
                                     ".w..$....c.\n",
                                     "goal=none life=99"));
}

static guint64 hash_of(const TsTimeline *timeline)
{
    return ts_state_hash(ts_level_world(ts_timeline_level(timeline)), ts_timeline_state(timeline));
}

static void check_seeks(gsize budget)
{
    g_autoptr(TsLevel) level = lively_level();
    g_autoptr(TsReplay) inputs = random_replay(2, STEPS);
    g_autoptr(TsReplay) empty = ts_replay_new(&inputs->start);
    g_autoptr(TsTimeline) timeline = ts_timeline_new(level, empty, budget);
    guint64 hashes[STEPS + 1] = {hash_of(timeline)};
    for (guint step = 0; step < STEPS; step++) {
        g_assert_true(ts_timeline_record(timeline, ts_replay_input(inputs, step), NULL));
        hashes[step + 1] = hash_of(timeline);
    }
    g_assert_cmpuint(ts_timeline_bytes(timeline), <=, budget + STEPS);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 100; i++) {
        const guint step = g_rand_int_range(random, 0, STEPS + 1);
        g_assert_true(
            ts_timeline_seek(timeline, step, budget == TS_TIMELINE_BUDGET ? 31 : STEPS / 4));
        g_assert_cmphex(hash_of(timeline), ==, hashes[step]);
    }
}

static void any_moment_is_a_few_steps_away(void)
{
    check_seeks(TS_TIMELINE_BUDGET);
}

static void snapshots_thin_out_within_the_budget(void)
{
    g_autoptr(TsLevel) level = lively_level();
    check_seeks(9 * ts_state_size(ts_level_world(level)));
}

static void taking_over_replaces_the_future(void)
{
    g_autoptr(TsLevel) level = lively_level();
    g_autoptr(TsReplay) first = random_replay(3, 1000);
    g_autoptr(TsReplay) second = random_replay(4, 500);
    g_autoptr(TsTimeline) timeline = ts_timeline_new(level, first, TS_TIMELINE_BUDGET);
    g_assert_false(ts_timeline_seek(timeline, 1000, 10));
    g_assert_true(ts_timeline_seek(timeline, 1000, G_MAXUINT));
    g_assert_true(ts_timeline_seek(timeline, 100, G_MAXUINT));
    for (guint step = 0; step < 500; step++)
        ts_timeline_record(timeline, ts_replay_input(second, step), NULL);
    g_assert_cmpuint(ts_timeline_length(timeline), ==, 600);

    ts_timeline_seek(timeline, 0, G_MAXUINT);
    ts_timeline_seek(timeline, G_MAXUINT, G_MAXUINT);
    g_autofree TsState *replayed = ts_replay_run(ts_timeline_replay(timeline), level);
    g_assert_cmphex(hash_of(timeline), ==, ts_state_hash(ts_level_world(level), replayed));
}

static void early_end_keeps_the_inputs_after_it(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@.E\n"));
    g_autoptr(TsReplay) replay = script("200 right");
    g_autoptr(TsTimeline) timeline = ts_timeline_new(level, replay, TS_TIMELINE_BUDGET);
    g_assert_true(ts_timeline_seek(timeline, 200, G_MAXUINT));
    g_assert_cmpuint(ts_timeline_length(timeline), ==, 13);
    g_assert_false(ts_timeline_record(timeline, (TsInput){0}, NULL));
    g_assert_cmpuint(ts_replay_length(ts_timeline_replay(timeline)), ==, 200);
}

void add_timeline_tests(void)
{
    g_test_add_func("/timeline/any-moment-is-a-few-steps-away", any_moment_is_a_few_steps_away);
    g_test_add_func("/timeline/snapshots-thin-out-within-the-budget",
                    snapshots_thin_out_within_the_budget);
    g_test_add_func("/timeline/taking-over-replaces-the-future", taking_over_replaces_the_future);
    g_test_add_func("/timeline/early-end-keeps-the-inputs-after-it",
                    early_end_keeps_the_inputs_after_it);
}
