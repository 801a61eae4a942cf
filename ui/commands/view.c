#include "game/map/size-limits.h"
#include "ui/commands/commands.h"
#include "ui/dialogs.h"
#include "ui/shell/appearance.h"
#include "ui/shell/view-options.h"
#include "ui/shell/workspace.h"

static void zoom(const TsContext *context)
{
    if (context->arg)
        ts_canvas_zoom_by(context->canvas, context->arg);
    else
        ts_canvas_set_zoom(context->canvas, 1);
}

static void fit(const TsContext *context)
{
    ts_canvas_zoom_to_fit(context->canvas);
}

static gboolean parse_coordinate(const char *text, int *coordinate)
{
    gint64 value = 0;
    gboolean is_valid = g_ascii_string_to_signed(text, 10, -TS_MAX_CELL_COORDINATE,
                                                 TS_MAX_CELL_COORDINATE, &value, NULL);
    *coordinate = (int)value;
    return is_valid;
}

static void on_cell_typed(GtkWidget *tab, GtkWidget *content, gpointer data)
{
    if (!content)
        return;
    g_auto(GStrv) parts = g_regex_split_simple("[\\s,]+", ts_dialog_text(content), 0, 0);
    TsCell cell;
    if (g_strv_length(parts) != 2 || !parse_coordinate(parts[0], &cell.x) ||
        !parse_coordinate(parts[1], &cell.y)) {
        ts_tab_say(TS_TAB(tab), _("Type a column and a row, such as 12, 8"));
        return;
    }
    ts_tab_point_at(TS_TAB(tab), cell);
}

static void go_to_cell(const TsContext *context)
{
    ts_dialog_ask_text(GTK_WIDGET(context->tab), _("Column and Row"), _("_Go"), "0, 0",
                       on_cell_typed, NULL);
}

static void focus_palette(const TsContext *context)
{
    GtkWidget *palette = ts_workspace_palette(ts_window_workspace(context->window));
    if (gtk_widget_get_focus_child(palette) ||
        !gtk_widget_child_focus(palette, GTK_DIR_TAB_FORWARD))
        ts_tab_focus(context->tab);
}

static gboolean shows(const TsContext *context)
{
    return ts_view_option(context->arg);
}

static void toggle(const TsContext *context)
{
    ts_view_option_set(context->arg, !shows(context));
}

static gboolean has_scheme(const TsContext *context)
{
    return adw_style_manager_get_color_scheme(adw_style_manager_get_default()) ==
           (AdwColorScheme)context->arg;
}

static void set_scheme(const TsContext *context)
{
    ts_appearance_set_scheme(context->arg);
}

const TsCommand ts_view_commands[] = {
    {"zoom-in", N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", TS_NEEDS_EDITOR,
     zoom, 1, .icon = "zoom-in"},
    {"zoom-out", N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract", TS_NEEDS_EDITOR, zoom, -1,
     .icon = "zoom-out"},
    {"zoom-100", N_("Zoom to 100%"), "<Control>0|<Control>KP_0", TS_NEEDS_EDITOR, zoom, 0},
    {"zoom-fit", N_("Fit the Map"), "<Control>slash|<Control>KP_Divide", TS_NEEDS_EDITOR, fit,
     .icon = "zoom-fit-best"},
    {"go-to-cell", N_("Go to Cell…"), "<Control><Shift>g", TS_NEEDS_EDITOR, go_to_cell},
    {"go-to-palette", N_("Go to the Palette, or Back"), "F6", TS_NEEDS_EDITOR, focus_palette},
    {"grid", N_("Grid"), "<Control>g", TS_NEEDS_EDITOR, toggle, TS_SHOW_GRID,
     TS_COMMAND_NEW_SECTION, shows},
    {"dim", N_("Dim Other Layers"), "h", TS_NEEDS_EDITOR, toggle, TS_SHOW_DIMMED, 0, shows},
    {"animations", N_("Tile Animations"), NULL, TS_NEEDS_EDITOR, toggle, TS_SHOW_ANIMATIONS, 0,
     shows},
    {"parallax", N_("Parallax"), NULL, TS_NEEDS_EDITOR, toggle, TS_SHOW_PARALLAX, 0, shows},
    {"panels", N_("Side Panels"), "F9", TS_NEEDS_EDITOR, toggle, TS_SHOW_PANELS,
     TS_COMMAND_NEW_SECTION, shows},
    {"problems", N_("Problems"), "<Control><Shift>m", TS_NEEDS_EDITOR, toggle, TS_SHOW_PROBLEMS, 0,
     shows, "dialog-warning"},
    {"system-style", N_("System Style"), NULL, TS_NEEDS_NOTHING, set_scheme,
     ADW_COLOR_SCHEME_DEFAULT, TS_COMMAND_NEW_SECTION, has_scheme},
    {"light-style", N_("Light Style"), NULL, TS_NEEDS_NOTHING, set_scheme,
     ADW_COLOR_SCHEME_FORCE_LIGHT, 0, has_scheme},
    {"dark-style", N_("Dark Style"), NULL, TS_NEEDS_NOTHING, set_scheme,
     ADW_COLOR_SCHEME_FORCE_DARK, 0, has_scheme},
    {NULL},
};
