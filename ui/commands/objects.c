#include "editor/document/objects.h"

#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/palette/templates.h"
#include "ui/shell/recent.h"
#include "ui/shell/workspace.h"

static void find(const TsContext *context)
{
    ts_workspace_find_objects(ts_window_workspace(context->window));
}

static void duplicate(const TsContext *context)
{
    ts_objects_duplicate(context->document);
}

static void rotate(const TsContext *context)
{
    ts_objects_rotate(context->document, context->arg);
}

static void restack(const TsContext *context)
{
    ts_objects_restack(context->document, context->arg);
}

static void move_to_layer(const TsContext *context)
{
    if (context->layer && context->layer->kind == TS_LAYER_OBJECTS)
        ts_objects_move_to_layer(context->document, context->layer->key);
    else
        ts_tab_say(context->tab, _("Choose an object layer first"));
}

static void detach(const TsContext *context)
{
    (context->arg ? ts_objects_detach : ts_objects_reset)(context->document);
}

static void place_template(const TsContext *context)
{
    ts_choose_template(GTK_WIDGET(context->window), context->toolbox);
}

static void on_template_named(GtkWidget *tab, const char *path, gpointer data)
{
    g_autoptr(GError) error = NULL;
    if (path && !ts_objects_save_template(ts_tab_document(TS_TAB(tab)), path, &error))
        ts_dialog_tell(tab, _("Not Saved"), error->message);
}

static void save_template(const TsContext *context)
{
    g_autofree char *folder = ts_recent_folder(ts_tab_path(context->tab));
    TsFileRequest request = {TS_CHOOSE_SAVE, _("Save as Template"), _("Templates"), "tx tj",
                             folder,         _("template.tx")};
    ts_dialog_choose_file(GTK_WIDGET(context->tab), &request, on_template_named, NULL);
}

const TsCommand ts_object_commands[] = {
    {"find", N_("Find Objects"), "<Control>f", TS_NEEDS_EDITOR, find},
    {"duplicate", N_("Duplicate"), "<Control>d", TS_NEEDS_OBJECTS, duplicate, 0,
     TS_COMMAND_NEW_SECTION},
    {"rotate-right", N_("Rotate Right"), NULL, TS_NEEDS_OBJECTS, rotate, 90},
    {"rotate-left", N_("Rotate Left"), NULL, TS_NEEDS_OBJECTS, rotate, -90},
    {"to-layer", N_("Move to Current Layer"), NULL, TS_NEEDS_OBJECTS, move_to_layer},
    {"to-top", N_("Raise to Top"), "Home", TS_NEEDS_OBJECTS, restack, TS_STACK_TOP,
     TS_COMMAND_NEW_SECTION},
    {"raise", N_("Raise"), "Page_Up", TS_NEEDS_OBJECTS, restack, TS_STACK_RAISE},
    {"lower", N_("Lower"), "Page_Down", TS_NEEDS_OBJECTS, restack, TS_STACK_LOWER},
    {"to-bottom", N_("Lower to Bottom"), "End", TS_NEEDS_OBJECTS, restack, TS_STACK_BOTTOM},
    {"place-template", N_("Place Template…"), NULL, TS_NEEDS_EDITOR, place_template, 0,
     TS_COMMAND_NEW_SECTION},
    {"save-template", N_("Save as Template…"), NULL, TS_NEEDS_OBJECTS, save_template},
    {"detach", N_("Detach from Template"), NULL, TS_NEEDS_OBJECTS, detach, TRUE},
    {"reset", N_("Reset to Template"), NULL, TS_NEEDS_OBJECTS, detach, FALSE},
    {NULL},
};
