#include "ui/panels/tools.h"

#include "ui/panel.h"

enum { COLUMNS = 7 };

typedef struct {
    TsPanelState panel;
    const TsCommands *commands;
} Tools;

/* Only the tool in hand is lit in the accent colour, and not the options that are on. */
static void add_button(const Tools *self, GtkGrid *grid, const char *name, int x, int y)
{
    GtkWidget *button = ts_commands_button_new(self->commands, name);
    for (TsToolId tool = 0; tool < TS_TOOL_COUNT; tool++)
        if (g_str_equal(name, ts_tool_info(tool)->name))
            gtk_widget_add_css_class(button, "tool");
    gtk_grid_attach(grid, button, x, y, 1, 1);
}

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
                add_button(self, GTK_GRID(grid), rows[y][x], x, y);
    return grid;
}

GtkWidget *ts_tools_panel_new(TsToolbox *toolbox, const TsCommands *commands)
{
    static const TsPanelKind kind = {"tools", sizeof(Tools), build};
    GtkWidget *panel = ts_panel_new(&kind, toolbox);
    ((Tools *)ts_panel_state(panel))->commands = commands;
    return panel;
}
