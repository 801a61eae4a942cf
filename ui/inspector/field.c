#include "ui/inspector/listing.h"

#include <glib/gi18n.h>

static void clear(gpointer data)
{
    TsField *field = data;
    g_free(field->name);
    g_free(field->label);
    g_free(field->help);
    g_free(field->value);
    g_free(field->type_name);
    g_ptr_array_unref(field->values);
    g_ptr_array_unref(field->labels);
    g_clear_pointer(&field->model, ts_element_unref);
    g_clear_pointer(&field->parent, ts_field_unref);
}

TsField *ts_field_ref(const TsField *field)
{
    return g_rc_box_acquire((TsField *)field);
}

void ts_field_unref(TsField *field)
{
    g_rc_box_release_full(field, clear);
}

TsField *ts_listing_add(TsListing *listing, TsFieldRole role, const char *name, const char *label)
{
    TsField *field = g_rc_box_new(TsField);
    *field = (TsField){
        .role = role,
        .name = g_strdup(name),
        .label = g_strdup(label),
        .least = G_MININT32,
        .most = G_MAXINT32,
        .step = 1,
        .values = g_ptr_array_new_null_terminated(1, g_free, TRUE),
        .labels = g_ptr_array_new_null_terminated(1, g_free, TRUE),
        .item = -1,
    };
    g_ptr_array_add(listing->fields, field);
    return field;
}

void ts_field_add_choice(TsField *field, const char *value, const char *label)
{
    g_ptr_array_add(field->values, g_strdup(value));
    g_ptr_array_add(field->labels, g_strdup(label));
}

void ts_field_merge(TsField *field, guint owner, const char *value, gboolean is_own)
{
    field->is_own |= is_own;
    if (owner == 0)
        field->value = g_strdup(value);
    else if (field->value && !g_str_equal(field->value, value))
        g_clear_pointer(&field->value, g_free);
}

static gboolean have_same_strings(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len &&
           (!a->len || g_strv_equal((const char *const *)a->pdata, (const char *const *)b->pdata));
}

gboolean ts_field_is_alike(const TsField *a, const TsField *b)
{
    return a->role == b->role && a->control == b->control && a->depth == b->depth &&
           a->is_custom == b->is_custom && a->can_add == b->can_add && a->least == b->least &&
           a->most == b->most && g_str_equal(a->label, b->label) &&
           g_strcmp0(a->help, b->help) == 0 && have_same_strings(a->labels, b->labels);
}

char *ts_object_label(const TsObject *object)
{
    const char *name = *object->name ? object->name : object->class_name;
    return g_strdup_printf("%s #%u", *name ? name : _("object"), object->id);
}
