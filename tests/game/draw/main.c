#include "tests/game/draw/suites.h"
#include "tests/support/support.h"

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ts_add_tile_tests();
    ts_add_layer_tests();
    ts_add_view_tests();
    ts_add_png_tests();
    return g_test_run();
}
