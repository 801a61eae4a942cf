#include "ui/play/controls-dialog.h"

#include "ui/dialogs.h"
#include "ui/play/preferences.h"

#include <glib/gi18n.h>

static const char *const BUTTON_TITLES[TS_BUTTONS] = {
    N_("Left"), N_("Right"), N_("Up"), N_("Down"), N_("Jump"), N_("Sword"),
};

enum { SLOTS = TS_BUTTONS * TS_KEYS_PER_BUTTON };

typedef struct {
    GtkWidget *slots[SLOTS];
    int waiting; /* the slot that takes the next key, or -1 */
} Keys;

static char *describe_key(GtkWidget *widget, guint key)
{
    guint keyval;
    if (!key || !gdk_display_translate_key(gtk_widget_get_display(widget), key, 0, 0, &keyval, NULL,
                                           NULL, NULL))
        return g_strdup(_("None"));
    return gtk_accelerator_get_label(keyval, 0);
}

static void show_keys(Keys *keys, int waiting)
{
    const TsBindings bindings = ts_bindings_load();
    keys->waiting = waiting;
    for (int i = 0; i < SLOTS; i++) {
        g_autofree char *name = describe_key(
            keys->slots[i], bindings.keys[i / TS_KEYS_PER_BUTTON][i % TS_KEYS_PER_BUTTON]);
        gtk_button_set_label(GTK_BUTTON(keys->slots[i]), i == waiting ? _("Press a key…") : name);
    }
}

static void on_slot_clicked(GtkWidget *button, Keys *keys)
{
    for (int i = 0; i < SLOTS; i++)
        if (keys->slots[i] == button)
            show_keys(keys, i);
}

static gboolean on_key(GtkEventControllerKey *controller, guint keyval, guint key,
                       GdkModifierType modifiers, Keys *keys)
{
    if (keys->waiting < 0)
        return GDK_EVENT_PROPAGATE;
    if (keyval != GDK_KEY_Escape) {
        TsBindings bindings = ts_bindings_load();
        ts_bindings_set(&bindings, keys->waiting / TS_KEYS_PER_BUTTON,
                        keys->waiting % TS_KEYS_PER_BUTTON, keyval == GDK_KEY_BackSpace ? 0 : key);
        ts_bindings_save(&bindings);
    }
    show_keys(keys, -1);
    return GDK_EVENT_STOP;
}

static void on_reset(GtkWidget *button, Keys *keys)
{
    const TsBindings bindings = ts_bindings_default();
    ts_bindings_save(&bindings);
    show_keys(keys, -1);
}

static void add_title(GtkGrid *grid, int row, const char *title)
{
    GtkWidget *label = gtk_label_new(title);
    gtk_widget_set_halign(label, GTK_ALIGN_START);
    gtk_grid_attach(grid, label, 0, row, 1, 1);
}

static void add_keys(GtkGrid *grid, Keys *keys)
{
    for (int i = 0; i < SLOTS; i++) {
        const int row = i / TS_KEYS_PER_BUTTON, column = i % TS_KEYS_PER_BUTTON;
        if (!column)
            add_title(grid, row, _(BUTTON_TITLES[row]));
        g_autofree char *tooltip =
            g_strdup_printf(_("Key %d for %s"), column + 1, _(BUTTON_TITLES[row]));
        keys->slots[i] = g_object_new(GTK_TYPE_BUTTON, "width-request", 140, "hexpand", TRUE,
                                      "tooltip-text", tooltip, NULL);
        g_signal_connect(keys->slots[i], "clicked", G_CALLBACK(on_slot_clicked), keys);
        gtk_grid_attach(grid, keys->slots[i], column + 1, row, 1, 1);
    }
    GtkWidget *reset = gtk_button_new_with_mnemonic(_("_Reset Keys"));
    g_signal_connect(reset, "clicked", G_CALLBACK(on_reset), keys);
    gtk_grid_attach(grid, reset, 2, TS_BUTTONS, 1, 1);
    show_keys(keys, -1);
}

static void on_volume(GtkRange *range, gpointer preference)
{
    ts_preference_set(GPOINTER_TO_INT(preference), (int)gtk_range_get_value(range));
}

static void add_volume(GtkGrid *grid, int row, const char *title, TsPreference preference)
{
    GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);
    gtk_range_set_value(GTK_RANGE(scale), ts_preference_get(preference));
    gtk_accessible_update_property(GTK_ACCESSIBLE(scale), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    g_signal_connect(scale, "value-changed", G_CALLBACK(on_volume), GINT_TO_POINTER(preference));
    add_title(grid, row, title);
    gtk_grid_attach(grid, scale, 1, row, 2, 1);
}

void ts_controls_dialog_show(GtkWidget *parent)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, "margin-start", 18,
                     "margin-end", 18, "margin-top", 12, "margin-bottom", 18, NULL);
    Keys *keys = g_new(Keys, 1);
    g_object_set_data_full(G_OBJECT(grid), "keys", keys, g_free);
    add_keys(grid, keys);
    add_volume(grid, TS_BUTTONS + 1, _("Effects"), TS_PREFER_EFFECTS);
    add_volume(grid, TS_BUTTONS + 2, _("Music"), TS_PREFER_MUSIC);

    GtkWindow *window = ts_dialog_window_new(parent, _("Controls and Sound"), GTK_WIDGET(grid));
    GtkEventController *controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_key), keys);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
    gtk_window_present(window);
}
