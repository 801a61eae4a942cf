/* Goes through the object layers of a room. Most objects only repeat a tile or a template, so what
 * one comes to is remembered for the next. */
#include "game/level/build.h"

enum { MEMO_SLOTS = 61 };

typedef struct {
    const TsLayer *layer;
    const TsObject *object; /* the one that it was worked out for; NULL if it must not be reused */
    TsPlaysAs plays;
    bool has_recipe;
    TsRecipe recipe;
} Memo;

static Memo *recall(TsBuild *build, Memo *memos, const TsLayer *layer, const TsObject *object)
{
    const TsIni *ini = build->level->ini;
    const bool is_plain =
        !ts_element_find(object->element, TS_TAG_PROPERTIES) && (*object->class_name || !ini);
    const gsize hash =
        (gsize)object->tile + (gsize)object->template + g_str_hash(object->class_name);
    Memo *memo = &memos[is_plain ? hash % MEMO_SLOTS : MEMO_SLOTS];
    const TsObject *like = memo->object;
    if (like && memo->layer == layer && like->tile == object->tile &&
        like->template == object->template && g_str_equal(like->class_name, object->class_name))
        return memo;

    ts_build_audit_object(build, layer, object);
    memo->layer = layer;
    memo->object = is_plain ? object : NULL;
    memo->plays = ts_source_object_plays_as(build->source, ini, layer, object);
    memo->has_recipe = false;
    return memo;
}

static void add_object(TsBuild *build, Memo *memo, const TsLayer *layer, const TsObject *object)
{
    if (memo->plays.kind == TS_CLASS_NONE)
        return;
    TsCandidate subject = {build->room_index, ts_origin_of_object(build->source, layer, object),
                           object->tile};
    subject.origin.by = memo->plays.by;
    if (!memo->has_recipe)
        ts_recipe_read(build, &subject, memo->plays.kind, &memo->recipe);
    memo->has_recipe = true;
    if (ts_recipe_is_inert(build, &memo->recipe))
        g_hash_table_add(build->source->inert, (gpointer)object);
    else
        ts_build_add(build, &subject, &memo->recipe);
}

void ts_build_objects(TsBuild *build)
{
    const TsMap *map = build->source->map;
    g_autofree Memo *memos = g_new0(Memo, MEMO_SLOTS + 1);
    /* Called "player" or the like. It waits until it is known whether there is a real hero. */
    TsOrigin stand_in = {0};

    for (const TsLayer *layer = map->layers; layer && layer < map->layers + map->layer_count;
         layer++) {
        for (guint page = 0; page < layer->page_count && !build->error; page++) {
            for (guint i = 0; i < layer->pages[page]->count; i++) {
                const TsObject *object = &layer->pages[page]->objects[i];
                Memo *memo = recall(build, memos, layer, object);
                const bool is_guess =
                    memo->plays.by == TS_BY_NOTHING || memo->plays.by > TS_BY_CLASS;
                if (is_guess && !stand_in.object && ts_object_is_named_like_hero(object))
                    stand_in = (TsOrigin){layer, object};
                else
                    add_object(build, memo, layer, object);
            }
        }
    }
    if (!stand_in.object)
        return;
    Memo memo = {.plays = {TS_CLASS_HERO, TS_BY_CLASS}};
    if (build->source->hero.layer)
        memo.plays = ts_source_object_plays_as(build->source, build->level->ini, stand_in.layer,
                                               stand_in.object);
    add_object(build, &memo, stand_in.layer, stand_in.object);
}
