#include "editor/document/plays-as.h"
#include "game/format/read.h"
#include "game/map/path.h"
#include "game/solve/replay.h"
#include "game/solve/solver.h"
#include "tests/editor/document/suites.h"

#include <glib/gstdio.h>

static char *read_scratch(const char *name)
{
    g_autofree char *path = ts_test_path(name);
    return ts_test_read(path);
}

static void one_painted_cell_is_one_changed_line(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "111/111/111", NULL);
    g_autofree char *before = read_scratch("map.tmx");
    ts_desk_take_gid(desk, 12);
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 1);
    g_assert_true(ts_document_is_modified(desk->document));
    ts_desk_save(desk, NULL);
    g_assert_false(ts_document_is_modified(desk->document));
    g_autofree char *after = read_scratch("map.tmx");
    g_assert_cmpuint(ts_test_count_changed_lines(before, after), ==, 1);
    ts_assert_contains(after, "\n1,12,1,\n");

    ts_document_undo(desk->document);
    g_assert_true(ts_document_is_modified(desk->document));
    ts_document_redo(desk->document);
    g_assert_false(ts_document_is_modified(desk->document));
}

static void first_save_copies_the_kit_and_undo_still_refers_to_it(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    g_autofree char *own = ts_test_write("levels/" TS_KIT_NAME "/sounds/win.wav", "my own");
    ts_desk_click(desk, TS_MOUSE_LEFT, 5, 5);
    ts_desk_save(desk, "levels/first.tmx");
    g_autofree char *saved = read_scratch("levels/first.tmx");
    ts_assert_contains(saved, "source=\"" TS_KIT_NAME "/kit.tsx\"");
    g_autofree char *kept = ts_test_read(own);
    g_assert_cmpstr(kept, ==, "my own");

    ts_document_undo(desk->document);
    g_autofree char *kit = ts_test_path("levels/" TS_KIT_NAME "/kit.tsx");
    g_assert_cmpstr(ts_desk_map(desk)->tilesets[0].tileset->path, ==, kit);
    g_assert_no_error((GError *)ts_desk_map(desk)->tilesets[0].tileset->error);
    /* The brush still holds the built-in tile. */
    ts_desk_click(desk, TS_MOUSE_LEFT, 6, 6);
    g_assert_cmpuint(ts_desk_map(desk)->tileset_count, ==, 2);

    ts_desk_save(desk, "levels/deeper/second.tmx");
    g_autofree char *moved = read_scratch("levels/deeper/second.tmx");
    ts_assert_contains(moved, "source=\"../" TS_KIT_NAME "/kit.tsx\"");
}

static TsSolution *solve_file(const char *name, TsLevel **level)
{
    g_autofree char *path = ts_test_path(name);
    g_autoptr(GError) error = NULL;
    *level = ts_level_load(path, &error);
    g_assert_no_error(error);
    guint problems;
    ts_level_problems(*level, &problems);
    g_assert_cmpuint(problems, ==, 0);
    TsSolution *solution = ts_solve(*level, &(TsSolveOptions){.skip_traps = TRUE}, NULL);
    g_assert_cmpint(solution->verdict, ==, TS_VERDICT_BEATABLE);
    return solution;
}

static void sample_is_saved_with_the_maps_that_it_reaches(void)
{
    g_autoptr(TsDesk) desk = ts_desk_open(TS_BUILT_IN_FOLDER "/samples/quest.tmx");
    g_assert_null(ts_document_path(desk->document));
    ts_desk_save(desk, "mine.tmx");
    g_autofree char *path = ts_test_path("mine.tmx");
    g_autoptr(TsLevel) level = ts_level_load(path, NULL);
    g_assert_cmpint(ts_level_world(level)->room_count, ==, 3);
    for (int room = 0; room < 3; room++) {
        g_autofree char *text = ts_test_read(ts_level_path(level, room));
        g_autoptr(GPtrArray) errors = ts_map_asset_errors(ts_level_map(level, room));
        g_assert_null(strstr(text, ":/"));
        g_assert_null(strstr(text, "quest.tmx"));
        g_assert_cmpuint(errors->len, ==, 0);
    }
    g_assert_true(g_file_test(ts_level_music(level, 0), G_FILE_TEST_IS_REGULAR));
}

static void assert_runs(TsTestRun *run)
{
    g_assert_cmpint(run->status, ==, 0);
    ts_test_run_free(run);
}

static void assert_same_picture(const char *a_name, const char *b_name)
{
    g_autofree char *a_path = ts_test_path(a_name), *b_path = ts_test_path(b_name);
    g_autoptr(TsImage) a = ts_image_new_from_file(a_path, 0);
    g_autoptr(TsImage) b = ts_image_new_from_file(b_path, 0);
    g_assert_cmpint(ts_image_width(a), ==, 30 * 16);
    g_assert_cmpmem(cairo_image_surface_get_data(ts_image_surface(a)),
                    4 * ts_image_width(a) * ts_image_height(a),
                    cairo_image_surface_get_data(ts_image_surface(b)),
                    4 * ts_image_width(b) * ts_image_height(b));
}

static void new_level_survives_a_move_and_a_save_in_tiled(gconstpointer mode)
{
    if (!ts_test_need_program("tiled") || !ts_test_need_program("tmxrasterizer"))
        return;
    g_autoptr(TsDesk) desk = ts_desk_level(GPOINTER_TO_INT(mode));
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){9, 14}, (TsCell){10, 14});
    ts_desk_take(desk, "Patroller");
    ts_desk_click(desk, TS_MOUSE_LEFT, 20, 14);
    ts_desk_save(desk, "here/level.tmx");
    g_autofree char *here = ts_test_path("here"), *there = ts_test_path("there");
    g_assert_cmpint(g_rename(here, there), ==, 0);

    assert_runs(ts_test_run("tmxrasterizer", "--no-smoothing", "there/level.tmx", "theirs.png"));
    assert_runs(ts_test_cli("render", "--no-smoothing", "there/level.tmx", "ours.png"));
    assert_same_picture("theirs.png", "ours.png");

    assert_runs(ts_test_run("tiled", "--export-map", "tmx", "there/level.tmx", "there/again.tmx"));
    g_autoptr(TsLevel) ours = NULL, theirs = NULL;
    g_autoptr(TsSolution) solution = solve_file("there/level.tmx", &ours);
    ts_solution_unref(solve_file("there/again.tmx", &theirs));
    g_autofree TsState *our_end = ts_replay_run(solution->witness, ours);
    g_autofree TsState *their_end = ts_replay_run(solution->witness, theirs);
    g_assert_cmpmem(our_end, ts_state_size(ts_level_world(ours)), their_end,
                    ts_state_size(ts_level_world(theirs)));
}

static void save_never_overwrites_another_version_unasked(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    g_free(ts_test_write("map.tmx", "a colleague's work"));
    g_autoptr(GError) error = NULL;
    g_assert_false(ts_desk_try_save(desk, NULL, TS_SAVE_PLAIN, &error));
    g_assert_error(error, TS_ERROR, TS_ERROR_CHANGED);
    g_assert_true(ts_document_is_modified(desk->document));
    g_autofree char *spared = read_scratch("map.tmx");
    g_assert_cmpstr(spared, ==, "a colleague's work");

    g_assert_true(ts_desk_try_save(desk, NULL, TS_SAVE_OVERWRITE, NULL));
    g_autofree char *saved = read_scratch("map.tmx");
    ts_assert_contains(saved, "1,0");
}

static void each_changed_file_is_asked_about_by_itself(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    ts_plays_as_set_tile(desk->document, ts_map_tile(ts_desk_map(desk), 1), "block", NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    g_free(ts_test_write("map.tmx", "a colleague's map"));
    g_free(ts_test_write("tiles.tsx", "a colleague's tiles"));
    g_assert_false(ts_desk_try_save(desk, NULL, TS_SAVE_PLAIN, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(ts_desk_try_save(desk, NULL, TS_SAVE_OVERWRITE, &error));
    ts_assert_contains(error->message, "tiles.tsx");
    g_autofree char *spared = read_scratch("tiles.tsx");
    g_assert_cmpstr(spared, ==, "a colleague's tiles");
    g_assert_true(ts_desk_try_save(desk, NULL, TS_SAVE_OVERWRITE, NULL));
    g_assert_false(ts_document_is_modified(desk->document));
}

static void failed_save_and_export_leave_the_document_as_it_was(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_PLATFORM);
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 1);
    g_free(ts_test_path("folder.tmx/inside"));
    g_autoptr(GError) error = NULL;
    g_assert_false(ts_desk_try_save(desk, "folder.tmx", TS_SAVE_PLAIN, &error));
    ts_assert_contains(error->message, "folder.tmx");
    g_assert_true(ts_desk_try_save(desk, "copy.tmj", TS_SAVE_COPY, NULL));
    g_autofree char *json = read_scratch("copy.tmj");
    ts_assert_contains(json, "\"tilesets\"");
    g_assert_true(ts_document_is_modified(desk->document));
    g_assert_null(ts_document_path(desk->document));
}

static void edits_made_during_a_save_stay_unsaved(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_PLATFORM);
    g_autofree char *path = ts_test_path("level.tmx");
    ts_document_save_async(desk->document, path, TS_SAVE_PLAIN, NULL, NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 1);
    ts_desk_until(!ts_document_is_saving(desk->document) &&
                  G_OBJECT(desk->document)->ref_count == 2);
    g_assert_true(ts_document_is_modified(desk->document));
    g_assert_cmpuint(ts_desk_gid(desk, "Blocks", 1, 1), !=, 0);
    g_assert_false(ts_path_is_built_in(ts_desk_map(desk)->folder));
    ts_document_undo(desk->document);
    g_assert_false(ts_document_is_modified(desk->document));
}

static void paint_real_map(TsDesk *desk, const char *path)
{
    const TsLayer *layer = ts_document_layer(desk->document);
    TsRect bounds = ts_map_bounds(ts_desk_map(desk));
    TsCell cell = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    guint index = layer->index;
    gboolean is_csv = ts_tile_data_encoding(layer->element) == TS_ENCODING_CSV;
    TsPoint at =
        ts_point_add(ts_grid_cell_centre(&ts_desk_map(desk)->grid, cell), layer->style.offset);
    TsGid old = ts_cells_get(layer->cells, cell.x, cell.y);
    ts_desk_key(desk, 'x');
    ts_desk_click_point(desk, at, 1);
    TsGid painted = ts_cells_get(ts_desk_map(desk)->layers[index].cells, cell.x, cell.y);
    g_assert_true(painted != old && painted & TS_GID_FLIP_X);

    g_autofree char *original = ts_test_read(path), *edited = ts_desk_text(desk);
    if (is_csv && !ts_desk_map(desk)->grid.infinite)
        g_assert_cmpuint(ts_test_count_changed_lines(original, edited), ==, 1);
    g_autoptr(GBytes) bytes = g_bytes_new_static(edited, strlen(edited));
    g_autoptr(TsElement) read = ts_read_bytes(bytes, path, NULL, NULL);
    g_assert_nonnull(read);
    g_autoptr(TsMap) again = ts_map_with_root(ts_desk_map(desk), read);
    g_assert_true(
        ts_cells_equal(again->layers[index].cells, ts_desk_map(desk)->layers[index].cells));
    ts_document_undo(desk->document);
    g_autofree char *undone = ts_desk_text(desk);
    g_assert_cmpstr(undone, ==, original);
}

static void real_maps_can_be_painted_with_nothing_lost(void)
{
    const char *corpus = ts_test_need_corpus();
    if (!corpus)
        return;
    g_autoptr(GPtrArray) paths = ts_test_find_files(corpus, ".tmx");
    guint painted = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(TsDesk) desk = ts_desk_open(paths->pdata[i]);
        const TsLayer *layer = ts_document_layer(desk->document);
        if (!layer || !layer->cells || !ts_layer_is_open(layer) || !ts_toolbox_stamp(desk->toolbox))
            continue;
        g_test_message("%s", (const char *)paths->pdata[i]);
        paint_real_map(desk, paths->pdata[i]);
        painted++;
    }
    g_test_message("painted %u of %u maps", painted, paths->len);
    g_assert_cmpuint(painted, >, paths->len * 3 / 4);
}

void add_saving_tests(void)
{
    g_test_add_func("/saving/each-changed-file-is-asked-about-by-itself",
                    each_changed_file_is_asked_about_by_itself);
    g_test_add_func("/saving/one-painted-cell-is-one-changed-line",
                    one_painted_cell_is_one_changed_line);
    g_test_add_func("/saving/first-save-copies-the-kit-and-undo-still-refers-to-it",
                    first_save_copies_the_kit_and_undo_still_refers_to_it);
    g_test_add_func("/saving/sample-is-saved-with-the-maps-that-it-reaches",
                    sample_is_saved_with_the_maps_that_it_reaches);
    g_test_add_func("/saving/save-never-overwrites-another-version-unasked",
                    save_never_overwrites_another_version_unasked);
    g_test_add_func("/saving/failed-save-and-export-leave-the-document-as-it-was",
                    failed_save_and_export_leave_the_document_as_it_was);
    g_test_add_func("/saving/edits-made-during-a-save-stay-unsaved",
                    edits_made_during_a_save_stay_unsaved);
    g_test_add_func("/saving/real-maps-can-be-painted-with-nothing-lost",
                    real_maps_can_be_painted_with_nothing_lost);
    g_test_add_data_func("/saving/top-down-level-survives-a-move-and-a-save-in-tiled",
                         GINT_TO_POINTER(TS_NEW_TOP_DOWN),
                         new_level_survives_a_move_and_a_save_in_tiled);
    g_test_add_data_func("/saving/platform-level-survives-a-move-and-a-save-in-tiled",
                         GINT_TO_POINTER(TS_NEW_PLATFORM),
                         new_level_survives_a_move_and_a_save_in_tiled);
}
