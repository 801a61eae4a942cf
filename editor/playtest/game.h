/* Play from start to finish, whatever the window: runs, retries, the levels that follow, records,
 * and the picture with its banners. A game owns its run, which changes on a retry or a new level.
 */
#pragma once

#include "editor/playtest/run.h"

typedef struct TsGame TsGame;

typedef struct {
    gboolean keeps_records; /* best score, best time and the level reached */
    /* Each may be NULL. */
    void (*heard)(guint32 event_kinds, gpointer data);
    void (*told)(const char *message, gpointer data);
    gpointer data;
} TsGameOptions;

/* With a NULL replay, the level's own start. A retry starts where the replay does. */
TsGame *ts_game_new(const TsLevel *level, const TsReplay *replay, const TsGameOptions *options);
/* A run that is left counts for the best score. */
void ts_game_free(TsGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsGame, ts_game_free)

TsRun *ts_game_run(TsGame *game);
/* The last run on the first level in which a button was pressed, or NULL. */
const TsReplay *ts_game_last_run(TsGame *game);

/* Returns whether the picture has changed. */
gboolean ts_game_tick(TsGame *game, gint64 now_us);
/* Buttons that have just gone down: any ends a pause, and Jump answers the last banner. */
void ts_game_press(TsGame *game, guint buttons);
/* Does what the banner offers: go on, go to the next level, or play again. */
void ts_game_confirm(TsGame *game);
void ts_game_retry(TsGame *game);
/* Goes to the level that an earlier game reached. FALSE if there is none. */
gboolean ts_game_continue(TsGame *game);
/* Goes back to the first level, and forgets the one reached. */
void ts_game_start_over(TsGame *game);

/* `debugs` adds the times of a frame and a step, and the collision boxes. */
void ts_game_draw(TsGame *game, cairo_surface_t *surface, double density, gboolean debugs);
