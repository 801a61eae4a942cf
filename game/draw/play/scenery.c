#include "game/draw/play/shot.h"

/* By common custom, a layer named so is drawn over the actors. */
static const char *const OVERHEAD_NAMES[] = {"over", "above", "fore", "roof"};

/* How far a tall tile may reach into the view from a cell outside it. */
enum { TALLEST_CELLS = 10 };

typedef enum { PART_FLAT, PART_TALL, PART_UNSEEN } Part;

typedef struct {
    const TsStageShot *shot;
    guint overhead; /* the first layer that is drawn over the sprites */
} Scenery;

static gboolean begins_with(const char *name, const char *prefix)
{
    return g_ascii_strncasecmp(name, prefix, strlen(prefix)) == 0;
}

static guint first_overhead_layer(const TsStageShot *shot)
{
    const TsMap *map = shot->projection.map;
    const TsOrigin *hero = ts_level_hero_origin(shot->projection.level);
    /* A hero with a picture was put at its depth on purpose; a bare marker may be on any layer. */
    if (shot->projection.room == 0 && hero->gid && hero->object)
        return hero->layer->index + 1;
    for (guint layer = 1; layer < map->layer_count; layer++)
        for (guint i = 0; i < G_N_ELEMENTS(OVERHEAD_NAMES); i++)
            if (begins_with(map->layers[layer].name, OVERHEAD_NAMES[i]))
                return layer;
    return map->layer_count;
}

static gboolean is_sorted(const Scenery *scenery, const TsLayer *layer)
{
    return !scenery->shot->platform && layer->index < scenery->overhead &&
           layer->style.parallax.x == 1 && layer->style.parallax.y == 1;
}

static Part part_of_cell(const Scenery *scenery, const TsLayer *layer, TsGid gid)
{
    const TsProjection *projection = &scenery->shot->projection;
    const TsPlaysAs plays = ts_level_tile_plays_as(projection->level, projection->room, layer, gid);
    if (ts_plays_as_sprite(plays))
        return PART_UNSEEN;
    if (plays.kind != TS_CLASS_BLOCK && !begins_with(layer->name, "fringe") &&
        !begins_with(layer->name, "colli"))
        return PART_FLAT;
    const TsTile *tile = ts_map_tile(projection->map, gid);
    if (!tile)
        return PART_FLAT;
    /* A tileset of collision marks is for the designer's eyes. */
    if (begins_with(tile->tileset->name, "colli"))
        return PART_UNSEEN;
    return tile->source.height > projection->map->grid.tile_height && is_sorted(scenery, layer)
               ? PART_TALL
               : PART_FLAT;
}

static Part part_of_object(const Scenery *scenery, const TsLayer *layer, const TsObject *object)
{
    const TsProjection *projection = &scenery->shot->projection;
    const TsPlaysAs plays =
        ts_level_object_plays_as(projection->level, projection->room, layer, object);
    if (ts_plays_as_sprite(plays))
        return PART_UNSEEN;
    const gboolean tall = object->tile && object->height > projection->map->grid.tile_height;
    return tall && plays.kind == TS_CLASS_BLOCK && is_sorted(scenery, layer) ? PART_TALL
                                                                             : PART_FLAT;
}

static TsGid flat_cell(const TsLayer *layer, TsCell cell, TsGid gid, gpointer data)
{
    return part_of_cell(data, layer, gid) == PART_FLAT ? gid : 0;
}

static gboolean is_flat_object(const TsLayer *layer, guint index, gpointer data)
{
    return part_of_object(data, layer, ts_layer_object(layer, index)) == PART_FLAT;
}

static void paint_layers(Scenery *scenery, guint first, guint end)
{
    const TsStageShot *shot = scenery->shot;
    const TsScene scene = {
        .map = shot->projection.map,
        .first_layer = first,
        .layer_count = end - first,
        .hides_shapes = TRUE,
        .has_parallax = TRUE,
        .eye = ts_box_centre(ts_painter_visible(shot->painter)),
        .hooks = {.cell = flat_cell, .shows_object = is_flat_object, .data = scenery},
    };
    if (end <= first)
        return;
    ts_painter_set_time(shot->painter, shot->time_ms);
    ts_paint_scene(shot->painter, &scene);
    /* Sprites choose their own frames. */
    ts_painter_set_time(shot->painter, TS_TIME_STILL);
}

static void add_tall(TsStageShot *shot, TsStageFigure figure)
{
    figure.tile = ts_tile_frame_at(figure.tile, shot->time_ms);
    ts_shot_add(shot, figure);
}

static void add_tall_cells(TsStageShot *shot, const Scenery *scenery, const TsLayer *layer,
                           TsBox view)
{
    const TsGrid *grid = &shot->projection.map->grid;
    view.left -= TALLEST_CELLS * shot->cell;
    view.bottom += TALLEST_CELLS * shot->cell;
    const TsRect cells = ts_grid_cells_in(grid, ts_box_grown(view, shot->cell));
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const TsGid gid = ts_cells_get(layer->cells, x, y);
            if (gid && part_of_cell(scenery, layer, gid) == PART_TALL)
                add_tall(shot, ts_shot_cell_figure(shot, layer, (TsCell){x, y}, gid));
        }
    }
}

/* Terrain that a designer drew as a bare shape would else be invisible. */
static void paint_bare_terrain(const TsStageShot *shot, const TsLayer *layer,
                               const TsObject *object)
{
    const TsProjection *projection = &shot->projection;
    const TsPlaysAs plays =
        ts_level_object_plays_as(projection->level, projection->room, layer, object);
    /* Shapes that were only guessed to be solid lie over art of their own. */
    if (plays.by != TS_BY_CLASS || plays.kind < TS_CLASS_BLOCK || plays.kind > TS_CLASS_HAZARD)
        return;
    TsStageFigure figure = ts_shot_object_figure(shot, layer, object);
    const TsClassInfo *info = ts_class_info(plays.kind);
    const TsTile *tile =
        ts_sprite_look(ts_sprites_find(shot->sprites, info->name), TS_POSE_STAND, TS_FACING_DOWN);
    if (tile && object->shape == TS_SHAPE_RECTANGLE && !figure.object && !projection->isometric) {
        figure.tile = ts_tile_frame_at(tile, shot->time_ms);
        figure.repeats = TRUE;
        ts_shot_paint_figure(shot, &figure);
        return;
    }
    g_autoptr(GArray) outline = ts_object_outline(object, &projection->map->grid);
    const gboolean closed = object->shape != TS_SHAPE_POLYLINE;
    cairo_t *cr = ts_painter_cairo(shot->painter);
    ts_painter_trace(shot->painter, (const TsPoint *)(gconstpointer)outline->data, outline->len,
                     layer->style.offset, closed);
    ts_painter_set_color(shot->painter,
                         0xff000000U | (plays.kind == TS_CLASS_BLOCK ? 0x8b9bb4 : info->color));
    if (closed)
        cairo_fill_preserve(cr);
    ts_painter_set_color(shot->painter, 0xff3a4466U);
    cairo_set_line_width(cr, ts_painter_camera(shot->painter)->scale.x * shot->cell /
                                 (closed ? 16 : 8));
    cairo_stroke(cr);
}

static void add_objects(TsStageShot *shot, const Scenery *scenery, const TsLayer *layer, TsBox view)
{
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint));
    ts_layer_find_objects(layer, view, indices);
    for (guint i = 0; i < indices->len; i++) {
        const TsObject *object = ts_layer_object(layer, g_array_index(indices, guint, i));
        if (!object->visible)
            continue;
        if (object->shape != TS_SHAPE_TILE)
            paint_bare_terrain(shot, layer, object);
        else if (part_of_object(scenery, layer, object) == PART_TALL)
            add_tall(shot, ts_shot_object_figure(shot, layer, object));
    }
}

static gboolean has_tall_tiles(const TsMap *map)
{
    for (guint i = 0; i < map->tileset_count; i++)
        if (map->tilesets[i].tileset->tile_height > map->grid.tile_height)
            return TRUE;
    return FALSE;
}

void ts_shot_paint_ground(TsStageShot *shot)
{
    const TsMap *map = shot->projection.map;
    Scenery scenery = {shot, first_overhead_layer(shot)};
    paint_layers(&scenery, 0, scenery.overhead);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!layer->style.visible)
            continue;
        const TsPoint back = {-layer->style.offset.x, -layer->style.offset.y};
        const TsBox view = ts_box_moved(ts_painter_visible(shot->painter), back);
        if (layer->kind == TS_LAYER_OBJECTS)
            add_objects(shot, &scenery, layer, view);
        else if (layer->kind == TS_LAYER_TILES && is_sorted(&scenery, layer) && has_tall_tiles(map))
            add_tall_cells(shot, &scenery, layer, view);
    }
}

void ts_shot_paint_overhead(TsStageShot *shot)
{
    Scenery scenery = {shot, first_overhead_layer(shot)};
    paint_layers(&scenery, scenery.overhead, shot->projection.map->layer_count);
}
