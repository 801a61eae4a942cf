#include "ui/play/devices.h"
#include "tests/support/support.h"
#include "ui/play/gamepads.h"
#include "ui/play/mixer.h"

#include <SDL.h>

#define until(condition)                                                                           \
    for (gint64 since = g_get_monotonic_time(); !(condition); g_usleep(2000))                      \
    g_assert_cmpint(g_get_monotonic_time() - since, <, 120 * (gint64)G_USEC_PER_SEC)

enum { FRAMES = 2048 };

/* Mono, 8 bits, at half the mixer's rate, with every sample `level` above silence. */
static char *write_wav(const char *name, guint8 frames, int level)
{
    guint8 wav[44 + G_MAXUINT8] =
        "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x22\x56\0\0\1\0\x08\0data";
    wav[4] = 36 + frames;
    wav[40] = frames;
    memset(wav + 44, 128 + level, frames);
    char *path = ts_test_path(name);
    g_assert_true(g_file_set_contents(path, (const char *)wav, 44 + frames, NULL));
    return path;
}

static guint count_sounding(TsMixer *mixer, int *peak)
{
    gint16 samples[FRAMES * TS_MIXER_CHANNELS];
    ts_mixer_mix(mixer, samples, FRAMES);
    guint count = 0;
    *peak = 0;
    for (guint i = 0; i < G_N_ELEMENTS(samples); i += TS_MIXER_CHANNELS) {
        count += samples[i] != 0;
        *peak = MAX(*peak, samples[i]);
    }
    return count;
}

static void every_event_has_a_sound(void)
{
    for (int kind = 0; kind < TS_EVENT_KINDS; kind++) {
        g_autoptr(TsMixer) mixer = ts_mixer_new();
        ts_mixer_load_effects(mixer, NULL);
        ts_mixer_set_volumes(mixer, 100, 100);
        int peak;
        g_assert_cmpuint(count_sounding(mixer, &peak), ==, 0);
        ts_mixer_play(mixer, 1U << kind);
        g_assert_cmpuint(count_sounding(mixer, &peak), >, 100);
    }
}

static void own_effect_plays_once_at_its_volume(void)
{
    g_autofree char *path = write_wav("sounds/coin.wav", 100, 64);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(TsMixer) mixer = ts_mixer_new();
    ts_mixer_load_effects(mixer, folder);
    static const int volumes[] = {100, 50, 0}, peaks[] = {16384, 4096, 0};
    for (guint i = 0; i < G_N_ELEMENTS(volumes); i++) {
        int peak;
        ts_mixer_set_volumes(mixer, volumes[i], 100);
        ts_mixer_play(mixer, 1U << TS_EVENT_COIN);
        g_assert_cmpuint(count_sounding(mixer, &peak), ==, volumes[i] ? 200 : 0);
        g_assert_cmpint(ABS(peak - peaks[i]), <=, 2);
    }
}

static void music_loops_and_a_loud_mix_does_not_wrap(void)
{
    g_autofree char *path = write_wav("coin.wav", 100, 120);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(TsMixer) mixer = ts_mixer_new();
    ts_mixer_load_effects(mixer, folder);
    g_assert_true(ts_mixer_load_music(mixer, path, NULL));
    ts_mixer_set_volumes(mixer, 100, 100);
    ts_mixer_play(mixer, 1U << TS_EVENT_COIN);
    int peak;
    g_assert_cmpuint(count_sounding(mixer, &peak), ==, FRAMES);
    g_assert_cmpint(peak, ==, G_MAXINT16);
}

static gboolean holds_sound(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_file_get_contents(path, &bytes, &length, NULL);
    while (length && !bytes[length - 1])
        length--;
    return length > 0;
}

static void music_reaches_the_device(void)
{
    g_autofree char *capture = ts_test_path("mix.raw");
    g_autofree char *music = write_wav("tune.wav", 100, 64);
    g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
    g_setenv("SDL_DISKAUDIOFILE", capture, TRUE);
    g_autoptr(TsDevices) devices = ts_devices_new();
    ts_devices_set_sounds(devices, NULL, music);
    ts_devices_switch(devices, TRUE);
    ts_devices_set_volumes(devices, 100, 100);
    until(holds_sound(capture));
}

static void bad_music_is_named_even_with_no_device(void)
{
    g_autofree char *music = ts_test_write("tune.ogg", "OggS");
    g_setenv("SDL_AUDIODRIVER", "no-such-driver", TRUE);
    g_autoptr(TsDevices) devices = ts_devices_new();
    ts_devices_set_sounds(devices, NULL, music);
    ts_devices_switch(devices, TRUE);
    ts_devices_play(devices, G_MAXUINT32);
    g_autofree char *complaint = NULL;
    until((complaint = ts_devices_take_complaint(devices)));
    ts_assert_contains(complaint, "tune.ogg: Not a WAV file");
    g_assert_null(ts_devices_take_complaint(devices));
}

static void gamepad_works_when_plugged_and_lets_go_when_pulled(void)
{
    g_assert_cmpint(SDL_Init(SDL_INIT_GAMECONTROLLER), ==, 0);
    TsGamepads *pads = ts_gamepads_new();
    g_assert_cmpuint(ts_gamepads_poll(pads), ==, 0);
    const guint real = ts_gamepads_count(pads);

    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(device);
    g_assert_cmpuint(ts_gamepads_poll(pads), ==, 0);
    g_assert_cmpuint(ts_gamepads_count(pads), ==, real + 1);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    g_assert_cmphex(ts_gamepads_poll(pads), ==, TS_BUTTON_LEFT | TS_BUTTON_JUMP | TS_PAD_CONFIRM);

    SDL_JoystickDetachVirtual(device);
    g_assert_cmpuint(ts_gamepads_poll(pads), ==, 0);
    g_assert_cmpuint(ts_gamepads_count(pads), ==, real);
    SDL_JoystickClose(stick);
    ts_gamepads_free(pads);
    SDL_Quit();
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/devices/every-event-has-a-sound", every_event_has_a_sound);
    g_test_add_func("/devices/own-effect-plays-once-at-its-volume",
                    own_effect_plays_once_at_its_volume);
    g_test_add_func("/devices/music-loops-and-a-loud-mix-does-not-wrap",
                    music_loops_and_a_loud_mix_does_not_wrap);
    g_test_add_func("/devices/music-reaches-the-device", music_reaches_the_device);
    g_test_add_func("/devices/bad-music-is-named-even-with-no-device",
                    bad_music_is_named_even_with_no_device);
    g_test_add_func("/devices/gamepad-works-when-plugged-and-lets-go-when-pulled",
                    gamepad_works_when_plugged_and_lets_go_when_pulled);
    return g_test_run();
}
