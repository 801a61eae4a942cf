/* Small widgets in the editor's style. Each control gets a tooltip and an accessible name. */
#pragma once

#include <adwaita.h>

/* Gives the widget its accessible name, and a tooltip that is `help`, or for NULL the name. */
GtkWidget *ts_widget_describe(GtkWidget *widget, const char *name, const char *help);

/* A flat button that leaves the keyboard where it is. `action` may be NULL. */
GtkWidget *ts_icon_button_new(const char *icon, const char *name, const char *action);
/* A flat button whose menu is made by `fill` each time it opens. */
GtkWidget *ts_menu_button_new(const char *icon, const char *name, GtkMenuButtonCreatePopupFunc fill,
                              gpointer data);
/* Gives a menu button a popover of `menu`, which it takes over. */
void ts_menu_button_take(GtkMenuButton *button, GMenu *menu);
/* A label at the left that shortens its text rather than widen its panel. */
GtkWidget *ts_label_new(const char *text, const char *style);
/* A dim, centred sentence for a panel with nothing to show. */
GtkWidget *ts_hint_new(const char *text);
/* A drop-down list that shortens its choice rather than widen its panel. */
GtkWidget *ts_drop_down_new(const char *const *labels);
/* Scrolls up and down only. */
GtkWidget *ts_scroller_new(GtkWidget *child);

/* A box of the widgets that follow, up to a NULL. `style` may be NULL. */
GtkWidget *ts_box_new_of(GtkOrientation orientation, const char *style, const gpointer *children);
#define ts_box_new(orientation, style, ...)                                                        \
    ts_box_new_of(orientation, style, (gpointer[]){__VA_ARGS__})
void ts_box_clear(GtkWidget *box);

void ts_widget_set_style(GtkWidget *widget, const char *style, gboolean on);
/* A new widget that holds one of the builder's. */
GtkWidget *ts_widget_from_builder(GtkBuilder *builder, const char *name);
