#include "ui/play/devices.h"

#include "ui/play/gamepads.h"
#include "ui/play/mixer.h"

#include <SDL.h>
#include <dlfcn.h>

enum { BUFFER_FRAMES = 512, PAD_POLL_US = 4000, PLUG_POLL_US = 100000 };

/* SDL's state is the process's, and each open game has a thread that uses it. */
G_LOCK_DEFINE_STATIC(sdl);

struct TsDevices {
    GThread *thread;
    TsMixer *mixer;

    GMutex lock; /* for all that follows */
    GCond changed;
    gboolean on, quits;
    char *folder, *music;
    gboolean effects_due, music_due;
    guint held, tapped;
    char *complaint;
};

typedef struct {
    SDL_AudioDeviceID speaker; /* 0 for none */
    TsGamepads *pads;          /* or NULL */
} Hardware;

static void fill_buffer(void *mixer, Uint8 *buffer, int bytes)
{
    ts_mixer_mix(mixer, (gint16 *)(gpointer)buffer,
                 bytes / (guint)(TS_MIXER_CHANNELS * sizeof(gint16)));
}

static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...)
{
}

/* With no sound card, ALSA would print a page of errors at every game. SDL may not be using it. */
static void hush_alsa(void)
{
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...)) =
        dlsym(RTLD_DEFAULT, "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore_complaint);
}

static Hardware open_hardware(TsMixer *mixer)
{
    const SDL_AudioSpec format = {
        .freq = TS_MIXER_RATE,
        .format = AUDIO_S16SYS,
        .channels = TS_MIXER_CHANNELS,
        .samples = BUFFER_FRAMES,
        .callback = fill_buffer,
        .userdata = mixer,
    };
    Hardware hardware = {0};
    G_LOCK(sdl);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_APP_NAME", "Tilestep");
    hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        hardware.speaker = SDL_OpenAudioDevice(NULL, SDL_FALSE, &format, NULL, 0);
        if (hardware.speaker)
            SDL_PauseAudioDevice(hardware.speaker, SDL_FALSE);
        else
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0)
        hardware.pads = ts_gamepads_new();
    G_UNLOCK(sdl);
    return hardware;
}

static void close_hardware(Hardware hardware)
{
    G_LOCK(sdl);
    if (hardware.speaker) {
        SDL_CloseAudioDevice(hardware.speaker);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if (hardware.pads) {
        ts_gamepads_free(hardware.pads);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    if (!SDL_WasInit(0))
        SDL_Quit();
    G_UNLOCK(sdl);
}

/* Entered and left with the lock held, like the next. */
static void load_sounds(TsDevices *self)
{
    const gboolean effects_due = self->effects_due, music_due = self->music_due;
    g_autofree char *folder = g_strdup(self->folder);
    g_autofree char *music = g_strdup(self->music);
    g_autoptr(GError) error = NULL;
    self->effects_due = self->music_due = FALSE;
    g_mutex_unlock(&self->lock);
    if (effects_due)
        ts_mixer_load_effects(self->mixer, folder);
    if (music_due)
        ts_mixer_load_music(self->mixer, music, &error);
    g_mutex_lock(&self->lock);
    if (error && !self->complaint)
        self->complaint = g_strdup(error->message);
}

static void serve(TsDevices *self)
{
    g_mutex_unlock(&self->lock);
    const Hardware hardware = open_hardware(self->mixer);
    g_mutex_lock(&self->lock);
    while (self->on) {
        if (self->effects_due || self->music_due)
            load_sounds(self);
        g_mutex_unlock(&self->lock);
        G_LOCK(sdl);
        const guint held = hardware.pads ? ts_gamepads_poll(hardware.pads) : 0;
        G_UNLOCK(sdl);
        g_mutex_lock(&self->lock);
        self->tapped |= held & ~self->held;
        self->held = held;
        const gboolean has_pad = hardware.pads && ts_gamepads_count(hardware.pads);
        g_cond_wait_until(&self->changed, &self->lock,
                          g_get_monotonic_time() + (has_pad ? PAD_POLL_US : PLUG_POLL_US));
    }
    self->held = self->tapped = 0;
    g_mutex_unlock(&self->lock);
    close_hardware(hardware);
    g_mutex_lock(&self->lock);
}

static gpointer work(gpointer data)
{
    TsDevices *self = data;
    g_mutex_lock(&self->lock);
    while (!self->quits) {
        if (self->on)
            serve(self);
        else
            g_cond_wait(&self->changed, &self->lock);
    }
    g_mutex_unlock(&self->lock);
    SDL_TLSCleanup();
    return NULL;
}

TsDevices *ts_devices_new(void)
{
    TsDevices *devices = g_new0(TsDevices, 1);
    devices->mixer = ts_mixer_new();
    g_mutex_init(&devices->lock);
    g_cond_init(&devices->changed);
    devices->thread = g_thread_new("devices", work, devices);
    return devices;
}

void ts_devices_free(TsDevices *devices)
{
    g_mutex_lock(&devices->lock);
    devices->quits = TRUE;
    devices->on = FALSE;
    g_cond_signal(&devices->changed);
    g_mutex_unlock(&devices->lock);
    g_thread_join(devices->thread);

    ts_mixer_free(devices->mixer);
    g_cond_clear(&devices->changed);
    g_mutex_clear(&devices->lock);
    g_free(devices->folder);
    g_free(devices->music);
    g_free(devices->complaint);
    g_free(devices);
}

void ts_devices_switch(TsDevices *devices, gboolean on)
{
    ts_mixer_set_volumes(devices->mixer, 0, 0);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&devices->lock);
    /* The files may have been edited since the last game. */
    devices->on = devices->effects_due = devices->music_due = on;
    g_cond_signal(&devices->changed);
}

static gboolean replace_text(char **text, const char *value)
{
    if (g_strcmp0(*text, value) == 0)
        return FALSE;
    g_free(*text);
    *text = g_strdup(value);
    return TRUE;
}

void ts_devices_set_sounds(TsDevices *devices, const char *folder, const char *music)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&devices->lock);
    devices->effects_due |= replace_text(&devices->folder, folder);
    devices->music_due |= replace_text(&devices->music, music);
    if (devices->effects_due || devices->music_due)
        g_cond_signal(&devices->changed);
}

void ts_devices_set_volumes(TsDevices *devices, int effects, int music)
{
    ts_mixer_set_volumes(devices->mixer, effects, music);
}

void ts_devices_play(TsDevices *devices, guint32 event_kinds)
{
    ts_mixer_play(devices->mixer, event_kinds);
}

guint ts_devices_take_buttons(TsDevices *devices)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&devices->lock);
    const guint buttons = devices->held | devices->tapped;
    devices->tapped = 0;
    return buttons;
}

char *ts_devices_take_complaint(TsDevices *devices)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&devices->lock);
    return g_steal_pointer(&devices->complaint);
}
