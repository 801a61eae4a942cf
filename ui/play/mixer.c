#include "ui/play/mixer.h"

#include "game/map/error.h"
#include "game/map/file.h"
#include "game/map/path.h"

#include <SDL.h>
#include <glib/gi18n.h>
#include <math.h>

#define KIT_SOUNDS TS_KIT_FOLDER "/sounds"

enum { MUSIC = TS_EVENT_KINDS, TRACKS };

static const char *const EFFECTS[TS_EVENT_KINDS] = {
    [TS_EVENT_JUMP] = "jump",
    [TS_EVENT_LAND] = "land",
    [TS_EVENT_SWING] = "swing",
    [TS_EVENT_HURT] = "hurt",
    [TS_EVENT_DEATH] = "death",
    [TS_EVENT_RESPAWN] = "respawn",
    [TS_EVENT_HIT] = "hit",
    [TS_EVENT_CLANG] = "clang",
    [TS_EVENT_STOMP] = "stomp",
    [TS_EVENT_DEFEAT] = "defeat",
    [TS_EVENT_BOSS_DEFEAT] = "boss-defeat",
    [TS_EVENT_CUT] = "cut",
    [TS_EVENT_SHOOT] = "shoot",
    [TS_EVENT_WINDUP] = "windup",
    [TS_EVENT_COIN] = "coin",
    [TS_EVENT_CRITTER] = "critter",
    [TS_EVENT_HEART] = "heart",
    [TS_EVENT_SWORD] = "sword",
    [TS_EVENT_POWER] = "power",
    [TS_EVENT_KEY] = "key",
    [TS_EVENT_DOOR] = "door",
    [TS_EVENT_LOCKED] = "locked",
    [TS_EVENT_SWITCH] = "switch",
    [TS_EVENT_WARP] = "warp",
    [TS_EVENT_CHECKPOINT] = "checkpoint",
    [TS_EVENT_SIGN] = "sign",
    [TS_EVENT_EXIT_OPEN] = "exit",
    [TS_EVENT_WIN] = "win",
    [TS_EVENT_LOSE] = "lose",
};

typedef struct {
    gint16 *samples; /* at the file's own rate, since resampling a tune would delay its start */
    guint frames;
    double stride; /* its frames to one of the mixer's */
    double position;
    gboolean playing;
} Track;

struct TsMixer {
    GMutex lock;
    Track tracks[TRACKS];
    double effects_gain, music_gain;
};

TsMixer *ts_mixer_new(void)
{
    TsMixer *mixer = g_new0(TsMixer, 1);
    g_mutex_init(&mixer->lock);
    return mixer;
}

void ts_mixer_free(TsMixer *mixer)
{
    for (int i = 0; i < TRACKS; i++)
        g_free(mixer->tracks[i].samples);
    g_mutex_clear(&mixer->lock);
    g_free(mixer);
}

static gboolean convert(const SDL_AudioSpec *spec, const Uint8 *data, Uint32 length, Track *track)
{
    SDL_AudioCVT conversion;
    if (SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq, AUDIO_S16SYS,
                          TS_MIXER_CHANNELS, spec->freq) < 0 ||
        (gint64)length * conversion.len_mult > G_MAXINT)
        return FALSE;
    conversion.len = (int)length;
    conversion.buf = g_malloc((gsize)length * conversion.len_mult + 1);
    memcpy(conversion.buf, data, length);
    SDL_ConvertAudio(&conversion);
    *track = (Track){(gint16 *)(gpointer)conversion.buf,
                     conversion.len_cvt / (guint)(TS_MIXER_CHANNELS * sizeof(gint16)),
                     (double)spec->freq / TS_MIXER_RATE};
    return TRUE;
}

static gboolean read_track(const char *path, Track *track, GError **error)
{
    g_autoptr(GBytes) bytes = ts_file_read(path, NULL, error);
    if (!bytes)
        return FALSE;
    SDL_AudioSpec spec;
    Uint8 *data = NULL;
    Uint32 length = 0;
    SDL_RWops *stream =
        SDL_RWFromConstMem(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes));
    const gboolean read = SDL_LoadWAV_RW(stream, SDL_TRUE, &spec, &data, &length) && length &&
                          convert(&spec, data, length, track);
    SDL_FreeWAV(data);
    if (!read)
        ts_error_set(error, TS_ERROR_KIND, (TsPlace){path}, _("Not a WAV file that can be played"));
    return read;
}

static void set_track(TsMixer *mixer, int index, Track track)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
    g_free(mixer->tracks[index].samples);
    mixer->tracks[index] = track;
}

void ts_mixer_load_effects(TsMixer *mixer, const char *folder)
{
    for (int kind = 0; kind < TS_EVENT_KINDS; kind++) {
        g_autofree char *own =
            g_strdup_printf("%s/%s.wav", folder ? folder : KIT_SOUNDS, EFFECTS[kind]);
        g_autofree char *built_in = g_strdup_printf(KIT_SOUNDS "/%s.wav", EFFECTS[kind]);
        Track track = {0};
        if (!read_track(own, &track, NULL))
            read_track(built_in, &track, NULL);
        set_track(mixer, kind, track);
    }
}

gboolean ts_mixer_load_music(TsMixer *mixer, const char *path, GError **error)
{
    Track track = {0};
    const gboolean read = !path || read_track(path, &track, error);
    track.playing = track.frames > 0;
    set_track(mixer, MUSIC, track);
    return read;
}

void ts_mixer_play(TsMixer *mixer, guint32 event_kinds)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
    for (int kind = 0; kind < TS_EVENT_KINDS; kind++) {
        if (event_kinds >> kind & 1) {
            mixer->tracks[kind].position = 0;
            mixer->tracks[kind].playing = mixer->tracks[kind].frames > 0;
        }
    }
}

void ts_mixer_set_volumes(TsMixer *mixer, int effects, int music)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
    /* Squared, so that the ear hears even steps. */
    mixer->effects_gain = effects * effects / 10000.0;
    mixer->music_gain = music * music / 10000.0;
}

static void add_track(Track *track, double gain, gboolean loops, gint16 *samples, guint frames)
{
    for (guint frame = 0; frame < frames && track->playing; frame++) {
        const guint at = (guint)track->position, next = (at + 1) % track->frames;
        const double part = track->position - at;
        for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++, samples++) {
            const double value = track->samples[at * TS_MIXER_CHANNELS + channel] * (1 - part) +
                                 track->samples[next * TS_MIXER_CHANNELS + channel] * part;
            const double sum = *samples + value * gain;
            *samples = (gint16)CLAMP(sum, G_MININT16, G_MAXINT16);
        }
        track->position += track->stride;
        if (track->position >= track->frames) {
            track->position = fmod(track->position, track->frames);
            track->playing = loops;
        }
    }
}

void ts_mixer_mix(TsMixer *mixer, gint16 *samples, guint frames)
{
    memset(samples, 0, sizeof *samples * frames * TS_MIXER_CHANNELS);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mixer->lock);
    for (int kind = 0; kind < TS_EVENT_KINDS; kind++)
        add_track(&mixer->tracks[kind], mixer->effects_gain, FALSE, samples, frames);
    if (mixer->music_gain > 0)
        add_track(&mixer->tracks[MUSIC], mixer->music_gain, TRUE, samples, frames);
}
