/* Each file of this program adds its own tests. */
#pragma once

#include "tests/editor/document/desk.h"

void add_command_tests(void);
void add_clip_tests(void);
void add_tileset_tests(void);
void add_saving_tests(void);
void add_file_tests(void);
