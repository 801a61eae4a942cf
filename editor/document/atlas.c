/* Reads the JSON that Aseprite and TexturePacker export, with frames as an array or by name. */
#include "editor/document/new-tileset.h"
#include "game/map/file.h"
#include "game/map/path.h"
#include "game/map/property.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

enum { USUAL_DURATION_MS = 100 };

typedef struct {
    const char *name;
    TsRect source;
    int duration;
    gboolean is_rotated;
} Frame;

/* These take any node, or NULL. */
static JsonNode *member(JsonNode *node, const char *name)
{
    return node && JSON_NODE_HOLDS_OBJECT(node)
               ? json_object_get_member(json_node_get_object(node), name)
               : NULL;
}

static JsonNode *item(JsonNode *node, guint index)
{
    JsonArray *array = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    return array && index < json_array_get_length(array) ? json_array_get_element(array, index)
                                                         : NULL;
}

static const char *text_of(JsonNode *node, const char *name)
{
    JsonNode *value = member(node, name);
    return value && JSON_NODE_HOLDS_VALUE(value) ? json_node_get_string(value) : NULL;
}

static int number_of(JsonNode *node, const char *name, int fallback)
{
    JsonNode *value = member(node, name);
    if (!value || !JSON_NODE_HOLDS_VALUE(value))
        return fallback;
    return (int)CLAMP(json_node_get_int(value), -1, G_MAXINT / 2);
}

static void add_frame(GArray *frames, const char *name, JsonNode *node)
{
    JsonNode *box = member(node, "frame");
    Frame frame = {
        name,
        {number_of(box, "x", 0), number_of(box, "y", 0), number_of(box, "w", 0),
         number_of(box, "h", 0)},
        number_of(node, "duration", USUAL_DURATION_MS),
        number_of(node, "rotated", 0),
    };
    g_array_append_val(frames, frame);
}

static void add_named_frame(JsonObject *object, const char *name, JsonNode *node, gpointer frames)
{
    add_frame(frames, name, node);
}

static GArray *read_frames(JsonNode *list)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    if (list && JSON_NODE_HOLDS_OBJECT(list))
        json_object_foreach_member(json_node_get_object(list), add_named_frame, frames);
    for (guint i = 0; item(list, i); i++)
        add_frame(frames, text_of(item(list, i), "filename"), item(list, i));
    return frames;
}

static const char *fault_of(const Frame *frame, const TsImage *image)
{
    TsRect whole = {0, 0, ts_image_width(image), ts_image_height(image)};
    if (frame->is_rotated)
        return _("is stored turned, which a tileset cannot show: export without rotation");
    if (ts_rect_is_empty(frame->source) ||
        !ts_rect_equal(ts_rect_intersection(frame->source, whole), frame->source))
        return _("does not lie within the image");
    return NULL;
}

static void add_animation(TsElement *tile, const GArray *frames, int from, int to,
                          const char *direction)
{
    TsElement *animation = ts_element_ensure(tile, TS_TAG_ANIMATION);
    int span = to - from;
    int count = g_str_has_prefix(direction, "pingpong") ? MAX(2 * span, 1) : span + 1;
    for (int i = 0; i < count; i++) {
        int step = i <= span ? i : 2 * span - i;
        int id = g_str_has_suffix(direction, "reverse") ? to - step : from + step;
        TsElement *frame = ts_element_add(animation, TS_TAG_FRAME);
        ts_element_set_int(frame, "tileid", id);
        ts_element_set_int(frame, "duration", MAX(g_array_index(frames, Frame, id).duration, 0));
    }
}

static void add_tags(TsElement *tileset, const GArray *frames, JsonNode *tags)
{
    for (guint i = 0; item(tags, i); i++) {
        JsonNode *tag = item(tags, i);
        int from = number_of(tag, "from", -1), to = number_of(tag, "to", -1);
        if (from < 0 || to < from || (guint)to >= frames->len)
            continue;
        TsElement *tile = ts_element_edit_child(tileset, from);
        const char *name = text_of(tag, "name"), *direction = text_of(tag, "direction");
        if (ts_element_find(tile, TS_TAG_ANIMATION))
            continue;
        if (name)
            ts_property_set(tile, "tag", TS_PROPERTY_STRING, name);
        add_animation(tile, frames, from, to, direction ? direction : "");
    }
}

static TsElement *tileset_from(const char *path, const GArray *frames, const TsImage *image,
                               GError **error)
{
    g_autoptr(TsElement) tileset = ts_new_tileset_named(path);
    for (guint i = 0; i < frames->len; i++) {
        const Frame *frame = &g_array_index(frames, Frame, i);
        const char *fault = fault_of(frame, image);
        if (fault) {
            ts_error_set(error, TS_ERROR_VALUE, (TsPlace){path}, _("frame %u %s"), i + 1, fault);
            return NULL;
        }
        TsElement *tile = ts_new_tileset_add_tile(tileset, image, frame->source);
        if (frame->name)
            ts_property_set(tile, "name", TS_PROPERTY_STRING, frame->name);
    }
    return g_steal_pointer(&tileset);
}

static JsonNode *read_json(JsonParser *parser, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ts_file_read(path, NULL, error);
    if (!bytes)
        return NULL;
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autoptr(GError) cause = NULL;
    if (size > TS_MAX_JSON_BYTES)
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){path}, _("JSON is read up to %d MiB"),
                     TS_MAX_JSON_BYTES >> 20);
    else if (!size || !json_parser_load_from_data(parser, text, (gssize)size, &cause) ||
             !json_parser_get_root(parser))
        ts_error_set(error, TS_ERROR_SYNTAX, (TsPlace){path}, _("not JSON: %s"),
                     cause ? cause->message : _("it is empty"));
    else
        return json_parser_get_root(parser);
    return NULL;
}

TsElement *ts_new_tileset_from_atlas(const char *path, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    JsonNode *root = read_json(parser, path, error);
    if (!root)
        return NULL;
    JsonNode *meta = member(root, "meta");
    g_autoptr(GArray) frames = read_frames(member(root, "frames"));
    if (!text_of(meta, "image") || frames->len == 0) {
        ts_error_set(error, TS_ERROR_KIND, (TsPlace){path},
                     _("not an atlas: it needs “frames”, and an “image” under “meta”"));
        return NULL;
    }
    g_autofree char *folder = ts_path_folder(path);
    g_autofree char *image_path = ts_path_resolve(folder, text_of(meta, "image"));
    g_autoptr(TsImage) image = ts_image_new_from_file(image_path, 0);
    if (ts_image_error(image)) {
        g_propagate_error(error, g_error_copy(ts_image_error(image)));
        return NULL;
    }
    TsElement *tileset = tileset_from(path, frames, image, error);
    if (tileset)
        add_tags(tileset, frames, member(meta, "frameTags"));
    return tileset;
}
