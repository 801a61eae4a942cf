#include "editor/document/clip.h"
#include "editor/document/new-tileset.h"
#include "editor/document/plays-as.h"
#include "editor/document/selection.h"
#include "editor/document/tile-edits.h"
#include "editor/document/tileset-document.h"
#include "tests/editor/document/suites.h"

static const TsTileset *embed(TsDesk *desk, TsElement *element, TsKey *key)
{
    g_assert_nonnull(element);
    *key = ts_tilesets_embed(desk->document, element);
    ts_element_unref(element);
    return ts_find_tileset(ts_desk_map(desk), *key)->tileset;
}

static void image_is_cut_embedded_exported_and_removed(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1.", NULL);
    g_autofree char *image = ts_desk_write_image("art/cave.png", 31, 21),
                    *path = ts_test_path("art/cave.tsx");
    g_assert_null(ts_new_tileset_from_image(image, &(TsCut){40, 8}, NULL));
    TsKey key;
    const TsTileset *tileset =
        embed(desk, ts_new_tileset_from_image(image, &(TsCut){8, 8, 1, 2}, NULL), &key);
    g_assert_cmpuint(tileset->tile_count, ==, 6);
    g_assert_true(ts_rect_equal(tileset->tiles[4].source, (TsRect){11, 11, 8, 8}));
    ts_desk_take_gid(desk, 18);
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 0);

    g_assert_true(ts_tilesets_export(desk->document, key, path, NULL));
    g_autofree char *text = ts_test_read(path);
    ts_assert_contains(text, "source=\"cave.png\"");
    g_assert_cmpstr(ts_map_tile(ts_desk_map(desk), 18)->tileset->path, ==, path);
    ts_tilesets_remove(desk->document, ts_element_key(ts_desk_map(desk)->tilesets[1].element));
    ts_assert_floor(desk, "1.");
}

static void folder_becomes_a_collection_in_natural_order(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    g_free(ts_desk_write_image("art/tree10.png", 10, 30));
    g_free(ts_desk_write_image("art/tree2.png", 20, 5));
    g_free(ts_test_write("art/notes.txt", "no picture"));
    g_autofree char *folder = ts_test_path("art");
    TsKey key;
    const TsTileset *tileset = embed(desk, ts_new_tileset_from_folder(folder, NULL), &key);
    g_assert_cmpuint(tileset->tile_count, ==, 2);
    g_assert_cmpint(tileset->tiles[0].source.width, ==, 20);
    ts_desk_save(desk, "level.tmx");
    g_autofree char *text = ts_desk_text(desk);
    ts_assert_contains(text, "source=\"art/tree2.png\"");
}

static TsElement *read_atlas(const char *frames, const char *meta, GError **error)
{
    g_autofree char *text =
        g_strdup_printf("{'frames': %s, 'meta': {'image': 'bat.png'%s}}", frames, meta);
    g_autofree char *path = ts_test_write("bat.json", g_strdelimit(text, "'", '"'));
    g_free(ts_desk_write_image("bat.png", 24, 8));
    return ts_new_tileset_from_atlas(path, error);
}

static void atlas_gives_frames_and_animations(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", NULL);
    TsKey key;
    const TsTileset *tileset = embed(
        desk,
        read_atlas("{'z': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'duration': 50},"
                   " 'y': {'frame': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'duration': 70},"
                   " 'x': {'frame': {'x': 16, 'y': 0, 'w': 8, 'h': 6}, 'rotated': false}}",
                   ", 'frameTags': [{'name': 'fly', 'from': 0, 'to': 2, 'direction': 'pingpong'}]",
                   NULL),
        &key);
    g_assert_true(ts_rect_equal(tileset->tiles[2].source, (TsRect){16, 0, 8, 6}));
    const TsFrame expected[] = {{0, 50}, {1, 70}, {2, 100}, {1, 70}};
    g_assert_cmpmem(tileset->tiles[0].frames, tileset->tiles[0].frame_count * sizeof(TsFrame),
                    expected, sizeof expected);
}

static void bad_atlas_is_refused_with_its_cause(void)
{
    static const char *const cases[][2] = {
        {"[{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'rotated': true}]", "without rotation"},
        {"[{'frame': {'x': 20, 'y': 0, 'w': 8, 'h': 8}}]", "within the image"},
        {"[7]", "within the image"},
        {"'none'", "not an atlas"},
        {"[", "not JSON"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_atlas(cases[i][0], "", &error));
        ts_assert_contains(error->message, cases[i][1]);
    }
}

static void draw_collision(TsDocument *owner, TsKey key, const TsTile *tile)
{
    g_autoptr(TsMap) map = ts_tile_stage_new(tile, ts_document_map(owner)->library);
    g_autoptr(TsDesk) stage = ts_desk_new(ts_document_new(map));
    ts_document_set_layer(stage->document, map->layers[1].key);
    ts_toolbox_set_tool(stage->toolbox, TS_TOOL_ADD_RECTANGLE);
    ts_desk_drag_points(stage, TS_MOUSE_LEFT, (TsPoint){0.2, 7.9}, (TsPoint){16.1, 15.8});
    ts_tile_set_collision(owner, key, tile->id, ts_desk_map(stage));
}

static void tileset_edits_show_at_once_and_are_saved_with_the_map(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1", NULL);
    g_autofree char *path = ts_test_path("tiles.tsx"), *original = ts_test_read(path);
    TsKey key;
    TsDocument *owner = ts_document_edit_tileset(
        desk->document, ts_desk_map(desk)->tilesets[0].tileset, &key, NULL);
    ts_owners_set_class(owner, (TsOwners){TS_OWNER_TILES, key, (const guint32[]){5, 2}, 2}, "coin");
    ts_tile_set_animation(owner, key, 2, (const TsFrame[]){{2, 90}, {3, 60}}, 2);
    draw_collision(owner, key, ts_map_tile(ts_desk_map(desk), 4));
    ts_terrains_add_set(owner, key, TS_TERRAIN_CORNER);
    ts_terrains_add_color(owner, key, 0);
    ts_terrains_mark(owner, key, 0, 7, ts_wang_with(ts_wang_with(0, 1, 1), 3, 2));
    ts_terrains_remove_color(owner, key, 0, 1);
    g_assert_cmpstr(ts_map_tile(ts_desk_map(desk), 6)->class_name, ==, "coin");
    g_assert_true(ts_document_is_modified(desk->document));

    ts_desk_save(desk, NULL);
    g_assert_false(ts_document_is_modified(desk->document));
    g_autofree char *edited = ts_test_read(path);
    ts_assert_contains(edited, "name='tiles'  tilewidth");
    ts_assert_contains(edited, "<frame tileid=\"3\" duration=\"60\"/>");
    ts_assert_contains(edited, "x=\"0\" y=\"8\" width=\"16\" height=\"8\"");
    ts_assert_contains(edited, "wangid=\"0,0,0,1,0,0,0,0\"");
    g_assert_true(strstr(edited, "<tile id=\"2\"") < strstr(edited, "<tile id=\"5\""));

    while (ts_document_undo_label(owner))
        ts_document_undo(owner);
    ts_desk_save(desk, NULL);
    g_autofree char *undone = ts_test_read(path);
    g_assert_cmpstr(undone, ==, original);
}

static void undo_in_the_map_takes_in_edits_to_its_tilesets(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    ts_plays_as_set_tile(desk->document, ts_map_tile(ts_desk_map(desk), 1), "block", NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 0);
    ts_document_undo(desk->document);
    ts_document_undo(desk->document);
    ts_assert_floor(desk, "1.");
    g_assert_null(ts_map_tile(ts_desk_map(desk), 1)->element);
    ts_document_redo(desk->document);
    ts_assert_floor(desk, "1.");
    g_assert_nonnull(ts_map_tile(ts_desk_map(desk), 1)->element);
    ts_document_redo(desk->document);
    ts_assert_floor(desk, "11");
}

/* Grows the first tileset into the gids of the kit, which a coin brings in after it. */
static TsStamp *grow_and_take_new_tile(TsDesk *desk)
{
    ts_desk_take(desk, "Coin");
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    g_free(ts_desk_write_image("tiles.png", 64, 128));
    ts_document_reload_assets(desk->document);
    TsStamp *stamp = ts_stamp_new_tile(&ts_desk_map(desk)->tilesets[0].tileset->tiles[20]);
    ts_toolbox_set_stamp(desk->toolbox, stamp);
    return stamp;
}

static void grown_tileset_pushes_the_next_one_on_when_its_new_tiles_are_painted(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    g_autoptr(TsStamp) stamp = grow_and_take_new_tile(desk);
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 0);
    g_assert_true(ts_map_tile(ts_desk_map(desk), ts_desk_gid(desk, "Floor", 1, 0)) ==
                  ts_stamp_tile(stamp));
    g_assert_cmpstr(ts_desk_object(desk, 20)->class_name, ==, "coin");
}

static void grown_tileset_pushes_the_next_one_on_when_its_new_tiles_are_pasted(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..", NULL);
    g_autoptr(TsStamp) stamp = grow_and_take_new_tile(desk);
    g_autoptr(TsDocument) other = ts_document_new(ts_desk_map(desk));
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 0);
    ts_select_all(desk->document);

    g_autoptr(TsClip) clip = ts_clip_copy(desk->document);
    ts_clip_paste(other, clip, NULL);
    const TsMap *map = ts_document_map(other);
    g_assert_true(ts_map_tile(map, ts_cells_get(map->layers[0].cells, 1, 0)) ==
                  ts_stamp_tile(stamp));
}

void add_tileset_tests(void)
{
    g_test_add_func("/tilesets/undo-in-the-map-takes-in-edits-to-its-tilesets",
                    undo_in_the_map_takes_in_edits_to_its_tilesets);
    g_test_add_func("/tilesets/grown-tileset-pushes-the-next-one-on",
                    grown_tileset_pushes_the_next_one_on_when_its_new_tiles_are_painted);
    g_test_add_func("/tilesets/grown-tileset-makes-room-for-a-paste",
                    grown_tileset_pushes_the_next_one_on_when_its_new_tiles_are_pasted);
    g_test_add_func("/tilesets/image-is-cut-embedded-exported-and-removed",
                    image_is_cut_embedded_exported_and_removed);
    g_test_add_func("/tilesets/folder-becomes-a-collection-in-natural-order",
                    folder_becomes_a_collection_in_natural_order);
    g_test_add_func("/tilesets/atlas-gives-frames-and-animations",
                    atlas_gives_frames_and_animations);
    g_test_add_func("/tilesets/bad-atlas-is-refused-with-its-cause",
                    bad_atlas_is_refused_with_its_cause);
    g_test_add_func("/tilesets/tileset-edits-show-at-once-and-are-saved-with-the-map",
                    tileset_edits_show_at_once_and_are_saved_with_the_map);
}
