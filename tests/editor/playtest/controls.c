#include "editor/playtest/controls.h"
#include "tests/editor/playtest/suite.h"

enum { W = 25, A = 38, D = 40, X = 53, SPACE = 65, RIGHT = 114, DELETE = 119, Q = 24 };

static void key(TsControls *controls, guint code, gboolean down)
{
    const TsBindings bindings = ts_bindings_default();
    guint pressed;
    g_assert_true(ts_controls_key(controls, &bindings, code, down, &pressed));
}

#define assert_takes(controls, expected)                                                           \
    g_assert_cmpuint(ts_controls_take(controls).buttons, ==, expected)

static void releasing_one_key_leaves_the_others(void)
{
    TsControls controls = {0};
    key(&controls, W, TRUE);
    key(&controls, D, TRUE);
    key(&controls, RIGHT, TRUE);
    assert_takes(&controls, TS_BUTTON_UP | TS_BUTTON_RIGHT);
    key(&controls, W, FALSE);
    key(&controls, D, FALSE);
    assert_takes(&controls, TS_BUTTON_RIGHT);
    key(&controls, RIGHT, FALSE);
    assert_takes(&controls, 0);
}

static void tap_lasts_one_step(void)
{
    static const guint swords[] = {X, DELETE};
    for (guint i = 0; i < G_N_ELEMENTS(swords); i++) {
        TsControls controls = {0};
        key(&controls, swords[i], TRUE);
        key(&controls, swords[i], FALSE);
        assert_takes(&controls, TS_BUTTON_ATTACK);
        assert_takes(&controls, 0);
    }
}

static void quick_second_jump_is_not_lost(void)
{
    TsControls controls = {0};
    key(&controls, SPACE, TRUE);
    assert_takes(&controls, TS_BUTTON_JUMP);
    key(&controls, SPACE, FALSE);
    key(&controls, SPACE, TRUE);
    key(&controls, SPACE, FALSE);
    assert_takes(&controls, 0);
    assert_takes(&controls, TS_BUTTON_JUMP);
    assert_takes(&controls, 0);
}

static void repeats_and_second_sources_are_no_new_presses(void)
{
    TsControls controls = {0};
    g_assert_cmpuint(ts_controls_hold(&controls, TS_SOURCE_KEYS, TS_BUTTON_UP), ==, TS_BUTTON_UP);
    g_assert_cmpuint(ts_controls_hold(&controls, TS_SOURCE_KEYS, TS_BUTTON_UP), ==, 0);
    g_assert_cmpuint(ts_controls_hold(&controls, TS_SOURCE_GAMEPAD, TS_BUTTON_UP), ==, 0);
}

static void rebinding_swaps_a_key_in_use(void)
{
    TsBindings bindings = ts_bindings_default();
    ts_bindings_set(&bindings, 0, 0, D);
    g_assert_cmpuint(bindings.keys[1][0], ==, A);
    ts_bindings_set(&bindings, 0, 0, Q);
    TsControls controls = {0};
    guint pressed;
    g_assert_false(ts_controls_key(&controls, &bindings, D, TRUE, &pressed));
    g_assert_true(ts_controls_key(&controls, &bindings, Q, TRUE, &pressed));
    g_assert_cmpuint(pressed, ==, TS_BUTTON_LEFT);
}

static void stick_has_eight_ways_and_a_dead_zone(void)
{
    g_assert_cmpuint(ts_stick_buttons(2, 2, 3), ==, 0);
    g_assert_cmpuint(ts_stick_buttons(10, 4, 3), ==, TS_BUTTON_RIGHT);
    g_assert_cmpuint(ts_stick_buttons(10, 5, 3), ==, TS_BUTTON_RIGHT | TS_BUTTON_DOWN);
    g_assert_cmpuint(ts_stick_buttons(-7, -7, 3), ==, TS_BUTTON_LEFT | TS_BUTTON_UP);
}

void add_controls_tests(void)
{
    g_test_add_func("/controls/releasing-one-key-leaves-the-others",
                    releasing_one_key_leaves_the_others);
    g_test_add_func("/controls/tap-lasts-one-step", tap_lasts_one_step);
    g_test_add_func("/controls/quick-second-jump-is-not-lost", quick_second_jump_is_not_lost);
    g_test_add_func("/controls/repeats-and-second-sources-are-no-new-presses",
                    repeats_and_second_sources_are_no_new_presses);
    g_test_add_func("/controls/rebinding-swaps-a-key-in-use", rebinding_swaps_a_key_in_use);
    g_test_add_func("/controls/stick-has-eight-ways-and-a-dead-zone",
                    stick_has_eight_ways_and_a_dead_zone);
}
