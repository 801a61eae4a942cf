/* tilestep-cli render: draws a map as a PNG, with tmxrasterizer's options. */
#include "game/draw/render.h"
#include "editor/cli/command.h"
#include "game/format/read.h"

#include <glib/gi18n.h>

typedef struct {
    GStrv hidden, shown;
    gboolean ignores_visibility;
} Choice;

static gboolean same_name(const char *a, const char *b)
{
    g_autofree char *first = g_utf8_casefold(a, -1);
    g_autofree char *second = g_utf8_casefold(b, -1);
    return g_str_equal(first, second);
}

/* Naming a group names all that it holds. */
static gboolean is_named(const TsLayer *layer, GStrv names)
{
    for (; layer; layer = layer->parent)
        for (guint i = 0; names && names[i]; i++)
            if (same_name(layer->name, names[i]))
                return TRUE;
    return FALSE;
}

static gboolean shows_layer(const TsLayer *layer, gpointer data)
{
    const Choice *choice = data;
    return !is_named(layer, choice->hidden) && (!choice->shown || is_named(layer, choice->shown)) &&
           (choice->ignores_visibility || layer->style.visible);
}

static void choice_clear(Choice *choice)
{
    g_strfreev(choice->hidden);
    g_strfreev(choice->shown);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choice, choice_clear)

/* Names are taken as bytes, so that they need no locale; maps hold UTF-8. */
static gboolean are_utf8(GStrv names)
{
    for (guint i = 0; names && names[i]; i++)
        if (!g_utf8_validate(names[i], -1, NULL))
            return FALSE;
    return TRUE;
}

static void warn_of_unknown_names(const TsMap *map, GStrv names)
{
    for (guint i = 0; names && names[i]; i++) {
        gboolean is_known = FALSE;
        for (guint k = 0; k < map->layer_count && !is_known; k++)
            is_known = same_name(map->layers[k].name, names[i]);
        if (!is_known)
            g_printerr(_("warning: the map has no layer named “%s”\n"), names[i]);
    }
}

static TsExit render(const TsCommand *command, const char *in, const char *out,
                     const TsRenderOptions *options)
{
    g_autoptr(GError) error = NULL;
    TsFileStamp stamp = {0};
    g_autoptr(TsMap) map = ts_read_map(in, NULL, &(TsReadOptions){.stamp = &stamp}, &error);
    if (!map)
        return ts_command_fail(error);
    if (ts_file_stamp_equal(stamp, ts_file_stamp(out)))
        return ts_command_misuse(command, _("the picture would replace the map"));
    const Choice *choice = options->hooks.data;
    warn_of_unknown_names(map, choice->hidden);
    warn_of_unknown_names(map, choice->shown);

    g_autoptr(GBytes) png = ts_render_png(map, options, &error);
    if (!png) {
        g_autofree char *name = g_filename_display_name(in);
        g_printerr(_("%s: %s; choose another size with --size or --scale\n"), name,
                   ts_error_cause(error));
        return TS_EXIT_INPUT;
    }
    if (!ts_file_write(out, png, NULL, &error))
        return ts_command_fail(error);
    /* The picture has placeholders for these. */
    g_autoptr(GPtrArray) missing = ts_map_asset_errors(map);
    for (guint i = 0; i < missing->len; i++)
        g_printerr(_("warning: %s\n"), ((const GError *)missing->pdata[i])->message);
    return TS_EXIT_OK;
}

static gboolean parse_count(const char *text, int least, int *count)
{
    gint64 value = 0;
    if (text && (!ts_parse_int(text, &value) || value < least || value > G_MAXINT))
        return FALSE;
    *count = (int)value;
    return TRUE;
}

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    g_autofree char *scale = NULL, *tile_size = NULL, *size = NULL, *time = NULL;
    g_auto(Choice) choice = {0};
    gboolean is_sharp = FALSE, antialiases = FALSE;
    const GOptionEntry entries[] = {
        {"scale", 's', 0, G_OPTION_ARG_STRING, &scale, N_("Scale the picture"), N_("FACTOR")},
        {"tilesize", 't', 0, G_OPTION_ARG_STRING, &tile_size,
         N_("Draw each cell at this size; overrides --scale"), N_("PIXELS")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size,
         N_("Shrink the picture to fit a square; overrides --scale and --tilesize"), N_("PIXELS")},
        {"hide-layer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &choice.hidden,
         N_("Leave out a layer or group; can be repeated"), N_("NAME")},
        {"show-layer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &choice.shown,
         N_("Draw only this layer or group; can be repeated"), N_("NAME")},
        {"ignore-visibility", 0, 0, G_OPTION_ARG_NONE, &choice.ignores_visibility,
         N_("Draw hidden layers too")},
        {"no-smoothing", 0, 0, G_OPTION_ARG_NONE, &is_sharp, N_("Never mix pixels when scaling")},
        {"advance-animations", 0, 0, G_OPTION_ARG_STRING, &time,
         N_("Draw animated tiles as they are after this time"), N_("MILLISECONDS")},
        /* Outlines are always antialiased. */
        {"anti-aliasing", 'a', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &antialiases},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = ts_command_parse(command, entries, argc, argv, 2, 2);
    if (!paths)
        return TS_EXIT_USAGE;

    TsRenderOptions options = {
        .filter = is_sharp ? TS_FILTER_NEAREST : TS_FILTER_SMOOTH,
        .hooks = {.shows_layer = shows_layer, .data = &choice},
    };
    int time_ms = 0;
    if (scale && (!ts_parse_number(scale, &options.scale) || options.scale <= 0))
        return ts_command_misuse(command, _("--scale takes a number above 0, not “%s”"), scale);
    if (!parse_count(tile_size, 1, &options.tile_size) || !parse_count(size, 1, &options.size))
        return ts_command_misuse(command, _("--size and --tilesize take a whole number above 0"));
    if (!parse_count(time, 0, &time_ms))
        return ts_command_misuse(command, _("--advance-animations takes a whole number from 0 up"));
    if (!are_utf8(choice.hidden) || !are_utf8(choice.shown))
        return ts_command_misuse(command, _("layer names must be in UTF-8"));
    options.time_ms = time_ms;
    return render(command, paths[0], paths[1], &options);
}

const TsCommand ts_command_render = {"render", "IN OUT.png", N_("Draw a map as a PNG picture"),
                                     run};
