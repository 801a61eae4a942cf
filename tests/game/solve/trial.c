#include "tests/game/solve/trial.h"

#include <math.h>

enum { PIXELS = 16 };

TsTrial *ts_trial_new(guint32 seed)
{
    TsTrial *trial = g_new0(TsTrial, 1);
    trial->luck = g_rand_new_with_seed(seed);
    trial->play = g_string_new(NULL);
    trial->objects = g_string_new(NULL);
    memset(trial->cells, '.', sizeof trial->cells);
    return trial;
}

void ts_trial_free(TsTrial *trial)
{
    g_rand_free(trial->luck);
    g_string_free(trial->play, TRUE);
    g_string_free(trial->objects, TRUE);
    g_free(trial);
}

int ts_trial_int(TsTrial *trial, int low, int high)
{
    return g_rand_int_range(trial->luck, low, high + 1);
}

double ts_trial_number(TsTrial *trial, double low, double high)
{
    return round(1000 * g_rand_double_range(trial->luck, low, high)) / 1000;
}

bool ts_trial_chance(TsTrial *trial, int percent)
{
    return ts_trial_int(trial, 1, 100) <= percent;
}

TsCell ts_trial_empty_cell(TsTrial *trial)
{
    for (;;) {
        const int x = ts_trial_int(trial, 0, trial->width - 1);
        const int y = ts_trial_int(trial, 0, trial->height - 1);
        if (trial->cells[y][x] == '.')
            return (TsCell){x, y};
    }
}

void ts_trial_set(TsTrial *trial, const char *name, double value)
{
    g_string_append_printf(trial->play, " %s=%.9g", name, value);
}

int ts_trial_add(TsTrial *trial, const char *class_name, TsBox box, const char *shape,
                 const char *settings, ...)
{
    va_list values;
    va_start(values, settings);
    g_autofree char *text = g_strdup_vprintf(settings, values);
    va_end(values);

    g_string_append_printf(
        trial->objects,
        "<object id='%d' type='%s' x='%.9g' y='%.9g' width='%.9g' height='%.9g'><properties>",
        ++trial->object_count, class_name, box.left * PIXELS, box.top * PIXELS,
        (box.right - box.left) * PIXELS, (box.bottom - box.top) * PIXELS);
    g_auto(GStrv) words = g_strsplit_set(text, " =", -1);
    for (char **word = words; word[0] && word[1]; word += 2)
        g_string_append_printf(trial->objects, "<property name='%s' value='%s'/>", word[0],
                               word[1]);
    g_string_append_printf(trial->objects, "</properties>%s</object>\n", shape);
    return trial->object_count;
}

char *ts_trial_tmx(const TsTrial *trial)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < trial->height; y++)
        g_string_append_printf(rows, "%.*s\n", trial->width, trial->cells[y]);
    return ts_sketch_tmx(
        TS_SKETCH(rows->str, trial->play->str, trial->objects->str, .isometric = trial->isometric));
}

TsLevel *ts_trial_level(const TsTrial *trial)
{
    g_autofree char *tmx = ts_trial_tmx(trial);
    g_autoptr(TsMap) map = ts_sketch_read(tmx);
    g_autoptr(GError) error = NULL;
    TsLevel *level = ts_level_new(map, NULL, &error);
    g_assert_no_error(error);
    return level;
}
