/* The Problems panel follows edits, goes to what it names, and resolves a merge's conflicts. */
#include "editor/merge/conflict.h"
#include "editor/merge/merge.h"
#include "game/format/write.h"
#include "tests/window/maps.h"

static TsMap *version(const char *x, const char *name)
{
    g_autofree char *objects = g_strdup_printf(
        "<object id='1' name='%s' x='%s' y='16' width='16' height='16'/>"
        "<object id='2' name='Bell' x='96' y='64' width='16' height='16'><properties>"
        "<property name='rope' type='object' value='77'/></properties></object>",
        name, x);
    g_autofree char *path = ts_write_small_map("map.tmx", objects);
    return ts_read_map(path, NULL, NULL, NULL);
}

static char *write_conflicts(void)
{
    g_autoptr(TsMap) base = version("0", "Urn");
    g_autoptr(TsMap) ours = version("16", "&lt;b>Pot");
    g_autoptr(TsMap) theirs = version("32", "Vase");
    g_auto(TsMerged) merged =
        ts_merge(base->root, ours->root, theirs->root, base->library, base->folder);
    char *path = ts_test_path("map.tmx");
    g_assert_true(ts_write_file(merged.root, base->folder, path, NULL, NULL, NULL));
    return path;
}

/* Returns whether `row` is shown. GTK drops a click that is over before the list has been laid out
 * again, as a hand's never is, so this holds the button down and callers repeat it. */
static gboolean press_if_shown(TsDrive *drive, const char *row, const char *name)
{
    const TsSeen *seen = ts_drive_find(drive, row);
    if (!seen)
        return FALSE;
    const int y = seen->box.y + seen->box.height;
    seen = ts_drive_find(drive, name);
    if (seen && y > 0)
        ts_drive_send(drive, "mousemove %d %d mousedown 1 sleep 0.1 mouseup 1 sleep 0.3",
                      seen->box.x + seen->box.width / 2, y);
    return TRUE;
}

static void findings_follow_edits_and_conflicts_resolve_either_way(void)
{
    g_autofree char *path = write_conflicts();
    g_autoptr(TsDrive) drive = ts_drive_start("map.tmx");
    ts_drive_command(drive, "Problems");
    ts_drive_wait(drive, "*name is <b>Pot in ours and Vase in theirs");
    ts_drive_locate(drive, "Take All Theirs");

    ts_drive_until(drive, !press_if_shown(drive, "*x is 16 in ours*", "Take Theirs"));
    ts_drive_until(drive, !press_if_shown(drive, "Unresolved merge conflict*", "Keep Ours"));
    ts_drive_until(drive, press_if_shown(drive, "*object 77*", "*object 77*") &&
                              ts_drive_find(drive, "Bell"));
    ts_drive_command(drive, "Delete");
    ts_drive_wait(drive, "No problems found");

    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    const TsLayer *things = ts_layer_called(map, "Things");
    g_assert_cmpuint(things->object_count, ==, 1);
    g_assert_cmpstr(ts_layer_object(things, 0)->name, ==, "<b>Pot");
    g_assert_cmpfloat(ts_layer_object(things, 0)->x, ==, 32);
    g_assert_cmpuint(ts_conflict_highest(map->root), ==, 0);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/problems/findings_follow_edits_and_conflicts_resolve_either_way",
                    findings_follow_edits_and_conflicts_resolve_either_way);
    return g_test_run();
}
