/* For each of a number of sources, a list of distinct targets: the edges of a graph, or any other
 * one-to-many relation between indices. Zeroed links may be cleared. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t from, to;
} TsLink;

typedef struct {
    int32_t count;
    int32_t *starts;
    int32_t *targets;
} TsLinks;

/* Runs the statement that follows with `item` pointing to each target of `source`. */
#define TS_EACH_LINK(item, links, source)                                                          \
    for (const int32_t *(item) = (links)->targets + (links)->starts[source],                       \
                       *item##_end = (links)->targets + (links)->starts[(source) + 1];             \
         (item) < item##_end; (item)++)

static inline GArray *ts_link_list_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(TsLink));
}

static inline void ts_link_list_add(GArray *list, int32_t from, int32_t to)
{
    g_array_append_vals(list, &(TsLink){from, to}, 1);
}

static inline GArray *ts_index_list_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int32_t));
}

static inline int32_t ts_index_at(const GArray *list, size_t at)
{
    return g_array_index(list, int32_t, at);
}

/* Whether any index in the list is marked. */
static inline bool ts_indices_any(const GArray *list, const bool *marked)
{
    for (guint i = 0; i < list->len; i++) {
        if (marked[ts_index_at(list, i)])
            return true;
    }
    return false;
}

/* `count` indices that are all -1; free them with g_free(). */
int32_t *ts_indices_new(size_t count);

/* From an array of TsLink, whose sources are below `sources` and targets below `targets`. */
TsLinks ts_links_make(const GArray *list, int32_t sources, int32_t targets);
TsLinks ts_links_reversed(const TsLinks *links, int32_t targets);
void ts_links_clear(TsLinks *links);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsLinks, ts_links_clear)

/* For each node of a graph, whether links lead to it from `root`; free it with g_free(). */
bool *ts_links_flood(const TsLinks *links, int32_t root);
/* Numbers the strongly connected components of a graph into `component`, so that no link leads to
 * a higher number, and returns how many there are. */
int32_t ts_links_components(const TsLinks *links, int32_t *component);
