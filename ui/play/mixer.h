/* Mixes one sound for each kind of event and a looping tune. Safe on any thread. */
#pragma once

#include "game/sim/step.h"

#include <glib.h>

typedef struct TsMixer TsMixer;

enum { TS_MIXER_RATE = 44100, TS_MIXER_CHANNELS = 2 };

TsMixer *ts_mixer_new(void);
void ts_mixer_free(TsMixer *mixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsMixer, ts_mixer_free)

/* From `folder`, which may be NULL, and from the built-in kit for those that it lacks. */
void ts_mixer_load_effects(TsMixer *mixer, const char *folder);
/* A WAV file, or NULL for no music. After an error there is none either. */
gboolean ts_mixer_load_music(TsMixer *mixer, const char *path, GError **error);

/* Starts the sounds of the events whose bits are set. */
void ts_mixer_play(TsMixer *mixer, guint32 event_kinds);
/* In percent. Music at 0 keeps its place. */
void ts_mixer_set_volumes(TsMixer *mixer, int effects, int music);
/* Writes the next frames, of TS_MIXER_CHANNELS samples each. */
void ts_mixer_mix(TsMixer *mixer, gint16 *samples, guint frames);
