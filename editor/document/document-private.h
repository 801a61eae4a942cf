/* The parts of a document, shared by the files that implement it. */
#pragma once

#include "editor/document/document.h"
#include "game/map/file.h"

typedef struct TsSelected TsSelected; /* an immutable, counted selection; NULL is none */
typedef struct TsFloating TsFloating;
typedef struct TsDrafter TsDrafter;
typedef struct TsWatch TsWatch;

/* How often the document has moved house and had its assets read again. Older steps of the history
 * catch up only when undo or redo reaches them. */
typedef struct {
    guint home, assets;
} TsEpoch;

typedef struct {
    TsMap *map;
    char *label;
    guint serial; /* names the content, whichever epoch it is in */
    TsEpoch epoch;
    gint64 time;          /* when the designer made it; 0 for the first step and for a reload */
    TsSelected *selected; /* as it was when the step was last left */
    TsKey layer;
} TsStep;

struct _TsDocument {
    GObject parent_instance;

    TsMap *map;    /* the present step's, except during a gesture */
    GArray *steps; /* of TsStep */
    guint position, last_serial, saved_serial;
    TsEpoch epoch;
    gboolean in_gesture;
    char *gesture_label; /* NULL until the gesture has changed something */
    guint next_topic, last_topic;

    TsKey layer;
    gboolean layer_is_chosen;
    TsSelected *selected;
    GArray *selected_objects; /* of TsObjectRef into `map` */
    gboolean selects_one_layer, leaves_unjoined;
    TsFloating *floating;

    char *path, *title;
    char *origin;   /* the built-in map that this is a copy of, or NULL */
    char *conflict; /* the file whose other version stopped the last save, or NULL */
    TsFileStamp stamp;
    gboolean is_tileset, was_modified, is_closed;
    GHashTable *copies;   /* from a built-in path to its copy on disk */
    GQueue saves;         /* of GTask; the first is running */
    GHashTable *tilesets; /* from a path to the TsDocument in which that tileset is edited */
    TsDrafter *drafter;
    TsWatch *watch;
};

static inline TsStep *ts_document_step(TsDocument *self)
{
    return &g_array_index(self->steps, TsStep, self->position);
}

/* history.c */
void ts_document_push(TsDocument *self, const TsMap *map, const char *label);
/* Brings the present step up to the document's epoch; during a gesture, once that ends. */
void ts_document_catch_up(TsDocument *self);

/* document.c */
/* Makes a snapshot the present one, and tells everyone. */
void ts_document_show(TsDocument *self, const TsMap *map);
gboolean ts_document_has_edits(TsDocument *self);
/* Emits state-changed if the modified flag flipped or `always`, and minds the draft. */
void ts_document_update_state(TsDocument *self, gboolean always);

/* files.c */
/* `root` is a map's or a tileset's; `path` may be NULL. */
TsDocument *ts_document_new_for_file(const TsElement *root, const char *folder, const char *path,
                                     TsLibrary *library);
/* What goes into the file: the map's root, or the one tileset in it. */
const TsElement *ts_document_file_root(TsDocument *self, const TsMap *map);
void ts_document_set_path(TsDocument *self, const char *path);

/* selection.c */
TsSelected *ts_selected_ref(TsSelected *selected);
void ts_selected_unref(TsSelected *selected);
/* Finds the selected objects in a new snapshot, while the old one is still alive. Returns whether
 * some came or went. */
gboolean ts_selection_follow(TsDocument *self);
void ts_selection_restore(TsDocument *self, TsSelected *selected);

/* floating.c */
void ts_floating_free(TsFloating *floating);

/* drafts.c */
TsDrafter *ts_drafter_new(TsDocument *document);
/* Starts the timer if there are unsaved edits, and otherwise drops the draft. */
void ts_drafter_update(TsDrafter *drafter);
/* Leaves the draft, for the next start to offer. */
void ts_drafter_free(TsDrafter *drafter);

/* watch.c */
TsWatch *ts_watch_new(TsDocument *document);
/* The document may now use other files. */
void ts_watch_update(TsWatch *watch);
void ts_watch_free(TsWatch *watch);
