#include "tests/game/sim/run.h"

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_walking_tests();
    add_platform_tests();
    add_combat_tests();
    add_enemy_tests();
    add_thing_tests();
    add_random_tests();
    return g_test_run();
}
