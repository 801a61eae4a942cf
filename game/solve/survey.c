#include "game/solve/survey.h"

#include "game/solve/heap.h"

/* A flight on its way into a zone. */
typedef struct {
    TsFlight flight;
    int32_t from, zone, group;
} Entrant;

typedef struct {
    TsSurvey *survey;
    TsBudget *budget;
    GArray *links;      /* of TsLink */
    GArray *sources;    /* places that are yet to be left */
    GArray *stretch;    /* the places of the group being walked */
    GArray *entrants;   /* of Entrant */
    GArray *neighbours; /* of TsNeighbour */
    TsHeap flights;
    int32_t batch; /* the first place of the flights being followed */
} Surveyor;

static TsSite *site_at(const Surveyor *surveyor, int32_t place)
{
    return &g_array_index(surveyor->survey->places, TsSite, place);
}

static const TsZone *zone_at(const Surveyor *surveyor, int32_t zone)
{
    return ts_space_zone(surveyor->survey->space, zone);
}

static const TsRules *rules_in(const TsSurvey *survey, int32_t zone)
{
    const TsRules *own = survey->traveller.rules;
    return own ? own : &survey->world->rooms[ts_space_zone(survey->space, zone)->room].rules;
}

static bool has_weight(const TsSurvey *survey, int32_t zone)
{
    return !survey->traveller.weightless && rules_in(survey, zone)->mode == TS_MODE_PLATFORM;
}

static bool may_go_on(Surveyor *surveyor)
{
    TsSurvey *survey = surveyor->survey;
    const guint size = MAX(survey->places->len, survey->space->zones->len / 2);
    const bool goes_on =
        ts_budget_spend(surveyor->budget, 1) && size <= (guint)survey->traveller.most_places;
    survey->complete &= goes_on;
    return goes_on;
}

static int32_t add_place(Surveyor *surveyor, TsSite site)
{
    TsSurvey *survey = surveyor->survey;
    const guint known = survey->first_places->len, zones = survey->space->zones->len;
    g_array_set_size(survey->first_places, zones);
    memset(&g_array_index(survey->first_places, int32_t, known), 0xff,
           (zones - known) * sizeof(int32_t));

    /* Those in the air come last, and of them the newest first. */
    const int32_t place = ts_survey_count(survey);
    int32_t *link = &g_array_index(survey->first_places, int32_t, site.zone);
    while (*link != TS_NONE && site_at(surveyor, *link)->kind != TS_SITE_AIR)
        link = &site_at(surveyor, *link)->next;
    site.next = *link;
    *link = place;
    g_array_append_val(survey->places, site);
    return place;
}

/* Finds or adds a place that is not in the air. */
static int32_t need_place(Surveyor *surveyor, TsSite wanted)
{
    int32_t place = ts_survey_first_place(surveyor->survey, wanted.zone);
    for (; place != TS_NONE && site_at(surveyor, place)->kind != TS_SITE_AIR;
         place = site_at(surveyor, place)->next) {
        const TsSite *site = site_at(surveyor, place);
        if (site->kind == wanted.kind &&
            (site->kind == TS_SITE_STAND || site->group == wanted.group))
            return place;
    }
    place = add_place(surveyor, wanted);
    g_array_append_val(surveyor->sources, place);
    return place;
}

/* Empty if the body cannot stay in the zone. */
static TsArea footing_in(const Surveyor *surveyor, int32_t index)
{
    const TsZone *zone = zone_at(surveyor, index);
    TsArea corners = zone->corners;
    if (!has_weight(surveyor->survey, index))
        return corners;
    if (zone->flags & TS_ZONE_KILLS)
        return (TsArea){0};
    if (!(zone->flags & (TS_ZONE_SLOPE | TS_ZONE_LADDER)))
        corners.top = zone->flags & TS_ZONE_FLOOR ? corners.bottom - 1 : corners.bottom;
    return corners;
}

static int32_t stand_in(Surveyor *surveyor, int32_t zone)
{
    return need_place(surveyor,
                      (TsSite){footing_in(surveyor, zone), TS_SITE_STAND, zone, .group = TS_NONE});
}

static int32_t fly_in(Surveyor *surveyor, const Entrant *entrant)
{
    TsSurvey *survey = surveyor->survey;
    const TsArea corners = ts_flight_within(rules_in(survey, entrant->zone), &entrant->flight,
                                            zone_at(surveyor, entrant->zone)->corners);
    g_array_append_val(survey->flights, entrant->flight);
    return add_place(surveyor, (TsSite){corners, TS_SITE_AIR, entrant->zone, TS_NONE,
                                        entrant->group, (int32_t)survey->flights->len - 1});
}

/* A body that is put inside a block passes through it, which a survey cannot follow. */
static int32_t arrive(Surveyor *surveyor, TsSpot spot)
{
    TsSurvey *survey = surveyor->survey;
    const int32_t zone = ts_space_find(survey->space, spot);
    const TsTerrain terrain = {survey->world, &survey->world->rooms[spot.room],
                               survey->traveller.body.beginning};
    if (zone == TS_NONE ||
        !ts_terrain_is_free(&terrain, ts_area_at(spot.corner, survey->traveller.body.size))) {
        survey->complete = false;
        return TS_NONE;
    }
    if (!has_weight(survey, zone))
        return stand_in(surveyor, zone);
    const int32_t group = ts_survey_count(survey);
    const TsFlight drop = ts_flight_drop(rules_in(survey, zone), spot.corner);
    const int32_t place = fly_in(surveyor, &(Entrant){drop, TS_NONE, zone, group});
    g_array_append_val(surveyor->sources, place);
    return place;
}

static void link_places(Surveyor *surveyor, int32_t from, int32_t to)
{
    if (from != to && to != TS_NONE)
        ts_link_list_add(surveyor->links, from, to);
}

static void enter_warps(Surveyor *surveyor, int32_t from, int32_t zone)
{
    const TsSpace *space = surveyor->survey->space;
    const TsZone *entered = zone_at(surveyor, zone);
    for (int32_t i = 0; i < entered->marks.count; i++) {
        const int32_t thing = ts_space_mark(space, entered, i);
        if (surveyor->survey->world->things[thing].kind == TS_CLASS_WARP &&
            !ts_space_has_mark(space, ts_survey_zone(surveyor->survey, from), thing)) {
            const TsSite warp = {entered->corners, TS_SITE_WARP, zone, .group = thing};
            link_places(surveyor, from, need_place(surveyor, warp));
        }
    }
}

/* The bounds of the enemy's springs within a zone. Its fixtures come together, from `*next` on. */
static TsArea springs_of(const Surveyor *surveyor, int32_t place, const GArray *fixtures,
                         guint *next)
{
    const TsArea zone = ts_survey_zone(surveyor->survey, place)->corners;
    const TsFixture *all = (const TsFixture *)fixtures->data;
    TsArea bounds = {0};
    bool met = false;
    for (const int32_t thing = all[*next].thing; *next < fixtures->len && all[*next].thing == thing;
         ++*next) {
        const TsArea part = ts_area_shared(zone, all[*next].corners);
        if (all[*next].kind != TS_FIXTURE_SPRING || ts_area_is_empty(part))
            continue;
        bounds = ts_area_is_empty(bounds) ? part : ts_area_union(bounds, part);
        met = met || !ts_area_is_empty(ts_survey_part(surveyor->survey, place, part));
    }
    return met ? bounds : (TsArea){0};
}

static void meet_enemies(Surveyor *surveyor, int32_t place)
{
    const int32_t zone = site_at(surveyor, place)->zone;
    if (!(zone_at(surveyor, zone)->flags & TS_ZONE_SPRINGY))
        return;
    const GArray *fixtures = ts_space_fixtures_near(surveyor->survey->space, zone);
    ts_budget_spend(surveyor->budget, fixtures->len / 16);
    for (guint next = 0; next < fixtures->len;) {
        const int32_t enemy = g_array_index(fixtures, TsFixture, next).thing;
        const TsSite bounce = {springs_of(surveyor, place, fixtures, &next), TS_SITE_BOUNCE, zone,
                               .group = enemy};
        if (!ts_area_is_empty(bounce.corners))
            link_places(surveyor, place, need_place(surveyor, bounce));
    }
}

static void send(Surveyor *surveyor, Entrant entrant)
{
    ts_heap_push(&surveyor->flights, ts_flight_rank(&entrant.flight),
                 (int32_t)surveyor->entrants->len);
    g_array_append_val(surveyor->entrants, entrant);
}

static void launch(Surveyor *surveyor, int32_t place, int32_t group)
{
    const TsSite *site = site_at(surveyor, place);
    const TsSurvey *survey = surveyor->survey;
    TsLaunch kind = survey->traveller.body.is_hero ? TS_LAUNCH_JUMP : TS_LAUNCH_WALK;
    /* A solid enemy can also be stood on. */
    if (site->kind == TS_SITE_BOUNCE &&
        !(survey->world->things[site->group].flags & TS_THING_SOLID))
        kind = TS_LAUNCH_BOUNCE;
    const TsFlight flight = ts_flight_launch(rules_in(survey, site->zone), kind, site->corners,
                                             zone_at(surveyor, site->zone)->corners);
    send(surveyor, (Entrant){flight, place, site->zone, group});
}

static void leave_air(Surveyor *surveyor, int32_t place)
{
    TsSurvey *survey = surveyor->survey;
    const TsSite site = *site_at(surveyor, place);
    if (!ts_area_is_empty(footing_in(surveyor, site.zone)))
        link_places(surveyor, place, stand_in(surveyor, site.zone));
    meet_enemies(surveyor, place);

    ts_space_neighbours(survey->space, site.zone, surveyor->neighbours);
    for (guint i = 0; i < surveyor->neighbours->len; i++) {
        const TsNeighbour next = g_array_index(surveyor->neighbours, TsNeighbour, i);
        TsFlight flight = g_array_index(survey->flights, TsFlight, site.flight);
        if (!ts_flight_cross(rules_in(survey, site.zone), &flight,
                             zone_at(surveyor, site.zone)->corners, next.side,
                             zone_at(surveyor, next.zone)->corners))
            continue;
        enter_warps(surveyor, place, next.zone);
        send(surveyor, (Entrant){flight, place, next.zone, site.group});
    }
}

/* Only a flight from the same stretch of ground may stand in for another. One from elsewhere
 * would lend its reach to ground from which that place cannot be got to. A stretch's flights are
 * all of one batch; an enemy's, whose groups are negative, are not. */
static int32_t find_cover(const Surveyor *surveyor, const Entrant *entrant)
{
    const TsSurvey *survey = surveyor->survey;
    const int32_t oldest = entrant->group < 0 ? 0 : surveyor->batch;
    int32_t place = ts_survey_first_place(survey, entrant->zone), looked = 0;
    for (; place != TS_NONE; place = site_at(surveyor, place)->next, looked++) {
        const TsSite *site = site_at(surveyor, place);
        if (site->kind != TS_SITE_AIR)
            continue;
        if (place < oldest)
            return TS_NONE;
        if (site->group == entrant->group &&
            ts_flight_covers(&g_array_index(survey->flights, TsFlight, site->flight),
                             &entrant->flight))
            break;
    }
    ts_budget_spend(surveyor->budget, looked / 8);
    return place;
}

static void follow_flights(Surveyor *surveyor)
{
    TsHeapEntry entry;
    surveyor->batch = ts_survey_count(surveyor->survey);
    while (ts_heap_pop(&surveyor->flights, &entry) && may_go_on(surveyor)) {
        const Entrant entrant = g_array_index(surveyor->entrants, Entrant, entry.item);
        int32_t place = find_cover(surveyor, &entrant);
        if (place == TS_NONE) {
            place = fly_in(surveyor, &entrant);
            leave_air(surveyor, place);
        }
        link_places(surveyor, entrant.from, place);
    }
    g_array_set_size(surveyor->entrants, 0);
}

static bool same_stretch(const Surveyor *surveyor, int32_t a, int32_t b)
{
    const TsZone *first = zone_at(surveyor, a), *second = zone_at(surveyor, b);
    return !((first->flags ^ second->flags) & TS_ZONE_HURTS) &&
           ts_zones_share_marks(first, second, surveyor->survey->space->marks);
}

static void walk_on(Surveyor *surveyor, int32_t place)
{
    const TsSite site = *site_at(surveyor, place);
    ts_space_neighbours(surveyor->survey->space, site.zone, surveyor->neighbours);
    for (guint i = 0; i < surveyor->neighbours->len; i++) {
        const int32_t zone = g_array_index(surveyor->neighbours, TsNeighbour, i).zone;
        const TsArea footing = footing_in(surveyor, zone);
        if (ts_area_is_empty(footing) || !ts_area_overlaps(footing, ts_area_grown(site.corners, 1)))
            continue;
        enter_warps(surveyor, place, zone);
        const int32_t next = stand_in(surveyor, zone);
        link_places(surveyor, place, next);
        if (site_at(surveyor, next)->group == TS_NONE && same_stretch(surveyor, site.zone, zone)) {
            site_at(surveyor, next)->group = site.group;
            g_array_append_val(surveyor->stretch, next);
        }
    }
}

static void walk_stretch(Surveyor *surveyor, int32_t first)
{
    GArray *stretch = g_array_set_size(surveyor->stretch, 0);
    site_at(surveyor, first)->group = first;
    g_array_append_val(stretch, first);
    for (guint i = 0; i < stretch->len && may_go_on(surveyor); i++) {
        const int32_t place = ts_index_at(stretch, i);
        walk_on(surveyor, place);
        if (has_weight(surveyor->survey, site_at(surveyor, place)->zone))
            launch(surveyor, place, first);
    }
}

static void leave(Surveyor *surveyor, int32_t place)
{
    const TsSite site = *site_at(surveyor, place);
    if (site.kind == TS_SITE_AIR)
        leave_air(surveyor, place);
    else if (site.kind == TS_SITE_WARP)
        link_places(surveyor, place,
                    arrive(surveyor, surveyor->survey->world->things[site.group].to));
    else if (site.kind == TS_SITE_BOUNCE)
        launch(surveyor, place, TS_NONE - 1 - site.group);
    else if (site.group == TS_NONE)
        walk_stretch(surveyor, place);
}

/* Flights that are followed together go highest first, so that fewer are kept. */
static void leave_all(Surveyor *surveyor)
{
    const GArray *sources = surveyor->sources;
    for (guint i = 0; i < sources->len && may_go_on(surveyor); i++) {
        leave(surveyor, ts_index_at(sources, i));
        if (i + 1 == sources->len ||
            site_at(surveyor, ts_index_at(sources, i + 1))->kind != TS_SITE_BOUNCE)
            follow_flights(surveyor);
    }
}

static void add_checkpoints(Surveyor *surveyor)
{
    const TsWorld *world = surveyor->survey->world;
    for (int32_t thing = 0; thing < world->thing_count; thing++) {
        if (world->things[thing].kind != TS_CLASS_CHECKPOINT)
            continue;
        const int32_t place = arrive(surveyor, world->things[thing].to);
        if (place != TS_NONE)
            ts_link_list_add(surveyor->survey->checkpoints, thing, place);
    }
}

TsSurvey *ts_survey_new(const TsWorld *world, const TsTraveller *traveller, GArray *fixtures,
                        TsBudget *budget)
{
    TsSurvey *survey = g_new(TsSurvey, 1);
    *survey = (TsSurvey){
        .world = world,
        .traveller = *traveller,
        .space = ts_space_new(world, &traveller->body, fixtures, budget),
        .places = g_array_new(FALSE, FALSE, sizeof(TsSite)),
        .flights = g_array_new(FALSE, FALSE, sizeof(TsFlight)),
        .first_places = ts_index_list_new(),
        .checkpoints = ts_link_list_new(),
        .complete = true,
    };
    g_autoptr(GArray) links = ts_link_list_new();
    g_autoptr(GArray) sources = ts_index_list_new();
    g_autoptr(GArray) stretch = ts_index_list_new();
    g_autoptr(GArray) entrants = g_array_new(FALSE, FALSE, sizeof(Entrant));
    g_autoptr(GArray) neighbours = g_array_new(FALSE, FALSE, sizeof(TsNeighbour));
    Surveyor surveyor = {survey, budget, links, sources, stretch, entrants, neighbours};

    arrive(&surveyor, traveller->start);
    if (traveller->body.is_hero)
        add_checkpoints(&surveyor);
    leave_all(&surveyor);
    survey->complete &= !survey->space->has_holes;
    ts_heap_clear(&surveyor.flights);
    survey->onward = ts_links_make(links, ts_survey_count(survey), ts_survey_count(survey));
    return survey;
}

void ts_survey_free(TsSurvey *survey)
{
    ts_space_free(survey->space);
    g_array_unref(survey->places);
    g_array_unref(survey->flights);
    g_array_unref(survey->first_places);
    g_array_unref(survey->checkpoints);
    ts_links_clear(&survey->onward);
    ts_links_clear(&survey->painless);
    g_free(survey);
}

TsArea ts_survey_part(const TsSurvey *survey, int32_t place, TsArea corners)
{
    const TsSite *site = ts_survey_site(survey, place);
    const TsArea part = ts_area_shared(site->corners, corners);
    if (site->kind != TS_SITE_AIR || ts_area_is_empty(part))
        return part;
    return ts_flight_within(rules_in(survey, site->zone),
                            &g_array_index(survey->flights, TsFlight, site->flight), part);
}

void ts_survey_within(const TsSurvey *survey, int32_t room, TsArea corners, GArray *places)
{
    g_autoptr(GArray) zones = ts_index_list_new();
    ts_space_within(survey->space, room, corners, zones);
    for (guint i = 0; i < zones->len; i++) {
        int32_t place = ts_survey_first_place(survey, ts_index_at(zones, i));
        for (; place != TS_NONE; place = ts_survey_site(survey, place)->next) {
            if (ts_survey_site(survey, place)->kind <= TS_SITE_AIR &&
                !ts_area_is_empty(ts_survey_part(survey, place, corners)))
                g_array_append_val(places, place);
        }
    }
}

void ts_survey_locate(const TsSurvey *survey, const TsState *state, GArray *places)
{
    const TsArea corner = ts_area_of_point(state->hero.corner);
    const int32_t zone = ts_space_find(survey->space, (TsSpot){state->room, state->hero.corner});
    g_array_set_size(places, 0);
    int32_t place = ts_survey_first_place(survey, zone);
    for (; place != TS_NONE; place = ts_survey_site(survey, place)->next) {
        const TsSiteKind kind = ts_survey_site(survey, place)->kind;
        if (kind > TS_SITE_AIR || ts_area_is_empty(ts_survey_part(survey, place, corner)))
            continue;
        if (kind == TS_SITE_STAND && state->hero.footing != TS_IN_AIR) {
            g_array_append_val(g_array_set_size(places, 0), place);
            return;
        }
        g_array_append_val(places, place);
    }
}
