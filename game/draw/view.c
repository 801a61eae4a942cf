#include "game/draw/view.h"

#include "game/draw/damage.h"
#include "game/draw/painter-private.h"
#include "game/map/parallel.h"

#include <math.h>

enum {
    MAX_WORKERS = 8,
    /* A piece of work is about this many pixels: a fraction of any frame's budget. */
    PIECE_PIXELS = 1920 * 32,
    /* A region more ragged than this is drawn as the rectangle round it. */
    MAX_REGION_RECTS = 64,
};

struct TsView {
    TsViewState state; /* what the surface shows, outside `stale`; the map is NULL at first */
    cairo_surface_t *surface, *spare;
    cairo_region_t *stale, *animated;
    guint64 next_change, pixels_drawn;
    TsPainter *painters[MAX_WORKERS];
};

typedef struct {
    TsRect rect, animated;
    guint64 next_change;
    gboolean is_drawn;
} Piece;

typedef struct {
    TsView *view;
    TsPixels pixels;
    GArray *pieces;
    gint next;
    gint64 deadline;
} Work;

TsView *ts_view_new(void)
{
    TsView *view = g_new0(TsView, 1);
    view->stale = cairo_region_create();
    view->animated = cairo_region_create();
    view->next_change = TS_TIME_STILL;
    return view;
}

static void release_map(const TsViewState *state)
{
    if (state->scene.map)
        ts_map_unref((TsMap *)state->scene.map);
}

void ts_view_free(TsView *view)
{
    for (guint i = 0; i < MAX_WORKERS; i++)
        g_clear_pointer(&view->painters[i], ts_painter_free);
    release_map(&view->state);
    cairo_surface_destroy(view->surface);
    cairo_surface_destroy(view->spare);
    cairo_region_destroy(view->stale);
    cairo_region_destroy(view->animated);
    g_free(view);
}

static TsRect area_of(const TsViewState *state)
{
    return (TsRect){0, 0, state->width, state->height};
}

void ts_view_invalidate(TsView *view)
{
    ts_region_add(view->stale, area_of(&view->state));
}

static TsPoint grid_offset(const TsViewState *state)
{
    const TsLayer *layer = state->grid && state->grid_layer
                               ? ts_map_find_layer(state->scene.map, state->grid_layer)
                               : NULL;
    return layer ? ts_scene_layer_offset(&state->scene, layer) : (TsPoint){0};
}

static void paint_paper(TsPainter *painter, const TsViewState *state)
{
    const TsMap *map = state->scene.map;
    TsColor paper = map->background ? map->background : state->paper;
    ts_paint_clear(painter, state->backdrop);
    ts_paint_box(painter, map->grid.infinite ? ts_painter_visible(painter) : ts_map_cells_box(map),
                 paper);
}

static void paint_piece(TsPainter *painter, cairo_surface_t *surface, const TsViewState *state,
                        Piece *piece)
{
    const TsScene *scene = &state->scene;
    ts_painter_set_time(painter, state->time_ms);
    ts_painter_set_density(painter, state->density);
    ts_painter_begin(painter, surface, state->camera);
    ts_painter_clip(painter, piece->rect);
    paint_paper(painter, state);
    ts_paint_scene(painter, scene);
    if (state->grid)
        ts_paint_grid(painter, &scene->map->grid, grid_offset(state), state->grid);
    *piece = (Piece){piece->rect, painter->animated, painter->next_change, TRUE};
    ts_painter_end(painter);
}

static void run_worker(guint index, gpointer data)
{
    Work *work = data;
    TsView *view = work->view;
    if (!view->painters[index])
        view->painters[index] = ts_painter_new();
    /* A cairo surface serves one thread, so each has its own over the same pixels. */
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)work->pixels.data, CAIRO_FORMAT_ARGB32, view->state.width, view->state.height,
        (int)(work->pixels.stride * sizeof(TsPixel)));
    gint64 began = g_get_monotonic_time();
    for (guint i; (i = g_atomic_int_add(&work->next, 1)) < work->pieces->len;) {
        /* A piece is likely to take as long as the one before it. */
        gint64 now = g_get_monotonic_time();
        if (i > 0 && now + (now - began) > work->deadline)
            break;
        began = now;
        paint_piece(view->painters[index], surface, &view->state,
                    &g_array_index(work->pieces, Piece, i));
    }
    cairo_surface_destroy(surface);
}

static int nearer_the_middle(gconstpointer a, gconstpointer b, gpointer data)
{
    const TsViewState *state = data;
    const TsRect *first = &((const Piece *)a)->rect, *second = &((const Piece *)b)->rect;
    return abs(2 * first->y + first->height - state->height) -
           abs(2 * second->y + second->height - state->height);
}

static GArray *cut_into_pieces(TsView *view)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    cairo_rectangle_int_t rect;
    if (cairo_region_num_rectangles(view->stale) > MAX_REGION_RECTS) {
        cairo_region_get_extents(view->stale, &rect);
        cairo_region_union_rectangle(view->stale, &rect);
    }
    for (int i = 0; i < cairo_region_num_rectangles(view->stale); i++) {
        cairo_region_get_rectangle(view->stale, i, &rect);
        int rows = MAX(PIECE_PIXELS / rect.width, 16);
        for (int y = 0; y < rect.height; y += rows) {
            Piece piece = {.rect = {rect.x, rect.y + y, rect.width, MIN(rows, rect.height - y)}};
            g_array_append_val(pieces, piece);
        }
    }
    g_array_sort_with_data(pieces, nearer_the_middle, &view->state);
    return pieces;
}

static guint workers_for(const GArray *pieces)
{
    guint64 pixels = 0;
    for (guint i = 0; i < pieces->len; i++) {
        TsRect rect = g_array_index(pieces, Piece, i).rect;
        pixels += (guint64)rect.width * rect.height;
    }
    return (guint)MIN(MIN(g_get_num_processors(), MAX_WORKERS), pixels / PIECE_PIXELS + 1);
}

static void draw_stale(TsView *view, gint64 deadline)
{
    g_autoptr(GArray) pieces = cut_into_pieces(view);
    Work work = {view, ts_pixels_of(view->surface), pieces, 0, deadline};
    if (pieces->len)
        ts_parallel_for(workers_for(pieces), run_worker, &work);
    cairo_surface_mark_dirty(view->surface);
    view->pixels_drawn = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        if (!piece->is_drawn)
            continue;
        cairo_rectangle_int_t rect = ts_rect_to_cairo(piece->rect);
        cairo_region_subtract_rectangle(view->stale, &rect);
        ts_region_add(view->animated, piece->animated);
        view->next_change = MIN(view->next_change, piece->next_change);
        view->pixels_drawn += (guint64)rect.width * rect.height;
    }
}

/* Fills what there was no time to draw from the last picture, which is in `spare`. */
static void stand_in(TsView *view, const TsViewState *old)
{
    TsPixels to = ts_pixels_of(view->surface), from = ts_pixels_of(view->spare);
    TsRect place = ts_camera_rect(&view->state.camera, ts_camera_box(&old->camera, area_of(old)));
    TsTileLook look = {{from.data, 1, (int)from.stride, old->width, old->height},
                       place.width,
                       place.height,
                       TS_COLOR_WHITE,
                       TS_SAMPLE_NEAREST};
    for (int i = 0; i < cairo_region_num_rectangles(view->stale); i++) {
        cairo_rectangle_int_t rect;
        cairo_region_get_rectangle(view->stale, i, &rect);
        to.clip = (TsRect){rect.x, rect.y, rect.width, rect.height};
        TsRect part = ts_pixels_crop(&to, place);
        if (!ts_rect_equal(part, to.clip))
            ts_pixels_set(&to, to.clip, ts_pixel_from_color(view->state.backdrop));
        for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
            ts_sample_row(&look, part.x - place.x, y - place.y, part.width,
                          ts_pixels_at(&to, part.x, y));
    }
    cairo_surface_mark_dirty(view->surface);
}

static void swap_surfaces(TsView *view, const TsViewState *state)
{
    cairo_surface_t *next = view->spare;
    if (!next || !ts_rect_equal(ts_pixels_of(next).clip, area_of(state))) {
        cairo_surface_destroy(next);
        next = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, state->width, state->height);
    }
    view->spare = view->surface;
    view->surface = next;
}

static gboolean same_point(TsPoint a, TsPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Keeps the pixels that a pan or a resize leaves in view. */
static void move_picture(TsView *view, const TsViewState *old, const TsViewState *state)
{
    swap_surfaces(view, state);
    cairo_rectangle_int_t area = ts_rect_to_cairo(area_of(state));
    cairo_region_t *stale = cairo_region_create_rectangle(&area);
    double x = old->camera.corner.x - state->camera.corner.x;
    double y = old->camera.corner.y - state->camera.corner.y;
    if (same_point(old->camera.scale, state->camera.scale) && fabs(x) < old->width + state->width &&
        fabs(y) < old->height + state->height) {
        TsPixels to = ts_pixels_of(view->surface), from = ts_pixels_of(view->spare);
        ts_pixels_copy(&to, &from, (int)x, (int)y);
        cairo_region_subtract_rectangle(
            stale, &(cairo_rectangle_int_t){(int)x, (int)y, old->width, old->height});
        cairo_region_translate(view->stale, (int)x, (int)y);
        cairo_region_translate(view->animated, (int)x, (int)y);
        cairo_region_union(stale, view->stale);
        cairo_region_intersect_rectangle(stale, &area);
    }
    cairo_region_intersect_rectangle(view->animated, &area);
    cairo_region_destroy(view->stale);
    view->stale = stale;
}

static gboolean same_style(const TsViewState *a, const TsViewState *b)
{
    return a->density == b->density && a->backdrop == b->backdrop && a->paper == b->paper &&
           a->grid == b->grid && same_point(grid_offset(a), grid_offset(b)) &&
           (a->time_ms == TS_TIME_STILL) == (b->time_ms == TS_TIME_STILL);
}

static void find_stale(TsView *view, const TsViewState *old, const TsViewState *state)
{
    if (old->scene.map && same_style(old, state))
        ts_damage_add(view->stale, &old->scene, &state->scene, &state->camera, state->density,
                      area_of(state));
    else
        ts_region_add(view->stale, area_of(state));
    if (state->time_ms >= view->next_change || state->time_ms < old->time_ms) {
        cairo_region_union(view->stale, view->animated);
        cairo_region_intersect_rectangle(view->animated, &(cairo_rectangle_int_t){0});
        view->next_change = TS_TIME_STILL;
    }
}

gboolean ts_view_update(TsView *view, const TsViewState *state, gint64 budget_us)
{
    TsViewState old = view->state;
    /* After a zoom, part of the budget goes on stretching the old picture. */
    if (!same_point(old.camera.scale, state->camera.scale))
        budget_us -= budget_us / 2;
    gint64 deadline = budget_us && old.scene.map ? g_get_monotonic_time() + budget_us : G_MAXINT64;
    view->state = *state;
    view->state.density = state->density > 0 ? state->density : 1;
    ts_map_ref(state->scene.map);

    gboolean has_moved = !ts_rect_equal(area_of(&old), area_of(state)) ||
                         !same_point(old.camera.scale, state->camera.scale) ||
                         !same_point(old.camera.corner, state->camera.corner);
    if (has_moved)
        move_picture(view, &old, state);
    find_stale(view, &old, &view->state);
    draw_stale(view, deadline);
    gboolean is_whole = cairo_region_is_empty(view->stale);
    if (has_moved && !is_whole)
        stand_in(view, &old);
    release_map(&old);
    return is_whole;
}

cairo_surface_t *ts_view_surface(const TsView *view)
{
    return view->surface;
}

guint64 ts_view_next_change(const TsView *view)
{
    return view->next_change;
}

guint64 ts_view_pixels_drawn(const TsView *view)
{
    return view->pixels_drawn;
}
