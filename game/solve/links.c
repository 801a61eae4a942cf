#include "game/solve/links.h"

#include <string.h>

int32_t *ts_indices_new(size_t count)
{
    return memset(g_new(int32_t, count + 1), 0xff, (count + 1) * sizeof(int32_t));
}

static void drop_repeats(TsLinks *links, int32_t targets)
{
    g_autofree int32_t *last_source = ts_indices_new(targets);
    int32_t kept = 0;
    for (int32_t source = 0; source < links->count; source++) {
        const int32_t first = kept;
        TS_EACH_LINK (target, links, source) {
            if (last_source[*target] != source)
                links->targets[kept++] = *target;
            last_source[*target] = source;
        }
        links->starts[source] = first;
    }
    links->starts[links->count] = kept;
}

TsLinks ts_links_make(const GArray *list, int32_t sources, int32_t targets)
{
    const TsLink *all = (const TsLink *)list->data;
    TsLinks links = {sources, g_new0(int32_t, sources + 2), g_new0(int32_t, list->len + 1)};
    for (guint i = 0; i < list->len; i++)
        links.starts[all[i].from + 2]++;
    for (int32_t source = 0; source < sources; source++)
        links.starts[source + 2] += links.starts[source + 1];
    for (guint i = 0; i < list->len; i++)
        links.targets[links.starts[all[i].from + 1]++] = all[i].to;
    drop_repeats(&links, targets);
    return links;
}

TsLinks ts_links_reversed(const TsLinks *links, int32_t targets)
{
    g_autoptr(GArray) list = g_array_set_size(ts_link_list_new(), links->starts[links->count]);
    for (int32_t source = 0; source < links->count; source++) {
        TS_EACH_LINK (target, links, source)
            g_array_index(list, TsLink, target - links->targets) = (TsLink){*target, source};
    }
    return ts_links_make(list, targets, links->count);
}

void ts_links_clear(TsLinks *links)
{
    g_free(links->starts);
    g_free(links->targets);
    *links = (TsLinks){0};
}

bool *ts_links_flood(const TsLinks *links, int32_t root)
{
    bool *reached = g_new0(bool, links->count);
    g_autoptr(GArray) queue = g_array_append_val(ts_index_list_new(), root);
    reached[root] = true;
    for (guint i = 0; i < queue->len; i++) {
        TS_EACH_LINK (next, links, ts_index_at(queue, i)) {
            if (!reached[*next])
                g_array_append_vals(queue, next, 1);
            reached[*next] = true;
        }
    }
    return reached;
}

/* Gabow's path-based algorithm, with its own stacks: a maze is deeper than a thread's stack. */
typedef struct {
    const TsLinks *links;
    int32_t *component;
    int32_t *order; /* a visited node's position in `open` */
    int32_t *open, *bounds, *path, *cursor;
    int32_t open_count, bound_count, depth, found;
} Walk;

static void enter(Walk *walk, int32_t node)
{
    walk->order[node] = walk->bounds[walk->bound_count++] = walk->open_count;
    walk->open[walk->open_count++] = node;
    walk->cursor[walk->depth] = walk->links->starts[node];
    walk->path[walk->depth++] = node;
}

static void leave(Walk *walk, int32_t node)
{
    walk->depth--;
    if (walk->bounds[walk->bound_count - 1] != walk->order[node])
        return;
    walk->bound_count--;
    while (walk->open_count > walk->order[node])
        walk->component[walk->open[--walk->open_count]] = walk->found;
    walk->found++;
}

static void walk_from(Walk *walk, int32_t root)
{
    enter(walk, root);
    while (walk->depth > 0) {
        const int32_t node = walk->path[walk->depth - 1];
        if (walk->cursor[walk->depth - 1] == walk->links->starts[node + 1]) {
            leave(walk, node);
            continue;
        }
        const int32_t next = walk->links->targets[walk->cursor[walk->depth - 1]++];
        if (walk->order[next] < 0) {
            enter(walk, next);
        } else if (walk->component[next] < 0) {
            while (walk->bounds[walk->bound_count - 1] > walk->order[next])
                walk->bound_count--;
        }
    }
}

int32_t ts_links_components(const TsLinks *links, int32_t *component)
{
    const size_t count = links->count;
    g_autofree int32_t *room = ts_indices_new(5 * count);
    Walk walk = {links,           component, room, room + count, room + 2 * count, room + 3 * count,
                 room + 4 * count};
    memset(component, 0xff, count * sizeof *component);
    for (int32_t node = 0; node < links->count; node++) {
        if (walk.order[node] < 0)
            walk_from(&walk, node);
    }
    return walk.found;
}
