/* Random dungeons, judged by a search over whole cells that shares no code with the game. They are
 * then drawn at any scale and offset, for a hero of any speed and of a size that fits one cell. */
#include "tests/game/solve/trial.h"

enum { SIDE = 12, MOST_ITEMS = 22 };

/* Beside the symbols of sketch.h: */
enum { GATE = '|', SWITCH = '!', WARP = 'W' };

typedef enum { GOAL_EXIT, GOAL_COLLECT, GOAL_DEFEAT, GOAL_SCORE } Goal;

typedef struct {
    char kind;
    TsCell cell, to;
} Item;

typedef struct {
    TsTrial *trial;
    int width, height;
    bool walls[SIDE][SIDE];
    int item_at[SIDE][SIDE]; /* an index plus one */
    Item items[MOST_ITEMS];
    int count, score;
    Goal goal;
    TsCell start;
} Dungeon;

typedef struct {
    TsCell cell;
    guint done; /* a bit for each item */
} Step;

static bool is_open(const Dungeon *dungeon, TsCell cell)
{
    return ts_rect_contains((TsRect){0, 0, dungeon->width, dungeon->height}, cell.x, cell.y) &&
           !dungeon->walls[cell.y][cell.x];
}

static const Item *item_at(const Dungeon *dungeon, TsCell cell)
{
    const int index = is_open(dungeon, cell) ? dungeon->item_at[cell.y][cell.x] : 0;
    return index ? &dungeon->items[index - 1] : NULL;
}

static int count_of(const Dungeon *dungeon, guint done, int kind)
{
    int count = 0;
    for (int i = 0; i < dungeon->count; i++)
        count += dungeon->items[i].kind == kind && done >> i & 1;
    return count;
}

static bool is_won(const Dungeon *dungeon, Step step)
{
    const int coins = count_of(dungeon, step.done, '$');
    const bool met[] = {true, coins == count_of(dungeon, ~0U, '$'),
                        count_of(dungeon, step.done, 'S') == count_of(dungeon, ~0U, 'S'),
                        coins >= dungeon->score};
    const Item *item = item_at(dungeon, step.cell);
    return met[dungeon->goal] && (count_of(dungeon, ~0U, 'E') == 0 || (item && item->kind == 'E'));
}

/* The blade reaches the eight cells around. */
static guint strike(const Dungeon *dungeon, Step step)
{
    if (count_of(dungeon, step.done, 't') < count_of(dungeon, ~0U, 't'))
        return step.done;
    for (int i = 0; i < dungeon->count; i++) {
        const Item *item = &dungeon->items[i];
        if (item->kind == 'S' && ABS(item->cell.x - step.cell.x) <= 1 &&
            ABS(item->cell.y - step.cell.y) <= 1)
            step.done |= 1U << i;
    }
    return step.done;
}

/* False if the hero cannot go there. */
static bool enter(const Dungeon *dungeon, Step *step)
{
    const Item *item = item_at(dungeon, step->cell);
    if (!item)
        return is_open(dungeon, step->cell);
    const guint bit = 1U << (item - dungeon->items);
    if (item->kind == WARP)
        step->cell = item->to;
    if (item->kind == GATE)
        return count_of(dungeon, step->done, SWITCH) > 0;
    if (item->kind == 'S')
        return step->done & bit;
    if (strchr("YR", item->kind) && !(step->done & bit) &&
        count_of(dungeon, step->done, g_ascii_tolower(item->kind)) ==
            count_of(dungeon, step->done, item->kind))
        return false;
    step->done |= strchr("WE", item->kind) ? 0 : bit;
    return true;
}

static bool can_be_won(const Dungeon *dungeon)
{
    static const TsCell moves[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_append_vals(queue, &(Step){dungeon->start}, 1);
    for (guint i = 0; i < queue->len; i++) {
        Step step = g_array_index(queue, Step, i);
        step.done = strike(dungeon, step);
        if (is_won(dungeon, step))
            return true;
        for (size_t move = 0; move < G_N_ELEMENTS(moves); move++) {
            Step next = {{step.cell.x + moves[move].x, step.cell.y + moves[move].y}, step.done};
            if (enter(dungeon, &next) &&
                g_hash_table_add(
                    seen, GUINT_TO_POINTER(next.done << 8 | (next.cell.y * SIDE + next.cell.x))))
                g_array_append_val(queue, next);
        }
    }
    return false;
}

/* Between two warps or guards that meet at a corner, the hero could touch what lies beyond. */
static bool suits(const Dungeon *dungeon, TsCell cell, char kind, bool in_passage)
{
    if (!is_open(dungeon, cell) || item_at(dungeon, cell) ||
        (cell.x == dungeon->start.x && cell.y == dungeon->start.y))
        return false;
    for (int i = 0; i < dungeon->count; i++) {
        const Item *item = &dungeon->items[i];
        if ((strchr("WS", kind) && strchr("WS", item->kind) && ABS(item->cell.x - cell.x) == 1 &&
             ABS(item->cell.y - cell.y) == 1) ||
            (item->kind == WARP && item->to.x == cell.x && item->to.y == cell.y))
            return false;
    }
    const int across = is_open(dungeon, (TsCell){cell.x - 1, cell.y}) +
                       is_open(dungeon, (TsCell){cell.x + 1, cell.y});
    const int down = is_open(dungeon, (TsCell){cell.x, cell.y - 1}) +
                     is_open(dungeon, (TsCell){cell.x, cell.y + 1});
    return !in_passage || ABS(across - down) == 2;
}

static TsCell find_cell(const Dungeon *dungeon, char kind)
{
    for (int tries = 0;; tries++) {
        const int x = ts_trial_int(dungeon->trial, 0, dungeon->width - 1);
        const int y = ts_trial_int(dungeon->trial, 0, dungeon->height - 1);
        if (suits(dungeon, (TsCell){x, y}, kind, tries < 50 && strchr("YRS|", kind)))
            return (TsCell){x, y};
    }
}

static void add_items(Dungeon *dungeon, char kind, int count)
{
    for (; count > 0 && dungeon->count < MOST_ITEMS; count--) {
        Item *item = &dungeon->items[dungeon->count];
        *item = (Item){kind, find_cell(dungeon, kind)};
        dungeon->item_at[item->cell.y][item->cell.x] = dungeon->count + 1;
        item->to = kind == WARP ? find_cell(dungeon, '.') : (TsCell){0};
        dungeon->count++;
    }
}

/* A binary-tree maze, with a few walls added and taken away. */
static void build_walls(Dungeon *dungeon)
{
    TsTrial *trial = dungeon->trial;
    for (int y = 0; y < dungeon->height; y++) {
        for (int x = 0; x < dungeon->width; x++)
            dungeon->walls[y][x] = (x % 2 || y % 2) && !ts_trial_chance(trial, 10);
    }
    for (int y = 0; y < dungeon->height; y += 2) {
        for (int x = y ? 0 : 2; x < dungeon->width; x += 2) {
            const bool up = x == 0 || (y > 0 && ts_trial_chance(trial, 50));
            dungeon->walls[y - up][x - !up] = ts_trial_chance(trial, 3);
        }
    }
}

static void furnish(Dungeon *dungeon)
{
    TsTrial *trial = dungeon->trial;
    dungeon->goal = ts_trial_int(trial, GOAL_EXIT, GOAL_SCORE);
    dungeon->start = (TsCell){-1, -1};
    dungeon->start = find_cell(dungeon, '@');
    const int coins = ts_trial_int(trial, dungeon->goal % 2, 3), gates = ts_trial_chance(trial, 40);
    dungeon->score = ts_trial_int(trial, 1, MAX(coins, 1));
    add_items(dungeon, 'E', dungeon->goal == GOAL_EXIT || ts_trial_chance(trial, 50));
    add_items(dungeon, '$', coins);
    add_items(dungeon, 'S', ts_trial_int(trial, dungeon->goal == GOAL_DEFEAT, 2));
    add_items(dungeon, 't', ts_trial_chance(trial, 60));
    add_items(dungeon, SWITCH, gates);
    add_items(dungeon, GATE, gates);
    add_items(dungeon, WARP, ts_trial_int(trial, -1, 2));
    for (const char *door = "YR"; *door; door++) {
        const int doors = ts_trial_int(trial, 0, *door == 'Y' ? 5 : 1);
        add_items(dungeon, g_ascii_tolower(*door), doors - ts_trial_chance(trial, 30));
        add_items(dungeon, *door, doors);
    }
}

typedef struct {
    double scale, shift;
} Frame;

static TsBox box_of(Frame frame, TsCell cell, double side)
{
    const double x = frame.shift + (cell.x + 0.5) * frame.scale,
                 y = frame.shift + (cell.y + 0.5) * frame.scale;
    return (TsBox){x - side / 2, y - side / 2, x + side / 2, y + side / 2};
}

static void draw_item(TsTrial *trial, Frame frame, const Item *item, int *lever)
{
    static const char kinds[] = "E$tyrYRS!";
    static const char *const classes[][2] = {
        {"exit", ""},         {"coin", ""}, {"sword", ""},         {"key", ""},
        {"key", "color=red"}, {"door", ""}, {"door", "color=red"}, {"enemy", "solid=true"},
        {"switch", ""},
    };
    const TsBox box = box_of(frame, item->cell, frame.scale);
    if (item->kind == GATE) {
        ts_trial_add(trial, "gate", box, "", "switch=%d", *lever);
    } else if (item->kind == WARP) {
        const int end = ts_trial_add(trial, "", box_of(frame, item->to, frame.scale), "", "%s", "");
        ts_trial_add(trial, "warp", box, "", "target=%d", end);
    } else {
        const char *const *class = classes[strchr(kinds, item->kind) - kinds];
        const int id = ts_trial_add(trial, class[0], box, "", "%s", class[1]);
        *lever = item->kind == SWITCH ? id : *lever;
    }
}

static void draw(const Dungeon *dungeon)
{
    TsTrial *trial = dungeon->trial;
    const bool painted = ts_trial_chance(trial, 40);
    const Frame frame = {painted ? 1 : ts_trial_int(trial, 8, 20) / 8.0,
                         painted ? 0 : ts_trial_int(trial, 0, 255) / 256.0};
    const int margin = !painted;
    trial->width = (int)(dungeon->width * frame.scale) + 2 * margin;
    trial->height = (int)(dungeon->height * frame.scale) + 2 * margin;
    for (int y = -margin; y < dungeon->height + margin; y++) {
        for (int x = -margin; x < dungeon->width + margin; x++) {
            if (painted && dungeon->walls[y][x])
                trial->cells[y][x] = '#';
            else if (!is_open(dungeon, (TsCell){x, y}))
                ts_trial_add(trial, "block", box_of(frame, (TsCell){x, y}, frame.scale), "", "%s",
                             "");
        }
    }
    const double side =
        frame.scale * (ts_trial_chance(trial, 50) ? 1 : ts_trial_number(trial, 0.7, 1));
    ts_trial_add(trial, "hero", box_of(frame, dungeon->start, side), "", "%s", "");
    for (int i = 0, lever = 0; i < dungeon->count; i++)
        draw_item(trial, frame, &dungeon->items[i], &lever);
}

void ts_trial_make_dungeon(TsTrial *trial)
{
    static const char *const goals[] = {"exit", "collect", "defeat", "score"};
    Dungeon dungeon = {trial};
    dungeon.width = 2 * ts_trial_int(trial, 4, 5) + 1;
    dungeon.height = 2 * ts_trial_int(trial, 3, 5) + 1;
    build_walls(&dungeon);
    furnish(&dungeon);
    trial->truth = can_be_won(&dungeon) ? TS_TRUTH_BEATABLE : TS_TRUTH_IMPOSSIBLE;

    draw(&dungeon);
    trial->isometric = ts_trial_chance(trial, 10);
    g_string_append_printf(trial->play, "goal=%s score=%d", goals[dungeon.goal], dungeon.score);
    if (ts_trial_chance(trial, 50))
        ts_trial_set(trial, "speed", ts_trial_number(trial, 1, 14));
}
