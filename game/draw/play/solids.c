#include "game/draw/play/solids.h"

#include "game/draw/play/projection.h"
#include "game/draw/play/text.h"
#include "game/sim/look.h"

#include <glib/gi18n.h>
#include <math.h>

static const double SHADE = 0.5;
/* Smaller cells are sampled, so that the cost follows the pixels and not the map. */
static const double SMALLEST_CELL = 6;

typedef struct {
    TsPainter *painter;
    TsProjection projection;
    const TsWorld *world;
    const TsState *state;
    guint rules;
} Overlay;

TsColor ts_plays_by_color(TsPlaysBy by)
{
    static const TsColor colors[TS_BY_COUNT] = {
        [TS_BY_NOTHING] = 0xffc0c0c0U,
        [TS_BY_PLAY_AS] = 0xff00d8c0U,
        [TS_BY_INI] = 0xffb060ffU,
        [TS_BY_CLASS] = 0xff2080ffU,
        [TS_BY_COLLISION_SHAPES] = 0xffffe000U,
        [TS_BY_SOLID_PROPERTY] = 0xffff8000U,
        [TS_BY_LAYER_NAME] = 0xffff2070U,
    };
    return colors[by];
}

static void outline(TsPainter *painter, TsColor color)
{
    ts_painter_set_color(painter, color);
    cairo_set_line_width(ts_painter_cairo(painter), 1.5 * ts_painter_density(painter));
    cairo_stroke(ts_painter_cairo(painter));
}

/* Only what blocks is filled; ledges, ladders and hazards are outlined in their class's colour. */
static void shade_piece(Overlay *overlay, const TsPiece *piece, TsVec offset, TsPlaysBy by)
{
    const gboolean blocks = piece->kind == TS_CLASS_BLOCK;
    const TsColor color = ts_plays_by_color(by);
    overlay->rules |= 1U << by;
    ts_trace_piece(overlay->painter, &overlay->projection, piece, offset);
    ts_painter_set_color(overlay->painter, ts_color_faded(color, blocks ? SHADE : SHADE / 3));
    cairo_fill_preserve(ts_painter_cairo(overlay->painter));
    outline(overlay->painter, blocks ? color : 0xff000000U | ts_class_info(piece->kind)->color);
}

static TsPlaysBy rule_of_cell(const TsProjection *projection, int x, int y)
{
    const TsMap *map = projection->map;
    for (guint i = map->layer_count; i--;) {
        const TsLayer *layer = &map->layers[i];
        const TsGid gid = layer->cells ? ts_cells_get(layer->cells, x, y) : 0;
        if (!gid)
            continue;
        const TsPlaysAs plays =
            ts_level_tile_plays_as(projection->level, projection->room, layer, gid);
        if (plays.kind >= TS_CLASS_BLOCK && plays.kind <= TS_CLASS_HAZARD)
            return plays.by;
    }
    return TS_BY_NOTHING;
}

static void shade_cell(Overlay *overlay, int x, int y, int stride)
{
    const TsProjection *projection = &overlay->projection;
    const guint16 ground = ts_room_ground(&overlay->world->rooms[projection->room], x, y);
    if (ground == TS_GROUND_EMPTY)
        return;
    const TsPlaysBy by = rule_of_cell(projection, x, y);
    const TsVec corner = {x * TS_CELL, y * TS_CELL};
    if (ground != TS_GROUND_SOLID && stride == 1) {
        const TsRange patch = overlay->world->patches[ground];
        for (gint32 i = patch.first; i < patch.first + patch.count; i++)
            shade_piece(overlay, &overlay->world->patch_shapes[i], corner, by);
        return;
    }
    const TsArea area = ts_area_at(corner, (TsVec){stride * TS_CELL, stride * TS_CELL});
    overlay->rules |= 1U << by;
    ts_fill_area(overlay->painter, projection, area, ts_color_faded(ts_plays_by_color(by), SHADE));
}

guint ts_paint_solids(TsPainter *painter, const TsLevel *level, gint32 room)
{
    Overlay overlay = {painter, ts_projection_new(level, room), ts_level_world(level)};
    const TsRoom *terrain = &overlay.world->rooms[room];
    const TsArea view = ts_unproject_box(&overlay.projection, ts_painter_visible(painter));
    const double cell =
        overlay.projection.map->grid.tile_height * ts_painter_camera(painter)->scale.y;
    const int stride = (int)ceil(SMALLEST_CELL * ts_painter_density(painter) / cell);
    for (int y = ts_cell_of(MAX(view.top, terrain->bounds.top)); y <= ts_cell_of(view.bottom);
         y += stride)
        for (int x = ts_cell_of(view.left); x <= ts_cell_of(view.right); x += stride)
            shade_cell(&overlay, x, y, stride);

    for (gint32 i = terrain->shapes.first; i < terrain->shapes.first + terrain->shapes.count; i++) {
        const TsPiece *piece = &overlay.world->shapes[i];
        if (ts_area_overlaps(ts_area_grown(piece->bounds, 1), view))
            shade_piece(&overlay, piece, (TsVec){0}, ts_level_shape_origin(level, i)->by);
    }
    return overlay.rules;
}

void ts_paint_solids_legend(TsPainter *painter, guint rules)
{
    const int unit = (int)ceil(ts_painter_density(painter));
    int y = 10 * unit;
    y += ts_paint_label(painter, rules ? _("Solid because of:") : _("Nothing in view is solid"),
                        10 * unit, y, 0)
             .height;
    for (TsPlaysBy by = TS_BY_PLAY_AS; by < TS_BY_COUNT; by++)
        if (rules >> by & 1)
            y += ts_paint_label(painter, ts_plays_by_describe(by), 10 * unit, y,
                                ts_plays_by_color(by))
                     .height;
}

static void outline_body(const Overlay *overlay, TsArea body, TsColor color)
{
    ts_trace_area(overlay->painter, &overlay->projection, body);
    outline(overlay->painter, color);
}

static void outline_thing(gint32 thing, void *data)
{
    const Overlay *overlay = data;
    if (ts_thing_present(overlay->world, overlay->state, thing))
        outline_body(overlay, ts_thing_box(overlay->world, overlay->state, thing),
                     0xff000000U | ts_class_info(overlay->world->things[thing].kind)->color);
}

void ts_paint_bodies(TsPainter *painter, const TsLevel *level, const TsState *state)
{
    Overlay overlay = {painter, ts_projection_new(level, state->room), ts_level_world(level),
                       state};
    const TsArea view = ts_unproject_box(&overlay.projection, ts_painter_visible(painter));
    ts_paint_solids(painter, level, state->room);
    ts_things_visit(overlay.world, state, state->room, view, outline_thing, &overlay);
    const TsShot *shots = ts_state_shots(overlay.world, state);
    for (gint32 i = 0; i < overlay.world->shot_count; i++) {
        const TsArea body = ts_area_around(shots[i].centre, (TsVec){TS_SHOT_SIZE, TS_SHOT_SIZE});
        if (shots[i].steps_left && ts_area_overlaps(body, view))
            outline_body(&overlay, body, 0xffff4040U);
    }
    outline_body(&overlay, ts_hero_box(overlay.world, state), TS_COLOR_WHITE);
    TsArea blade;
    if (ts_hero_blade(overlay.world, state, &blade))
        outline_body(&overlay, blade, 0xffffff00U);
}
