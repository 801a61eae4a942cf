/* A run as its start and the buttons held on each step, and the text file that holds one. The
 * caller owns a replay and all that these functions return. docs/playing.md has the format. */
#pragma once

#include "game/level/level.h"
#include "game/sim/step.h"

enum {
    TS_REPLAY_FORMAT = 1,
    TS_REPLAY_MOST_STEPS = 24 * 60 * 60 * TS_STEPS_PER_SECOND,
};

#define TS_REPLAY_ENDING ".replay"

typedef struct TsReplay {
    int rules; /* the TS_RULES_VERSION that it was recorded under */
    TsStart start;
    GArray *inputs; /* of TsInput, one for each step */
} TsReplay;

TsReplay *ts_replay_new(const TsStart *start);
TsReplay *ts_replay_copy(const TsReplay *replay);
void ts_replay_free(TsReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsReplay, ts_replay_free)

static inline void ts_replay_append(TsReplay *replay, TsInput input)
{
    g_array_append_val(replay->inputs, input);
}

static inline guint ts_replay_length(const TsReplay *replay)
{
    return replay->inputs->len;
}

static inline TsInput ts_replay_input(const TsReplay *replay, guint step)
{
    return g_array_index(replay->inputs, TsInput, step);
}

/* Errors are of TS_ERROR, with the line. A replay from other rules loads: see `rules`.
 * `path` only names the text in messages. */
TsReplay *ts_replay_parse(const char *text, gsize length, const char *path, GError **error);
TsReplay *ts_replay_load(const char *path, GError **error);
char *ts_replay_to_text(const TsReplay *replay);
gboolean ts_replay_save(const TsReplay *replay, const char *path, GError **error);

/* A sentence saying that it was recorded under other rules, or NULL if it was not. */
char *ts_replay_rules_warning(const TsReplay *replay);
/* The sorted paths of cave.replay and cave.NAME.replay beside cave.tmx, as an array of strings. */
GPtrArray *ts_replay_find_beside(const char *map_path);

/* The state before the first step. A start that an edit has walled in moves to the nearest free
 * place, and one in a map that the level no longer has becomes the level's own. */
TsState *ts_replay_begin(const TsReplay *replay, const TsLevel *level);
/* The state when the run or its inputs end; `outcome` says which. Free it with g_free(). */
TsState *ts_replay_run(const TsReplay *replay, const TsLevel *level);
/* How and where a run ended, such as "lost after 0:12.50 at (4, 7)". */
char *ts_replay_describe_end(const TsLevel *level, const TsState *state);

/* The word for the button 1 << `number`, such as "left". */
const char *ts_button_name(guint number);
/* Game time as "1:02.50", or "1:00:02.50" from an hour on. */
char *ts_steps_to_text(guint steps);
