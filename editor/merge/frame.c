#include "editor/merge/frame.h"

#include "game/map/grid.h"
#include "game/map/tile-data.h"

#include <math.h>

enum {
    MOST_SAMPLES = 1024,
    MOST_OFFSETS = 20000,
};

gboolean ts_frame_is_finite(const TsElement *map)
{
    return map && ts_element_tag(map) == TS_TAG_MAP && !ts_element_get_bool(map, "infinite", FALSE);
}

TsRect ts_frame_size(const TsElement *map)
{
    return (TsRect){0, 0, ts_element_get_int(map, "width", 0),
                    ts_element_get_int(map, "height", 0)};
}

/* How far objects move when the cells move by that many. */
static TsPoint object_shift(const TsGrid *grid, TsCell by)
{
    const TsPoint from = ts_grid_to_object(grid, ts_grid_cell_centre(grid, (TsCell){0, 0}));
    const TsPoint to = ts_grid_to_object(grid, ts_grid_cell_centre(grid, by));
    return (TsPoint){to.x - from.x, to.y - from.y};
}

/* A cell of one version, and the layer of the other version in which it should be found. */
typedef struct {
    const TsCells *other;
    TsCell cell;
    TsGid gid;
    int direction; /* -1 for the base's cells, whose place in the side is less the side's corner */
} Sample;

typedef struct {
    GArray *samples;
    Sample like;
    guint seen, stride;
} Sampler;

/* Only where one tile meets another does a cell say anything about its place. */
static void sample_chunk(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    Sampler *sampler = data;
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        const int x = i % TS_CHUNK_SIDE, y = i / TS_CHUNK_SIDE;
        const gboolean is_inner = x > 0 && y > 0 && x < TS_CHUNK_SIDE - 1 && y < TS_CHUNK_SIDE - 1;
        if (!gids[i] ||
            (is_inner && gids[i - 1] == gids[i] && gids[i + 1] == gids[i] &&
             gids[i - TS_CHUNK_SIDE] == gids[i] && gids[i + TS_CHUNK_SIDE] == gids[i]) ||
            sampler->seen++ % sampler->stride != 0)
            continue;
        Sample sample = sampler->like;
        sample.cell = (TsCell){chunk_x * TS_CHUNK_SIDE + x, chunk_y * TS_CHUNK_SIDE + y};
        sample.gid = gids[i];
        g_array_append_val(sampler->samples, sample);
        if (sampler->samples->len < 2 * MOST_SAMPLES)
            continue;
        for (guint kept = 0; kept < MOST_SAMPLES; kept++)
            g_array_index(sampler->samples, Sample, kept) =
                g_array_index(sampler->samples, Sample, 2 * kept);
        g_array_set_size(sampler->samples, MOST_SAMPLES);
        sampler->stride *= 2;
    }
}

typedef struct {
    TsRect base, size;
    GArray *samples;
    GArray *votes; /* of TsCell: the corner that each of some objects speaks for */
    TsCell best;
    int best_score;
    guint compared, missed; /* at the best corner */
} Search;

static GArray *take_samples(const TsMatches *matches, TsSide side)
{
    Sampler sampler = {g_array_new(FALSE, FALSE, sizeof(Sample)), .stride = 1};
    for (guint i = 0; i < matches->layers->len; i++) {
        const TsElement *const *layer = ((TsMatch *)matches->layers->pdata[i])->element;
        if (!layer[TS_BASE] || !layer[side] || ts_element_tag(layer[side]) != TS_TAG_LAYER)
            continue;
        const TsCells *old = ts_tile_data_cells(layer[TS_BASE]);
        const TsCells *new = ts_tile_data_cells(layer[side]);
        sampler.like = (Sample){new, .direction = -1};
        ts_cells_foreach_chunk(old, sample_chunk, &sampler);
        sampler.like = (Sample){old, .direction = 1};
        ts_cells_foreach_chunk(new, sample_chunk, &sampler);
    }
    return sampler.samples;
}

static TsPoint place_of(const TsElement *object)
{
    return (TsPoint){ts_element_get_number(object, "x", 0), ts_element_get_number(object, "y", 0)};
}

static GArray *take_votes(const TsMatches *matches, TsSide side)
{
    enum { MOST_VOTES = 64 };
    GArray *votes = g_array_new(FALSE, FALSE, sizeof(TsCell));
    const TsGrid grid = ts_grid_read(matches->root->element[TS_BASE]);
    const TsPoint origin = ts_grid_to_object(&grid, ts_grid_cell_centre(&grid, (TsCell){0, 0}));
    for (guint i = 0; i < matches->objects->len && votes->len < MOST_VOTES; i++) {
        const TsElement *const *object = ((TsMatch *)matches->objects->pdata[i])->element;
        if (!object[TS_BASE] || !object[side])
            continue;
        const TsPoint old = place_of(object[TS_BASE]), new = place_of(object[side]);
        const TsPoint moved = {origin.x + old.x - new.x, origin.y + old.y - new.y};
        const TsCell vote = ts_grid_cell_at(&grid, ts_grid_to_picture(&grid, moved));
        g_array_append_val(votes, vote);
    }
    return votes;
}

static void try_corner(Search *search, TsCell corner)
{
    guint compared = search->votes->len, missed = 0;
    for (guint i = 0; i < search->votes->len; i++) {
        const TsCell vote = g_array_index(search->votes, TsCell, i);
        missed += vote.x != corner.x || vote.y != corner.y;
    }
    /* A cell that misses weighs more than one that fits, since plain ground fits anywhere. */
    enum { MISS = 4 };
    const guint count = search->samples->len;
    for (guint i = 0; i < count; i++) {
        if ((int)(compared + count - i) - MISS * (int)missed < search->best_score)
            return;
        const Sample *sample = &g_array_index(search->samples, Sample, i);
        const int x = sample->cell.x + sample->direction * corner.x;
        const int y = sample->cell.y + sample->direction * corner.y;
        if (!ts_rect_contains(sample->direction < 0 ? search->size : search->base, x, y))
            continue;
        compared++;
        missed += ts_cells_get(sample->other, x, y) != sample->gid;
    }
    const int score = (int)compared - MISS * (int)missed;
    if (score > search->best_score) {
        search->best = corner;
        search->best_score = score;
        search->compared = compared;
        search->missed = missed;
    }
}

static TsCell first_cell(const Search *search, int direction)
{
    TsCell first = {G_MAXINT16, G_MAXINT16};
    for (guint i = 0; i < search->samples->len; i++) {
        const Sample *sample = &g_array_index(search->samples, Sample, i);
        if (sample->direction == direction)
            first = (TsCell){MIN(first.x, sample->cell.x), MIN(first.y, sample->cell.y)};
    }
    return first;
}

/* The likeliest first, since an equal score later does not replace it. */
static void try_corners(Search *search)
{
    const TsCell lost = {search->base.width - search->size.width,
                         search->base.height - search->size.height};
    static const int halves[] = {0, 2, 1};
    for (guint i = 0; i < 9; i++)
        try_corner(search, (TsCell){lost.x * halves[i % 3] / 2, lost.y * halves[i / 3] / 2});
    for (guint i = 0; i < search->votes->len; i++)
        try_corner(search, g_array_index(search->votes, TsCell, i));
    const TsCell old = first_cell(search, -1), new = first_cell(search, 1);
    try_corner(search, (TsCell){old.x - new.x, old.y - new.y});

    if ((gint64)(ABS(lost.x) + 1) * (ABS(lost.y) + 1) > MOST_OFFSETS)
        return;
    for (int y = MIN(lost.y, 0); y <= MAX(lost.y, 0); y++) {
        for (int x = MIN(lost.x, 0); x <= MAX(lost.x, 0); x++)
            try_corner(search, (TsCell){x, y});
    }
}

TsFrameOfSide ts_frame_find(const TsMatches *matches, TsSide side)
{
    const TsRect base = ts_frame_size(matches->root->element[TS_BASE]);
    const TsRect size = ts_frame_size(matches->root->element[side]);
    if (ts_rect_equal(base, size))
        return (TsFrameOfSide){size};
    g_autoptr(GArray) samples = take_samples(matches, side);
    g_autoptr(GArray) votes = take_votes(matches, side);
    Search search = {base, size, samples, votes, .best_score = G_MININT};
    try_corners(&search);
    if (2 * search.missed > search.compared || (samples->len > 0 && search.compared == 0))
        return (TsFrameOfSide){size, TRUE};
    return (TsFrameOfSide){{search.best.x, search.best.y, size.width, size.height}};
}

void ts_frame_copy_cells(const TsCells *from, TsRect rect, TsCells *to, TsCell corner)
{
    if (ts_rect_is_empty(rect))
        return;
    g_autofree TsGid *band = g_new(TsGid, (gsize)rect.width * TS_CHUNK_SIDE);
    for (int y = 0; y < rect.height; y += TS_CHUNK_SIDE) {
        const int rows = MIN(TS_CHUNK_SIDE, rect.height - y);
        ts_cells_read(from, (TsRect){rect.x, rect.y + y, rect.width, rows}, band);
        ts_cells_write(to, (TsRect){corner.x, corner.y + y, rect.width, rows}, band);
    }
}

typedef struct {
    TsRect rect;
    TsPoint shift;
} Change;

static void shift_attribute(TsElement *object, const char *name, double by)
{
    /* Rounded, or 141.333 + 32 would differ from the 173.333 that an editor writes. */
    const double scale = 1e6;
    if (by != 0)
        ts_element_set_number(object, name,
                              round((ts_element_get_number(object, name, 0) + by) * scale) / scale);
}

static TsElement *change_element(const TsElement *element, gpointer data)
{
    const Change *change = data;
    const TsTag tag = ts_element_tag(element);
    if (tag != TS_TAG_MAP && tag != TS_TAG_LAYER &&
        (tag != TS_TAG_OBJECT || (change->rect.x == 0 && change->rect.y == 0)))
        return NULL;
    TsElement *copy = ts_element_copy(element);
    if (tag == TS_TAG_OBJECT) {
        shift_attribute(copy, "x", change->shift.x);
        shift_attribute(copy, "y", change->shift.y);
        return copy;
    }
    ts_element_set_int(copy, "width", change->rect.width);
    ts_element_set_int(copy, "height", change->rect.height);
    if (tag == TS_TAG_LAYER) {
        TsCells *cells = ts_cells_new();
        ts_frame_copy_cells(ts_tile_data_cells(element), change->rect, cells, (TsCell){0, 0});
        ts_tile_data_set(copy, cells);
        ts_element_set(copy, "x", NULL);
        ts_element_set(copy, "y", NULL);
    } else if (!ts_frame_is_finite(copy)) {
        ts_element_set(copy, "infinite", "0");
    }
    return copy;
}

void ts_frame_change(TsElement **map, TsRect rect)
{
    if (ts_frame_is_finite(*map) && ts_rect_equal(rect, ts_frame_size(*map)))
        return;
    const TsGrid grid = ts_grid_read(*map);
    Change change = {rect, object_shift(&grid, (TsCell){-rect.x, -rect.y})};
    ts_rewrite(map, change_element, &change);
}
