#include "game/map/property.h"
#include "game/solve/replay.h"
#include "tests/support/support.h"

#define SAMPLES "/org/tilestep/samples/"

typedef struct {
    const char *name;
    gint32 rooms;
    guint64 final_hash; /* as `tilestep-cli replay --hash` prints it */
} Sample;

static const Sample samples[] = {
    {"sword-room", 1, 0xf4a3f8a2a19df6cf},
    {"critter-catch", 1, 0x99621e43a9064d18},
    {"meadow", 1, 0x5331819d8d4de25d},
    {"jump-course", 1, 0x97fe1b33fff280c0},
    {"sword-and-tyrant", 1, 0x749968c608def9b1},
    {"maze-chase", 1, 0xd981415339949dac},
    {"quest", 3, 0x5ad17fc07cd4226f},
    {"water-garden", 1, 0x86106b7d86750648},
};

static TsLevel *load(const Sample *sample)
{
    g_autofree char *path = g_strconcat(":" SAMPLES, sample->name, ".tmx", NULL);
    g_autoptr(GError) error = NULL;
    TsLevel *level = ts_level_load(path, &error);
    g_assert_no_error(error);
    return level;
}

static void test_index_lists_the_samples(void)
{
    g_autoptr(GString) expected = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++)
        g_string_append_printf(expected, "%s.tmx\n", samples[i].name);
    g_autoptr(GBytes) index = g_resources_lookup_data(SAMPLES "index.txt", 0, NULL);
    g_assert_cmpstr(g_bytes_get_data(index, NULL), ==, expected->str);
}

static void test_is_whole(gconstpointer data)
{
    const Sample *sample = data;
    g_autoptr(TsLevel) level = load(sample);
    guint count;
    const TsLevelProblem *problems = ts_level_problems(level, &count);
    g_assert_cmpstr(count ? problems->message : NULL, ==, NULL);
    g_assert_cmpint(ts_level_world(level)->room_count, ==, sample->rooms);

    for (gint32 room = 0; room < sample->rooms; room++) {
        const TsElement *map = ts_level_map(level, room)->root;
        g_assert_nonnull(ts_property_find(map, "title"));
        g_assert_nonnull(ts_property_find(map, "description"));
        const char *music = ts_level_music(level, room);
        g_assert_true(g_resources_get_info(music + strlen(":"), 0, NULL, NULL, NULL));
    }
}

static void test_run_wins_alike_everywhere(gconstpointer data)
{
    const Sample *sample = data;
    g_autoptr(TsLevel) level = load(sample);
    g_autofree char *path = g_strconcat(":" SAMPLES, sample->name, TS_REPLAY_ENDING, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(TsReplay) replay = ts_replay_load(path, &error);
    g_assert_no_error(error);
    g_assert_cmpint(replay->rules, ==, TS_RULES_VERSION);

    g_autofree TsState *state = ts_replay_run(replay, level);
    g_assert_cmpint(state->outcome, ==, TS_WON);
    g_assert_cmphex(ts_state_hash(ts_level_world(level), state), ==, sample->final_hash);
}

static void add_for_each_sample(const char *behaviour, GTestDataFunc test)
{
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *path = g_strdup_printf("/samples/%s/%s", samples[i].name, behaviour);
        g_test_add_data_func(path, &samples[i], test);
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/samples/index-lists-the-samples", test_index_lists_the_samples);
    add_for_each_sample("is-whole", test_is_whole);
    add_for_each_sample("run-wins-alike-everywhere", test_run_wins_alike_everywhere);
    return g_test_run();
}
