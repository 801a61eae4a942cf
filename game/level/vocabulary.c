#include "game/level/vocabulary.h"

#include "game/map/value.h"

#include <glib/gi18n.h>
#include <math.h>

static const TsClassInfo classes[TS_CLASS_COUNT] = {
    [TS_CLASS_NONE] = {"none", N_("Scenery, which does nothing"), 0x9a9996},
    [TS_CLASS_HERO] = {"hero",
                       N_("The start. The body is a quarter cell narrower and shorter than the "
                          "object, so it fits gaps of its own size"),
                       0x3584e4},
    [TS_CLASS_BLOCK] =
        {"block",
         N_("Solid. As an object it can be any size or shape, and a polyline is a thin wall"),
         0x77767b},
    [TS_CLASS_LEDGE] = {"ledge", N_("In platform mode, solid from above only"), 0xb5835a},
    [TS_CLASS_LADDER] = {"ladder", N_("In platform mode, can be climbed; its top is a ledge"),
                         0xcdab8f},
    [TS_CLASS_HAZARD] = {"hazard", N_("Hurts on touch"), 0xff7800},
    [TS_CLASS_BUSH] = {"bush", N_("Scenery, not solid, that the sword cuts"), 0x26a269},
    [TS_CLASS_ENEMY] = {"enemy",
                        N_("Hurts on touch. The sword beats it, and so does landing on it"),
                        0xe01b24},
    [TS_CLASS_BOSS] = {"boss",
                       N_("A large enemy with a life bar and a pattern of attacks. Only a hero who "
                          "has the sword can harm it"),
                       0xa51d2d},
    [TS_CLASS_COIN] = {"coin", N_("Adds to the score"), 0xf6d32d},
    [TS_CLASS_CRITTER] =
        {"critter",
         N_("Caught on touch: scores, reappears at random, and sends the hero back to the start"),
         0x8ff0a4},
    [TS_CLASS_HEART] = {"heart", N_("Heals one heart"), 0xf66151},
    [TS_CLASS_SWORD] = {"sword", N_("Arms the hero, who starts unarmed in a level that holds one"),
                        0x99c1f1},
    [TS_CLASS_POWER] =
        {"power", N_("For a time enemies flee, and a touch beats them; bosses are not afraid"),
         0xdc8add},
    [TS_CLASS_KEY] = {"key", N_("Opens one door of its colour"), 0xe5a50a},
    [TS_CLASS_DOOR] = {"door", N_("Solid until touched with a key of its colour, which is used up"),
                       0x986a44},
    [TS_CLASS_SWITCH] = {"switch", N_("Opens its gates when touched"), 0x33d17a, true},
    [TS_CLASS_GATE] = {"gate", N_("Solid until its switch has been touched"), 0x5e5c64, true},
    [TS_CLASS_WARP] =
        {"warp", N_("Moves a hero who steps into it to another place, on this map or another"),
         0x9141ac, true},
    [TS_CLASS_SPAWNER] = {"spawner",
                          N_("Scatters things, which take their properties from it, over the free "
                             "cells of its area. A point, or one cell with a count above 1, uses "
                             "the whole walled region round it"),
                          0xc061cb},
    [TS_CLASS_CHECKPOINT] = {"checkpoint",
                             N_("Where the hero returns with full hearts after losing them all"),
                             0x62a0ea},
    [TS_CLASS_SIGN] = {"sign", N_("Shows its text while the hero touches it"), 0xf9f06b},
    [TS_CLASS_EXIT] = {"exit", N_("Ends the level when touched, once the goal is met"), 0x2ec27e},
};

static const char *const goals[] = {"none", "exit", "collect", "defeat", "score", NULL};
static const char *const modes[] = {"top-down", "platform", NULL};
static const char *const behaviors[] = {"stand", "patrol", "wander", "chase", "shoot", NULL};
static const char *const moves[] = {"chase", "volley", "charge", "rest", NULL};
static const char *const colors[] = {"gold", "red", "green", "blue", NULL};
/* What can be dropped; all but the first can be spawned. */
static const char *const loose[] = {"none", "coin",  "heart", "key",    "sword", "power", "critter",
                                    "bush", "enemy", "boss",  "hazard", "exit",  NULL};

#define OF(kind) (1U << TS_CLASS_##kind)
#define MAP OF(NONE)
#define FOES (OF(ENEMY) | OF(BOSS))

static const TsTrait traits[TS_TRAITS] = {
    [TS_PLAY_GOAL] = {"play.goal", TS_TRAIT_IS_CHOICE, MAP, "none", .choices = goals,
                      .help = N_("What wins: touching an exit, taking every coin, beating every "
                                 "enemy, reaching a score, or nothing")},
    [TS_PLAY_MODE] = {"play.mode", TS_TRAIT_IS_CHOICE, MAP, "top-down", .choices = modes,
                      .help = N_("Seen from above, or from the side with gravity")},
    [TS_PLAY_SPEED] = {"play.speed", TS_TRAIT_IS_FLOAT, MAP, "5.625", 0.1, 120,
                       .help = N_("The hero's speed, in cells a second")},
    [TS_PLAY_GRAVITY] = {"play.gravity", TS_TRAIT_IS_FLOAT, MAP, "56.25", 1, 2000,
                         .help = N_("In cells a second squared")},
    [TS_PLAY_JUMP] = {"play.jump", TS_TRAIT_IS_FLOAT, MAP, "3.25", 0, 64,
                      .help = N_("How many cells a full jump lifts the feet")},
    [TS_PLAY_LIFE] = {"play.life", TS_TRAIT_IS_INT, MAP, "3", 1, 99,
                      .help = N_("The hero's hearts")},
    [TS_PLAY_SCORE] = {"play.score", TS_TRAIT_IS_INT, MAP, "", 0, 1e9,
                       .help = N_("The points to score in this level, when that is the goal")},
    [TS_PLAY_TIME] = {"play.time", TS_TRAIT_IS_FLOAT, MAP, "", 0, 1e6,
                      .help = N_("A time limit, in seconds; 0 is none")},
    [TS_PLAY_SEED] = {"play.seed", TS_TRAIT_IS_INT, MAP, "0", INT32_MIN, INT32_MAX,
                      .help = N_("Fixes all that is random; with 0, each run is different")},
    [TS_PLAY_NEXT] = {"play.next", TS_TRAIT_IS_FILE, MAP, "",
                      .help = N_(
                          "The level that follows, to which hearts, score and items carry over")},
    [TS_PLAY_MUSIC] = {"play.music", TS_TRAIT_IS_FILE, MAP, "", .help = N_("A looping tune")},
    [TS_PLAY_HERO_WIDTH] = {"play.hero_width", TS_TRAIT_IS_FLOAT, MAP, "", 0.5, 64,
                            .help = N_("In cells, in place of the hero object's own width")},
    [TS_PLAY_HERO_HEIGHT] = {"play.hero_height", TS_TRAIT_IS_FLOAT, MAP, "", 0.5, 64,
                             .help = N_("In cells, in place of the hero object's own height")},
    [TS_TRAIT_ARMED] = {"armed", TS_TRAIT_IS_BOOL, OF(HERO), "true",
                        .help = N_("Starts with a sword, unless the level holds one")},
    [TS_TRAIT_BEHAVIOR] = {"behavior", TS_TRAIT_IS_CHOICE, FOES, "stand", .choices = behaviors,
                           .help = N_("What it does; for a boss, while it rests")},
    [TS_TRAIT_LIFE] = {"life", TS_TRAIT_IS_INT, OF(ENEMY), "1", 1, 9999,
                       .help = N_("The blows that it takes to beat")},
    [TS_TRAIT_BOSS_LIFE] = {"life", TS_TRAIT_IS_INT, OF(BOSS), "12", 1, 9999,
                            .help = N_("The blows that it takes to beat")},
    [TS_TRAIT_DAMAGE] = {"damage", TS_TRAIT_IS_INT, FOES | OF(HAZARD), "1", 0, 999,
                         .help = N_("The hearts that it takes from the hero")},
    [TS_TRAIT_SPEED] = {"speed", TS_TRAIT_IS_FLOAT, FOES, "2.5", 0, 60,
                        .help = N_("In cells a second")},
    [TS_TRAIT_SIGHT] = {"sight", TS_TRAIT_IS_FLOAT, FOES, "16", 1, TS_FURTHEST_SIGHT,
                        .help = N_("From how many cells away it notices the hero")},
    [TS_TRAIT_SOLID] = {"solid", TS_TRAIT_IS_BOOL, FOES, "false",
                        .help = N_("Blocks the way until beaten")},
    [TS_TRAIT_DROPS] =
        {"drops", TS_TRAIT_IS_CHOICE, FOES | OF(BUSH), "none", .choices = loose,
         .help = N_("What it leaves behind, which takes its color, value or duration from it")},
    [TS_TRAIT_PATH] = {"path", TS_TRAIT_IS_OBJECT, FOES, "",
                       .help = N_("A polyline to patrol to and fro, or a polygon to go round")},
    [TS_TRAIT_PATTERN] = {"pattern", TS_TRAIT_IS_CHOICES, OF(BOSS), "chase,volley,charge,rest",
                          .choices = moves,
                          .help = N_("Its moves, in the order that it repeats them")},
    [TS_TRAIT_VALUE] = {"value", TS_TRAIT_IS_INT, OF(COIN) | OF(CRITTER), "1", 0, 1e6,
                        .help = N_("The points that it scores")},
    [TS_TRAIT_DURATION] = {"duration", TS_TRAIT_IS_FLOAT, OF(POWER), "6", 0.1, 3600,
                           .help = N_("In seconds")},
    [TS_TRAIT_COLOR] = {"color", TS_TRAIT_IS_CHOICE, OF(KEY) | OF(DOOR), "gold", .choices = colors,
                        .help = N_("A key opens only a door of the same colour")},
    [TS_TRAIT_SWITCH] = {"switch", TS_TRAIT_IS_OBJECT, OF(GATE), "",
                         .help = N_("The switch that opens it, which other gates may share")},
    [TS_TRAIT_TARGET] = {"target", TS_TRAIT_IS_OBJECT, OF(WARP), "",
                         .help = N_("The object on this map that it leads to")},
    [TS_TRAIT_MAP] =
        {"map", TS_TRAIT_IS_FILE, OF(WARP), "",
         .help = N_("The map that it leads to: to its entry, its cell, or else that map's hero")},
    [TS_TRAIT_ENTRY] = {"entry", TS_TRAIT_IS_TEXT, OF(WARP), "",
                        .help = N_("The name of the object that it leads to")},
    [TS_TRAIT_TO_X] = {"to_x", TS_TRAIT_IS_INT, OF(WARP), "", -TS_FURTHEST_CELL, TS_FURTHEST_CELL,
                       .help = N_("The column that it leads to")},
    [TS_TRAIT_TO_Y] = {"to_y", TS_TRAIT_IS_INT, OF(WARP), "", -TS_FURTHEST_CELL, TS_FURTHEST_CELL,
                       .help = N_("The row that it leads to")},
    [TS_TRAIT_HIDDEN] = {"hidden", TS_TRAIT_IS_BOOL, OF(WARP), "false",
                         .help = N_("Not drawn in play")},
    [TS_TRAIT_SPAWN] = {"spawn", TS_TRAIT_IS_CHOICE, OF(SPAWNER), "coin", .choices = loose + 1,
                        .help = N_("What it scatters")},
    [TS_TRAIT_COUNT] = {"count", TS_TRAIT_IS_INT, OF(SPAWNER), "5", 0, 10000,
                        .help = N_("How many")},
    [TS_TRAIT_RESPAWN] = {"respawn", TS_TRAIT_IS_BOOL, OF(SPAWNER), "false",
                          .help = N_("Replaces each one at once when it is taken")},
    [TS_TRAIT_TEXT] = {"text", TS_TRAIT_IS_TEXT, OF(SIGN), "", .help = N_("What it says")},
};

const TsClassInfo *ts_class_info(TsClass kind)
{
    return &classes[kind];
}

TsClass ts_class_from_name(const char *name)
{
    for (TsClass kind = TS_CLASS_HERO; name && *name && kind < TS_CLASS_COUNT; kind++) {
        if (g_ascii_strcasecmp(name, classes[kind].name) == 0)
            return kind;
    }
    return TS_CLASS_NONE;
}

bool ts_class_parse(const char *name, TsClass *kind)
{
    *kind = ts_class_from_name(name);
    return *kind != TS_CLASS_NONE || g_ascii_strcasecmp(name, classes[TS_CLASS_NONE].name) == 0;
}

const TsTrait *ts_trait(TsTraitId id)
{
    return &traits[id];
}

TsTraitId ts_trait_id(const TsTrait *trait)
{
    return (TsTraitId)(trait - traits);
}

const TsTrait *ts_trait_find(TsClass kind, const char *name)
{
    for (const TsTrait *trait = traits; trait < traits + TS_TRAITS; trait++) {
        if (ts_trait_applies(trait, kind) && g_ascii_strcasecmp(name, trait->name) == 0)
            return trait;
    }
    return NULL;
}

const char *ts_trait_tiled_type(const TsTrait *trait)
{
    static const char *const names[] = {
        [TS_TRAIT_IS_BOOL] = "bool",     [TS_TRAIT_IS_INT] = "int",
        [TS_TRAIT_IS_FLOAT] = "float",   [TS_TRAIT_IS_TEXT] = "string",
        [TS_TRAIT_IS_FILE] = "file",     [TS_TRAIT_IS_OBJECT] = "object",
        [TS_TRAIT_IS_CHOICE] = "string", [TS_TRAIT_IS_CHOICES] = "string",
    };
    return names[trait->type];
}

static int find_choice(const TsTrait *trait, const char *text)
{
    for (int i = 0; trait->choices[i]; i++) {
        if (g_ascii_strcasecmp(text, trait->choices[i]) == 0)
            return i;
    }
    return -1;
}

bool ts_trait_parse_choices(const TsTrait *trait, const char *text, GByteArray *indices)
{
    g_auto(GStrv) words = g_strsplit(text, ",", TS_LONGEST_PATTERN);
    for (char **word = words; *word; word++) {
        const int index = find_choice(trait, g_strstrip(*word));
        if (index < 0)
            return false;
        if (indices)
            g_byte_array_append(indices, &(guint8){(guint8)index}, 1);
    }
    return words[0] != NULL;
}

static bool parse(const TsTrait *trait, const char *text, double *number)
{
    switch (trait->type) {
    case TS_TRAIT_IS_BOOL:
        *number = g_ascii_strcasecmp(text, "true") == 0 || g_str_equal(text, "1");
        return *number == 1 || g_ascii_strcasecmp(text, "false") == 0 || g_str_equal(text, "0");
    case TS_TRAIT_IS_INT:
    case TS_TRAIT_IS_FLOAT:
        return ts_parse_number(text, number) && *number >= trait->least && *number <= trait->most &&
               (trait->type == TS_TRAIT_IS_FLOAT || *number == floor(*number));
    case TS_TRAIT_IS_OBJECT:
        return ts_parse_number(text, number) && *number >= 0 && *number <= G_MAXUINT32 &&
               *number == floor(*number);
    case TS_TRAIT_IS_CHOICE:
        *number = find_choice(trait, text);
        return *number >= 0;
    case TS_TRAIT_IS_CHOICES:
        return ts_trait_parse_choices(trait, text, NULL);
    default:
        return true;
    }
}

bool ts_trait_parse(const TsTrait *trait, const char *text, double *number)
{
    double value = 0;
    if (!parse(trait, text, &value))
        return false;
    if (number)
        *number = value;
    return true;
}

char *ts_trait_describe(const TsTrait *trait)
{
    g_autofree char *choices = trait->choices ? g_strjoinv(", ", (char **)trait->choices) : NULL;
    switch (trait->type) {
    case TS_TRAIT_IS_BOOL:
        return g_strdup(_("true or false"));
    case TS_TRAIT_IS_INT:
        return g_strdup_printf(_("a whole number from %d to %d"), (int)trait->least,
                               (int)trait->most);
    case TS_TRAIT_IS_FLOAT:
        return g_strdup_printf(_("a number from %s to %d"), ts_spell_number(trait->least).text,
                               (int)trait->most);
    case TS_TRAIT_IS_FILE:
        return g_strdup(_("a file"));
    case TS_TRAIT_IS_OBJECT:
        return g_strdup(_("an object"));
    case TS_TRAIT_IS_CHOICE:
        return g_strdup_printf(_("one of %s"), choices);
    case TS_TRAIT_IS_CHOICES:
        return g_strdup_printf(_("any of %s, separated by commas"), choices);
    default:
        return g_strdup(_("text"));
    }
}
