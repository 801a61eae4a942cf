#include "tests/editor/playtest/suite.h"

TsReplay *script(const char *inputs)
{
    g_auto(GStrv) lines = g_strsplit(inputs, "\n", -1);
    long steps = 0;
    for (char **line = lines; *line; line++)
        steps += strtol(*line, NULL, 10);
    g_autofree char *text = g_strdup_printf("tilestep-replay 1\nrules %d\nseed 1\n%s\nend %ld\n",
                                            TS_RULES_VERSION, inputs, steps);
    g_autoptr(GError) error = NULL;
    TsReplay *replay = ts_replay_parse(text, strlen(text), "script", &error);
    g_assert_no_error(error);
    return replay;
}

TsReplay *random_replay(guint32 seed, guint steps)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    TsReplay *replay = ts_replay_new(&(TsStart){.seed = (gint32)seed});
    for (TsInput input = {0}; steps--;) {
        if (g_rand_int_range(random, 0, 12) == 0)
            input.buttons = (guint8)g_rand_int_range(random, 0, 64);
        ts_replay_append(replay, input);
    }
    return replay;
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_controls_tests();
    add_game_tests();
    add_replay_tests();
    add_run_tests();
    add_timeline_tests();
    add_trail_tests();
    return g_test_run();
}
