/* Lists the fields: what names the owners, their properties, and then their other attributes. */
#include "editor/document/objects.h"
#include "editor/document/selection.h"
#include "ui/inspector/listing.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name, *label;
    guint owners; /* a bit for each TsOwnerKind; 0 is all whose element has such an attribute */
    double step;
} Attribute;

#define ONLY(kind) (1U << TS_OWNER_##kind)

static const Attribute leading[] = {
    {"name", N_("Name")},
    {"opacity", N_("Opacity"), ONLY(LAYER)},
    {NULL},
};

static const Attribute details[] = {
    {"x", N_("X"), ONLY(OBJECTS)},
    {"y", N_("Y"), ONLY(OBJECTS)},
    {"width", N_("Width"), ONLY(OBJECTS)},
    {"height", N_("Height"), ONLY(OBJECTS)},
    {"rotation", N_("Rotation"), 0, 15},
    {"opacity", N_("Opacity"), ONLY(OBJECTS)},
    {"visible", N_("Visible")},
    {"locked", N_("Locked")},
    {"color", N_("Colour")},
    {"tintcolor", N_("Tint")},
    {"mode", N_("Blend")},
    {"draworder", N_("Draw order")},
    {"offsetx", N_("Offset X")},
    {"offsety", N_("Offset Y")},
    {"parallaxx", N_("Parallax X"), 0, 0.1},
    {"parallaxy", N_("Parallax Y"), 0, 0.1},
    {"repeatx", N_("Repeat X")},
    {"repeaty", N_("Repeat Y")},
    {"backgroundcolor", N_("Background")},
    {"orientation", N_("Grid")},
    {"tilewidth", N_("Tile width")},
    {"tileheight", N_("Tile height")},
    {"spacing", N_("Spacing")},
    {"margin", N_("Margin")},
    {"renderorder", N_("Draw order")},
    {"hexsidelength", N_("Hexagon side")},
    {"staggeraxis", N_("Stagger axis")},
    {"staggerindex", N_("Stagger index")},
    {"skewx", N_("Skew X")},
    {"skewy", N_("Skew Y")},
    {"parallaxoriginx", N_("Parallax X at")},
    {"parallaxoriginy", N_("Parallax Y at")},
    {"objectalignment", N_("Objects hang")},
    {"tilerendersize", N_("Drawn size")},
    {"fillmode", N_("Fill")},
    {"probability", N_("Probability"), 0, 0.1},
    {NULL},
};

static const Attribute text_style[] = {
    {"fontfamily", N_("Font")},
    {"pixelsize", N_("Size")},
    {"color", N_("Colour")},
    {"bold", N_("Bold")},
    {"italic", N_("Italic")},
    {"underline", N_("Underline")},
    {"strikeout", N_("Strike out")},
    {"wrap", N_("Wrap")},
    {"halign", N_("Across")},
    {"valign", N_("Down")},
    {NULL},
};

static const TsChain *chain_at(const TsListing *listing, guint index)
{
    return &g_array_index(listing->chains, TsChain, index);
}

const char *ts_chain_class(const TsChain *chain)
{
    if (chain->object)
        return chain->object->class_name;
    return chain->sources[0] ? ts_class_of(chain->sources[0]) : "";
}

static gboolean suits_grid(const char *name, const TsGrid *grid)
{
    if (g_str_has_prefix(name, "stagger"))
        return ts_grid_is_staggered(grid);
    if (g_str_has_prefix(name, "skew"))
        return grid->orientation == TS_ORIENTATION_OBLIQUE;
    return !g_str_has_prefix(name, "hex") || grid->orientation == TS_ORIENTATION_HEXAGONAL;
}

static void choose_control(TsField *field, const TsAttributeSpec *spec)
{
    static const TsControl controls[] = {
        [TS_VALUE_TEXT] = TS_CONTROL_TEXT,     [TS_VALUE_INT] = TS_CONTROL_NUMBER,
        [TS_VALUE_NUMBER] = TS_CONTROL_NUMBER, [TS_VALUE_BOOL] = TS_CONTROL_SWITCH,
        [TS_VALUE_COLOR] = TS_CONTROL_COLOR,   [TS_VALUE_CHOICE] = TS_CONTROL_CHOICE,
    };
    field->control = g_str_equal(spec->name, "opacity") ? TS_CONTROL_SLIDER : controls[spec->type];
    if (spec->type == TS_VALUE_INT) {
        field->type = TS_PROPERTY_INT;
        field->least = (double)spec->min;
        field->most = (double)spec->max;
    }
    for (const char *const *choice = spec->choices; choice && *choice; choice++)
        ts_field_add_choice(field, *choice, *choice);
}

static void read_attribute(TsListing *listing, TsField *field, const TsAttributeSpec *spec)
{
    const char *fallback = spec->fallback ? spec->fallback : spec->choices ? *spec->choices : "";
    for (guint i = 0; i < listing->chains->len && (!i || field->value); i++) {
        const TsChain *chain = chain_at(listing, i);
        const TsTemplate *template = chain->object ? chain->object->template : NULL;
        gboolean is_style = field->role == TS_FIELD_TEXT_STYLE;
        const char *own = ts_element_get(is_style && chain->object ? chain->object->shape_element
                                                                   : chain->sources[0],
                                         spec->name);
        const char *inherited = ts_element_get_text(template && !is_style ? template->object : NULL,
                                                    spec->name, fallback);
        /* Only a colour, and what overrides a template, has a way back that is worth a button. */
        gboolean can_reset = spec->type == TS_VALUE_COLOR || (template && spec->fallback);
        ts_field_merge(field, i, own ? own : inherited, own && can_reset);
    }
}

static void list_attributes(TsListing *listing, const Attribute *attributes, TsTag tag)
{
    for (const Attribute *attribute = attributes; attribute->name; attribute++) {
        const TsAttributeSpec *spec = ts_tag_attribute(tag, attribute->name);
        if (!spec ||
            (attribute->owners && !(attribute->owners >> listing->subject->owners.kind & 1)) ||
            !suits_grid(spec->name, &listing->map->grid))
            continue;
        TsField *field =
            ts_listing_add(listing, tag == TS_TAG_TEXT ? TS_FIELD_TEXT_STYLE : TS_FIELD_ATTRIBUTE,
                           spec->name, _(attribute->label));
        field->step = attribute->step > 0 ? attribute->step : 1;
        choose_control(field, spec);
        read_attribute(listing, field, spec);
    }
}

static void list_class(TsListing *listing, TsTag tag)
{
    TsField *field = ts_listing_add(listing, TS_FIELD_CLASS, "class", _("Class"));
    field->control = TS_CONTROL_TEXT;
    for (guint i = 0; i < listing->chains->len; i++)
        ts_field_merge(field, i, ts_chain_class(chain_at(listing, i)), FALSE);
    if (tag == TS_TAG_OBJECT || tag == TS_TAG_TILE) {
        for (TsClass kind = TS_CLASS_NONE + 1; kind < TS_CLASS_COUNT; kind++)
            if (tag == TS_TAG_OBJECT || !ts_class_info(kind)->object_only)
                ts_field_add_choice(field, ts_class_info(kind)->name, ts_class_info(kind)->name);
        if (ts_class_from_name(field->value))
            field->help = g_strdup(_(ts_class_info(ts_class_from_name(field->value))->help));
    }
    const TsProject *project = listing->subject->project;
    for (guint i = 0; project && i < project->type_count; i++) {
        const TsProjectType *type = &project->types[i];
        if (type->is_class && type->uses & ts_class_use_of(tag) && !ts_class_from_name(type->name))
            ts_field_add_choice(field, type->name, type->name);
    }
}

static void list_text(TsListing *listing)
{
    for (guint i = 0; i < listing->chains->len; i++)
        if (!chain_at(listing, i)->object || chain_at(listing, i)->object->shape != TS_SHAPE_TEXT)
            return;
    TsField *words = ts_listing_add(listing, TS_FIELD_WORDS, "text", _("Text"));
    words->control = TS_CONTROL_LINES;
    for (guint i = 0; i < listing->chains->len; i++) {
        TsSpan text = ts_element_text(chain_at(listing, i)->object->shape_element);
        ts_field_merge(words, i, text.length ? text.data : "", FALSE);
    }
    list_attributes(listing, text_style, TS_TAG_TEXT);
}

static void list_image(TsListing *listing)
{
    TsField *field = ts_listing_add(listing, TS_FIELD_IMAGE, "image", _("Image"));
    field->control = TS_CONTROL_FILE;
    const TsElement *image = ts_element_find(chain_at(listing, 0)->sources[0], TS_TAG_IMAGE);
    ts_field_merge(field, 0, ts_element_get_text(image, "source", ""), FALSE);
}

static GArray *chains_new(const TsInspected *subject)
{
    g_autoptr(GPtrArray) elements = ts_owners_elements(subject->document, subject->owners);
    GArray *chains = g_array_sized_new(FALSE, FALSE, sizeof(TsChain), elements->len);
    const GArray *objects = ts_selection_objects(subject->document);
    for (guint i = 0; i < elements->len; i++) {
        TsChain chain = {{elements->pdata[i]}, 1};
        if (subject->owners.kind == TS_OWNER_OBJECTS) {
            const TsObject *object = ts_object_of(g_array_index(objects, TsObjectRef, i));
            chain.object = object;
            chain.sources[chain.count++] = object->template ? object->template->object : NULL;
            chain.sources[chain.count++] = object->tile ? object->tile->element : NULL;
        }
        const TsProjectType *type = ts_project_type(subject->project, ts_chain_class(&chain));
        if (type && type->is_class)
            chain.sources[chain.count++] = type->members;
        g_array_append_val(chains, chain);
    }
    return chains;
}

static char *title_of(const TsListing *listing)
{
    guint count = listing->chains->len;
    const TsOwners *owners = &listing->subject->owners;
    if (owners->kind == TS_OWNER_OBJECTS)
        return count == 1 ? ts_object_label(chain_at(listing, 0)->object)
                          : g_strdup_printf(ngettext("%u object", "%u objects", count), count);
    if (owners->kind == TS_OWNER_TILES)
        return count == 1 ? g_strdup_printf(_("Tile %u"), owners->tile_ids[0])
                          : g_strdup_printf(ngettext("%u tile", "%u tiles", count), count);
    return owners->kind == TS_OWNER_MAP ? g_strdup(_("Rules of Play")) : NULL;
}

GPtrArray *ts_fields_list(const TsInspected *subject)
{
    g_autoptr(GArray) chains = chains_new(subject);
    TsListing listing = {subject, ts_document_map(subject->document), chains,
                         g_ptr_array_new_with_free_func((GDestroyNotify)ts_field_unref)};
    if (!chains->len)
        return listing.fields;
    const TsElement *first = chain_at(&listing, 0)->sources[0];
    TsTag tag = first ? ts_element_tag(first) : TS_TAG_TILE;
    gboolean leads_with_class = tag == TS_TAG_OBJECT || tag == TS_TAG_TILE;

    g_autofree char *title = title_of(&listing);
    if (title)
        ts_listing_add(&listing, TS_FIELD_HEADING, "title", title);
    list_attributes(&listing, leading, tag);
    if (leads_with_class)
        list_class(&listing, tag);
    if (tag == TS_TAG_IMAGELAYER)
        list_image(&listing);
    list_text(&listing);
    ts_list_traits(&listing);

    ts_listing_add(&listing, TS_FIELD_HEADING, "properties", _("Custom Properties"))->can_add =
        TRUE;
    ts_list_properties(&listing);

    ts_listing_add(&listing, TS_FIELD_HEADING, "details", _("Details"));
    list_attributes(&listing, details, tag);
    if (!leads_with_class)
        list_class(&listing, tag);
    return listing.fields;
}
