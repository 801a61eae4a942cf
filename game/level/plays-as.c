/* The six rules for what a tile or an object plays as. A thing and its layer are each judged alone,
 * and the verdict from the earlier rule stands. */
#include "game/level/build.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

/* The elements whose properties apply, nearest first. Any may be NULL. */
typedef struct {
    const TsElement *elements[3];
} Owners;

static const char *value_of(Owners owners, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(owners.elements); i++) {
        const TsElement *property = ts_property_find_any_case(owners.elements[i], name);
        if (property)
            return ts_property_value(property);
    }
    return "";
}

static bool says(Owners owners, const char *name, const char *value)
{
    return g_ascii_strcasecmp(value_of(owners, name), value) == 0;
}

static bool is_true(Owners owners, const char *name)
{
    return says(owners, name, "true") || says(owners, name, "1");
}

static bool is_marked_solid(Owners owners)
{
    return is_true(owners, "solid") || is_true(owners, "collides") ||
           is_true(owners, "collision") || says(owners, "bodyType", "static");
}

static bool is_sensor(const TsElement *shape)
{
    const Owners owners = {{shape}};
    return is_true(owners, "sensor") || is_true(owners, "isSensor") ||
           g_ascii_strcasecmp(ts_class_of(shape), "sensor") == 0;
}

const TsElement *ts_tile_next_shape(const TsTile *tile, guint *index)
{
    const TsElement *group = tile ? ts_element_find(tile->element, TS_TAG_OBJECTGROUP) : NULL;
    for (const TsElement *shape; (shape = ts_element_next(group, TS_TAG_OBJECT, index));) {
        const TsObject object = ts_object_read(shape);
        if (!is_sensor(shape) && !ts_object_is_point(&object))
            return shape;
    }
    return NULL;
}

static TsPlaysAs judge_own(const TsIni *ini, Owners owners, const char *class_name,
                           const char *name, const TsTile *tile)
{
    TsClass kind;
    if (ts_class_parse(value_of(owners, "play.as"), &kind))
        return (TsPlaysAs){kind, TS_BY_PLAY_AS};
    if (ts_ini_match(ini, "classes", *class_name ? class_name : name, &kind))
        return (TsPlaysAs){kind, TS_BY_INI};
    kind = ts_class_from_name(class_name);
    if (kind != TS_CLASS_NONE)
        return (TsPlaysAs){kind, TS_BY_CLASS};
    if (ts_tile_next_shape(tile, &(guint){0}))
        return (TsPlaysAs){TS_CLASS_BLOCK, TS_BY_COLLISION_SHAPES};
    if (is_marked_solid(owners))
        return (TsPlaysAs){TS_CLASS_BLOCK, TS_BY_SOLID_PROPERTY};
    return (TsPlaysAs){0};
}

static TsPlaysAs judge_tile(const TsIni *ini, const TsTile *tile)
{
    if (!tile || !tile->element)
        return (TsPlaysAs){0};
    return judge_own(ini, (Owners){{tile->element}}, tile->class_name, "", tile);
}

static TsPlaysAs earlier(TsPlaysAs inner, TsPlaysAs outer)
{
    return inner.by != TS_BY_NOTHING && (outer.by == TS_BY_NOTHING || inner.by <= outer.by) ? inner
                                                                                            : outer;
}

static bool starts_with(const char *name, const char *prefix)
{
    return g_ascii_strncasecmp(name, prefix, strlen(prefix)) == 0;
}

static bool is_collision_layer(const TsLayer *layer)
{
    return starts_with(layer->name, "colli") || starts_with(layer->name, "solid");
}

static TsPlaysAs judge_layer(const TsIni *ini, const TsLayer *layer, bool walls_count)
{
    const Owners owners = {{layer->element}};
    TsClass kind;
    if (ts_class_parse(value_of(owners, "play.as"), &kind))
        return (TsPlaysAs){kind, TS_BY_PLAY_AS};
    if (ts_ini_match(ini, "layers", layer->name, &kind))
        return (TsPlaysAs){kind, TS_BY_INI};
    if (is_marked_solid(owners))
        return (TsPlaysAs){TS_CLASS_BLOCK, TS_BY_SOLID_PROPERTY};
    if (is_collision_layer(layer) || (walls_count && starts_with(layer->name, "wall")))
        return (TsPlaysAs){TS_CLASS_BLOCK, TS_BY_LAYER_NAME};
    return (TsPlaysAs){0};
}

static void judge_layers(TsRoomSource *source, const TsIni *ini)
{
    const TsMap *map = source->map;
    bool walls_count = true;
    for (guint i = 0; i < map->layer_count; i++)
        walls_count &= !is_collision_layer(&map->layers[i]);

    source->layer_verdicts = g_new(TsPlaysAs, map->layer_count);
    for (guint i = 0; i < map->layer_count; i++) {
        const TsLayer *layer = &map->layers[i];
        const TsPlaysAs group =
            layer->parent ? source->layer_verdicts[layer->parent->index] : (TsPlaysAs){0};
        source->layer_verdicts[i] = earlier(judge_layer(ini, layer, walls_count), group);
    }
}

void ts_source_judge(TsRoomSource *source, const TsIni *ini)
{
    judge_layers(source, ini);
    const TsMap *map = source->map;
    guint64 gid_count = 1;
    for (guint i = 0; i < map->tileset_count; i++)
        gid_count =
            MAX(gid_count, (guint64)map->tilesets[i].first_gid + map->tilesets[i].tileset->id_span);
    source->gid_count = (guint32)MIN(gid_count, TS_LONGEST_GID_TABLE);

    source->tile_verdicts = g_new0(TsPlaysAs, source->gid_count);
    for (guint i = 0; i < map->tileset_count; i++) {
        const TsTileset *tileset = map->tilesets[i].tileset;
        for (const TsTile *tile = tileset->tiles;
             tile && tile < tileset->tiles + tileset->tile_count; tile++) {
            const guint64 gid = (guint64)map->tilesets[i].first_gid + tile->id;
            if (tile->element && gid < source->gid_count)
                source->tile_verdicts[gid] = judge_tile(ini, ts_map_tile(map, (TsGid)gid));
        }
    }
}

TsPlaysAs ts_source_tile_plays_as(const TsRoomSource *source, const TsIni *ini,
                                  const TsLayer *layer, TsGid gid)
{
    gid &= ~TS_GID_FLAGS;
    if (gid == 0)
        return (TsPlaysAs){0};
    const TsPlaysAs own = gid < source->gid_count ? source->tile_verdicts[gid]
                                                  : judge_tile(ini, ts_map_tile(source->map, gid));
    return earlier(own, source->layer_verdicts[layer->index]);
}

TsPlaysAs ts_source_object_plays_as(const TsRoomSource *source, const TsIni *ini,
                                    const TsLayer *layer, const TsObject *object)
{
    const Owners owners = {{object->element, object->template ? object->template->object : NULL,
                            object->tile ? object->tile->element : NULL}};
    return earlier(judge_own(ini, owners, object->class_name, object->name, object->tile),
                   source->layer_verdicts[layer->index]);
}

static bool is_hero_name(const char *name)
{
    static const char *const names[] = {"player", "start", "playerstart", "playerspawn", NULL};
    char letters[sizeof "playerstart"];
    size_t count = 0;
    for (; *name; name++) {
        if (g_ascii_ispunct(*name) || g_ascii_isspace(*name))
            continue;
        if (count == sizeof letters - 1)
            return false;
        letters[count++] = g_ascii_tolower(*name);
    }
    letters[count] = '\0';
    return count > 0 && g_strv_contains(names, letters);
}

bool ts_object_is_named_like_hero(const TsObject *object)
{
    return is_hero_name(object->class_name) || is_hero_name(object->name);
}

TsPlaysAs ts_level_tile_plays_as(const TsLevel *level, gint32 room, const TsLayer *layer,
                                 guint32 gid)
{
    const TsRoomSource *source = ts_level_source(level, room);
    if (g_hash_table_size(source->inert) &&
        g_hash_table_contains(source->inert, ts_map_tile(source->map, gid)))
        return (TsPlaysAs){0};
    return ts_source_tile_plays_as(source, level->ini, layer, gid);
}

TsPlaysAs ts_level_object_plays_as(const TsLevel *level, gint32 room, const TsLayer *layer,
                                   const TsObject *object)
{
    const TsRoomSource *source = ts_level_source(level, room);
    if (object == source->hero.object)
        return (TsPlaysAs){TS_CLASS_HERO, source->hero.by};
    if (g_hash_table_contains(source->inert, object))
        return (TsPlaysAs){0};
    return ts_source_object_plays_as(source, level->ini, layer, object);
}

const char *ts_plays_by_describe(TsPlaysBy by)
{
    static const char *const reasons[TS_BY_COUNT] = {
        [TS_BY_NOTHING] = N_("no rule"),
        [TS_BY_PLAY_AS] = N_("a play.as property"),
        [TS_BY_INI] = N_("a line in tilestep.ini"),
        [TS_BY_CLASS] = N_("its class"),
        [TS_BY_COLLISION_SHAPES] = N_("its tile's collision shapes"),
        [TS_BY_SOLID_PROPERTY] = N_("a property that says it is solid"),
        [TS_BY_LAYER_NAME] = N_("its layer's name"),
    };
    return _(reasons[by]);
}
