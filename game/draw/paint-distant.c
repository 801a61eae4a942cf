/* Draws cells that are too small to show a picture: each pixel takes the mean colour of the tile
 * under it, so the cost follows the pixels however many cells they cover. */
#include "game/draw/painter-private.h"

#include <math.h>
#include <string.h>

enum { MEMO_SIZE = 1 << 14, FRACTION = 28 };

struct TsColorMemo {
    struct {
        TsGid gid;
        TsPixel color;
    } entries[MEMO_SIZE];
};

/* A position among the cells, in fixed point so that no pan or clip changes how it rounds. */
typedef struct {
    gint64 x, y;
} Position;

typedef struct {
    Position origin; /* under the scaled picture's pixel (0, 0) */
    Position across, down;
} Projection;

G_GNUC_NO_INLINE static TsPixel mean_color(TsPainter *painter, const TsMap *map, TsGid gid)
{
    TsFigure figure = ts_figure_of_gid(painter, map, gid, TS_TIME_STILL);
    gboolean is_square = map->grid.orientation == TS_ORIENTATION_ORTHOGONAL;
    gboolean is_sharp = is_square && painter->filter == TS_FILTER_NEAREST;
    TsTileLook look = {figure.source, 1, 1, TS_COLOR_WHITE,
                       is_sharp ? TS_SAMPLE_NEAREST : TS_SAMPLE_MEAN};
    TsPixel mean;
    ts_sample_row(&look, 0, 0, 1, &mean);
    if (is_square)
        return mean;
    /* A diamond fills its cell with only half of its picture. */
    TsColor color = ts_pixel_to_color(mean);
    return ts_pixel_from_color(MIN((color >> 24) * 9 / 4, 255) << 24 | (color & 0xffffff));
}

/* The entry for gid 0 is right from the start, so that empty cells need no branch of their own. */
static inline TsPixel color_of(TsPainter *painter, TsColorMemo *memo, TsGid gid)
{
    gid &= ~TS_GID_FLAGS;
    guint slot = gid % MEMO_SIZE;
    if (G_UNLIKELY(memo->entries[slot].gid != gid)) {
        memo->entries[slot].gid = gid;
        memo->entries[slot].color = gid ? mean_color(painter, painter->map, gid) : 0;
    }
    return memo->entries[slot].color;
}

static Position fixed(double x, double y)
{
    return (Position){llround(ldexp(x, FRACTION)), llround(ldexp(y, FRACTION))};
}

/* At this size a staggered grid is as good as a plain one. */
static gboolean project(const TsCamera *camera, const TsCellsJob *job, Projection *projection)
{
    TsLattice lattice = ts_lattice_new(&job->map->grid);
    TsPoint centre = ts_grid_cell_centre(&job->map->grid, (TsCell){0, 0});
    cairo_matrix_t matrix = {lattice.across.x / 2,     lattice.across.y / 2,
                             lattice.down.x / 2,       lattice.down.y / 2,
                             centre.x + job->offset.x, centre.y + job->offset.y};
    cairo_matrix_translate(&matrix, -0.5, -0.5);
    if (cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS)
        return FALSE;
    cairo_matrix_scale(&matrix, 1 / camera->scale.x, 1 / camera->scale.y);
    cairo_matrix_translate(&matrix, 0.5, 0.5);
    *projection = (Projection){fixed(matrix.x0, matrix.y0), fixed(matrix.xx, matrix.yx),
                               fixed(matrix.xy, matrix.yy)};
    return TRUE;
}

/* How many steps from `position` on stay in its chunk. */
static inline gint64 steps_within_chunk(gint64 position, gint64 step)
{
    const gint64 last = ((gint64)TS_CHUNK_SIDE << FRACTION) - 1, inside = position & last;
    if (step == 0)
        return G_MAXINT;
    return (step > 0 ? (last - inside) / step : inside / -step) + 1;
}

static inline guint index_in_chunk(Position at)
{
    const guint mask = TS_CHUNK_SIDE - 1;
    return ((guint)(at.y >> FRACTION) & mask) * TS_CHUNK_SIDE + ((guint)(at.x >> FRACTION) & mask);
}

static void sample_chunk(TsPainter *painter, const TsCellsJob *job, const TsGid *chunk, Position at,
                         Position step, TsPixel *row, int count)
{
    TsColorMemo *memo = painter->color_memo;
    if (step.y == 0 && !job->hooks.cell) {
        const TsGid *gids = chunk + index_in_chunk((Position){0, at.y});
        gint64 x = at.x & (((gint64)TS_CHUNK_SIDE << FRACTION) - 1);
        for (int i = 0; i < count; i++, x += step.x)
            row[i] = color_of(painter, memo, gids[x >> FRACTION]);
        return;
    }
    for (int i = 0; i < count; i++, at.x += step.x, at.y += step.y) {
        TsGid gid = chunk[index_in_chunk(at)];
        if (G_UNLIKELY(job->hooks.cell) && gid)
            gid = job->hooks.cell(job->layer,
                                  (TsCell){(int)(at.x >> FRACTION), (int)(at.y >> FRACTION)}, gid,
                                  job->hooks.data);
        row[i] = color_of(painter, memo, gid);
    }
}

/* Returns whether the row met any chunk. */
static gboolean sample_row(TsPainter *painter, const TsCellsJob *job, const Projection *projection,
                           Position at, TsPixel *row, int width)
{
    const Position step = projection->across, down = projection->down;
    gboolean met_any = FALSE;
    for (int done = 0, count; done < width; done += count) {
        gint64 steps = MIN(steps_within_chunk(at.x, step.x), steps_within_chunk(at.y, step.y));
        count = (int)MIN(steps, width - done);
        const TsGid *chunk = ts_cells_chunk(job->cells, (int)(at.x >> (FRACTION + TS_CHUNK_BITS)),
                                            (int)(at.y >> (FRACTION + TS_CHUNK_BITS)));
        if (chunk) {
            /* Chunks lie far apart in memory, so fetch now what the next row will read. */
            guint below = index_in_chunk((Position){at.x + down.x, at.y + down.y});
            __builtin_prefetch(chunk + below);
            __builtin_prefetch(chunk + (below ^ TS_CHUNK_SIDE / 2));
            sample_chunk(painter, job, chunk, at, step, row + done, count);
        } else {
            memset(row + done, 0, count * sizeof(TsPixel));
        }
        met_any |= chunk != NULL;
        at = (Position){at.x + count * step.x, at.y + count * step.y};
    }
    return met_any;
}

void ts_paint_distant_cells(TsPainter *painter, const TsCellsJob *job)
{
    const TsCamera *camera = &painter->camera;
    TsBox room = ts_grid_rect_box(&job->map->grid, ts_grid_room(&job->map->grid));
    TsRect area =
        ts_pixels_crop(&painter->pixels, ts_camera_rect(camera, ts_box_moved(room, job->offset)));
    Projection projection;
    if (ts_rect_is_empty(area) || !project(camera, job, &projection))
        return;
    if (!painter->color_memo)
        painter->color_memo = g_new0(TsColorMemo, 1);

    g_autofree TsPixel *row = g_new(TsPixel, area.width);
    gint64 x = area.x + (gint64)camera->corner.x, y = area.y + (gint64)camera->corner.y;
    Position across = projection.across, down = projection.down;
    Position at = {projection.origin.x + x * across.x + y * down.x,
                   projection.origin.y + x * across.y + y * down.y};
    gboolean is_upright = across.y == 0 && down.x == 0, has_cells = FALSE;
    for (int i = 0; i < area.height; i++, at.x += down.x, at.y += down.y) {
        if (i == 0 || !is_upright || at.y >> FRACTION != (at.y - down.y) >> FRACTION) {
            has_cells = sample_row(painter, job, &projection, at, row, area.width);
            ts_row_tint(row, has_cells ? area.width : 0, job->tint);
        }
        if (has_cells)
            ts_row_blend(ts_pixels_at(&painter->pixels, area.x, area.y + i), row, area.width);
    }
}
