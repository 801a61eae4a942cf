#include "game/solve/leg.h"

#include "game/solve/heap.h"
#include "game/solve/moves.h"
#include "game/solve/plan.h"
#include "game/solve/tally.h"

enum {
    MOST_BYTES = 64 << 20,
    LEG_CELLS = 24,
    CHASE_CELLS = 4,
    NEAR_CELLS = 3,
    CROWD_CELLS = 3, /* for each time that about the same state has been seen */
    PERIL_CELLS = 8, /* for ending where harm or a dead end seems sure to follow */
    DANGER_STEPS = 20,
    LONGEST_FALL = 120,
};

/* After these the hero has something new to decide. */
#define PAUSES                                                                                     \
    (1U << TS_EVENT_LAND | 1U << TS_EVENT_STOMP | 1U << TS_EVENT_WARP | 1U << TS_EVENT_RESPAWN |   \
     1U << TS_EVENT_DOOR)
#define DEEDS                                                                                      \
    (1U << TS_EVENT_HIT | 1U << TS_EVENT_STOMP | 1U << TS_EVENT_DEFEAT | 1U << TS_EVENT_CUT |      \
     1U << TS_EVENT_COIN | 1U << TS_EVENT_CRITTER | 1U << TS_EVENT_HEART | 1U << TS_EVENT_SWORD |  \
     1U << TS_EVENT_POWER | 1U << TS_EVENT_KEY | 1U << TS_EVENT_DOOR | 1U << TS_EVENT_SWITCH |     \
     1U << TS_EVENT_CHECKPOINT)

typedef struct {
    int64_t estimate;
    int64_t penalty; /* for the hearts lost on the way */
    int32_t parent;
    TsMove move;
    bool has_footing; /* on the ground, a ladder or an enemy */
    uint8_t end;      /* the TsLegEnd that stopping here would be */
    bool checked;     /* its perils are counted; or, if no end, its own move has been tried again */
} Node;

typedef struct {
    TsStudy *study;
    const TsWorld *world;
    TsCompass *compass;
    const TsLegOrder *order;
    const TsState *start;
    int64_t start_estimate;
    guint64 step_work;
    guint64 last_gain; /* the work that had been spent when it last came nearer */
    GArray *nodes;
    GArray *states;
    TsState *trial;
    TsHeap heap;
    TsTally seen;
    int32_t nearest; /* the node with a footing that came closest */
} Search;

static Node *node_at(const Search *search, int32_t index)
{
    return &g_array_index(search->nodes, Node, index);
}

static TsState *state_at(const Search *search, int32_t index)
{
    return (TsState *)(search->states->data + index * search->study->state_size);
}

TsArea ts_heart_of(const TsWorld *world, TsArea box, TsWay way)
{
    const TsVec hero = world->hero_size;
    const TsVec middle = ts_area_corner(ts_area_around(ts_area_centre(box), hero));
    if (way == TS_BY_STOMP)
        return ts_area_of_point((TsVec){middle.x, box.top - hero.y});
    const TsArea inside = {box.left, box.top, box.right - hero.x, box.bottom - hero.y};
    return ts_area_is_empty(inside) ? ts_area_of_point(middle) : inside;
}

static bool is_hopeless(const Search *search, const TsState *state)
{
    if (!search->order->plan)
        return false;
    g_autofree TsProgress *progress = ts_progress_under(search->study, state, search->order->plan);
    return ts_study_prospect(search->study, state, progress) == TS_PROSPECT_NONE;
}

static void step(const Search *search, TsState *state, uint8_t buttons, TsEvents *events)
{
    ts_step(search->world, state, (TsInput){buttons}, events);
    ts_budget_spend(search->study->budget, search->step_work);
}

static bool does_errand(const Search *search, const TsState *state, const TsEvents *events)
{
    const TsErrand *errand = &search->order->errand;
    if (state->outcome == TS_WON)
        return true;
    if (errand->kind == TS_ERRAND_DEATH)
        return ts_events_have(events, TS_EVENT_RESPAWN);
    if (errand->kind == TS_ERRAND_REGION)
        return ts_study_region_under(search->study, state) == errand->target;
    for (int32_t i = 0; i < events->count; i++) {
        if (events->list[i].thing == errand->target && 1U << events->list[i].kind & DEEDS)
            return true;
    }
    return false;
}

/* Plays the node's move on `trial`, and cuts it short where something happens. Returns the kinds
 * of all the events. */
static uint32_t play(const Search *search, Node *node)
{
    TsState *state = search->trial;
    const int64_t hurt_cost = search->order->style.hurt_cells * TS_CELL_COST;
    uint32_t kinds = 0;
    for (uint8_t done = 1; done <= node->move.steps; done++) {
        const TsState before = *state;
        TsEvents events;
        step(search, state, node->move.buttons, &events);
        kinds |= events.kinds;
        if (search->order->errand.kind != TS_ERRAND_DEATH) {
            const bool died = ts_events_have(&events, TS_EVENT_DEATH);
            node->penalty += hurt_cost * (died ? 2 : ts_max(before.hearts - state->hearts, 0));
        }
        if (does_errand(search, state, &events))
            node->end = TS_LEG_DONE;
        if (node->end || kinds & PAUSES || state->hero.grace > before.hero.grace)
            node->move.steps = done;
    }
    node->has_footing = state->hero.footing != TS_IN_AIR || kinds & 1U << TS_EVENT_STOMP;
    return kinds;
}

/* Replaces the parent's estimate, and notes when the node is far enough along to end the leg. */
static void estimate(const Search *search, const TsState *state, Node *node)
{
    const TsErrand *errand = &search->order->errand;
    node->estimate = ts_compass_estimate(search->compass, state, node->estimate);
    const int64_t gained = search->start_estimate - node->estimate;
    bool far_enough = gained >= LEG_CELLS * TS_CELL_COST;
    if (errand->kind == TS_ERRAND_DEATH) {
        node->estimate += (state->hearts * TS_SAFE_STEPS + state->hero.safe) * TS_CELL_COST / 4;
    } else if (errand->moving && state->room == search->world->things[errand->target].room) {
        const TsArea box = ts_thing_box(search->world, state, errand->target);
        const TsArea was = ts_thing_box(search->world, search->start, errand->target);
        const int64_t direct =
            ts_cost_to(state->hero.corner, ts_heart_of(search->world, box, errand->way));
        const bool near = direct < NEAR_CELLS * TS_CELL_COST;
        const bool gone = !ts_area_overlaps(ts_area_grown(was, TS_CELL), box);
        far_enough |= gone && !near && gained > 0 &&
                      (gained >= CHASE_CELLS * TS_CELL_COST || node->estimate < TS_CELL_COST);
        node->estimate =
            MIN(node->estimate + NEAR_CELLS * TS_CELL_COST,
                near && (gone || node->estimate < 2 * direct + TS_CELL_COST) ? direct : INT64_MAX);
    }
    if (far_enough && node->has_footing)
        node->end = TS_LEG_ON_THE_WAY;
}

static int64_t rank_of(const Search *search, const Node *node, const TsState *state)
{
    const TsStyle *style = &search->order->style;
    const int64_t speed = search->world->rooms[state->room].rules.speed;
    const int64_t walked = (state->steps - search->start->steps) * speed * TS_CELL_COST / TS_CELL;
    int64_t rank = node->estimate + node->penalty + walked * style->haste / 16;
    if (search->order->luck && !node->end)
        rank += g_rand_int_range(search->order->luck, 0, TS_CELL_COST / 4 >> style->fineness);
    return rank;
}

static int64_t crowding_of(Search *search, const TsState *state)
{
    const TsStyle *style = &search->order->style;
    uint64_t hash = ts_moves_rough_hash(search->world, state, style->fineness);
    if (!style->heedless)
        hash = ts_hash_mix(hash, (int64_t)ts_scenery_around(search->world, state).hash);
    return (int64_t)ts_tally_add(&search->seen, hash) * CROWD_CELLS * TS_CELL_COST;
}

static void add_node(Search *search, const Node *node, const TsState *state, int64_t rank)
{
    const int32_t index = (int32_t)search->nodes->len;
    g_array_append_vals(search->nodes, node, 1);
    g_array_append_vals(search->states, state, 1);
    ts_heap_push(&search->heap, rank, index);
    const int64_t least = node_at(search, search->nearest)->estimate;
    if (node->end || !node->has_footing || node->estimate >= least)
        return;
    if (node->estimate / TS_CELL_COST < least / TS_CELL_COST)
        search->last_gain = search->study->budget->spent;
    search->nearest = index;
}

static bool has_lost_his_power(const Search *search, const TsState *state)
{
    const TsErrand *errand = &search->order->errand;
    return errand->moving && errand->way == TS_BY_TOUCH && state->power == 0;
}

/* Returns how much nearer the move leads, or 0 if it leads to nothing new. */
static int64_t try_move(Search *search, int32_t parent, TsMove move)
{
    const Node from = *node_at(search, parent);
    Node node = {.penalty = from.penalty, .parent = parent, .move = move};
    TsState *state = memcpy(search->trial, state_at(search, parent), search->study->state_size);
    const uint32_t kinds = play(search, &node);
    ts_budget_spend(search->study->budget, 2 + search->study->state_size / 256);
    if (state->outcome > TS_WON || (!node.end && has_lost_his_power(search, state)))
        return 0;
    const uint64_t hash = search->world->time_limit ? ts_state_hash(search->world, state)
                                                    : ts_state_hash_timeless(search->world, state);
    if (ts_tally_add(&search->seen, hash) > 0 ||
        (state->outcome == TS_PLAYING && kinds & 1U << TS_EVENT_DOOR && is_hopeless(search, state)))
        return 0;

    node.estimate = node.end ? 0 : from.estimate;
    if (!node.end)
        estimate(search, state, &node);
    const int64_t rank =
        rank_of(search, &node, state) + (node.end ? 0 : crowding_of(search, state));
    add_node(search, &node, state, state->outcome == TS_WON ? INT64_MIN : rank);
    return from.estimate + from.penalty - node.estimate - node.penalty;
}

static bool wants_to_strike(const Search *search, const TsState *state, TsScenery scenery)
{
    const TsErrand *errand = &search->order->errand;
    if (!state->sword)
        return false;
    if (scenery.in_reach && !search->order->style.peaceful)
        return true;
    return errand->kind == TS_ERRAND_THING && errand->way == TS_BY_BLADE &&
           ts_area_overlaps(ts_thing_box(search->world, state, errand->target),
                            ts_area_grown(ts_hero_box(search->world, state), 2 * TS_CELL));
}

/* Along a corridor the last move is nearly always right again, so the others can wait. */
static bool keeps_going(Search *search, TsHeapEntry entry)
{
    Node *node = node_at(search, entry.item);
    const TsRules *rules = &search->world->rooms[state_at(search, entry.item)->room].rules;
    if (node->checked || node->parent == TS_NONE || search->world->time_limit ||
        rules->mode == TS_MODE_PLATFORM)
        return false;
    node->checked = true;
    const int64_t full = (int64_t)node->move.steps * rules->speed * TS_CELL_COST / TS_CELL;
    if (try_move(search, entry.item, node->move) < full * 7 / 8)
        return false;
    ts_heap_push(&search->heap, entry.key, entry.item);
    return true;
}

static void expand(Search *search, TsHeapEntry entry)
{
    const TsScenery scenery = ts_scenery_around(search->world, state_at(search, entry.item));
    if (!scenery.lively && keeps_going(search, entry))
        return;
    const TsState *state = state_at(search, entry.item);
    TsMove moves[TS_MOST_MOVES];
    const int count = ts_moves_from(search->world, state, search->order->style.fineness,
                                    scenery.lively || search->order->errand.moving,
                                    wants_to_strike(search, state, scenery), moves);
    for (int i = 0; i < count; i++)
        try_move(search, entry.item, moves[i]);
}

/* Whether holding these buttons gets the hero unhurt to firm ground from which he can still win. */
static bool escapes(const Search *search, const TsState *from, uint8_t buttons, int32_t least_steps)
{
    TsState *state = memcpy(search->trial, from, search->study->state_size);
    for (int32_t done = 0; done < LONGEST_FALL; done++) {
        if (done >= least_steps && state->hero.footing != TS_IN_AIR)
            return from->hero.footing != TS_IN_AIR || !is_hopeless(search, state);
        TsEvents events;
        step(search, state, buttons, &events);
        if (state->outcome != TS_PLAYING || ts_events_have(&events, TS_EVENT_HURT))
            return state->outcome == TS_WON;
    }
    return true;
}

static bool is_in_peril(const Search *search, const TsState *state)
{
    const TsScenery scenery = ts_scenery_around(search->world, state);
    if (!scenery.lively && state->hero.footing != TS_IN_AIR)
        return false;
    TsMove moves[TS_MOST_MOVES];
    const int count =
        ts_moves_from(search->world, state, 0, false, state->sword && scenery.in_reach, moves);
    for (int i = 0; i < count; i++) {
        if (escapes(search, state, moves[i].buttons, scenery.lively ? DANGER_STEPS : 0))
            return false;
    }
    return true;
}

static bool may_end_at(Search *search, TsHeapEntry entry)
{
    Node *node = node_at(search, entry.item);
    const TsState *state = state_at(search, entry.item);
    if (node->checked || state->outcome == TS_WON || !search->order->plan)
        return true;
    node->checked = true;
    /* Within a region, only spending a key can spoil anything, and that has been looked at. */
    const int32_t region = ts_study_region_under(search->study, state);
    if ((region == TS_NONE || region != ts_study_region_under(search->study, search->start)) &&
        is_hopeless(search, state))
        return false;
    if (!is_in_peril(search, state))
        return true;
    ts_heap_push(&search->heap, entry.key + PERIL_CELLS * TS_CELL_COST, entry.item);
    return false;
}

static void append_inputs(const Search *search, int32_t last, GArray *inputs)
{
    guint end = inputs->len + state_at(search, last)->steps - search->start->steps;
    g_array_set_size(inputs, end);
    for (const Node *node = node_at(search, last); node->parent != TS_NONE;
         node = node_at(search, node->parent)) {
        for (int i = 0; i < node->move.steps; i++)
            g_array_index(inputs, TsInput, --end) = (TsInput){node->move.buttons};
    }
}

static int32_t find_end(Search *search)
{
    TsBudget *budget = search->study->budget;
    const guint64 patience = search->order->patience * search->step_work;
    const size_t most_nodes = MOST_BYTES / (search->study->state_size + 2 * sizeof(Node));
    TsHeapEntry entry;
    while (ts_budget_is_left(budget) && budget->spent - search->last_gain < patience &&
           search->nodes->len < most_nodes && ts_heap_pop(&search->heap, &entry)) {
        if (!node_at(search, entry.item)->end)
            expand(search, entry);
        else if (may_end_at(search, entry))
            return entry.item;
    }
    /* An end that was waiting for something better is better than none. */
    while (ts_budget_is_left(budget) && ts_heap_pop(&search->heap, &entry)) {
        if (node_at(search, entry.item)->end && may_end_at(search, entry))
            return entry.item;
    }
    return TS_NONE;
}

static guint64 work_of_a_step(const TsWorld *world, const TsState *state)
{
    const TsRoom *room = &world->rooms[state->room];
    const TsArea awake = ts_area_grown(ts_hero_box(world, state), TS_WAKE_RANGE);
    guint64 movers = 0;
    for (int32_t i = room->actors.first; i < room->actors.first + room->actors.count; i++) {
        const TsActor *actor = &ts_state_actors(state)[i];
        movers += actor->life && ts_role_top_speed(&world->roles[i]) &&
                  ts_area_overlaps(awake, ts_area_of_point(actor->corner));
    }
    return 1 + (8 * movers + room->actors.count + room->shots.count / 2) / 32;
}

TsLegEnd ts_leg_walk(TsStudy *study, TsCompass *compass, const TsLegOrder *order, TsState *state,
                     GArray *inputs)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, (guint)study->state_size);
    g_autofree TsState *trial = g_malloc(study->state_size);
    Search search = {study,
                     study->world,
                     compass,
                     order,
                     state,
                     ts_compass_estimate(compass, state, 0),
                     work_of_a_step(study->world, state),
                     study->budget->spent,
                     nodes,
                     states,
                     trial};
    Node root = {.parent = TS_NONE};
    estimate(&search, state, &root);
    add_node(&search, &root, state, 0);

    const int32_t last = find_end(&search);
    ts_heap_clear(&search.heap);
    ts_tally_clear(&search.seen);
    if (last == TS_NONE) {
        ts_compass_distrust(compass, state_at(&search, search.nearest));
        return TS_LEG_FAILED;
    }
    append_inputs(&search, last, inputs);
    memcpy(state, state_at(&search, last), study->state_size);
    return node_at(&search, last)->end;
}
