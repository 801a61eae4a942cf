/* Corridors in either mode that are won or lost by a count: of hearts against hazards that cannot
 * be avoided, or of seconds against the way to a key and back. */
#include "tests/game/solve/trial.h"

#include <math.h>

static void add_plain(TsTrial *trial, const char *class_name, double x)
{
    ts_trial_add(trial, class_name, (TsBox){x, 1, x + 1, 2}, "", "%s", "");
}

/* A hit buys a second, though its first sixth throws the hero back. So a strip that he can cross in
 * half a second takes one hit, and one that needs over two and a half takes three or more. */
static double add_hazards(TsTrial *trial, double speed, bool passable)
{
    const int strips = ts_trial_int(trial, 1, 4), damage = ts_trial_int(trial, 1, 2);
    const bool has_lake = !passable && ts_trial_chance(trial, 40);
    double x = 3;
    for (int i = 0; i < strips; i++) {
        const double width =
            has_lake && i == 0 ? 2.5 * speed : ts_trial_number(trial, 0.3, 0.5 * speed - 0.5);
        ts_trial_add(trial, "hazard", (TsBox){x, 1, x + width, 2}, "", "damage=%d", damage);
        x += width + 1.3 * speed + 1;
    }
    const int heart = strips * damage > 2 && strips > 1 && ts_trial_chance(trial, 40);
    if (heart)
        add_plain(trial, "heart", x - 2.6 * speed - 2 + (has_lake ? 1.3 * speed : 0));
    ts_trial_set(trial, "life", (strips + 2 * has_lake) * damage + passable - heart);
    return x;
}

static double add_errand(TsTrial *trial, double speed, double start, bool passable)
{
    const double door = start + ts_trial_number(trial, 3, 30);
    add_plain(trial, "key", 0);
    add_plain(trial, "door", door);
    /* From touching one to touching the next. */
    const double seconds = (2 * (start + 0.125 - 1) + door + 2 - (start + 0.875)) / speed;
    ts_trial_set(trial, "time", passable ? seconds * 1.03 + 0.1 : seconds * 0.95 - 0.2);
    return door + 2;
}

void ts_trial_make_gauntlet(TsTrial *trial)
{
    const bool passable = ts_trial_chance(trial, 50), timed = ts_trial_chance(trial, 40);
    const double speed = ts_trial_number(trial, 3, 9),
                 start = timed ? ts_trial_number(trial, 3, 20) : 0;
    g_string_append_printf(trial->play, "mode=%s", ts_trial_pick(trial, "platform", "top-down"));
    ts_trial_set(trial, "speed", speed);
    add_plain(trial, "hero", start);
    const double end =
        timed ? add_errand(trial, speed, start, passable) : add_hazards(trial, speed, passable);
    add_plain(trial, "exit", end);

    trial->truth = passable ? TS_TRUTH_BEATABLE : TS_TRUTH_IMPOSSIBLE;
    trial->width = (int)ceil(end) + 1;
    trial->height = 3;
    memset(trial->cells[0], '#', trial->width);
    memset(trial->cells[2], '#', trial->width);
}
