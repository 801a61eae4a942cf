/* A team's own classes and enums, from its .tiled-project file. A project never changes, may be
 * shared between threads, and owns all that it points to. */
#pragma once

#include "game/map/property.h"

typedef enum {
    TS_USE_PROPERTY = 1 << 0,
    TS_USE_MAP = 1 << 1,
    TS_USE_LAYER = 1 << 2,
    TS_USE_OBJECT = 1 << 3,
    TS_USE_TILE = 1 << 4,
    TS_USE_TILESET = 1 << 5,
    TS_USE_WANG_COLOR = 1 << 6,
    TS_USE_WANG_SET = 1 << 7,
} TsClassUse;

typedef struct {
    const char *name;
    gboolean is_class; /* else an enum */

    guint uses; /* classes only, from here: TsClassUse flags */
    TsColor color;
    /* An owner in the sense of property.h, whose properties are the members with their types and
     * defaults. A member of a class type holds only the values that differ from that class's. */
    const TsElement *members;

    const char *const *values; /* enums only, from here; ends with NULL */
    gboolean is_flags;         /* several values at once: names joined by commas, or bits */
    gboolean is_stored_as_int; /* an index or bits rather than names */
} TsProjectType;

typedef struct {
    const char *path;
    guint type_count;
    const TsProjectType *types; /* in the order of the file */
} TsProject;

/* The project file in the absolute `folder` or the nearest folder above, or NULL. Of several in one
 * folder it is the first by name. The caller frees the path. */
char *ts_project_find(const char *folder);

/* Errors are of TS_ERROR. */
TsProject *ts_project_read(const char *path, GError **error);
TsProject *ts_project_ref(const TsProject *project);
void ts_project_unref(TsProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsProject, ts_project_unref)

/* These take a NULL project too, and give NULL when it has no such type. */
const TsProjectType *ts_project_type(const TsProject *project, const char *name);
/* The class or enum that a property or list item names as its `propertytype`. */
const TsProjectType *ts_project_type_of(const TsProject *project, const TsElement *property);

/* What a class must be usable as for an element with this tag to have it; 0 if it cannot. */
guint ts_class_use_of(TsTag tag);
