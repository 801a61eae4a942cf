/* The picked tiles as a map of their own on a canvas, with their terrain marks over them. */
#include "editor/document/tile-edits.h"
#include "ui/canvas/canvas.h"
#include "ui/tilesets/subject.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* The side of a tile in the canvas's picture. */
enum { SIDE = 48 };

typedef struct {
    const TsTileInHand *subject;
    TsCanvas *canvas;
    TsTerrainSet *set; /* or NULL */
    guint set_index, color;
} Marks;

static void marks_free(gpointer data)
{
    Marks *marks = data;
    g_clear_pointer(&marks->set, ts_terrain_set_unref);
    g_free(marks);
}

/* Where a corner or edge is, from -1 to 1 about the tile's centre. */
static TsPoint place_point(guint place)
{
    TsCell step = ts_wang_neighbour(&(TsGrid){0}, (TsCell){0}, place);
    return (TsPoint){step.x, step.y};
}

static TsBox tile_box(const Marks *marks, guint index)
{
    int x = (int)index % marks->subject->columns * SIDE,
        y = (int)index / marks->subject->columns * SIDE;
    return (TsBox){x, y, x + SIDE, y + SIDE};
}

static void paint_mark(TsPainter *painter, TsBox tile, guint place, TsColor color)
{
    TsPoint centre = ts_box_centre(tile), way = place_point(place);
    TsPoint at = {centre.x + way.x * SIDE / 3, centre.y + way.y * SIDE / 3};
    TsBox spot = ts_box_around(&at, 1);
    ts_paint_box(painter, ts_box_grown(spot, color ? SIDE / 8.0 + 1 : 2.5), 0xa0000000);
    ts_paint_box(painter, ts_box_grown(spot, color ? SIDE / 8.0 : 1.5), color ? color : 0xc0ffffff);
}

static void draw(TsCanvas *canvas, TsPainter *painter, gpointer data)
{
    const Marks *marks = data;
    for (guint i = 0; i < marks->subject->ids->len; i++) {
        const TsTile *tile = ts_tile_in_hand(marks->subject, i);
        TsBox box = tile_box(marks, i);
        if (!tile || !ts_box_touches(box, ts_painter_visible(painter)))
            continue;
        ts_paint_tile(painter, tile, 0, ts_box_grown(box, -0.5), TS_COLOR_WHITE);
        TsWangId colors = marks->set ? ts_terrain_id_of(marks->set, tile->id, 0) : 0;
        for (guint place = 0; marks->set && place < TS_WANG_PLACES; place++) {
            guint color = ts_wang_color(colors, place);
            if (ts_terrain_uses_place(marks->set, place))
                paint_mark(painter, box, place, color ? marks->set->colors[color - 1].color : 0);
        }
    }
}

static guint nearest_place(const TsTerrainSet *set, TsPoint from_centre)
{
    guint best = 0;
    double best_distance = INFINITY;
    for (guint place = 0; place < TS_WANG_PLACES; place++) {
        TsPoint way = place_point(place);
        double distance = hypot(from_centre.x - way.x * SIDE / 3, from_centre.y - way.y * SIDE / 3);
        if (ts_terrain_uses_place(set, place) && distance < best_distance) {
            best = place;
            best_distance = distance;
        }
    }
    return best;
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, Marks *marks)
{
    const TsTileInHand *subject = marks->subject;
    TsPoint at;
    gtk_gesture_drag_get_start_point(drag, &at.x, &at.y);
    at = ts_canvas_to_picture(marks->canvas, (TsPoint){at.x + dx, at.y + dy});
    if (!marks->set || at.x < 0 || at.y < 0 || at.x >= subject->columns * SIDE)
        return;
    guint index = (guint)(at.y / SIDE) * subject->columns + (guint)(at.x / SIDE);
    const TsTile *tile = ts_tile_in_hand(subject, index);
    if (!tile)
        return;
    TsPoint centre = ts_box_centre(tile_box(marks, index));
    guint place = nearest_place(marks->set, (TsPoint){at.x - centre.x, at.y - centre.y});
    gboolean rubs_out =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_SECONDARY;
    TsWangId old = ts_terrain_id_of(marks->set, tile->id, 0);
    TsWangId colors = ts_wang_with(old, place, rubs_out ? 0 : marks->color);
    if (colors != old)
        ts_terrains_mark(subject->document, subject->key, marks->set_index, tile->id, colors);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, Marks *marks)
{
    ts_document_begin_gesture(marks->subject->document);
    on_drag_update(drag, 0, 0, marks);
}

static void on_drag_end(Marks *marks)
{
    ts_document_end_gesture(marks->subject->document);
}

/* An empty map of the block's size gives the canvas its extent. */
static void fit_block(Marks *marks)
{
    int columns = MAX(marks->subject->columns, 1);
    TsGrid grid = {.width = columns,
                   .height = MAX((int)marks->subject->ids->len / columns, 1),
                   .tile_width = SIDE,
                   .tile_height = SIDE};
    const TsMap *shown = ts_canvas_get_map(marks->canvas);
    if (shown && shown->grid.width == grid.width && shown->grid.height == grid.height)
        return;
    const TsMap *owner = ts_document_map(marks->subject->document);
    g_autoptr(TsElement) root = ts_map_root_new(&grid);
    g_autoptr(TsMap) map = ts_map_new(root, owner->folder, owner->library);
    ts_canvas_set_map(marks->canvas, map);
    ts_canvas_zoom_to_fit(marks->canvas);
}

void ts_marks_set_terrain(GtkWidget *widget, guint set, guint color)
{
    Marks *marks = ts_page_state(widget);
    g_autoptr(GPtrArray) sets = ts_terrain_sets(ts_tile_in_hand_tileset(marks->subject));
    g_clear_pointer(&marks->set, ts_terrain_set_unref);
    marks->set = set < sets->len ? ts_terrain_set_ref(sets->pdata[set]) : NULL;
    marks->set_index = set;
    marks->color = color;
    fit_block(marks);
    gtk_widget_queue_draw(widget);
}

GtkWidget *ts_marks_new(const TsTileInHand *subject)
{
    GtkWidget *widget = ts_widget_describe(ts_canvas_new(), _("Terrain marks"), "");
    Marks *marks = g_new0(Marks, 1);
    *marks = (Marks){subject, TS_CANVAS(widget)};
    g_object_set_data_full(G_OBJECT(widget), TS_PAGE_STATE, marks, marks_free);
    gtk_widget_set_vexpand(widget, TRUE);
    ts_canvas_set_options(marks->canvas, (TsCanvasOptions){0});
    ts_canvas_add_overlay(marks->canvas, 0, draw, marks);

    GtkGesture *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), marks);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), marks);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), marks);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    return widget;
}
