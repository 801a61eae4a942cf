#include "ui/play/gamepads.h"

#include "editor/playtest/controls.h"
#include "ui/play/devices.h"

#include <SDL.h>

static const double DEAD_ZONE = 0.35 * SDL_JOYSTICK_AXIS_MAX;

static const guint MEANINGS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = TS_BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = TS_BUTTON_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = TS_BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = TS_BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = TS_BUTTON_JUMP,
    [SDL_CONTROLLER_BUTTON_B] = TS_BUTTON_ATTACK,
    [SDL_CONTROLLER_BUTTON_X] = TS_BUTTON_ATTACK,
    [SDL_CONTROLLER_BUTTON_START] = TS_PAD_CONFIRM,
    [SDL_CONTROLLER_BUTTON_BACK] = TS_PAD_RETRY,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = TS_PAD_REWIND,
};

struct TsGamepads {
    GPtrArray *open; /* of SDL_GameController */
};

TsGamepads *ts_gamepads_new(void)
{
    /* Nobody reads SDL's events, and SDL has no window of its own to be in front. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    TsGamepads *pads = g_new(TsGamepads, 1);
    pads->open = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose);
    return pads;
}

void ts_gamepads_free(TsGamepads *pads)
{
    g_ptr_array_unref(pads->open);
    g_free(pads);
}

static void follow_plugs(TsGamepads *pads)
{
    for (guint i = pads->open->len; i--;)
        if (!SDL_GameControllerGetAttached(pads->open->pdata[i]))
            g_ptr_array_remove_index_fast(pads->open, i);
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (g_ptr_array_find(pads->open, SDL_GameControllerFromInstanceID(id), NULL) ||
            !SDL_IsGameController(device))
            continue;
        SDL_GameController *pad = SDL_GameControllerOpen(device);
        if (pad)
            g_ptr_array_add(pads->open, pad);
    }
}

static guint read_pad(SDL_GameController *pad)
{
    guint held =
        ts_stick_buttons(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX),
                         SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY), DEAD_ZONE);
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        held |= SDL_GameControllerGetButton(pad, button) ? MEANINGS[button] : 0;
    return held;
}

guint ts_gamepads_poll(TsGamepads *pads)
{
    follow_plugs(pads);
    SDL_GameControllerUpdate();
    guint held = 0;
    for (guint i = 0; i < pads->open->len; i++)
        held |= read_pad(pads->open->pdata[i]);
    return held;
}

guint ts_gamepads_count(const TsGamepads *pads)
{
    return pads->open->len;
}
