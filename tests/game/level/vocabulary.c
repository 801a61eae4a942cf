#include "tests/game/level/fixture.h"

#include <json-glib/json-glib.h>

static void test_defaults(void)
{
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        const TsTrait *trait = ts_trait(id);
        g_assert_true(!*trait->fallback || ts_trait_parse(trait, trait->fallback, NULL));
        g_assert_nonnull(trait->help);
    }
    for (TsClass kind = TS_CLASS_HERO; kind < TS_CLASS_COUNT; kind++) {
        g_autofree char *shouted = g_ascii_strup(ts_class_info(kind)->name, -1);
        g_assert_cmpint(ts_class_from_name(shouted), ==, kind);
    }
}

static void test_bad_values(void)
{
    static const struct {
        TsTraitId id;
        const char *text;
    } cases[] = {
        {TS_TRAIT_LIFE, "0"},        {TS_TRAIT_LIFE, "1.5"},
        {TS_TRAIT_LIFE, "3x"},       {TS_PLAY_SPEED, "nan"},
        {TS_PLAY_SPEED, "5,5"},      {TS_PLAY_SEED, "2147483648"},
        {TS_TRAIT_SOLID, "yes"},     {TS_TRAIT_PATH, "-1"},
        {TS_TRAIT_SPAWN, "none"},    {TS_TRAIT_PATTERN, "chase,,rest"},
        {TS_TRAIT_COLOR, "#ff0000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_false(ts_trait_parse(ts_trait(cases[i].id), cases[i].text, NULL));
}

static void test_page(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "docs", "vocabulary.md", NULL);
    g_autofree char *page = ts_test_read(path);
    g_autofree char *tables = ts_vocabulary_reference();
    const char *start = strstr(page, "## Map properties\n");
    g_assert_nonnull(start);
    if (g_getenv("TILESTEP_UPDATE_DOCS")) {
        g_autofree char *current = g_strdup_printf("%.*s%s", (int)(start - page), page, tables);
        g_assert_true(g_file_set_contents(path, current, -1, NULL));
        return;
    }
    if (!g_str_equal(start, tables))
        g_test_fail_printf("%s is stale: run this test with TILESTEP_UPDATE_DOCS=1", path);
}

static JsonObject *named(JsonArray *array, const char *name)
{
    for (guint i = 0; i < json_array_get_length(array); i++) {
        JsonObject *object = json_array_get_object_element(array, i);
        if (g_str_equal(json_object_get_string_member(object, "name"), name))
            return object;
    }
    g_assert_not_reached();
}

static void test_project(void)
{
    g_autofree char *text = ts_vocabulary_tiled_project();
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    JsonArray *types = json_object_get_array_member(json_node_get_object(root), "propertyTypes");
    JsonArray *boss = json_object_get_array_member(named(types, "boss"), "members");
    g_assert_cmpint(json_object_get_int_member(named(boss, "life"), "value"), ==, 12);
    g_assert_cmpfloat(json_object_get_double_member(named(boss, "speed"), "value"), ==, 2.5);
    JsonObject *behavior =
        named(types, json_object_get_string_member(named(boss, "behavior"), "propertyType"));
    g_assert_cmpstr(
        json_array_get_string_element(json_object_get_array_member(behavior, "values"), 3), ==,
        "chase");
}

void add_vocabulary_tests(void)
{
    g_test_add_func("/vocabulary/every-default-and-name-reads-back", test_defaults);
    g_test_add_func("/vocabulary/bad-values-are-refused", test_bad_values);
    g_test_add_func("/vocabulary/the-manuals-page-is-current", test_page);
    g_test_add_func("/vocabulary/the-tiled-project-has-classes-defaults-and-choices", test_project);
}
