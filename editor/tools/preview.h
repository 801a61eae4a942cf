/* What the canvas draws over the map for the tool in hand. Drags edit the document as they go, so
 * this is only ghosts and guides; the selection is drawn from editor/document/selection.h.
 * All points are in the picture, with layers' offsets already added. */
#pragma once

#include "game/map/map.h"

/* A see-through tile. */
typedef struct {
    const TsTile *tile;
    TsGid flags;
    TsBox box; /* it fills this */
} TsGhost;

typedef enum {
    TS_MARK_AREA,    /* a closed outline, lightly filled: the cell or area that would change */
    TS_MARK_REFUSED, /* the same in a warning colour: erasing, or a locked layer */
    TS_MARK_OUTLINE, /* a closed thin line: the object under the pointer, a rubber band */
    TS_MARK_LINE,    /* an open line */
    TS_MARK_ARROW,   /* from its first point to its second */
    /* Each point of these is a handle, of a fixed size on screen. */
    TS_MARK_HANDLES,
    TS_MARK_CHOSEN_HANDLES,
    TS_MARK_ROUND_HANDLES,
} TsMarkKind;

typedef struct {
    TsMarkKind kind;
    guint first, count; /* in the preview's points */
} TsMark;

typedef struct {
    GArray *ghosts;     /* of TsGhost, in the order to draw */
    GArray *marks;      /* of TsMark, drawn over the ghosts */
    GArray *points;     /* of TsPoint */
    GArray *links;      /* of TsObjectLink (editor/document/links.h): draw each as an arrow */
    const char *cursor; /* a CSS cursor name; never NULL */
} TsPreview;
