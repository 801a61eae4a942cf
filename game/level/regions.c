/* The regions of free cells in a room: where a map with no hero starts, and where things scatter.
 */
#include "game/level/build.h"

/* Of a room with more cells than this square, only the middle is looked at. */
enum { SURVEY_SIDE = 512 };

/* Cells of a room, with a closed border so that neighbours need no checks. */
typedef struct {
    TsVec first;
    int32_t stride, slots;
    bool *open;
    int32_t *queue;
} Survey;

static void survey_clear(Survey *survey)
{
    g_free(survey->open);
    g_free(survey->queue);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

static Survey new_survey(const TsTerrain *terrain)
{
    const TsVec whole = ts_area_size(terrain->room->bounds),
                centre = ts_area_cell(terrain->room->bounds);
    const int32_t most = SURVEY_SIDE * SURVEY_SIDE;
    const int32_t width =
        ts_min(ts_cell_of(whole.x), ts_max(SURVEY_SIDE, most / ts_cell_of(whole.y)));
    const int32_t height = ts_min(ts_cell_of(whole.y), most / width);
    const int32_t slots = (width + 2) * (height + 2);
    const Survey survey = {{centre.x - width / 2 - 1, centre.y - height / 2 - 1},
                           width + 2,
                           slots,
                           g_new0(bool, slots),
                           g_new(int32_t, slots)};

    for (int32_t y = 1; y <= height; y++) {
        for (int32_t x = 1; x <= width; x++) {
            const TsArea cell = ts_area_of_cell(survey.first.x + x, survey.first.y + y);
            survey.open[y * survey.stride + x] =
                ts_terrain_is_free(terrain, ts_area_grown(cell, -TS_BODY_SLACK / 2));
        }
    }
    return survey;
}

static TsVec cell_in(const Survey *survey, int32_t slot)
{
    return (TsVec){survey->first.x + slot % survey->stride,
                   survey->first.y + slot / survey->stride};
}

/* Closes the region round a slot and leaves its cells in the queue. Returns how many. */
static int32_t flood(Survey *survey, int32_t start)
{
    const int32_t steps[] = {1, -1, survey->stride, -survey->stride};
    int32_t count = 1;
    survey->queue[0] = start;
    survey->open[start] = false;
    for (int32_t done = 0; done < count; done++) {
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            const int32_t next = survey->queue[done] + steps[i];
            if (survey->open[next])
                survey->queue[count++] = next;
            survey->open[next] = false;
        }
    }
    return count;
}

static TsVec middle_of_region(const Survey *survey, int32_t count)
{
    gint64 sum_x = 0, sum_y = 0;
    for (int32_t i = 0; i < count; i++) {
        sum_x += cell_in(survey, survey->queue[i]).x;
        sum_y += cell_in(survey, survey->queue[i]).y;
    }
    const TsVec mean = {(int32_t)(sum_x / count), (int32_t)(sum_y / count)};
    TsVec best = mean;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        const TsVec cell = cell_in(survey, survey->queue[i]);
        const int32_t distance = abs(cell.x - mean.x) + abs(cell.y - mean.y);
        if (distance < nearest) {
            nearest = distance;
            best = cell;
        }
    }
    return best;
}

TsVec ts_level_roomiest_cell(const TsLevel *level)
{
    const TsTerrain terrain = {&level->world, level->world.rooms, level->untouched};
    g_auto(Survey) survey = new_survey(&terrain);
    TsVec best = ts_area_cell(terrain.room->bounds);
    for (int32_t slot = 0, largest = 0; slot < survey.slots; slot++) {
        const int32_t count = survey.open[slot] ? flood(&survey, slot) : 0;
        if (count > largest) {
            largest = count;
            best = middle_of_region(&survey, count);
        }
    }
    return best;
}

/* For each slot, the box round its region; empty for a closed one. The caller frees it. */
static TsArea *measure_regions(Survey *survey)
{
    TsArea *areas = g_new0(TsArea, survey->slots);
    for (int32_t slot = 0; slot < survey->slots; slot++) {
        const int32_t count = survey->open[slot] ? flood(survey, slot) : 0;
        TsArea area = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
        for (int32_t i = 0; i < count; i++) {
            const TsVec cell = cell_in(survey, survey->queue[i]);
            area = ts_area_union(area, ts_area_of_cell(cell.x, cell.y));
        }
        for (int32_t i = 0; i < count; i++)
            areas[survey->queue[i]] = area;
    }
    return areas;
}

void ts_level_assign_areas(TsLevel *level, gint32 index)
{
    const TsWorld *world = &level->world;
    const TsRoom *room = &world->rooms[index];
    g_auto(Survey) survey = {0};
    g_autofree TsArea *areas = NULL;
    for (int32_t i = room->actors.first; i < room->actors.first + room->actors.count; i++) {
        TsRole *role = &world->roles[i];
        const TsThing *thing = &world->things[role->thing];
        const bool has_area = role->area.right > role->area.left;
        role->area = has_area ? ts_area_shared(role->area, room->bounds) : room->bounds;
        if (has_area || !(thing->flags & (TS_THING_SCATTERED | TS_THING_RESPAWNS)))
            continue;
        if (!areas) {
            survey = new_survey(&(TsTerrain){world, room});
            areas = measure_regions(&survey);
        }
        const TsVec at = ts_vec_between(survey.first, ts_area_cell(thing->box));
        const gint64 slot = (gint64)at.y * survey.stride + at.x;
        if (at.x >= 0 && at.x < survey.stride && slot >= 0 && slot < survey.slots &&
            ts_area_size(areas[slot]).x > 0)
            role->area = areas[slot];
    }
}
