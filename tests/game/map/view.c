/* What the typed view makes of a map's elements and of the files that it names. */
#include "tests/support/maps.h"

#define assert_box(actual, ...)                                                                    \
    g_assert_cmpmem(&(TsBox[]){actual}[0], sizeof(TsBox), &((TsBox){__VA_ARGS__}), sizeof(TsBox))

static void the_image_decides_how_a_sheet_is_cut(void)
{
    write_image("art/sheet.png", 30, 19, 0xff00ff);
    g_autoptr(TsMap) map =
        map_of(MAP("<tileset firstgid='5' tilewidth='8' tileheight='8' margin='2' spacing='1' "
                   "columns='9' tilecount='1'><image source='art\\sheet.png' trans='ff00ff' "
                   "width='999'/></tileset>"));
    g_assert_cmpuint(map->tilesets[0].tileset->tile_count, ==, 6);
    g_assert_null(ts_map_tile(map, 4));
    g_assert_null(ts_map_tile(map, 11));
    const TsTile *tile = ts_map_tile(map, TS_GID_FLAGS | 10);
    g_assert_true(ts_rect_equal(tile->source, (TsRect){20, 11, 8, 8}));
    g_assert_cmphex(*(guint32 *)cairo_image_surface_get_data(ts_image_surface(tile->image)), ==, 0);
}

static void a_collection_has_sparse_ids_parts_and_embedded_images(void)
{
    write_image("one.png", 6, 4, 0x102030);
    g_autofree char *path = ts_test_path("one.png");
    g_autoptr(GBytes) png = ts_file_read(path, NULL, NULL);
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autofree char *text = replaced(
        MAP("<tileset firstgid='1' tilecount='2'><tile id='9' x='2' width='3'><image "
            "source='one.png'/><animation><frame tileid='1' duration='10'/><frame tileid='9' "
            "duration='30'/></animation></tile><tile id='1'><image format='png'><data "
            "encoding='base64'>@</data></image></tile></tileset>"),
        "@", base64);
    g_autoptr(TsMap) map = map_of(text);
    const TsTile *part = ts_map_tile(map, 10), *embedded = ts_map_tile(map, 2);
    g_assert_null(ts_map_tile(map, 1));
    g_assert_true(ts_rect_equal(part->source, (TsRect){2, 0, 3, 4}));
    g_assert_cmphex(*(guint32 *)cairo_image_surface_get_data(ts_image_surface(embedded->image)), ==,
                    0xff102030);
    g_assert_true(ts_tile_frame_at(part, 49) == embedded);
    g_assert_true(ts_tile_frame_at(part, 50) == part);
}

static void an_object_inherits_from_its_template_then_its_tile(void)
{
    write_image("t/a.png", 16, 8, 0);
    g_free(ts_test_write("t/a.tsj", "{\"type\":\"tileset\",\"tilewidth\":8,\"tileheight\":8,"
                                    "\"image\":\"a.png\",\"tiles\":[{\"id\":1,\"class\":\"coin\","
                                    "\"properties\":[{\"name\":\"a\",\"value\":\"tile\"},"
                                    "{\"name\":\"b\",\"value\":\"tile\"}]}]}"));
    g_free(ts_test_write("t/a.tx", "<template><tileset firstgid='1' source='a.tsj'/><object "
                                   "name='n' gid='2' rotation='90'><properties><property name='b' "
                                   "value='template'/></properties></object></template>"));
    g_autoptr(TsMap) map =
        map_of(MAP("<objectgroup><object template='t/a.tx' x='10' y='20'/>"
                   "<object template='t/a.tx' rotation='0' type='key' width='4'/></objectgroup>"));
    const TsObject *plain = ts_layer_object(map->layers, 0), *own = ts_layer_object(map->layers, 1);
    g_assert_cmpstr(plain->name, ==, "n");
    g_assert_cmpstr(plain->class_name, ==, "coin");
    g_assert_cmpstr(own->class_name, ==, "key");
    g_assert_cmpstr(ts_property_value(ts_object_property(plain, "a")), ==, "tile");
    g_assert_cmpstr(ts_property_value(ts_object_property(plain, "b")), ==, "template");
    assert_box(ts_object_bounds(plain, &map->grid), 10, 20, 18, 28);
    assert_box(ts_object_bounds(own, &map->grid), 0, -8, 4, 0);
}

static void missing_files_become_stand_ins_until_they_are_there(void)
{
    g_free(ts_test_write("junk.png", "not a picture"));
    write_image("wide.png", 16385, 1, 0);
    g_autoptr(TsMap) map =
        map_of(MAP("<tileset firstgid='1' source='gone.tsx'/><tileset firstgid='9' tilewidth='8' "
                   "tileheight='8'><image source='gone.png' width='16' height='8'/></tileset>"
                   "<imagelayer><image source='junk.png'/></imagelayer>"
                   "<imagelayer><image source='wide.png'/></imagelayer>"
                   "<objectgroup><object template='gone.tx'/></objectgroup>"));
    static const TsErrorCode codes[] = {TS_ERROR_MISSING, TS_ERROR_MISSING, TS_ERROR_IMAGE,
                                        TS_ERROR_LIMIT, TS_ERROR_MISSING};
    g_autoptr(GPtrArray) errors = ts_map_asset_errors(map);
    g_assert_cmpuint(errors->len, ==, G_N_ELEMENTS(codes));
    for (guint i = 0; i < errors->len; i++)
        g_assert_error((GError *)errors->pdata[i], TS_ERROR, (int)codes[i]);
    g_assert_null(ts_map_tile(map, 10)->image);

    write_image("gone.png", 16, 8, 0);
    ts_library_forget(map->library, ts_error_place(errors->pdata[1]).path);
    g_autoptr(TsMap) reloaded = ts_map_reload_assets(map);
    g_assert_nonnull(ts_map_tile(reloaded, 10)->image);
}

static void a_png_that_is_cut_short_is_an_error(void)
{
    write_image("cut.png", 64, 64, 0x102030);
    g_autofree char *path = ts_test_path("cut.png");
    g_assert_no_errno(truncate(path, 90));
    g_autoptr(TsImage) image = ts_image_new_from_file(path, 0);
    g_assert_null(ts_image_surface(image));
    ts_assert_contains(ts_image_error(image)->message, "ends early");
}

static void groups_pass_their_style_down(void)
{
    g_autoptr(TsMap) map =
        map_of(MAP("<group opacity='0.5' offsetx='3' locked='1' tintcolor='#80ff00' parallaxy='2'>"
                   "<imagelayer opacity='0.5' x='4' tintcolor='#80808080' mode='add'/></group>"));
    const TsLayerStyle style = map->layers[1].style;
    g_assert_true(style.locked && style.visible && style.blend == TS_BLEND_ADD);
    g_assert_cmpfloat(style.opacity, ==, 0.25);
    g_assert_cmpfloat(style.offset.x, ==, 7);
    g_assert_cmpfloat(style.parallax.y, ==, 2);
    g_assert_cmphex(style.tint, ==, 0x80408000);
}

static const struct {
    TsGrid grid;
    TsBox box_of_1_1, whole;
} grids[] = {
#define GRID(kind, ...)                                                                            \
    {                                                                                              \
        TS_ORIENTATION_##kind, 0, FALSE, 4, 3, 32, 16, __VA_ARGS__                                 \
    }
    {GRID(ORTHOGONAL, 0), {32, 16, 64, 32}, {0, 0, 128, 48}},
    {GRID(ISOMETRIC, 0), {32, 16, 64, 32}, {0, 0, 112, 56}},
    {GRID(STAGGERED, 0, FALSE, FALSE), {48, 8, 80, 24}, {0, 0, 144, 32}},
    {GRID(STAGGERED, 0, TRUE, TRUE), {16, 16, 48, 32}, {0, 0, 80, 56}},
    {GRID(HEXAGONAL, 8, FALSE, TRUE), {32, 12, 64, 28}, {0, 0, 144, 40}},
    {GRID(HEXAGONAL, 16, TRUE, FALSE), {24, 24, 56, 40}, {0, 0, 104, 56}},
    {GRID(OBLIQUE, 0, FALSE, FALSE, 8, 4), {40, 20, 80, 40}, {0, 0, 152, 64}},
};

static void cells_lie_where_the_reference_puts_them(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        const TsBox one = grids[i].box_of_1_1, all = grids[i].whole;
        assert_box(ts_grid_cell_box(&grids[i].grid, (TsCell){1, 1}), one.left, one.top, one.right,
                   one.bottom);
        assert_box(ts_grid_rect_box(&grids[i].grid, (TsRect){0, 0, 4, 3}), all.left, all.top,
                   all.right, all.bottom);
    }
}

static void every_point_of_a_cell_finds_that_cell(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(grids) * 49; i++) {
        const TsGrid *grid = &grids[i / 49].grid;
        const TsCell cell = {(int)(i % 7) - 3, (int)(i / 7 % 7) - 3};
        const TsPoint centre = ts_grid_cell_centre(grid, cell);
        TsPoint corners[TS_MAX_CELL_CORNERS];
        for (guint c = ts_grid_cell_corners(grid, cell, corners); c-- > 0;) {
            const TsPoint inside = {0.99 * corners[c].x + 0.01 * centre.x,
                                    0.99 * corners[c].y + 0.01 * centre.y};
            const TsCell found = ts_grid_cell_at(grid, inside);
            g_assert_cmpmem(&found, sizeof found, &cell, sizeof cell);
        }
        const TsBox box = ts_grid_cell_box(grid, cell);
        const TsBox corner = {box.right - 0.1, box.top, box.right, box.top + 0.1};
        g_assert_true(ts_rect_contains(ts_grid_cells_in(grid, corner), cell.x, cell.y));
    }
}

static void paths_resolve_from_disk_and_built_in_folders(void)
{
    static const char *const cases[][3] = {
        {"/a/b", "../c/./d", "/a/c/d"},
        {":/a/b", "../c", ":/a/c"},
        {":/a", "/c", "/c"},
        {"/a", ":/b/../c", ":/c"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = ts_path_resolve(cases[i][0], cases[i][1]);
        g_assert_cmpstr(path, ==, cases[i][2]);
    }
}

static void rebasing_moves_every_relative_path_and_no_other(void)
{
#define PATHS(up)                                                                                  \
    MAP("<editorsettings><export target='" up "e.json'/></editorsettings>"                         \
        "<properties><property name='f' type='file' value='" up "é &amp; f'/>"                    \
        "<property name='l' type='list'><item type='file' value='" up "i'/></property>"            \
        "<property name='s' value='s.png'/><property name='none' type='file' value=''/>"           \
        "<property name='u' type='file' value='file:///u'/></properties>"                          \
        "<tileset firstgid='1' source='" up "t.tsx'/><tileset firstgid='2' source=':/q.tsx'/>"     \
        "<imagelayer><image source='/i.png'/></imagelayer><mine><image source='m'/></mine>"        \
        "<group><objectgroup><object template='" up "o.tx'/></objectgroup></group>")
    g_autoptr(TsElement) root = root_of(PATHS(""));
    g_autoptr(TsElement) moved = ts_path_rebase_all(root, "/game/maps", "/game/out/new");
    g_autofree char *text = text_of(moved, TS_FORMAT_XML);
    g_assert_cmpstr(text, ==, PATHS("../../maps/"));
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("view", the_image_decides_how_a_sheet_is_cut);
    ADD_TEST("view", a_collection_has_sparse_ids_parts_and_embedded_images);
    ADD_TEST("view", an_object_inherits_from_its_template_then_its_tile);
    ADD_TEST("view", missing_files_become_stand_ins_until_they_are_there);
    ADD_TEST("view", a_png_that_is_cut_short_is_an_error);
    ADD_TEST("view", groups_pass_their_style_down);
    ADD_TEST("view", cells_lie_where_the_reference_puts_them);
    ADD_TEST("view", every_point_of_a_cell_finds_that_cell);
    ADD_TEST("view", paths_resolve_from_disk_and_built_in_folders);
    ADD_TEST("view", rebasing_moves_every_relative_path_and_no_other);
    return g_test_run();
}
