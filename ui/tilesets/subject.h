/* What the tileset editor's pages work on, and the pages. The editor owns the subject, outlives its
 * pages, and refreshes the one in view whenever the document or the pick changes. */
#pragma once

#include "editor/document/tileset-document.h"
#include "editor/tools/stamp.h"

#include <gtk/gtk.h>

typedef struct {
    TsDocument *document;
    TsKey key;
    int columns; /* of the block of tiles that is picked */
    GArray *ids; /* of guint32, row by row; G_MAXUINT32 for a gap */
} TsTileInHand;

/* NULL once the tileset is gone. */
const TsTileset *ts_tile_in_hand_tileset(const TsTileInHand *subject);
/* NULL for a gap, and past the last. */
const TsTile *ts_tile_in_hand(const TsTileInHand *subject, guint index);

GtkWidget *ts_collision_page_new(const TsTileInHand *subject);
void ts_collision_page_refresh(GtkWidget *widget);

GtkWidget *ts_animation_page_new(const TsTileInHand *subject);
void ts_animation_page_refresh(GtkWidget *widget);
/* Returns whether the page took a new pick as frames, which leaves the subject as it is. */
gboolean ts_animation_page_take(GtkWidget *widget, const TsStamp *picked);

GtkWidget *ts_terrain_page_new(const TsTileInHand *subject);
void ts_terrain_page_refresh(GtkWidget *widget);

/* The picked tiles, large, on which a drag paints the corners and edges of a terrain. */
GtkWidget *ts_marks_new(const TsTileInHand *subject);
void ts_marks_set_terrain(GtkWidget *widget, guint set, guint color);

/* Gives a line of text room at the foot of a page, and returns it. */
static inline GtkWidget *ts_foot_line(GtkWidget *label)
{
    g_object_set(label, "margin-start", 12, "margin-end", 12, "margin-top", 8, "margin-bottom", 8,
                 NULL);
    return label;
}

/* Ties a page's state to its widget. */
#define TS_PAGE_STATE "state"
static inline gpointer ts_page_state(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), TS_PAGE_STATE);
}
