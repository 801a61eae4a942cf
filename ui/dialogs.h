/* Alerts, choosers and forms. No dialog API is both in GTK 4.8 and undeprecated today, so all of
 * them are behind this one file. Every dialog is modal to the window of `parent`, returns at once,
 * keeps `parent` alive, and calls back exactly once. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

typedef struct {
    const char *label; /* with a mnemonic; NULL ends a list */
    AdwResponseAppearance look;
} TsAnswer;

/* `answer` is an index into the answers. */
typedef void (*TsAnswerFunc)(GtkWidget *parent, guint answer, gpointer data);
/* `path` or `paths` is NULL when the user cancelled. */
typedef void (*TsPathChosenFunc)(GtkWidget *parent, const char *path, gpointer data);
typedef void (*TsPathsChosenFunc)(GtkWidget *parent, const char *const *paths, gpointer data);
/* `color` is NULL when the user cancelled. */
typedef void (*TsColorChosenFunc)(GtkWidget *parent, const GdkRGBA *color, gpointer data);
/* `content` is NULL when the user cancelled. */
typedef void (*TsFormFunc)(GtkWidget *parent, GtkWidget *content, gpointer data);

typedef enum { TS_CHOOSE_OPEN, TS_CHOOSE_SAVE, TS_CHOOSE_FOLDER } TsChooseMode;

typedef struct {
    TsChooseMode mode;
    const char *title;
    const char *kind;     /* the filter's name, such as "Maps"; NULL for any file */
    const char *suffixes; /* separated by spaces: "tmx tmj" */
    const char *folder;   /* where to start, or NULL */
    const char *name;     /* the name to suggest when saving */
} TsFileRequest;

void ts_dialog_tell(GtkWidget *parent, const char *heading, const char *body);
/* Escape gives the first answer, so that one must be harmless. Enter gives the suggested one. */
void ts_dialog_ask(GtkWidget *parent, const char *heading, const char *body,
                   const TsAnswer *answers, TsAnswerFunc done, gpointer data);

void ts_dialog_choose_file(GtkWidget *parent, const TsFileRequest *request, TsPathChosenFunc done,
                           gpointer data);
/* Several files to open. */
void ts_dialog_choose_files(GtkWidget *parent, const TsFileRequest *request, TsPathsChosenFunc done,
                            gpointer data);
void ts_dialog_choose_color(GtkWidget *parent, const GdkRGBA *initial, TsColorChosenFunc done,
                            gpointer data);

/* Shows `content` under Cancel and `accept`. Returns the accept button, for turning it off. */
GtkWidget *ts_dialog_form(GtkWidget *parent, const char *title, const char *accept,
                          GtkWidget *content, TsFormFunc done, gpointer data);
/* A form of one line of text. */
void ts_dialog_ask_text(GtkWidget *parent, const char *title, const char *accept, const char *text,
                        TsFormFunc done, gpointer data);
/* What was typed, from the `content` that such a form hands back. */
const char *ts_dialog_text(GtkWidget *content);
/* A window with `content` and no buttons, which Escape closes. The caller presents it. */
GtkWindow *ts_dialog_window_new(GtkWidget *parent, const char *title, GtkWidget *content);

void ts_dialog_about(GtkWidget *parent);
