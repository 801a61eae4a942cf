/* The solver on the samples, and on mazes with four colours of keys. */
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <gio/gio.h>

enum { OPEN, WALL, HERO, EXIT, FIRST_KEY, FIRST_DOOR = FIRST_KEY + 4, MOST_MB = 500 };

typedef struct {
    int side;
    guint8 *cells;
    int *parents; /* towards the start; 0 for a wall */
    int *depths;
} Maze;

/* Depth first, which makes the longest corridors. Returns the cell furthest from the start. */
static int dig(const Maze *maze, GRand *luck)
{
    const int side = maze->side, steps[] = {1, -1, side, -side}, start = side + 1;
    int furthest = start;
    maze->cells[start] = HERO;
    for (int at = start; at != 0;) {
        int next = 0, step = 0;
        for (int i = 0, first = g_rand_int_range(luck, 0, 4); i < 4 && !next; i++) {
            step = steps[(first + i) % 4];
            const int to = at + 2 * step;
            if (to > side && to < side * (side - 1) && (to + 1) % side > 1 && to % side % 2 &&
                maze->cells[to] == WALL)
                next = to;
        }
        for (int cell = at + step; next && cell != next + step; cell += step) {
            maze->cells[cell] = OPEN;
            maze->parents[cell] = cell - step;
            maze->depths[cell] = maze->depths[cell - step] + 1;
        }
        furthest = next && maze->depths[next] > maze->depths[furthest] ? next : furthest;
        at = next ? next : maze->parents[maze->parents[at]];
    }
    return furthest;
}

static gboolean is_behind(const Maze *maze, int cell, int door)
{
    while (maze->depths[cell] > maze->depths[door])
        cell = maze->parents[cell];
    return cell == door;
}

/* A door at each fifth of the way to the exit, and its key anywhere before it. */
static void lock(const Maze *maze, int exit, GRand *luck, gboolean fairly)
{
    maze->cells[exit] = EXIT;
    for (int color = 3, door = exit; color >= 0; color--) {
        while (maze->depths[door] > maze->depths[exit] * (color + 1) / 5)
            door = maze->parents[door];
        maze->cells[door] = (guint8)(FIRST_DOOR + color);
        int key;
        do
            key = g_rand_int_range(luck, 0, maze->side * maze->side);
        while (maze->cells[key] != OPEN || is_behind(maze, key, door) != (!fairly && color == 3));
        maze->cells[key] = (guint8)(FIRST_KEY + color);
    }
}

static void write_maze(const char *name, int side, gboolean fairly)
{
    static const char *const colors[] = {"gold", "red", "green", "blue"};
    g_autoptr(GRand) luck = g_rand_new_with_seed(1);
    g_autofree guint8 *cells = memset(g_malloc((gsize)side * side), WALL, (gsize)side * side);
    g_autofree int *parents = g_new0(int, side *side);
    g_autofree int *depths = g_new0(int, side *side);
    const Maze maze = {side, cells, parents, depths};
    lock(&maze, dig(&maze, luck), luck, fairly);

    g_autoptr(GString) tmx = g_string_new(NULL);
    g_string_printf(
        tmx,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
        "<properties><property name='play.goal' value='exit'/></properties>"
        "<tileset firstgid='1' name='maze' tilewidth='8' tileheight='8'>"
        "<tile id='0' type='block'/><tile id='1' type='hero'/><tile id='2' type='exit'/>",
        side, side);
    for (int i = 0; i < 8; i++) {
        g_string_append_printf(tmx,
                               "<tile id='%d' type='%s'><properties><property name='color' "
                               "value='%s'/></properties></tile>",
                               FIRST_KEY - 1 + i, i < 4 ? "key" : "door", colors[i % 4]);
    }
    g_string_append_printf(tmx, "</tileset><layer width='%d' height='%d'><data encoding='csv'>",
                           side, side);
    for (int i = 0; i < side * side; i++)
        g_string_append_printf(tmx, i ? ",%d" : "%d", cells[i]);
    g_string_append(tmx, "</data></layer></map>\n");
    if (!g_file_set_contents(name, tmx->str, -1, NULL))
        ts_bench_fail("%s was not written", name);
}

/* An undecided level ends the case, as its exit status is 3. */
static void solve(const char *what, const char *path, double most_ms)
{
    const TsBenchCost cost = ts_bench_run("tilestep-cli", "solve", path);
    g_autofree char *work = g_strdup_printf("Solve %s (%.0f MB)", what, cost.peak_mb);
    ts_bench_budget(work, cost.ms, most_ms);
    if (cost.peak_mb > MOST_MB)
        ts_bench_fail("solving %s took more than %d MB", what, MOST_MB);
}

static void solve_maze(int side, gboolean fairly, double most_ms)
{
    g_autofree char *what =
        g_strdup_printf("a %d by %d maze%s", side, side, fairly ? "" : " that is impossible");
    write_maze("maze.tmx", side, fairly);
    solve(what, "maze.tmx", most_ms);
}

void ts_bench_solve(void)
{
    g_autoptr(GBytes) index = g_resources_lookup_data("/org/tilestep/samples/index.txt", 0, NULL);
    g_auto(GStrv) samples = g_strsplit(g_bytes_get_data(index, NULL), "\n", -1);
    for (char **sample = samples; **sample; sample++) {
        g_autofree char *path = g_strconcat(":/org/tilestep/samples/", *sample, NULL);
        solve(*sample, path, g_str_equal(*sample, "quest.tmx") ? 5000 : 1000);
    }
    for (int fairly = TRUE; fairly >= FALSE; fairly--) {
        solve_maze(64, fairly, 200);
        solve_maze(256, fairly, 2000);
    }
}
