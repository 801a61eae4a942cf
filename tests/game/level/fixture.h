/* What the tests of level loading share. */
#pragma once

#include "tests/game/sim/run.h"

#define OBJECT TS_SKETCH_OBJECT
#define SET TS_SKETCH_SET
#define WITH(properties) "<properties>" properties "</properties>"

/* A map of four by two cells of 16 px, as a string literal. */
#define MAP_OF(attributes, content)                                                                \
    "<map " attributes " width='4' height='2' tilewidth='16' tileheight='16'>" content "</map>"
#define MAP(content) MAP_OF("orientation='orthogonal'", content)
#define TILES(tiles)                                                                               \
    "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>" tiles "</tileset>"
#define LAYER(attributes, content, csv)                                                            \
    "<layer " attributes " width='4' height='2'>" content "<data encoding='csv'>" csv              \
    "</data></layer>"
#define OBJECTS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"

void write_file(const char *name, const char *text);
void write_sketch(const char *name, const TsSketch *sketch);
TsLevel *load_file(const char *name);
/* Each problem on a line, as "rule: message". */
void assert_problems(const TsLevel *level, const char *expected);
/* The first room's cells by rows: # where a block overlaps the cell's middle, else a dot. */
void assert_walls(const TsLevel *level, const char *expected);

void add_vocabulary_tests(void);
void add_ini_tests(void);
void add_plays_as_tests(void);
void add_loading_tests(void);
void add_real_map_tests(void);
