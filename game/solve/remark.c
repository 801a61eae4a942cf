#include "game/solve/remark.h"

#include "game/solve/replay.h"

#include <glib/gi18n.h>

static const char *const nouns[TS_CLASS_COUNT] = {
    [TS_CLASS_HAZARD] = N_("the hazard at %s"),
    [TS_CLASS_BUSH] = N_("the bush at %s"),
    [TS_CLASS_ENEMY] = N_("the enemy at %s"),
    [TS_CLASS_BOSS] = N_("the boss at %s"),
    [TS_CLASS_COIN] = N_("the coin at %s"),
    [TS_CLASS_CRITTER] = N_("the critter at %s"),
    [TS_CLASS_HEART] = N_("the heart at %s"),
    [TS_CLASS_SWORD] = N_("the sword at %s"),
    [TS_CLASS_POWER] = N_("the power at %s"),
    [TS_CLASS_SWITCH] = N_("the switch at %s"),
    [TS_CLASS_GATE] = N_("the gate at %s"),
    [TS_CLASS_WARP] = N_("the warp at %s"),
    [TS_CLASS_CHECKPOINT] = N_("the checkpoint at %s"),
    [TS_CLASS_SIGN] = N_("the sign at %s"),
    [TS_CLASS_EXIT] = N_("the exit at %s"),
};

static TsCell cell_under(TsArea box)
{
    const TsVec cell = ts_area_cell(box);
    return (TsCell){cell.x, cell.y};
}

static TsCell cell_of_thing(const TsStudy *study, int32_t thing)
{
    const TsOrigin *origin = ts_level_thing_origin(study->level, thing);
    if (study->world->things[thing].flags & TS_THING_SCATTERED)
        return cell_under(ts_thing_box(study->world, study->beginning, thing));
    return (TsCell){origin->x, origin->y};
}

static TsCell cell_of_spot(const TsStudy *study, TsSpot spot)
{
    return cell_under(ts_area_at(spot.corner, study->world->hero_size));
}

static char *name_cell(const TsStudy *study, int32_t room, TsCell cell)
{
    if (room == 0)
        return g_strdup_printf("(%d, %d)", cell.x, cell.y);
    g_autofree char *file = g_filename_display_basename(ts_level_path(study->level, room));
    return g_strdup_printf(_("(%d, %d) in %s"), cell.x, cell.y, file);
}

const char *ts_name_color(TsKeyColor color)
{
    static const char *const colors[] = {N_("gold"), N_("red"), N_("green"), N_("blue")};
    return _(colors[color]);
}

char *ts_name_thing(const TsStudy *study, int32_t index)
{
    const TsThing *thing = &study->world->things[index];
    g_autofree char *cell = name_cell(study, thing->room, cell_of_thing(study, index));
    if (thing->kind == TS_CLASS_KEY)
        return g_strdup_printf(_("the %s key at %s"), ts_name_color(thing->color), cell);
    if (thing->kind == TS_CLASS_DOOR)
        return g_strdup_printf(_("the %s door at %s"), ts_name_color(thing->color), cell);
    g_autoptr(GString) name = g_string_new(_(nouns[thing->kind]));
    g_string_replace(name, "%s", cell, 1);
    return g_strdup(name->str);
}

char *ts_name_spot(const TsStudy *study, TsSpot spot)
{
    return name_cell(study, spot.room, cell_of_spot(study, spot));
}

char *ts_name_length(int64_t units)
{
    const int64_t hundredths = (units * 100 + TS_CELL / 2) / TS_CELL;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.9g", (double)hundredths / 100));
}

static TsRemark remark_at(const TsStudy *study, int32_t room, TsCell cell, char *text)
{
    return (TsRemark){text, TRUE, room, room ? g_strdup(ts_level_path(study->level, room)) : NULL,
                      cell};
}

TsRemark ts_remark_on_thing(const TsStudy *study, int32_t thing, char *text)
{
    if (thing == TS_NONE)
        return (TsRemark){text};
    TsRemark remark =
        remark_at(study, study->world->things[thing].room, cell_of_thing(study, thing), text);
    const TsObject *object = ts_level_thing_origin(study->level, thing)->object;
    remark.object_id = object ? object->id : 0;
    return remark;
}

TsRemark ts_remark_on_spot(const TsStudy *study, TsSpot spot, char *text)
{
    return remark_at(study, spot.room, cell_of_spot(study, spot), text);
}

void ts_remark_clear(TsRemark *remark)
{
    g_free(remark->text);
    g_free(remark->path);
    g_clear_pointer(&remark->run, ts_replay_free);
}

GArray *ts_remarks_new(void)
{
    GArray *remarks = g_array_new(FALSE, FALSE, sizeof(TsRemark));
    g_array_set_clear_func(remarks, (GDestroyNotify)ts_remark_clear);
    return remarks;
}
