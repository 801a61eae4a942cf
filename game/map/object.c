#include "game/map/object.h"

#include "game/map/property.h"

#include <math.h>

enum { QUARTER_SIDES = 8 };

const char *ts_class_of(const TsElement *element)
{
    const char *name = ts_element_get_text(element, "class", "");
    const gboolean has_type = element && (ts_element_tag(element) == TS_TAG_OBJECT ||
                                          ts_element_tag(element) == TS_TAG_TILE);
    return *name || !has_type ? name : ts_element_get_text(element, "type", "");
}

void ts_class_set(TsElement *element, const char *class_name)
{
    const TsTag tag = ts_element_tag(element);
    const gboolean uses_type =
        (tag == TS_TAG_OBJECT || tag == TS_TAG_TILE) && !ts_element_get(element, "class");
    const gboolean is_cleared = !class_name || !*class_name;
    ts_element_set_or_omit(element, uses_type ? "type" : "class", class_name);
    if (is_cleared && (tag == TS_TAG_OBJECT || tag == TS_TAG_TILE))
        ts_element_set_or_omit(element, "type", "");
}

static void read_shape(TsObject *object, const TsElement *element)
{
    for (TsTag tag = TS_TAG_ELLIPSE; tag <= TS_TAG_TEXT; tag++) {
        const TsElement *shape = ts_element_find(element, tag);
        if (shape) {
            object->shape_element = shape;
            object->shape = (guint8)(TS_SHAPE_ELLIPSE + tag - TS_TAG_ELLIPSE);
        }
    }
}

/* Lays what the element says over what is there. One pass, since a map can hold millions. */
static void read_over(TsObject *object, const TsElement *element)
{
    double opacity = object->opacity;
    gboolean visible = object->visible;
    gint64 id = 0, gid = 0;
    const char *type = "", *class_name = "";
    for (TsAttribute at = {0}; ts_element_next_attribute(element, &at);) {
#define IS(wanted) (at.name[0] == (wanted)[0] && !strcmp(at.name, wanted))
        if (IS("id"))
            ts_parse_int(at.value, &id);
        else if (IS("x"))
            ts_parse_number(at.value, &object->x);
        else if (IS("y"))
            ts_parse_number(at.value, &object->y);
        else if (IS("width"))
            ts_parse_number(at.value, &object->width);
        else if (IS("height"))
            ts_parse_number(at.value, &object->height);
        else if (IS("gid"))
            ts_parse_int(at.value, &gid);
        else if (IS("name") && *at.value)
            object->name = at.value;
        else if (IS("type"))
            type = at.value;
        else if (IS("class"))
            class_name = at.value;
        else if (IS("rotation"))
            ts_parse_number(at.value, &object->rotation);
        else if (IS("opacity"))
            ts_parse_number(at.value, &opacity);
        else if (IS("visible"))
            ts_parse_bool(at.value, &visible);
#undef IS
    }
    object->id = id == (guint32)id ? (guint32)id : 0;
    object->gid = gid ? (TsGid)gid : object->gid;
    object->opacity = (float)CLAMP(opacity, 0, 1);
    object->visible = (guint8)visible;
    if (*class_name || *type)
        object->class_name = *class_name ? class_name : type;
    if (ts_element_child_count(element))
        read_shape(object, element);
}

TsObject ts_object_read_full(const TsElement *element, const TsTemplate *template,
                             const TsTile *tile)
{
    TsObject object = {.element = element,
                       .template = template,
                       .tile = tile,
                       .name = "",
                       .class_name = "",
                       .opacity = 1,
                       .visible = TRUE};
    if (template && template->object) {
        read_over(&object, template->object);
        object.x = object.y = 0;
        if (!ts_element_get_id(element, "gid"))
            object.tile = template->tile;
    }
    read_over(&object, element);
    if (object.gid & ~TS_GID_FLAGS)
        object.shape = TS_SHAPE_TILE;
    if (object.tile) {
        object.width = object.width != 0 ? object.width : object.tile->source.width;
        object.height = object.height != 0 ? object.height : object.tile->source.height;
        object.class_name = *object.class_name ? object.class_name : object.tile->class_name;
    }
    return object;
}

TsObject ts_object_read(const TsElement *element)
{
    return ts_object_read_full(element, NULL, NULL);
}

const TsElement *ts_object_property(const TsObject *object, const char *name)
{
    const TsElement *property = ts_property_find(object->element, name);
    if (!property && object->template)
        property = ts_property_find(object->template->object, name);
    if (!property && object->tile)
        property = ts_property_find(object->tile->element, name);
    return property;
}

/* Where the top left corner of the object's box lies from its x and y. */
static TsPoint box_origin(const TsObject *object, const TsGrid *grid)
{
    if (object->shape != TS_SHAPE_TILE)
        return (TsPoint){0, 0};
    const TsTile *tile = object->tile;
    TsAlignment alignment = tile ? tile->tileset->alignment : TS_ALIGN_UNSPECIFIED;
    if (alignment == TS_ALIGN_UNSPECIFIED)
        alignment =
            grid->orientation == TS_ORIENTATION_ISOMETRIC ? TS_ALIGN_BOTTOM : TS_ALIGN_BOTTOM_LEFT;
    const guint column = (alignment - TS_ALIGN_TOP_LEFT) % 3;
    const guint row = (alignment - TS_ALIGN_TOP_LEFT) / 3;
    TsPoint origin = {-object->width * column / 2, -object->height * row / 2};
    if (tile) {
        origin.x += tile->tileset->offset_x * object->width / tile->source.width;
        origin.y += tile->tileset->offset_y * object->height / tile->source.height;
    }
    return origin;
}

cairo_matrix_t ts_object_matrix(const TsObject *object, const TsGrid *grid)
{
    /* Tiles and text stand upright on any grid; the other shapes lie on it. */
    cairo_matrix_t matrix = ts_grid_object_matrix(grid);
    if (object->shape == TS_SHAPE_TILE || object->shape == TS_SHAPE_TEXT)
        matrix = (cairo_matrix_t){.xx = 1, .yy = 1};
    const TsPoint origin = box_origin(object, grid);
    matrix.x0 = origin.x;
    matrix.y0 = origin.y;
    if (object->rotation != 0) {
        cairo_matrix_t turn;
        cairo_matrix_init_rotate(&turn, fmod(object->rotation, 360) * G_PI / 180);
        /* Quarter turns must be exact, or their edges would fall between pixels. */
        if (fmod(object->rotation, 90) == 0)
            turn = (cairo_matrix_t){round(turn.xx), round(turn.yx), round(turn.xy), round(turn.yy)};
        cairo_matrix_multiply(&matrix, &matrix, &turn);
    }
    const TsPoint anchor = ts_grid_to_picture(grid, (TsPoint){object->x, object->y});
    matrix.x0 += anchor.x;
    matrix.y0 += anchor.y;
    return matrix;
}

GArray *ts_object_points(const TsObject *object)
{
    const char *text = ts_element_get_text(object->shape_element, "points", "");
    GArray *points = ts_object_has_points(object) ? ts_parse_points(text) : NULL;
    return points ? points : g_array_new(FALSE, FALSE, sizeof(TsPoint));
}

static void add_rounded_box(GArray *points, TsPoint size, TsPoint radius)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        const TsPoint centre = {quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                                quarter < 2 ? size.y - radius.y : radius.y};
        for (int side = 0; side <= QUARTER_SIDES; side++) {
            const double angle = (quarter + (double)side / QUARTER_SIDES) * G_PI_2;
            const TsPoint point = {centre.x + radius.x * cos(angle),
                                   centre.y + radius.y * sin(angle)};
            g_array_append_val(points, point);
        }
    }
}

static void box_corners(const TsObject *object, TsPoint corners[4])
{
    const gboolean has_size = object->shape != TS_SHAPE_POINT && !ts_object_has_points(object);
    const double width = has_size ? object->width : 0, height = has_size ? object->height : 0;
    corners[0] = (TsPoint){0, 0};
    corners[1] = (TsPoint){width, 0};
    corners[2] = (TsPoint){width, height};
    corners[3] = (TsPoint){0, height};
}

static void to_picture(const TsObject *object, const TsGrid *grid, TsPoint *points, guint count)
{
    const cairo_matrix_t matrix = ts_object_matrix(object, grid);
    for (guint i = 0; i < count; i++)
        cairo_matrix_transform_point(&matrix, &points[i].x, &points[i].y);
}

GArray *ts_object_outline(const TsObject *object, const TsGrid *grid)
{
    GArray *points = ts_object_points(object);
    const TsPoint size = {object->width, object->height};
    const double end_radius = fmin(size.x, size.y) / 2;
    if (object->shape == TS_SHAPE_ELLIPSE) {
        add_rounded_box(points, size, (TsPoint){size.x / 2, size.y / 2});
    } else if (object->shape == TS_SHAPE_CAPSULE) {
        add_rounded_box(points, size, (TsPoint){end_radius, end_radius});
    } else if (!points->len) {
        TsPoint corners[4];
        box_corners(object, corners);
        g_array_append_vals(points, corners,
                            object->shape == TS_SHAPE_POINT || ts_object_has_points(object) ? 1
                                                                                            : 4);
    }
    to_picture(object, grid, (TsPoint *)points->data, points->len);
    return points;
}

TsBox ts_object_bounds(const TsObject *object, const TsGrid *grid)
{
    if (ts_object_has_points(object)) {
        g_autoptr(GArray) outline = ts_object_outline(object, grid);
        return ts_box_around((const TsPoint *)outline->data, outline->len);
    }
    TsPoint corners[4];
    box_corners(object, corners);
    to_picture(object, grid, corners, 4);
    return ts_box_around(corners, 4);
}
