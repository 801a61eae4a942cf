#include "game/solve/replay.h"

#include "game/map/error.h"
#include "game/map/file.h"
#include "game/map/value.h"
#include "game/sim/terrain.h"

#include <glib/gi18n.h>

#define MAGIC "tilestep-replay"

enum { LONGEST_LINE = 200, MOST_WORDS = 8 };

/* In the order of the buttons' bits. */
static const char *const BUTTONS[] = {"left", "right", "up", "down", "jump", "attack"};

TsReplay *ts_replay_new(const TsStart *start)
{
    TsReplay *replay = g_new(TsReplay, 1);
    *replay = (TsReplay){TS_RULES_VERSION, *start, g_array_new(FALSE, FALSE, sizeof(TsInput))};
    return replay;
}

TsReplay *ts_replay_copy(const TsReplay *replay)
{
    TsReplay *copy = g_memdup2(replay, sizeof *replay);
    copy->inputs = g_array_copy(replay->inputs);
    return copy;
}

void ts_replay_free(TsReplay *replay)
{
    g_array_unref(replay->inputs);
    g_free(replay);
}

typedef struct {
    TsReplay *replay;
    TsPlace place;
    GError **error;
    char *words[MOST_WORDS + 1];
    guint word_count;
    gboolean began, seeded, ended;
} Reader;

#define REFUSE(reader, code, ...)                                                                  \
    (ts_error_set((reader)->error, code, (reader)->place, __VA_ARGS__), FALSE)

static gboolean read_number(Reader *reader, guint word, gint32 least, gint32 most, gint32 *number)
{
    gint64 value;
    if (!ts_parse_int(reader->words[word], &value) || value < least || value > most)
        return REFUSE(reader, TS_ERROR_VALUE, _("Expected a whole number from %d to %d, not “%s”"),
                      least, most, reader->words[word]);
    *number = (gint32)value;
    return TRUE;
}

static gboolean read_format(Reader *reader)
{
    gint32 format;
    if (!read_number(reader, 1, 1, G_MAXINT32, &format))
        return FALSE;
    if (format != TS_REPLAY_FORMAT)
        return REFUSE(reader, TS_ERROR_VALUE,
                      _("This replay has format %d, which needs a newer Tilestep"), format);
    reader->began = TRUE;
    return TRUE;
}

static gboolean read_rules(Reader *reader)
{
    return read_number(reader, 1, 1, G_MAXINT32, &reader->replay->rules);
}

static gboolean read_seed(Reader *reader)
{
    reader->seeded = TRUE;
    return read_number(reader, 1, G_MININT32, G_MAXINT32, &reader->replay->start.seed);
}

static gboolean read_start(Reader *reader)
{
    const gint32 furthest = TS_FURTHEST_CELL * TS_CELL;
    TsStart *start = &reader->replay->start;
    start->placed = true;
    return read_number(reader, 1, 0, G_MAXINT32, &start->place.room) &&
           read_number(reader, 2, -furthest, furthest, &start->place.corner.x) &&
           read_number(reader, 3, -furthest, furthest, &start->place.corner.y);
}

static gboolean read_sword(Reader *reader)
{
    reader->replay->start.items.sword = true;
    return TRUE;
}

static gboolean read_hearts(Reader *reader)
{
    return read_number(reader, 1, 1, G_MAXUINT8, &reader->replay->start.items.hearts);
}

static gboolean read_score(Reader *reader)
{
    return read_number(reader, 1, G_MININT32, G_MAXINT32, &reader->replay->start.items.score);
}

static gboolean read_keys(Reader *reader)
{
    double color;
    if (!ts_trait_parse(ts_trait(TS_TRAIT_COLOR), reader->words[1], &color))
        return REFUSE(reader, TS_ERROR_VALUE, _("There is no key colour “%s”"), reader->words[1]);
    return read_number(reader, 2, 0, G_MAXUINT16, &reader->replay->start.items.keys[(int)color]);
}

static gboolean read_end(Reader *reader)
{
    gint32 steps;
    if (!read_number(reader, 1, 0, TS_REPLAY_MOST_STEPS, &steps))
        return FALSE;
    if (!reader->replay->rules || !reader->seeded)
        return REFUSE(reader, TS_ERROR_VALUE, _("The replay has no “%s” line"),
                      reader->seeded ? "rules" : "seed");
    if ((guint)steps != ts_replay_length(reader->replay))
        return REFUSE(reader, TS_ERROR_VALUE, _("The inputs add up to %u steps, not %d"),
                      ts_replay_length(reader->replay), steps);
    reader->ended = TRUE;
    return TRUE;
}

static gboolean read_inputs(Reader *reader)
{
    gint32 steps;
    if (!read_number(reader, 0, 1, G_MAXINT32, &steps))
        return FALSE;
    GArray *inputs = reader->replay->inputs;
    if ((guint)steps > TS_REPLAY_MOST_STEPS - inputs->len)
        return REFUSE(reader, TS_ERROR_LIMIT, _("A replay can last at most 24 hours"));

    TsInput input = {0};
    for (guint word = 1; word < reader->word_count; word++) {
        guint bit = 0;
        while (bit < G_N_ELEMENTS(BUTTONS) && !g_str_equal(BUTTONS[bit], reader->words[word]))
            bit++;
        if (bit == G_N_ELEMENTS(BUTTONS))
            return REFUSE(reader, TS_ERROR_VALUE,
                          _("“%s” is not left, right, up, down, jump or attack"),
                          reader->words[word]);
        input.buttons |= (guint8)(1 << bit);
    }
    while (steps--)
        ts_replay_append(reader->replay, input);
    return TRUE;
}

static const struct {
    const char *word, *values;
    guint value_count;
    gboolean (*read)(Reader *reader);
} LINES[] = {
    {MAGIC, " VERSION", 1, read_format}, {"rules", " VERSION", 1, read_rules},
    {"seed", " NUMBER", 1, read_seed},   {"start", " MAP X Y", 3, read_start},
    {"sword", "", 0, read_sword},        {"hearts", " COUNT", 1, read_hearts},
    {"score", " NUMBER", 1, read_score}, {"keys", " COLOR COUNT", 2, read_keys},
    {"end", " STEPS", 1, read_end},
};

static gboolean read_words(Reader *reader)
{
    const char *first = reader->words[0];
    if (reader->ended)
        return REFUSE(reader, TS_ERROR_SYNTAX, _("There is more after the “end” line"));
    if (g_ascii_isdigit(*first))
        return read_inputs(reader);
    for (guint i = 0; i < G_N_ELEMENTS(LINES); i++) {
        if (!g_str_equal(first, LINES[i].word))
            continue;
        if (reader->word_count != LINES[i].value_count + 1)
            return REFUSE(reader, TS_ERROR_SYNTAX, _("Expected “%s%s”"), first, LINES[i].values);
        return LINES[i].read(reader);
    }
    return REFUSE(reader, TS_ERROR_SYNTAX, _("A line cannot begin with “%s”"), first);
}

static gboolean read_line(Reader *reader, const char *text, gsize length)
{
    const char *comment = memchr(text, '#', length);
    if (comment)
        length = comment - text;
    const gboolean legible = length <= LONGEST_LINE && g_utf8_validate_len(text, length, NULL);

    char line[LONGEST_LINE + 1] = "", *rest = line;
    if (legible)
        memcpy(line, text, length);
    reader->word_count = 0;
    while (reader->word_count < MOST_WORDS &&
           (reader->words[reader->word_count] = strtok_r(rest, " \t\r", &rest)))
        reader->word_count++;

    if (legible && !reader->word_count)
        return TRUE;
    if (!reader->began && !(legible && g_str_equal(reader->words[0], MAGIC)))
        return REFUSE(reader, TS_ERROR_KIND, _("Not a replay: it does not begin with “%s”"), MAGIC);
    if (!legible || reader->word_count == MOST_WORDS)
        return REFUSE(reader, TS_ERROR_SYNTAX, _("The line is too long, or is not text"));
    return read_words(reader);
}

TsReplay *ts_replay_parse(const char *text, gsize length, const char *path, GError **error)
{
    g_autoptr(TsReplay) replay = ts_replay_new(&(TsStart){0});
    replay->rules = 0;
    Reader reader = {.replay = replay, .place = {path, 0, 1}, .error = error};
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    gsize at = length >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    while (at < length) {
        const char *line_end = memchr(text + at, '\n', length - at);
        const gsize line_length = line_end ? (gsize)(line_end - text) - at : length - at;
        reader.place.line++;
        if (!read_line(&reader, text + at, line_length))
            return NULL;
        at += line_length + 1;
    }
    if (reader.ended)
        return g_steal_pointer(&replay);
    reader.place.line = MAX(reader.place.line, 1);
    ts_error_set(error, TS_ERROR_SYNTAX, reader.place,
                 _("The replay is cut short: it has no “end” line"));
    return NULL;
}

TsReplay *ts_replay_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ts_file_read(path, NULL, error);
    if (!bytes)
        return NULL;
    return ts_replay_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error);
}

static void write_start(GString *text, const TsStart *start)
{
    g_string_append_printf(text, "seed %d\n", start->seed);
    if (start->placed)
        g_string_append_printf(text, "start %d %d %d\n", start->place.room, start->place.corner.x,
                               start->place.corner.y);
    if (start->items.sword)
        g_string_append(text, "sword\n");
    if (start->items.hearts)
        g_string_append_printf(text, "hearts %d\n", start->items.hearts);
    if (start->items.score)
        g_string_append_printf(text, "score %d\n", start->items.score);
    for (int color = 0; color < TS_KEY_COLORS; color++)
        if (start->items.keys[color])
            g_string_append_printf(text, "keys %s %d\n", ts_trait(TS_TRAIT_COLOR)->choices[color],
                                   start->items.keys[color]);
}

char *ts_replay_to_text(const TsReplay *replay)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, MAGIC " %d\nrules %d\n", TS_REPLAY_FORMAT, replay->rules);
    write_start(text, &replay->start);
    const guint length = ts_replay_length(replay);
    for (guint first = 0, end = 0; first < length; first = end) {
        const guint8 buttons = ts_replay_input(replay, first).buttons;
        while (end < length && ts_replay_input(replay, end).buttons == buttons)
            end++;
        g_string_append_printf(text, "%u", end - first);
        for (guint bit = 0; bit < G_N_ELEMENTS(BUTTONS); bit++)
            if (buttons >> bit & 1)
                g_string_append_printf(text, " %s", BUTTONS[bit]);
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, "end %u\n", length);
    return g_string_free(text, FALSE);
}

gboolean ts_replay_save(const TsReplay *replay, const char *path, GError **error)
{
    char *text = ts_replay_to_text(replay);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return ts_file_write(path, bytes, NULL, error);
}

char *ts_replay_rules_warning(const TsReplay *replay)
{
    if (replay->rules == TS_RULES_VERSION)
        return NULL;
    return g_strdup_printf(_("Recorded under version %d of the rules; under version %d it may play "
                             "differently"),
                           replay->rules, TS_RULES_VERSION);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *ts_replay_find_beside(const char *map_path)
{
    g_autofree char *folder = g_path_get_dirname(map_path);
    g_autofree char *stem = g_path_get_basename(map_path);
    char *dot = strrchr(stem, '.');
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = dot ? g_dir_open(folder, 0, NULL) : NULL;
    if (!dir)
        return paths;
    dot[1] = '\0';
    for (const char *name; (name = g_dir_read_name(dir));)
        if (g_str_has_prefix(name, stem) && g_str_has_suffix(name, TS_REPLAY_ENDING))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static bool keep_on_free_ground(const TsLevel *level, TsSpot *place)
{
    const TsWorld *world = ts_level_world(level);
    if (place->room >= world->room_count)
        return false;
    const TsTerrain terrain = {world, &world->rooms[place->room], NULL};
    const TsArea body = ts_area_at(place->corner, world->hero_size);
    return ts_terrain_is_free(&terrain, body) ||
           ts_level_place_hero(level, place->room, ts_area_centre(body), place);
}

TsState *ts_replay_begin(const TsReplay *replay, const TsLevel *level)
{
    TsStart start = replay->start;
    start.placed = start.placed && keep_on_free_ground(level, &start.place);
    return ts_level_new_state(level, &start);
}

TsState *ts_replay_run(const TsReplay *replay, const TsLevel *level)
{
    const TsWorld *world = ts_level_world(level);
    TsState *state = ts_replay_begin(replay, level);
    for (guint step = 0; step < ts_replay_length(replay) && state->outcome == TS_PLAYING; step++)
        ts_step(world, state, ts_replay_input(replay, step), NULL);
    return state;
}

char *ts_replay_describe_end(const TsLevel *level, const TsState *state)
{
    static const char *const outcomes[] = {
        [TS_PLAYING] = N_("stopped short"),
        [TS_WON] = N_("won"),
        [TS_LOST] = N_("lost"),
        [TS_OUT_OF_TIME] = N_("ran out of time"),
    };
    const TsVec centre = ts_area_centre(ts_hero_box(ts_level_world(level), state));
    const char *path = state->room ? ts_level_path(level, state->room) : NULL;
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *time = ts_steps_to_text(state->steps);
    const int x = ts_cell_of(centre.x), y = ts_cell_of(centre.y);
    if (name)
        return g_strdup_printf(_("%s after %s at (%d, %d) in %s"), _(outcomes[state->outcome]),
                               time, x, y, name);
    return g_strdup_printf(_("%s after %s at (%d, %d)"), _(outcomes[state->outcome]), time, x, y);
}

const char *ts_button_name(guint number)
{
    return BUTTONS[number];
}

char *ts_steps_to_text(guint steps)
{
    const guint seconds = steps / TS_STEPS_PER_SECOND;
    const guint hundredths = steps % TS_STEPS_PER_SECOND * 100 / TS_STEPS_PER_SECOND;
    if (seconds >= 3600)
        return g_strdup_printf("%u:%02u:%02u.%02u", seconds / 3600, seconds / 60 % 60, seconds % 60,
                               hundredths);
    return g_strdup_printf("%u:%02u.%02u", seconds / 60, seconds % 60, hundredths);
}
