/* The form that makes a tileset, which shows the tiles apart as they would be cut. */
#include "editor/document/new-tileset.h"

#include "editor/document/files.h"
#include "editor/document/tileset-document.h"
#include "game/map/size-limits.h"
#include "ui/canvas/canvas.h"
#include "ui/dialogs.h"
#include "ui/tilesets/subject.h"
#include "ui/tilesets/tilesets.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum { FROM_IMAGE, FROM_FOLDER, FROM_ATLAS, SOURCE_COUNT } Source;
typedef enum { WIDTH, HEIGHT, MARGIN, SPACING, MEASURE_COUNT } Measure;

typedef struct {
    TsDocument *document;
    Source source;
    char *path;
    TsTileset *tileset; /* as it would be; NULL while there is none */
    GtkWidget *canvas, *status, *accept, *cut, *measures[MEASURE_COUNT], *clears;
} Form;

static void form_free(gpointer data)
{
    Form *form = data;
    g_object_unref(form->document);
    g_free(form->path);
    g_clear_pointer(&form->tileset, ts_tileset_unref);
    g_free(form);
}

/* A sheet is shown as its image is; a collection in a square of equal cells. */
static int columns_of(const TsTileset *tileset)
{
    return tileset->image ? tileset->columns : (int)ceil(sqrt(tileset->tile_count));
}

static TsBox tile_box(const TsTileset *tileset, guint index)
{
    TsRect at = tileset->tiles[index].source;
    if (!tileset->image) {
        at.x = (int)index % columns_of(tileset) * tileset->tile_width;
        at.y = (int)index / columns_of(tileset) * tileset->tile_height;
    }
    return (TsBox){at.x, at.y, at.x + at.width, at.y + at.height};
}

static void draw(TsCanvas *canvas, TsPainter *painter, gpointer data)
{
    /* Finer than this the lines would hide the picture. */
    enum { SMALLEST_TILE = 4 };
    const TsTileset *tileset = ((const Form *)data)->tileset;
    if (!tileset)
        return;
    TsBox visible = ts_painter_visible(painter);
    if (tileset->image) {
        TsTile whole = {
            tileset, .image = tileset->image, .class_name = "",
            .source = {0, 0, ts_image_width(tileset->image), ts_image_height(tileset->image)}};
        ts_paint_tile(painter, &whole, 0, (TsBox){0, 0, whole.source.width, whole.source.height},
                      TS_COLOR_WHITE);
    }
    gboolean has_lines =
        MIN(tileset->tile_width, tileset->tile_height) * ts_canvas_get_zoom(canvas) >=
        SMALLEST_TILE;
    for (guint i = 0; i < tileset->tile_count; i++) {
        TsBox box = tile_box(tileset, i);
        if (!ts_box_touches(box, visible))
            continue;
        if (!tileset->image)
            ts_paint_tile(painter, &tileset->tiles[i], 0, box, TS_COLOR_WHITE);
        TsRect lines = ts_camera_rect(ts_painter_camera(painter), box);
        if (has_lines)
            cairo_rectangle(ts_painter_cairo(painter), lines.x + 0.5, lines.y + 0.5, lines.width,
                            lines.height);
    }
    ts_painter_set_color(painter, 0xffff2fa0);
    cairo_set_line_width(ts_painter_cairo(painter), 1);
    cairo_set_antialias(ts_painter_cairo(painter), CAIRO_ANTIALIAS_NONE);
    cairo_stroke(ts_painter_cairo(painter));
}

/* An empty map of that size gives the canvas its extent. */
static void fit_picture(Form *form)
{
    const TsTileset *tileset = form->tileset;
    const TsMap *owner = ts_document_map(form->document),
                *shown = ts_canvas_get_map(TS_CANVAS(form->canvas));
    int columns = columns_of(tileset), rows = ((int)tileset->tile_count + columns - 1) / columns;
    TsGrid grid = {.width = columns,
                   .height = rows,
                   .tile_width = tileset->tile_width,
                   .tile_height = tileset->tile_height};
    if (tileset->image)
        grid = (TsGrid){.width = 1,
                        .height = 1,
                        .tile_width = ts_image_width(tileset->image),
                        .tile_height = ts_image_height(tileset->image)};
    g_autoptr(TsElement) root = ts_map_root_new(&grid);
    g_autoptr(TsMap) map = ts_map_new(root, owner->folder, owner->library);
    if (shown && ts_grid_equal(&shown->grid, &map->grid))
        return;
    ts_canvas_set_map(TS_CANVAS(form->canvas), map);
    ts_canvas_zoom_to_fit(TS_CANVAS(form->canvas));
}

static int measure(const Form *form, Measure which)
{
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(form->measures[which]));
}

static TsColor corner_color(const char *path)
{
    g_autoptr(TsImage) image = ts_image_new_from_file(path, 0);
    cairo_surface_t *surface = ts_image_surface(image);
    TsColor color = 0;
    if (surface)
        memcpy(&color, cairo_image_surface_get_data(surface), sizeof color);
    return color >> 24 == 0xff ? color : 0;
}

static TsElement *make(const Form *form, GError **error)
{
    if (form->source == FROM_FOLDER)
        return ts_new_tileset_from_folder(form->path, error);
    if (form->source == FROM_ATLAS)
        return ts_new_tileset_from_atlas(form->path, error);
    TsCut cut = {measure(form, WIDTH), measure(form, HEIGHT), measure(form, MARGIN),
                 measure(form, SPACING)};
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(form->clears)))
        cut.clear = corner_color(form->path);
    return ts_new_tileset_from_image(form->path, &cut, error);
}

static void refresh(Form *form)
{
    if (!form->path)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(TsElement) element = make(form, &error);
    TsTileset *old = form->tileset; /* keeps the image decoded for the next */
    form->tileset =
        element ? ts_tileset_new(element, NULL, "/", ts_document_map(form->document)->library)
                : NULL;
    g_clear_pointer(&old, ts_tileset_unref);
    guint count = element ? form->tileset->tile_count : 0;
    g_autofree char *summary =
        g_strdup_printf(g_dngettext(NULL, "%s: %u tile", "%s: %u tiles", count),
                        element ? form->tileset->name : "", count);
    gtk_label_set_text(GTK_LABEL(form->status), element ? summary : error->message);
    ts_widget_set_style(form->status, "error", !element);
    gtk_widget_set_sensitive(form->accept, count > 0);
    gtk_widget_set_visible(form->cut, form->source == FROM_IMAGE);
    if (count)
        fit_picture(form);
    gtk_widget_queue_draw(form->canvas);
}

static void on_source_chosen(GtkWidget *button, const char *path, gpointer data)
{
    Form *form = data;
    if (!path)
        return;
    form->source = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "source"));
    g_free(form->path);
    form->path = g_strdup(path);
    ts_library_forget(ts_document_map(form->document)->library, path);
    refresh(form);
}

static void on_choose(GtkWidget *button, Form *form)
{
    TsFileRequest requests[SOURCE_COUNT] = {
        {TS_CHOOSE_OPEN, _("Choose an Image"), _("Images"), "png jpg jpeg gif bmp tga webp"},
        {TS_CHOOSE_FOLDER, _("Choose a Folder of Images")},
        {TS_CHOOSE_OPEN, _("Choose an Atlas"), _("Aseprite and TexturePacker JSON"), "json"},
    };
    TsFileRequest *request =
        &requests[GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "source"))];
    if (ts_document_path(form->document))
        request->folder = ts_document_map(form->document)->folder;
    ts_dialog_choose_file(button, request, on_source_chosen, form);
}

static GtkWidget *sources_new(Form *form)
{
    static const char *const words[SOURCE_COUNT][2] = {
        {N_("From an _Image…"), N_("Cut one picture into tiles")},
        {N_("From a _Folder…"), N_("A tile for each picture in a folder")},
        {N_("From an A_tlas…"), N_("The frames that Aseprite or TexturePacker exported as JSON")},
    };
    GtkWidget *bar = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "toolbar", NULL);
    for (Source source = 0; source < SOURCE_COUNT; source++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "label", _(words[source][0]), "use-underline", TRUE,
                         "tooltip-text", _(words[source][1]), "hexpand", TRUE, NULL);
        gtk_widget_add_css_class(button, "raised");
        g_object_set_data(G_OBJECT(button), "source", GUINT_TO_POINTER(source));
        g_signal_connect(button, "clicked", G_CALLBACK(on_choose), form);
        gtk_box_append(GTK_BOX(bar), button);
    }
    return bar;
}

static GtkWidget *cut_new(Form *form)
{
    static const char *const words[MEASURE_COUNT][2] = {
        {N_("Tile Width"), N_("A tile's width, in pixels")},
        {N_("Tile Height"), N_("A tile's height, in pixels")},
        {N_("Margin"), N_("Pixels before the first row and column")},
        {N_("Spacing"), N_("Pixels between tiles")},
    };
    const TsGrid *grid = &ts_document_map(form->document)->grid;
    const int firsts[MEASURE_COUNT] = {grid->tile_width, grid->tile_height};
    GtkWidget *box = ts_box_new(GTK_ORIENTATION_VERTICAL, "toolbar", NULL);
    for (Measure i = 0; i < MEASURE_COUNT; i++) {
        form->measures[i] = gtk_spin_button_new_with_range(i <= HEIGHT, TS_MAX_IMAGE_SIDE, 1);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(form->measures[i]), firsts[i]);
        g_signal_connect_swapped(form->measures[i], "value-changed", G_CALLBACK(refresh), form);
        gtk_box_append(GTK_BOX(box), ts_label_new(_(words[i][0]), NULL));
        gtk_box_append(GTK_BOX(box),
                       ts_widget_describe(form->measures[i], _(words[i][0]), _(words[i][1])));
    }
    form->clears =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Clear Background"), "tooltip-text",
                     _("Make the colour of the top left pixel see-through"), NULL);
    g_signal_connect_swapped(form->clears, "toggled", G_CALLBACK(refresh), form);
    gtk_box_append(GTK_BOX(box), form->clears);
    gtk_widget_set_hexpand(box, FALSE);
    return box;
}

static void on_done(GtkWidget *parent, GtkWidget *content, gpointer data)
{
    Form *form = data;
    for (Measure i = 0; content && i < MEASURE_COUNT; i++)
        gtk_spin_button_update(GTK_SPIN_BUTTON(form->measures[i]));
    if (content && form->tileset)
        ts_tilesets_embed(form->document, form->tileset->element);
    g_clear_pointer(&form->path, g_free);
}

void ts_new_tileset_dialog_show(GtkWidget *parent, TsDocument *document)
{
    Form *form = g_new0(Form, 1);
    form->document = g_object_ref(document);
    form->canvas = ts_widget_describe(ts_canvas_new(), _("The tiles"), "");
    g_object_set(form->canvas, "width-request", 560, "height-request", 420, "hexpand", TRUE,
                 "vexpand", TRUE, NULL);
    ts_canvas_set_options(TS_CANVAS(form->canvas), (TsCanvasOptions){0});
    ts_canvas_add_overlay(TS_CANVAS(form->canvas), 0, draw, form);
    form->cut = cut_new(form);
    form->status = ts_label_new(_("Choose where the tiles come from"), NULL);
    GtkWidget *content =
        ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, sources_new(form),
                   ts_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, form->canvas, form->cut, NULL),
                   ts_foot_line(form->status), NULL);
    g_object_set_data_full(G_OBJECT(content), "form", form, form_free);
    form->accept = ts_dialog_form(parent, _("New Tileset"), _("_Add"), content, on_done, form);
    gtk_widget_set_sensitive(form->accept, FALSE);
}
