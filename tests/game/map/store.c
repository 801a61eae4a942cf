/* The persistent containers, held against plain arrays under seeded random edits. */
#include "tests/support/maps.h"

enum { SIDE = 1100, ORIGIN = -550 };

static void cells_match_a_plain_array_and_copies_stay_as_they_were(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    const TsRect whole = {ORIGIN, ORIGIN, SIDE, SIDE};
    g_autofree TsGid *model = g_new0(TsGid, SIDE * SIDE);
    g_autofree TsGid *earlier_model = NULL;
    g_autofree TsGid *actual = g_new(TsGid, SIDE * SIDE);
    g_autoptr(TsCells) cells = ts_cells_new();
    g_autoptr(TsCells) earlier = NULL;
    for (int step = 0; step < 300; step++) {
        const TsRect rect = ts_rect_intersection(
            whole, (TsRect){ORIGIN + g_rand_int_range(rand, 0, SIDE),
                            ORIGIN + g_rand_int_range(rand, 0, SIDE),
                            g_rand_int_range(rand, 1, 150), g_rand_int_range(rand, 1, 150)});
        const TsGid fill = g_rand_boolean(rand) ? 0 : g_rand_int(rand);
        for (int i = 0; i < rect.width * rect.height; i++) {
            const int x = rect.x + i % rect.width, y = rect.y + i / rect.width;
            actual[i] = model[(y - ORIGIN) * SIDE + x - ORIGIN] = step % 3 ? fill + i : fill;
            if (step % 3 == 1)
                ts_cells_set(cells, x, y, actual[i]);
        }
        if (step % 3 == 0)
            ts_cells_fill(cells, rect, fill);
        else if (step % 3 == 2)
            ts_cells_write(cells, rect, actual);
        if (step == 150) {
            earlier = ts_cells_copy(cells);
            earlier_model = g_memdup2(model, sizeof(TsGid) * SIDE * SIDE);
        }
    }
    ts_cells_read(cells, whole, actual);
    g_assert_cmpmem(actual, sizeof(TsGid) * SIDE * SIDE, model, sizeof(TsGid) * SIDE * SIDE);
    ts_cells_read(earlier, whole, actual);
    g_assert_cmpmem(actual, sizeof(TsGid) * SIDE * SIDE, earlier_model,
                    sizeof(TsGid) * SIDE * SIDE);
}

static void note_change(int x, int y, const TsGid *before, const TsGid *after, gpointer text)
{
    g_string_append_printf(text, "(%d,%d) %u>%u ", x, y, before[0], after[0]);
}

static void a_copy_shares_all_but_the_chunks_that_changed(void)
{
    g_autoptr(TsCells) cells = ts_cells_new();
    ts_cells_fill(cells, (TsRect){-40, -3, 2000, 100}, 1);
    g_autoptr(TsCells) copy = ts_cells_copy(cells);
    ts_cells_set(copy, 32, 0, 2);
    ts_cells_set(copy, 64, 0, 1);
    g_assert_true(ts_cells_chunk(copy, 2, 0) == ts_cells_chunk(cells, 2, 0));
    g_autoptr(GString) changes = g_string_new(NULL);
    ts_cells_foreach_change(cells, copy, note_change, changes);
    g_assert_cmpstr(changes->str, ==, "(1,0) 1>2 ");
    g_assert_true(ts_rect_equal(ts_cells_bounds(copy), (TsRect){-40, -3, 2000, 100}));
}

static void assert_children_are(const TsElement *parent, const GArray *keys)
{
    g_assert_cmpuint(ts_element_child_count(parent), ==, keys->len);
    for (guint i = 0; i < keys->len; i++)
        g_assert_cmpuint(ts_element_key(ts_element_child(parent, i)), ==,
                         g_array_index(keys, TsKey, i));
}

static void children_match_a_plain_array_and_copies_stay_as_they_were(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(TsElement) parent = ts_element_new("objectgroup");
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(TsKey));
    for (int round = 0; round < 12; round++) {
        g_autoptr(TsElement) earlier = ts_element_copy(parent);
        g_autoptr(GArray) earlier_keys = g_array_copy(keys);
        for (int step = 0; step < 700; step++) {
            const guint index = step % 2 ? keys->len : g_rand_int(rand) % (keys->len + 1);
            if (round % 6 < 3) {
                TsElement *child = ts_element_new("object");
                g_array_insert_vals(keys, index, &(TsKey){ts_element_key(child)}, 1);
                ts_element_insert(parent, index, child);
            } else {
                ts_element_remove(parent, index % keys->len);
                g_array_remove_index(keys, index % keys->len);
            }
        }
        assert_children_are(parent, keys);
        assert_children_are(earlier, earlier_keys);
    }
}

static void an_object_edit_shares_the_other_pages(void)
{
    g_autoptr(TsMap) empty = map_of(MAP("<objectgroup/>"));
    TsMapEdit *edit = ts_map_edit_begin(empty);
    for (int i = 0; i < 1000; i++)
        ts_element_set_int(ts_map_edit_add_object(edit, empty->layers[0].key), "x", i);
    g_autoptr(TsMap) map = ts_map_edit_finish(edit);

    edit = ts_map_edit_begin(map);
    ts_map_edit_remove_object(edit, (TsObjectRef){map->layers, 300});
    ts_element_set_int(ts_map_edit_object(edit, (TsObjectRef){map->layers, 301}), "x", -5);
    g_autoptr(TsMap) next = ts_map_edit_finish(edit);
    g_assert_cmpfloat(ts_layer_object(map->layers, 301)->x, ==, 301);
    g_assert_cmpfloat(ts_layer_object(next->layers, 300)->x, ==, -5);
    for (guint page = 0; page < 4; page++)
        g_assert_cmpint(map->layers->pages[page] == next->layers->pages[page], ==, page != 1);

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
    ts_layer_find_objects(next->layers, (TsBox){-9, -1, 0, 1}, found);
    g_assert_cmpmem(found->data, found->len * sizeof(guint), ((guint[]){0, 300}),
                    2 * sizeof(guint));
}

static void new_ids_and_gids_pass_all_that_are_in_use(void)
{
    g_autoptr(TsMap) map = map_of(
        PROLOG MAP_TAG(" nextobjectid='2' nextlayerid='40'") "<tileset firstgid='1' "
                                                             "source='gone.tsx'/>" LAYER(CSV(
                                                                 "1,0,0,2147483738")) "<objectgroup"
                                                                                      "><object "
                                                                                      "id='9'/></"
                                                                                      "objectgroup>"
                                                                                      "</map>");
    g_autoptr(TsTileset) other = ts_library_tileset(map->library, "/other.tsx");
    g_autoptr(TsMapEdit) edit = ts_map_edit_begin(map);
    g_assert_cmpuint(ts_map_edit_next_object_id(edit), ==, 10);
    g_assert_cmpuint(ts_map_edit_next_layer_id(edit), ==, 40);
    g_assert_cmpuint(ts_map_edit_use_tileset(edit, other), ==, 91);
    g_assert_cmpuint(ts_map_edit_use_tileset(edit, other), ==, 91);
    g_assert_cmpuint(ts_map_edit_use_tileset(edit, map->tilesets[0].tileset), ==, 1);
}

static void numbers_are_spelled_short_and_exact(void)
{
    g_assert_cmpstr(ts_spell_number(0.2).text, ==, "0.2");
    g_assert_cmpstr(ts_spell_number(-0.0).text, ==, "0");
    g_assert_cmpstr(ts_spell_number(4294967295.0).text, ==, "4294967295");
    g_assert_cmpstr(ts_spell_number(0.1 + 0.2).text, ==, "0.30000000000000004");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("store", cells_match_a_plain_array_and_copies_stay_as_they_were);
    ADD_TEST("store", a_copy_shares_all_but_the_chunks_that_changed);
    ADD_TEST("store", children_match_a_plain_array_and_copies_stay_as_they_were);
    ADD_TEST("store", an_object_edit_shares_the_other_pages);
    ADD_TEST("store", new_ids_and_gids_pass_all_that_are_in_use);
    ADD_TEST("store", numbers_are_spelled_short_and_exact);
    return g_test_run();
}
