/* Adds what a cell or an object plays as to the room: terrain, the hero, or things. */
#include "game/level/build.h"

#include <glib/gi18n.h>

enum { SMALLEST_SIDE = TS_CELL / 4, LARGEST_BODY = 64 * TS_CELL };

/* A thing about to be added. */
typedef struct {
    const TsCandidate *subject;
    const TsRecipe *recipe;
    TsArea frame;
    TsArea area; /* to be scattered over; zero for the region that it is in */
    guint8 flags;
    bool moves; /* it is an actor whatever its class */
} Draft;

static TsClass class_setting(const TsRecipe *recipe, TsTraitId id)
{
    return ts_class_from_name(recipe->settings[id].text);
}

TsVec ts_body_size(TsVec frame_size)
{
    return (TsVec){ts_clamp(frame_size.x - TS_BODY_SLACK, SMALLEST_SIDE, LARGEST_BODY),
                   ts_clamp(frame_size.y - TS_BODY_SLACK, SMALLEST_SIDE, LARGEST_BODY)};
}

TsArea ts_body_in_frame(TsArea frame, TsVec size, TsMode mode)
{
    const TsArea body = ts_area_around(ts_area_centre(frame), size);
    return mode == TS_MODE_PLATFORM ? ts_area_moved(body, 0, frame.bottom - body.bottom) : body;
}

/* For what has no size of its own. */
static TsArea usual_frame(const TsBuild *build, TsClass kind, TsArea around)
{
    const int32_t side = kind == TS_CLASS_BOSS ? 2 * TS_CELL : TS_CELL;
    const TsMode mode = ts_class_is_foe(kind) ? build->room.rules.mode : TS_MODE_TOP_DOWN;
    return ts_body_in_frame(around, (TsVec){side, side}, mode);
}

static TsArea frame_of(const TsBuild *build, const TsCandidate *subject, TsClass kind)
{
    TsArea frame = subject->origin.frame;
    const TsGrid *grid = &build->source->map->grid;
    const TsTile *tile = subject->tile;
    if (subject->origin.object && ts_object_is_point(subject->origin.object))
        return usual_frame(build, kind, frame);
    /* A large tile is as large painted as it is placed. */
    if (!subject->origin.object && tile && !tile->tileset->draws_at_grid_size &&
        grid->orientation == TS_ORIENTATION_ORTHOGONAL) {
        frame.right = frame.left + tile->source.width * TS_CELL / MAX(grid->tile_width, 1);
        frame.top = frame.bottom - tile->source.height * TS_CELL / MAX(grid->tile_height, 1);
    }
    return ts_area_union(
        frame, ts_area_around(ts_area_centre(frame), (TsVec){SMALLEST_SIDE, SMALLEST_SIDE}));
}

static void note_origins(TsBuild *build, const TsOrigin *origin)
{
    TsLevel *level = build->level;
    while (level->shape_origins->len < level->shapes->len)
        g_array_append_vals(level->shape_origins, origin, 1);
    if (level->shapes->len > TS_MOST_PIECES)
        ts_build_refuse(build, TS_MOST_PIECES, _("collision shapes"));
}

TsPiece ts_build_model_piece(TsBuild *build, const TsRecipe *recipe)
{
    build->source->has_walls |= recipe->kind == TS_CLASS_BLOCK;
    build->room.has_hazards |= recipe->kind == TS_CLASS_HAZARD;
    const int32_t damage =
        recipe->kind == TS_CLASS_HAZARD ? ts_recipe_int(recipe, TS_TRAIT_DAMAGE) : 0;
    return (TsPiece){.kind = (uint8_t)recipe->kind, .damage = (int16_t)damage, .barrier = TS_NONE};
}

static void add_hero(TsBuild *build, const TsCandidate *subject, const TsRecipe *recipe)
{
    const TsOrigin *first = &build->source->hero;
    if (first->layer) {
        ts_build_report(build, "several-heroes", subject, NULL,
                        _("there is already a hero at (%d, %d); remove one of them"), first->x,
                        first->y);
        return;
    }
    build->source->hero = subject->origin;
    if (build->room_index == 0)
        build->armed = ts_recipe_int(recipe, TS_TRAIT_ARMED);
}

static void describe_foe(TsBuild *build, const Draft *draft, TsVec centre, TsRole *role)
{
    TsLevel *level = build->level;
    const TsRecipe *recipe = draft->recipe;
    const bool is_boss = recipe->kind == TS_CLASS_BOSS;
    role->life = (int16_t)ts_recipe_int(recipe, is_boss ? TS_TRAIT_BOSS_LIFE : TS_TRAIT_LIFE);
    role->speed = ts_recipe_units(recipe, TS_TRAIT_SPEED, TS_STEPS_PER_SECOND);
    role->sight = ts_recipe_units(recipe, TS_TRAIT_SIGHT, 1);
    role->behavior = (uint8_t)ts_recipe_int(recipe, TS_TRAIT_BEHAVIOR);

    if (recipe->settings[TS_TRAIT_PATH].given && role->behavior <= TS_BEHAVIOR_PATROL) {
        role->behavior = TS_BEHAVIOR_PATROL;
        ts_build_path(build, draft->subject, &recipe->settings[TS_TRAIT_PATH], centre, role);
    }
    if (is_boss) {
        role->pattern.first = (int32_t)level->moves->len;
        ts_trait_parse_choices(ts_trait(TS_TRAIT_PATTERN), recipe->settings[TS_TRAIT_PATTERN].text,
                               level->moves);
        role->pattern.count = (int32_t)level->moves->len - role->pattern.first;
    }
    role->shots = (TsRange){level->world.shot_count,
                            is_boss ? TS_BOSS_SHOTS : role->behavior == TS_BEHAVIOR_SHOOT};
    level->world.shot_count += role->shots.count;
}

static int32_t add_role(TsBuild *build, const Draft *draft, int32_t index, TsArea box)
{
    TsRole role = {.thing = index, .size = ts_area_size(box), .area = draft->area};
    if (ts_class_is_foe(draft->recipe->kind))
        describe_foe(build, draft, ts_area_centre(box), &role);
    g_array_append_val(build->level->roles, role);
    return (int32_t)build->level->roles->len - 1;
}

static int32_t amount_of(const TsRecipe *recipe)
{
    if (recipe->kind == TS_CLASS_POWER)
        return ts_recipe_steps(recipe, TS_TRAIT_DURATION);
    if (ts_trait_applies(ts_trait(TS_TRAIT_VALUE), recipe->kind))
        return ts_recipe_int(recipe, TS_TRAIT_VALUE);
    if (ts_trait_applies(ts_trait(TS_TRAIT_DAMAGE), recipe->kind))
        return ts_recipe_int(recipe, TS_TRAIT_DAMAGE);
    return 0;
}

static guint8 flags_of(const TsBuild *build, const Draft *draft)
{
    const TsRecipe *recipe = draft->recipe;
    const TsGoal goal = build->level->world.goal;
    const bool wanted = (goal == TS_GOAL_COLLECT && recipe->kind == TS_CLASS_COIN) ||
                        (goal == TS_GOAL_DEFEAT && ts_class_is_foe(recipe->kind));
    return (guint8)(draft->flags |
                    (wanted && !(draft->flags & TS_THING_DROPPED) ? TS_THING_COUNTED : 0) |
                    (recipe->kind == TS_CLASS_CRITTER ? TS_THING_RESPAWNS : 0) |
                    (ts_recipe_int(recipe, TS_TRAIT_SOLID) ? TS_THING_SOLID : 0) |
                    (ts_recipe_int(recipe, TS_TRAIT_HIDDEN) ? TS_THING_HIDDEN : 0));
}

/* Notes what cannot be settled until the room, or the whole level, is there. */
static void add_links(TsBuild *build, const Draft *draft, int32_t index)
{
    const TsSetting *settings = draft->recipe->settings;
    const TsClass kind = draft->recipe->kind;
    if (kind == TS_CLASS_DOOR || kind == TS_CLASS_GATE) {
        const TsPiece piece = {draft->frame, .kind = TS_CLASS_BLOCK, .barrier = index};
        g_array_append_val(build->level->shapes, piece);
        note_origins(build, &draft->subject->origin);
    }
    if (kind == TS_CLASS_GATE) {
        const TsGate gate = {index, *draft->subject, settings[TS_TRAIT_SWITCH]};
        g_array_append_val(build->gates, gate);
    } else if (kind == TS_CLASS_WARP) {
        const TsWarp warp = {index,
                             *draft->subject,
                             settings[TS_TRAIT_TARGET],
                             settings[TS_TRAIT_MAP],
                             settings[TS_TRAIT_ENTRY],
                             settings[TS_TRAIT_TO_X],
                             settings[TS_TRAIT_TO_Y]};
        g_array_append_val(build->warps, warp);
    } else if (kind == TS_CLASS_SWITCH) {
        g_hash_table_insert(build->switches, (gpointer)draft->subject->origin.object,
                            GINT_TO_POINTER(index + 1));
    } else if (kind == TS_CLASS_SIGN) {
        g_hash_table_insert(build->level->texts, GINT_TO_POINTER(index),
                            (gpointer)settings[TS_TRAIT_TEXT].text);
    }
}

static int32_t add_thing(TsBuild *build, const Draft *draft)
{
    TsLevel *level = build->level;
    const TsClass kind = draft->recipe->kind;
    const int32_t index = (int32_t)level->things->len;
    TsThing thing = {
        .box = draft->frame,
        .kind = (uint8_t)kind,
        .color = (uint8_t)ts_recipe_int(draft->recipe, TS_TRAIT_COLOR),
        .flags = flags_of(build, draft),
        .room = build->room_index,
        .actor = TS_NONE,
        .amount = amount_of(draft->recipe),
        .link = TS_NONE,
        .to = {TS_NONE},
    };
    if (ts_class_is_foe(kind))
        thing.box = ts_body_in_frame(draft->frame, ts_body_size(ts_area_size(draft->frame)),
                                     build->room.rules.mode);
    if (draft->moves || ts_class_is_foe(kind) || kind == TS_CLASS_CRITTER)
        thing.actor = add_role(build, draft, index, thing.box);
    g_array_append_val(level->things, thing);

    TsOrigin origin = draft->subject->origin;
    origin.frame = draft->frame;
    if (draft->flags & (TS_THING_DROPPED | TS_THING_SCATTERED))
        origin.gid = 0;
    g_array_append_val(level->thing_origins, origin);
    add_links(build, draft, index);
    if (index >= TS_MOST_THINGS)
        ts_build_refuse(build, TS_MOST_THINGS, _("enemies, pickups and other things"));
    return index;
}

/* `count` of the draft, each with what it drops. */
static void add_things(TsBuild *build, const Draft *draft, int32_t count)
{
    const TsSetting *drops = &draft->recipe->settings[TS_TRAIT_DROPS];
    const TsClass dropped =
        drops->given ? class_setting(draft->recipe, TS_TRAIT_DROPS) : TS_CLASS_NONE;
    TsRecipe recipe;
    if (dropped != TS_CLASS_NONE)
        ts_recipe_read_drop(build, draft->subject, dropped, &recipe);

    for (int32_t i = 0; i < count && !build->error; i++) {
        const int32_t index = add_thing(build, draft);
        if (dropped == TS_CLASS_NONE)
            continue;
        const Draft drop = {draft->subject, &recipe, usual_frame(build, dropped, draft->frame),
                            .flags = TS_THING_DROPPED,
                            .moves = ts_build_thing(build, index)->actor != TS_NONE};
        const int32_t link = add_thing(build, &drop);
        ts_build_thing(build, index)->link = link;
    }
}

static void add_spawner(TsBuild *build, const TsCandidate *subject, const TsRecipe *spawner)
{
    TsRecipe recipe;
    ts_recipe_read(build, subject, class_setting(spawner, TS_TRAIT_SPAWN), &recipe);
    const int32_t count = ts_recipe_int(spawner, TS_TRAIT_COUNT);
    const TsArea area = frame_of(build, subject, TS_CLASS_SPAWNER);
    const bool is_point = subject->origin.object && ts_object_is_point(subject->origin.object);
    const bool is_one_cell = ts_area_size(area).x <= TS_CELL && ts_area_size(area).y <= TS_CELL;
    const Draft draft = {
        .subject = subject,
        .recipe = &recipe,
        .frame = usual_frame(build, recipe.kind, subject->origin.frame),
        .area = is_point || (is_one_cell && count > 1) ? (TsArea){0} : area,
        .flags =
            TS_THING_SCATTERED | (ts_recipe_int(spawner, TS_TRAIT_RESPAWN) ? TS_THING_RESPAWNS : 0),
        .moves = true,
    };
    add_things(build, &draft, count);
}

void ts_build_add(TsBuild *build, const TsCandidate *subject, const TsRecipe *recipe)
{
    if (build->error)
        return;
    const TsArea frame = subject->origin.frame;
    build->content = build->has_content ? ts_area_union(build->content, frame) : frame;
    build->has_content = true;

    if (recipe->kind == TS_CLASS_HERO) {
        add_hero(build, subject, recipe);
    } else if (recipe->kind == TS_CLASS_SPAWNER) {
        add_spawner(build, subject, recipe);
    } else if (ts_plays_as_sprite((TsPlaysAs){recipe->kind})) {
        add_things(build, &(Draft){subject, recipe, frame_of(build, subject, recipe->kind)}, 1);
    } else {
        ts_candidate_pieces(build->source, subject, ts_build_model_piece(build, recipe),
                            build->level->shapes);
        note_origins(build, &subject->origin);
    }
}

/* Solid enemies go first, so that the hero's moves look at no others. */
void ts_build_finish_actors(TsBuild *build)
{
    TsRoom *room = &build->room;
    for (int32_t i = room->actors.first; i < room->actors.first + room->actors.count; i++) {
        TsRole *role = &g_array_index(build->level->roles, TsRole, i);
        if (!(ts_build_thing(build, role->thing)->flags & TS_THING_SOLID))
            continue;
        const int32_t place = room->actors.first + room->solid_actors++;
        const TsRole solid = *role;
        *role = g_array_index(build->level->roles, TsRole, place);
        g_array_index(build->level->roles, TsRole, place) = solid;
        ts_build_thing(build, role->thing)->actor = i;
        ts_build_thing(build, solid.thing)->actor = place;
    }
}
