/* The lines of the inspector as plain data, and the edits that they make. It knows no toolkit.
 * Values are spelt as in the file. Fields are counted, and hold nothing of a snapshot. */
#pragma once

#include "editor/check/project.h"
#include "editor/document/properties.h"
#include "game/level/vocabulary.h"

typedef enum {
    TS_FIELD_HEADING,
    TS_FIELD_ATTRIBUTE,
    TS_FIELD_CLASS,
    TS_FIELD_IMAGE,
    TS_FIELD_WORDS, /* of a text object */
    TS_FIELD_TEXT_STYLE,
    TS_FIELD_PROPERTY,
} TsFieldRole;

typedef enum {
    TS_CONTROL_NONE, /* a heading, a class or a list: the fields that follow lie in it */
    TS_CONTROL_TEXT, /* its choices, if it has any, are suggestions */
    TS_CONTROL_LINES,
    TS_CONTROL_NUMBER,
    TS_CONTROL_SLIDER,
    TS_CONTROL_SWITCH,
    TS_CONTROL_CHOICE,
    TS_CONTROL_FLAGS, /* any of the choices, joined by commas */
    TS_CONTROL_COLOR,
    TS_CONTROL_FILE,
} TsControl;

typedef struct TsField TsField;

struct TsField {
    TsFieldRole role;
    TsControl control;
    char *name, *label, *help;
    char *value;                /* NULL when the owners differ */
    gboolean is_own;            /* not a default, nor inherited: it can be reset */
    gboolean is_custom;         /* a property that no table or class declares: it can be renamed */
    gboolean can_add;           /* properties, members or items */
    double least, most, step;   /* of a number */
    GPtrArray *values, *labels; /* of its choices */

    TsField *parent; /* properties only, from here: the class or list that it is in */
    guint depth;
    int item; /* its place in a list, or -1 */
    TsPropertyType type;
    char *type_name;  /* a project's class or enum, or NULL */
    TsElement *model; /* what an owner that lacks it inherits, or NULL */
    const TsTrait *trait;
};

/* What is inspected. It borrows all of these; `project` may be NULL. */
typedef struct {
    TsDocument *document;
    TsOwners owners;
    const TsProject *project;
} TsInspected;

/* A new array that holds a reference to each field. */
GPtrArray *ts_fields_list(const TsInspected *subject);
TsField *ts_field_ref(const TsField *field);
void ts_field_unref(TsField *field);
/* Whether a control that was made for one can show the other. */
gboolean ts_field_is_alike(const TsField *a, const TsField *b);

/* Each of these is a step of the history, or is refused with a notice. */

/* NULL goes back to the default, or removes a custom property. */
void ts_field_set(const TsInspected *subject, const TsField *field, const char *value);
/* Adds a property under a heading, a member to a class, or an item to a list. */
void ts_field_add(const TsInspected *subject, const TsField *parent, const char *name,
                  TsPropertyType type, const TsProjectType *project_type);
/* Whether it is a "Plays as" that could hold for all the team's maps, and making it so. */
gboolean ts_field_can_share(const TsInspected *subject, const TsField *field);
void ts_field_share(const TsInspected *subject, const TsField *field);

/* Such as "gate #12". The caller frees it. */
char *ts_object_label(const TsObject *object);
