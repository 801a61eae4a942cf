/* What play-testing leaves on the editor's canvas: the trail, the heat map, the jump arc and what
 * is solid. It follows the document only while one of them shows. It refs the document and canvas.
 */
#pragma once

#include "editor/document/document.h"
#include "editor/playtest/rerun.h"
#include "ui/canvas/canvas.h"

typedef struct TsTracks TsTracks;

typedef struct {
    gboolean trail, arc, solids;
} TsTracksShown;

TsTracks *ts_tracks_new(TsDocument *document, TsCanvas *canvas);
void ts_tracks_free(TsTracks *tracks);

void ts_tracks_show(TsTracks *tracks, TsTracksShown shown);
/* As ts_rerun_set_replay() and ts_rerun_set_crowd(). */
void ts_tracks_set_replay(TsTracks *tracks, const TsReplay *replay);
void ts_tracks_set_crowd(TsTracks *tracks, GPtrArray *replays);
const TsRerun *ts_tracks_rerun(const TsTracks *tracks);

/* Where the pointer is in a level made from the document. FALSE when it is not over the canvas. */
gboolean ts_tracks_pointer(const TsTracks *tracks, const TsLevel *level, TsVec *point);
/* The step of the trail that the pointer is on. */
gboolean ts_tracks_pointed_step(const TsTracks *tracks, guint *step);
