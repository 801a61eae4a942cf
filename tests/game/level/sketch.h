/* Levels drawn as a few lines of text, for tests. They go through the real reader and loader, with
 * no file, on a grid of 16 px. Link sketch_dep.
 *
 *   @ hero     # block    = ledge   H ladder   ^ hazard   / \ slopes   " bush    E exit
 *   $ coin     o critter  + heart   t sword    * power    C checkpoint
 *   y r g b    keys: gold, red, green, blue    Y R G B    their doors
 *   e standing enemy   S solid one   p patrol   w wanderer   c chaser   s shooter   K boss
 *
 * Any other character is an empty cell. */
#pragma once

#include "game/level/level.h"
#include "game/sim/step.h"

typedef struct {
    const char *rows; /* ends each row with a newline */
    /* Map properties without their "play.", such as "mode=platform jump=2". The goal is exit
     * unless one is given; "goal=" gives none at all. */
    const char *play;
    const char *objects; /* more <object> elements, with ids below 1000 */
    bool as_objects;     /* places each character as a tile object instead of painting it */
    bool isometric;
} TsSketch;

#define TS_SKETCH(...) (&(const TsSketch){__VA_ARGS__})

/* An object one cell large, and its properties, as string literals. */
#define TS_SKETCH_OBJECT(id, class, column, row, properties)                                       \
    "<object id='" #id "' type='" class "' cell='" #column "," #row "'><properties>" properties    \
                                        "</properties></object>"
#define TS_SKETCH_SET(name, value) "<property name='" name "' value='" value "'/>"

/* The caller owns all results. */
char *ts_sketch_tmx(const TsSketch *sketch);
/* From TMX text, as if it were a file in the test's scratch folder. */
TsMap *ts_sketch_read(const char *tmx);
TsLevel *ts_sketch_level_of(const char *tmx);
TsLevel *ts_sketch_level(const TsSketch *sketch);
