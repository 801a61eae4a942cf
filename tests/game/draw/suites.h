/* The parts of the renderer's test program. */
#pragma once

void ts_add_tile_tests(void);
void ts_add_layer_tests(void);
void ts_add_view_tests(void);
void ts_add_png_tests(void);
