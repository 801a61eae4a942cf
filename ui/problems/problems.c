#include "ui/problems/problems.h"

#include "editor/document/files.h"
#include "editor/merge/conflict.h"
#include "ui/problems/problem-row.h"

#include <glib/gi18n.h>

/* Long enough for a stroke of the brush to start one check and not one a cell. */
enum { PAUSE_MS = 200 };
enum { PROP_ERRORS = 1, PROP_WARNINGS };

struct _TsProblems {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkWidget *choice_for_all;
    GListStore *items;
    TsDocument *document;
    GSignalGroup *document_signals;
    TsSolution *solution;
    GCancellable *cancellable;
    guint timer;
    guint counts[PROP_WARNINGS + 1];
};

G_DEFINE_FINAL_TYPE(TsProblems, ts_problems, ADW_TYPE_BIN)

typedef struct {
    TsMap *map;
    char *path;
    TsSolution *solution;
    GPtrArray *items; /* errors first */
    guint errors, conflicts;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    ts_map_unref(job->map);
    g_free(job->path);
    g_clear_pointer(&job->solution, ts_solution_unref);
    g_ptr_array_unref(job->items);
    g_free(job);
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    const TsCheckOptions options = {
        .skip_solver = TRUE, .solution = job->solution, .cancellable = cancellable};
    g_autoptr(GPtrArray) findings = ts_check_map(job->map, job->path, &options);
    job->errors = ts_findings_count(findings, TS_SEVERITY_ERROR);
    for (TsSeverity severity = TS_SEVERITY_ERROR; severity > TS_SEVERITY_OFF; severity--) {
        for (guint i = 0; i < findings->len; i++) {
            const TsFinding *finding = findings->pdata[i];
            const gboolean is_elsewhere = finding->path && g_strcmp0(finding->path, job->path) != 0;
            if (finding->severity != severity)
                continue;
            TsFinding *copy = ts_finding_copy(finding);
            /* The buttons edit this map, so they are not for a conflict in its tileset's file. */
            copy->conflict = is_elsewhere ? 0 : copy->conflict;
            job->conflicts += copy->conflict != 0;
            g_ptr_array_add(job->items, ts_problem_item_new(copy, is_elsewhere));
        }
    }
    g_task_return_boolean(task, TRUE);
}

static void set_count(TsProblems *self, guint property, const char *name, guint count)
{
    if (self->counts[property] == count)
        return;
    self->counts[property] = count;
    g_object_notify(G_OBJECT(self), name);
}

static gboolean shows(TsProblems *self, guint position, gpointer item)
{
    g_autoptr(GObject) shown = g_list_model_get_item(G_LIST_MODEL(self->items), position);
    const TsFinding *a = ts_problem_item_finding(shown), *b = ts_problem_item_finding(item);
    return a->severity == b->severity && a->layer == b->layer && a->object == b->object &&
           a->conflict == b->conflict && a->cell.x == b->cell.x && a->cell.y == b->cell.y &&
           g_str_equal(a->message, b->message) && g_strcmp0(a->path, b->path) == 0;
}

/* Leaves the unchanged rows at both ends alone, so that the list keeps its place and focus. */
static void show(TsProblems *self, gpointer *items, guint count, guint errors)
{
    const guint shown = g_list_model_get_n_items(G_LIST_MODEL(self->items));
    guint head = 0, tail = 0;
    while (head < MIN(shown, count) && shows(self, head, items[head]))
        head++;
    while (head + tail < MIN(shown, count) &&
           shows(self, shown - 1 - tail, items[count - 1 - tail]))
        tail++;
    g_list_store_splice(self->items, head, shown - head - tail, count ? items + head : NULL,
                        count - head - tail);
    gtk_stack_set_visible_child_name(self->stack, count ? "list" : "none");
    set_count(self, PROP_ERRORS, "errors", errors);
    set_count(self, PROP_WARNINGS, "warnings", count - errors);
}

/* The task holds no reference to the panel: disposing of that cancels it. */
static void job_done(GObject *source, GAsyncResult *result, gpointer self)
{
    const Job *job = g_task_get_task_data(G_TASK(result));
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    show(self, job->items->pdata, job->items->len, job->errors);
    gtk_widget_set_visible(TS_PROBLEMS(self)->choice_for_all, job->conflicts > 1);
}

static void cancel(TsProblems *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void start(gpointer data)
{
    TsProblems *self = data;
    self->timer = 0;
    Job *job = g_new(Job, 1);
    *job = (Job){ts_map_ref(ts_document_map(self->document)),
                 g_strdup(ts_document_path(self->document)),
                 self->solution ? ts_solution_ref(self->solution) : NULL,
                 g_ptr_array_new_with_free_func(g_object_unref)};
    self->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, job_done, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, run_job);
}

static void check_soon(TsProblems *self)
{
    cancel(self);
    if (self->document)
        self->timer = g_timeout_add_once(PAUSE_MS, start, self);
}

void ts_problems_set_document(TsProblems *self, TsDocument *document)
{
    if (!g_set_object(&self->document, document))
        return;
    g_signal_group_set_target(self->document_signals, document);
    g_clear_pointer(&self->solution, ts_solution_unref);
    show(self, NULL, 0, 0);
    gtk_widget_set_visible(self->choice_for_all, FALSE);
    if (document)
        gtk_stack_set_visible_child_name(self->stack, "waiting");
    check_soon(self);
}

void ts_problems_set_solution(TsProblems *self, const TsSolution *solution)
{
    if (self->solution == solution)
        return;
    g_clear_pointer(&self->solution, ts_solution_unref);
    self->solution = solution ? ts_solution_ref(solution) : NULL;
    check_soon(self);
}

static void resolve(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsProblems *self = TS_PROBLEMS(widget);
    guint number, side;
    g_variant_get(parameter, "(uu)", &number, &side);
    const TsMap *map = ts_document_map(self->document);
    g_autoptr(TsElement) resolved = number ? ts_conflict_resolve(map->root, number, side)
                                           : ts_conflict_resolve_all(map->root, side);
    if (!resolved) {
        ts_document_notice(self->document, "%s",
                           _("That version can no longer be put in. Copy it from the merge "
                             "properties, then keep ours."));
        return;
    }
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_copy_content(ts_map_edit_root(edit), resolved);
    ts_document_commit(self->document, edit, _("Resolve Conflict"));
}

static void activate_row(TsProblems *self, guint position)
{
    g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(self->items), position);
    g_signal_emit_by_name(self, "jump", ts_problem_item_finding(item));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint(value, TS_PROBLEMS(object)->counts[id]);
}

static void dispose(GObject *object)
{
    TsProblems *self = TS_PROBLEMS(object);
    cancel(self);
    g_clear_object(&self->document_signals);
    g_clear_object(&self->document);
    g_clear_pointer(&self->solution, ts_solution_unref);
    G_OBJECT_CLASS(ts_problems_parent_class)->dispose(object);
}

static void install_count(GObjectClass *class, guint id, const char *name)
{
    g_object_class_install_property(class, id,
                                    g_param_spec_uint(name, NULL, NULL, 0, G_MAXUINT, 0,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void ts_problems_class_init(TsProblemsClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->dispose = dispose;
    install_count(object_class, PROP_ERRORS, "errors");
    install_count(object_class, PROP_WARNINGS, "warnings");
    g_signal_new("jump", TS_TYPE_PROBLEMS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "problems.resolve", "(uu)", resolve);
}

static void add_message(TsProblems *self, const char *name, const char *text)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_widget_add_css_class(label, "dim-label");
    gtk_stack_add_named(self->stack, label, name);
}

static void ts_problems_init(TsProblems *self)
{
    self->items = g_list_store_new(G_TYPE_OBJECT);
    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->items))),
                          ts_problem_row_factory_new());
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Problems"), -1);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(activate_row), self);

    self->stack = GTK_STACK(gtk_stack_new());
    add_message(self, "none", _("No problems found"));
    add_message(self, "waiting", _("Checking…"));
    gtk_stack_add_named(self->stack,
                        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, NULL),
                        "list");
    gtk_widget_set_vexpand(GTK_WIDGET(self->stack), TRUE);
    self->choice_for_all = ts_problem_choice_for_all_new();
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->stack));
    /* Below the rows, so that they do not move under the pointer when it goes. */
    gtk_box_append(GTK_BOX(box), self->choice_for_all);
    adw_bin_set_child(ADW_BIN(self), box);

    self->document_signals = g_signal_group_new(TS_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "changed", G_CALLBACK(check_soon), self);
    /* A save gives the map its folder, and with that a tilestep.ini, a project and replays. */
    g_signal_group_connect_swapped(self->document_signals, "state-changed", G_CALLBACK(check_soon),
                                   self);
}

GtkWidget *ts_problems_new(void)
{
    return g_object_new(TS_TYPE_PROBLEMS, NULL);
}
