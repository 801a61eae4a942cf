/* The one table of classes and properties. The loader, the palette, the inspector, the checker,
 * the Tiled project file and the reference page all read it. Rows are static; their help is
 * marked for translation, so show it through _(). */
#pragma once

#include "game/sim/world.h"

#include <glib.h>

typedef enum {
    TS_PLAY_GOAL,
    TS_PLAY_MODE,
    TS_PLAY_SPEED,
    TS_PLAY_GRAVITY,
    TS_PLAY_JUMP,
    TS_PLAY_LIFE,
    TS_PLAY_SCORE,
    TS_PLAY_TIME,
    TS_PLAY_SEED,
    TS_PLAY_NEXT,
    TS_PLAY_MUSIC,
    TS_PLAY_HERO_WIDTH,
    TS_PLAY_HERO_HEIGHT,
    TS_TRAIT_ARMED,
    TS_TRAIT_BEHAVIOR,
    TS_TRAIT_LIFE,
    TS_TRAIT_BOSS_LIFE,
    TS_TRAIT_DAMAGE,
    TS_TRAIT_SPEED,
    TS_TRAIT_SIGHT,
    TS_TRAIT_SOLID,
    TS_TRAIT_DROPS,
    TS_TRAIT_PATH,
    TS_TRAIT_PATTERN,
    TS_TRAIT_VALUE,
    TS_TRAIT_DURATION,
    TS_TRAIT_COLOR,
    TS_TRAIT_SWITCH,
    TS_TRAIT_TARGET,
    TS_TRAIT_MAP,
    TS_TRAIT_ENTRY,
    TS_TRAIT_TO_X,
    TS_TRAIT_TO_Y,
    TS_TRAIT_HIDDEN,
    TS_TRAIT_SPAWN,
    TS_TRAIT_COUNT,
    TS_TRAIT_RESPAWN,
    TS_TRAIT_TEXT,
    TS_TRAITS,
} TsTraitId;

typedef enum {
    TS_TRAIT_IS_BOOL,
    TS_TRAIT_IS_INT,
    TS_TRAIT_IS_FLOAT,
    TS_TRAIT_IS_TEXT,
    TS_TRAIT_IS_FILE,
    TS_TRAIT_IS_OBJECT,
    TS_TRAIT_IS_CHOICE,  /* a string, one of `choices` */
    TS_TRAIT_IS_CHOICES, /* a string, any of `choices` separated by commas */
} TsTraitType;

/* A trait is a property that the game reads. */
typedef struct {
    const char *name;
    TsTraitType type;
    guint32 classes;            /* bit 1 << class for each that has it; TS_CLASS_NONE is the map */
    const char *fallback;       /* the default as a file would write it; "" for none */
    double least, most;         /* of a number */
    const char *const *choices; /* ends with NULL; in the order of sim's enum, if there is one */
    const char *help;
} TsTrait;

typedef struct {
    const char *name;
    const char *help;
    guint32 color;    /* 0xRRGGBB, for outlines and overlays */
    bool object_only; /* it is linked to another, so it cannot be painted */
} TsClassInfo;

const TsClassInfo *ts_class_info(TsClass kind);
/* In any letter case. TS_CLASS_NONE for NULL and for any name that is not ours. */
TsClass ts_class_from_name(const char *name);
/* The same, but tells "none" from a name that is not ours. */
bool ts_class_parse(const char *name, TsClass *kind);

const TsTrait *ts_trait(TsTraitId id);
TsTraitId ts_trait_id(const TsTrait *trait);
/* The trait of a class, or with TS_CLASS_NONE of the map, with this name in any case; or NULL. */
const TsTrait *ts_trait_find(TsClass kind, const char *name);
/* The `type` attribute that such a property has in a TMX file. */
const char *ts_trait_tiled_type(const TsTrait *trait);

static inline bool ts_trait_applies(const TsTrait *trait, TsClass kind)
{
    return trait->classes >> kind & 1;
}

/* Reads a value: a number, 0 or 1, an object's id, or a choice's index. Texts, files and lists are
 * only checked. `number` may be NULL. */
bool ts_trait_parse(const TsTrait *trait, const char *text, double *number);
/* Appends the index of each choice in a list to `indices`, which may be NULL. */
bool ts_trait_parse_choices(const TsTrait *trait, const char *text, GByteArray *indices);
/* What it takes, such as "a whole number from 1 to 99". The caller frees it. */
char *ts_trait_describe(const TsTrait *trait);

/* A .tiled-project file that gives Tiled our classes and choices. The caller frees it. */
char *ts_vocabulary_tiled_project(void);
/* The tables that end docs/vocabulary.md. The caller frees it. */
char *ts_vocabulary_reference(void);
