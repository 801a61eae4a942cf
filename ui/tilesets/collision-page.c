/* A tile's collision shapes, edited with the map's own object tools on a stage of their own. */
#include "editor/document/files.h"
#include "editor/document/tile-edits.h"
#include "ui/shell/tool-input.h"
#include "ui/shell/tool-overlay.h"
#include "ui/tilesets/subject.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

static const struct {
    TsToolId id;
    const char *label;
} tools[] = {
    {TS_TOOL_SELECT_OBJECTS, N_("Select")},   {TS_TOOL_EDIT_POINTS, N_("Points")},
    {TS_TOOL_ADD_RECTANGLE, N_("Rectangle")}, {TS_TOOL_ADD_ELLIPSE, N_("Ellipse")},
    {TS_TOOL_ADD_POLYGON, N_("Polygon")},
};

typedef struct {
    const TsTileInHand *subject;
    TsToolbox *toolbox;
    TsToolId tool;
    guint32 tile_id;
    GtkWidget *holder, *hint, *buttons[G_N_ELEMENTS(tools)];
} Page;

static void page_free(gpointer data)
{
    Page *page = data;
    g_signal_handlers_disconnect_by_data(page->toolbox, page);
    g_object_unref(page->toolbox);
    g_free(page);
}

/* The keys of the other tools do nothing here. */
static void on_toolbox_changed(Page *page)
{
    TsToolId tool = ts_toolbox_tool(page->toolbox);
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (tools[i].id != tool)
            continue;
        page->tool = tool;
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(page->buttons[i]), TRUE);
        gtk_label_set_text(GTK_LABEL(page->hint), _(ts_tool_info(tool)->hint));
    }
    ts_toolbox_set_tool(page->toolbox, page->tool);
}

static void on_tool_toggled(GtkWidget *button, Page *page)
{
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (button == page->buttons[i] && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            ts_toolbox_set_tool(page->toolbox, tools[i].id);
    }
}

static void on_stage_changed(TsDocument *stage, GtkWidget *widget)
{
    Page *page = ts_page_state(widget);
    if (stage != ts_toolbox_document(page->toolbox))
        return;
    ts_canvas_set_map(TS_CANVAS(adw_bin_get_child(ADW_BIN(page->holder))), ts_document_map(stage));
    if (!ts_document_gesture_base(stage))
        ts_tile_set_collision(page->subject->document, page->subject->key, page->tile_id,
                              ts_document_map(stage));
}

static void show_stage(GtkWidget *widget, const TsTile *tile)
{
    Page *page = ts_page_state(widget);
    g_autoptr(TsMap) map =
        ts_tile_stage_new(tile, ts_document_map(page->subject->document)->library);
    g_autoptr(TsDocument) stage = ts_document_new(map);
    /* The tileset is what is saved and drafted. */
    ts_document_close(stage);
    ts_document_set_layer(stage, map->layers[map->layer_count - 1].key);
    ts_toolbox_set_document(page->toolbox, stage);
    page->tile_id = tile->id;

    TsCanvas *canvas = TS_CANVAS(ts_canvas_new());
    ts_widget_describe(GTK_WIDGET(canvas), _("Collision shapes"), "");
    ts_canvas_set_map(canvas, map);
    ts_canvas_set_options(canvas, (TsCanvasOptions){.grid = TRUE});
    ts_canvas_zoom_to_fit(canvas);
    ts_tool_input_attach(canvas, page->toolbox, stage);
    ts_tool_overlay_attach(canvas, page->toolbox, stage);
    g_object_set_data_full(G_OBJECT(canvas), "toolbox", g_object_ref(page->toolbox),
                           g_object_unref);
    g_object_set_data_full(G_OBJECT(canvas), "stage", g_object_ref(stage), g_object_unref);
    adw_bin_set_child(ADW_BIN(page->holder), GTK_WIDGET(canvas));
    g_signal_connect_object(stage, "changed", G_CALLBACK(on_stage_changed), widget, 0);
}

void ts_collision_page_refresh(GtkWidget *widget)
{
    Page *page = ts_page_state(widget);
    const TsTile *tile = ts_tile_in_hand(page->subject, 0);
    TsDocument *stage = ts_toolbox_document(page->toolbox);
    if (tile && !(stage && tile->id == page->tile_id &&
                  ts_tile_stage_matches(ts_document_map(stage), tile)))
        show_stage(widget, tile);
}

GtkWidget *ts_collision_page_new(const TsTileInHand *subject)
{
    Page *page = g_new0(Page, 1);
    *page = (Page){subject, ts_toolbox_new(), TS_TOOL_ADD_RECTANGLE};
    page->holder = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, NULL);
    page->hint = ts_label_new("", "dim-label");
    GtkWidget *bar = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "toolbar", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        page->buttons[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(tools[i].label), "group",
                                        page->buttons[0], "focus-on-click", FALSE, "tooltip-text",
                                        _(ts_tool_info(tools[i].id)->label), NULL);
        g_signal_connect(page->buttons[i], "toggled", G_CALLBACK(on_tool_toggled), page);
        gtk_box_append(GTK_BOX(bar), page->buttons[i]);
    }
    g_signal_connect_swapped(page->toolbox, "changed", G_CALLBACK(on_toolbox_changed), page);
    on_toolbox_changed(page);
    GtkWidget *widget = ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, bar, page->holder,
                                   ts_foot_line(page->hint), NULL);
    g_object_set_data_full(G_OBJECT(widget), TS_PAGE_STATE, page, page_free);
    return widget;
}
