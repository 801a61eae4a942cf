/* Draws text objects with Pango. */
#include "game/draw/painter-private.h"

#include <math.h>

/* In device pixels: smaller text is invisible, and larger is past what font libraries will draw. */
static const double MIN_TEXT_SIZE = 1, MAX_TEXT_SIZE = 8192;
enum { DEFAULT_PIXEL_SIZE = 16 };

/* Without hinting, lines break at the same words at every zoom. */
static PangoContext *text_context_new(void)
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

static gboolean is(const TsElement *text, const char *name, const char *value)
{
    return g_strcmp0(ts_element_get(text, name), value) == 0;
}

static PangoAttrList *attributes_new(const TsElement *text, int pixel_size)
{
    PangoAttrList *list = pango_attr_list_new();
    pango_attr_list_insert(
        list, pango_attr_family_new(ts_element_get_text(text, "fontfamily", "sans-serif")));
    pango_attr_list_insert(list, pango_attr_size_new_absolute(pixel_size * PANGO_SCALE));
    if (ts_element_get_bool(text, "bold", FALSE))
        pango_attr_list_insert(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    if (ts_element_get_bool(text, "italic", FALSE))
        pango_attr_list_insert(list, pango_attr_style_new(PANGO_STYLE_ITALIC));
    if (ts_element_get_bool(text, "underline", FALSE))
        pango_attr_list_insert(list, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (ts_element_get_bool(text, "strikeout", FALSE))
        pango_attr_list_insert(list, pango_attr_strikethrough_new(TRUE));
    if (!ts_element_get_bool(text, "kerning", TRUE))
        pango_attr_list_insert(list, pango_attr_font_features_new("kern=0"));
    return list;
}

static PangoLayout *layout_new(PangoContext *context, const TsObject *object, int pixel_size)
{
    const TsElement *text = object->shape_element;
    PangoLayout *layout = pango_layout_new(context);
    g_autoptr(PangoAttrList) attributes = attributes_new(text, pixel_size);
    pango_layout_set_attributes(layout, attributes);
    TsSpan words = ts_element_text(text);
    pango_layout_set_text(layout, words.length ? words.data : "", (int)words.length);
    if (ts_element_get_bool(text, "wrap", FALSE)) {
        pango_layout_set_width(layout, (int)fmin(object->width * PANGO_SCALE, G_MAXINT / 2.0));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_justify(layout, is(text, "halign", "justify"));
    }
    if (is(text, "halign", "center"))
        pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    else if (is(text, "halign", "right"))
        pango_layout_set_alignment(layout, PANGO_ALIGN_RIGHT);
    return layout;
}

/* The share of the spare room that goes before the text. */
static double share_before(const TsElement *text, const char *name, const char *far_side)
{
    return is(text, name, "center") ? 0.5 : is(text, name, far_side);
}

void ts_paint_text(TsPainter *painter, const TsObject *object, const cairo_matrix_t *matrix,
                   double opacity)
{
    const TsElement *text = object->shape_element;
    int pixel_size = ts_element_get_int(text, "pixelsize", DEFAULT_PIXEL_SIZE);
    TsPoint scale = painter->camera.scale;
    cairo_matrix_t inverse = *matrix;
    if (pixel_size * fmin(scale.x, scale.y) < MIN_TEXT_SIZE ||
        pixel_size * fmax(fmax(scale.x, scale.y), 1) > MAX_TEXT_SIZE || object->width <= 0 ||
        object->height <= 0 || cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS)
        return;
    if (!painter->text)
        painter->text = text_context_new();
    g_autoptr(PangoLayout) layout = layout_new(painter->text, object, pixel_size);
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);

    cairo_t *cr = ts_painter_cairo(painter);
    cairo_save(cr);
    ts_painter_enter_picture(painter);
    cairo_transform(cr, matrix);
    cairo_rectangle(cr, 0, 0, object->width, object->height);
    cairo_clip(cr);
    cairo_move_to(cr,
                  (object->width - extent.width) * share_before(text, "halign", "right") - extent.x,
                  (object->height - extent.height) * share_before(text, "valign", "bottom"));
    ts_painter_set_color(painter,
                         ts_color_faded(ts_element_get_color(text, "color", 0xff000000), opacity));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_restore(cr);
}
