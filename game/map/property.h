/* Custom properties. An owner is any element that can hold <properties>, which includes a property
 * of type class. The readers of a property also read the <item> children of a list. */
#pragma once

#include "game/map/element.h"

typedef enum {
    TS_PROPERTY_STRING,
    TS_PROPERTY_INT,
    TS_PROPERTY_FLOAT,
    TS_PROPERTY_BOOL,
    TS_PROPERTY_COLOR,
    TS_PROPERTY_FILE,
    TS_PROPERTY_OBJECT,
    TS_PROPERTY_CLASS,
    TS_PROPERTY_LIST,
    TS_PROPERTY_UNKNOWN, /* a type that Tiled does not define; it reads as a string */
} TsPropertyType;

const char *ts_property_type_name(TsPropertyType type);
TsPropertyType ts_property_type_from_name(const char *name);

/* for (guint i = 0; (property = ts_property_next(owner, &i));) Owners may be NULL. */
const TsElement *ts_property_next(const TsElement *owner, guint *index);
/* Where a name repeats the last one counts, as in Tiled. */
const TsElement *ts_property_find(const TsElement *owner, const char *name);
const TsElement *ts_property_find_any_case(const TsElement *owner, const char *name);

const char *ts_property_name(const TsElement *property);
TsPropertyType ts_property_type(const TsElement *property);
/* As written, from the attribute or the text; "" when there is none; NULL for a NULL property. */
const char *ts_property_value(const TsElement *property);
/* Whether the value can be read as its type. A bad one does not stop a map from opening. */
gboolean ts_property_is_valid(const TsElement *property);

/* The editable property of that name, added in alphabetical order if there is none. */
TsElement *ts_property_edit(TsElement *owner, const char *name);
/* For a property or an item. `value` is NULL for a class or a list. */
void ts_property_set_value(TsElement *property, TsPropertyType type, const char *value);
void ts_property_set(TsElement *owner, const char *name, TsPropertyType type, const char *value);
void ts_property_remove(TsElement *owner, const char *name);
