/* Why no one run can do all that is needed: a one-way passage, or too few keys. */
#include "game/solve/explain.h"

#include <glib/gi18n.h>

enum { MOST_NEEDS = 48, MOST_EXTRA_KEYS = 64 };

typedef struct {
    int32_t thing;
    TsProgress *without; /* the most that can be done without it */
    bool *leads_to;      /* for each thing: whether there is a way on from this one to that */
} Need;

static void clear_need(gpointer data)
{
    Need *need = data;
    g_free(need->without);
    g_free(need->leads_to);
}

static bool *find_ways_on(TsStudy *study, const TsProgress *best, int32_t thing)
{
    const TsRegions *regions = study->regions;
    bool *leads_to = g_new0(bool, study->world->thing_count);
    g_autofree TsProgress *from = ts_progress_copy(study->logic, best);
    for (from->region = 0; from->region < regions->count; from->region++) {
        bool is_here = false;
        TS_EACH_LINK (chance, &regions->chances, from->region)
            is_here |= *chance / TS_WAYS == thing;
        if (!is_here)
            continue;
        ts_progress_look(study->logic, from);
        for (guint i = 0; i < study->logic->ahead->len; i++) {
            TS_EACH_LINK (chance, &regions->chances, ts_index_at(study->logic->ahead, i))
                leads_to[*chance / TS_WAYS] = true;
        }
    }
    return leads_to;
}

/* The things without which there is no win. Those that he can fetch and come back from at the very
 * start are never the trouble. */
static GArray *find_needs(TsStudy *study)
{
    TsLogic *logic = study->logic;
    g_autofree TsProgress *easy = ts_progress_copy(logic, study->outset);
    g_autofree TsProgress *best = ts_progress_copy(logic, study->outset);
    ts_progress_spread(logic, easy, TS_SPREAD_SAFELY);
    ts_progress_spread(logic, best, TS_SPREAD_FREELY);
    GArray *needs = g_array_new(FALSE, FALSE, sizeof(Need));
    g_array_set_clear_func(needs, clear_need);
    for (int32_t thing = 0; thing < study->world->thing_count && needs->len < MOST_NEEDS &&
                            ts_budget_is_left(study->budget);
         thing++) {
        const bool is_exit = study->world->things[thing].kind == TS_CLASS_EXIT;
        if (!ts_progress_is_done(best, thing) || (ts_progress_is_done(easy, thing) && !is_exit))
            continue;
        g_autofree TsProgress *without = ts_progress_copy(logic, study->outset);
        ts_progress_shun(logic, without, thing);
        ts_progress_spread(logic, without, TS_SPREAD_FREELY);
        if (!without->won) {
            const Need need = {thing, g_steal_pointer(&without), find_ways_on(study, best, thing)};
            g_array_append_val(needs, need);
        }
    }
    return needs;
}

static char *describe_clash(const TsStudy *study, const Need *a, const Need *b)
{
    const bool comes_after = !ts_progress_is_done(a->without, b->thing);
    if (a == b || a->leads_to[b->thing] || study->world->things[a->thing].kind == TS_CLASS_EXIT ||
        (!comes_after && b->leads_to[a->thing]))
        return NULL;
    g_autofree char *first = ts_name_thing(study, a->thing);
    g_autofree char *second = ts_name_thing(study, b->thing);
    if (comes_after)
        return g_strdup_printf(_("%s is needed, but there is no way from it to %s"), first, second);
    return g_strdup_printf(
        _("%s and %s are both needed, but there is no way from either to the other"), first,
        second);
}

static TsRemark explain_one_way(TsStudy *study)
{
    g_autoptr(GArray) needs = find_needs(study);
    const Need *all = (const Need *)needs->data;
    for (guint a = 0; a < needs->len; a++) {
        for (guint b = 0; b < needs->len; b++) {
            char *text = describe_clash(study, &all[a], &all[b]);
            if (text)
                return ts_remark_on_thing(study, all[a].thing, text);
        }
    }
    return (TsRemark){0};
}

/* Of the doors of one colour that a win opens, the furthest from the start. */
static int32_t last_door(TsStudy *study, const TsProgress *win, int color)
{
    g_autofree TsProgress *end = ts_progress_copy(study->logic, win);
    end->region = study->outset->region;
    ts_progress_look(study->logic, end);
    int32_t door = TS_NONE;
    for (guint i = 0; i < study->logic->ahead->len; i++) {
        TS_EACH_LINK (bar, &study->regions->bars, ts_index_at(study->logic->ahead, i)) {
            const TsThing *thing = &study->world->things[*bar];
            if (thing->kind == TS_CLASS_DOOR && thing->color == color)
                door = *bar;
        }
    }
    return door;
}

static TsRemark explain_keys(TsStudy *study, int color)
{
    enum { QUESTION_WORK = 500000 };
    g_autofree TsProgress *richer = ts_progress_copy(study->logic, study->outset);
    richer->keys[color] = study->world->thing_count;
    if (ts_oracle_ask(study->oracle, richer, QUESTION_WORK, NULL) != TS_PROSPECT_GOOD)
        return (TsRemark){0};
    for (int32_t extra = 1; extra <= MOST_EXTRA_KEYS; extra++) {
        const TsProgress *win;
        richer->keys[color] = extra;
        if (ts_oracle_ask(study->oracle, richer, QUESTION_WORK, &win) != TS_PROSPECT_GOOD)
            continue;
        const int32_t door = last_door(study, win, color);
        if (door == TS_NONE)
            break;
        g_autofree char *name = ts_name_thing(study, door);
        char *text =
            g_strdup_printf(ngettext("the hero is %d %s key short: none is left for %s",
                                     "the hero is %d %s keys short: none is left for %s", extra),
                            extra, ts_name_color(color), name);
        return ts_remark_on_thing(study, door, text);
    }
    return (TsRemark){0};
}

TsRemark ts_explain_order(TsStudy *study)
{
    TsRemark remark = explain_one_way(study);
    for (int color = 0; color < TS_KEY_COLORS && !remark.text; color++)
        remark = explain_keys(study, color);
    if (!remark.text) {
        const char *text = _("whichever way the hero goes, the keys run out or a point of no "
                             "return comes too early");
        remark = ts_remark_on_spot(study, study->world->start, g_strdup(text));
    }
    return remark;
}
