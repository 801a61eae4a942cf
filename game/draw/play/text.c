#include "game/draw/play/text.h"

#include "game/draw/play/font.h"

#include <math.h>
#include <pango/pangocairo.h>

#define SHADOW 0xff181425U

void ts_paint_pixels(TsPainter *painter, TsRect device, TsColor color)
{
    ts_paint_box(painter, ts_camera_box(ts_painter_camera(painter), device), color);
}

static gboolean suits_pixel_font(const char *text)
{
    while (g_ascii_isprint(*text) || *text == '\n')
        text++;
    return !*text;
}

typedef struct {
    const char *end, *next; /* `next` is NULL after the last line */
    int width;
} Line;

static Line break_line(const char *text, TsTextStyle style)
{
    Line at_space = {0};
    int width = 0;
    const char *at = text;
    for (; *at && *at != '\n'; at++) {
        if (*at == ' ')
            at_space = (Line){at, at + 1, width};
        const int advance = (ts_font_width(*at) + 1) * style.unit;
        if (style.wrap && width + advance > style.wrap && at > text)
            return at_space.end ? at_space : (Line){at, at, width};
        width += advance;
    }
    return (Line){at, *at ? at + 1 : NULL, width};
}

static void paint_glyphs(TsPainter *painter, const char *text, const char *end, TsCell corner,
                         int unit, int border, TsColor color)
{
    for (; text < end; corner.x += (ts_font_width(*text++) + 1) * unit) {
        for (int row = 0; row < TS_FONT_ROWS; row++) {
            const char *dots = ts_font_row(*text, row);
            for (int x = 0; dots[x] != ' '; x++) {
                const int run = (int)strspn(dots + x, "#");
                if (!run)
                    continue;
                ts_paint_pixels(painter,
                                (TsRect){corner.x + x * unit - border,
                                         corner.y + row * unit - border, run * unit + 2 * border,
                                         unit + 2 * border},
                                color);
                x += run - 1;
            }
        }
    }
}

static TsRect set_in_pixel_font(TsPainter *painter, const char *text, int x, int y,
                                TsTextStyle style, gboolean paints)
{
    const int unit = style.unit;
    int width = 0, height = 0;
    for (Line line; text; text = line.next, height += TS_TEXT_LINE * unit) {
        line = break_line(text, style);
        width = MAX(width, line.width);
        if (!paints)
            continue;
        const TsCell corner = {x - (int)(line.width * style.align), y + height + unit};
        paint_glyphs(painter, text, line.end, corner, unit, unit, SHADOW);
        paint_glyphs(painter, text, line.end, corner, unit, 0, style.color);
    }
    return (TsRect){x - (int)(width * style.align), y, width, height};
}

static TsRect set_with_pango(TsPainter *painter, const char *text, int x, int y, TsTextStyle style,
                             gboolean paints)
{
    cairo_t *cr = ts_painter_cairo(painter);
    PangoLayout *layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font,
                                             (style.smooth ? 12 : 8) * style.unit * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_width(layout, style.wrap ? style.wrap * PANGO_SCALE : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, (PangoAlignment)(style.align * PANGO_ALIGN_RIGHT));

    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    const TsRect rect = {x - (int)(extent.width * style.align), y, extent.width, extent.height};
    for (int drop = style.unit; paints && drop >= 0; drop -= style.unit) {
        ts_painter_set_color(painter, drop ? SHADOW : style.color);
        cairo_move_to(cr, rect.x - extent.x + drop, y + drop);
        pango_cairo_show_layout(cr, layout);
    }
    cairo_new_path(cr);
    g_object_unref(layout);
    return rect;
}

static TsRect set_text(TsPainter *painter, const char *text, int x, int y, TsTextStyle style,
                       gboolean paints)
{
    if (!style.smooth && suits_pixel_font(text))
        return set_in_pixel_font(painter, text, x, y, style, paints);
    return set_with_pango(painter, text, x, y, style, paints);
}

TsRect ts_text_measure(TsPainter *painter, const char *text, int x, int y, TsTextStyle style)
{
    return set_text(painter, text, x, y, style, FALSE);
}

TsRect ts_text_paint(TsPainter *painter, const char *text, int x, int y, TsTextStyle style)
{
    return set_text(painter, text, x, y, style, TRUE);
}

TsRect ts_paint_label(TsPainter *painter, const char *text, int x, int y, TsColor swatch)
{
    const int unit = (int)ceil(ts_painter_density(painter)), indent = (swatch ? 24 : 7) * unit;
    const TsTextStyle style = {.unit = unit, .color = TS_COLOR_WHITE, .smooth = TRUE};
    const TsRect words = ts_text_measure(painter, text, 0, 0, style);
    const TsRect plate = {x, y, indent + words.width + 7 * unit, words.height + 6 * unit};
    ts_paint_pixels(painter, plate, 0xd0181425U);
    ts_paint_pixels(painter,
                    (TsRect){x + 7 * unit, y + plate.height / 2 - 6 * unit, 12 * unit, 12 * unit},
                    swatch);
    ts_text_paint(painter, text, x + indent, y + 3 * unit, style);
    return plate;
}
