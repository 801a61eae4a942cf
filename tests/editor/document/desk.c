#include "tests/editor/document/desk.h"

#include "editor/tools/palette.h"
#include "game/format/write.h"

const char *ts_desk_grid(guint index)
{
    static const char *const grids[TS_DESK_GRID_COUNT] = {
        TS_DESK_SQUARE,
        "orientation='isometric'",
        "orientation='staggered' staggeraxis='y' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even'",
        "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'",
        "orientation='oblique' skewx='6'",
        "orientation='orthogonal' infinite='1'",
    };
    return grids[index];
}

static void on_notice(TsDocument *document, const char *text, GString *notices)
{
    g_string_append_printf(notices, "%s\n", text);
}

TsDesk *ts_desk_new(TsDocument *document)
{
    TsDesk *desk = g_new0(TsDesk, 1);
    *desk = (TsDesk){document, ts_toolbox_new(), g_string_new(NULL)};
    ts_toolbox_set_document(desk->toolbox, document);
    g_signal_connect(document, "notice", G_CALLBACK(on_notice), desk->notices);
    return desk;
}

TsDesk *ts_desk_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    TsDocument *document = ts_document_open(path, &error);
    g_assert_no_error(error);
    return ts_desk_new(document);
}

TsDesk *ts_desk_level(TsNewLevelMode mode)
{
    g_autoptr(TsMap) map = ts_new_level(mode);
    return ts_desk_new(ts_document_new(map));
}

char *ts_desk_write_image(const char *name, int width, int height)
{
    char *path = ts_test_path(name);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
    return path;
}

TsDesk *ts_desk_draw(const char *grid, const char *rows, const char *more)
{
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    guint width = strlen(lines[0]), height = g_strv_length(lines);
    g_autofree char *size = g_strdup_printf("width='%u' height='%u'", width, height);
    g_autoptr(GString) csv = g_string_new(NULL);
    for (guint i = 0; i < width * height; i++)
        g_string_append_printf(csv, "%s%s%d", i ? "," : "", i % width ? "" : "\n",
                               MAX(g_ascii_xdigit_value(lines[i / width][i % width]), 0));
    g_string_append_c(csv, '\n');
    g_autofree char *data =
        strstr(grid, "infinite")
            ? g_strdup_printf("<chunk x='0' y='0' %s>%s</chunk>", size, csv->str)
            : g_strdup(csv->str);
    g_autofree char *text = g_strdup_printf(
        "<?xml version='1.0' encoding='UTF-8'?>\n"
        "<map version='1.10' %s %s tilewidth='16' tileheight='16' nextlayerid='9' "
        "nextobjectid='20'>\n <!-- kept -->\n <tileset firstgid='1' source='tiles.tsx'/>\n"
        " <layer id='1' name='Floor' %s>\n  <data encoding='csv'>%s</data>\n </layer>\n%s</map>\n",
        grid, size, size, data, more ? more : "");
    g_autofree char *tileset = ts_test_path("tiles.tsx");
    if (!g_file_test(tileset, G_FILE_TEST_EXISTS))
        g_free(ts_test_write("tiles.tsx",
                             "<tileset name='tiles'  tilewidth='16' tileheight='16' tilecount='16' "
                             "columns='4'>\n <image source='tiles.png'/>\n</tileset>\n"));
    g_free(ts_desk_write_image("tiles.png", 64, 64));
    g_autofree char *path = ts_test_write("map.tmx", text);
    return ts_desk_open(path);
}

void ts_desk_free(TsDesk *desk)
{
    g_object_unref(desk->toolbox);
    g_assert_finalize_object(desk->document);
    g_string_free(desk->notices, TRUE);
    g_free(desk);
}

const TsMap *ts_desk_map(const TsDesk *desk)
{
    return ts_document_map(desk->document);
}

const TsLayer *ts_desk_layer(const TsDesk *desk, const char *name)
{
    const TsLayer *layer = NULL;
    for (TsLayerKind kind = 0; !layer && kind <= TS_LAYER_GROUP; kind++)
        layer = ts_layer_named(ts_desk_map(desk), kind, name);
    g_assert_nonnull(layer);
    return layer;
}

TsGid ts_desk_gid(const TsDesk *desk, const char *layer, int x, int y)
{
    return ts_cells_get(ts_desk_layer(desk, layer)->cells, x, y);
}

const TsObject *ts_desk_object(const TsDesk *desk, guint32 id)
{
    TsObjectRef ref = ts_map_find_object_by_id(ts_desk_map(desk), id);
    g_assert_nonnull(ref.layer);
    return ts_object_of(ref);
}

guint ts_desk_count(const TsDesk *desk, const char *query)
{
    g_autoptr(GArray) found = ts_objects_search(ts_desk_map(desk), query, G_MAXUINT);
    return found->len;
}

void ts_desk_select(TsDesk *desk, const char *query)
{
    g_autoptr(GArray) found = ts_objects_search(ts_desk_map(desk), query, G_MAXUINT);
    ts_select_objects(desk->document, (const TsObjectRef *)found->data, found->len,
                      TS_SELECT_REPLACE);
}

char *ts_desk_text(const TsDesk *desk)
{
    g_autoptr(GBytes) bytes = ts_write_bytes(ts_desk_map(desk)->root, TS_FORMAT_XML, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *ts_desk_rows(const TsDesk *desk, const TsCells *cells)
{
    const TsGrid *grid = &ts_desk_map(desk)->grid;
    GString *rows = g_string_new(NULL);
    for (int i = 0; i < grid->width * grid->height; i++) {
        TsGid gid =
            cells ? ts_cells_get(cells, i % grid->width, i / grid->width) & ~TS_GID_FLAGS : 0;
        g_string_append(rows, i && i % grid->width == 0 ? "/" : "");
        g_string_append_c(rows, ".123456789abcdef?"[MIN(gid, 16)]);
    }
    return g_string_free(rows, FALSE);
}

void ts_desk_take_gid(TsDesk *desk, TsGid gid)
{
    g_autoptr(TsStamp) stamp = ts_stamp_new_tile(ts_map_tile(ts_desk_map(desk), gid));
    ts_toolbox_set_stamp(desk->toolbox, stamp);
}

void ts_desk_take(TsDesk *desk, const char *label)
{
    g_autoptr(TsPalette) palette = ts_palette_new(ts_desk_map(desk));
    guint index = 0;
    while (index < palette->count && !g_str_equal(palette->items[index].label, label))
        index++;
    g_assert_cmpuint(index, <, palette->count);
    g_autoptr(TsStamp) stamp = ts_stamp_new_tile(palette->items[index].tile);
    ts_toolbox_set_stamp(desk->toolbox, stamp);
}

void ts_desk_key(TsDesk *desk, guint key)
{
    ts_toolbox_key(desk->toolbox, key, desk->modifiers);
    ts_toolbox_preview(desk->toolbox);
}

static void stroke(TsDesk *desk, TsPointer pointer, TsPoint to)
{
    ts_toolbox_move(desk->toolbox, &pointer);
    ts_toolbox_preview(desk->toolbox);
    ts_toolbox_press(desk->toolbox, &pointer);
    pointer.at = to;
    ts_toolbox_move(desk->toolbox, &pointer);
    ts_toolbox_preview(desk->toolbox);
    ts_toolbox_release(desk->toolbox, &pointer);
}

void ts_desk_drag_points(TsDesk *desk, TsMouseButton button, TsPoint from, TsPoint to)
{
    stroke(desk, (TsPointer){from, desk->modifiers, button, 1, 2}, to);
}

void ts_desk_click_point(TsDesk *desk, TsPoint at, int clicks)
{
    stroke(desk, (TsPointer){at, desk->modifiers, TS_MOUSE_LEFT, clicks, 2}, at);
}

void ts_desk_drag(TsDesk *desk, TsMouseButton button, TsCell from, TsCell to)
{
    const TsGrid *grid = &ts_desk_map(desk)->grid;
    ts_desk_drag_points(desk, button, ts_grid_cell_centre(grid, from),
                        ts_grid_cell_centre(grid, to));
}

void ts_desk_click(TsDesk *desk, TsMouseButton button, int x, int y)
{
    ts_desk_drag(desk, button, (TsCell){x, y}, (TsCell){x, y});
}

gboolean ts_desk_turn(gint64 since)
{
    g_assert_cmpint(g_get_monotonic_time() - since, <, G_TIME_SPAN_MINUTE);
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
    return TRUE;
}

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

void ts_desk_settle(void)
{
    gboolean is_over = FALSE;
    g_timeout_add_once(250, raise_flag, &is_over);
    ts_desk_until(is_over);
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

gboolean ts_desk_try_save(TsDesk *desk, const char *name, TsSaveFlags flags, GError **error)
{
    g_autofree char *path = name ? ts_test_path(name) : NULL;
    g_autoptr(GAsyncResult) result = NULL;
    ts_document_save_async(desk->document, path, flags, keep_result, &result);
    ts_desk_until(result);
    return ts_document_save_finish(desk->document, result, error);
}

void ts_desk_save(TsDesk *desk, const char *name)
{
    g_autoptr(GError) error = NULL;
    ts_desk_try_save(desk, name, TS_SAVE_PLAIN, &error);
    g_assert_no_error(error);
}
