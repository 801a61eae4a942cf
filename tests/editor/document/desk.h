/* A document with a toolbox on it, driven as a designer would, for the tests of both. */
#pragma once

#include "editor/document/files.h"
#include "editor/document/layers.h"
#include "editor/document/new-map.h"
#include "editor/document/object-edit.h"
#include "editor/document/properties.h"
#include "editor/document/selection.h"
#include "editor/tools/toolbox.h"
#include "tests/support/support.h"

typedef struct {
    TsDocument *document;
    TsToolbox *toolbox;
    GString *notices;      /* a line each */
    TsModifiers modifiers; /* held during all that follows */
} TsDesk;

#define TS_DESK_SQUARE "orientation='orthogonal'"
enum { TS_DESK_GRID_COUNT = 7 };
/* The map's attributes for each kind of grid; the last is infinite. */
const char *ts_desk_grid(guint index);

/* Takes over the document. */
TsDesk *ts_desk_new(TsDocument *document);
TsDesk *ts_desk_open(const char *path);
TsDesk *ts_desk_level(TsNewLevelMode mode);
/* Writes and opens map.tmx, with cells of 16 px, a layer "Floor" drawn as rows of digits (the gids;
 * '.' is none) and `more` after it. Its tileset is tiles.tsx, of 16 tiles. */
TsDesk *ts_desk_draw(const char *grid, const char *rows, const char *more);
void ts_desk_free(TsDesk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsDesk, ts_desk_free)

char *ts_desk_write_image(const char *name, int width, int height);

const TsMap *ts_desk_map(const TsDesk *desk);
const TsLayer *ts_desk_layer(const TsDesk *desk, const char *name);
TsGid ts_desk_gid(const TsDesk *desk, const char *layer, int x, int y);
/* By id, which must exist. */
const TsObject *ts_desk_object(const TsDesk *desk, guint32 id);
/* How many objects a search finds. */
guint ts_desk_count(const TsDesk *desk, const char *query);
void ts_desk_select(TsDesk *desk, const char *query);
/* The map as it would be saved. */
char *ts_desk_text(const TsDesk *desk);
/* Cells as rows of hexadecimal digits, without flags. */
char *ts_desk_rows(const TsDesk *desk, const TsCells *cells);

#define ts_assert_cells(desk, cells, expected)                                                     \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *rows_ = ts_desk_rows(desk, cells);                                        \
        g_assert_cmpstr(rows_, ==, expected);                                                      \
    }                                                                                              \
    G_STMT_END
#define ts_assert_floor(desk, rows) ts_assert_cells(desk, ts_desk_layer(desk, "Floor")->cells, rows)

void ts_desk_take_gid(TsDesk *desk, TsGid gid);
/* From the palette. */
void ts_desk_take(TsDesk *desk, const char *label);
void ts_desk_key(TsDesk *desk, guint key);
/* In one fast move, between points of the picture or between cells. */
void ts_desk_drag_points(TsDesk *desk, TsMouseButton button, TsPoint from, TsPoint to);
void ts_desk_drag(TsDesk *desk, TsMouseButton button, TsCell from, TsCell to);
void ts_desk_click(TsDesk *desk, TsMouseButton button, int x, int y);
void ts_desk_click_point(TsDesk *desk, TsPoint at, int clicks);

/* Waits for the save. `name` is in the scratch folder; NULL is the document's own file. */
gboolean ts_desk_try_save(TsDesk *desk, const char *name, TsSaveFlags flags, GError **error);
void ts_desk_save(TsDesk *desk, const char *name);

/* Runs the main loop until the condition holds. */
#define ts_desk_until(condition)                                                                   \
    for (gint64 since_ = g_get_monotonic_time(); !(condition) && ts_desk_turn(since_);)            \
    continue
/* One turn of the main loop, in a wait that fails once it has lasted too long. Returns TRUE. */
gboolean ts_desk_turn(gint64 since);
/* Runs the main loop for long enough that the document has begun to watch its files. */
void ts_desk_settle(void);
