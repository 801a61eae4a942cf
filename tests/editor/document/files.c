#include "editor/document/drafts.h"
#include "editor/document/map-commands.h"
#include "editor/document/plays-as.h"
#include "editor/document/tileset-document.h"
#include "tests/editor/document/suites.h"

#include <glib/gstdio.h>

static void replace_in_file(const char *name, const char *old, const char *new)
{
    g_autofree char *path = ts_test_path(name), *text = ts_test_read(path);
    g_autoptr(GString) changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, new, 1), ==, 1);
    g_free(ts_test_write(name, changed->str));
}

static void count_signal(TsDocument *document, guint *count)
{
    ++*count;
}

static void changed_map_reloads_unless_it_is_edited(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "23", NULL);
    guint asked = 0;
    g_signal_connect(desk->document, "changed-on-disk", G_CALLBACK(count_signal), &asked);
    replace_in_file("map.tmx", "2,3", "4,5");
    ts_desk_until(ts_desk_gid(desk, "Floor", 0, 0) == 4);
    g_assert_false(ts_document_is_modified(desk->document));

    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    replace_in_file("map.tmx", "4,5", "6,7");
    ts_desk_until(asked == 1);
    ts_assert_floor(desk, "15");
    ts_document_reload(desk->document);
    ts_desk_until(ts_desk_gid(desk, "Floor", 0, 0) == 6);

    replace_in_file("map.tmx", "</map>", "");
    ts_desk_until(desk->notices->len);
    ts_assert_contains(desk->notices->str, "map.tmx:");
    ts_assert_floor(desk, "67");
    ts_document_undo(desk->document);
    ts_assert_floor(desk, "15");
}

static void map_behind_a_link_reloads(void)
{
    ts_desk_free(ts_desk_draw(TS_DESK_SQUARE, "23", NULL));
    g_autofree char *link = ts_test_path("links/map.tmx");
    g_assert_no_errno(symlink("../map.tmx", link));
    g_autoptr(TsDesk) desk = ts_desk_open(link);
    ts_desk_settle();
    ts_desk_settle();
    replace_in_file("map.tmx", "2,3", "4,5");
    ts_desk_until(ts_desk_gid(desk, "Floor", 0, 0) == 4);
    ts_assert_floor(desk, "45");
}

static void changed_image_reloads_also_for_undo(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    ts_desk_settle();
    g_free(ts_desk_write_image("tiles.png", 64, 128));
    ts_desk_until(ts_desk_map(desk)->tilesets[0].tileset->tile_count == 32);
    ts_document_undo(desk->document);
    g_assert_cmpuint(ts_desk_map(desk)->tilesets[0].tileset->tile_count, ==, 32);
    g_assert_false(ts_document_is_modified(desk->document));
}

static guint count_draft_files(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "tilestep", "drafts", NULL);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GPtrArray) files = ts_test_find_files(folder, ".draft");
    return files->len;
}

static guint count_offered(void)
{
    g_autoptr(GPtrArray) drafts = ts_drafts_list();
    return drafts->len;
}

static TsDesk *recover(const char *title)
{
    g_autoptr(GPtrArray) drafts = ts_drafts_list();
    guint index = 0;
    while (index < drafts->len && !g_str_equal(((TsDraft *)drafts->pdata[index])->title, title))
        index++;
    g_assert_cmpuint(index, <, drafts->len);
    TsDocument *document = ts_draft_recover(drafts->pdata[index], NULL);
    g_assert_true(ts_document_is_modified(document));
    g_assert_null(ts_draft_recover(drafts->pdata[index], NULL));
    return ts_desk_new(document);
}

/* Freeing a document without closing it leaves what a kill would. */
static void drafts_outlive_their_editor_and_go_when_saved(void)
{
    TsDesk *untitled = ts_desk_level(TS_NEW_TOP_DOWN);
    TsDesk *titled = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    ts_desk_click(untitled, TS_MOUSE_LEFT, 3, 3);
    ts_desk_click(untitled, TS_MOUSE_LEFT, 4, 3);
    ts_desk_click(titled, TS_MOUSE_LEFT, 1, 0);
    g_assert_true(
        ts_plays_as_set_tile(titled->document, ts_map_tile(ts_desk_map(titled), 1), "block", NULL));
    g_autofree char *unsaved = ts_desk_text(untitled);
    /* Edits that never pause must not put the draft off. */
    for (gint64 since = g_get_monotonic_time(); count_draft_files() < 3; ts_desk_turn(since)) {
        ts_document_undo(untitled->document);
        ts_document_redo(untitled->document);
    }
    g_assert_cmpuint(count_offered(), ==, 0);
    ts_desk_free(untitled);
    ts_desk_free(titled);
    ts_desk_until(count_offered() == 3);

    g_autoptr(TsDesk) level = recover("untitled.tmx");
    g_autofree char *recovered = ts_desk_text(level);
    g_assert_cmpstr(recovered, ==, unsaved);
    g_autoptr(TsDesk) map = recover("map.tmx");
    g_autoptr(TsDesk) tileset = recover("tiles.tsx");
    ts_assert_floor(map, ".1");
    g_assert_true(ts_document_is_tileset(tileset->document));

    replace_in_file("map.tmx", "0,0", "2,2");
    g_assert_false(ts_desk_try_save(map, NULL, TS_SAVE_PLAIN, NULL));
    ts_desk_save(tileset, NULL);
    ts_document_close(level->document);
    g_assert_cmpuint(count_draft_files(), ==, 1);
}

static void locating_one_file_finds_its_neighbours(void)
{
    g_free(ts_desk_write_image("new/sky.png", 4, 4));
    g_free(ts_desk_write_image("new/far/hills.png", 4, 4));
    g_autoptr(TsDesk) desk =
        ts_desk_draw(TS_DESK_SQUARE, "1",
                     "<imagelayer><image source='old/sky.png'/></imagelayer>"
                     "<imagelayer><image source='old/far/hills.png'/></imagelayer>"
                     "<imagelayer><image source='old/lost.png'/></imagelayer>");
    g_autofree char *missing = ts_test_path("old/sky.png"), *found = ts_test_path("new/sky.png");
    g_assert_cmpuint(ts_locate_file(desk->document, missing, found), ==, 2);
    g_autoptr(GPtrArray) left = ts_missing_files(ts_desk_map(desk));
    g_assert_cmpuint(left->len, ==, 1);
    ts_assert_contains(left->pdata[0], "lost.png");
}

static void locating_an_image_mends_its_tileset(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", NULL);
    g_autofree char *missing = ts_test_path("tiles.png"), *found = ts_test_path("art/tiles.png");
    g_assert_cmpint(g_rename(missing, found), ==, 0);
    ts_document_reload_assets(desk->document);
    g_assert_cmpuint(ts_locate_file(desk->document, missing, found), ==, 1);
    g_assert_nonnull(ts_map_tile(ts_desk_map(desk), 1)->image);
    ts_desk_save(desk, NULL);
    g_autofree char *path = ts_test_path("tiles.tsx"), *text = ts_test_read(path);
    ts_assert_contains(text, "art/tiles.png");
}

static void plays_as_is_shared_through_the_ini_file(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", NULL);
    guint changes = 0;
    g_signal_connect(desk->document, "changed", G_CALLBACK(count_signal), &changes);
    g_assert_true(ts_plays_as_share_layer(desk->document, "Floor", "block", NULL));
    g_autofree char *path = ts_test_path("tilestep.ini"), *text = ts_test_read(path);
    ts_assert_contains(text, "Floor");
    g_assert_cmpuint(changes, ==, 1);
    g_assert_false(ts_document_is_modified(desk->document));
}

void add_file_tests(void)
{
    g_test_add_func("/files/map-behind-a-link-reloads", map_behind_a_link_reloads);
    g_test_add_func("/files/changed-map-reloads-unless-it-is-edited",
                    changed_map_reloads_unless_it_is_edited);
    g_test_add_func("/files/changed-image-reloads-also-for-undo",
                    changed_image_reloads_also_for_undo);
    g_test_add_func("/files/drafts-outlive-their-editor-and-go-when-saved",
                    drafts_outlive_their_editor_and_go_when_saved);
    g_test_add_func("/files/locating-one-file-finds-its-neighbours",
                    locating_one_file_finds_its_neighbours);
    g_test_add_func("/files/locating-an-image-mends-its-tileset",
                    locating_an_image_mends_its_tileset);
    g_test_add_func("/files/plays-as-is-shared-through-the-ini-file",
                    plays_as_is_shared_through_the_ini_file);
}
