/* A broken file gets its line and its cause, and is never misread. */
#include "game/map/size-limits.h"
#include "tests/support/maps.h"

#define PACKED(compression, text)                                                                  \
    MAP(LAYER("<data encoding='base64' compression='" compression "'>" text "</data>"))
#define OBJECT(rest) MAP("<objectgroup>\n<object " rest "</objectgroup>")

static const struct {
    const char *text;
    TsErrorCode code;
    guint line;
    const char *cause;
} broken[] = {
    {"", TS_ERROR_SYNTAX, 1, "empty"},
    {"hello, this is no map", TS_ERROR_SYNTAX, 1, "neither XML nor JSON"},
    {PROLOG MAP_TAG("") "<layer>\n<da", TS_ERROR_SYNTAX, 4, "ends early"},
    {PROLOG MAP_TAG("") "<layer>\n", TS_ERROR_SYNTAX, 4, "ends early, inside <layer>"},
    {MAP("<layer>\n</group>"), TS_ERROR_SYNTAX, 4, "mismatch"},
    {MAP("<a b='\xe9'/>"), TS_ERROR_SYNTAX, 3, "Malformed XML"},
    {MAP("") "<map/>", TS_ERROR_SYNTAX, 4, "Extra content"},
    {"<!DOCTYPE map [\n<!ENTITY a 'b'>]><map/>", TS_ERROR_SYNTAX, 2, "Entity declarations"},
    {"<!DOCTYPE map [<!ENTITY % a SYSTEM 'b'>]><map/>", TS_ERROR_SYNTAX, 1, "Entity declarations"},
    {"<!DOCTYPE map SYSTEM 'a'>\n<map>&b;</map>", TS_ERROR_SYNTAX, 2, "'b' not defined"},
    {MAP("\n<<<<<<< HEAD\n=======\n>>>>>>> b\n"), TS_ERROR_CONFLICT, 4, "merge conflict"},
    {"<?xml version='1.0' encoding='UTF-7'?><map/>", TS_ERROR_SYNTAX, 1, "convert it to UTF-8"},
    {"<html/>", TS_ERROR_KIND, 1, "<html>"},
    {"<map width='1'/>", TS_ERROR_VALUE, 1, "has no orientation"},
    {MAP("<tileset source='a'/>"), TS_ERROR_VALUE, 3, "has no firstgid"},
    {MAP("<group opacity='0,5'/>"), TS_ERROR_VALUE, 3, "need a dot"},
    {MAP("<group visible='yes'/>"), TS_ERROR_VALUE, 3, "0 or 1"},
    {MAP("<group tintcolor='#12345'/>"), TS_ERROR_VALUE, 3, "colour"},
    {MAP("<group mode='glow'/>"), TS_ERROR_VALUE, 3, "one of: normal, add"},
    {OBJECT("x='nan'/>"), TS_ERROR_VALUE, 4, "x=\"nan\" in <object> is not a number"},
    {OBJECT("x='0x10'/>"), TS_ERROR_VALUE, 4, "not a number"},
    {OBJECT("x='12px'/>"), TS_ERROR_VALUE, 4, "not a number"},
    {OBJECT("id='1.5'/>"), TS_ERROR_VALUE, 4, "not a whole number"},
    {OBJECT("gid='4294967296'/>"), TS_ERROR_VALUE, 4, "0 to 4294967295"},
    {OBJECT("><polygon points='0,0 1'/></object>"), TS_ERROR_VALUE, 4, "list of points"},
    {MAP(LAYER(CSV("1,2,3"))), TS_ERROR_TILE_DATA, 4, "has 3 cells and needs 4"},
    {MAP(LAYER(CSV("1,2,3,4,5,6"))), TS_ERROR_TILE_DATA, 4, "has 6 cells and needs 4"},
    {MAP(LAYER(CSV("\n1,2,\n3,x"))), TS_ERROR_TILE_DATA, 6, "“x” at cell (1, 1)"},
    {MAP(LAYER(CSV("1,2\n3,4"))), TS_ERROR_TILE_DATA, 4, "“2” at cell (1, 0)"},
    {MAP(LAYER(CSV("1,-2,3,4"))), TS_ERROR_TILE_DATA, 4, "“-2”"},
    {MAP(LAYER(CSV("1,,3,4"))), TS_ERROR_TILE_DATA, 4, "cell (1, 0)"},
    {MAP(LAYER(CSV("1,2,3,4294967296"))), TS_ERROR_TILE_DATA, 4, "“4294967296”"},
    {MAP(LAYER("<data>1,2,3,4</data>")), TS_ERROR_TILE_DATA, 4, "names no encoding"},
    {MAP(LAYER("<data><tile/></data>")), TS_ERROR_TILE_DATA, 4, "has 1 cell and"},
    {MAP(LAYER(CSV("1,2,3,4") "<data/>")), TS_ERROR_TILE_DATA, 4, "second <data>"},
    {PACKED("", "AQAAAA=="), TS_ERROR_TILE_DATA, 4, "has 1 cell and"},
    {PACKED("", "AQAA*AAAAAAAAAAAAAAAAAA=="), TS_ERROR_TILE_DATA, 4, "damaged base64"},
    {PACKED("zlib", "AQAAAA=="), TS_ERROR_TILE_DATA, 4, "damaged zlib"},
    {PACKED("zstd", "AQAAAA=="), TS_ERROR_TILE_DATA, 4, "damaged zstd"},
    {PACKED("zlib", "eJxjYKAuAAAAUAAB"), TS_ERROR_TILE_DATA, 4, "longer than its 2 by 2"},
    {PACKED("lzma", "AQAAAA=="), TS_ERROR_VALUE, 4, "one of: zlib, gzip, zstd"},
    {INFINITE_MAP(LAYER(CSV("\n<chunk x='-4' y='0' width='2' height='1'>1</chunk>"))),
     TS_ERROR_TILE_DATA, 5, "chunk at (-4, 0)"},
    {"<map width='65537'>", TS_ERROR_LIMIT, 1, "limit of 65536"},
    {MAP("<layer width='99999999999999999999999'/>"), TS_ERROR_LIMIT, 3, "limit of 65536"},
    {MAP("<layer width='16384' height='16384'/>\n<layer width='1' height='1'/>"), TS_ERROR_LIMIT, 4,
     "more cells than the limit"},
    {"{\n\"type\":\"map\",\n", TS_ERROR_SYNTAX, 3, "ends early"},
    {"{\n\"a\" 1}", TS_ERROR_SYNTAX, 2, "Malformed JSON"},
    {"{\"a\":\"\\u0000\"}", TS_ERROR_SYNTAX, 1, "NUL"},
    {"{}\n{}", TS_ERROR_SYNTAX, 2, "more after the end"},
    {"[010]", TS_ERROR_SYNTAX, 1, "needless zero"},
    {"[0x10]", TS_ERROR_SYNTAX, 1, "unexpected character"},
    {"[18446744073709551617]", TS_ERROR_SYNTAX, 1, "too large"},
    {"{\"name\":\"package\"}", TS_ERROR_KIND, 1, "not a Tiled map"},
    {"{\"type\":\"tileset\",\"tiles\":[\n{\"id\":\"a\"}]}", TS_ERROR_VALUE, 2, "whole number"},
    {"{\"type\":\"map\",\"layers\":3}", TS_ERROR_VALUE, 1, "“layers”"},
};

static void each_fault_is_named_with_its_line(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(broken); i++) {
        g_autoptr(GError) error = error_of(broken[i].text);
        g_autofree char *place = g_strdup_printf("map.tmx:%u:", broken[i].line);
        if (error->code != (int)broken[i].code || !g_str_has_prefix(error->message, place) ||
            !strstr(ts_error_cause(error), broken[i].cause))
            g_test_fail_printf("wanted %s %s, got %s", place, broken[i].cause, error->message);
    }
}

static void a_file_cut_anywhere_is_refused(void)
{
    static const char text[] =
        MAP("<!-- é --><a b='&amp;'><![CDATA[c]]></a>" LAYER(CSV("1,2,3,4")));
    for (gsize length = 0; length < strlen(text) - 1; length++) {
        g_autofree char *part = g_strndup(text, length);
        g_autoptr(GError) error = error_of(part);
        g_assert_error(error, TS_ERROR, TS_ERROR_SYNTAX);
    }
}

static char *nested(const char *head, const char *open, const char *close, const char *foot,
                    guint depth)
{
    GString *text = g_string_new(head);
    for (guint i = 0; i < 2 * depth; i++)
        g_string_append(text, i < depth ? open : close);
    return g_string_free(g_string_append(text, foot), FALSE);
}

static void nesting_stops_at_its_limit(void)
{
    g_autofree char *deepest = nested(MAP_TAG(""), "<a>", "</a>", "</map>", TS_MAX_NESTING - 1);
    ts_element_unref(root_of(deepest));
    g_autofree char *xml = nested(MAP_TAG(""), "<a>", "</a>", "</map>", TS_MAX_NESTING);
    g_autoptr(GError) xml_error = error_of(xml);
    g_assert_error(xml_error, TS_ERROR, TS_ERROR_LIMIT);
    g_autofree char *json = nested("{\"a\":", "[", "]", "}", 100000);
    g_autoptr(GError) json_error = error_of(json);
    g_assert_error(json_error, TS_ERROR, TS_ERROR_LIMIT);
}

static void objects_stop_at_their_limit(void)
{
    g_autofree char *text =
        nested(MAP_TAG("") "<objectgroup>", "<object/>\n", "", "and no end", TS_MAX_OBJECTS + 1);
    g_autoptr(GError) error = error_of(text);
    g_assert_error(error, TS_ERROR, TS_ERROR_LIMIT);
    g_assert_cmpuint(ts_error_place(error).line, ==, TS_MAX_OBJECTS + 2);
}

static void faults_can_be_collected(void)
{
    static const char text[] =
        MAP("<group opacity='é' offsetx='b'/><group id='c'/>\n" LAYER(CSV("1")));
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(TsElement) root = ts_read_bytes(bytes, "m", &(TsReadOptions){.faults = faults}, NULL);
    g_assert_nonnull(root);
    g_assert_cmpuint(faults->len, ==, 4);
    g_assert_cmpuint(ts_error_place(faults->pdata[2]).column, ==, 33);
}

static void known_names_in_unknown_places_are_left_alone(void)
{
    g_autoptr(TsMap) map = map_of(MAP("<mine><layer width='wide'><data>x</data></layer></mine>"));
    g_assert_cmpuint(map->layer_count, ==, 0);
}

static void a_read_can_be_cancelled(void)
{
    g_autofree char *path = ts_test_write("map.tmx", MAP(""));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(ts_read_map(path, NULL, &(TsReadOptions){.cancellable = cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void a_tileset_is_not_opened_as_a_map(void)
{
    g_autofree char *path = ts_test_write("a.tsx", "<tileset/>");
    g_autoptr(GError) error = NULL;
    g_assert_null(ts_read_map(path, NULL, NULL, &error));
    g_assert_cmpstr(ts_error_cause(error), ==, "This is a tileset, not a map");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("refusals", each_fault_is_named_with_its_line);
    ADD_TEST("refusals", a_file_cut_anywhere_is_refused);
    ADD_TEST("refusals", nesting_stops_at_its_limit);
    ADD_TEST("refusals", objects_stop_at_their_limit);
    ADD_TEST("refusals", faults_can_be_collected);
    ADD_TEST("refusals", known_names_in_unknown_places_are_left_alone);
    ADD_TEST("refusals", a_read_can_be_cancelled);
    ADD_TEST("refusals", a_tileset_is_not_opened_as_a_map);
    return g_test_run();
}
