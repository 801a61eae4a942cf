#include "tests/game/sim/run.h"

#define TOUGH_ONE(behavior)                                                                        \
    TS_SKETCH_OBJECT(1, "enemy", 0, 1,                                                             \
                     TS_SKETCH_SET("life", "3") TS_SKETCH_SET("behavior", behavior))

static void test_swing(void)
{
    g_autoptr(Run) run = run_sketch("@\n.\n.\n", NULL, TOUGH_ONE("stand"));
    for (int step = 1; step <= TS_SWING_STEPS + 1; step++) {
        hold(run, step == 1 ? ATTACK : 0, 1);
        TsArea blade;
        g_assert_cmpint(ts_hero_blade(run->world, run->state, &blade), ==, step <= 10);
        g_assert_cmpint(run->state->hero.swing, ==, step <= 20 ? step : 0);
        g_assert_cmpint(thing_actor(run, 0)->life, ==, step == 1 ? 3 : 2);
        g_assert_cmpint(ts_thing_look(run->world, run->state, 0).flashing, ==,
                        step >= 2 && step <= 11);
    }
}

static void test_repeat(void)
{
    g_autoptr(Run) run = run_sketch("@\n.\n.\n", NULL, TOUGH_ONE("stand"));
    g_assert_cmpint(hold_until(run, ATTACK, TS_EVENT_DEFEAT), ==, 2 * TS_SWING_STEPS + 2);
}

static void test_late_press(void)
{
    g_autoptr(Run) run = run_sketch("@\n");
    hold(run, ATTACK, 1);
    hold(run, 0, 14);
    hold(run, ATTACK, 1);
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_SWING), ==, 5);
}

static void test_reach(void)
{
    g_autoptr(Run) run = run_sketch("e@e\n.e.\n.e.\n", "goal=defeat");
    hold(run, ATTACK, TS_SWING_STEPS);
    for (int i = 0; i < 4; i++)
        g_assert_cmpint(ts_thing_present(run->world, run->state, i), ==, i != 2);
}

static void test_knocks_foe(void)
{
    g_autoptr(Run) run = run_sketch("@\n.\n.\n.\n", NULL, TOUGH_ONE("chase"));
    hold_until(run, ATTACK, TS_EVENT_HIT);
    const int top = thing_box(run, 0).top;
    hold(run, 0, 6);
    g_assert_cmpint(thing_box(run, 0).top, ==, top + 6 * (TS_CELL / 6));
}

static void test_hurt(void)
{
    g_autoptr(Run) run = run_sketch("..@.^\n");
    hold_until(run, RIGHT, TS_EVENT_HURT);
    const TsArea hurt = hero_box(run);
    g_assert_cmpint(hurt.right - 4 * TS_CELL, >, TS_HURT_MARGIN);
    g_assert_cmpint(run->state->hearts, ==, 2);
    g_assert_true(ts_hero_look(run->world, run->state).flashing);
    hold(run, RIGHT, TS_KNOCK_STEPS);
    assert_corner(hero_box(run), hurt.left - TS_KNOCK_STEPS * SPEED, hurt.top);
    g_assert_cmpint(hold_until(run, RIGHT, TS_EVENT_HURT), ==, TS_SAFE_STEPS - TS_KNOCK_STEPS);
}

static void test_damage(void)
{
    g_autoptr(Run) run = run_sketch(
        "@..\n", "life=5", TS_SKETCH_OBJECT(1, "hazard", 2, 0, TS_SKETCH_SET("damage", "4")));
    hold_until(run, RIGHT, TS_EVENT_HURT);
    g_assert_cmpint(run->state->hearts, ==, 1);
    hold_until(run, RIGHT, TS_EVENT_LOSE);
    g_assert_cmpint(run->state->outcome, ==, TS_LOST);
    const guint64 hash = ts_state_hash(run->world, run->state);
    hold(run, LEFT, 5);
    g_assert_cmphex(ts_state_hash(run->world, run->state), ==, hash);
}

static void test_checkpoint(void)
{
    g_autoptr(Run) run = run_sketch("@Cy$^\n", "life=2");
    hold_until(run, RIGHT, TS_EVENT_RESPAWN);
    assert_corner(hero_box(run), TS_CELL + GAP, GAP);
    g_assert_cmpint(run->state->hearts, ==, 2);
    g_assert_cmpint(run->state->keys[TS_KEY_GOLD], ==, 1);
    g_assert_cmpint(run->state->score, ==, 1);
    assert_count(run, CHECKPOINT, 1);
    assert_count(run, DEATH, 1);
}

static void test_solid(void)
{
    g_autoptr(Run) run = run_sketch("@.S.E\n");
    hold_until(run, RIGHT, TS_EVENT_HURT);
    g_assert_cmpint(hero_box(run).right, ==, 2 * TS_CELL + GAP);
    hold_until(run, RIGHT | ATTACK, TS_EVENT_WIN);
}

static void test_sword_pickup(void)
{
    g_autoptr(Run) run = run_sketch("@.t\n");
    hold(run, ATTACK, 1);
    assert_count(run, SWING, 0);
    hold_until(run, RIGHT, TS_EVENT_SWORD);
    hold(run, ATTACK, 1);
    assert_count(run, SWING, 1);

    g_autoptr(Run) unarmed = run_sketch(
        "..\n", NULL, TS_SKETCH_OBJECT(1, "hero", 0, 0, TS_SKETCH_SET("armed", "false")));
    g_assert_false(unarmed->state->sword);
}

static void test_boss_needs_sword(void)
{
    g_autoptr(Run) run = run_sketch("@.t\n*..\n...\nK..\n", "mode=platform");
    hold_until(run, 0, TS_EVENT_CLANG);
    g_assert_cmpint(run->state->power, >, 0);
    g_assert_cmpint(thing_actor(run, find_thing(run, TS_CLASS_BOSS))->life, ==, 12);
}

static void test_power(void)
{
    g_autoptr(Run) run = run_sketch("@*..c....\n");
    hold_until(run, RIGHT, TS_EVENT_POWER);
    g_assert_cmpint(run->state->power, ==, 6 * TS_STEPS_PER_SECOND);
    hold(run, 0, 120);
    const int enemy = find_thing(run, TS_CLASS_ENEMY);
    g_assert_cmpint(ts_thing_look(run->world, run->state, enemy).pose, ==, TS_POSE_FLEE);
    g_assert_cmpint(thing_box(run, enemy).left, >, 6 * TS_CELL);
    hold_until(run, RIGHT, TS_EVENT_DEFEAT);
    assert_count(run, HURT, 0);
}

static void test_catches_solid(void)
{
    g_autoptr(Run) run = run_sketch("@*..........\n", NULL,
                                    TS_SKETCH_OBJECT(1, "enemy", 3, 0,
                                                     TS_SKETCH_SET("behavior", "chase")
                                                         TS_SKETCH_SET("solid", "true")));
    hold_until(run, RIGHT, TS_EVENT_DEFEAT);
    g_assert_cmpint(hero_box(run).right, <, 5 * TS_CELL);
}

void add_combat_tests(void)
{
    g_test_add_func("/combat/a-swing-lasts-20-shows-for-10-and-strikes-once-from-the-second",
                    test_swing);
    g_test_add_func("/combat/holding-attack-swings-again", test_repeat);
    g_test_add_func("/combat/a-press-late-in-a-swing-is-kept", test_late_press);
    g_test_add_func("/combat/the-blade-reaches-the-cell-ahead-only", test_reach);
    g_test_add_func("/combat/a-blow-knocks-an-enemy-back", test_knocks_foe);
    g_test_add_func("/combat/a-hit-gives-knockback-and-a-second-of-safety", test_hurt);
    g_test_add_func("/combat/with-no-checkpoint-the-last-heart-ends-the-run", test_damage);
    g_test_add_func("/combat/a-checkpoint-restores-hearts-and-keeps-items", test_checkpoint);
    g_test_add_func("/combat/a-solid-enemy-in-flight-can-be-caught", test_catches_solid);
    g_test_add_func("/combat/a-solid-enemy-blocks-until-beaten", test_solid);
    g_test_add_func("/combat/a-level-with-a-sword-starts-unarmed", test_sword_pickup);
    g_test_add_func("/combat/neither-stomp-nor-power-harms-a-boss-without-the-sword",
                    test_boss_needs_sword);
    g_test_add_func("/combat/power-puts-enemies-to-flight-and-a-touch-beats-them", test_power);
}
