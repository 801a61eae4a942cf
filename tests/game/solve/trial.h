/* Levels made from a seed, most of them with a truth that is known without asking the solver. */
#pragma once

#include "tests/game/level/sketch.h"

typedef enum { TS_TRUTH_UNKNOWN, TS_TRUTH_BEATABLE, TS_TRUTH_IMPOSSIBLE } TsTruth;

enum { TS_TRIAL_WIDTH = 160, TS_TRIAL_HEIGHT = 64 };

typedef struct {
    GRand *luck;
    int width, height;
    char cells[TS_TRIAL_HEIGHT][TS_TRIAL_WIDTH]; /* the symbols of sketch.h */
    GString *play, *objects;
    int object_count;
    bool isometric;
    TsTruth truth;
} TsTrial;

TsTrial *ts_trial_new(guint32 seed);
void ts_trial_free(TsTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTrial, ts_trial_free)

/* From `low` to `high`, both included. */
int ts_trial_int(TsTrial *trial, int low, int high);
/* In thousandths, so that it is written to the map as it is. */
double ts_trial_number(TsTrial *trial, double low, double high);
bool ts_trial_chance(TsTrial *trial, int percent);
/* A random cell that is still empty. */
TsCell ts_trial_empty_cell(TsTrial *trial);
#define ts_trial_pick(trial, ...)                                                                  \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[ts_trial_int(trial, 0, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})) - 1)]

void ts_trial_set(TsTrial *trial, const char *name, double value);
/* Adds an object, measured in cells, and returns its id. `settings` is as "life=2 solid=true", and
 * `shape` is XML or "". */
int ts_trial_add(TsTrial *trial, const char *class_name, TsBox box, const char *shape,
                 const char *settings, ...) G_GNUC_PRINTF(5, 6);

char *ts_trial_tmx(const TsTrial *trial);
TsLevel *ts_trial_level(const TsTrial *trial);

/* Top-down, on or off the grid; the truth is from a search over whole cells. */
void ts_trial_make_dungeon(TsTrial *trial);
/* A platform course whose obstacles are sized from the physics; the truth is by construction. */
void ts_trial_make_course(TsTrial *trial);
/* A corridor with more or less hazard or time than will do; the truth is by construction. */
void ts_trial_make_gauntlet(TsTrial *trial);
/* A tiny platform room; the truth is from trying every input in every state. */
void ts_trial_make_nook(TsTrial *trial);
/* The whole vocabulary thrown together, in either mode; the truth is unknown. */
void ts_trial_make_jumble(TsTrial *trial);
