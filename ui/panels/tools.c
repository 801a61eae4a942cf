#include "ui/panels/tools.h"

#include "ui/panel.h"

enum { COLUMNS = 7 };

typedef struct {
    TsPanelState panel;
    const TsCommands *commands;
} Tools;

static GtkWidget *build(gpointer state)
{
    /* A row paints, a row selects, a row adds objects, and a row changes the brush. */
    static const char *const rows[][COLUMNS] = {
        {"brush", "terrain", "fill", "line", "rectangle", "ellipse", "eraser"},
        {"select-objects", "edit-points", "link", NULL, "select-area", "wand", "same-tile"},
        {"add-rectangle", "add-ellipse", "add-point", "add-polygon", "add-text", "add-tile",
         "snap"},
        {"flip-x", "flip-y", "turn-left", "turn-right", "random", "join", "all-layers"},
    };
    const Tools *self = state;
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(grid, "compact");
    for (int y = 0; y < (int)G_N_ELEMENTS(rows); y++)
        for (int x = 0; x < COLUMNS; x++)
            if (rows[y][x])
                gtk_grid_attach(GTK_GRID(grid), ts_commands_button_new(self->commands, rows[y][x]),
                                x, y, 1, 1);
    return grid;
}

GtkWidget *ts_tools_panel_new(TsToolbox *toolbox, const TsCommands *commands)
{
    static const TsPanelKind kind = {"tools", sizeof(Tools), build};
    GtkWidget *panel = ts_panel_new(&kind, toolbox);
    ((Tools *)ts_panel_state(panel))->commands = commands;
    return panel;
}
