#include "ui/commands/commands.h"

#include "editor/document/layers.h"
#include "editor/document/selection.h"
#include "ui/widgets.h"

struct TsCommands {
    TsWindow *window;
    GArray *entries;
};

static const struct {
    const char *title;
    const TsCommand *commands; /* NULL for the tools */
    gboolean works_while_typing;
} groups[] = {
    {N_("File"), ts_file_commands, TRUE},
    {N_("Edit"), ts_edit_commands},
    {N_("Tools"), NULL},
    {N_("Brush"), ts_brush_commands},
    {N_("Objects"), ts_object_commands},
    {N_("Layer"), ts_layer_commands},
    {N_("Map"), ts_map_commands},
    {N_("View"), ts_view_commands},
    {N_("Play"), ts_play_commands, TRUE},
    {N_("Help"), ts_help_commands, TRUE},
};

static TsContext context_of(TsWindow *window, int arg)
{
    TsContext context = {window, ts_window_toolbox(window), ts_window_tab(window), .arg = arg};
    if (context.tab && ts_tab_document(context.tab)) {
        context.document = ts_tab_document(context.tab);
        context.canvas = ts_tab_canvas(context.tab);
        context.layer = ts_document_layer(context.document);
    }
    return context;
}

static gboolean is_met(TsNeeds needs, const TsContext *context)
{
    TsDocument *document = context->document;
    if (needs >= TS_NEEDS_MAP && !document)
        return FALSE;
    if (needs >= TS_NEEDS_EDITOR && ts_tab_is_playing(context->tab))
        return FALSE;
    if (needs >= TS_NEEDS_LAYER && !context->layer)
        return FALSE;
    switch (needs) {
    case TS_NEEDS_TAB:
        return context->tab != NULL;
    case TS_NEEDS_FILE:
        return ts_document_path(document) != NULL;
    case TS_NEEDS_UNDO:
        return ts_document_undo_label(document) != NULL;
    case TS_NEEDS_REDO:
        return ts_document_redo_label(document) != NULL;
    case TS_NEEDS_STAMP:
        return ts_toolbox_stamp(context->toolbox) != NULL;
    case TS_NEEDS_SELECTION:
        return !ts_selection_is_empty(document);
    case TS_NEEDS_OBJECTS:
        return ts_selection_objects(document)->len > 0;
    case TS_NEEDS_GROUP:
        return context->layer->kind == TS_LAYER_GROUP;
    case TS_NEEDS_MERGE:
        return ts_layers_can_merge_down(ts_document_map(document), context->layer);
    default:
        return TRUE;
    }
}

gboolean ts_command_is_enabled(const TsCommandEntry *entry)
{
    TsContext context = context_of(entry->window, 0);
    return is_met(entry->command.needs, &context);
}

static gboolean is_typing(TsWindow *window)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
}

/* Leaving the field commits what was typed, so that it is saved or played too. */
static void commit_typing(TsWindow *window)
{
    if (is_typing(window) && ts_window_tab(window))
        ts_tab_focus(ts_window_tab(window));
}

static void on_activate(GSimpleAction *action, GVariant *parameter, const TsCommandEntry *entry)
{
    TsWindow *window = g_object_ref(entry->window);
    commit_typing(window);
    TsContext context = context_of(window, entry->command.arg);
    if (is_met(entry->command.needs, &context))
        entry->command.run(&context);
    ts_window_update(window);
    g_object_unref(window);
}

static gboolean on_keys(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    const TsCommandEntry *entry = data;
    if (!ts_command_is_enabled(entry) || (is_typing(entry->window) && !entry->works_while_typing))
        return FALSE;
    commit_typing(entry->window);
    return gtk_widget_activate_action(widget, entry->action, NULL);
}

static void add_entry(TsCommands *self, TsCommand command, guint group)
{
    TsCommandEntry entry = {command, groups[group].title, groups[group].works_while_typing,
                            .window = self->window};
    entry.action = g_strconcat(command.run ? "win." : "", command.name, NULL);
    guint key = 0;
    GdkModifierType modifiers = 0;
    if (command.keys) {
        entry.accelerator = g_strndup(command.keys, strcspn(command.keys, "|"));
    } else if (!groups[group].commands && ts_tool_info(command.arg)->key) {
        entry.accelerator = g_strdup_printf("%c", g_ascii_tolower(ts_tool_info(command.arg)->key));
    }
    if (entry.accelerator)
        gtk_accelerator_parse(entry.accelerator, &key, &modifiers);
    entry.keys_label = key ? gtk_accelerator_get_label(key, modifiers) : g_strdup("");
    g_array_append_val(self->entries, entry);
}

static void install(TsCommandEntry *entry, GtkShortcutController *keys)
{
    const TsCommand *command = &entry->command;
    if (command->run) {
        entry->simple = command->is_on ? g_simple_action_new_stateful(command->name, NULL,
                                                                      g_variant_new_boolean(FALSE))
                                       : g_simple_action_new(command->name, NULL);
        g_signal_connect(entry->simple, "activate", G_CALLBACK(on_activate), entry);
        g_action_map_add_action(G_ACTION_MAP(entry->window), G_ACTION(entry->simple));
    }
    if (command->keys && !(command->flags & TS_COMMAND_TOOL_KEY))
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->keys),
                                   gtk_callback_action_new(on_keys, entry, NULL)));
}

static void clear_entry(gpointer data)
{
    TsCommandEntry *entry = data;
    g_free(entry->action);
    g_free(entry->accelerator);
    g_free(entry->keys_label);
    g_clear_object(&entry->simple);
}

TsCommands *ts_commands_new(TsWindow *window)
{
    TsCommands *self = g_new(TsCommands, 1);
    *self = (TsCommands){window, g_array_new(FALSE, FALSE, sizeof(TsCommandEntry))};
    g_array_set_clear_func(self->entries, clear_entry);
    for (guint group = 0; group < G_N_ELEMENTS(groups); group++) {
        for (const TsCommand *command = groups[group].commands; command && command->name; command++)
            add_entry(self, *command, group);
        for (TsToolId tool = 0; !groups[group].commands && tool < TS_TOOL_COUNT; tool++)
            add_entry(self, ts_tool_command(tool), group);
    }

    /* They come before the focused widget, as lists and scrollers bind some of the same keys. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    for (guint i = 0; i < self->entries->len; i++)
        install(&g_array_index(self->entries, TsCommandEntry, i), GTK_SHORTCUT_CONTROLLER(keys));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    g_object_set_data(G_OBJECT(window), "commands", self);
    return self;
}

void ts_commands_free(TsCommands *commands)
{
    g_array_unref(commands->entries);
    g_free(commands);
}

TsCommands *ts_commands_of(TsWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "commands");
}

void ts_commands_update(TsCommands *commands)
{
    TsContext context = context_of(commands->window, 0);
    for (guint i = 0; i < commands->entries->len; i++) {
        const TsCommandEntry *entry = &g_array_index(commands->entries, TsCommandEntry, i);
        if (!entry->simple)
            continue;
        context.arg = entry->command.arg;
        gboolean is_enabled = is_met(entry->command.needs, &context);
        g_simple_action_set_enabled(entry->simple, is_enabled);
        if (entry->command.is_on && is_enabled)
            g_simple_action_set_state(entry->simple,
                                      g_variant_new_boolean(entry->command.is_on(&context)));
    }
}

const TsCommandEntry *ts_commands_list(const TsCommands *commands, guint *count)
{
    *count = commands->entries->len;
    return &g_array_index(commands->entries, TsCommandEntry, 0);
}

GtkWidget *ts_commands_button_new(const TsCommands *commands, const char *name)
{
    guint count;
    const TsCommandEntry *entry = ts_commands_list(commands, &count);
    const TsCommandEntry *last = entry + count - 1;
    for (; !g_str_equal(entry->command.name, name); entry++)
        g_assert(entry < last);
    const char *label = _(entry->command.label);
    g_autofree char *tooltip =
        *entry->keys_label ? g_strdup_printf("%s (%s)", label, entry->keys_label) : NULL;
    g_autofree char *icon = entry->command.icon
                                ? g_strconcat(entry->command.icon, "-symbolic", NULL)
                                : g_strdup_printf("tilestep-%s-symbolic", name);
    return ts_widget_describe(
        g_object_new(entry->command.is_on ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "icon-name",
                     icon, "has-frame", FALSE, "focus-on-click", FALSE, "action-name",
                     entry->action, NULL),
        label, tooltip);
}

static GMenu *group_menu_new(const TsCommands *commands, const char *group)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) section = NULL;
    for (guint i = 0; i < commands->entries->len; i++) {
        const TsCommandEntry *entry = &g_array_index(commands->entries, TsCommandEntry, i);
        if (!g_str_equal(entry->group, group))
            continue;
        if (!section || entry->command.flags & TS_COMMAND_NEW_SECTION) {
            g_clear_object(&section);
            section = g_menu_new();
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        }
        g_autoptr(GMenuItem) item = g_menu_item_new(_(entry->command.label), entry->action);
        if (entry->accelerator)
            g_menu_item_set_attribute(item, "accel", "s", entry->accelerator);
        g_menu_append_item(section, item);
    }
    return menu;
}

/* The tools and Play have buttons of their own, and Help is spread out at the end. */
static GMenu *main_menu_new(const TsCommands *commands)
{
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (!groups[i].commands || groups[i].commands == ts_play_commands)
            continue;
        g_autoptr(GMenu) part = group_menu_new(commands, groups[i].title);
        if (groups[i].commands == ts_help_commands)
            g_menu_append_section(menu, NULL, G_MENU_MODEL(part));
        else
            g_menu_append_submenu(menu, _(groups[i].title), G_MENU_MODEL(part));
    }
    return menu;
}

static void focus_map(GtkWidget *popover, TsWindow *window)
{
    if (ts_window_tab(window))
        ts_tab_focus(ts_window_tab(window));
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    const TsCommands *commands = data;
    const char *group = g_object_get_data(G_OBJECT(button), "command-group");
    if (gtk_menu_button_get_menu_model(button))
        return;
    ts_menu_button_take(button, group ? group_menu_new(commands, group) : main_menu_new(commands));
    g_signal_connect_after(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(focus_map),
                           commands->window);
}

void ts_commands_attach_menu(const TsCommands *commands, GtkMenuButton *button, const char *group)
{
    g_object_set_data(G_OBJECT(button), "command-group", (gpointer)group);
    gtk_menu_button_set_create_popup_func(button, fill_menu, (gpointer)commands, NULL);
}
