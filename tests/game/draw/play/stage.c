#include "game/draw/play/stage.h"
#include "game/draw/play/follow.h"
#include "game/draw/play/solids.h"
#include "game/draw/play/sprites.h"
#include "game/draw/play/text.h"
#include "tests/game/level/sketch.h"
#include "tests/support/support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A room of 20 by 15 cells fills the view at its own size. */
enum { WIDTH = 320, HEIGHT = 240 };

#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU
#define BLACK 0xff000000U
#define OBJECT(gid, x, y) "<object gid='" #gid "' x='" #x "' y='" #y "'/>"
#define TILE(id, class, image, properties)                                                         \
    "<tile id='" #id "' type='" class "'><properties>" properties                                  \
                                      "</properties><image source='" image "'/></tile>"

static cairo_surface_t *surface_new(int width, int height)
{
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
}

static guint32 *row_of(cairo_surface_t *surface, int y)
{
    return (guint32 *)(gpointer)(cairo_image_surface_get_data(surface) +
                                 y * cairo_image_surface_get_stride(surface));
}

static void write_image(const char *name, int height, TsColor color)
{
    g_autoptr(cairo_surface_t) surface = surface_new(16, height);
    for (int i = 0; i < 16 * height; i++)
        row_of(surface, 0)[i] = color;
    g_autofree char *path = ts_test_path(name);
    cairo_surface_write_to_png(surface, path);
}

/* Gid 1 is a red hero, who is green when he walks; 3 is a blue coin, and 4 a tall blue block. */
static TsLevel *level_with(const char *layers)
{
    write_image("red.png", 16, RED);
    write_image("green.png", 16, GREEN);
    write_image("blue.png", 16, BLUE);
    write_image("tall.png", 48, BLUE);
    g_autofree char *tmx = g_strconcat(
        "<map orientation='orthogonal' width='20' height='15' tilewidth='16' tileheight='16' "
        "backgroundcolor='#000000'><tileset firstgid='1' name='own' tilewidth='16' "
        "tileheight='48'>",
        TILE(0, "hero", "red.png", TS_SKETCH_SET("sprite", "hero")),
        TILE(1, "", "green.png", TS_SKETCH_SET("sprite", "hero") TS_SKETCH_SET("pose", "walk")),
        TILE(2, "coin", "blue.png", ""),
        "<tile id='3' type='block'><image source='tall.png'/><objectgroup>"
        "<object x='0' y='32' width='16' height='16'/></objectgroup></tile></tileset>",
        layers, "</map>", NULL);
    g_autoptr(TsMap) map = ts_sketch_read(tmx);
    return ts_level_new(map, NULL, NULL);
}

#define LEVEL(objects) level_with("<objectgroup>" objects "</objectgroup>")

/* The picture after holding the buttons, at `blend` of the way through the last step. */
static cairo_surface_t *picture_after(const TsLevel *level, guint buttons, int steps, double blend)
{
    const TsWorld *world = ts_level_world(level);
    g_autofree TsState *state = ts_level_new_state(level, &(TsStart){1});
    g_autofree TsState *before = g_memdup2(state, ts_state_size(world));
    for (int step = 0; step < steps; step++) {
        memcpy(before, state, ts_state_size(world));
        ts_step(world, state, (TsInput){(guint8)buttons}, NULL);
    }
    g_autoptr(TsStage) stage = ts_stage_new(level);
    cairo_surface_t *surface = surface_new(WIDTH, HEIGHT);
    ts_stage_draw(stage, surface, &(TsMoment){before, state, blend, steps, 1});
    return surface;
}

static TsRect bounds_of(cairo_surface_t *surface, TsColor color)
{
    TsRect bounds = {0};
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++)
        for (int x = 0; x < cairo_image_surface_get_width(surface); x++)
            if (row_of(surface, y)[x] == color)
                bounds = ts_rect_union(bounds, (TsRect){x, y, 1, 1});
    return bounds;
}

static void assert_bounds(cairo_surface_t *surface, TsColor color, const char *expected)
{
    const TsRect rect = bounds_of(surface, color);
    g_autofree char *text = g_strdup_printf("%dx%d+%d+%d", rect.width, rect.height, rect.x, rect.y);
    g_assert_cmpstr(text, ==, expected);
}

static void sprites_start_where_the_editor_shows_them(void)
{
    g_autoptr(TsLevel) level = LEVEL(OBJECT(1, 64, 112) OBJECT(3, 103, 117));
    g_autoptr(cairo_surface_t) picture = picture_after(level, 0, 0, 1);
    assert_bounds(picture, RED, "16x16+64+96");
    assert_bounds(picture, BLUE, "16x16+103+101");
}

static void hero_walks_between_steps_and_taken_things_go(void)
{
    g_autoptr(TsLevel) level = LEVEL(OBJECT(1, 64, 112) OBJECT(3, 80, 112));
    g_autoptr(cairo_surface_t) picture = picture_after(level, TS_BUTTON_RIGHT, 40, 1);
    g_autoptr(cairo_surface_t) earlier = picture_after(level, TS_BUTTON_RIGHT, 40, 1.0 / 3);
    assert_bounds(picture, GREEN, "16x16+124+96");
    assert_bounds(earlier, GREEN, "16x16+123+96");
    assert_bounds(picture, RED, "0x0+0+0");
    assert_bounds(picture, BLUE, "0x0+0+0");
}

static void tall_block_hides_only_who_is_behind_it(void)
{
    g_autoptr(TsLevel) behind = LEVEL(OBJECT(4, 64, 128) OBJECT(1, 72, 104));
    g_autoptr(cairo_surface_t) hidden = picture_after(behind, 0, 0, 1);
    assert_bounds(hidden, RED, "8x16+80+88");
    g_autoptr(TsLevel) before = LEVEL(OBJECT(1, 64, 142) OBJECT(4, 64, 128));
    g_autoptr(cairo_surface_t) seen = picture_after(before, 0, 0, 1);
    assert_bounds(seen, RED, "16x16+64+126");
}

static void layer_named_over_covers_the_hero(void)
{
    g_autoptr(TsLevel) level = level_with(
        "<objectgroup><object type='hero' x='64' y='96' width='16' height='16'/></objectgroup>"
        "<objectgroup name='Over'>" OBJECT(2, 56, 112) "</objectgroup>");
    g_autoptr(cairo_surface_t) picture = picture_after(level, 0, 0, 1);
    assert_bounds(picture, RED, "8x16+72+96");
}

static gboolean differs(cairo_surface_t *a, cairo_surface_t *b, TsRect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        if (memcmp(row_of(a, y) + area.x, row_of(b, y) + area.x, area.width * sizeof(guint32)) != 0)
            return TRUE;
    return FALSE;
}

static void hud_shows_hearts_keys_score_and_a_boss(void)
{
    static const TsRect hearts = {0, 0, 80, 20}, keys = {0, 20, 80, 20}, score = {240, 0, 80, 20},
                        bar = {100, 24, 120, 12};
    static const struct {
        const char *objects;
        const TsRect *changed;
    } cases[] = {
        {"<object type='hazard' x='80' y='96' width='16' height='16'/>", &hearts},
        {"<object type='key' x='80' y='96' width='16' height='16'/>", &keys},
        {OBJECT(3, 80, 112), &score},
        {"<object type='boss' x='250' y='180' width='32' height='32'/>", &bar},
    };
    const TsRect *const parts[] = {&hearts, &keys, &score, &bar};
    g_autoptr(TsLevel) bare = LEVEL(OBJECT(1, 64, 112));
    g_autoptr(cairo_surface_t) plain = picture_after(bare, TS_BUTTON_RIGHT, 10, 1);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *layer = g_strconcat("<objectgroup>" OBJECT(1, 64, 112), cases[i].objects,
                                             "</objectgroup>", NULL);
        g_autoptr(TsLevel) level = level_with(layer);
        g_autoptr(cairo_surface_t) picture = picture_after(level, TS_BUTTON_RIGHT, 10, 1);
        for (guint part = 0; part < G_N_ELEMENTS(parts); part++)
            g_assert_cmpint(differs(plain, picture, *parts[part]), ==,
                            parts[part] == cases[i].changed);
    }
}

static void effect_plays_once_where_its_event_was(void)
{
    g_autoptr(TsLevel) level = LEVEL(OBJECT(1, 64, 112));
    g_autofree TsState *state = ts_level_new_state(level, &(TsStart){1});
    g_autoptr(cairo_surface_t) plain = picture_after(level, 0, 0, 1);
    g_autoptr(cairo_surface_t) picture = surface_new(WIDTH, HEIGHT);
    g_autoptr(TsStage) stage = ts_stage_new(level);
    const TsEvent event = {TS_EVENT_DEFEAT, TS_NONE, 0, {12 * TS_CELL, 9 * TS_CELL}};
    ts_stage_observe(stage, state, &(TsEvents){1U << event.kind, 1, {event}});
    ts_stage_draw(stage, picture, &(TsMoment){state, state, 1, 3, 1});
    g_assert_true(differs(plain, picture, (TsRect){184, 136, 16, 16}));
    ts_stage_draw(stage, picture, &(TsMoment){state, state, 1, 59, 1});
    g_assert_false(differs(plain, picture, (TsRect){0, 0, WIDTH, HEIGHT}));
}

static void map_without_sprites_gets_the_kit(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("...\n", "goal="));
    g_autoptr(TsSprites) sprites = ts_sprites_new(ts_level_map(level, 0));
    const TsSprite *hero = ts_sprites_find(sprites, "hero");
    const TsTile *walk = ts_sprite_look(hero, TS_POSE_WALK, TS_FACING_LEFT);
    g_assert_cmpuint(ts_tile_duration_ms(walk), ==, 200);
    g_assert_true(walk != ts_sprite_look(hero, TS_POSE_WALK, TS_FACING_RIGHT));
    g_assert_true(ts_sprite_look(hero, TS_POSE_FLEE, TS_FACING_UP) ==
                  ts_sprite_look(hero, TS_POSE_STAND, TS_FACING_UP));
    g_assert_nonnull(ts_sprites_find(sprites, "boss"));
}

static TsFollowView view_of(int width, int height, double cell, double room_cells)
{
    return (TsFollowView){
        width,       height, 1, {0, 0, room_cells * cell, room_cells * cell}, .hero_height = cell,
        .cell = cell};
}

static void scale_is_whole_for_any_tile_size(void)
{
    static const struct {
        int width, height;
        double cell, room_cells, scale;
    } cases[] = {
        {1920, 1080, 16, 200, 5}, {3840, 2160, 16, 200, 9}, {1280, 720, 16, 200, 3},
        {1280, 720, 32, 200, 2},  {1280, 720, 64, 200, 1},  {1280, 720, 128, 200, 1.0 / 3},
        {1280, 720, 16, 20, 2},   {1280, 720, 16, 4, 5},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const TsFollowView view =
            view_of(cases[i].width, cases[i].height, cases[i].cell, cases[i].room_cells);
        g_assert_cmpfloat(ts_follow_scale(&view), ==, cases[i].scale);
    }
}

static void view_follows_without_trembling_and_stays_in_the_room(void)
{
    TsFollowView view = view_of(1280, 720, 16, 100);
    TsFollow follow = {0};
    for (int frame = 0; frame < 2500; frame++) {
        view.hero = (TsPoint){frame * 0.625, 800};
        const TsCamera camera = ts_follow_update(&follow, &view);
        const TsRect hero = ts_camera_rect(&camera, (TsBox){view.hero.x, 0, view.hero.x + 1, 1});
        g_assert_cmpfloat(camera.corner.x, >=, 0);
        g_assert_cmpfloat(camera.corner.x, <=, 3 * 1600 - 1280);
        if (camera.corner.x > 0 && camera.corner.x < 3 * 1600 - 1280)
            g_assert_cmpint(hero.x, ==, 640 + 29);
    }
}

static void view_holds_still_through_a_jump(void)
{
    TsFollowView view = view_of(1280, 720, 16, 100);
    view.jumps = TRUE;
    view.hero = (TsPoint){800, 800};
    TsFollow follow = {0};
    const double ground = ts_follow_update(&follow, &view).corner.y;
    view.hero.y -= 3.25 * 16;
    view.time = 20;
    g_assert_cmpfloat(ts_follow_update(&follow, &view).corner.y, ==, ground);
    view.settled = TRUE;
    view.time = 200;
    g_assert_cmpfloat(ts_follow_update(&follow, &view).corner.y, ==, ground - 3.25 * 16 * 3);
}

static void text_wraps_within_its_measure_in_any_script(void)
{
    static const char *const texts[] = {"A <b>long</b> sign & Averyveryverylongwordindeed",
                                        "Путь закрыт, ищите красный ключ"};
    g_autoptr(TsPainter) painter = ts_painter_new();
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(cairo_surface_t) surface = surface_new(WIDTH, HEIGHT);
        ts_painter_begin(painter, surface, (TsCamera){{3, 3}, {17, 5}});
        const TsRect rect =
            ts_text_paint(painter, texts[i], 160, 20, (TsTextStyle){2, RED, 0.5, 150});
        ts_painter_end(painter);
        const TsRect ink = bounds_of(surface, RED);
        g_assert_cmpint(rect.width, <=, 150);
        g_assert_cmpint(ink.height, >, 2 * TS_TEXT_LINE);
        g_assert_true(ts_rect_equal(ts_rect_union(rect, ink), rect));
    }
}

static void overlay_shades_solids_by_their_rule(void)
{
    g_autoptr(TsLevel) level = level_with(
        "<objectgroup name='Collisions'><object x='32' y='32' width='32' "
        "height='32'/></objectgroup>"
        "<objectgroup><object type='block' x='96' y='32' width='32' height='32'/></objectgroup>");
    g_autoptr(cairo_surface_t) surface = surface_new(WIDTH, HEIGHT);
    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_begin(painter, surface, (TsCamera){{1, 1}});
    const guint rules = ts_paint_solids(painter, level, 0);
    ts_painter_end(painter);
    const guint32 *row = row_of(surface, 48);
    g_assert_cmphex(rules, ==, 1U << TS_BY_LAYER_NAME | 1U << TS_BY_CLASS);
    g_assert_cmphex(row[80], ==, 0);
    g_assert_true(row[48] && row[112] && row[48] != row[112]);
}

static void every_corpus_map_that_plays_is_drawn(void)
{
    const char *corpus = ts_test_need_corpus();
    if (!corpus)
        return;
    g_autoptr(GPtrArray) paths = ts_test_find_files(corpus, ".tmx");
    guint played = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(TsLevel) level = ts_level_load(paths->pdata[i], NULL);
        if (!level)
            continue;
        g_autoptr(cairo_surface_t) picture =
            picture_after(level, TS_BUTTON_RIGHT | TS_BUTTON_ATTACK, 5, 0.5);
        guint32 opaque = BLACK;
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
            opaque &= row_of(picture, 0)[pixel];
        g_assert_cmphex(opaque, ==, BLACK);
        played++;
    }
    g_assert_cmpuint(played, >, paths->len * 3 / 4);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/stage/sprites-start-where-the-editor-shows-them",
                    sprites_start_where_the_editor_shows_them);
    g_test_add_func("/stage/hero-walks-between-steps-and-taken-things-go",
                    hero_walks_between_steps_and_taken_things_go);
    g_test_add_func("/stage/tall-block-hides-only-who-is-behind-it",
                    tall_block_hides_only_who_is_behind_it);
    g_test_add_func("/stage/layer-named-over-covers-the-hero", layer_named_over_covers_the_hero);
    g_test_add_func("/stage/hud-shows-hearts-keys-score-and-a-boss",
                    hud_shows_hearts_keys_score_and_a_boss);
    g_test_add_func("/stage/effect-plays-once-where-its-event-was",
                    effect_plays_once_where_its_event_was);
    g_test_add_func("/stage/map-without-sprites-gets-the-kit", map_without_sprites_gets_the_kit);
    g_test_add_func("/stage/scale-is-whole-for-any-tile-size", scale_is_whole_for_any_tile_size);
    g_test_add_func("/stage/view-follows-without-trembling-and-stays-in-the-room",
                    view_follows_without_trembling_and_stays_in_the_room);
    g_test_add_func("/stage/view-holds-still-through-a-jump", view_holds_still_through_a_jump);
    g_test_add_func("/stage/text-wraps-within-its-measure-in-any-script",
                    text_wraps_within_its_measure_in_any_script);
    g_test_add_func("/stage/overlay-shades-solids-by-their-rule",
                    overlay_shades_solids_by_their_rule);
    g_test_add_func("/stage/every-corpus-map-that-plays-is-drawn",
                    every_corpus_map_that_plays_is_drawn);
    return g_test_run();
}
