#include "ui/shell/map-dialogs.h"

#include "editor/document/map-commands.h"
#include "editor/document/new-map.h"
#include "game/map/size-limits.h"
#include "ui/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

static GtkWidget *form_new(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, "css-classes",
                        (const char *[]){"form", NULL}, NULL);
}

static GtkWidget *control_at(GtkWidget *form, int row)
{
    return gtk_grid_get_child_at(GTK_GRID(form), 1, row);
}

static void add_row(GtkWidget *form, int row, const char *label, GtkWidget *control)
{
    gtk_grid_attach(GTK_GRID(form),
                    g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row, 1,
                    1);
    gtk_grid_attach(GTK_GRID(form), ts_widget_describe(control, label, NULL), 1, row, 1, 1);
}

static void accept_form(GtkWidget *control)
{
    gtk_widget_activate_default(control);
}

static GtkWidget *number_new(int value, int most)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(1, most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    gtk_widget_set_size_request(spin, 220, -1);
    g_signal_connect_after(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                           G_CALLBACK(accept_form), NULL);
    return spin;
}

static int number_at(GtkWidget *form, int row)
{
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control_at(form, row)));
}

static GtkWidget *switch_new(gboolean is_on)
{
    return g_object_new(GTK_TYPE_SWITCH, "active", is_on, "halign", GTK_ALIGN_END, NULL);
}

enum { NEW_GRID, NEW_WIDTH, NEW_HEIGHT, NEW_TILE_WIDTH, NEW_TILE_HEIGHT, NEW_INFINITE };

static const struct {
    const char *label;
    TsOrientation orientation;
    gboolean stagger_x;
} grids[] = {
    {N_("Square"), TS_ORIENTATION_ORTHOGONAL},
    {N_("Isometric"), TS_ORIENTATION_ISOMETRIC},
    {N_("Isometric, staggered"), TS_ORIENTATION_STAGGERED},
    {N_("Hexagonal, pointed top"), TS_ORIENTATION_HEXAGONAL},
    {N_("Hexagonal, flat top"), TS_ORIENTATION_HEXAGONAL, TRUE},
    {N_("Oblique"), TS_ORIENTATION_OBLIQUE},
};

static void on_new_map(GtkWidget *window, GtkWidget *form, gpointer data)
{
    if (!form)
        return;
    guint kind = gtk_drop_down_get_selected(GTK_DROP_DOWN(control_at(form, NEW_GRID)));
    TsGrid grid = {
        .orientation = grids[kind].orientation,
        .stagger_x = grids[kind].stagger_x,
        .infinite = gtk_switch_get_active(GTK_SWITCH(control_at(form, NEW_INFINITE))),
        .width = number_at(form, NEW_WIDTH),
        .height = number_at(form, NEW_HEIGHT),
        .tile_width = number_at(form, NEW_TILE_WIDTH),
        .tile_height = number_at(form, NEW_TILE_HEIGHT),
    };
    if (grid.orientation == TS_ORIENTATION_HEXAGONAL)
        grid.hex_side = (grid.stagger_x ? grid.tile_width : grid.tile_height) / 2;
    if (grid.orientation == TS_ORIENTATION_OBLIQUE)
        grid.skew_x = grid.tile_width / 2;
    g_autoptr(GError) error = NULL;
    TsMap *map = ts_new_map(&grid, &error);
    if (map)
        ts_window_add_map(TS_WINDOW(window), map);
    else
        ts_dialog_tell(window, _("Cannot Make the Map"), error->message);
}

void ts_new_map_dialog_show(TsWindow *window)
{
    const char *labels[G_N_ELEMENTS(grids) + 1] = {NULL};
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++)
        labels[i] = _(grids[i].label);
    GtkWidget *form = form_new();
    add_row(form, NEW_GRID, _("Grid"), ts_drop_down_new(labels));
    add_row(form, NEW_WIDTH, _("Columns"), number_new(40, TS_MAX_MAP_SIDE));
    add_row(form, NEW_HEIGHT, _("Rows"), number_new(30, TS_MAX_MAP_SIDE));
    add_row(form, NEW_TILE_WIDTH, _("Tile width in pixels"), number_new(16, TS_MAX_IMAGE_SIDE));
    add_row(form, NEW_TILE_HEIGHT, _("Tile height in pixels"), number_new(16, TS_MAX_IMAGE_SIDE));
    add_row(form, NEW_INFINITE, _("Infinite"), switch_new(FALSE));
    ts_dialog_form(GTK_WIDGET(window), _("New Map"), _("C_reate"), form, on_new_map, NULL);
}

enum { RESIZE_WIDTH, RESIZE_HEIGHT, RESIZE_ANCHOR };

static GtkWidget *anchor_new(void)
{
    static const char *const names[] = {
        N_("Top left"), N_("Top"),         N_("Top right"), N_("Left"),         N_("Middle"),
        N_("Right"),    N_("Bottom left"), N_("Bottom"),    N_("Bottom right"),
    };
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);
    for (int i = 0; i < 9; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", i == 0, "group",
                                         gtk_grid_get_child_at(grid, 0, 0), NULL);
        gtk_grid_attach(grid, ts_widget_describe(button, _(names[i]), NULL), i % 3, i / 3, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static void on_resize(GtkWidget *tab, GtkWidget *form, gpointer data)
{
    if (!form)
        return;
    GtkGrid *anchors = GTK_GRID(control_at(form, RESIZE_ANCHOR));
    int at = 0;
    while (!gtk_check_button_get_active(
        GTK_CHECK_BUTTON(gtk_grid_get_child_at(anchors, at % 3, at / 3))))
        at++;
    g_autoptr(GError) error = NULL;
    if (!ts_resize_map(ts_tab_document(TS_TAB(tab)), number_at(form, RESIZE_WIDTH),
                       number_at(form, RESIZE_HEIGHT), at % 3, at / 3, &error))
        ts_dialog_tell(tab, _("Cannot Resize the Map"), error->message);
}

void ts_resize_dialog_show(TsTab *tab)
{
    const TsGrid *grid = &ts_document_map(ts_tab_document(tab))->grid;
    GtkWidget *form = form_new();
    add_row(form, RESIZE_WIDTH, _("Columns"), number_new(grid->width, TS_MAX_MAP_SIDE));
    add_row(form, RESIZE_HEIGHT, _("Rows"), number_new(grid->height, TS_MAX_MAP_SIDE));
    add_row(form, RESIZE_ANCHOR, _("What stays put"), anchor_new());
    ts_dialog_form(GTK_WIDGET(tab), _("Resize Map"), _("_Resize"), form, on_resize, NULL);
    gtk_widget_grab_focus(control_at(form, RESIZE_WIDTH));
}

enum { STORAGE_ENCODING, STORAGE_INFINITE };

static void on_storage(GtkWidget *tab, GtkWidget *form, gpointer data)
{
    if (!form)
        return;
    TsDocument *document = ts_tab_document(TS_TAB(tab));
    TsEncoding encoding =
        gtk_drop_down_get_selected(GTK_DROP_DOWN(control_at(form, STORAGE_ENCODING)));
    gboolean infinite = gtk_switch_get_active(GTK_SWITCH(control_at(form, STORAGE_INFINITE)));
    if (encoding != ts_map_encoding(ts_document_map(document)))
        ts_set_map_encoding(document, encoding);
    g_autoptr(GError) error = NULL;
    if (infinite != ts_document_map(document)->grid.infinite &&
        !ts_set_map_infinite(document, infinite, &error))
        ts_dialog_tell(tab, _("Cannot Give the Map Bounds"), error->message);
}

void ts_storage_dialog_show(TsTab *tab)
{
    const char *const encodings[] = {
        [TS_ENCODING_XML] = _("XML elements"),
        [TS_ENCODING_CSV] = _("CSV, best with git"),
        [TS_ENCODING_BASE64] = _("Base64"),
        [TS_ENCODING_ZLIB] = _("Base64 with zlib"),
        [TS_ENCODING_GZIP] = _("Base64 with gzip"),
        [TS_ENCODING_ZSTD] = _("Base64 with Zstandard"),
        NULL,
    };
    const TsMap *map = ts_document_map(ts_tab_document(tab));
    GtkWidget *form = form_new();
    GtkWidget *encoding = ts_drop_down_new(encodings);
    gtk_widget_set_size_request(encoding, 240, -1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(encoding), ts_map_encoding(map));
    add_row(form, STORAGE_ENCODING, _("Tile data"), encoding);
    add_row(form, STORAGE_INFINITE, _("Infinite"), switch_new(map->grid.infinite));
    ts_dialog_form(GTK_WIDGET(tab), _("Encoding and Bounds"), _("_Apply"), form, on_storage, NULL);
}
