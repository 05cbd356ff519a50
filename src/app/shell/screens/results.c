// How a play came out, beside the player's best.
#include "app/shell/screens/screens.h"

enum { NEXT, AGAIN, WATCH, GHOSTS, LEAVE };

typedef struct {
    order_t order;
    result_t result;
    const char *title;
    bool troubled;
    bool best;
    uint32_t earlier_best;
    int next; // The following level's place on the shelf, or -1.
    arena_t arena;
} results_t;

static void add_time(sheet_t *sheet, const results_t *results) {
    widget_t time = {WIDGET_FIGURE, .value = words_for_time(sheet, results->result.end.ticks)};
    const char *best = words_for_time(sheet, results->earlier_best);
    if (results->best) {
        time.tone = TONE_GOOD;
        time.name = _("New personal best");
        time.detail = results->earlier_best ? arena_format(&sheet->arena, _("It was %s"), best)
                                            : _("Your first finish");
    } else if (results->earlier_best) {
        time.name = _("Personal best");
        time.detail = best;
    }
    sheet_add(sheet, time);
}

static void add_measures(sheet_t *sheet, const result_t *result) {
    for (int i = 0; i < result->game->measure_count; i++) {
        const measure_t *measure = &result->game->measures[i];
        const char *value = "–";
        if (isfinite(result->measures[i]))
            value = arena_format(&sheet->arena, "%.*f %s", measure->decimals, result->measures[i],
                                 _(measure->unit));
        if (measure->label)
            sheet_add(sheet, (widget_t){WIDGET_FACT, _(measure->label), value, .across = 3});
    }
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const results_t *results = own;
    sheet->title = words_for_outcome(results->result.end.outcome);
    sheet->subtitle = results->title;
    if (results->troubled)
        sheet->subtitle =
            arena_format(&sheet->arena, _("%s. This play was not saved in full."), results->title);
    add_time(sheet, results);
    add_measures(sheet, &results->result);
    if (results->next >= 0) {
        const level_info_t *next = &shell->shelf.levels.items[results->next].info;
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Next level"), _(next->title),
                                    .hint = _(next->summary), .action = NEXT});
    }
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Play again"), .action = AGAIN});
    if (results->result.recording)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Watch the replay"), .action = WATCH});
    ghosts_add(shell, sheet, GHOSTS);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Back to the launcher"), .action = LEAVE});
}

static void back(shell_t *shell, void *own) {
    (void)own;
    launcher_open(shell);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const results_t *results = own;
    if (widget->action == NEXT)
        levels_play(shell, results->next);
    else if (widget->action == AGAIN)
        loading_open_level(shell, &results->order);
    else if (widget->action == WATCH)
        loading_open_recording(shell, results->result.recording, 0);
    else if (widget->action == GHOSTS)
        ghosts_open(shell);
    else
        launcher_open(shell);
}

static void close_results(shell_t *shell, void *own) {
    (void)shell;
    arena_free(&((results_t *)own)->arena);
}

void results_open(shell_t *shell, const session_t *session, const order_t *order) {
    static const screen_t screen = {N_("Results"), sizeof(results_t), .compose = compose,
                                    .act = act,    .back = back,      .close = close_results};
    bool finished = session->result.end.outcome == OUTCOME_FINISHED;
    results_t results = {*order,
                         session->result,
                         .best = session_is_best(session),
                         .troubled = session->troubled,
                         .earlier_best = session->earlier_best,
                         .next = finished ? shelf_next(&shell->shelf, session->desc.stage) : -1};
    // Closing the play frees the session.
    results.title = arena_format(&results.arena, "%s", _(session->desc.stage->info->title));
    if (session->result.recording)
        results.result.recording = arena_format(&results.arena, "%s", session->result.recording);

    stack_clear(shell);
    *(results_t *)stack_push(shell, &screen) = results;
    if (results.best)
        sound_cue(&shell->sound, "menu-best");
}
