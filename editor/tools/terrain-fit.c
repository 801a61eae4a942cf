#include "editor/tools/terrain-fit.h"

#include "editor/document/region.h"

/* A colour that was asked for outweighs any number that are merely there already. */
enum { FIRM = 10000, FAR = 255, MAX_SHARERS = 3 };

typedef struct {
    TsCell cell;
    TsWangId colors;
    guint8 firm_places; /* a bit each */
    guint depth;        /* how many cells from those that were painted */
    gboolean is_done;
} Wish;

struct TsTerrainFit {
    const TsTerrainSet *set;
    guint32 first_gid;
    const TsGrid *grid;
    TsCells *cells;
    GRand *random;
    GArray *wishes;    /* in the order to grant them */
    TsCells *numbers;  /* for each cell with a wish, one more than its index */
    guint8 *distances; /* between colours: how many transitions lead from one to the other */
};

typedef struct {
    TsCell cell;
    guint place;
} Spot;

static guint8 *distance(const TsTerrainFit *fit, guint a, guint b)
{
    return &fit->distances[a * (fit->set->color_count + 1) + b];
}

static void measure_distances(TsTerrainFit *fit)
{
    const TsTerrainSet *set = fit->set;
    guint count = set->color_count + 1;
    fit->distances = memset(g_malloc(count * count), FAR, count * count);
    for (const TsTerrainTile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        for (guint i = 0; !tile->flags && i < TS_WANG_PLACES * TS_WANG_PLACES; i++) {
            guint a = i / TS_WANG_PLACES, b = i % TS_WANG_PLACES;
            if (ts_terrain_uses_place(set, a) && ts_terrain_uses_place(set, b))
                *distance(fit, ts_wang_color(tile->id, a), ts_wang_color(tile->id, b)) = 1;
        }
    }
    for (guint via = 0; via < count; via++) {
        *distance(fit, via, via) = 0;
        for (guint i = 0; i < count * count; i++) {
            guint around = *distance(fit, i / count, via) + *distance(fit, via, i % count);
            fit->distances[i] = (guint8)MIN(fit->distances[i], around);
        }
    }
}

TsTerrainFit *ts_terrain_fit_new(const TsTerrainSet *set, guint32 first_gid, const TsGrid *grid,
                                 TsCells *cells, GRand *random)
{
    TsTerrainFit *fit = g_new(TsTerrainFit, 1);
    *fit = (TsTerrainFit){set,           first_gid, grid,
                          cells,         random,    g_array_new(FALSE, FALSE, sizeof(Wish)),
                          ts_cells_new()};
    measure_distances(fit);
    return fit;
}

void ts_terrain_fit_free(TsTerrainFit *fit)
{
    g_array_unref(fit->wishes);
    ts_cells_free(fit->numbers);
    g_free(fit->distances);
    g_free(fit);
}

static TsWangId colors_at(const TsTerrainFit *fit, TsCell cell)
{
    TsGid gid = ts_cells_get(fit->cells, cell.x, cell.y);
    return ts_terrain_id_of(fit->set, (gid & ~TS_GID_FLAGS) - fit->first_gid, gid & TS_GID_FLAGS);
}

/* The other cells that have that corner or edge, and what it is to them. */
static guint sharers(const TsTerrainFit *fit, Spot spot, Spot others[MAX_SHARERS])
{
    guint count = 0;
    for (int side = spot.place % 2 ? -1 : 0; side <= (int)(spot.place % 2); side++) {
        guint way = (spot.place + TS_WANG_PLACES + side) % TS_WANG_PLACES;
        others[count++] = (Spot){ts_wang_neighbour(fit->grid, spot.cell, way),
                                 (spot.place + TS_WANG_PLACES + 4 + 2 * side) % TS_WANG_PLACES};
    }
    return count;
}

static Wish *wish_at(const TsTerrainFit *fit, TsCell cell)
{
    guint number = ts_cells_get(fit->numbers, cell.x, cell.y);
    return number ? &g_array_index(fit->wishes, Wish, number - 1) : NULL;
}

/* A cell with no terrain takes after its neighbours. */
static TsWangId present_colors(const TsTerrainFit *fit, TsCell cell)
{
    TsWangId colors = colors_at(fit, cell);
    for (guint place = 0, own = colors != 0; !own && place < TS_WANG_PLACES; place++) {
        Spot others[MAX_SHARERS];
        for (guint i = sharers(fit, (Spot){cell, place}, others); i-- > 0;) {
            guint color = ts_wang_color(colors_at(fit, others[i].cell), others[i].place);
            colors = color ? ts_wang_with(colors, place, color) : colors;
        }
    }
    return colors;
}

static void insist(TsTerrainFit *fit, Spot spot, guint color, guint depth)
{
    if (!ts_rect_contains(ts_paintable_rect(fit->grid), spot.cell.x, spot.cell.y))
        return;
    if (!wish_at(fit, spot.cell)) {
        Wish wish = {spot.cell, present_colors(fit, spot.cell), 0, depth};
        g_array_append_val(fit->wishes, wish);
        ts_cells_set(fit->numbers, spot.cell.x, spot.cell.y, fit->wishes->len);
    }
    Wish *wish = wish_at(fit, spot.cell);
    if (depth > 0 && wish->firm_places >> spot.place & 1)
        return;
    wish->colors = ts_wang_with(wish->colors, spot.place, color);
    wish->firm_places |= (guint8)(1 << spot.place);
}

void ts_terrain_fit_want(TsTerrainFit *fit, TsCell cell, guint place, guint color)
{
    Spot others[MAX_SHARERS];
    insist(fit, (Spot){cell, place}, color, 0);
    for (guint i = sharers(fit, (Spot){cell, place}, others); i-- > 0;)
        insist(fit, others[i], color, 0);
}

static guint misfit(const TsTerrainFit *fit, const Wish *wish, TsWangId colors)
{
    guint sum = 0;
    for (guint place = 0; place < TS_WANG_PLACES; place++) {
        guint wanted = ts_wang_color(wish->colors, place), got = ts_wang_color(colors, place);
        if (wanted != got && ts_terrain_uses_place(fit->set, place))
            sum += *distance(fit, wanted, got) + (wish->firm_places >> place & 1 ? FIRM : 0);
    }
    return sum;
}

/* What is there stays unless something fits better; among the best, lots are drawn by weight. */
static TsGid choose(TsTerrainFit *fit, const Wish *wish)
{
    const TsTerrainSet *set = fit->set;
    TsGid chosen = ts_cells_get(fit->cells, wish->cell.x, wish->cell.y);
    guint present = misfit(fit, wish, colors_at(fit, wish->cell)), best = present;
    double total = 0;
    if (misfit(fit, wish, 0) < best) {
        best = misfit(fit, wish, 0);
        chosen = 0;
    }
    for (const TsTerrainTile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        guint score = misfit(fit, wish, tile->id);
        if (score >= present || score > best)
            continue;
        total = (score < best ? 0 : total) + tile->weight;
        if (score < best || g_rand_double(fit->random) * total < tile->weight)
            chosen = (fit->first_gid + tile->tile->id) | tile->flags;
        best = score;
    }
    return chosen;
}

/* Neighbours that no longer match must follow. */
static void pass_on(TsTerrainFit *fit, TsCell cell, guint depth)
{
    TsWangId colors = colors_at(fit, cell);
    for (guint place = 0; place < TS_WANG_PLACES; place++) {
        Spot others[MAX_SHARERS];
        guint color = ts_wang_color(colors, place);
        guint count =
            ts_terrain_uses_place(fit->set, place) ? sharers(fit, (Spot){cell, place}, others) : 0;
        for (guint i = 0; i < count; i++) {
            const Wish *wish = wish_at(fit, others[i].cell);
            TsWangId theirs = colors_at(fit, others[i].cell);
            gboolean clashes = theirs && ts_wang_color(theirs, others[i].place) != color;
            if (wish ? !wish->is_done : clashes && depth <= fit->set->color_count)
                insist(fit, others[i], color, depth);
        }
    }
}

void ts_terrain_fit_apply(TsTerrainFit *fit, const TsCells *mask)
{
    for (guint i = 0; i < fit->wishes->len; i++) {
        Wish *wish = &g_array_index(fit->wishes, Wish, i);
        wish->is_done = TRUE;
        if (mask && !ts_cells_get(mask, wish->cell.x, wish->cell.y))
            continue;
        ts_cells_set(fit->cells, wish->cell.x, wish->cell.y, choose(fit, wish));
        pass_on(fit, wish->cell, wish->depth + 1);
    }
}
