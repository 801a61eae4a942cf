#include "tests/game/sim/run.h"

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_walking_tests();
    return g_test_run();
}
