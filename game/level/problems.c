/* What is wrong with a level, in words that name the object. */
#include "game/level/build.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

enum { MOST_PROBLEMS = 10000 };

static char *name_of(const TsLevel *level, const TsCandidate *subject)
{
    const TsOrigin *origin = &subject->origin;
    if (!origin->layer)
        return g_strdup(_("the map"));
    const TsPlaysAs plays =
        origin->object
            ? ts_level_object_plays_as(level, subject->room, origin->layer, origin->object)
            : ts_level_tile_plays_as(level, subject->room, origin->layer, origin->gid);
    g_autoptr(GString) name =
        g_string_new(plays.kind == TS_CLASS_NONE ? _("object") : ts_class_info(plays.kind)->name);
    if (origin->object && origin->object->id)
        g_string_append_printf(name, " %u", origin->object->id);
    if (origin->object && *origin->object->name)
        g_string_append_printf(name, " “%s”", origin->object->name);
    return g_strdup_printf(_("%s at (%d, %d)"), name->str, origin->x, origin->y);
}

void ts_build_report(TsBuild *build, const char *rule, const TsCandidate *subject,
                     const TsElement *property, const char *format, ...)
{
    TsLevel *level = build->level;
    /* A tile's or a template's property is named once, however many things inherit it. */
    if (level->problems->len >= MOST_PROBLEMS ||
        (property && !g_hash_table_add(build->reported, (gpointer)property)))
        return;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *name = name_of(level, subject);
    g_autofree char *message = g_strdup_printf("%s: %s", name, fault);

    const TsRoomSource *source = ts_level_source(level, subject->room);
    const TsOrigin *origin = &subject->origin;
    const TsElement *holder = origin->layer ? origin->layer->element : source->map->root;
    if (origin->object)
        holder = origin->object->element;
    const TsElement *element = property ? property : holder;
    const char *file = property ? ts_element_place(property).path : NULL;
    const TsLevelProblem problem = {
        .rule = rule,
        .message = g_string_chunk_insert(level->strings, message),
        .room = subject->room,
        .path = file ? file : source->path,
        .element = element,
        .object = origin->object,
        .has_cell = origin->layer != NULL,
        .x = origin->x,
        .y = origin->y,
    };
    g_array_append_val(level->problems, problem);
}

/* The owner's play.as, if it names no class. */
static const TsElement *bad_play_as(const TsElement *owner)
{
    const TsElement *property = ts_property_find_any_case(owner, "play.as");
    const char *value = ts_property_value(property);
    return value && *value && !ts_class_parse(value, &(TsClass){0}) ? property : NULL;
}

static void report_play_as(TsBuild *build, const TsCandidate *subject, const TsElement *property,
                           const char *whose)
{
    ts_build_report(build, "bad-value", subject, property,
                    _("%s is “%s”, but must be one of Tilestep's classes, or none"), whose,
                    ts_property_value(property));
}

void ts_build_audit_object(TsBuild *build, const TsLayer *layer, const TsObject *object)
{
    const TsElement *property = bad_play_as(object->element);
    if (!property && object->template)
        property = bad_play_as(object->template->object);
    if (property)
        report_play_as(
            build,
            &(TsCandidate){build->room_index, ts_origin_of_object(build->source, layer, object)},
            property, "play.as");
}

void ts_build_audit_layers_and_tiles(TsBuild *build)
{
    const TsMap *map = build->source->map;
    const TsCandidate subject = {build->room_index};
    for (guint i = 0; i < map->layer_count; i++) {
        const TsElement *property = bad_play_as(map->layers[i].element);
        if (!property)
            continue;
        g_autofree char *whose = g_strdup_printf(_("play.as of layer “%s”"), map->layers[i].name);
        report_play_as(build, &subject, property, whose);
    }
    for (guint i = 0; i < map->tileset_count; i++) {
        const TsTileset *tileset = map->tilesets[i].tileset;
        for (guint k = 0; k < tileset->tile_count; k++) {
            const TsElement *property = bad_play_as(tileset->tiles[k].element);
            if (!property)
                continue;
            g_autofree char *whose = g_strdup_printf(_("play.as of tile %u in “%s”"),
                                                     tileset->tiles[k].id, tileset->name);
            report_play_as(build, &subject, property, whose);
        }
    }
}

void ts_build_refuse(TsBuild *build, int limit, const char *what)
{
    if (!build->error)
        g_set_error(&build->error, TS_LEVEL_ERROR, TS_LEVEL_ERROR_LIMIT,
                    _("This level cannot be played: the limit is %d %s"), limit, what);
}

static void report_ini(TsLevel *level, const char *path, int line, const char *fault)
{
    const TsLevelProblem problem = {
        .rule = "bad-ini",
        .message = g_string_chunk_insert(level->strings, fault),
        .path = g_string_chunk_insert_const(level->strings, path),
        .line = line,
    };
    g_array_append_val(level->problems, problem);
}

void ts_build_load_ini(TsBuild *build, const char *folder)
{
    TsLevel *level = build->level;
    g_autofree char *path = ts_ini_find(folder);
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    level->ini = ts_ini_load(path, &error);
    if (error)
        report_ini(level, path, (int)ts_error_place(error).line, ts_error_cause(error));

    guint count;
    const TsIniEntry *entries = ts_ini_entries(level->ini, &count);
    for (guint i = 0; i < count; i++) {
        if (entries[i].fault)
            report_ini(level, path, entries[i].line, entries[i].fault);
    }
}

static void audit_doors(TsBuild *build)
{
    const TsWorld *world = &build->level->world;
    bool has_key[TS_KEY_COLORS] = {false};
    for (gint32 i = 0; i < world->thing_count; i++)
        has_key[world->things[i].color] |= world->things[i].kind == TS_CLASS_KEY;

    for (gint32 i = 0; i < world->thing_count; i++) {
        const TsThing *door = &world->things[i];
        if (door->kind != TS_CLASS_DOOR || has_key[door->color])
            continue;
        const TsCandidate subject = {door->room, *ts_level_thing_origin(build->level, i)};
        ts_build_report(build, "door-without-key", &subject, NULL,
                        _("the level has no %s key; add one, or change the door's color"),
                        ts_trait(TS_TRAIT_COLOR)->choices[door->color]);
    }
}

static void audit_goal(TsBuild *build)
{
    const TsWorld *world = &build->level->world;
    const TsCandidate map = {0};
    const TsElement *goal = build->play.settings[TS_PLAY_GOAL].property;
    if (world->goal == TS_GOAL_EXIT && !world->has_exit)
        ts_build_report(build, "no-exit", &map, goal,
                        _("the goal is to reach an exit, but there is none; place one"));
    if (world->goal == TS_GOAL_COLLECT && world->goal_count == 0)
        ts_build_report(build, "empty-goal", &map, goal,
                        _("the goal is to take every coin, but there are none; place some"));
    if (world->goal == TS_GOAL_DEFEAT && world->goal_count == 0)
        ts_build_report(build, "empty-goal", &map, goal,
                        _("the goal is to beat every enemy, but there are none; place some"));
    if (world->goal == TS_GOAL_SCORE && ts_recipe_int(&build->play, TS_PLAY_SCORE) == 0)
        ts_build_report(build, "empty-goal", &map, goal,
                        _("the goal is a score, but none is named; set play.score"));
}

void ts_build_audit(TsBuild *build)
{
    if (!build->level->has_goal)
        return;
    if (!ts_level_has_hero(build->level))
        ts_build_report(build, "no-hero", &(TsCandidate){0}, NULL,
                        _("there is no hero; place one where the level starts"));
    audit_goal(build);
    audit_doors(build);
}
