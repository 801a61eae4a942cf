#include "game/solve/fixtures.h"

typedef struct {
    const TsHaunts *haunts;
    const TsWorld *world;
    const TsMover *hero;
    GArray *fixtures;
    GArray *arrivals; /* of TsSpot: wherever the hero can be put */
    GArray *shields;  /* of TsFixture */
} Gatherer;

bool ts_thing_shoots(const TsWorld *world, const TsThing *thing)
{
    return thing->actor != TS_NONE && world->roles[thing->actor].shots.count > 0;
}

TsArea ts_harm_bounds(const TsHaunts *haunts, int32_t thing)
{
    const bool shoots = ts_thing_shoots(haunts->world, &haunts->world->things[thing]);
    return ts_area_grown(ts_haunt_bounds(haunts, ts_haunt_of(haunts, thing)),
                         shoots ? TS_SHOT_RANGE + TS_SHOT_SIZE : TS_TOUCH_MARGIN);
}

static void add(GArray *fixtures, TsFixtureKind kind, TsArea corners, int32_t room, int32_t thing)
{
    if (!ts_area_is_empty(corners))
        g_array_append_vals(fixtures, &(TsFixture){corners, kind, room, thing}, 1);
}

static bool is_arrived_in(const Gatherer *gatherer, int32_t room, TsArea corners)
{
    for (guint i = 0; i < gatherer->arrivals->len; i++) {
        const TsSpot *spot = &g_array_index(gatherer->arrivals, TsSpot, i);
        if (spot->room == room && ts_area_overlaps(corners, ts_area_of_point(spot->corner)))
            return true;
    }
    return false;
}

/* Covers all that the hero can get to from `corners` while he is still safe. */
static void add_shield(Gatherer *gatherer, int32_t room, TsArea corners)
{
    const TsRoom *own = &gatherer->world->rooms[room];
    const int64_t walk = (int64_t)(TS_SAFE_STEPS + 1) * own->rules.speed;
    TsArea shield = ts_area_grown(corners, (int32_t)MIN(walk, TS_SKY_HEIGHT));
    if (own->rules.mode == TS_MODE_PLATFORM) {
        shield.top = own->bounds.top - TS_SKY_HEIGHT;
        shield.bottom = own->bounds.bottom;
    }
    add(gatherer->shields, TS_FIXTURE_SHIELD, shield, room, TS_NONE);
}

/* Safety lasts through a warp or a critter, so it can come out at any arrival. */
static void find_shields(Gatherer *gatherer)
{
    const TsWorld *world = gatherer->world;
    for (int32_t index = 0; index < world->thing_count; index++) {
        const TsThing *thing = &world->things[index];
        if (thing->kind == TS_CLASS_CHECKPOINT) {
            add_shield(gatherer, thing->to.room, ts_area_of_point(thing->to.corner));
        } else if (ts_thing_harms(thing) && thing->amount < world->life) {
            add_shield(gatherer, thing->room,
                       ts_corners_touching(ts_harm_bounds(gatherer->haunts, index),
                                           ts_probe(world->hero_size, 0)));
        }
    }
    const guint first = !ts_world_has(world, TS_CLASS_CRITTER);
    for (guint i = first; gatherer->shields->len && i < gatherer->arrivals->len; i++) {
        const TsSpot *spot = &g_array_index(gatherer->arrivals, TsSpot, i);
        add_shield(gatherer, spot->room, ts_area_of_point(spot->corner));
    }
    /* From the start he has one move before anything can hurt him. */
    add(gatherer->shields, TS_FIXTURE_SHIELD, ts_area_of_point(world->start.corner),
        world->start.room, TS_NONE);
}

static bool is_shielded(const Gatherer *gatherer, int32_t room, TsArea corners)
{
    for (guint i = 0; i < gatherer->shields->len; i++) {
        const TsFixture *shield = &g_array_index(gatherer->shields, TsFixture, i);
        if (shield->room == room && ts_area_overlaps(shield->corners, corners))
            return true;
    }
    return gatherer->hero->shielded;
}

/* A warp that the hero can be put on does not always take him, so only others block the way. */
static void add_warp(Gatherer *gatherer, int32_t index)
{
    const TsThing *warp = &gatherer->world->things[index];
    const TsVec size = gatherer->world->hero_size;
    const TsArea corners = ts_corners_touching(warp->box, ts_probe(size, 0));
    add(gatherer->fixtures, TS_FIXTURE_MARK, corners, warp->room, index);
    if (is_arrived_in(gatherer, warp->room, corners))
        return;
    const TsArea core =
        ts_probe_core(ts_probe(size, 0), size, &gatherer->world->rooms[warp->room].rules);
    add(gatherer->fixtures, TS_FIXTURE_VOID, ts_corners_touching(warp->box, core), warp->room,
        index);
}

static void add_guard(Gatherer *gatherer, int32_t index, TsArea box)
{
    const TsWorld *world = gatherer->world;
    const TsThing *thing = &world->things[index];
    const TsVec size = world->hero_size;
    const bool solid = thing->flags & TS_THING_SOLID;
    const TsArea probe = ts_probe(size, solid ? TS_TOUCH_MARGIN : -ts_hurt_margin(size));
    const TsArea touching = ts_corners_touching(box, probe);
    if (ts_thing_harms(thing))
        add(gatherer->fixtures, TS_FIXTURE_HURT, touching, thing->room, index);

    const TsArea inside = ts_corners_touching(box, ts_probe(size, 0));
    if (!ts_class_is_foe(thing->kind) || is_arrived_in(gatherer, thing->room, inside))
        return;
    if (solid) {
        add(gatherer->fixtures, TS_FIXTURE_BARRIER, inside, thing->room, index);
    } else if (thing->amount >= world->life && !is_shielded(gatherer, thing->room, touching)) {
        const TsArea core = ts_probe_core(probe, size, &world->rooms[thing->room].rules);
        add(gatherer->fixtures, TS_FIXTURE_MARK, ts_corners_touching(box, core), thing->room,
            index);
    }
}

/* A stomp needs the feet to have been above the enemy's middle before the move. */
static void add_springs(Gatherer *gatherer, int32_t index, const TsHaunt *haunt)
{
    const TsWorld *world = gatherer->world;
    const TsThing *thing = &world->things[index];
    const TsArea probe =
        ts_probe(world->hero_size, thing->flags & TS_THING_SOLID ? TS_TOUCH_MARGIN : 0);
    const int32_t fall =
        ts_probe_core((TsArea){0}, world->hero_size, &world->rooms[thing->room].rules).top;
    const int32_t too_low = world->roles[thing->actor].size.y / 2 + world->hero_size.y - fall - 1;
    for (int32_t i = 0; i < haunt->boxes.count; i++) {
        TsArea corners = ts_corners_touching(ts_haunt_box(gatherer->haunts, haunt, i), probe);
        corners.bottom -= ts_max(too_low, 0);
        add(gatherer->fixtures, TS_FIXTURE_SPRING, corners, thing->room, index);
    }
}

static void add_things(Gatherer *gatherer)
{
    const TsWorld *world = gatherer->world;
    int32_t sprung = TS_NONE;
    for (int32_t index = 0; index < world->thing_count; index++) {
        const TsThing *thing = &world->things[index];
        const TsHaunt *haunt = ts_haunt_of(gatherer->haunts, index);
        const bool is_foe = ts_class_is_foe(thing->kind);
        if (thing->kind == TS_CLASS_WARP && thing->to.room != TS_NONE)
            add_warp(gatherer, index);
        if ((is_foe || thing->kind == TS_CLASS_HAZARD) && haunt->fixed &&
            ts_thing_present(world, gatherer->hero->beginning, index))
            add_guard(gatherer, index, ts_haunt_box(gatherer->haunts, haunt, 0));
        if (is_foe && world->rooms[thing->room].rules.mode == TS_MODE_PLATFORM &&
            (sprung == TS_NONE || !ts_haunts_are_alike(gatherer->haunts, sprung, index))) {
            add_springs(gatherer, index, haunt);
            sprung = index;
        }
    }
}

GArray *ts_fixtures_gather(const TsHaunts *haunts, const TsMover *hero)
{
    const TsWorld *world = haunts->world;
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(TsSpot));
    g_autoptr(GArray) shields = g_array_new(FALSE, FALSE, sizeof(TsFixture));
    Gatherer gatherer = {haunts,   world,  hero, g_array_new(FALSE, FALSE, sizeof(TsFixture)),
                         arrivals, shields};

    g_array_append_val(arrivals, world->start);
    for (int32_t index = 0; index < world->thing_count; index++) {
        const TsThing *thing = &world->things[index];
        if (thing->kind == TS_CLASS_WARP || thing->kind == TS_CLASS_CHECKPOINT) {
            if (thing->to.room != TS_NONE)
                g_array_append_val(arrivals, thing->to);
        }
    }
    find_shields(&gatherer);
    add_things(&gatherer);
    return g_array_append_vals(gatherer.fixtures, shields->data, shields->len);
}
