#include "tests/editor/document/suites.h"

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_command_tests();
    add_clip_tests();
    add_tileset_tests();
    add_saving_tests();
    add_file_tests();
    return g_test_run();
}
