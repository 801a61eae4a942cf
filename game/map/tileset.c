#include "game/map/tileset.h"

#include "game/map/object.h"
#include "game/map/path.h"
#include "game/map/size-limits.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

typedef struct {
    TsTileset public;
    TsElement *element;
    char *path, *folder, *name;
    GError *error;
    GArray *tiles;
    GPtrArray *images;
    GPtrArray *frames; /* an array for each animated tile */
} Tileset;

static Tileset *allocate(const char *path, const char *folder, const char *name)
{
    Tileset *self = g_atomic_rc_box_new0(Tileset);
    self->public.path = self->path = g_strdup(path);
    self->public.folder = self->folder = g_strdup(folder);
    self->public.name = self->name = g_strdup(name);
    self->tiles = g_array_new(FALSE, FALSE, sizeof(TsTile));
    self->images = g_ptr_array_new_with_free_func((GDestroyNotify)ts_image_unref);
    self->frames = g_ptr_array_new_with_free_func(g_free);
    return self;
}

static const TsImage *hold_image(Tileset *self, const TsElement *owner, TsLibrary *library)
{
    TsImage *image = ts_library_image(library, ts_element_find(owner, TS_TAG_IMAGE), self->folder);
    if (image)
        g_ptr_array_add(self->images, image);
    return image;
}

/* The image's real size, or if it cannot be read the size that the file remembers. */
static TsRect image_rect(const TsImage *image, const TsElement *owner)
{
    if (image && ts_image_width(image))
        return (TsRect){0, 0, ts_image_width(image), ts_image_height(image)};
    const TsElement *declared = ts_element_find(owner, TS_TAG_IMAGE);
    const int width = ts_element_get_int(declared, "width", 0);
    const int height = ts_element_get_int(declared, "height", 0);
    return (TsRect){0, 0, CLAMP(width, 0, TS_MAX_IMAGE_SIDE), CLAMP(height, 0, TS_MAX_IMAGE_SIDE)};
}

static TsTile blank_tile(const Tileset *self, guint32 id)
{
    const TsRect source = {0, 0, MAX(self->public.tile_width, 1), MAX(self->public.tile_height, 1)};
    return (TsTile){.tileset = &self->public, .class_name = "", .source = source, .id = id};
}

static void cut_sheet(Tileset *self)
{
    TsTileset *tileset = &self->public;
    if (tileset->tile_width <= 0 || tileset->tile_height <= 0) {
        ts_error_set(&self->error, TS_ERROR_VALUE, ts_element_place(self->element),
                     _("Tileset “%s” has an image, so it needs a tilewidth and a tileheight"),
                     tileset->name);
        return;
    }
    const int margin = ts_element_get_int(self->element, "margin", 0);
    const int spacing = ts_element_get_int(self->element, "spacing", 0);
    const int step_x = tileset->tile_width + spacing, step_y = tileset->tile_height + spacing;
    const TsRect size = image_rect(tileset->image, self->element);
    const int columns = MAX(0, size.width - margin + spacing) / step_x;
    const int count = ts_rect_is_empty(size)
                          ? ts_element_get_int(self->element, "tilecount", 0)
                          : columns * (MAX(0, size.height - margin + spacing) / step_y);
    if (count > TS_MAX_TILESET_TILES) {
        ts_error_set(&self->error, TS_ERROR_LIMIT, ts_element_place(self->element),
                     _("Tileset “%s” has %d tiles; the limit is %d"), tileset->name, count,
                     TS_MAX_TILESET_TILES);
        return;
    }
    if (!ts_rect_is_empty(size))
        tileset->columns = columns;
    g_array_set_size(self->tiles, MAX(count, 0));
    for (int id = 0; id < count; id++) {
        TsTile *tile = &g_array_index(self->tiles, TsTile, id);
        *tile = blank_tile(self, id);
        if (ts_image_width(tileset->image) && columns) {
            tile->image = tileset->image;
            tile->source.x = margin + id % columns * step_x;
            tile->source.y = margin + id / columns * step_y;
        }
    }
}

static void read_own_image(Tileset *self, TsTile *tile, TsLibrary *library)
{
    const TsImage *image = hold_image(self, tile->element, library);
    const TsRect whole = image_rect(image, tile->element);
    TsRect part = ts_tile_data_rect(tile->element);
    part.width = part.width ? part.width : whole.width;
    part.height = part.height ? part.height : whole.height;
    part = ts_rect_intersection(part, whole);
    if (ts_rect_is_empty(part))
        return;
    tile->source = part;
    tile->image = image && ts_image_width(image) ? image : NULL;
}

static void read_frames(Tileset *self, TsTile *tile)
{
    const TsElement *animation = ts_element_find(tile->element, TS_TAG_ANIMATION), *frame;
    if (!ts_element_find(animation, TS_TAG_FRAME))
        return;
    TsFrame *frames = g_new(TsFrame, ts_element_child_count(animation));
    g_ptr_array_add(self->frames, frames);
    tile->frames = frames;
    tile->frame_count = 0;
    for (guint i = 0; (frame = ts_element_next(animation, TS_TAG_FRAME, &i));)
        frames[tile->frame_count++] =
            (TsFrame){ts_element_get_id(frame, "tileid"), ts_element_get_id(frame, "duration")};
    self->public.is_animated = TRUE;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    const guint32 first = ((const TsTile *)a)->id, second = ((const TsTile *)b)->id;
    return (first > second) - (first < second);
}

static void read_tiles(Tileset *self, TsLibrary *library)
{
    const guint sheet_count = self->tiles->len;
    const TsElement *element;
    for (guint i = 0; (element = ts_element_next(self->element, TS_TAG_TILE, &i));) {
        const guint32 id = (guint32)ts_element_get_int(element, "id", 0);
        if (id >= sheet_count) {
            const TsTile blank = blank_tile(self, id);
            g_array_append_val(self->tiles, blank);
        }
        TsTile *tile =
            &g_array_index(self->tiles, TsTile, id < sheet_count ? id : self->tiles->len - 1);
        tile->element = element;
        tile->class_name = ts_class_of(element);
        if (id >= sheet_count)
            read_own_image(self, tile, library);
        read_frames(self, tile);
    }
    if (self->tiles->len > sheet_count)
        g_array_sort(self->tiles, compare_ids);
}

TsTileset *ts_tileset_new(const TsElement *element, const char *path, const char *folder,
                          TsLibrary *library)
{
    Tileset *self = allocate(path, folder, ts_element_get_text(element, "name", ""));
    TsTileset *tileset = &self->public;
    const TsElement *offset = ts_element_find(element, TS_TAG_TILEOFFSET);
    tileset->element = self->element = ts_element_ref(element);
    tileset->tile_width = ts_element_get_int(element, "tilewidth", 0);
    tileset->tile_height = ts_element_get_int(element, "tileheight", 0);
    tileset->columns = MAX(0, ts_element_get_int(element, "columns", 0));
    tileset->offset_x = ts_element_get_int(offset, "x", 0);
    tileset->offset_y = ts_element_get_int(offset, "y", 0);
    tileset->alignment = ts_element_get_choice(element, "objectalignment", TS_ALIGN_UNSPECIFIED);
    tileset->draws_at_grid_size = ts_element_get_choice(element, "tilerendersize", 0);
    tileset->keeps_aspect = ts_element_get_choice(element, "fillmode", 0);
    tileset->image = hold_image(self, element, library);
    if (tileset->image)
        cut_sheet(self);
    read_tiles(self, library);

    tileset->error = self->error;
    tileset->tiles = (const TsTile *)self->tiles->data;
    tileset->tile_count = self->tiles->len;
    tileset->id_span = tileset->tile_count ? tileset->tiles[tileset->tile_count - 1].id + 1 : 0;
    return tileset;
}

TsTileset *ts_tileset_new_unreadable(const char *path, GError *error)
{
    g_autofree char *folder = ts_path_folder(path);
    g_autofree char *name = g_filename_display_basename(path);
    Tileset *self = allocate(path, folder, name);
    self->public.error = self->error = error;
    return &self->public;
}

TsTileset *ts_tileset_ref(const TsTileset *tileset)
{
    return g_atomic_rc_box_acquire((TsTileset *)tileset);
}

static void clear(gpointer data)
{
    Tileset *self = data;
    g_clear_pointer(&self->element, ts_element_unref);
    g_clear_error(&self->error);
    g_free(self->path);
    g_free(self->folder);
    g_free(self->name);
    g_array_unref(self->tiles);
    g_ptr_array_unref(self->images);
    g_ptr_array_unref(self->frames);
}

void ts_tileset_unref(TsTileset *tileset)
{
    g_atomic_rc_box_release_full(tileset, clear);
}

const GPtrArray *ts_tileset_images(const TsTileset *tileset)
{
    return ((const Tileset *)tileset)->images;
}

const TsTile *ts_tileset_tile(const TsTileset *tileset, guint32 id)
{
    if (id < tileset->tile_count && tileset->tiles[id].id == id)
        return &tileset->tiles[id];
    if (id >= tileset->id_span)
        return NULL;
    return bsearch(&(TsTile){.id = id}, tileset->tiles, tileset->tile_count, sizeof(TsTile),
                   compare_ids);
}

const TsTile *ts_tile_frame_at(const TsTile *tile, guint64 time_ms)
{
    if (!tile->frame_count)
        return tile;
    guint64 total = 0;
    for (guint i = 0; i < tile->frame_count; i++)
        total += tile->frames[i].duration_ms;
    const TsFrame *frame = tile->frames;
    for (guint64 left = total ? time_ms % total : 0; total && left >= frame->duration_ms; frame++)
        left -= frame->duration_ms;
    const TsTile *shown = ts_tileset_tile(tile->tileset, frame->tile_id);
    return shown ? shown : tile;
}
