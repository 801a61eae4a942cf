#include "tests/editor/tools/suites.h"

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_tile_tests();
    add_kit_tests();
    add_terrain_tests();
    add_object_tests();
    add_random_edit_tests();
    return g_test_run();
}
