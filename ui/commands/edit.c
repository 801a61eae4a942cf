#include "editor/document/clip.h"
#include "editor/document/selection.h"
#include "ui/commands/command.h"
#include "ui/shell/clipboard.h"

static void undo(const TsContext *context)
{
    ts_document_undo(context->document);
}

static void redo(const TsContext *context)
{
    ts_document_redo(context->document);
}

static void copy(const TsContext *context)
{
    (context->arg ? ts_toolbox_cut : ts_toolbox_copy)(context->toolbox);
    ts_clipboard_offer(GTK_WIDGET(context->window), context->toolbox);
}

static void paste(const TsContext *context)
{
    ts_clipboard_paste(GTK_WIDGET(context->window), context->toolbox, context->arg);
}

static void delete_selection(const TsContext *context)
{
    ts_selection_delete(context->document);
}

static void flip(const TsContext *context)
{
    ts_selection_flip(context->document, context->arg);
}

static void select_all(const TsContext *context)
{
    (context->arg ? ts_select_all : ts_select_none)(context->document);
}

const TsCommand ts_edit_commands[] = {
    {"undo", N_("Undo"), "<Control>z", TS_NEEDS_UNDO, undo, .icon = "edit-undo"},
    {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", TS_NEEDS_REDO, redo, .icon = "edit-redo"},
    {"cut", N_("Cut"), "<Control>x", TS_NEEDS_SELECTION, copy, TRUE, TS_COMMAND_NEW_SECTION},
    {"copy", N_("Copy"), "<Control>c", TS_NEEDS_SELECTION, copy, FALSE},
    {"paste", N_("Paste"), "<Control>v", TS_NEEDS_EDITOR, paste, FALSE},
    {"paste-in-place", N_("Paste in Place"), "<Control><Shift>v", TS_NEEDS_EDITOR, paste, TRUE},
    {"delete", N_("Delete"), "Delete", TS_NEEDS_SELECTION, delete_selection},
    {"flip-selection-x", N_("Flip Selection Horizontally"), NULL, TS_NEEDS_SELECTION, flip, FALSE,
     TS_COMMAND_NEW_SECTION},
    {"flip-selection-y", N_("Flip Selection Vertically"), NULL, TS_NEEDS_SELECTION, flip, TRUE},
    {"select-all", N_("Select All"), "<Control>a", TS_NEEDS_EDITOR, select_all, TRUE,
     TS_COMMAND_NEW_SECTION},
    {"select-none", N_("Select None"), "<Control><Shift>a", TS_NEEDS_SELECTION, select_all, FALSE},
    {NULL},
};
