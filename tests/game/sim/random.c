/* Random input over random levels. */
#include "tests/game/sim/run.h"

#include <math.h>

enum { WIDTH = 14, HEIGHT = 10, STEPS = 600 };

static guint32 level_count(void)
{
    return g_getenv("TILESTEP_QUICK") ? 60 : 300;
}

static char *random_rows(GRand *rand, const char *symbols)
{
    GString *rows = g_string_new(NULL);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const char symbol = symbols[g_rand_int_range(rand, 0, (int)strlen(symbols))];
            g_string_append_c(rows, g_rand_int_range(rand, 0, 3) ? '.' : symbol);
        }
        g_string_append_c(rows, '\n');
    }
    rows->str[HEIGHT / 2 * (WIDTH + 1) + WIDTH / 2] = '@';
    return g_string_free(rows, FALSE);
}

static char *random_blocks(GRand *rand)
{
    static const char *const shapes[] = {"polygon", "polyline"};
    GString *objects = g_string_new(NULL);
    for (int i = 0; i < 6; i++) {
        int values[10];
        for (size_t k = 0; k < G_N_ELEMENTS(values); k++)
            values[k] = g_rand_int_range(rand, 0, 40);
        g_string_append_printf(
            objects, "<object type='block' x='%d.3' y='%d.7' width='%d' height='%d' rotation='%d'>",
            values[0] * 5, values[1] * 4, values[2], values[3], i % 3 * values[4]);
        if (i < 4)
            g_string_append_printf(objects, "<%s points='0,0 %d,%d %d,%d %d,20'/>", shapes[i % 2],
                                   values[5], values[6], values[7], values[8], values[9]);
        g_string_append(objects, "</object>");
    }
    return g_string_free(objects, FALSE);
}

static Run *random_run(guint32 seed, const char *symbols, bool as_objects)
{
    static const char *const speeds[] = {"0.5", "5.625", "5.625", "17", "120"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree char *rows = random_rows(rand, symbols);
    g_autofree char *blocks = random_blocks(rand);
    g_autofree char *play =
        g_strdup_printf("goal=none life=%d mode=%s speed=%s gravity=%d jump=%d", seed % 4 ? 99 : 2,
                        seed % 2 ? "platform" : "top-down", speeds[seed % 5], seed % 7 ? 56 : 2000,
                        seed % 3 ? 3 : 9);
    return run_sketch(rows, play, blocks, as_objects);
}

static int random_buttons(GRand *rand, int old)
{
    return g_rand_int_range(rand, 0, 8) ? old : g_rand_int_range(rand, 0, 64);
}

typedef struct {
    TsArea box;
    bool inside;
} Probe;

/* By separating axes, so as not to trust the game's own test. */
static void probe_piece(const TsPiece *piece, void *data)
{
    Probe *probe = data;
    const TsArea box = probe->box;
    const TsVec corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}};
    bool apart = piece->kind != TS_CLASS_BLOCK;
    for (int side = 0; side < piece->corner_count; side++) {
        const TsVec along =
            ts_vec_between(piece->corners[side], piece->corners[(side + 1) % piece->corner_count]);
        double low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
        for (int i = 0; i < 4 + piece->corner_count; i++) {
            const TsVec point = i < 4 ? corners[i] : piece->corners[i - 4];
            const double across = (double)point.x * along.y - (double)point.y * along.x;
            low[i >= 4] = fmin(low[i >= 4], across);
            high[i >= 4] = fmax(high[i >= 4], across);
        }
        apart |= (along.x || along.y) && (high[0] <= low[1] || high[1] <= low[0]);
    }
    probe->inside |= !apart;
}

static void assert_clear(const Run *run, TsArea box)
{
    const TsTerrain terrain = {run->world, run->world->rooms, run->state};
    Probe probe = {box, false};
    ts_terrain_visit(&terrain, box, probe_piece, &probe);
    g_assert_false(probe.inside);
    g_assert_true(is_free(run, box));
}

static void test_never_inside(void)
{
    for (guint32 seed = 0; seed < level_count(); seed++) {
        g_autoptr(Run) run = random_run(seed, "######//\\\\==HH^\"$o+*CyyYYeSpwcsK", seed % 8 < 2);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        for (int step = 0, buttons = 0; step < STEPS; step++) {
            assert_clear(run, hero_box(run));
            buttons = random_buttons(rand, buttons);
            hold(run, buttons, 1);
        }
    }
}

static void test_both_ways(void)
{
    for (guint32 seed = 0; seed < level_count() / 3; seed++) {
        static const char symbols[] = "####/\\==HH^\"$+*CyYeSpwcsK";
        g_autoptr(Run) painted = random_run(seed, symbols, false);
        g_autoptr(Run) placed = random_run(seed, symbols, true);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        for (int step = 0, buttons = 0; step < STEPS; step++) {
            buttons = random_buttons(rand, buttons);
            hold(painted, buttons, 1);
            hold(placed, buttons, 1);
        }
        g_assert_cmphex(ts_state_hash(painted->world, painted->state), ==,
                        ts_state_hash(placed->world, placed->state));
    }
}

static void test_snapshot(void)
{
    g_autoptr(Run) run = random_run(2, "#o$wcsK", false);
    hold(run, RIGHT | ATTACK, 100);
    const size_t size = ts_state_size(run->world);
    g_autofree TsState *copy = g_memdup2(run->state, size);
    hold(run, UP, 200);
    for (int step = 0; step < 200; step++)
        ts_step(run->world, copy, (TsInput){UP}, NULL);
    g_assert_cmpmem(copy, size, run->state, size);
}

/* If a change of the rules moves this, recorded runs move too: raise TS_RULES_VERSION. */
static void test_pinned(void)
{
    guint64 hash = 0;
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(Run) run = random_run(seed, "####/\\==HH^\"$o+*CyYeSpwcsK", false);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        for (int step = 0, buttons = 0; step < 3 * STEPS; step++) {
            buttons = random_buttons(rand, buttons);
            hold(run, buttons, 1);
        }
        hash = hash * 31 + ts_state_hash(run->world, run->state);
    }
    g_assert_cmphex(hash, ==, 0x47be200f191f42ec);
}

void add_random_tests(void)
{
    g_test_add_func("/random/the-hero-is-never-inside-a-solid", test_never_inside);
    g_test_add_func("/random/painted-and-placed-levels-play-the-same", test_both_ways);
    g_test_add_func("/random/a-copy-of-the-state-plays-on-the-same", test_snapshot);
    g_test_add_func("/random/long-runs-end-in-a-pinned-state", test_pinned);
}
