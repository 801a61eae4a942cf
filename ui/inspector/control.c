/* The widget for each kind of field. Typed text is committed on Enter and on leaving the field. */
#include "game/map/path.h"
#include "ui/dialogs.h"
#include "ui/inspector/row.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *value_or_blank(const TsRow *row)
{
    return row->field->value ? row->field->value : "";
}

static gboolean is_being_edited(const TsRow *row)
{
    return g_object_get_data(G_OBJECT(row->input), "edited") != NULL;
}

static void mark_edited(TsRow *row)
{
    g_object_set_data(G_OBJECT(row->input), "edited", ts_row_is_live(row) ? row : NULL);
}

static void commit_entry(TsRow *row)
{
    if (g_object_steal_data(G_OBJECT(row->input), "edited"))
        ts_row_commit(row, gtk_editable_get_text(GTK_EDITABLE(row->input)));
}

static GtkWidget *entry_new(TsRow *row)
{
    row->input = g_object_new(GTK_TYPE_ENTRY, "width-chars", 2, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(row->input, "changed", G_CALLBACK(mark_edited), row);
    g_signal_connect_swapped(row->input, "activate", G_CALLBACK(commit_entry), row);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit_entry), row);
    gtk_widget_add_controller(row->input, focus);
    return row->input;
}

static void show_entry(TsRow *row)
{
    GtkEditable *entry = GTK_EDITABLE(row->input);
    if (!is_being_edited(row) && !g_str_equal(gtk_editable_get_text(entry), value_or_blank(row)))
        gtk_editable_set_text(entry, value_or_blank(row));
    const char *blank = !row->field->value                       ? _("Mixed")
                        : row->field->control != TS_CONTROL_TEXT ? _("None")
                                                                 : NULL;
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), blank);
}

static GtkWidget *entry_beside(TsRow *row, GtkWidget *button)
{
    return ts_box_new(GTK_ORIENTATION_HORIZONTAL, "linked", entry_new(row), button, NULL);
}

static void on_suggestion(GSimpleAction *action, GVariant *value, gpointer row)
{
    ts_row_commit(row, g_variant_get_string(value, NULL));
}

static void fill_suggestions(GtkMenuButton *button, gpointer data)
{
    TsRow *row = data;
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions),
                                    &(GActionEntry){"take", on_suggestion, "s"}, 1, row);
    gtk_widget_insert_action_group(GTK_WIDGET(button), "suggestion", G_ACTION_GROUP(actions));
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < row->field->values->len; i++) {
        g_autoptr(GString) label = g_string_new(row->field->labels->pdata[i]);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "suggestion.take", "s",
                                          row->field->values->pdata[i]);
        g_menu_append_item(menu, item);
    }
    ts_menu_button_take(button, menu);
}

static GtkWidget *with_suggestions(TsRow *row, GtkWidget *box)
{
    if (row->field->values->len) {
        GtkWidget *button =
            ts_menu_button_new("pan-down-symbolic", _("Suggestions"), fill_suggestions, row);
        gtk_menu_button_set_has_frame(GTK_MENU_BUTTON(button), TRUE);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

static GtkWidget *text_new(TsRow *row)
{
    return with_suggestions(row, entry_beside(row, NULL));
}

static void on_file_chosen(GtkWidget *widget, const char *path, gpointer data)
{
    TsRow *row = data;
    if (!path || !ts_row_is_live(row))
        return;
    g_autofree char *relative =
        ts_path_relative(ts_document_map(row->subject->document)->folder, path);
    ts_row_commit(row, relative);
}

static void choose_file(TsRow *row)
{
    TsFileRequest request = {TS_CHOOSE_OPEN, _("Choose a File"),
                             .folder = ts_document_map(row->subject->document)->folder};
    ts_dialog_choose_file(row->widget, &request, on_file_chosen, row);
}

static GtkWidget *file_new(TsRow *row)
{
    GtkWidget *button = gtk_button_new_from_icon_name("document-open-symbolic");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_file), row);
    return with_suggestions(
        row, entry_beside(row, ts_widget_describe(button, _("Choose a File"), NULL)));
}

static GdkRGBA color_of(const TsRow *row, TsColor fallback)
{
    TsColor color = fallback;
    ts_parse_color(value_or_blank(row), &color);
    return (GdkRGBA){(float)(color >> 16 & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                     (float)(color & 0xff) / 255, (float)(color >> 24) / 255};
}

static void on_color_chosen(GtkWidget *widget, const GdkRGBA *rgba, gpointer row)
{
    if (!rgba)
        return;
    TsColor color = 0;
    const float channels[] = {rgba->alpha, rgba->red, rgba->green, rgba->blue};
    for (guint i = 0; i < G_N_ELEMENTS(channels); i++)
        color = color << 8 | (TsColor)lroundf(channels[i] * 255);
    ts_row_commit(row, ts_spell_color(color, FALSE).text);
}

static void choose_color(TsRow *row)
{
    GdkRGBA color = color_of(row, TS_COLOR_WHITE);
    ts_dialog_choose_color(row->widget, &color, on_color_chosen, row);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer row)
{
    GdkRGBA color = color_of(row, 0);
    cairo_arc(cr, width / 2.0, height / 2.0, 7, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba(cr, &color);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0.5, 0.5, 0.5);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static GtkWidget *color_new(TsRow *row)
{
    row->swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 16, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(row->swatch), draw_swatch, row, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row->swatch, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_color), row);
    return entry_beside(row, ts_widget_describe(button, _("Choose a Colour"), NULL));
}

static void show_color(TsRow *row)
{
    show_entry(row);
    gtk_widget_queue_draw(row->swatch);
}

static void on_lines_changed(GtkTextBuffer *buffer, TsRow *row)
{
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    ts_row_commit(row, text);
}

static GtkWidget *lines_new(TsRow *row)
{
    row->input = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                              FALSE, NULL);
    g_signal_connect(gtk_text_view_get_buffer(GTK_TEXT_VIEW(row->input)), "end-user-action",
                     G_CALLBACK(on_lines_changed), row);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", row->input, "hexpand", TRUE,
                        "height-request", 64, "hscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
}

static void show_lines(TsRow *row)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(row->input));
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    if (!g_str_equal(text, value_or_blank(row)))
        gtk_text_buffer_set_text(buffer, value_or_blank(row), -1);
}

/* The wheel scrolls the inspector; it must not change each value that passes under it. */
static GtkWidget *ignoring_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
    return widget;
}

static double number_of(const TsRow *row)
{
    double number = 0;
    ts_parse_number(value_or_blank(row), &number);
    return number;
}

/* Steps such as 0.1 gather error in the last digits. */
static void commit_number(TsRow *row, double number)
{
    gboolean is_whole =
        row->field->type == TS_PROPERTY_INT || row->field->type == TS_PROPERTY_OBJECT;
    if (number != number_of(row))
        ts_row_commit(row,
                      ts_spell_number(is_whole ? round(number) : round(number * 1e6) / 1e6).text);
}

static void on_spun(GtkSpinButton *spin, TsRow *row)
{
    commit_number(row, gtk_spin_button_get_value(spin));
}

static gboolean on_spin_output(GtkSpinButton *spin)
{
    TsSpelling spelling = ts_spell_number(gtk_spin_button_get_value(spin));
    if (!g_str_equal(spelling.text, gtk_editable_get_text(GTK_EDITABLE(spin))))
        gtk_editable_set_text(GTK_EDITABLE(spin), spelling.text);
    return TRUE;
}

static int on_spin_input(GtkSpinButton *spin, double *number)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(spin)));
    *number = gtk_spin_button_get_value(spin);
    ts_parse_number(g_strstrip(g_strdelimit(text, ",", '.')), number);
    return TRUE;
}

static GtkWidget *number_new(TsRow *row)
{
    const TsField *field = row->field;
    row->input = gtk_spin_button_new_with_range(field->least, field->most, field->step);
    g_object_set(row->input, "numeric", FALSE, "width-chars", 2, "hexpand", TRUE, NULL);
    g_signal_connect(row->input, "output", G_CALLBACK(on_spin_output), NULL);
    g_signal_connect(row->input, "input", G_CALLBACK(on_spin_input), NULL);
    g_signal_connect(row->input, "value-changed", G_CALLBACK(on_spun), row);
    return ignoring_wheel(row->input);
}

static void show_number(TsRow *row)
{
    GtkSpinButton *spin = GTK_SPIN_BUTTON(row->input);
    if (gtk_spin_button_get_value(spin) != number_of(row) ||
        !gtk_widget_get_focus_child(row->input))
        gtk_spin_button_set_value(spin, number_of(row));
}

static void on_slid(GtkRange *range, TsRow *row)
{
    commit_number(row, gtk_range_get_value(range));
}

static GtkWidget *slider_new(TsRow *row)
{
    row->input = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);
    g_object_set(row->input, "hexpand", TRUE, "round-digits", 2, NULL);
    g_signal_connect(row->input, "value-changed", G_CALLBACK(on_slid), row);
    return ignoring_wheel(row->input);
}

static void show_slider(TsRow *row)
{
    gtk_range_set_value(GTK_RANGE(row->input), number_of(row));
}

static void on_checked(GtkCheckButton *check, TsRow *row)
{
    ts_row_commit(row, gtk_check_button_get_active(check) ? "1" : "0");
}

static GtkWidget *switch_new(TsRow *row)
{
    row->input = g_object_new(GTK_TYPE_CHECK_BUTTON, "hexpand", TRUE, NULL);
    g_signal_connect(row->input, "toggled", G_CALLBACK(on_checked), row);
    return row->input;
}

static void show_switch(TsRow *row)
{
    gboolean is_on = FALSE;
    gboolean is_clear = ts_parse_bool(value_or_blank(row), &is_on);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->input), is_on);
    gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(row->input), !is_clear);
}

static void on_selected(GtkDropDown *drop_down, GParamSpec *spec, TsRow *row)
{
    guint index = gtk_drop_down_get_selected(drop_down);
    if (index < row->field->values->len)
        ts_row_commit(row, row->field->values->pdata[index]);
}

static GtkWidget *choice_new(TsRow *row)
{
    row->input = ts_drop_down_new((const char *const *)row->field->labels->pdata);
    g_signal_connect(row->input, "notify::selected", G_CALLBACK(on_selected), row);
    return row->input;
}

/* A value that is none of the choices is shown as it is, after them. */
static void show_choice(TsRow *row)
{
    const TsField *field = row->field;
    GtkDropDown *drop_down = GTK_DROP_DOWN(row->input);
    GListModel *model = gtk_drop_down_get_model(drop_down);
    guint index = field->values->len;
    if (field->value)
        g_ptr_array_find_with_equal_func(field->values, field->value, g_str_equal, &index);
    const char *other = index < field->values->len ? NULL
                        : field->value             ? field->value
                                                   : _("Mixed");
    if (g_strcmp0(other, gtk_string_list_get_string(GTK_STRING_LIST(model), field->values->len)) !=
        0)
        gtk_string_list_splice(GTK_STRING_LIST(model), field->values->len,
                               g_list_model_get_n_items(model) - field->values->len,
                               (const char *[]){other, NULL});
    gtk_drop_down_set_selected(drop_down, index);
}

static void on_flag_toggled(GtkCheckButton *toggled, TsRow *row)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (GtkWidget *check = gtk_widget_get_first_child(row->input); check;
         check = gtk_widget_get_next_sibling(check))
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            g_string_append_printf(names, "%s%s", names->len ? "," : "",
                                   gtk_widget_get_name(check));
    ts_row_commit(row, names->str);
}

static GtkWidget *flags_new(TsRow *row)
{
    row->input = ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, NULL);
    for (guint i = 0; i < row->field->values->len; i++) {
        const char *name = row->field->values->pdata[i];
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", name, "child",
                                        ts_label_new(name, NULL), NULL);
        g_signal_connect(check, "toggled", G_CALLBACK(on_flag_toggled), row);
        gtk_box_append(GTK_BOX(row->input), ts_widget_describe(check, name, NULL));
    }
    return row->input;
}

static void show_flags(TsRow *row)
{
    g_auto(GStrv) names = g_strsplit(value_or_blank(row), ",", -1);
    for (GtkWidget *check = gtk_widget_get_first_child(row->input); check;
         check = gtk_widget_get_next_sibling(check))
        g_object_set(check, "active",
                     g_strv_contains((const char *const *)names, gtk_widget_get_name(check)),
                     "inconsistent", !row->field->value, NULL);
}

static const struct {
    GtkWidget *(*create)(TsRow *row);
    void (*show)(TsRow *row);
} controls[] = {
    [TS_CONTROL_TEXT] = {text_new, show_entry},
    [TS_CONTROL_LINES] = {lines_new, show_lines},
    [TS_CONTROL_NUMBER] = {number_new, show_number},
    [TS_CONTROL_SLIDER] = {slider_new, show_slider},
    [TS_CONTROL_SWITCH] = {switch_new, show_switch},
    [TS_CONTROL_CHOICE] = {choice_new, show_choice},
    [TS_CONTROL_FLAGS] = {flags_new, show_flags},
    [TS_CONTROL_COLOR] = {color_new, show_color},
    [TS_CONTROL_FILE] = {file_new, show_entry},
};

/* A number's control cannot show a mixed, absent or wrong value, and would replace it. */
TsControl ts_control_for(const TsField *field)
{
    double number;
    if ((field->control == TS_CONTROL_NUMBER || field->control == TS_CONTROL_SLIDER) &&
        !(field->value && ts_parse_number(field->value, &number) && number >= field->least &&
          number <= field->most))
        return TS_CONTROL_TEXT;
    return field->control;
}

GtkWidget *ts_control_new(TsRow *row)
{
    return controls[row->control].create(row);
}

void ts_control_show(TsRow *row)
{
    if (controls[row->control].show)
        controls[row->control].show(row);
}
