#include "editor/playtest/controls.h"

#include <math.h>

TsBindings ts_bindings_default(void)
{
    /* The codes of X11 and Wayland, named as on a US keyboard. */
    enum { W = 25, A = 38, S = 39, D = 40, Z = 52, X = 53, SPACE = 65 };
    enum { UP = 111, LEFT = 113, RIGHT = 114, DOWN = 116, DELETE = 119 };
    return (TsBindings){{{A, LEFT}, {D, RIGHT}, {W, UP}, {S, DOWN}, {SPACE, Z}, {X, DELETE}}};
}

void ts_bindings_set(TsBindings *bindings, guint button, guint slot, guint key)
{
    for (guint i = 0; key && i < TS_BUTTONS; i++)
        for (guint j = 0; j < TS_KEYS_PER_BUTTON; j++)
            if (bindings->keys[i][j] == key)
                bindings->keys[i][j] = bindings->keys[button][slot];
    bindings->keys[button][slot] = key;
}

static guint8 all_held(const TsControls *controls)
{
    guint8 buttons = 0;
    for (guint source = 0; source < TS_SOURCES; source++)
        buttons |= controls->held[source];
    return buttons;
}

guint ts_controls_hold(TsControls *controls, TsInputSource source, guint buttons)
{
    const guint8 before = all_held(controls);
    controls->held[source] = (guint8)buttons;
    const guint8 after = all_held(controls), pressed = after & (guint8)~before;
    controls->tapped |= pressed;
    controls->lifted |= controls->last & (guint8)~after;
    return pressed;
}

gboolean ts_controls_key(TsControls *controls, const TsBindings *bindings, guint key, gboolean down,
                         guint *pressed)
{
    for (guint button = 0; key && button < TS_BUTTONS; button++) {
        for (guint slot = 0; slot < TS_KEYS_PER_BUTTON; slot++) {
            if (bindings->keys[button][slot] != key)
                continue;
            const guint others = controls->held[TS_SOURCE_KEYS + slot] & ~(1U << button);
            *pressed = ts_controls_hold(controls, TS_SOURCE_KEYS + slot,
                                        others | (guint) !!down << button);
            return TRUE;
        }
    }
    return FALSE;
}

TsInput ts_controls_take(TsControls *controls)
{
    /* A second jump needs a step without the button, even if no step fell between the presses. */
    const guint8 gap = controls->lifted & TS_BUTTON_JUMP;
    controls->last = (all_held(controls) | controls->tapped) & (guint8)~gap;
    controls->tapped &= gap;
    controls->lifted = 0;
    return (TsInput){controls->last};
}

guint ts_stick_buttons(double x, double y, double dead_zone)
{
    const double length = hypot(x, y), edge = length * sin(G_PI / 8);
    if (length <= dead_zone)
        return 0;
    return (x < -edge ? TS_BUTTON_LEFT : 0) | (x > edge ? TS_BUTTON_RIGHT : 0) |
           (y < -edge ? TS_BUTTON_UP : 0) | (y > edge ? TS_BUTTON_DOWN : 0);
}
