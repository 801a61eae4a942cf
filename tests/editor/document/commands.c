#include "editor/document/links.h"
#include "editor/document/map-commands.h"
#include "tests/editor/document/suites.h"

#define LINKED                                                                                     \
    "<objectgroup id='2' name='Things'><object id='1' name='Élan' type='switch' x='16' y='16'/>"  \
    "<object id='2' type='gate' x='32' y='16' width='16' height='16'><properties>"                 \
    "<property name='switch' type='object' value='1'/></properties></object>"                      \
    "<object id='3' x='1' y='1'/></objectgroup>"

static void assert_layers(const TsDesk *desk, const char *expected)
{
    const TsMap *map = ts_desk_map(desk);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < map->layer_count; i++)
        g_string_append_printf(names, "%s%.*s%s", i ? " " : "", (int)map->layers[i].depth, ">>>",
                               map->layers[i].name);
    g_assert_cmpstr(names->str, ==, expected);
}

static void layers_are_added_moved_and_grouped(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", NULL);
    TsDocument *document = desk->document;
    TsKey a = ts_layers_add(document, TS_LAYER_TILES, "A");
    TsKey b = ts_layers_add(document, TS_LAYER_OBJECTS, "B");
    ts_layers_group(document, a);
    TsKey group = ts_desk_layer(desk, "Group 1")->key;
    ts_layers_move(document, b, group, 0);
    assert_layers(desk, "Floor Group 1 >B >A");
    ts_layers_move(document, group, group, a);
    ts_layers_raise(document, b);
    assert_layers(desk, "Floor Group 1 >A >B");
    ts_layers_lower(document, a);
    ts_layers_lower(document, a);
    assert_layers(desk, "A Floor Group 1 >B");
    ts_layers_ungroup(document, group);
    ts_layers_remove(document, b);
    assert_layers(desk, "A Floor");
    ts_document_undo(document);
    g_assert_cmpuint(ts_document_layer(document)->key, ==, b);
    ts_layers_toggle_others_visible(document, b);
    g_assert_false(ts_desk_layer(desk, "A")->style.visible);
    ts_layers_toggle_others_visible(document, b);
    g_assert_true(ts_desk_layer(desk, "A")->style.visible);
}

static void merging_down_keeps_what_shows(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "22.", NULL);
    TsKey top = ts_layers_add(desk->document, TS_LAYER_TILES, NULL);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){1, 0}, (TsCell){2, 0});
    ts_layers_merge_down(desk->document, top);
    assert_layers(desk, "Floor");
    ts_assert_floor(desk, "211");
}

static const char *value_of(const TsDesk *desk, guint32 id, const char *name)
{
    return ts_property_value(ts_object_property(ts_desk_object(desk, id), name));
}

static void copies_link_to_each_other(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", LINKED);
    ts_layers_duplicate(desk->document, ts_desk_layer(desk, "Things")->key);
    g_assert_cmpstr(value_of(desk, 21, "switch"), ==, "20");
    ts_document_undo(desk->document);
    ts_desk_select(desk, "gate");
    ts_objects_duplicate(desk->document);
    g_assert_cmpstr(value_of(desk, 20, "switch"), ==, "1");
    g_autoptr(TsLinkFinder) finder = ts_link_finder_new();
    g_autoptr(GArray) links = ts_links_find(finder, ts_desk_map(desk));
    g_assert_cmpuint(links->len, ==, 2);
    g_assert_cmpfloat(g_array_index(links, TsObjectLink, 0).from.x, ==, 40);
}

static void the_selection_is_copied_or_moved_to_a_new_layer(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "123", LINKED);
    TsKey floor = ts_desk_layer(desk, "Floor")->key, things = ts_desk_layer(desk, "Things")->key;
    ts_layers_copy_selection(desk->document, floor);
    assert_layers(desk, "Floor Things");

    ts_select_rect(desk->document, (TsRect){1, 0, 2, 1}, TS_SELECT_REPLACE);
    ts_layers_cut_selection(desk->document, floor);
    ts_assert_floor(desk, "1..");
    ts_assert_cells(desk, ts_desk_layer(desk, "Tile Layer 1")->cells, ".23");

    ts_desk_select(desk, "gate");
    ts_layers_copy_selection(desk->document, things);
    g_assert_cmpuint(ts_layer_object(ts_desk_layer(desk, "Object Layer 1"), 0)->id, ==, 20);
    ts_desk_select(desk, "Élan");
    ts_layers_cut_selection(desk->document, things);
    g_assert_cmpuint(ts_layer_object(ts_desk_layer(desk, "Object Layer 2"), 0)->id, ==, 1);
    g_assert_cmpuint(ts_desk_layer(desk, "Things")->object_count, ==, 2);
}

static void resizing_keeps_objects_on_their_cells_on_every_grid(void)
{
    for (guint i = 0; i < TS_DESK_GRID_COUNT - 1; i++) {
        g_autoptr(TsDesk) desk = ts_desk_draw(ts_desk_grid(i), "12/34", NULL);
        ts_desk_take(desk, "Coin");
        ts_desk_click(desk, TS_MOUSE_LEFT, 1, 1);
        g_assert_true(ts_resize_map(desk->document, 3, 5, 2, 1, NULL));
        ts_assert_floor(desk, ".../.12/.34/.../...");
        TsCell cell = ts_object_cell(ts_desk_object(desk, 20), &ts_desk_map(desk)->grid);
        g_assert_true(ts_cell_equal(cell, (TsCell){2, 2}));
        ts_crop_map(desk->document);
        ts_assert_floor(desk, "12/34");
    }
}

static void sizes_past_the_limits_are_refused(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(ts_resize_map(desk->document, 60000, 60000, 0, 0, &error));
    g_assert_error(error, TS_ERROR, TS_ERROR_LIMIT);
    g_assert_null(ts_new_map(
        &(TsGrid){.width = 70000, .height = 1, .tile_width = 8, .tile_height = 8}, NULL));
    g_assert_false(ts_document_is_modified(desk->document));
}

static void infinite_map_gets_the_size_of_its_content(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "2", NULL);
    g_assert_true(ts_set_map_infinite(desk->document, TRUE, NULL));
    ts_desk_click(desk, TS_MOUSE_LEFT, -2, -1);
    ts_set_map_encoding(desk->document, TS_ENCODING_ZSTD);
    ts_desk_save(desk, NULL);
    g_autoptr(TsDesk) again = ts_desk_open(ts_document_path(desk->document));
    g_assert_cmpint(ts_map_encoding(ts_desk_map(again)), ==, TS_ENCODING_ZSTD);
    g_assert_true(ts_set_map_infinite(again->document, FALSE, NULL));
    ts_desk_save(again, NULL);
    g_autoptr(TsDesk) finite = ts_desk_open(ts_document_path(desk->document));
    ts_assert_floor(finite, "1../..2");
}

static void several_objects_change_at_once_and_typing_is_one_step(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", LINKED);
    TsOwners owners = {TS_OWNER_OBJECTS};
    ts_desk_select(desk, "");
    ts_owners_set_property(desk->document, owners, "note", TS_PROPERTY_STRING, "a");
    ts_owners_set_property(desk->document, owners, "note", TS_PROPERTY_STRING, "a<b>");
    g_assert_cmpuint(ts_desk_count(desk, "NOTE=a<B>"), ==, 3);
    ts_owners_rename_property(desk->document, owners, "note", "switch");
    ts_owners_set_attribute(desk->document, owners, "x", "far");
    ts_owners_set_class(desk->document, owners, "bell\a");
    ts_assert_contains(desk->notices->str, "already a property");
    ts_assert_contains(desk->notices->str, "“far”");
    ts_assert_contains(desk->notices->str, "cannot store");
    ts_document_undo(desk->document);
    g_assert_false(ts_document_is_modified(desk->document));
}

static void search_finds_names_classes_ids_and_properties(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", LINKED);
    g_assert_cmpuint(ts_desk_count(desk, "élan"), ==, 1);
    g_assert_cmpuint(ts_desk_count(desk, "switch"), ==, 2);
    g_assert_cmpuint(ts_desk_count(desk, "switch gate"), ==, 1);
    g_assert_cmpuint(ts_desk_count(desk, "#3"), ==, 1);
    g_assert_cmpuint(ts_desk_count(desk, "door"), ==, 0);
}

static guint32 stack_order(const TsDesk *desk)
{
    guint32 digits = 0;
    for (TsObjectWalk walk = {ts_desk_map(desk)}; ts_object_walk(&walk);)
        digits = digits * 10 + walk.object->id;
    return digits;
}

static void objects_are_restacked(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", LINKED);
    static const struct {
        TsStacking stacking;
        guint32 order;
    } steps[] = {
        {TS_STACK_RAISE, 213}, {TS_STACK_BOTTOM, 123}, {TS_STACK_TOP, 231}, {TS_STACK_LOWER, 213}};
    ts_desk_select(desk, "#1");
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        ts_objects_restack(desk->document, steps[i].stacking);
        g_assert_cmpuint(stack_order(desk), ==, steps[i].order);
    }
}

static void templates_are_made_placed_overridden_and_detached(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(
        TS_DESK_SQUARE, "...",
        "<objectgroup name='Objects'><object id='1' name='guard' gid='3' x='0' y='16' width='16' "
        "height='16'><properties><property name='life' type='int' value='2'/></properties></object>"
        "</objectgroup>");
    g_autofree char *path = ts_test_path("templates/guard.tx");
    ts_desk_select(desk, "guard");
    g_assert_true(ts_objects_save_template(desk->document, path, NULL));
    g_autoptr(TsStamp) stamp = ts_stamp_new_template(ts_desk_object(desk, 1)->template);
    ts_toolbox_set_stamp(desk->toolbox, stamp);
    ts_desk_click(desk, TS_MOUSE_LEFT, 2, 0);
    g_assert_cmpfloat(ts_desk_object(desk, 20)->x, ==, 32);

    ts_desk_select(desk, "#20");
    ts_owners_set_property(desk->document, (TsOwners){TS_OWNER_OBJECTS}, "life", TS_PROPERTY_INT,
                           "5");
    g_assert_cmpstr(value_of(desk, 20, "life"), ==, "5");
    ts_objects_reset(desk->document);
    ts_objects_detach(desk->document);
    const TsObject *object = ts_desk_object(desk, 20);
    g_assert_null(object->template);
    g_assert_cmpstr(object->name, ==, "guard");
    g_assert_cmpuint(object->gid, ==, 3);
    g_assert_cmpstr(value_of(desk, 20, "life"), ==, "2");
}

void add_command_tests(void)
{
    g_test_add_func("/commands/layers-are-added-moved-and-grouped",
                    layers_are_added_moved_and_grouped);
    g_test_add_func("/commands/merging-down-keeps-what-shows", merging_down_keeps_what_shows);
    g_test_add_func("/commands/copies-link-to-each-other", copies_link_to_each_other);
    g_test_add_func("/commands/resizing-keeps-objects-on-their-cells-on-every-grid",
                    resizing_keeps_objects_on_their_cells_on_every_grid);
    g_test_add_func("/commands/sizes-past-the-limits-are-refused",
                    sizes_past_the_limits_are_refused);
    g_test_add_func("/commands/infinite-map-gets-the-size-of-its-content",
                    infinite_map_gets_the_size_of_its_content);
    g_test_add_func("/commands/several-objects-change-at-once-and-typing-is-one-step",
                    several_objects_change_at_once_and_typing_is_one_step);
    g_test_add_func("/commands/search-finds-names-classes-ids-and-properties",
                    search_finds_names_classes_ids_and_properties);
    g_test_add_func("/commands/the-selection-is-copied-or-moved-to-a-new-layer",
                    the_selection_is_copied_or_moved_to_a_new_layer);
    g_test_add_func("/commands/objects-are-restacked", objects_are_restacked);
    g_test_add_func("/commands/templates-are-made-placed-overridden-and-detached",
                    templates_are_made_placed_overridden_and_detached);
}
