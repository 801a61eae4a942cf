/* Follows what the goal needs, and what that needs, to the first thing that cannot be had. */
#include "game/solve/explain.h"

#include "game/solve/heap.h"

#include <glib/gi18n.h>

enum { LONGEST_CHAIN = 4 };

typedef struct {
    TsStudy *study;
    const TsWorld *world;
    TsProgress *best;   /* the most that can be done */
    int32_t *obstacles; /* for each thing, the first bar on the way; itself if there is none */
    int64_t *bars_away; /* and how many bars there are */
} Inquiry;

static void note_chances(Inquiry *inquiry, int32_t region, int32_t obstacle, int64_t bars)
{
    TS_EACH_LINK (chance, &inquiry->study->regions->chances, region) {
        const int32_t thing = *chance / TS_WAYS;
        const bool by_blade_alone = *chance % TS_WAYS == TS_BY_BLADE && !inquiry->best->armed;
        if (inquiry->obstacles[thing] != TS_NONE || (by_blade_alone && obstacle == thing))
            continue;
        inquiry->obstacles[thing] = obstacle == TS_NONE ? thing : obstacle;
        inquiry->bars_away[thing] = bars;
    }
}

static int32_t shut_bar_of(const Inquiry *inquiry, int32_t region)
{
    TS_EACH_LINK (bar, &inquiry->study->regions->bars, region) {
        if (!ts_progress_passes(inquiry->study->logic, inquiry->best, *bar))
            return *bar;
    }
    return TS_NONE;
}

/* Finds the way to each thing that passes the fewest bars. */
static void find_obstacles(Inquiry *inquiry)
{
    const TsRegions *regions = inquiry->study->regions;
    g_autofree int32_t *first_bar = ts_indices_new(regions->count);
    g_autofree bool *seen = g_new0(bool, regions->count);
    g_auto(TsHeap) heap = {0};
    TsHeapEntry entry = {0, inquiry->study->outset->region};
    seen[entry.item] = true;
    do {
        note_chances(inquiry, entry.item, first_bar[entry.item], entry.key);
        TS_EACH_LINK (next, &regions->onward, entry.item) {
            const int32_t bar = shut_bar_of(inquiry, *next);
            if (seen[*next] ||
                (bar != TS_NONE && inquiry->world->things[bar].kind == TS_CLASS_CHECKPOINT))
                continue;
            seen[*next] = true;
            first_bar[*next] = first_bar[entry.item] == TS_NONE ? bar : first_bar[entry.item];
            ts_heap_push(&heap, entry.key + (bar != TS_NONE), *next);
        }
    } while (ts_heap_pop(&heap, &entry));
}

typedef bool Filter(const TsThing *thing, const TsThing *like);

static bool is_counted(const TsThing *thing, const TsThing *like)
{
    return thing->flags & TS_THING_COUNTED;
}

static bool is_like(const TsThing *thing, const TsThing *like)
{
    const bool has_color = thing->kind == TS_CLASS_KEY || thing->kind == TS_CLASS_DOOR;
    return thing->kind == like->kind && (!has_color || thing->color == like->color);
}

static bool scores(const TsThing *thing, const TsThing *like)
{
    return thing->amount > 0 && (thing->kind == TS_CLASS_COIN || thing->kind == TS_CLASS_CRITTER);
}

/* Of the things that cannot be had, the one that comes nearest to it, and how many there are. */
static int32_t find_missing(const Inquiry *inquiry, Filter *filter, TsThing like, int32_t *count)
{
    int32_t best = TS_NONE, found = 0;
    for (int32_t thing = 0; thing < inquiry->world->thing_count; thing++) {
        if (!filter(&inquiry->world->things[thing], &like) ||
            ts_progress_is_done(inquiry->best, thing))
            continue;
        found++;
        if (best == TS_NONE ||
            (uint64_t)inquiry->bars_away[thing] < (uint64_t)inquiry->bars_away[best])
            best = thing;
    }
    if (count)
        *count = found;
    return best;
}

/* The thing that would open, cut or beat this one. */
static int32_t means_against(const Inquiry *inquiry, int32_t index)
{
    const TsThing *thing = &inquiry->world->things[index];
    if (thing->kind == TS_CLASS_GATE)
        return thing->link;
    const TsClass kind = thing->kind == TS_CLASS_DOOR ? TS_CLASS_KEY : TS_CLASS_SWORD;
    return find_missing(inquiry, is_like, (TsThing){.kind = (uint8_t)kind, .color = thing->color},
                        NULL);
}

static char *describe_lack(const TsThing *thing)
{
    if (thing->kind == TS_CLASS_GATE)
        return g_strdup(_("no switch opens it"));
    if (thing->kind == TS_CLASS_DOOR)
        return g_strdup_printf(_("the level has no %s key"), ts_name_color(thing->color));
    return g_strdup(_("the hero has no sword"));
}

/* For a key, switch or sword that is behind the very thing that it is for. */
static char *describe_circle(const Inquiry *inquiry, const char *name, int32_t bar)
{
    const TsThing *thing = &inquiry->world->things[bar];
    int32_t doors;
    find_missing(inquiry, is_like, *thing, &doors);
    if (thing->kind == TS_CLASS_DOOR && doors == 1)
        return g_strdup_printf(_("%s is behind the only %s door"), name,
                               ts_name_color(thing->color));
    g_autofree char *bar_name = ts_name_thing(inquiry->study, bar);
    return g_strdup_printf(_("%s is behind %s, and is needed to get past it"), name, bar_name);
}

/* Adds a clause on why the thing cannot be had, and returns the thing that this hangs on in turn.
 * If there is none, `place` is the place of the cause. */
static int32_t add_cause(const Inquiry *inquiry, int32_t thing, GPtrArray *clauses, TsRemark *place)
{
    TsStudy *study = inquiry->study;
    const int32_t dropper = study->haunts->droppers[thing], bar = inquiry->obstacles[thing];
    g_autofree char *name = ts_name_thing(study, thing);
    if (dropper != TS_NONE && !ts_progress_is_done(inquiry->best, dropper)) {
        g_ptr_array_add(clauses, g_strdup_printf(_("%s has to be dropped first"), name));
        return dropper;
    }
    if (bar == TS_NONE) {
        *place = ts_explain_terrain(study, thing);
        g_ptr_array_add(clauses, g_steal_pointer(&place->text));
        return TS_NONE;
    }

    const int32_t means = means_against(inquiry, bar);
    g_autofree char *bar_name = ts_name_thing(study, bar);
    g_autofree char *clause = bar == thing ? g_strdup_printf(_("%s takes a sword"), name)
                                           : g_strdup_printf(_("%s is behind %s"), name, bar_name);
    if (means == TS_NONE) {
        g_autofree char *lack = describe_lack(&inquiry->world->things[bar]);
        g_ptr_array_add(clauses, g_strdup_printf(_("%s, and %s"), clause, lack));
        *place = ts_remark_on_thing(study, bar, NULL);
    } else if (means == thing) {
        g_ptr_array_set_size(clauses, 0);
        g_ptr_array_add(clauses, describe_circle(inquiry, name, bar));
        *place = ts_remark_on_thing(study, thing, NULL);
        return TS_NONE;
    } else {
        g_ptr_array_add(clauses, g_steal_pointer(&clause));
    }
    return means;
}

static TsRemark follow(const Inquiry *inquiry, int32_t thing)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
    TsRemark remark = {0};
    while (thing != TS_NONE && g_hash_table_add(asked, GINT_TO_POINTER(thing)))
        thing = add_cause(inquiry, thing, clauses, &remark);
    if (thing != TS_NONE)
        remark = ts_remark_on_thing(inquiry->study, thing, NULL);
    remark.text =
        g_strjoinv("; ", (char **)clauses->pdata + clauses->len - MIN(clauses->len, LONGEST_CHAIN));
    return remark;
}

static TsRemark explain_score(const Inquiry *inquiry)
{
    const int32_t goal = inquiry->world->goal_score, most = goal - inquiry->best->goal_left;
    const int32_t missing = find_missing(inquiry, scores, (TsThing){0}, NULL);
    if (missing == TS_NONE)
        return (TsRemark){g_strdup_printf(
            _("the goal is a score of %d, and the level holds only %d"), goal, most)};
    TsRemark remark = follow(inquiry, missing);
    g_autofree char *cause = remark.text;
    remark.text = g_strdup_printf(_("the goal is a score of %d, and at most %d can be reached: %s"),
                                  goal, most, cause);
    return remark;
}

TsRemark ts_explain_defeat(TsStudy *study)
{
    const TsWorld *world = study->world;
    g_autofree TsProgress *best = ts_progress_copy(study->logic, study->outset);
    ts_progress_spread(study->logic, best, TS_SPREAD_FREELY);
    if (best->won)
        return ts_explain_order(study);

    g_autofree int32_t *obstacles = ts_indices_new(world->thing_count);
    g_autofree int64_t *bars_away = g_new(int64_t, world->thing_count + 1);
    memset(bars_away, 0xff, world->thing_count * sizeof *bars_away);
    Inquiry inquiry = {study, world, best, obstacles, bars_away};
    find_obstacles(&inquiry);
    if (best->goal_left > 0 && world->goal == TS_GOAL_SCORE)
        return explain_score(&inquiry);
    const int32_t missing =
        best->goal_left > 0
            ? find_missing(&inquiry, is_counted, (TsThing){0}, NULL)
            : find_missing(&inquiry, is_like, (TsThing){.kind = TS_CLASS_EXIT}, NULL);
    return missing == TS_NONE ? (TsRemark){g_strdup(_("the level has no exit"))}
                              : follow(&inquiry, missing);
}
