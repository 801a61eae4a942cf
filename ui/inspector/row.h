/* One line of the inspector: a field's name, its control, and what else can be done to it. */
#pragma once

#include "ui/inspector/field.h"
#include "ui/panel.h"

typedef struct {
    const TsPanelState *panel;
    const TsInspected *subject;
    TsField *field;
    GtkWidget *widget;
    GtkWidget *label, *extra;
    GtkWidget *input;  /* the part of the control that holds the value */
    GtkWidget *swatch; /* colours only */
    TsControl control; /* the field's, unless that cannot show its value */
} TsRow;

/* The row belongs to its widget. The panel and the subject must outlive its place in the panel. */
TsRow *ts_row_new(const TsPanelState *panel, const TsInspected *subject, const TsField *field);
TsRow *ts_row_of(GtkWidget *widget);
gboolean ts_row_can_show(const TsRow *row, const TsField *field);
void ts_row_show(TsRow *row, const TsField *field);

/* For controls. FALSE while the inspector is setting them, or once it has dropped the row. */
gboolean ts_row_is_live(const TsRow *row);
void ts_row_commit(TsRow *row, const char *value);

/* In control.c. */
TsControl ts_control_for(const TsField *field);
GtkWidget *ts_control_new(TsRow *row);
void ts_control_show(TsRow *row);

/* In add-property.c: asks for the name and type of what to add to the row's field. */
void ts_add_property_dialog_show(TsRow *row);
