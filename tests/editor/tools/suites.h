/* Each file of this program adds its own tests. */
#pragma once

#include "tests/editor/document/desk.h"

void add_tile_tests(void);
void add_kit_tests(void);
void add_terrain_tests(void);
void add_object_tests(void);
void add_random_edit_tests(void);
