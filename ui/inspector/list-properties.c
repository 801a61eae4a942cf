/* Lists the fields that are properties: those of the table of classes, and custom ones. */
#include "game/map/path.h"
#include "ui/inspector/listing.h"

#include <glib/gi18n.h>

enum {
    /* Past this, a link is typed as an id rather than chosen from a list. */
    MOST_OBJECTS_OFFERED = 500,
    /* Each field is several widgets; the rest stay in the file. */
    MOST_FIELDS = 300,
    MOST_OWNERS_NAMING = 500,
};

static void list_members(TsListing *listing, const GArray *chains, TsField *parent);

static const TsElement *find(const TsChain *chain, const char *name, gboolean *is_own)
{
    for (guint i = 0; i < chain->count; i++) {
        const TsElement *property = ts_property_find(chain->sources[i], name);
        if (property) {
            *is_own = i == 0;
            return property;
        }
    }
    *is_own = FALSE;
    return NULL;
}

static const char *value_of(const TsChain *chain, const char *name, const char *fallback)
{
    const TsElement *property = find(chain, name, &(gboolean){0});
    return property ? ts_property_value(property) : fallback;
}

static void read_values(TsField *field, const GArray *chains, const char *fallback)
{
    for (guint i = 0; i < chains->len; i++) {
        gboolean is_own;
        const TsElement *property = find(&g_array_index(chains, TsChain, i), field->name, &is_own);
        ts_field_merge(field, i, property ? ts_property_value(property) : fallback, is_own);
    }
}

static gboolean suits_link(const TsField *field, const TsObject *object)
{
    if (field->trait == ts_trait(TS_TRAIT_SWITCH))
        return ts_class_from_name(object->class_name) == TS_CLASS_SWITCH;
    if (field->trait == ts_trait(TS_TRAIT_PATH))
        return object->shape == TS_SHAPE_POLYLINE || object->shape == TS_SHAPE_POLYGON;
    return TRUE;
}

static void offer_objects(TsField *field, const TsMap *map)
{
    guint count = 0;
    for (guint i = 0; i < map->layer_count; i++)
        count += map->layers[i].object_count;
    field->least = 0;
    field->control = count > MOST_OBJECTS_OFFERED ? TS_CONTROL_NUMBER : TS_CONTROL_CHOICE;
    if (field->control == TS_CONTROL_NUMBER)
        return;
    ts_field_add_choice(field, field->trait && g_strcmp0(field->value, "0") != 0 ? "" : "0",
                        _("None"));
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (guint i = 0; i < layer->object_count; i++) {
            const TsObject *object = ts_layer_object(layer, i);
            g_autofree char *label = ts_object_label(object);
            if (object->id && suits_link(field, object))
                ts_field_add_choice(field, ts_spell_number(object->id).text, label);
        }
    }
}

static void choose_by_type(TsListing *listing, TsField *field)
{
    static const TsControl controls[TS_PROPERTY_UNKNOWN + 1] = {
        [TS_PROPERTY_STRING] = TS_CONTROL_TEXT,  [TS_PROPERTY_INT] = TS_CONTROL_NUMBER,
        [TS_PROPERTY_FLOAT] = TS_CONTROL_NUMBER, [TS_PROPERTY_BOOL] = TS_CONTROL_SWITCH,
        [TS_PROPERTY_COLOR] = TS_CONTROL_COLOR,  [TS_PROPERTY_FILE] = TS_CONTROL_FILE,
        [TS_PROPERTY_UNKNOWN] = TS_CONTROL_TEXT,
    };
    field->control = controls[field->type];
    if (field->type == TS_PROPERTY_OBJECT)
        offer_objects(field, listing->map);
    if (field->control == TS_CONTROL_TEXT && field->value && strchr(field->value, '\n'))
        field->control = TS_CONTROL_LINES;
}

/* The kit's tunes, as they lie beside the kit's tileset: built in, or copied. */
static void offer_tunes(TsField *field, const TsMap *map)
{
    static const char *const tunes[] = {"meadow", "hills", "dungeon", "chase"};
    const char *kit = NULL;
    for (guint i = 0; i < map->tileset_count; i++)
        if (g_str_has_suffix(map->tilesets[i].tileset->folder, "/" TS_KIT_NAME))
            kit = map->tilesets[i].tileset->folder;
    for (guint i = 0; kit && i < G_N_ELEMENTS(tunes); i++) {
        g_autofree char *path = g_strdup_printf("%s/sounds/music-%s.wav", kit, tunes[i]);
        g_autofree char *reference = ts_path_relative(map->folder, path);
        ts_field_add_choice(field, reference, tunes[i]);
    }
}

static void list_trait(TsListing *listing, const TsTrait *trait)
{
    static const TsPropertyType types[] = {
        [TS_TRAIT_IS_BOOL] = TS_PROPERTY_BOOL,     [TS_TRAIT_IS_INT] = TS_PROPERTY_INT,
        [TS_TRAIT_IS_FLOAT] = TS_PROPERTY_FLOAT,   [TS_TRAIT_IS_FILE] = TS_PROPERTY_FILE,
        [TS_TRAIT_IS_OBJECT] = TS_PROPERTY_OBJECT, [TS_TRAIT_IS_CHOICES] = TS_PROPERTY_STRING,
    };
    const char *dot = strchr(trait->name, '.');
    TsField *field =
        ts_listing_add(listing, TS_FIELD_PROPERTY, trait->name, dot ? dot + 1 : trait->name);
    g_strdelimit(field->label, "_", ' ')[0] = g_ascii_toupper(field->label[0]);
    g_autofree char *takes = ts_trait_describe(trait);
    field->help =
        g_strdup_printf(_("%s\n\n“%s” takes %s. Default: %s."), _(trait->help), trait->name, takes,
                        *trait->fallback ? trait->fallback : _("none"));
    field->trait = trait;
    field->type = types[trait->type];
    read_values(field, listing->chains, trait->fallback);
    choose_by_type(listing, field);
    if (trait->type == TS_TRAIT_IS_INT || trait->type == TS_TRAIT_IS_FLOAT) {
        field->least = trait->least;
        field->most = trait->most;
        field->step = trait->type == TS_TRAIT_IS_FLOAT ? 0.25 : 1;
    } else if (trait == ts_trait(TS_PLAY_MUSIC)) {
        offer_tunes(field, listing->map);
    } else if (trait == ts_trait(TS_TRAIT_TEXT)) {
        field->control = TS_CONTROL_LINES;
    } else if (trait->type == TS_TRAIT_IS_CHOICE) {
        field->control = TS_CONTROL_CHOICE;
        if (!*trait->fallback)
            ts_field_add_choice(field, "", _("None"));
        for (const char *const *choice = trait->choices; *choice; choice++)
            ts_field_add_choice(field, *choice, *choice);
    }
}

static void list_plays_as(TsListing *listing)
{
    TsField *field = ts_listing_add(listing, TS_FIELD_PROPERTY, TS_PLAYS_AS, _("Plays as"));
    field->control = TS_CONTROL_CHOICE;
    field->help = g_strdup(_("What the game takes this for. Automatic goes by tilestep.ini, its "
                             "class, its collision shapes and its layer’s name."));
    ts_field_add_choice(field, "", _("Automatic"));
    ts_field_add_choice(field, "none", _("Nothing"));
    for (TsClass kind = TS_CLASS_NONE + 1; kind < TS_CLASS_COUNT; kind++)
        if (listing->subject->owners.kind != TS_OWNER_TILES || !ts_class_info(kind)->object_only)
            ts_field_add_choice(field, ts_class_info(kind)->name, ts_class_info(kind)->name);
    read_values(field, listing->chains, "");
}

/* A rule that the map's mode or goal does not use stays out of the way until it is set. */
static gboolean is_idle(const TsChain *map, TsTraitId id)
{
    if (value_of(map, ts_trait(id)->name, NULL))
        return FALSE;
    if (id == TS_PLAY_GRAVITY || id == TS_PLAY_JUMP)
        return !g_str_equal(value_of(map, ts_trait(TS_PLAY_MODE)->name, ""), "platform");
    return id == TS_PLAY_SCORE &&
           !g_str_equal(value_of(map, ts_trait(TS_PLAY_GOAL)->name, ""), "score");
}

void ts_list_traits(TsListing *listing)
{
    TsOwnerKind owner = listing->subject->owners.kind;
    if (owner == TS_OWNER_TILESET)
        return;
    guint32 kinds = 0;
    for (guint i = 0; i < listing->chains->len; i++) {
        const TsChain *chain = &g_array_index(listing->chains, TsChain, i);
        TsClass kind = ts_class_from_name(value_of(chain, TS_PLAYS_AS, ts_chain_class(chain)));
        kinds |= owner == TS_OWNER_MAP ? 1U : kind ? 1U << kind : 1U << TS_CLASS_COUNT;
    }
    for (TsTraitId id = 0; owner != TS_OWNER_LAYER && id < TS_TRAITS; id++)
        if ((ts_trait(id)->classes & kinds) == kinds &&
            !is_idle(&g_array_index(listing->chains, TsChain, 0), id))
            list_trait(listing, ts_trait(id));
    if (owner != TS_OWNER_MAP)
        list_plays_as(listing);
}

static char *flag_names(const TsProjectType *type, const char *bits)
{
    gint64 number = 0;
    ts_parse_int(bits, &number);
    GString *names = g_string_new(NULL);
    for (guint i = 0; type->values[i] && i < 32; i++)
        if (number >> i & 1)
            g_string_append_printf(names, "%s%s", names->len ? "," : "", type->values[i]);
    return g_string_free(names, FALSE);
}

static void choose_by_enum(TsField *field, const TsProjectType *type)
{
    gboolean is_number = field->type == TS_PROPERTY_INT;
    field->control = type->is_flags ? TS_CONTROL_FLAGS : TS_CONTROL_CHOICE;
    for (guint i = 0; type->values[i]; i++)
        ts_field_add_choice(
            field, is_number && !type->is_flags ? ts_spell_number(i).text : type->values[i],
            type->values[i]);
    if (is_number && type->is_flags && field->value) {
        g_autofree char *bits = field->value;
        field->value = flag_names(type, bits);
    }
}

/* `inner` holds, for each owner, the elements that give this property a value. */
static void list_value(TsListing *listing, TsField *field, const TsElement *property, GArray *inner)
{
    const TsProjectType *type = ts_project_type_of(listing->subject->project, property);
    field->type = ts_property_type(property);
    field->type_name = g_strdup(ts_element_get(property, "propertytype"));
    field->help =
        g_strdup_printf("%s: %s", field->label,
                        field->type_name ? field->type_name : ts_property_type_name(field->type));
    if (field->type != TS_PROPERTY_CLASS && field->type != TS_PROPERTY_LIST) {
        if (type && !type->is_class)
            choose_by_enum(field, type);
        else
            choose_by_type(listing, field);
        return;
    }
    field->can_add = field->type == TS_PROPERTY_LIST || !type;
    for (guint i = 0; type && type->is_class && i < inner->len; i++) {
        TsChain *chain = &g_array_index(inner, TsChain, i);
        chain->count = MIN(chain->count + 1, TS_MOST_SOURCES);
        chain->sources[chain->count - 1] = type->members;
    }
    list_members(listing, inner, field);
}

static TsField *add_member(TsListing *listing, TsField *parent, const char *name)
{
    TsField *field = ts_listing_add(listing, TS_FIELD_PROPERTY, name, name);
    field->parent = parent ? ts_field_ref(parent) : NULL;
    field->depth = parent ? parent->depth + 1 : 0;
    return field;
}

static void list_named(TsListing *listing, const GArray *chains, TsField *parent,
                       const TsElement *property)
{
    TsField *field = add_member(listing, parent, ts_property_name(property));
    read_values(field, chains, "");
    field->is_custom = TRUE;
    g_autoptr(GArray) inner = g_array_copy((GArray *)chains);
    for (guint i = 0; i < inner->len; i++) {
        TsChain *chain = &g_array_index(inner, TsChain, i);
        for (guint k = 0; k < chain->count; k++) {
            chain->sources[k] = ts_property_find(chain->sources[k], field->name);
            if (k > 0 && chain->sources[k] && field->is_custom) {
                field->is_custom = FALSE;
                field->model = ts_element_ref(chain->sources[k]);
            }
        }
    }
    list_value(listing, field, property, inner);
}

/* Lists have no names to match items by, so with several owners the first one's is shown. */
static void list_items(TsListing *listing, const TsChain *chain, TsField *list)
{
    guint source = 0;
    while (source + 1 < chain->count && !chain->sources[source])
        source++;
    int index = 0;
    const TsElement *item;
    for (guint i = 0; listing->fields->len < MOST_FIELDS &&
                      (item = ts_element_next(chain->sources[source], TS_TAG_ITEM, &i));) {
        TsField *field = add_member(listing, list, ts_spell_number(index + 1).text);
        field->item = index++;
        ts_field_merge(field, 0, ts_property_value(item), TRUE);
        g_autoptr(GArray) inner = g_array_new(FALSE, FALSE, sizeof(TsChain));
        g_array_append_vals(inner, &(TsChain){{item}, 1}, 1);
        list_value(listing, field, item, inner);
    }
}

static gboolean is_listed(const TsListing *listing, const char *name)
{
    for (guint i = 0; i < listing->fields->len; i++) {
        const TsField *field = listing->fields->pdata[i];
        if (field->role == TS_FIELD_PROPERTY && !field->parent && g_str_equal(field->name, name))
            return TRUE;
    }
    return FALSE;
}

/* What a kit tile says about its own picture means nothing on an object that is made from it. */
static gboolean describes_art(const char *name)
{
    return g_str_has_prefix(name, "palette.") ||
           g_strv_contains((const char *[]){"sprite", "pose", "facing", NULL}, name);
}

static void gather(GTree *properties, const TsChain *chain, gboolean is_top)
{
    for (guint k = chain->count; k-- > 0;) {
        const TsElement *property;
        for (guint i = 0; (property = ts_property_next(chain->sources[k], &i));)
            if (!(is_top && k > 0 && describes_art(ts_property_name(property))))
                g_tree_insert(properties, (char *)ts_property_name(property), (gpointer)property);
    }
}

static void list_members(TsListing *listing, const GArray *chains, TsField *parent)
{
    if (parent && parent->type == TS_PROPERTY_LIST) {
        list_items(listing, &g_array_index(chains, TsChain, 0), parent);
        return;
    }
    g_autoptr(GTree) properties = g_tree_new((GCompareFunc)strcmp);
    for (guint i = MIN(chains->len, MOST_OWNERS_NAMING); i-- > 0;)
        gather(properties, &g_array_index(chains, TsChain, i), !parent);
    for (GTreeNode *node = g_tree_node_first(properties);
         node && listing->fields->len < MOST_FIELDS; node = g_tree_node_next(node))
        if (parent || !is_listed(listing, g_tree_node_key(node)))
            list_named(listing, chains, parent, g_tree_node_value(node));
}

void ts_list_properties(TsListing *listing)
{
    list_members(listing, listing->chains, NULL);
    if (listing->fields->len >= MOST_FIELDS)
        ts_listing_add(listing, TS_FIELD_HEADING, "more", _("Any others are kept, but not shown"));
}
