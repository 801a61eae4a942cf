/* Tries the solver on generated levels. With `-m thorough` there are twenty times as many, with
 * TILESTEP_QUICK a tenth. With TILESTEP_KEEP, each level that is undecided or judged wrongly is
 * saved in that folder. */
#include "game/solve/deadline.h"
#include "game/solve/replay.h"
#include "tests/game/solve/hearing.h"
#include "tests/game/solve/trial.h"
#include "tests/support/support.h"

/* Far less than the usual budget, so that the few undecided levels do not take all the time. */
enum { BUDGET = 1000000, JUMBLE_BUDGET = 200000, LEAST_PERCENT_DECIDED = 98 };

typedef struct {
    const char *name;
    void (*make)(TsTrial *trial);
    guint count;
    guint random_steps; /* for each level */
    guint64 budget;
} Family;

static const Family known[] = {
    {"dungeons", ts_trial_make_dungeon, 600, 3000, BUDGET},
    {"courses", ts_trial_make_course, 300, 3000, BUDGET},
    {"gauntlets", ts_trial_make_gauntlet, 200, 3000, BUDGET},
    {"nooks", ts_trial_make_nook, 100, 3000, BUDGET},
};

static const Family jumbles = {"jumbles", ts_trial_make_jumble, 400, 9000, JUMBLE_BUDGET};

static void keep(const Family *family, guint seed, const TsTrial *trial)
{
    const char *folder = g_getenv("TILESTEP_KEEP");
    if (!folder)
        return;
    g_autofree char *path = g_strdup_printf("%s/%s-%u.tmx", folder, family->name, seed);
    g_autofree char *tmx = ts_trial_tmx(trial);
    g_assert_true(g_file_set_contents(path, tmx, -1, NULL));
}

/* A level that has been won in so many steps must not be impossible with just that much time. */
static bool stays_possible_in(const Family *family, TsTrial *trial, guint steps)
{
    if (strstr(trial->play->str, "time="))
        return true;
    ts_trial_set(trial, "time", (steps + 0.25) / TS_STEPS_PER_SECOND);
    g_autoptr(TsLevel) level = ts_trial_level(trial);
    TsBudget budget = {.limit = family->budget};
    g_autoptr(TsStudy) study = ts_study_new(level, &budget);
    TsRemark refutation =
        study && study->survey->complete ? ts_deadline_refute(study) : (TsRemark){0};
    const bool refuted = refutation.text;
    ts_remark_clear(&refutation);
    return !refuted;
}

static TsVerdict try_level(const Family *family, guint seed)
{
    g_autoptr(TsTrial) trial = ts_trial_new(seed);
    family->make(trial);
    g_autoptr(TsLevel) level = ts_trial_level(trial);
    g_autoptr(TsSolution) solution = ts_solve(level, &(TsSolveOptions){family->budget}, NULL);
    TsHearing hearing = ts_hearing_hold(level, solution, trial->luck, family->random_steps);
    if (solution->verdict == TS_VERDICT_IMPOSSIBLE && trial->truth == TS_TRUTH_BEATABLE)
        hearing.fault = "it is called impossible, but can be won";
    if (solution->witness && trial->truth == TS_TRUTH_IMPOSSIBLE)
        hearing.fault = "it is called beatable, but cannot be won";
    if (solution->witness && family == &jumbles &&
        !stays_possible_in(family, trial, ts_replay_length(solution->witness)))
        hearing.fault = "the time that a win took is called too short";

    if (hearing.fault)
        g_test_fail_printf("%s %u: %s", family->name, seed, hearing.fault);
    if (hearing.fault || solution->verdict == TS_VERDICT_UNDECIDED) {
        const bool beatable = hearing.won_in || trial->truth == TS_TRUTH_BEATABLE;
        g_test_message("%s %u%s: %s", family->name, seed, beatable ? " (beatable)" : "",
                       hearing.fault ? hearing.fault : solution->reason.text);
        keep(family, seed, trial);
    }
    return solution->verdict;
}

static guint count_of(const Family *family)
{
    return g_getenv("TILESTEP_QUICK") ? family->count / 10
                                      : family->count * (g_test_thorough() ? 20 : 1);
}

/* Returns how many were decided. */
static guint try_family(const Family *family)
{
    guint verdicts[TS_VERDICT_ENDLESS + 1] = {0};
    for (guint seed = 1; seed <= count_of(family); seed++)
        verdicts[try_level(family, seed)]++;
    g_test_message("%s: %u beatable, %u impossible, %u undecided", family->name,
                   verdicts[TS_VERDICT_BEATABLE], verdicts[TS_VERDICT_IMPOSSIBLE],
                   verdicts[TS_VERDICT_UNDECIDED]);
    g_assert_cmpuint(verdicts[TS_VERDICT_BEATABLE], >=, count_of(family) / 10);
    g_assert_cmpuint(verdicts[TS_VERDICT_IMPOSSIBLE], >=, count_of(family) / 10);
    return verdicts[TS_VERDICT_BEATABLE] + verdicts[TS_VERDICT_IMPOSSIBLE];
}

static void test_known(void)
{
    guint count = 0, decided = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        count += count_of(&known[i]);
        decided += try_family(&known[i]);
    }
    g_assert_cmpuint(100 * decided, >=, LEAST_PERCENT_DECIDED * count);
}

static void test_jumbles(void)
{
    g_assert_cmpuint(try_family(&jumbles), >=, count_of(&jumbles) * 3 / 4);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/proof/verdicts-match-the-known-truth", test_known);
    g_test_add_func("/proof/random-play-refutes-nothing-in-jumbles", test_jumbles);
    return g_test_run();
}
