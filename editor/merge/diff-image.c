/* The picture of a diff: before on the left, after on the right, with all that is unchanged veiled
 * and all that changed outlined. */
#include "editor/merge/diff.h"
#include "game/draw/painter.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

enum { MARGIN = 12, HEADING = 32, LONGEST_SIDE = 2048, SHORTEST_SIDE = 384 };

static const TsColor paper = 0xff24242aU, veil = 0x7024242aU;

typedef struct {
    const TsDiff *diff;
    const TsMap *map;
    const char *heading;
    TsCell shift; /* from the cells of the diff to this map's */
    TsColor color;
    TsPainter *painter;
    TsPoint offset; /* of the layer at hand */
} Pane;

/* A run of cells at a time, so that a repainted layer costs its rows and not its cells. */
static void trace_chunk(int chunk_x, int chunk_y, const TsGid *marks, gpointer data)
{
    const Pane *pane = data;
    const TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        for (int x = 0, run = 0; x <= TS_CHUNK_SIDE; x++) {
            if (x < TS_CHUNK_SIDE && marks[y * TS_CHUNK_SIDE + x]) {
                run++;
            } else if (run) {
                const TsRect cells = {rect.x + x - run + pane->shift.x, rect.y + y + pane->shift.y,
                                      run, 1};
                ts_painter_trace_cells(pane->painter, &pane->map->grid, cells, pane->offset);
                run = 0;
            }
        }
    }
}

static void trace_object(const Pane *pane, const TsObject *object)
{
    /* Points and thin lines need room round them to be seen. */
    const double room = 3 / ts_painter_camera(pane->painter)->scale.x;
    const TsBox box = ts_object_bounds(object, &pane->map->grid);
    const TsPoint corners[] = {{box.left - room, box.top - room},
                               {box.right + room, box.top - room},
                               {box.right + room, box.bottom + room},
                               {box.left - room, box.bottom + room}};
    ts_painter_trace(pane->painter, corners, G_N_ELEMENTS(corners), pane->offset, TRUE);
}

static void trace_changes(Pane *pane)
{
    for (guint i = 0; i < pane->map->layer_count; i++) {
        const TsLayer *layer = &pane->map->layers[i];
        const TsCells *marks = g_hash_table_lookup(pane->diff->cells, GUINT_TO_POINTER(layer->key));
        pane->offset = layer->style.offset;
        if (marks)
            ts_cells_foreach_chunk(marks, trace_chunk, pane);
        for (guint j = 0; j < layer->object_count; j++) {
            const TsObject *object = ts_layer_object(layer, j);
            if (g_hash_table_contains(pane->diff->objects, GUINT_TO_POINTER(ts_object_key(object))))
                trace_object(pane, object);
        }
    }
}

/* Stroking the changes and then clearing their inside leaves the outline of their union. */
static void mark_changes(Pane *pane)
{
    cairo_t *cr = ts_painter_cairo(pane->painter);
    cairo_save(cr);
    cairo_push_group(cr);
    ts_painter_set_color(pane->painter, veil);
    cairo_paint(cr);
    trace_changes(pane);
    ts_painter_set_color(pane->painter, pane->color);
    cairo_set_line_width(cr, 4);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_fill(cr);
    cairo_pop_group_to_source(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void draw_heading(const Pane *pane, int left)
{
    cairo_t *cr = ts_painter_cairo(pane->painter);
    PangoLayout *layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_from_string("Sans Bold 16px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, pane->heading, -1);
    ts_painter_set_color(pane->painter, pane->color);
    cairo_move_to(cr, left, MARGIN / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    pango_font_description_free(font);
    g_object_unref(layout);
}

static TsRect size_of(TsBox box, double scale)
{
    return (TsRect){0, HEADING, MAX((int)ceil((box.right - box.left) * scale), 1),
                    MAX((int)ceil((box.bottom - box.top) * scale), 1)};
}

static void draw_pane(Pane *pane, cairo_surface_t *surface, double scale, int left)
{
    const TsBox box = ts_map_picture_box(pane->map);
    TsRect area = size_of(box, scale);
    area.x = left;
    ts_painter_begin(pane->painter, surface,
                     ts_camera_new(scale, (TsPoint){box.left, box.top}, (TsPoint){area.x, area.y}));
    draw_heading(pane, left);
    ts_painter_clip(pane->painter, area);
    ts_paint_box(pane->painter, box, pane->map->background ? pane->map->background : 0xff505058U);
    ts_paint_scene(pane->painter, &(TsScene){.map = pane->map});
    mark_changes(pane);
    ts_painter_end(pane->painter);
}

cairo_surface_t *ts_diff_draw(const TsDiff *diff, const TsMap *before, const TsMap *after)
{
    const TsBox old = ts_map_picture_box(before), new = ts_map_picture_box(after);
    const double longest = MAX(MAX(MAX(old.right - old.left, old.bottom - old.top),
                                   MAX(new.right - new.left, new.bottom - new.top)),
                               1);
    const double scale =
        longest > LONGEST_SIDE ? LONGEST_SIDE / longest : ceil(SHORTEST_SIDE / longest);
    const TsRect left = size_of(old, scale), right = size_of(new, scale);
    const int left_width = MAX(left.width, 3 * HEADING),
              right_width = MAX(right.width, 3 * HEADING);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, left_width + right_width + 3 * MARGIN,
                                   HEADING + MAX(left.height, right.height) + MARGIN);

    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_begin(painter, surface, ts_camera_new(1, (TsPoint){0}, (TsPoint){0}));
    ts_paint_clear(painter, paper);
    ts_painter_end(painter);
    draw_pane(&(Pane){diff, before, _("Before"), diff->corner, 0xffff8a3dU, painter}, surface,
              scale, MARGIN);
    draw_pane(&(Pane){diff, after, _("After"), {0, 0}, 0xff3dd6ffU, painter}, surface, scale,
              left_width + 2 * MARGIN);
    return surface;
}
