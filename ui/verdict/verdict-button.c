#include "ui/verdict/verdict-button.h"

#include "editor/document/files.h"
#include "ui/settings.h"
#include "ui/verdict/details.h"
#include "ui/verdict/overlay.h"
#include "ui/verdict/solving.h"

#include <glib/gi18n.h>

enum {
    PAUSE_MS = 100, /* so that a stroke is solved once and not at every cell */
    REASON_WIDTH = 28,
    LONGER_SEARCH = 5,
    OVERLAY_LEVEL = -1,
};

struct _TsVerdictButton {
    AdwBin parent;
    TsDocument *document;
    TsCanvas *canvas;
    guint overlay;
    GtkWidget *button, *face, *icon, *word, *reason, *popover;

    guint pause;
    GCancellable *solving; /* NULL when the answer is up to date */
    guint64 budget;
    TsSolverAnswer *answer;
    const TsRemark *shown; /* the one that is ringed; it belongs to the answer */
    gboolean always_shades, hovered;
};

G_DEFINE_FINAL_TYPE(TsVerdictButton, ts_verdict_button, ADW_TYPE_BIN)

typedef struct {
    const char *word, *icon, *style, *hint;
} Look;

static const Look looks[] = {
    [TS_VERDICT_UNDECIDED] = {N_("Undecided"), "dialog-question-symbolic", "warning",
                              N_("Click to see where.")},
    [TS_VERDICT_BEATABLE] = {N_("Beatable"), "emblem-ok-symbolic", "success",
                             N_("Click to watch it.")},
    [TS_VERDICT_IMPOSSIBLE] = {N_("Impossible"), "dialog-error-symbolic", "error",
                               N_("Click to see the cause.")},
    [TS_VERDICT_ENDLESS] = {N_("No Goal"), "dialog-information-symbolic", "dim-label"},
};

const TsSolution *ts_verdict_button_solution(TsVerdictButton *self)
{
    return self->answer ? self->answer->solution : NULL;
}

static void draw_overlay(TsCanvas *canvas, TsPainter *painter, gpointer data)
{
    TsVerdictButton *self = data;
    const TsSolution *solution = ts_verdict_button_solution(self);
    if (!solution || !ts_canvas_get_map(canvas))
        return;
    const TsGrid *grid = &ts_canvas_get_map(canvas)->grid;
    const gboolean has_cause =
        solution->verdict == TS_VERDICT_IMPOSSIBLE && solution->reason.placed;
    if (self->answer->shade && (self->always_shades || self->hovered || has_cause))
        ts_paint_shade(painter, grid, self->answer->shade);
    const TsRemark *ringed = has_cause ? &solution->reason : self->shown;
    if (ringed && ringed->room == 0)
        ts_paint_cause(painter, grid, ringed->cell);
}

static void show_face(TsVerdictButton *self, const Look *look, const char *word, const char *reason)
{
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), look->icon);
    gtk_widget_set_css_classes(self->icon, (const char *[]){look->style, NULL});
    gtk_label_set_text(GTK_LABEL(self->word), word);
    gtk_label_set_text(GTK_LABEL(self->reason), reason);
    gtk_widget_set_visible(self->reason, *reason != '\0');
}

/* With no answer, `error` says why. */
static void show_answer(TsVerdictButton *self, const GError *error)
{
    const TsSolution *solution = ts_verdict_button_solution(self);
    const TsVerdict verdict = solution ? solution->verdict : TS_VERDICT_ENDLESS;
    const Look *look = &looks[verdict];
    const char *reason = verdict == TS_VERDICT_ENDLESS ? "" : solution->reason.text;
    const guint traps = solution ? solution->traps->len : 0;
    g_autofree char *trap_count =
        g_strdup_printf(ngettext("with %u trap", "with %u traps", traps), traps);
    show_face(self, look, error ? _("Not Playable") : _(look->word), traps ? trap_count : reason);

    g_autofree char *sentence = ts_sentence_from(
        error     ? error->message
        : *reason ? reason
                  : _("give the map a play.goal, and this tells whether it can be beaten"));
    const gboolean acts = solution && (solution->witness || solution->reason.placed);
    g_autofree char *tooltip = g_strjoin(" ", sentence, acts ? _(look->hint) : NULL, NULL);
    gtk_widget_set_tooltip_text(self->button, tooltip);
    gtk_popover_set_child(GTK_POPOVER(self->popover), ts_verdict_details_new(sentence, solution));
    gtk_widget_set_opacity(self->face, 1);
}

static void on_solved(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    TsSolverAnswer *answer = ts_solve_finish(result, &error);
    /* Then the button may be gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    TsVerdictButton *self = data;
    g_clear_object(&self->solving);
    g_clear_pointer(&self->answer, ts_solver_answer_free);
    self->answer = answer;
    self->shown = NULL;
    show_answer(self, error);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));

    const TsSolution *solution = ts_verdict_button_solution(self);
    g_signal_emit_by_name(self, "solved",
                          solution && solution->verdict != TS_VERDICT_ENDLESS ? solution : NULL);
}

static void start_solving(gpointer data)
{
    TsVerdictButton *self = data;
    self->pause = 0;
    const TsQuestion question = {ts_document_map(self->document), ts_document_path(self->document),
                                 self->answer ? self->answer->level : NULL, self->budget,
                                 self->always_shades};
    ts_solve_async(&question, self->solving, on_solved, self);
}

static void stop_solving(TsVerdictButton *self)
{
    g_cancellable_cancel(self->solving);
    g_clear_object(&self->solving);
    g_clear_handle_id(&self->pause, g_source_remove);
}

/* The last verdict stays, faded, so that the header does not jump about at each edit. */
static void solve_soon(TsVerdictButton *self, guint64 budget)
{
    stop_solving(self);
    self->budget = budget;
    self->solving = g_cancellable_new();
    self->pause = g_timeout_add_once(PAUSE_MS, start_solving, self);
    gtk_widget_set_opacity(self->face, 0.5);
}

static void solve_afresh(TsVerdictButton *self)
{
    solve_soon(self, TS_SOLVE_DEFAULT_BUDGET);
}

/* The first save gives the map a folder, from which warps and tilestep.ini are found. */
static void on_state_changed(TsVerdictButton *self)
{
    if (self->answer && !self->solving &&
        g_strcmp0(ts_level_path(self->answer->level, 0), ts_document_path(self->document)) != 0)
        solve_afresh(self);
}

/* The level's other maps may have been saved from other tabs. */
static void on_shown(TsVerdictButton *self)
{
    if (self->answer && ts_level_world(self->answer->level)->room_count > 1)
        solve_afresh(self);
}

static void show_remark(TsVerdictButton *self, const TsRemark *remark)
{
    if (remark->room != 0) {
        g_signal_emit_by_name(self, "jump", remark);
        return;
    }
    self->shown = remark;
    ts_canvas_reveal(self->canvas,
                     ts_grid_cell_box(&ts_document_map(self->document)->grid, remark->cell));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

/* The header has room for only the start of a reason, so the whole of it opens too. */
static void on_clicked(TsVerdictButton *self)
{
    const TsSolution *solution = ts_verdict_button_solution(self);
    if (solution && solution->witness) {
        g_signal_emit_by_name(self, "watch", solution->witness);
        return;
    }
    if (!solution || solution->reason.room == 0)
        adw_split_button_popup(ADW_SPLIT_BUTTON(self->button));
    if (solution && solution->reason.placed)
        show_remark(self, &solution->reason);
}

static void on_hover(GtkEventControllerMotion *motion, GParamSpec *property, TsVerdictButton *self)
{
    self->hovered = gtk_event_controller_motion_contains_pointer(motion);
    if (self->canvas)
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static const TsRemark *trap_named(TsVerdictButton *self, GVariant *index)
{
    return &g_array_index(self->answer->solution->traps, TsRemark, g_variant_get_uint32(index));
}

static void show_trap(GSimpleAction *action, GVariant *index, gpointer data)
{
    TsVerdictButton *self = data;
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    show_remark(self, trap_named(self, index));
}

static void watch_trap(GSimpleAction *action, GVariant *index, gpointer data)
{
    TsVerdictButton *self = data;
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    g_signal_emit_by_name(self, "watch", trap_named(self, index)->run);
}

static void search_longer(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TsVerdictButton *self = data;
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    solve_soon(self, MIN(self->budget, G_MAXUINT32) * LONGER_SEARCH);
}

static void set_shade(GSimpleAction *action, GVariant *state, gpointer data)
{
    TsVerdictButton *self = data;
    g_simple_action_set_state(action, state);
    self->always_shades = g_variant_get_boolean(state);
    ts_settings_set("view", "shade", self->always_shades);
    if (!ts_verdict_button_solution(self))
        solve_afresh(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void add_actions(TsVerdictButton *self)
{
    const GActionEntry entries[] = {
        {"show-trap", show_trap, "u"},
        {"watch-trap", watch_trap, "u"},
        {"search-longer", search_longer},
        {"shade", .state = self->always_shades ? "true" : "false", .change_state = set_shade},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "verdict", G_ACTION_GROUP(actions));
}

static void ts_verdict_button_init(TsVerdictButton *self)
{
    self->icon = gtk_image_new();
    self->word = gtk_label_new(NULL);
    self->reason = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                REASON_WIDTH, NULL);
    gtk_widget_set_css_classes(self->reason, (const char *[]){"dim-label", "body", NULL});
    self->face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(self->face), self->icon);
    gtk_box_append(GTK_BOX(self->face), self->word);
    gtk_box_append(GTK_BOX(self->face), self->reason);
    show_face(self, &looks[TS_VERDICT_ENDLESS], _("Solving…"), "");

    self->popover = gtk_popover_new();
    self->button =
        g_object_new(ADW_TYPE_SPLIT_BUTTON, "child", self->face, "popover", self->popover,
                     "dropdown-tooltip", _("Verdict Details"), "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    adw_bin_set_child(ADW_BIN(self), self->button);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "notify::contains-pointer", G_CALLBACK(on_hover), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    g_signal_connect(self, "map", G_CALLBACK(on_shown), NULL);

    self->always_shades = ts_settings_get("view", "shade", FALSE);
    add_actions(self);
}

static void ts_verdict_button_dispose(GObject *object)
{
    TsVerdictButton *self = TS_VERDICT_BUTTON(object);
    stop_solving(self);
    if (self->canvas) {
        ts_canvas_remove_overlay(self->canvas, self->overlay);
        g_signal_handlers_disconnect_by_data(self->document, self);
    }
    g_clear_object(&self->canvas);
    g_clear_object(&self->document);
    g_clear_pointer(&self->answer, ts_solver_answer_free);
    G_OBJECT_CLASS(ts_verdict_button_parent_class)->dispose(object);
}

static void ts_verdict_button_class_init(TsVerdictButtonClass *class)
{
    static const char *const signals[] = {"solved", "watch", "jump"};
    G_OBJECT_CLASS(class)->dispose = ts_verdict_button_dispose;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_new(signals[i], TS_TYPE_VERDICT_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_POINTER);
    }
}

GtkWidget *ts_verdict_button_new(TsDocument *document, TsCanvas *canvas)
{
    TsVerdictButton *self = g_object_new(TS_TYPE_VERDICT_BUTTON, NULL);
    self->document = g_object_ref(document);
    self->canvas = g_object_ref(canvas);
    self->overlay = ts_canvas_add_overlay(canvas, OVERLAY_LEVEL, draw_overlay, self);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(solve_afresh), self);
    g_signal_connect_swapped(document, "state-changed", G_CALLBACK(on_state_changed), self);
    solve_afresh(self);
    return GTK_WIDGET(self);
}
