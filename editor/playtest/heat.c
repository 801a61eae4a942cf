#include "editor/playtest/heat.h"

static guint count_at(TsCells *counts, TsVec at)
{
    const int x = ts_cell_of(at.x), y = ts_cell_of(at.y);
    const guint count = ts_cells_get(counts, x, y) + 1;
    ts_cells_set(counts, x, y, count);
    return count;
}

static void add_trail(TsHeat *heat, const TsTrail *trail)
{
    heat->runs++;
    heat->wins += trail->outcome == TS_WON;
    for (guint step = 0; step < trail->points->len; step++) {
        const TsTrailPoint *point = ts_trail_point(trail, step);
        const guint visits = point->room == 0 ? count_at(heat->visits, point->at) : 0;
        heat->most_visits = MAX(heat->most_visits, visits);
    }
    for (guint i = 0; i < trail->marks->len; i++) {
        const TsTrailMark *mark = &g_array_index(trail->marks, TsTrailMark, i);
        heat->death_count += mark->kind == TS_EVENT_DEATH;
        if (mark->kind == TS_EVENT_DEATH && mark->room == 0)
            count_at(heat->deaths, mark->at);
    }
}

TsHeat *ts_heat_new(const TsLevel *level, const GPtrArray *replays, GCancellable *cancellable)
{
    g_autoptr(TsHeat) heat = g_new0(TsHeat, 1);
    heat->visits = ts_cells_new();
    heat->deaths = ts_cells_new();
    for (guint i = 0; i < replays->len; i++) {
        g_autoptr(TsTrail) trail = ts_trail_new(level, replays->pdata[i], cancellable);
        if (!trail)
            return NULL;
        add_trail(heat, trail);
    }
    return g_steal_pointer(&heat);
}

void ts_heat_free(TsHeat *heat)
{
    ts_cells_free(heat->visits);
    ts_cells_free(heat->deaths);
    g_free(heat);
}
