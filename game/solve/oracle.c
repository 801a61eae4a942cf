#include "game/solve/oracle.h"

#include "game/solve/keys.h"

enum { MOST_BYTES = 48 << 20 };

typedef struct Choice Choice;

struct Choice {
    TsProgress *progress; /* spread safely */
    size_t size;
    Choice *parent; /* within one question */
    Choice *win;    /* where it leads, if that is known to be a win */
    guint question; /* the last one that reached it */
    bool hopeless;
};

struct TsOracle {
    TsLogic *logic;
    GHashTable *choices;
    guint question;
};

static guint choice_hash(gconstpointer data)
{
    const Choice *choice = data;
    const uint64_t *words = (const uint64_t *)choice->progress;
    uint64_t hash = 0;
    for (size_t i = 0; i < choice->size / sizeof *words; i++) {
        hash = (hash ^ words[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return (guint)hash;
}

static gboolean choice_equal(gconstpointer first, gconstpointer second)
{
    const Choice *a = first, *b = second;
    return memcmp(a->progress, b->progress, a->size) == 0;
}

static void choice_free(gpointer data)
{
    Choice *choice = data;
    g_free(choice->progress);
    g_free(choice);
}

TsOracle *ts_oracle_new(TsLogic *logic)
{
    TsOracle *oracle = g_new0(TsOracle, 1);
    oracle->logic = logic;
    oracle->choices = g_hash_table_new_full(choice_hash, choice_equal, choice_free, NULL);
    return oracle;
}

void ts_oracle_free(TsOracle *oracle)
{
    g_hash_table_unref(oracle->choices);
    g_free(oracle);
}

static size_t bytes_held(const TsOracle *oracle)
{
    return g_hash_table_size(oracle->choices) * (oracle->logic->size + 2 * sizeof(Choice));
}

/* Takes `progress`, and spreads it. */
static Choice *find_choice(TsOracle *oracle, TsProgress *progress)
{
    ts_progress_spread(oracle->logic, progress, TS_SPREAD_SAFELY);
    ts_budget_spend(oracle->logic->budget, 2 + oracle->logic->size / 64);
    const Choice wanted = {progress, oracle->logic->size};
    Choice *choice = g_hash_table_lookup(oracle->choices, &wanted);
    if (choice) {
        g_free(progress);
        return choice;
    }
    choice = g_memdup2(&wanted, sizeof wanted);
    choice->win = progress->won ? choice : NULL;
    g_hash_table_add(oracle->choices, choice);
    return choice;
}

static void list_moves(TsLogic *logic, TsProgress *progress, GArray *doors, GArray *passages)
{
    ts_progress_spread(logic, progress, TS_SPREAD_SAFELY);
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < logic->within->len; i++) {
        const int32_t region = ts_index_at(logic->within, i);
        TS_EACH_LINK (chance, &logic->regions->chances, region) {
            const int32_t thing = *chance / TS_WAYS;
            if (logic->world->things[thing].kind == TS_CLASS_DOOR &&
                ts_progress_can_take(logic, progress, thing, TS_BY_TOUCH) &&
                g_hash_table_add(listed, GINT_TO_POINTER(-1 - thing)))
                g_array_append_val(doors, thing);
        }
        TS_EACH_LINK (next, &logic->regions->onward, region) {
            if (ts_logic_is_ahead(logic, *next) && !ts_logic_is_within(logic, *next) &&
                g_hash_table_add(listed, GINT_TO_POINTER(*next)))
                g_array_append_vals(passages, next, 1);
        }
    }
}

static int32_t doors_shut(const TsLogic *logic, const TsProgress *progress, int color)
{
    int32_t count = 0;
    for (int32_t thing = 0; thing < logic->world->thing_count; thing++) {
        const TsThing *own = &logic->world->things[thing];
        count += own->kind == TS_CLASS_DOOR && own->color == color &&
                 !ts_progress_is_done(progress, thing) &&
                 !ts_progress_shuns(logic, progress, thing);
    }
    ts_budget_spend(logic->budget, logic->world->thing_count / 32);
    return count;
}

/* Whether the door has led to a key of its colour that cannot be had in any other way. */
static bool repays_its_key(TsLogic *logic, const TsProgress *before, int32_t door,
                           const TsProgress *after)
{
    const int color = logic->world->things[door].color;
    if (after->keys[color] < before->keys[color])
        return false;
    g_autofree TsProgress *without = ts_progress_copy(logic, before);
    ts_progress_shun(logic, without, door);
    ts_progress_spread(logic, without, TS_SPREAD_FREELY);
    for (int32_t thing = 0; thing < logic->world->thing_count; thing++) {
        const TsThing *own = &logic->world->things[thing];
        if (own->kind == TS_CLASS_KEY && own->color == color && ts_progress_is_done(after, thing) &&
            !ts_progress_is_done(without, thing))
            return true;
    }
    return false;
}

/* Fills `children`, the likeliest last. A door that repays its key, or whose colour has keys to
 * spare, can never be a mistake, so then it is the only move that need be tried. */
static void find_children(TsOracle *oracle, Choice *choice, GPtrArray *children)
{
    TsLogic *logic = oracle->logic;
    const TsProgress *own = choice->progress;
    g_autoptr(GArray) doors = ts_index_list_new();
    g_autoptr(GArray) passages = ts_index_list_new();
    list_moves(logic, choice->progress, doors, passages);

    g_ptr_array_set_size(children, 0);
    for (guint i = 0; i < doors->len && !logic->budget->cancelled; i++) {
        const int color = logic->world->things[ts_index_at(doors, i)].color;
        TsProgress *after = ts_progress_copy(logic, own);
        ts_progress_take(logic, after, ts_index_at(doors, i));
        Choice *child = find_choice(oracle, after);
        if (own->keys[color] >= doors_shut(logic, own, color) ||
            repays_its_key(logic, own, ts_index_at(doors, i), child->progress)) {
            g_ptr_array_set_size(children, 0);
            g_ptr_array_add(children, child);
            return;
        }
        g_ptr_array_add(children, child);
    }
    for (guint i = 0; i < passages->len && !logic->budget->cancelled; i++) {
        TsProgress *after = ts_progress_copy(logic, own);
        after->region = ts_index_at(passages, i);
        g_ptr_array_insert(children, 0, find_choice(oracle, after));
    }
}

static bool might_win(TsLogic *logic, const TsProgress *progress)
{
    g_autofree TsProgress *best = ts_progress_copy(logic, progress);
    ts_progress_spread(logic, best, TS_SPREAD_FREELY);
    return best->won && ts_keys_may_suffice(logic, progress, best);
}

static Choice *begin_question(TsOracle *oracle, const TsProgress *progress)
{
    if (bytes_held(oracle) > MOST_BYTES / 2)
        g_hash_table_remove_all(oracle->choices);
    Choice *root = find_choice(oracle, ts_progress_copy(oracle->logic, progress));
    root->question = ++oracle->question;
    root->parent = NULL;
    return root;
}

static bool may_go_on(const TsOracle *oracle)
{
    return ts_budget_is_left(oracle->logic->budget) && bytes_held(oracle) < MOST_BYTES;
}

static void push_children(TsOracle *oracle, Choice *choice, GPtrArray *stack)
{
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    find_children(oracle, choice, children);
    for (guint i = 0; i < children->len; i++) {
        Choice *child = children->pdata[i];
        if (child->question == oracle->question)
            continue;
        child->question = oracle->question;
        child->parent = choice;
        g_ptr_array_add(stack, child);
    }
}

static TsProspect search(TsOracle *oracle, Choice *root)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    g_autoptr(GPtrArray) tried = g_ptr_array_new();
    g_ptr_array_add(stack, root);
    while (stack->len) {
        Choice *choice = g_ptr_array_steal_index_fast(stack, stack->len - 1);
        if (choice->win) {
            for (Choice *before = choice->parent; before; before = before->parent)
                before->win = choice->win;
            return TS_PROSPECT_GOOD;
        }
        if (choice->hopeless)
            continue;
        if (!may_go_on(oracle))
            return TS_PROSPECT_UNKNOWN;
        g_ptr_array_add(tried, choice);
        if (might_win(oracle->logic, choice->progress))
            push_children(oracle, choice, stack);
    }
    if (oracle->logic->budget->cancelled)
        return TS_PROSPECT_UNKNOWN;
    for (guint i = 0; i < tried->len; i++)
        ((Choice *)tried->pdata[i])->hopeless = true;
    return TS_PROSPECT_NONE;
}

TsProspect ts_oracle_ask(TsOracle *oracle, const TsProgress *progress, guint64 work,
                         const TsProgress **win)
{
    Choice *root = begin_question(oracle, progress);
    const guint64 limit = ts_budget_narrow(oracle->logic->budget, work);
    const TsProspect prospect = search(oracle, root);
    oracle->logic->budget->limit = limit;
    if (win && prospect == TS_PROSPECT_GOOD)
        *win = root->win->progress;
    return prospect;
}

void ts_oracle_shun_unopened(TsOracle *oracle, TsProgress *progress, guint64 work)
{
    TsLogic *logic = oracle->logic;
    g_autofree TsProgress *ever = ts_progress_copy(logic, progress);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    g_ptr_array_add(stack, begin_question(oracle, progress));
    const guint64 limit = ts_budget_narrow(logic->budget, work);
    while (stack->len && may_go_on(oracle)) {
        Choice *choice = g_ptr_array_steal_index_fast(stack, stack->len - 1);
        for (size_t i = 0; i < logic->words; i++)
            ever->bits[i] |= choice->progress->bits[i];
        push_children(oracle, choice, stack);
    }
    logic->budget->limit = limit;
    for (int32_t thing = 0; thing < logic->world->thing_count && stack->len == 0; thing++) {
        if (logic->world->things[thing].kind == TS_CLASS_DOOR && !ts_progress_is_done(ever, thing))
            ts_progress_shun(logic, progress, thing);
    }
}
