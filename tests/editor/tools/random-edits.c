#include "editor/document/map-commands.h"
#include "editor/document/tile-edits.h"
#include "editor/document/tileset-document.h"
#include "editor/tools/palette.h"
#include "game/format/read.h"
#include "tests/editor/tools/suites.h"

enum { ACTIONS = 1500, MOST_LAYERS = 10, MOST_OBJECTS = 60 };

#define EXTRAS                                                                                     \
    "<tileset firstgid='17' name='own' tilewidth='16' tileheight='16'><image source='tiles.png'/>" \
    "</tileset>\n<group name='G' odd=\"&#65;\"><objectgroup offsetx='3'>\n<!-- a note -->"         \
    "<object id='1' x='8.50' y='8'><polygon points='0,0 20,0 9,30'/></object>"                     \
    "<object gid='2' x='30' y='40' rotation='30'/></objectgroup></group><unknown a='1'/>\n"

static int below(GRand *random, guint limit)
{
    return g_rand_int_range(random, 0, (int)limit);
}

static TsKey any_layer(TsDesk *desk, GRand *random)
{
    const TsMap *map = ts_desk_map(desk);
    return map->layer_count ? map->layers[below(random, map->layer_count)].key : 0;
}

static void use_tool(TsDesk *desk, GRand *random)
{
    const TsMap *map = ts_desk_map(desk);
    TsBox box = ts_grid_rect_box(&map->grid, (TsRect){-1, -1, 9, 9});
    TsPoint ends[2];
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
        ends[i] = (TsPoint){g_rand_double_range(random, box.left, box.right),
                            g_rand_double_range(random, box.top, box.bottom)};
    if (below(random, 2))
        ts_toolbox_set_tool(desk->toolbox, below(random, TS_TOOL_COUNT));
    desk->modifiers = below(random, 3) ? 0 : below(random, 16) & ~2;
    if (below(random, 4))
        ts_desk_drag_points(desk, below(random, 6) ? TS_MOUSE_LEFT : TS_MOUSE_RIGHT, ends[0],
                            ends[1]);
    else
        ts_desk_click_point(desk, ends[0], 1 + below(random, 2));
}

/* Left open, so that whatever comes next meets a drag. */
static void begin_drag(TsDesk *desk, GRand *random)
{
    TsPointer pointer = {{below(random, 100), below(random, 100)}, .button = TS_MOUSE_LEFT};
    ts_toolbox_press(desk->toolbox, &pointer);
    pointer.at.x += 20;
    ts_toolbox_move(desk->toolbox, &pointer);
}

static void press_key(TsDesk *desk, GRand *random)
{
    static const guint keys[] = {'x',
                                 'y',
                                 'z',
                                 'd',
                                 '1',
                                 TS_KEY_DELETE,
                                 TS_KEY_ESCAPE,
                                 TS_KEY_ESCAPE,
                                 TS_KEY_ENTER,
                                 TS_KEY_LEFT,
                                 TS_KEY_DOWN,
                                 TS_KEY_HOME,
                                 TS_KEY_PAGE_DOWN};
    ts_desk_key(desk, keys[below(random, G_N_ELEMENTS(keys))]);
}

static void take_something(TsDesk *desk, GRand *random)
{
    const TsMap *map = ts_desk_map(desk);
    const TsTileset *tileset = map->tilesets[below(random, map->tileset_count)].tileset;
    g_autoptr(GPtrArray) sets = ts_terrain_sets(tileset);
    static const char *const things[] = {"Hero", "Coin", "Gate"};
    if (sets->len && below(random, 2))
        ts_toolbox_set_terrain(desk->toolbox, sets->pdata[0], 1);
    else if (below(random, 4))
        ts_desk_take_gid(
            desk,
            ts_map_gid_of(map, &tileset->tiles[below(random, MIN(tileset->tile_count, 100))]));
    else
        ts_desk_take(desk, things[below(random, G_N_ELEMENTS(things))]);
}

static void change_layers(TsDesk *desk, GRand *random)
{
    static void (*const commands[])(TsDocument *, TsKey) = {
        ts_document_set_layer,    ts_document_set_layer, ts_layers_duplicate, ts_layers_raise,
        ts_layers_lower,          ts_layers_group,       ts_layers_ungroup,   ts_layers_merge_down,
        ts_objects_move_to_layer, ts_layers_remove,
    };
    TsKey layer = any_layer(desk, random);
    if (ts_desk_map(desk)->layer_count > MOST_LAYERS)
        ts_layers_remove(desk->document, layer);
    else if (below(random, 4))
        commands[below(random, G_N_ELEMENTS(commands))](desk->document, layer);
    else
        ts_layers_add(desk->document, below(random, 3) ? TS_LAYER_TILES : below(random, 4), NULL);
}

static void change_selection(TsDesk *desk, GRand *random)
{
    static void (*const commands[])(TsDocument *) = {
        ts_select_all,       ts_select_none, ts_select_none,   ts_objects_duplicate,
        ts_selection_delete, ts_crop_map,    ts_document_undo, ts_document_redo,
    };
    if (ts_desk_count(desk, "") > MOST_OBJECTS) {
        ts_desk_select(desk, "");
        ts_objects_delete(desk->document);
    }
    commands[below(random, G_N_ELEMENTS(commands))](desk->document);
}

static void use_clipboard(TsDesk *desk, GRand *random)
{
    (below(random, 2) ? ts_toolbox_cut : ts_toolbox_copy)(desk->toolbox);
    ts_toolbox_paste(desk->toolbox, below(random, 2));
}

static void change_values(TsDesk *desk, GRand *random)
{
    TsOwners owners = {below(random, TS_OWNER_TILES + 1), any_layer(desk, random),
                       &(guint32){below(random, 16)}, 1};
    if (owners.kind >= TS_OWNER_TILESET)
        owners.key = ts_element_key(ts_desk_map(desk)->tilesets[1].element);
    g_autofree char *value = g_strdup_printf("\"%d\"\n<&>", below(random, 100));
    if (owners.kind == TS_OWNER_TILESET && below(random, 2)) {
        ts_terrains_add_set(desk->document, owners.key, below(random, 3));
        ts_terrains_mark(desk->document, owners.key, 0, *owners.tile_ids, 0x0101010101010101);
    } else if (below(random, 2)) {
        ts_owners_set_property(desk->document, owners, "note", TS_PROPERTY_STRING, value);
    } else if (below(random, 2)) {
        ts_owners_remove_property(desk->document, owners, "note");
    } else {
        ts_owners_set_class(desk->document, owners, value);
    }
}

static void change_map(TsDesk *desk, GRand *random)
{
    if (below(random, 2))
        ts_resize_map(desk->document, 4 + below(random, 8), 4 + below(random, 8), below(random, 3),
                      1, NULL);
    else if (below(random, 2))
        ts_set_map_encoding(desk->document, below(random, TS_ENCODING_ZSTD + 1));
    else
        ts_set_map_infinite(desk->document, below(random, 2), NULL);
}

static void assert_reads_back(const TsDesk *desk, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(TsElement) root = ts_read_bytes(bytes, "edited.tmx", NULL, &error);
    g_assert_no_error(error);
    const TsMap *map = ts_desk_map(desk);
    g_autoptr(TsMap) read = ts_map_with_root(map, root);
    g_assert_cmpuint(read->layer_count, ==, map->layer_count);
    for (guint i = 0; i < map->layer_count; i++) {
        g_assert_true(ts_cells_equal(read->layers[i].cells, map->layers[i].cells));
        g_assert_cmpuint(read->layers[i].object_count, ==, map->layers[i].object_count);
    }
}

/* Returns how many steps the history got. */
static guint edit_undo_and_redo(const char *grid, guint32 seed)
{
    static void (*const actions[])(TsDesk *, GRand *) = {
        use_tool,       use_tool,       use_tool,      use_tool,         use_tool,
        use_tool,       use_tool,       begin_drag,    press_key,        press_key,
        take_something, take_something, change_layers, change_selection, change_selection,
        use_clipboard,  change_values,  change_map,
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(TsDesk) desk =
        ts_desk_draw(grid, "11111111/12222221/12....21/12.33.21/12....21/11111111", EXTRAS);
    g_autofree char *original = ts_test_read(ts_document_path(desk->document));
    for (guint i = 1; i <= ACTIONS; i++) {
        actions[below(random, G_N_ELEMENTS(actions))](desk, random);
        g_autofree char *text = i % 50 ? NULL : ts_desk_text(desk);
        if (text)
            assert_reads_back(desk, text);
    }
    ts_document_end_gesture(desk->document);
    g_autofree char *edited = ts_desk_text(desk);

    guint steps = 0;
    for (; ts_document_undo_label(desk->document); steps++)
        ts_document_undo(desk->document);
    g_autofree char *undone = ts_desk_text(desk);
    g_assert_cmpstr(undone, ==, original);
    g_assert_false(ts_document_is_modified(desk->document));
    for (guint i = 0; i < steps; i++)
        ts_document_redo(desk->document);
    g_autofree char *redone = ts_desk_text(desk);
    g_assert_cmpstr(redone, ==, edited);
    return steps;
}

static void thousands_of_edits_are_undone_and_redone_to_the_byte(void)
{
    guint steps = 0;
    for (guint i = 0; i < TS_DESK_GRID_COUNT; i++)
        steps += edit_undo_and_redo(ts_desk_grid(i % TS_DESK_GRID_COUNT), i);
    g_test_message("%u steps", steps);
    g_assert_cmpuint(steps, >, 3000);
}

void add_random_edit_tests(void)
{
    g_test_add_func("/random-edits/thousands-of-edits-are-undone-and-redone-to-the-byte",
                    thousands_of_edits_are_undone_and_redone_to_the_byte);
}
