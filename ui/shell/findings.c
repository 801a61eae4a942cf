#include "ui/shell/findings.h"

#include "editor/document/selection.h"
#include "ui/problems/problems.h"
#include "ui/shell/window.h"
#include "ui/verdict/verdict-button.h"

enum { PANEL_HEIGHT = 150 };

/* NULL `path` is the map in front. */
static TsTab *turn_to(GtkWidget *widget, const char *path)
{
    TsWindow *window = TS_WINDOW(gtk_widget_get_root(widget));
    if (path && (g_str_has_suffix(path, ".tmx") || g_str_has_suffix(path, ".tmj")))
        ts_window_open(window, path);
    TsTab *tab = ts_window_tab(window);
    return !path || g_strcmp0(path, ts_tab_path(tab)) == 0 ? tab : NULL;
}

static void on_finding(GtkWidget *panel, const TsFinding *finding)
{
    TsTab *tab = turn_to(panel, finding->path);
    TsDocument *document = tab ? ts_tab_document(tab) : NULL;
    if (document && ts_map_find_layer(ts_document_map(document), finding->layer))
        ts_document_follow_layer(document, finding->layer);
    if (document && finding->object)
        ts_select_keys(document, &finding->object, 1, TS_SELECT_REPLACE);
    if (tab && finding->has_cell)
        ts_tab_point_at(tab, finding->cell);
}

static void on_remark(GtkWidget *verdict, const TsRemark *remark)
{
    TsCell cell = remark->cell;
    TsTab *tab = turn_to(verdict, remark->path);
    if (tab)
        ts_tab_point_at(tab, cell);
}

static void on_solved(TsProblems *panel, const TsSolution *solution, GtkWidget *verdict)
{
    if (gtk_widget_get_parent(verdict))
        ts_problems_set_solution(panel, solution);
}

static GtkWidget *verdict_of(TsTab *tab, GtkWidget *panel)
{
    GtkWidget *verdict = g_object_get_data(G_OBJECT(tab), "verdict");
    if (verdict)
        return verdict;
    verdict = ts_verdict_button_new(ts_tab_document(tab), ts_tab_canvas(tab));
    g_object_set_data_full(G_OBJECT(tab), "verdict", g_object_ref_sink(verdict), g_object_unref);
    g_signal_connect_object(verdict, "solved", G_CALLBACK(on_solved), panel, G_CONNECT_SWAPPED);
    g_signal_connect_object(verdict, "watch", G_CALLBACK(ts_play_pane_watch), ts_tab_play_pane(tab),
                            G_CONNECT_SWAPPED);
    g_signal_connect(verdict, "jump", G_CALLBACK(on_remark), NULL);
    return verdict;
}

void ts_findings_follow(GtkWidget *panel, AdwBin *verdict_place, TsTab *tab)
{
    GtkWidget *verdict = tab ? verdict_of(tab, panel) : NULL;
    adw_bin_set_child(verdict_place, verdict);
    ts_problems_set_document(TS_PROBLEMS(panel), tab ? ts_tab_document(tab) : NULL);
    if (verdict)
        ts_problems_set_solution(TS_PROBLEMS(panel),
                                 ts_verdict_button_solution(TS_VERDICT_BUTTON(verdict)));
}

GtkWidget *ts_findings_panel_new(void)
{
    GtkWidget *panel = ts_problems_new();
    gtk_widget_set_size_request(panel, -1, PANEL_HEIGHT);
    g_signal_connect(panel, "jump", G_CALLBACK(on_finding), NULL);
    return panel;
}
