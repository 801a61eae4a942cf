#include "ui/shell/tool-overlay.h"

#include "editor/document/links.h"
#include "editor/document/objects.h"
#include "editor/document/selection.h"

#include <math.h>

#define ACCENT 0xff3584e4U
#define WARNING 0xffe01b24U
#define LINK 0xfff6d32dU
#define SHADOW 0x80000000U
#define GHOST 0xb0ffffffU
#define WASH(color) (((color)&0xffffffU) | 0x48000000U)

enum {
    OVERLAY_LEVEL = 100,
    /* So that a frame stays cheap. Past these, the box round the selection has to do. */
    MOST_SELECTED = 5000,
    MOST_OUTLINES = 500,
    MOST_CELLS_IN_VIEW = 1 << 18,
};

static void fill(TsPainter *painter, TsColor color)
{
    ts_painter_set_color(painter, color);
    cairo_fill_preserve(ts_painter_cairo(painter));
}

/* A dark edge under the line lets it show on any tile. */
static void stroke(TsPainter *painter, TsColor color, double width)
{
    cairo_t *cr = ts_painter_cairo(painter);
    double density = ts_painter_density(painter);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_width(cr, (width + 2) * density);
    ts_painter_set_color(painter, SHADOW);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width * density);
    ts_painter_set_color(painter, color);
    cairo_stroke(cr);
}

static void trace_box(TsPainter *painter, TsBox box, TsPoint offset)
{
    TsPoint corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    ts_painter_trace(painter, corners, G_N_ELEMENTS(corners), offset, TRUE);
}

static void trace_arrow(TsPainter *painter, TsPoint from, TsPoint to)
{
    double size = 10 * ts_painter_density(painter) / ts_painter_camera(painter)->scale.x;
    double angle = atan2(to.y - from.y, to.x - from.x);
    TsPoint head[] = {{to.x - size * cos(angle - 0.45), to.y - size * sin(angle - 0.45)},
                      to,
                      {to.x - size * cos(angle + 0.45), to.y - size * sin(angle + 0.45)}};
    ts_painter_trace(painter, (TsPoint[]){from, to}, 2, (TsPoint){0}, FALSE);
    ts_painter_trace(painter, head, 3, (TsPoint){0}, FALSE);
}

static void draw_handles(TsPainter *painter, TsMarkKind kind, const TsPoint *points, guint count)
{
    cairo_t *cr = ts_painter_cairo(painter);
    double radius = 4 * ts_painter_density(painter);
    for (guint i = 0; i < count; i++) {
        TsPoint at = ts_camera_to_device(ts_painter_camera(painter), points[i]);
        if (fabs(at.x) > G_MAXINT16 || fabs(at.y) > G_MAXINT16)
            continue;
        cairo_new_sub_path(cr);
        if (kind == TS_MARK_ROUND_HANDLES)
            cairo_arc(cr, at.x, at.y, radius + 1, 0, 2 * G_PI);
        else
            cairo_rectangle(cr, round(at.x) - radius, round(at.y) - radius, 2 * radius, 2 * radius);
    }
    fill(painter, kind == TS_MARK_CHOSEN_HANDLES ? LINK : TS_COLOR_WHITE);
    cairo_set_line_width(cr, 2 * ts_painter_density(painter));
    ts_painter_set_color(painter, ACCENT);
    cairo_stroke(cr);
}

static void draw_mark(TsPainter *painter, TsMarkKind kind, const TsPoint *points, guint count)
{
    if (kind >= TS_MARK_HANDLES) {
        draw_handles(painter, kind, points, count);
    } else if (kind == TS_MARK_ARROW) {
        trace_arrow(painter, points[0], points[1]);
        stroke(painter, LINK, 2);
    } else {
        ts_painter_trace(painter, points, count, (TsPoint){0}, kind != TS_MARK_LINE);
        if (kind == TS_MARK_AREA || kind == TS_MARK_REFUSED)
            fill(painter, WASH(kind == TS_MARK_AREA ? ACCENT : WARNING));
        stroke(painter, kind == TS_MARK_REFUSED ? WARNING : TS_COLOR_WHITE, 1);
    }
}

static void draw_preview(TsPainter *painter, const TsPreview *preview)
{
    for (guint i = 0; i < preview->ghosts->len; i++) {
        const TsGhost *ghost = &g_array_index(preview->ghosts, TsGhost, i);
        ts_paint_tile(painter, ghost->tile, ghost->flags, ghost->box, GHOST);
    }
    TsBox visible = ts_painter_visible(painter);
    for (guint i = 0, drawn = 0; i < preview->links->len && drawn < MOST_OUTLINES; i++) {
        TsObjectLink link = g_array_index(preview->links, TsObjectLink, i);
        if (ts_box_touches(visible, ts_box_around((TsPoint[]){link.from, link.to}, 2))) {
            trace_arrow(painter, link.from, link.to);
            drawn++;
        }
    }
    stroke(painter, LINK, 1.5);
    for (guint i = 0; i < preview->marks->len; i++) {
        TsMark mark = g_array_index(preview->marks, TsMark, i);
        draw_mark(painter, mark.kind, &g_array_index(preview->points, TsPoint, mark.first),
                  mark.count);
    }
}

/* Row by row, in runs, which cairo fills as one shape. */
static void trace_runs(TsPainter *painter, const TsGrid *grid, const TsCells *cells, TsRect area,
                       TsPoint offset)
{
    g_autofree TsGid *row = g_new(TsGid, area.width);
    for (int y = area.y; y < area.y + area.height; y++) {
        ts_cells_read(cells, (TsRect){area.x, y, area.width, 1}, row);
        for (int x = 0; x < area.width; x++) {
            int start = x;
            while (x < area.width && row[x])
                x++;
            if (x > start)
                ts_painter_trace_cells(painter, grid, (TsRect){area.x + start, y, x - start, 1},
                                       offset);
        }
    }
}

static void draw_selected_cells(TsCanvas *canvas, TsPainter *painter, TsDocument *document)
{
    const TsCells *cells = ts_selection_cells(document);
    if (!cells)
        return;
    const TsGrid *grid = &ts_document_map(document)->grid;
    TsPoint offset = ts_canvas_layer_offset(canvas, ts_document_layer(document));
    TsBox view = ts_painter_visible(painter);
    view = (TsBox){view.left - offset.x, view.top - offset.y, view.right - offset.x,
                   view.bottom - offset.y};
    TsRect bounds = ts_selection_bounds(document);
    TsRect area = ts_rect_intersection(bounds, ts_grid_cells_in(grid, view));
    if (ts_rect_is_empty(area))
        return;
    gboolean is_staggered = ts_grid_is_staggered(grid);
    if ((gint64)area.width * area.height <= MOST_CELLS_IN_VIEW >> (is_staggered ? 5 : 0)) {
        trace_runs(painter, grid, cells, area, offset);
        fill(painter, WASH(ACCENT) + 0x18000000U);
        cairo_new_path(ts_painter_cairo(painter));
    }
    if (is_staggered)
        trace_box(painter, ts_grid_rect_box(grid, bounds), offset);
    else
        ts_painter_trace_cells(painter, grid, bounds, offset);
    stroke(painter, TS_COLOR_WHITE, 1);
}

static void draw_selected_objects(TsCanvas *canvas, TsPainter *painter, TsDocument *document)
{
    const GArray *selected = ts_selection_objects(document);
    if (selected->len > MOST_SELECTED)
        return;
    const TsGrid *grid = &ts_document_map(document)->grid;
    TsBox view = ts_painter_visible(painter);
    for (guint i = 0, drawn = 0; i < selected->len && drawn < MOST_OUTLINES; i++) {
        TsObjectRef ref = g_array_index(selected, TsObjectRef, i);
        TsPoint offset = ts_canvas_layer_offset(canvas, ref.layer);
        TsBox box = ts_object_bounds(ts_object_of(ref), grid);
        if (ts_box_touches(view, (TsBox){box.left + offset.x, box.top + offset.y,
                                         box.right + offset.x, box.bottom + offset.y})) {
            trace_box(painter, box, offset);
            drawn++;
        }
    }
    stroke(painter, TS_COLOR_WHITE, 1);
}

static void draw(TsCanvas *canvas, TsPainter *painter, gpointer toolbox)
{
    TsDocument *document = g_object_get_data(G_OBJECT(canvas), "tool-overlay-document");
    draw_selected_cells(canvas, painter, document);
    draw_selected_objects(canvas, painter, document);
    if (ts_toolbox_document(toolbox) == document)
        draw_preview(painter, ts_toolbox_preview(toolbox));
}

static void on_preview_changed(TsCanvas *canvas, TsToolbox *toolbox)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    if (!gtk_widget_get_mapped(widget) || !ts_toolbox_document(toolbox))
        return;
    gtk_widget_queue_draw(widget);
    /* On the parent, so that the canvas's own cursor for panning wins. */
    GtkWidget *parent = gtk_widget_get_parent(widget);
    GdkCursor *cursor = gtk_widget_get_cursor(parent);
    const char *name = ts_toolbox_preview(toolbox)->cursor;
    if (!cursor || g_strcmp0(gdk_cursor_get_name(cursor), name) != 0)
        gtk_widget_set_cursor_from_name(parent, name);
}

void ts_tool_overlay_attach(TsCanvas *canvas, TsToolbox *toolbox, TsDocument *document)
{
    g_object_set_data_full(G_OBJECT(canvas), "tool-overlay-document", g_object_ref(document),
                           g_object_unref);
    ts_canvas_add_overlay(canvas, OVERLAY_LEVEL, draw, toolbox);
    g_signal_connect_object(toolbox, "preview-changed", G_CALLBACK(on_preview_changed), canvas,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(gtk_widget_queue_draw),
                            canvas, G_CONNECT_SWAPPED);
}
