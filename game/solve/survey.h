/* An over-estimate of where a body can get, as a graph of places: whatever a run does, it follows
 * links of this graph. Doors and gates are passed as if open, and noted in the zones' marks.
 * A survey borrows the world and the budget. */
#pragma once

#include "game/solve/flight.h"
#include "game/solve/links.h"

typedef enum {
    TS_SITE_STAND,  /* on the ground or a ladder; top-down, anywhere */
    TS_SITE_AIR,    /* on one flight */
    TS_SITE_BOUNCE, /* stomping an enemy */
    TS_SITE_WARP,   /* entering a warp */
} TsSiteKind;

typedef struct {
    TsArea corners; /* within its zone */
    TsSiteKind kind;
    int32_t zone;
    int32_t next;  /* another place of that zone, or TS_NONE */
    int32_t group; /* the stretch of ground that it is on or left; of the last two kinds, a thing */
    int32_t flight; /* of an air place */
} TsSite;

typedef struct {
    TsMover body;
    TsSpot start;
    const TsRules *rules; /* NULL for those of each room */
    bool weightless;      /* moves as if top-down, even in platform mode */
    int32_t most_places;
} TsTraveller;

typedef struct {
    const TsWorld *world;
    TsTraveller traveller;
    TsSpace *space;
    GArray *places;       /* of TsSite; the first is the start */
    GArray *flights;      /* of TsFlight */
    GArray *first_places; /* of int32_t, by zone */
    TsLinks onward;
    TsLinks painless;    /* what `onward` was before hazards were counted; else zeroed */
    GArray *checkpoints; /* of TsLink, from each checkpoint to the place where it puts the hero */
    bool complete;       /* if not, the body may get to more than is here */
} TsSurvey;

/* Takes `fixtures`, an array of TsFixture. */
TsSurvey *ts_survey_new(const TsWorld *world, const TsTraveller *traveller, GArray *fixtures,
                        TsBudget *budget);
void ts_survey_free(TsSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsSurvey, ts_survey_free)

static inline int32_t ts_survey_count(const TsSurvey *survey)
{
    return (int32_t)survey->places->len;
}

static inline const TsSite *ts_survey_site(const TsSurvey *survey, int32_t place)
{
    return &g_array_index(survey->places, TsSite, place);
}

static inline const TsZone *ts_survey_zone(const TsSurvey *survey, int32_t place)
{
    return ts_space_zone(survey->space, ts_survey_site(survey, place)->zone);
}

/* Follow `next` for the others. TS_NONE if there are none, or for the zone TS_NONE. */
static inline int32_t ts_survey_first_place(const TsSurvey *survey, int32_t zone)
{
    return (guint)zone < survey->first_places->len ? ts_index_at(survey->first_places, zone)
                                                   : TS_NONE;
}

/* The bounds of the corners within `corners` that the body can have at a place; maybe empty. */
TsArea ts_survey_part(const TsSurvey *survey, int32_t place, TsArea corners);
/* Appends to `places`, an array of int32_t, those at which the corner can be within `corners`. */
void ts_survey_within(const TsSurvey *survey, int32_t room, TsArea corners, GArray *places);
/* Fills `places` with those that may stand for the hero as he is now. */
void ts_survey_locate(const TsSurvey *survey, const TsState *state, GArray *places);

/* Whether he can stand there with nothing happening to him. */
static inline bool ts_survey_is_haven(const TsSurvey *survey, int32_t place)
{
    const TsZone *zone = ts_survey_zone(survey, place);
    return ts_survey_site(survey, place)->kind == TS_SITE_STAND && zone->marks.count == 0 &&
           !(zone->flags & TS_ZONE_HURTS);
}
