/* A widget that shows something about a document. It is built when it first comes on screen, and
 * brought up to date at most once a frame, after that frame is drawn. So the map never waits for a
 * panel, a hidden one costs nothing, and a control can edit without being replaced under its own
 * handler. Between refreshes a panel must hold keys or references, not pointers into a snapshot. */
#pragma once

#include "editor/tools/toolbox.h"

#include <adwaita.h>

#define TS_TYPE_PANEL (ts_panel_get_type())
G_DECLARE_FINAL_TYPE(TsPanel, ts_panel, TS, PANEL, AdwBin)

/* The first member of every panel's own state. */
typedef struct {
    GtkWidget *widget;
    TsToolbox *toolbox;   /* or NULL */
    TsDocument *document; /* or NULL */
    gboolean is_updating; /* so a control's change is not the user's */
} TsPanelState;

typedef struct {
    const char *name;
    gsize state_size;
    GtkWidget *(*build)(gpointer state);
    void (*refresh)(gpointer state); /* called only with a document; may be NULL */
    void (*clear)(gpointer state);   /* may be NULL */
} TsPanelKind;

/* With a toolbox, the panel shows the toolbox's document and is refreshed for its changes too. */
GtkWidget *ts_panel_new(const TsPanelKind *kind, TsToolbox *toolbox);
gpointer ts_panel_state(GtkWidget *panel);
void ts_panel_set_document(GtkWidget *panel, TsDocument *document);
void ts_panel_queue_refresh(GtkWidget *panel);
