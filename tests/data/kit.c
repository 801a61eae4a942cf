#include "game/format/read.h"
#include "game/level/vocabulary.h"
#include "game/map/property.h"
#include "tests/support/support.h"

#define KIT ":/org/tilestep/tilestep-kit-1/"

enum { TERRAIN_CASES = 47, MOST_KIT_BYTES = 1600 * 1000 };

static const char *const tileset_paths[] = {KIT "kit.tsx", KIT "large.tsx", KIT "iso.tsx"};

static TsTileset *load(const char *path)
{
    g_autoptr(TsLibrary) library = ts_read_library_new();
    TsTileset *tileset = ts_library_tileset(library, path);
    g_assert_no_error(tileset->error);
    return tileset;
}

static const char *property_of(const TsTile *tile, const char *name)
{
    const char *value = ts_property_value(ts_property_find(tile->element, name));
    return value ? value : "";
}

static TsTestRun *make_kit(const char *option, const char *value)
{
    const char *generator = g_test_get_filename(G_TEST_DIST, "data", "make-kit", NULL);
    return ts_test_run("python3", "-B", generator, "--check", option, value);
}

static void test_files_match_their_source(void)
{
    if (!ts_test_need_program("python3"))
        return;
    g_autoptr(TsTestRun) run = make_kit(NULL, NULL);
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
}

static void test_source_mistake_names_its_line(void)
{
    if (!ts_test_need_program("python3"))
        return;
    g_free(ts_test_write("source/palette.txt", "K 000000\n"));
    g_free(ts_test_write("source/kit/art.txt", "grid 2 1\npicture dot\n  KK\n  K\n"));
    g_autoptr(TsTestRun) run = make_kit("--source", "source");
    ts_assert_contains(run->err, "art.txt:2: the rows of dot differ in length");
    g_assert_cmpint(run->status, ==, 1);
}

/* Returns their total size. */
static gsize assert_built_in(const char *folder)
{
    const char *data = g_test_get_filename(G_TEST_DIST, "data", NULL);
    g_autofree char *root = g_build_filename(data, folder, NULL);
    g_autoptr(GPtrArray) paths = ts_test_find_files(root, "");
    g_assert_cmpuint(paths->len, >, 0);
    gsize total = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *resource = g_strconcat("/org/tilestep", path + strlen(data), NULL);
        g_autoptr(GError) error = NULL;
        gsize size = 0;
        g_resources_get_info(resource, G_RESOURCE_LOOKUP_FLAGS_NONE, &size, NULL, &error);
        g_assert_no_error(error);
        total += size;
    }
    return total;
}

static void test_every_file_is_built_in(void)
{
    assert_built_in("samples");
    g_assert_cmpuint(assert_built_in("tilestep-kit-1"), <, MOST_KIT_BYTES);
}

static void assert_traits_are_sound(const TsTile *tile, TsClass kind)
{
    const TsElement *property;
    for (guint i = 0; (property = ts_property_next(tile->element, &i));) {
        const char *name = ts_property_name(property);
        if (g_str_has_prefix(name, "palette.") ||
            g_strv_contains((const char *const[]){"sprite", "pose", "facing", NULL}, name))
            continue;
        const TsTrait *trait = ts_trait_find(kind, name);
        g_assert_nonnull(trait);
        g_assert_true(ts_trait_parse(trait, ts_property_value(property), NULL));
    }
}

static void test_palette_offers_every_class(void)
{
    guint32 offered = 0;
    for (guint i = 0; i < G_N_ELEMENTS(tileset_paths); i++) {
        g_autoptr(TsTileset) tileset = load(tileset_paths[i]);
        for (const TsTile *tile = tileset->tiles; tile < tileset->tiles + tileset->tile_count;
             tile++) {
            if (!*property_of(tile, "palette.label"))
                continue;
            const TsClass kind = ts_class_from_name(tile->class_name);
            const char *layer = property_of(tile, "palette.layer");
            g_assert_cmpint(kind != TS_CLASS_NONE, ==, *tile->class_name != '\0');
            g_assert_true(
                g_regex_match_simple("^(ground|blocks|decoration|objects)$", layer, 0, 0));
            if (kind != TS_CLASS_NONE && ts_class_info(kind)->object_only)
                g_assert_cmpstr(layer, ==, "objects");
            assert_traits_are_sound(tile, kind);
            offered |= 1U << kind;
        }
    }
    g_assert_cmphex(offered, ==, (1U << TS_CLASS_COUNT) - 1);
}

static const TsTile *find_look(const TsTileset *tileset, const char *sprite, const char *pose,
                               const char *facing)
{
    for (guint i = 0; i < tileset->tile_count; i++) {
        const TsTile *tile = &tileset->tiles[i];
        if (g_str_equal(property_of(tile, "sprite"), sprite) &&
            g_str_equal(property_of(tile, "pose"), pose) &&
            (!facing || g_str_equal(property_of(tile, "facing"), facing)))
            return tile;
    }
    g_error("the kit has no look %s %s %s", sprite, pose, facing ? facing : "");
}

static guint32 cycle_ms(const TsTile *tile)
{
    guint32 total = 0;
    for (guint i = 0; i < tile->frame_count; i++)
        total += tile->frames[i].duration_ms;
    return total;
}

static void test_hero_has_four_facings(void)
{
    static const char *const facings[] = {"down", "up", "left", "right"};
    g_autoptr(TsTileset) kit = load(KIT "kit.tsx");
    for (guint i = 0; i < G_N_ELEMENTS(facings); i++) {
        find_look(kit, "hero", "", facings[i]);
        find_look(kit, "hero", "attack", facings[i]);
        find_look(kit, "hero", "jump", facings[i]);
        g_assert_cmpuint(cycle_ms(find_look(kit, "hero", "walk", facings[i])), ==, 200);
        const guint32 blade_ms = cycle_ms(find_look(kit, "blade", "", facings[i]));
        g_assert_cmpuint(blade_ms * TS_STEPS_PER_SECOND / 1000, ==, TS_BLADE_STEPS);
    }
}

static void test_every_choice_has_its_looks(void)
{
    static const struct {
        const char *kind;
        TsTraitId trait;
        const char *other_pose;
    } families[] = {
        {"enemy", TS_TRAIT_BEHAVIOR, "flee"},
        {"door", TS_TRAIT_COLOR, "open"},
        {"key", TS_TRAIT_COLOR, ""},
    };
    g_autoptr(TsTileset) kit = load(KIT "kit.tsx");
    for (guint i = 0; i < G_N_ELEMENTS(families); i++) {
        const TsTrait *trait = ts_trait(families[i].trait);
        for (const char *const *choice = trait->choices; *choice; choice++) {
            g_autofree char *sprite = g_strjoin("-", families[i].kind, *choice, NULL);
            const TsTile *tile = find_look(kit, sprite, "", NULL);
            g_assert_cmpstr(tile->class_name, ==, families[i].kind);
            g_assert_cmpstr(property_of(tile, trait->name), ==, *choice);
            find_look(kit, sprite, families[i].other_pose, NULL);
        }
    }
}

/* Bit 0 of `neighbours` is the cell above, and the others follow clockwise. */
static char *wang_id_for(guint neighbours)
{
    char *wang_id = g_strdup("0,0,0,0,0,0,0,0");
    const guint twice_round = neighbours | neighbours << 8;
    for (gsize i = 0; i < 8; i++) {
        const bool joined = i % 2 ? (twice_round >> (i - 1) & 7) == 7 : neighbours >> i & 1;
        wang_id[2 * i] = joined ? '1' : '0';
    }
    return wang_id;
}

static void assert_complete(const TsTileset *kit, const TsElement *set)
{
    const TsTile *lone = ts_tileset_tile(kit, ts_element_get_id(set, "tile"));
    g_assert_cmpstr(property_of(lone, "palette.terrain"), ==, ts_element_get(set, "name"));

    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(known, (gpointer) "0,0,0,0,0,0,0,0");
    const TsElement *mark;
    for (guint i = 0; (mark = ts_element_next(set, TS_TAG_WANGTILE, &i));) {
        const TsTile *tile = ts_tileset_tile(kit, ts_element_get_id(mark, "tileid"));
        g_assert_cmpstr(tile->class_name, ==, lone->class_name);
        g_hash_table_add(known, (gpointer)ts_element_get(mark, "wangid"));
    }
    g_assert_cmpuint(g_hash_table_size(known), ==, TERRAIN_CASES);
    for (guint neighbours = 0; neighbours < 256; neighbours++) {
        g_autofree char *wang_id = wang_id_for(neighbours);
        g_assert_true(g_hash_table_contains(known, wang_id));
    }
}

static void test_terrains_fit_any_neighbours(void)
{
    g_autoptr(TsTileset) kit = load(KIT "kit.tsx");
    const TsElement *sets = ts_element_find(kit->element, TS_TAG_WANGSETS);
    g_assert_cmpuint(ts_element_child_count(sets), ==, 7);
    for (guint i = 0; i < ts_element_child_count(sets); i++)
        assert_complete(kit, ts_element_child(sets, i));
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/kit/files-match-their-source", test_files_match_their_source);
    g_test_add_func("/kit/source-mistake-names-its-line", test_source_mistake_names_its_line);
    g_test_add_func("/kit/every-file-is-built-in", test_every_file_is_built_in);
    g_test_add_func("/kit/palette-offers-every-class", test_palette_offers_every_class);
    g_test_add_func("/kit/hero-has-four-facings", test_hero_has_four_facings);
    g_test_add_func("/kit/every-choice-has-its-looks", test_every_choice_has_its_looks);
    g_test_add_func("/kit/terrains-fit-any-neighbours", test_terrains_fit_any_neighbours);
    return g_test_run();
}
