#include "game/map/object-page.h"

typedef struct {
    TsMap public;
    TsElement *root;
    char *folder;
    GArray *tilesets; /* of TsMapTileset, each holding a reference */
    TsLayer *layers;
} Map;

/* The snapshot before, and how much of its view still holds. */
typedef struct {
    const TsMap *map;
    gboolean objects_hold;
} Previous;

static int compare_first_gids(gconstpointer a, gconstpointer b)
{
    const guint32 first = ((const TsMapTileset *)a)->first_gid;
    const guint32 second = ((const TsMapTileset *)b)->first_gid;
    return (first > second) - (first < second);
}

static TsTileset *tileset_for(const TsMap *map, const TsElement *element, const TsMap *previous)
{
    for (guint i = 0; previous && i < previous->tileset_count; i++)
        if (previous->tilesets[i].element == element)
            return ts_tileset_ref(previous->tilesets[i].tileset);
    return ts_library_tileset_of(map->library, element, map->folder);
}

static void read_tilesets(Map *self, const TsMap *previous)
{
    self->tilesets = g_array_sized_new(FALSE, FALSE, sizeof(TsMapTileset), 1);
    const TsElement *element;
    for (guint i = 0; (element = ts_element_next(self->root, TS_TAG_TILESET, &i));) {
        const TsMapTileset entry = {element, (guint32)ts_element_get_int(element, "firstgid", 1),
                                    tileset_for(&self->public, element, previous)};
        g_array_append_val(self->tilesets, entry);
    }
    g_array_sort(self->tilesets, compare_first_gids);
    self->public.tilesets = (const TsMapTileset *)self->tilesets->data;
    self->public.tileset_count = self->tilesets->len;
}

gboolean ts_map_same_tiles(const TsMap *a, const TsMap *b)
{
    if (a->tileset_count != b->tileset_count || !ts_grid_equal(&a->grid, &b->grid))
        return FALSE;
    for (guint i = 0; i < a->tileset_count; i++)
        if (a->tilesets[i].first_gid != b->tilesets[i].first_gid ||
            a->tilesets[i].tileset != b->tilesets[i].tileset)
            return FALSE;
    return TRUE;
}

static TsLayerStyle read_style(const TsElement *element)
{
    const double opacity = ts_element_get_number(element, "opacity", 1);
    /* Tiled draws no tint for a colour without its '#'. */
    const gboolean has_tint = *ts_element_get_text(element, "tintcolor", "") == '#';
    /* Early versions of Tiled placed image layers by x and y. */
    const gboolean by_position =
        ts_element_tag(element) == TS_TAG_IMAGELAYER && !ts_element_get(element, "offsetx");
    const TsPoint position = {by_position ? ts_element_get_number(element, "x", 0) : 0,
                              by_position ? ts_element_get_number(element, "y", 0) : 0};
    return (TsLayerStyle){
        .visible = ts_element_get_bool(element, "visible", TRUE),
        .locked = ts_element_get_bool(element, "locked", FALSE),
        .opacity = CLAMP(opacity, 0, 1),
        .tint =
            has_tint ? ts_element_get_color(element, "tintcolor", TS_COLOR_WHITE) : TS_COLOR_WHITE,
        .offset = {ts_element_get_number(element, "offsetx", position.x),
                   ts_element_get_number(element, "offsety", position.y)},
        .parallax = {ts_element_get_number(element, "parallaxx", 1),
                     ts_element_get_number(element, "parallaxy", 1)},
        .blend = ts_element_get_choice(element, "mode", TS_BLEND_NORMAL),
    };
}

static TsColor multiply_colors(TsColor a, TsColor b)
{
    TsColor product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return product;
}

static TsLayerStyle inherit_style(TsLayerStyle own, const TsLayerStyle *group)
{
    return (TsLayerStyle){
        .visible = own.visible && group->visible,
        .locked = own.locked || group->locked,
        .opacity = own.opacity * group->opacity,
        .tint = multiply_colors(own.tint, group->tint),
        .offset = {own.offset.x + group->offset.x, own.offset.y + group->offset.y},
        .parallax = {own.parallax.x * group->parallax.x, own.parallax.y * group->parallax.y},
        .blend = own.blend,
    };
}

/* Pages keep their order from one snapshot to the next, so the search goes on from the last hit. */
static TsObjectPage *reuse_page(const TsLayer *old, const TsPage *elements, guint *cursor)
{
    for (guint i = *cursor; old && i < old->page_count; i++) {
        if (ts_object_page_elements(old->pages[i]) == elements) {
            *cursor = i + 1;
            return ts_object_page_ref(old->pages[i]);
        }
    }
    return NULL;
}

static void read_objects(TsLayer *layer, const TsMap *map, const TsLayer *old)
{
    const guint count = layer->element->page_count;
    const TsObjectPage **pages = g_new(const TsObjectPage *, count);
    guint *starts = g_new(guint, count);
    for (guint i = 0, cursor = 0; i < count; i++) {
        const TsPage *elements = layer->element->slots[i].page;
        pages[i] = reuse_page(old, elements, &cursor);
        if (!pages[i])
            pages[i] = ts_object_page_new(elements, map,
                                          old && i < old->page_count ? old->pages[i] : NULL);
        starts[i] = layer->object_count;
        layer->object_count += pages[i]->count;
    }
    layer->page_count = count;
    layer->pages = pages;
    layer->page_starts = starts;
}

static const TsImage *image_for(const TsLayer *layer, const TsMap *map, const TsLayer *old)
{
    const TsElement *element = ts_element_find(layer->element, TS_TAG_IMAGE);
    if (old && old->image && ts_element_find(old->element, TS_TAG_IMAGE) == element)
        return ts_image_ref(old->image);
    return ts_library_image(map->library, element, map->folder);
}

static const TsLayer *earlier_self(const TsLayer *layer, const TsMap *previous)
{
    if (!previous)
        return NULL;
    if (layer->index < previous->layer_count && previous->layers[layer->index].key == layer->key)
        return &previous->layers[layer->index];
    return ts_map_find_layer(previous, layer->key);
}

static guint count_layers(const TsElement *parent)
{
    guint count = 0;
    for (guint i = 0; i < parent->child_count; i++) {
        const TsElement *child = ts_element_child(parent, i);
        if (ts_tag_is_layer(child->tag))
            count += 1 + (child->tag == TS_TAG_GROUP ? count_layers(child) : 0);
    }
    return count;
}

static void read_layers(Map *self, const TsLayer *group, Previous previous)
{
    const TsElement *parent = group ? group->element : self->root;
    for (guint i = 0; i < parent->child_count; i++) {
        const TsElement *element = ts_element_child(parent, i);
        if (!ts_tag_is_layer(element->tag))
            continue;
        const guint index = self->public.layer_count++;
        TsLayer *layer = &self->layers[index];
        *layer = (TsLayer){
            .element = element,
            .parent = group,
            .key = element->key,
            .kind = TS_LAYER_TILES + element->tag - TS_TAG_LAYER,
            .index = index,
            .depth = group ? group->depth + 1 : 0,
            .id = ts_element_get_id(element, "id"),
            .name = ts_element_get_text(element, "name", ""),
            .own = read_style(element),
        };
        layer->style = group ? inherit_style(layer->own, &group->style) : layer->own;
        const TsLayer *old = earlier_self(layer, previous.map);
        if (layer->kind == TS_LAYER_TILES)
            layer->cells = ts_tile_data_cells(element);
        else if (layer->kind == TS_LAYER_OBJECTS)
            read_objects(layer, &self->public, previous.objects_hold ? old : NULL);
        else if (layer->kind == TS_LAYER_IMAGE)
            layer->image = image_for(layer, &self->public, old);
        else
            read_layers(self, layer, previous);
    }
}

static TsMap *build(const TsElement *root, const char *folder, TsLibrary *library,
                    const TsMap *previous)
{
    Map *self = g_atomic_rc_box_new0(Map);
    TsMap *map = &self->public;
    map->root = self->root = ts_element_ref(root);
    map->folder = self->folder = g_strdup(folder);
    map->library = ts_library_ref(library);
    map->grid = ts_grid_read(root);
    map->background = ts_element_get_color(root, "backgroundcolor", 0);
    read_tilesets(self, previous);
    /* Never NULL, so that adding the count to it is always defined. */
    map->layers = self->layers = g_new(TsLayer, count_layers(root) + 1);
    read_layers(self, NULL, (Previous){previous, previous && ts_map_same_tiles(map, previous)});
    return map;
}

TsMap *ts_map_new(const TsElement *root, const char *folder, TsLibrary *library)
{
    return build(root, folder, library, NULL);
}

TsMap *ts_map_with_root(const TsMap *map, const TsElement *root)
{
    return build(root, map->folder, map->library, map);
}

TsMap *ts_map_reload_assets(const TsMap *map)
{
    return ts_map_new(map->root, map->folder, map->library);
}

TsMap *ts_map_ref(const TsMap *map)
{
    return g_atomic_rc_box_acquire((TsMap *)map);
}

static void clear_layer(TsLayer *layer)
{
    for (guint i = 0; i < layer->page_count; i++)
        ts_object_page_unref((TsObjectPage *)layer->pages[i]);
    g_free((gpointer)layer->pages);
    g_free((gpointer)layer->page_starts);
    if (layer->image)
        ts_image_unref((TsImage *)layer->image);
}

static void clear(gpointer data)
{
    Map *self = data;
    for (guint i = 0; i < self->public.layer_count; i++)
        clear_layer(&self->layers[i]);
    for (guint i = 0; i < self->public.tileset_count; i++)
        ts_tileset_unref((TsTileset *)self->public.tilesets[i].tileset);
    g_free(self->layers);
    g_array_unref(self->tilesets);
    ts_library_unref(self->public.library);
    g_free(self->folder);
    ts_element_unref(self->root);
}

void ts_map_unref(TsMap *map)
{
    g_atomic_rc_box_release_full(map, clear);
}
