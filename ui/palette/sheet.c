#include "ui/palette/sheet.h"

#include "ui/canvas/screen.h"
#include "ui/palette/tile-image.h"

#include <glib/gi18n.h>

enum { SMALLEST_CELL = 8, LARGEST_CELL = 256, FIRST_CELL = 32, COLLECTION_CELL = 56 };

struct _TsSheet {
    GtkWidget parent;
    GtkAdjustment *adjustments[2]; /* by orientation */
    TsScreen *screen;
    TsPainter *painter;
    TsTileset *tileset;
    int cell_width; /* on screen; 0 until the sheet has a size to fit */
    TsCell anchor, end;
    gboolean has_pick;
};

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

G_DEFINE_FINAL_TYPE_WITH_CODE(TsSheet, ts_sheet, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

typedef struct {
    int columns, rows;
    TsCell cell;   /* its width and height */
    TsCell scroll; /* the sheet's point at the widget's corner */
} Layout;

/* A collection of images has no shape of its own, so it wraps to the width. */
static Layout layout_of(TsSheet *self)
{
    const TsTileset *tileset = self->tileset;
    int width = MAX(self->cell_width, SMALLEST_CELL);
    Layout layout = {1, 0, {width, width}};
    if (!tileset || !self->adjustments[0] || !self->adjustments[1])
        return layout;
    if (tileset->image && tileset->columns > 0 && tileset->tile_width > 0) {
        layout.columns = tileset->columns;
        layout.cell.y =
            (int)CLAMP((gint64)width * tileset->tile_height / tileset->tile_width, 1, 1024);
    } else {
        layout.columns = MAX(1, gtk_widget_get_width(GTK_WIDGET(self)) / width);
    }
    layout.rows = ((int)tileset->tile_count + layout.columns - 1) / layout.columns;
    layout.scroll = (TsCell){(int)gtk_adjustment_get_value(self->adjustments[0]),
                             (int)gtk_adjustment_get_value(self->adjustments[1])};
    return layout;
}

static const TsTile *tile_at(TsSheet *self, const Layout *layout, int x, int y)
{
    guint index = y * layout->columns + x;
    return self->tileset && index < self->tileset->tile_count ? &self->tileset->tiles[index] : NULL;
}

static TsCell cell_at(const Layout *layout, double x, double y)
{
    return (TsCell){
        CLAMP(((int)x + layout->scroll.x) / layout->cell.x, 0, layout->columns - 1),
        CLAMP(((int)y + layout->scroll.y) / layout->cell.y, 0, MAX(layout->rows - 1, 0))};
}

static TsRect pixels_of(const Layout *layout, TsRect cells, int scale)
{
    return (TsRect){(cells.x * layout->cell.x - layout->scroll.x) * scale,
                    (cells.y * layout->cell.y - layout->scroll.y) * scale,
                    cells.width * layout->cell.x * scale, cells.height * layout->cell.y * scale};
}

static TsRect picked_cells(TsSheet *self)
{
    return ts_rect_union((TsRect){self->anchor.x, self->anchor.y, 1, 1},
                         (TsRect){self->end.x, self->end.y, 1, 1});
}

static void paint_tiles(TsSheet *self, const Layout *layout, int scale)
{
    GtkWidget *widget = GTK_WIDGET(self);
    TsCell first = cell_at(layout, 0, 0);
    TsCell last = cell_at(layout, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    for (int y = first.y; y <= last.y; y++) {
        const TsTile *tile;
        for (int x = first.x; x <= last.x && (tile = tile_at(self, layout, x, y)); x++) {
            TsRect at = pixels_of(layout, (TsRect){x, y, 1, 1}, scale);
            TsBox box = {at.x, at.y, at.x + at.width, at.y + at.height};
            ts_paint_box(self->painter, box, (x + y) % 2 ? 0x18808080 : 0x30808080);
            if (self->tileset->image)
                ts_paint_tile(self->painter, tile, 0, box, TS_COLOR_WHITE);
            else
                ts_paint_tile_in_square(self->painter, tile, at);
        }
    }
}

static void append_pick(GtkSnapshot *snapshot, TsRect at)
{
    static const GdkRGBA blue = {0.21F, 0.52F, 0.89F, 1}, wash = {0.21F, 0.52F, 0.89F, 0.25F};
    static const GdkRGBA white = {1, 1, 1, 1};
    GskRoundedRect box = {
        GRAPHENE_RECT_INIT((float)at.x, (float)at.y, (float)at.width, (float)at.height)};
    gtk_snapshot_append_color(snapshot, &wash, &box.bounds);
    gtk_snapshot_append_border(snapshot, &box, (float[]){3, 3, 3, 3},
                               (GdkRGBA[]){white, white, white, white});
    gtk_snapshot_append_border(snapshot, &box, (float[]){2, 2, 2, 2},
                               (GdkRGBA[]){blue, blue, blue, blue});
}

static void ts_sheet_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsSheet *self = TS_SHEET(widget);
    Layout layout = layout_of(self);
    ts_painter_begin(self->painter, ts_screen_begin(self->screen, widget), (TsCamera){{1, 1}});
    ts_paint_clear(self->painter, 0);
    paint_tiles(self, &layout, gtk_widget_get_scale_factor(widget));
    ts_painter_end(self->painter);
    ts_screen_present(self->screen, snapshot);
    if (self->has_pick)
        append_pick(snapshot, pixels_of(&layout, picked_cells(self), 1));
}

static void configure(TsSheet *self, TsCell scroll)
{
    Layout layout = layout_of(self);
    double sizes[] = {layout.columns * layout.cell.x, layout.rows * layout.cell.y};
    for (GtkOrientation axis = 0; axis < 2 && self->adjustments[axis]; axis++) {
        double page = gtk_widget_get_size(GTK_WIDGET(self), axis);
        gtk_adjustment_configure(self->adjustments[axis], axis ? scroll.y : scroll.x, 0,
                                 MAX(sizes[axis], page), layout.cell.y, page * 0.9, page);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* At first the whole width shows, if the tiles can still be made out. */
static void ts_sheet_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    TsSheet *self = TS_SHEET(widget);
    const TsTileset *tileset = self->tileset;
    if (!self->cell_width && tileset)
        self->cell_width = tileset->image && tileset->columns > 0
                               ? CLAMP(width / tileset->columns, FIRST_CELL / 2, FIRST_CELL * 2)
                               : COLLECTION_CELL;
    configure(self, layout_of(self).scroll);
}

void ts_sheet_zoom_by(TsSheet *self, int steps)
{
    Layout before = layout_of(self);
    int width = before.cell.x;
    int step = (1 << g_bit_storage(steps > 0 ? width : width - 1)) / 4;
    self->cell_width = CLAMP((steps > 0 ? width / step + 1 : (width - 1) / step) * step,
                             SMALLEST_CELL, LARGEST_CELL);
    configure(self, (TsCell){(int)((gint64)before.scroll.x * self->cell_width / width),
                             (int)((gint64)before.scroll.y * self->cell_width / width)});
}

static void pick(TsSheet *self, TsCell anchor, TsCell end)
{
    Layout layout = layout_of(self);
    self->anchor = anchor;
    self->end = end;
    self->has_pick = tile_at(self, &layout, anchor.x, anchor.y) != NULL;
    gtk_adjustment_clamp_page(self->adjustments[0], end.x * layout.cell.x,
                              (end.x + 1) * layout.cell.x);
    gtk_adjustment_clamp_page(self->adjustments[1], end.y * layout.cell.y,
                              (end.y + 1) * layout.cell.y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, TsSheet *self)
{
    Layout layout = layout_of(self);
    pick(self, cell_at(&layout, x, y), cell_at(&layout, x, y));
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, TsSheet *self)
{
    Layout layout = layout_of(self);
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    if (dx != 0 || dy != 0)
        pick(self, self->anchor, cell_at(&layout, x + dx, y + dy));
}

static void announce_pick(TsSheet *self)
{
    if (self->has_pick)
        g_signal_emit_by_name(self, "picked");
}

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType state,
                       TsSheet *self)
{
    if (key < GDK_KEY_Left || key > GDK_KEY_Down)
        return FALSE;
    Layout layout = layout_of(self);
    TsCell end = {self->end.x + (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  self->end.y + (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    if (ts_rect_contains((TsRect){0, 0, layout.columns, layout.rows}, end.x, end.y)) {
        pick(self, state & GDK_SHIFT_MASK ? self->anchor : end, end);
        announce_pick(self);
    }
    return TRUE;
}

static gboolean on_scroll(GtkEventController *wheel, double dx, double dy, TsSheet *self)
{
    if (!(gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK))
        return FALSE;
    ts_sheet_zoom_by(self, dy < 0 ? 1 : -1);
    return TRUE;
}

static gboolean ts_sheet_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                       GtkTooltip *tooltip)
{
    Layout layout = layout_of(TS_SHEET(widget));
    TsCell cell = by_keyboard ? TS_SHEET(widget)->end : cell_at(&layout, x, y);
    const TsTile *tile = tile_at(TS_SHEET(widget), &layout, cell.x, cell.y);
    if (!tile)
        return FALSE;
    g_autofree char *text = g_strdup_printf(_("Tile %u %s"), tile->id, tile->class_name);
    gtk_tooltip_set_text(tooltip, g_strchomp(text));
    return TRUE;
}

TsStamp *ts_sheet_stamp(TsSheet *self)
{
    if (!self->has_pick)
        return NULL;
    Layout layout = layout_of(self);
    TsRect cells = picked_cells(self);
    g_autofree const TsTile **tiles = g_new(const TsTile *, (gsize)cells.width *cells.height);
    for (int i = 0; i < cells.width * cells.height; i++)
        tiles[i] = tile_at(self, &layout, cells.x + i % cells.width, cells.y + i / cells.width);
    return ts_stamp_new_tiles(tiles, cells.width, cells.height);
}

void ts_sheet_show_stamp(TsSheet *self, const TsStamp *stamp)
{
    Layout layout = layout_of(self);
    TsRect cells = {0};
    int count = 0;
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        const TsTile *tile = stamp->cells[i].tile;
        if (tile && tile->tileset == self->tileset) {
            int index = (int)(tile - self->tileset->tiles);
            cells = ts_rect_union(cells,
                                  (TsRect){index % layout.columns, index / layout.columns, 1, 1});
            count++;
        }
    }
    gboolean is_block = count && cells.width * cells.height <= stamp->width * stamp->height;
    if (is_block && !(self->has_pick && ts_rect_equal(cells, picked_cells(self))))
        pick(self, (TsCell){cells.x, cells.y},
             (TsCell){cells.x + cells.width - 1, cells.y + cells.height - 1});
    self->has_pick = is_block;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ts_sheet_set_tileset(TsSheet *self, const TsTileset *tileset)
{
    if (self->tileset == tileset)
        return;
    gboolean is_edit = self->tileset && tileset && g_str_equal(self->tileset->name, tileset->name);
    g_clear_pointer(&self->tileset, ts_tileset_unref);
    self->tileset = tileset ? ts_tileset_ref(tileset) : NULL;
    if (!is_edit) {
        self->has_pick = FALSE;
        self->anchor = self->end = (TsCell){0};
        self->cell_width = 0;
        configure(self, (TsCell){0});
    }
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    if (width)
        ts_sheet_size_allocate(GTK_WIDGET(self), width, 0, -1);
}

const TsTileset *ts_sheet_tileset(TsSheet *self)
{
    return self->tileset;
}

static void ts_sheet_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, TS_SHEET(object)->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void ts_sheet_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        return;
    GtkAdjustment *adjustment = g_value_get_object(value);
    if (g_set_object(&TS_SHEET(object)->adjustments[id - PROP_HADJUSTMENT], adjustment) &&
        adjustment)
        g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                                object, G_CONNECT_SWAPPED);
}

static void ts_sheet_finalize(GObject *object)
{
    TsSheet *self = TS_SHEET(object);
    g_clear_object(&self->adjustments[0]);
    g_clear_object(&self->adjustments[1]);
    g_clear_pointer(&self->tileset, ts_tileset_unref);
    ts_painter_free(self->painter);
    ts_screen_free(self->screen);
    G_OBJECT_CLASS(ts_sheet_parent_class)->finalize(object);
}

static void ts_sheet_class_init(TsSheetClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = ts_sheet_get_property;
    object_class->set_property = ts_sheet_set_property;
    object_class->finalize = ts_sheet_finalize;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_signal_new("picked", TS_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    GTK_WIDGET_CLASS(klass)->snapshot = ts_sheet_snapshot;
    GTK_WIDGET_CLASS(klass)->size_allocate = ts_sheet_size_allocate;
    GTK_WIDGET_CLASS(klass)->query_tooltip = ts_sheet_query_tooltip;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "tilesheet");
}

static void ts_sheet_init(TsSheet *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->screen = ts_screen_new();
    self->painter = ts_painter_new();
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                 NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Tiles"),
                                   -1);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(announce_pick), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, wheel);
}

GtkWidget *ts_sheet_new(void)
{
    return g_object_new(TS_TYPE_SHEET, NULL);
}
