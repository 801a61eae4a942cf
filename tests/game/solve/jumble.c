/* Every class and property at random, on and off the grid. Nobody knows whether these can be won;
 * they are for random play to catch the solver out. */
#include "tests/game/solve/trial.h"

static TsBox random_box(TsTrial *trial, double largest)
{
    const TsCell cell = ts_trial_empty_cell(trial);
    if (ts_trial_chance(trial, 60))
        return (TsBox){cell.x, cell.y, cell.x + 1, cell.y + 1};
    const double x = cell.x + ts_trial_number(trial, -0.5, 0.5),
                 y = cell.y + ts_trial_number(trial, -0.5, 0.5);
    const double width = ts_trial_number(trial, 0.3, largest);
    return (TsBox){x, y, x + width, y + ts_trial_number(trial, 0.3, largest)};
}

static int add_outline(TsTrial *trial, const char *class_name)
{
    g_autoptr(GString) shape = g_string_new(ts_trial_pick(trial, "<polygon", "<polyline"));
    g_string_append(shape, " points='0,0");
    for (int i = 0; i < 4; i++)
        g_string_append_printf(shape, i % 2 ? ",%d" : " %d", ts_trial_int(trial, -50, 50));
    g_string_append(shape, "'/>");
    return ts_trial_add(trial, class_name, random_box(trial, 1), shape->str, "%s", "");
}

static void add_terrain(TsTrial *trial)
{
    const char *class_name = ts_trial_pick(trial, "block", "block", "ledge", "ladder", "hazard");
    const int damage = ts_trial_int(trial, 1, 3);
    if (ts_trial_chance(trial, 40))
        add_outline(trial, class_name);
    else
        ts_trial_add(trial, class_name, random_box(trial, 3), "", "damage=%d", damage);
}

static const char *random_loot(TsTrial *trial)
{
    return ts_trial_pick(trial, "coin", "key", "sword", "power", "heart", "enemy", "exit", "hazard",
                         "critter");
}

static void add_foe(TsTrial *trial)
{
    g_autoptr(GString) settings = g_string_new(NULL);
    g_string_printf(settings, "behavior=%s",
                    ts_trial_pick(trial, "stand", "stand", "patrol", "wander", "chase", "shoot"));
    g_string_append_printf(settings, " life=%d", ts_trial_int(trial, 1, 3));
    g_string_append_printf(settings, " damage=%d", ts_trial_int(trial, 0, 3));
    g_string_append_printf(settings, " speed=%g", ts_trial_number(trial, 0.5, 6));
    if (ts_trial_chance(trial, 30))
        g_string_append(settings, " solid=true");
    if (ts_trial_chance(trial, 30))
        g_string_append_printf(settings, " drops=%s", random_loot(trial));
    if (ts_trial_chance(trial, 20))
        g_string_append_printf(settings, " path=%d", add_outline(trial, ""));
    const char *class_name = ts_trial_chance(trial, 10) ? "boss" : "enemy";
    ts_trial_add(trial, class_name, random_box(trial, 2), "", "%s", settings->str);
}

static void add_gate(TsTrial *trial)
{
    const int lever = ts_trial_add(trial, "switch", random_box(trial, 1), "", "%s", "");
    ts_trial_add(trial, "gate", random_box(trial, 3), "", "switch=%d", lever);
}

static void add_warp(TsTrial *trial)
{
    const int end = ts_trial_add(trial, "", random_box(trial, 1), "", "%s", "");
    const int target = ts_trial_chance(trial, 30) ? ts_trial_int(trial, 1, end) : end;
    ts_trial_add(trial, "warp", random_box(trial, 2), "", "target=%d", target);
}

static void add_spawner(TsTrial *trial)
{
    const char *loot = random_loot(trial),
               *respawn = ts_trial_pick(trial, "false", "false", "true");
    ts_trial_add(trial, "spawner", random_box(trial, 5), "", "spawn=%s count=2 respawn=%s", loot,
                 respawn);
}

static void add_bush(TsTrial *trial)
{
    const char *loot = random_loot(trial);
    ts_trial_add(trial, "bush", random_box(trial, 1), "", "drops=%s", loot);
}

static void add_painted(TsTrial *trial)
{
    static const char symbols[] = "$$$yyYYrRt*+Co^^";
    const TsCell cell = ts_trial_empty_cell(trial);
    trial->cells[cell.y][cell.x] = symbols[ts_trial_int(trial, 0, sizeof symbols - 2)];
}

static void (*const parts[])(TsTrial *) = {
    add_terrain, add_terrain, add_foe,     add_foe,     add_gate,    add_warp,
    add_spawner, add_bush,    add_painted, add_painted, add_painted, add_painted,
};

static void set_rules(TsTrial *trial, bool platform)
{
    g_string_append_printf(trial->play, "mode=%s goal=%s", platform ? "platform" : "top-down",
                           ts_trial_pick(trial, "exit", "exit", "collect", "defeat", "score"));
    ts_trial_set(trial, "score", ts_trial_int(trial, 1, 3));
    ts_trial_set(trial, "life", ts_trial_int(trial, 1, 3));
    ts_trial_set(trial, "seed", ts_trial_int(trial, 0, 1) * 7);
    if (ts_trial_chance(trial, 15))
        ts_trial_set(trial, "time", ts_trial_number(trial, 0.3, 4));
    if (ts_trial_chance(trial, 50)) {
        ts_trial_set(trial, "speed",
                     ts_trial_number(trial, 1, ts_trial_chance(trial, 20) ? 60 : 12));
        ts_trial_set(trial, "gravity", ts_trial_number(trial, 10, 200));
        ts_trial_set(trial, "jump", ts_trial_number(trial, 0, 4));
    }
}

void ts_trial_make_jumble(TsTrial *trial)
{
    const bool platform = ts_trial_chance(trial, 60);
    const char *ground = platform ? "####/\\=H" : "######/\\";
    const int density = ts_trial_int(trial, 10, 45);
    trial->width = ts_trial_int(trial, 8, 16);
    trial->height = ts_trial_int(trial, 6, 11);
    trial->isometric = !platform && ts_trial_chance(trial, 15);
    for (int y = 0; y < trial->height; y++) {
        for (int x = 0; x < trial->width; x++) {
            if (ts_trial_chance(trial, density))
                trial->cells[y][x] =
                    ground[ts_trial_int(trial, 0, ts_trial_chance(trial, 50) ? 0 : 7)];
        }
    }
    set_rules(trial, platform);
    const char *armed = ts_trial_pick(trial, "true", "false");
    ts_trial_add(trial, "hero", random_box(trial, 1.6), "", "armed=%s", armed);
    ts_trial_add(trial, "exit", random_box(trial, 1), "", "%s", "");
    for (int count = ts_trial_int(trial, 2, 12); count > 0; count--)
        parts[ts_trial_int(trial, 0, G_N_ELEMENTS(parts) - 1)](trial);
}
