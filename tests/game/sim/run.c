#include "tests/game/sim/run.h"

Run *run_level(TsLevel *level)
{
    g_assert_nonnull(level);
    Run *run = g_new0(Run, 1);
    *run = (Run){level, ts_level_world(level), ts_level_new_state(level, &(TsStart){.seed = 1})};
    return run;
}

void run_free(Run *run)
{
    g_free(run->state);
    ts_level_unref(run->level);
    g_free(run);
}

void hold(Run *run, int buttons, int steps)
{
    for (int step = 0; step < steps; step++) {
        TsEvents events;
        ts_step(run->world, run->state, (TsInput){(uint8_t)buttons}, &events);
        for (int i = 0; i < events.count; i++)
            run->counts[events.list[i].kind]++;
    }
}

int hold_until(Run *run, int buttons, TsEventKind kind)
{
    const int before = run->counts[kind];
    int steps = 0;
    for (; run->counts[kind] == before; steps++) {
        g_assert_cmpint(steps, <, 60 * TS_STEPS_PER_SECOND);
        hold(run, buttons, 1);
    }
    return steps;
}

TsArea hero_box(const Run *run)
{
    return ts_hero_box(run->world, run->state);
}

int find_thing(const Run *run, TsClass kind)
{
    for (int i = 0; i < run->world->thing_count; i++) {
        if (run->world->things[i].kind == kind)
            return i;
    }
    g_assert_not_reached();
}

TsArea thing_box(const Run *run, int thing)
{
    return ts_thing_box(run->world, run->state, thing);
}

const TsActor *thing_actor(const Run *run, int thing)
{
    return &ts_state_actors(run->state)[run->world->things[thing].actor];
}

bool is_free(const Run *run, TsArea box)
{
    const TsTerrain terrain = {run->world, &run->world->rooms[run->state->room], run->state};
    return ts_terrain_is_free(&terrain, box);
}
