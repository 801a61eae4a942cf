/* Draws a grid of cells tile by tile. */
#include "game/draw/painter-private.h"

#include <math.h>

enum { MEMO_BITS = 14 };

/* A shrunken cell is one flat colour once its area is a device pixel. On screen that starts at a
 * larger area, unless some tile reaches far beyond its cell. */
static const double FLAT_AREA = 1.001, FLAT_AREA_ON_SCREEN = 9, FAR_REACH = 4;

typedef struct {
    TsGid gid;
    TsColor tint;
    guint generation; /* the tile cache's */
    guint epoch;      /* the memo's */
    /* Rounding gives a tile two widths and two heights, which their parity tells apart. */
    const TsCachedTile *cache[2][2];
    TsFigure figure;
    guint64 time_ms;
} Entry;

struct TsCellMemo {
    guint epoch;
    TsPoint scale;
    Entry entries[1 << MEMO_BITS];
};

typedef struct {
    TsPainter *painter;
    const TsCellsJob *job;
    TsLattice lattice;
    TsPoint shift;
    TsSampling edges;
} Walk;

static void use_map(TsPainter *painter, const TsMap *map)
{
    if (painter->map == map)
        return;
    if (!painter->map || !ts_map_same_tiles(painter->map, map)) {
        painter->overhang = ts_map_overhang(map);
        g_clear_pointer(&painter->cell_memo, g_free);
        g_clear_pointer(&painter->color_memo, g_free);
    }
    g_clear_pointer(&painter->map, ts_map_unref);
    painter->map = ts_map_ref(map);
}

static void prepare_memo(TsPainter *painter)
{
    if (!painter->cell_memo)
        painter->cell_memo = g_new0(TsCellMemo, 1);
    TsCellMemo *memo = painter->cell_memo;
    TsPoint scale = painter->camera.scale;
    if (memo->scale.x != scale.x || memo->scale.y != scale.y) {
        memo->scale = scale;
        memo->epoch++;
    }
}

static inline Entry *entry_of(const Walk *walk, TsGid gid)
{
    TsPainter *painter = walk->painter;
    TsCellMemo *memo = painter->cell_memo;
    TsColor tint = walk->job->tint;
    Entry *entry = &memo->entries[(gid + (gid >> 28) * 1237 + tint % 4093) % (1 << MEMO_BITS)];
    if (G_UNLIKELY(entry->gid != gid || entry->tint != tint || entry->epoch != memo->epoch ||
                   entry->generation != painter->cache.generation ||
                   entry->time_ms != painter->time_ms)) {
        *entry = (Entry){
            .gid = gid,
            .tint = tint,
            .generation = painter->cache.generation,
            .epoch = memo->epoch,
            .figure = ts_figure_of_gid(painter, walk->job->map, gid, painter->time_ms),
            .time_ms = painter->time_ms,
        };
    }
    return entry;
}

static inline void draw_cell(const Walk *walk, int x, int y, TsGid gid)
{
    TsPainter *painter = walk->painter;
    Entry *entry = entry_of(walk, gid);
    const TsFigure *figure = &entry->figure;
    TsRect device = ts_snap_box(ts_box_moved(figure->box, ts_lattice_anchor(&walk->lattice, x, y)),
                                painter->camera.scale, walk->shift);
    const TsCachedTile **cached = &entry->cache[device.height & 1][device.width & 1];
    if (G_UNLIKELY(!*cached || (*cached)->look.width != device.width ||
                   (*cached)->look.height != device.height)) {
        gboolean is_seen = !ts_rect_is_empty(ts_pixels_crop(&painter->pixels, device));
        *cached =
            is_seen ? ts_figure_cached(painter, figure, device, entry->tint, walk->edges) : NULL;
    }
    if (!*cached) {
        ts_figure_draw(painter, figure, device, entry->tint, walk->edges);
        return;
    }
    ts_pixels_blit(&painter->pixels, device, (*cached)->pixels, (*cached)->extents);
    if (figure->next_change != TS_TIME_STILL)
        ts_painter_note_animation(painter, device, figure->next_change);
}

static int steps_within_chunk(int coordinate, int step)
{
    int inside = coordinate & (TS_CHUNK_SIDE - 1);
    if (step == 0)
        return G_MAXINT;
    return (step > 0 ? TS_CHUNK_SIDE - 1 - inside : inside) / abs(step) + 1;
}

static void draw_run(TsCellRun run, gpointer data)
{
    const Walk *walk = data;
    const TsCellsJob *job = walk->job;
    const int mask = TS_CHUNK_SIDE - 1, stride = run.step.y * TS_CHUNK_SIDE + run.step.x;
    for (TsCell cell = run.first; run.count > 0;) {
        int count = MIN(steps_within_chunk(cell.x, run.step.x), run.count);
        count = MIN(steps_within_chunk(cell.y, run.step.y), count);
        const TsGid *chunk =
            ts_cells_chunk(job->cells, cell.x >> TS_CHUNK_BITS, cell.y >> TS_CHUNK_BITS);
        int first = (cell.y & mask) * TS_CHUNK_SIDE + (cell.x & mask);
        for (int i = 0; chunk && i < count; i++) {
            TsGid gid = chunk[first + i * stride];
            if (!gid)
                continue;
            TsCell here = {cell.x + i * run.step.x, cell.y + i * run.step.y};
            if (job->hooks.cell)
                gid = job->hooks.cell(job->layer, here, gid, job->hooks.data);
            if (gid & ~TS_GID_FLAGS)
                draw_cell(walk, here.x, here.y, gid);
        }
        cell = (TsCell){cell.x + count * run.step.x, cell.y + count * run.step.y};
        run.count -= count;
    }
}

static gboolean is_distant(const TsPainter *painter, const TsLattice *lattice)
{
    TsPoint scale = painter->camera.scale;
    TsBox reach = painter->overhang;
    double area = fabs(lattice->across.x * lattice->down.y - lattice->across.y * lattice->down.x) /
                  4 * scale.x * scale.y;
    double farthest = fmax(fmax(reach.left, reach.right), fmax(reach.top, reach.bottom)) * scale.x;
    gboolean hurries = painter->filter == TS_FILTER_CRISP && farthest < FAR_REACH;
    return scale.x < 1 && area < (hurries ? FLAT_AREA_ON_SCREEN : FLAT_AREA);
}

void ts_paint_cells_job(TsPainter *painter, const TsCellsJob *job)
{
    use_map(painter, job->map);
    const TsGrid *grid = &job->map->grid;
    const TsCamera *camera = &painter->camera;
    Walk walk = {
        .painter = painter,
        .job = job,
        .lattice = ts_lattice_new(grid),
        .shift = ts_camera_to_device(camera, job->offset),
        .edges = grid->orientation == TS_ORIENTATION_ORTHOGONAL ? TS_SAMPLE_NEAREST
                                                                : TS_SAMPLE_SOLID_EDGES,
    };
    if (is_distant(painter, &walk.lattice)) {
        ts_paint_distant_cells(painter, job);
        return;
    }
    prepare_memo(painter);
    TsBox reach = painter->overhang;
    TsBox seen =
        ts_box_moved(ts_painter_visible(painter), (TsPoint){-job->offset.x, -job->offset.y});
    seen = (TsBox){seen.left - reach.right, seen.top - reach.bottom, seen.right + reach.left,
                   seen.bottom + reach.top};
    ts_grid_foreach_run(grid, ts_box_grown(seen, 1 / camera->scale.x), draw_run, &walk);
}

void ts_paint_cells(TsPainter *painter, const TsMap *map, const TsCells *cells, TsPoint offset,
                    double opacity)
{
    ts_paint_cells_job(painter, &(TsCellsJob){.map = map,
                                              .cells = cells,
                                              .offset = offset,
                                              .tint = ts_color_faded(TS_COLOR_WHITE, opacity)});
}
