/* Platform rooms so small, with a hero so brisk, that every state of the real step can be tried. */
#include "tests/game/solve/trial.h"

#include "game/solve/tally.h"

static bool any_run_wins(const TsLevel *level)
{
    static const uint8_t across[] = {0, TS_BUTTON_LEFT, TS_BUTTON_RIGHT};
    static const uint8_t other[] = {0, TS_BUTTON_JUMP, TS_BUTTON_JUMP | TS_BUTTON_DOWN};
    const TsWorld *world = ts_level_world(level);
    const size_t size = ts_state_size(world);
    g_autofree TsState *state = ts_level_new_state(level, &(TsStart){1});
    g_autoptr(GArray) stack = g_array_append_vals(g_array_new(FALSE, FALSE, (guint)size), state, 1);
    g_autofree TsState *from = g_malloc(size);
    g_auto(TsTally) seen = {0};
    while (stack->len) {
        memcpy(from, stack->data + (stack->len - 1) * size, size);
        g_array_set_size(stack, stack->len - 1);
        for (int input = 0; input < 9; input++) {
            memcpy(state, from, size);
            ts_step(world, state, (TsInput){across[input % 3] | other[input / 3]}, NULL);
            if (state->outcome == TS_WON)
                return true;
            /* With nothing to strike, these only change how he looks. */
            state->hero.facing = state->hero.walking = 0;
            if (state->outcome == TS_PLAYING &&
                ts_tally_add(&seen, ts_state_hash_timeless(world, state)) == 0)
                g_array_append_vals(stack, state, 1);
        }
    }
    return false;
}

void ts_trial_make_nook(TsTrial *trial)
{
    trial->width = ts_trial_int(trial, 6, 8);
    trial->height = ts_trial_int(trial, 5, 6);
    for (int y = 0; y < trial->height; y++) {
        for (int x = 0; x < trial->width; x++)
            trial->cells[y][x] = "#####=^............."[ts_trial_int(trial, 0, 19)];
    }
    const bool collects = ts_trial_chance(trial, 30);
    for (const char *symbol = collects ? "@$$" : ts_trial_pick(trial, "@E", "@EyY"); *symbol;
         symbol++) {
        const TsCell cell = ts_trial_empty_cell(trial);
        trial->cells[cell.y][cell.x] = *symbol;
    }
    g_string_append_printf(trial->play, "mode=platform life=1 speed=15 gravity=450 goal=%s jump=%s",
                           collects ? "collect" : "exit",
                           ts_trial_pick(trial, "1.25", "1.5", "2.25"));
    g_autoptr(TsLevel) level = ts_trial_level(trial);
    trial->truth = any_run_wins(level) ? TS_TRUTH_BEATABLE : TS_TRUTH_IMPOSSIBLE;
}
