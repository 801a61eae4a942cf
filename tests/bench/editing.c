/* Our own work for the edits that a designer waits for, on the largest map. */
#include "editor/document/files.h"
#include "editor/document/layers.h"
#include "editor/document/objects.h"
#include "editor/document/selection.h"
#include "editor/tools/toolbox.h"
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <math.h>

enum { FRAME_MS = 8, HOLD_MS = 16, FILL_MS = 100, OBJECTS_MS = 50, STEPS = 100, MANY = 10000 };

typedef struct {
    TsDocument *document;
    TsToolbox *toolbox;
    TsView *view;
    TsViewState state;
    TsPointer pointer;
} Editor;

static void redraw(Editor *editor)
{
    ts_toolbox_preview(editor->toolbox);
    editor->state.scene.map = ts_document_map(editor->document);
    ts_view_update(editor->view, &editor->state, TS_VIEW_BUDGET_US);
}

static void look(Editor *editor, double zoom)
{
    editor->state = ts_bench_canvas(ts_document_map(editor->document), zoom);
    editor->pointer = (TsPointer){.button = TS_MOUSE_LEFT, .zoom = zoom};
    while (!ts_view_update(editor->view, &editor->state, TS_VIEW_BUDGET_US))
        continue;
}

static void aim(Editor *editor, double x, double y)
{
    editor->pointer.at = ts_camera_to_picture(&editor->state.camera, (TsPoint){x, y});
}

static void drag(Editor *editor, double x, double y, double to_x, double to_y)
{
    aim(editor, x, y);
    ts_toolbox_press(editor->toolbox, &editor->pointer);
    aim(editor, to_x, to_y);
    ts_toolbox_release(editor->toolbox, &editor->pointer);
}

static void stroke(guint index, gpointer data)
{
    double x = 960 + (100 + index) * cos(index * 0.1), y = 540 + (100 + index) * sin(index * 0.1);
    drag(data, x, y, x + 20, y + 10);
    redraw(data);
}

static void undo(guint index, gpointer data)
{
    ts_document_undo(((Editor *)data)->document);
    redraw(data);
}

static void take_tile(Editor *editor, TsGid gid)
{
    g_autoptr(TsStamp) stamp =
        ts_stamp_new_tile(ts_map_tile(ts_document_map(editor->document), gid));
    ts_toolbox_set_stamp(editor->toolbox, stamp);
}

static void time_brush(Editor *editor, const char *painted)
{
    static const double zooms[] = {1, 0.25, 1.0 / 64};
    double painting = 0, undoing = 0;
    for (guint i = 0; i < G_N_ELEMENTS(zooms); i++) {
        look(editor, zooms[i]);
        painting = fmax(painting, ts_bench_steps(stroke, editor, STEPS));
        undoing = fmax(undoing, ts_bench_steps(undo, editor, STEPS));
    }
    g_autofree char *work =
        g_strdup_printf("A brush step of %s and its frame, at the slowest zoom", painted);
    ts_bench_budget(work, painting, FRAME_MS);
    ts_bench_budget("… its undo and frame", undoing, FRAME_MS);
}

static void lap(const char *work, double *start, double most_ms)
{
    ts_bench_budget(work, ts_bench_now() - *start, most_ms);
    *start = ts_bench_now();
}

static void time_fill(Editor *editor)
{
    ts_layers_add(editor->document, TS_LAYER_TILES, NULL);
    ts_toolbox_set_tool(editor->toolbox, TS_TOOL_FILL);
    look(editor, 1);
    double start = ts_bench_now();
    drag(editor, 960, 540, 960, 540);
    redraw(editor);
    lap("Fill a whole layer", &start, FILL_MS);
    undo(0, editor);
    lap("… its undo", &start, FILL_MS);
    ts_document_undo(editor->document);
}

static void time_objects(Editor *editor)
{
    const TsMap *map = ts_document_map(editor->document);
    ts_toolbox_set_tool(editor->toolbox, TS_TOOL_SELECT_OBJECTS);
    look(editor, 1.0 / 64);
    /* A square with a little over a tenth of the map's area. */
    TsPoint corner =
        ts_grid_cell_centre(&map->grid, (TsCell){map->grid.width / 3, map->grid.height / 3});
    TsPoint from = ts_camera_to_device(&editor->state.camera, (TsPoint){-999, -999});
    TsPoint to = ts_camera_to_device(&editor->state.camera, corner);
    double start = ts_bench_now();
    drag(editor, from.x, from.y, to.x, to.y);
    guint count = ts_selection_objects(editor->document)->len;
    if (count < MANY)
        ts_bench_fail("only %u objects were selected", count);
    lap("Select over 10,000 objects", &start, OBJECTS_MS);
    ts_objects_move(editor->document, (TsPoint){16, 16});
    lap("… move them", &start, OBJECTS_MS);
    ts_objects_delete(editor->document);
    lap("… delete them", &start, OBJECTS_MS);
    ts_document_undo(editor->document);
    lap("… undo that", &start, OBJECTS_MS);
}

/* Until a save is over and a draft of the next edit has had its turn. */
static void time_holds(Editor *editor)
{
    enum { DRAFT_DONE_MS = 4500 };
    double start = ts_bench_now();
    ts_document_save_async(editor->document, "edited.tmx", TS_SAVE_PLAIN, NULL, NULL);
    double longest = 0;
    for (double last = start;
         ts_document_is_saving(editor->document) || last - start < DRAFT_DONE_MS;) {
        g_main_context_iteration(NULL, FALSE);
        longest = fmax(longest, ts_bench_now() - last);
        if (!ts_document_is_modified(editor->document))
            ts_document_undo(editor->document);
        g_usleep(1000);
        last = ts_bench_now();
    }
    ts_bench_budget("The longest that a save and a draft hold the window", longest, HOLD_MS);
}

void ts_bench_editing(void)
{
    g_autofree char *state = g_canonicalize_filename("state", NULL);
    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_autoptr(TsDocument) document = ts_document_open(ts_bench_map(TS_BENCH_HUGE), NULL);
    g_autoptr(TsToolbox) toolbox = ts_toolbox_new();
    g_autoptr(TsView) view = ts_view_new();
    Editor editor = {document, toolbox, view};
    const TsMap *map = ts_document_map(document);
    TsKey objects = map->layers[map->layer_count - 1].key;
    ts_toolbox_set_document(toolbox, document);
    take_tile(&editor, 200);
    time_brush(&editor, "tiles");
    time_fill(&editor);
    ts_document_set_layer(document, objects);
    ts_toolbox_set_tool(toolbox, TS_TOOL_BRUSH);
    time_brush(&editor, "objects");
    time_objects(&editor);
    time_holds(&editor);
    ts_document_close(document);
}
