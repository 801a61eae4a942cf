/* How Tiled's JSON lays out what TMX holds in elements, where the two differ by a simple rule. */
#pragma once

#include "game/map/tag.h"

/* Keeps a JSON member that Tiled does not define: its name as an attribute, its JSON as text. */
#define TS_JSON_MEMBER_ELEMENT "jsonmember"

typedef struct {
    TsTag parent;
    const char *member;
    TsTag child;
    gboolean is_array;
    TsTag wrapper; /* the element between the two in TMX, or TS_TAG_OTHER */
} TsJsonChild;

/* In the order that TMX has them, up to a NULL member. */
extern const TsJsonChild ts_json_children[];

/* The attributes of an <image>, which JSON puts on its owner; up to a NULL member. */
typedef struct {
    const char *member, *attribute;
} TsJsonImageMember;

extern const TsJsonImageMember ts_json_image_members[];

/* The "type" member of a root or a layer; NULL for other tags. */
const char *ts_json_type_of(TsTag tag);
