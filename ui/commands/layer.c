#include "editor/document/layers.h"
#include "editor/document/properties.h"
#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/panels/layer-row.h"

typedef enum {
    DUPLICATE,
    VIA_COPY,
    VIA_CUT,
    REMOVE,
    RAISE,
    LOWER,
    GROUP,
    UNGROUP,
    MERGE,
    SOLO,
    LOCK_OTHERS
} Change;

static void change(const TsContext *context)
{
    static void (*const changes[])(TsDocument *, TsKey) = {
        [DUPLICATE] = ts_layers_duplicate,
        [VIA_COPY] = ts_layers_copy_selection,
        [VIA_CUT] = ts_layers_cut_selection,
        [REMOVE] = ts_layers_remove,
        [RAISE] = ts_layers_raise,
        [LOWER] = ts_layers_lower,
        [GROUP] = ts_layers_group,
        [UNGROUP] = ts_layers_ungroup,
        [MERGE] = ts_layers_merge_down,
        [SOLO] = ts_layers_toggle_others_visible,
        [LOCK_OTHERS] = ts_layers_toggle_others_locked,
    };
    changes[context->arg](context->document, context->layer->key);
}

static void add(const TsContext *context)
{
    ts_layers_add(context->document, context->arg, NULL);
}

static void on_renamed(GtkWidget *tab, GtkWidget *content, gpointer key)
{
    if (content)
        ts_owners_set_attribute(ts_tab_document(TS_TAB(tab)),
                                (TsOwners){TS_OWNER_LAYER, GPOINTER_TO_UINT(key)}, "name",
                                ts_dialog_text(content));
}

static void rename_layer(const TsContext *context)
{
    ts_dialog_ask_text(GTK_WIDGET(context->tab), _("Layer Name"), _("_Rename"),
                       context->layer->name, on_renamed, GUINT_TO_POINTER(context->layer->key));
}

static void toggle(const TsContext *context)
{
    ts_layer_toggle(context->document, context->layer->key, context->arg);
}

static void step(const TsContext *context)
{
    const TsMap *map = ts_document_map(context->document);
    guint index = context->layer->index + context->arg;
    if (index < map->layer_count)
        ts_document_set_layer(context->document, map->layers[index].key);
}

const TsCommand ts_layer_commands[] = {
    {"add-tile-layer", N_("New Tile Layer"), NULL, TS_NEEDS_EDITOR, add, TS_LAYER_TILES},
    {"add-object-layer", N_("New Object Layer"), NULL, TS_NEEDS_EDITOR, add, TS_LAYER_OBJECTS},
    {"add-image-layer", N_("New Image Layer"), NULL, TS_NEEDS_EDITOR, add, TS_LAYER_IMAGE},
    {"add-group", N_("New Group"), NULL, TS_NEEDS_EDITOR, add, TS_LAYER_GROUP},
    {"rename-layer", N_("Rename…"), "F2", TS_NEEDS_LAYER, rename_layer, 0, TS_COMMAND_NEW_SECTION},
    {"duplicate-layer", N_("Duplicate Layer"), "<Control><Shift>d", TS_NEEDS_LAYER, change,
     DUPLICATE, .icon = "edit-copy"},
    {"layer-via-copy", N_("Copy Selection to a Layer"), "<Control>j", TS_NEEDS_LAYER, change,
     VIA_COPY},
    {"layer-via-cut", N_("Move Selection to a Layer"), "<Control><Shift>j", TS_NEEDS_LAYER, change,
     VIA_CUT},
    {"merge-down", N_("Merge Down"), NULL, TS_NEEDS_MERGE, change, MERGE},
    {"group", N_("Put in a Group"), NULL, TS_NEEDS_LAYER, change, GROUP},
    {"ungroup", N_("Ungroup"), NULL, TS_NEEDS_GROUP, change, UNGROUP},
    {"remove-layer", N_("Remove Layer"), NULL, TS_NEEDS_LAYER, change, REMOVE,
     .icon = "user-trash"},
    {"raise-layer", N_("Raise Layer"), "<Control><Shift>Up", TS_NEEDS_LAYER, change, RAISE,
     TS_COMMAND_NEW_SECTION, .icon = "go-up"},
    {"lower-layer", N_("Lower Layer"), "<Control><Shift>Down", TS_NEEDS_LAYER, change, LOWER,
     .icon = "go-down"},
    {"layer-above", N_("Choose the Layer Above"), "<Control>Page_Up", TS_NEEDS_LAYER, step, 1},
    {"layer-below", N_("Choose the Layer Below"), "<Control>Page_Down", TS_NEEDS_LAYER, step, -1},
    {"hide-layer", N_("Show or Hide"), "<Control>h", TS_NEEDS_LAYER, toggle, TS_TOGGLE_VISIBLE,
     TS_COMMAND_NEW_SECTION},
    {"lock-layer", N_("Lock or Unlock"), "<Control>l", TS_NEEDS_LAYER, toggle, TS_TOGGLE_LOCKED},
    {"hide-others", N_("Show or Hide the Others"), "<Control><Shift>h", TS_NEEDS_LAYER, change,
     SOLO},
    {"lock-others", N_("Lock or Unlock the Others"), "<Control><Shift>l", TS_NEEDS_LAYER, change,
     LOCK_OTHERS},
    {NULL},
};
