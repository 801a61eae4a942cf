/* Turns what keys, gamepads and the on-screen pad do between steps into each step's input. Keys go
 * by hardware code, which is their position, so WASD is the same shape on every layout. */
#pragma once

#include "game/sim/step.h"

#include <glib.h>

/* Button number n is the bit 1 << n of a TsInput. */
enum { TS_BUTTONS = 6, TS_KEYS_PER_BUTTON = 2 };

typedef struct {
    guint keys[TS_BUTTONS][TS_KEYS_PER_BUTTON]; /* 0 for none */
} TsBindings;

TsBindings ts_bindings_default(void);
/* A key serves one button: a slot that had it gets this slot's old key. */
void ts_bindings_set(TsBindings *bindings, guint button, guint slot, guint key);

typedef enum {
    TS_SOURCE_KEYS, /* and one more for each further key of a button */
    TS_SOURCE_GAMEPAD = TS_KEYS_PER_BUTTON,
    TS_SOURCE_SCREEN,
    TS_SOURCES,
} TsInputSource;

/* Zero it to let go of everything. */
typedef struct {
    guint8 held[TS_SOURCES];
    guint8 tapped; /* pressed since the last step */
    guint8 lifted; /* let go since the last step, which had it held */
    guint8 last;
} TsControls;

/* All the buttons that a source now holds. Returns those that were not held before. */
guint ts_controls_hold(TsControls *controls, TsInputSource source, guint buttons);
/* The same for one key. Returns FALSE if it is not bound; `pressed` gets the new buttons. */
gboolean ts_controls_key(TsControls *controls, const TsBindings *bindings, guint key, gboolean down,
                         guint *pressed);
/* The input for the next step: all that is held, and each tap once. */
TsInput ts_controls_take(TsControls *controls);

/* The directions of a stick or a touch at (x, y) from the middle, in eight equal sectors. */
guint ts_stick_buttons(double x, double y, double dead_zone);
