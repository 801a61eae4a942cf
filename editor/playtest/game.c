#include "editor/playtest/game.h"

#include "editor/playtest/notes.h"
#include "editor/playtest/records.h"
#include "game/draw/play/stage.h"

#include <glib/gi18n.h>

struct TsGame {
    TsGameOptions options;
    TsLevel *first;
    TsRun *run;
    TsStage *stage;
    TsReplay *last_run;
    gboolean counted;  /* the run is in the records */
    char *record_text; /* for the banner */
    gint64 last_frame_us;
    double frame_us, draw_us, step_us; /* running means */
};

static const TsLevel *current_level(const TsGame *game)
{
    return ts_timeline_level(game->run->timeline);
}

static const TsState *current_state(const TsGame *game)
{
    return ts_timeline_state(game->run->timeline);
}

static void tell(const TsGame *game, const char *message)
{
    if (message && game->options.told)
        game->options.told(message, game->options.data);
}

static void store(const TsGame *game, const char *path, const TsRecords *progress)
{
    g_autoptr(GError) error = NULL;
    if (ts_records_set(path, progress, &error))
        return;
    g_autofree char *message = g_strdup_printf(_("Progress was not saved: %s"), error->message);
    tell(game, message);
}

/* `level` is NULL when the game is through. */
static void remember_reached(const TsGame *game, const char *level, TsItems items)
{
    const char *path = ts_level_path(game->first, 0);
    if (!game->options.keeps_records || !path)
        return;
    g_auto(TsRecords) progress = ts_records_get(path);
    if (!level && !progress.reached)
        return;
    g_free(progress.reached);
    progress.reached = g_strdup(level);
    progress.items = items;
    store(game, path, &progress);
}

static void count_run(TsGame *game)
{
    const TsLevel *level = current_level(game);
    const TsState *state = current_state(game);
    const char *path = ts_level_path(level, 0);
    if (game->counted || game->run->assisted || !game->options.keeps_records || !path)
        return;
    game->counted = TRUE;
    g_auto(TsRecords) progress = ts_records_get(path);
    const guint records = ts_records_count_run(&progress, state);
    if (records)
        store(game, path, &progress);
    if (state->outcome == TS_WON)
        remember_reached(game, ts_level_next(level), ts_state_items(state));
    game->record_text = records & TS_RECORD_TIME ? g_strdup(_("A new best time!"))
                        : records                ? g_strdup(_("A new best score!"))
                                                 : ts_records_describe(&progress);
}

static void on_step(const TsState *state, const TsEvents *events, gpointer data)
{
    TsGame *game = data;
    if (!events) {
        ts_stage_cut(game->stage);
        g_clear_pointer(&game->record_text, g_free);
        return;
    }
    ts_stage_observe(game->stage, state, events);
    if (events->kinds && game->options.heard)
        game->options.heard(events->kinds, game->options.data);
    if (state->outcome != TS_PLAYING)
        count_run(game);
}

static gboolean has_presses(const TsReplay *replay)
{
    for (guint step = 0; step < ts_replay_length(replay); step++)
        if (ts_replay_input(replay, step).buttons)
            return TRUE;
    return FALSE;
}

const TsReplay *ts_game_last_run(TsGame *game)
{
    const TsReplay *replay = ts_timeline_replay(game->run->timeline);
    return current_level(game) == game->first && has_presses(replay) ? replay : game->last_run;
}

static void leave_run(TsGame *game)
{
    count_run(game);
    const TsReplay *last = ts_game_last_run(game);
    if (last != game->last_run) {
        g_clear_pointer(&game->last_run, ts_replay_free);
        game->last_run = ts_replay_copy(last);
    }
    g_clear_pointer(&game->record_text, g_free);
    g_clear_pointer(&game->stage, ts_stage_free);
    g_clear_pointer(&game->run, ts_run_free);
    game->counted = FALSE;
}

static void begin_run(TsGame *game, const TsLevel *level, const TsReplay *replay)
{
    TsRun *run = ts_run_new(level, replay, on_step, game);
    const gboolean is_retry = game->run && current_level(game) == level;
    if (game->run) {
        memcpy(run->controls.held, game->run->controls.held, sizeof run->controls.held);
        ts_run_set_speed(run, game->run->speed);
        leave_run(game);
    }
    game->run = run;
    game->stage = ts_stage_new(level);
    g_autofree char *note = is_retry ? NULL : ts_level_note(level);
    tell(game, note);
}

static void begin_at(TsGame *game, const TsLevel *level, TsStart start)
{
    start.seed = ts_run_fresh_start(level).seed;
    g_autoptr(TsReplay) replay = ts_replay_new(&start);
    begin_run(game, level, replay);
}

TsGame *ts_game_new(const TsLevel *level, const TsReplay *replay, const TsGameOptions *options)
{
    TsGame *game = g_new0(TsGame, 1);
    game->options = *options;
    game->first = ts_level_ref((TsLevel *)level);
    if (replay)
        begin_run(game, level, replay);
    else
        begin_at(game, level, (TsStart){0});
    g_autofree char *warning = replay ? ts_replay_rules_warning(replay) : NULL;
    tell(game, warning);
    return game;
}

void ts_game_free(TsGame *game)
{
    leave_run(game);
    g_clear_pointer(&game->last_run, ts_replay_free);
    ts_level_unref(game->first);
    g_free(game);
}

TsRun *ts_game_run(TsGame *game)
{
    return game->run;
}

void ts_game_retry(TsGame *game)
{
    begin_at(game, current_level(game), ts_timeline_replay(game->run->timeline)->start);
}

static gboolean go_to(TsGame *game, const char *path, TsItems items)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsLevel) level = ts_level_load(path, &error);
    if (level)
        begin_at(game, level, (TsStart){.items = items});
    else
        tell(game, error->message);
    return level != NULL;
}

gboolean ts_game_continue(TsGame *game)
{
    const char *path = ts_level_path(game->first, 0);
    g_auto(TsRecords) progress = path ? ts_records_get(path) : (TsRecords){0};
    return progress.reached && go_to(game, progress.reached, progress.items);
}

void ts_game_start_over(TsGame *game)
{
    remember_reached(game, NULL, (TsItems){0});
    begin_at(game, game->first, (TsStart){0});
}

void ts_game_confirm(TsGame *game)
{
    const TsState *state = current_state(game);
    const char *next = ts_level_next(current_level(game));
    const gboolean assisted = game->run->assisted;
    if (!ts_run_is_over(game->run))
        ts_run_set_paused(game->run, !game->run->paused);
    else if (state->outcome != TS_WON || (!next && current_level(game) == game->first))
        ts_game_retry(game);
    else if (!next)
        ts_game_start_over(game);
    else if (go_to(game, next, ts_state_items(state)))
        game->run->assisted |= assisted;
}

void ts_game_press(TsGame *game, guint buttons)
{
    if (!ts_run_is_over(game->run)) {
        ts_run_set_paused(game->run, game->run->paused && !buttons);
    } else if (buttons & TS_BUTTON_JUMP) {
        /* The press that answers the banner is not also a jump. */
        game->run->controls = (TsControls){0};
        ts_game_confirm(game);
    }
}

static void add_to_mean(double *mean, double value)
{
    *mean = *mean > 0 ? *mean + (value - *mean) / 30 : value;
}

gboolean ts_game_tick(TsGame *game, gint64 now_us)
{
    const guint before = ts_timeline_position(game->run->timeline);
    const gint64 began = g_get_monotonic_time();
    const gboolean changed = ts_run_tick(game->run, now_us);
    const guint after = ts_timeline_position(game->run->timeline);
    if (after > before)
        add_to_mean(&game->step_us, (double)(g_get_monotonic_time() - began) / (after - before));
    if (game->last_frame_us)
        add_to_mean(&game->frame_us, (double)(now_us - game->last_frame_us));
    game->last_frame_us = now_us;
    return changed;
}

static char *describe_result(const TsGame *game)
{
    const TsState *state = current_state(game);
    g_autofree char *time = ts_steps_to_text(state->steps);
    g_autofree char *figures = g_strdup_printf(_("Time %s    Score %d"), time, state->score);
    return g_strjoin("\n", figures, game->record_text, NULL);
}

static const char *describe_next(const TsGame *game)
{
    if (current_state(game)->outcome != TS_WON)
        return _("Enter: try again");
    return ts_level_next(current_level(game)) ? _("Enter: next level") : _("Enter: play again");
}

static char *describe_status(const TsGame *game, gboolean debugs)
{
    const TsRun *run = game->run;
    GString *text = g_string_new(NULL);
    if (debugs)
        g_string_printf(text, _("Frame %.1f ms    Drawing %.2f ms    Step %.3f ms\n"),
                        game->frame_us / 1000, game->draw_us / 1000, game->step_us / 1000);
    if (run->speed != 100)
        g_string_append_printf(text, _("Speed %d%%\n"), run->speed);
    if (run->inspecting && !ts_run_is_over(run))
        g_string_append_printf(text, _("Step %u: move to take over\n"),
                               ts_timeline_position(run->timeline));
    else if (run->watching && !ts_run_is_over(run))
        g_string_append(text, _("Replay: move to take over\n"));
    return g_strchomp(g_string_free(text, FALSE));
}

void ts_game_draw(TsGame *game, cairo_surface_t *surface, double density, gboolean debugs)
{
    static const char *const titles[] = {
        [TS_WON] = N_("YOU WIN!"),
        [TS_LOST] = N_("GAME OVER"),
        [TS_OUT_OF_TIME] = N_("OUT OF TIME"),
    };
    const gint64 began = g_get_monotonic_time();
    const TsRun *run = game->run;
    g_autofree char *status = describe_status(game, debugs);
    g_autofree char *result = ts_run_is_over(run) ? describe_result(game) : NULL;
    TsMoment moment = {
        .before = ts_timeline_previous(run->timeline),
        .now = current_state(game),
        .blend = ts_run_blend(run),
        .time = ts_run_time(run),
        .density = density,
        .shows_boxes = debugs,
        .result = result,
        .status = *status ? status : NULL,
    };
    if (ts_run_is_over(run)) {
        moment.title = _(titles[moment.now->outcome]);
        moment.prompt = describe_next(game);
    } else if (run->paused && !run->inspecting) {
        moment.title = _("PAUSED");
        moment.prompt = _("Enter: go on    R: start again");
    }
    ts_stage_draw(game->stage, surface, &moment);
    add_to_mean(&game->draw_us, (double)(g_get_monotonic_time() - began));
}
