// How a play came out, beside the player's best.
#include "app/shell/screens/screens.h"
#include "games/views.h"
#include "scene/medal.h"

enum { NEXT, AGAIN, WATCH, REPORT, GHOSTS, LEAVE, NEXT_CHILD, MOVE, CHOOSE, CUP, STRESS, LEADERS };

typedef struct {
    order_t order;
    result_t result;
    const char *title;
    bool troubled;
    bool best;
    best_t earlier_best;
    const shelved_t *next; // Or NULL.
    int64_t play;          // In the library, or 0.
    bool timed_out;        // The cap on a turn ended it.
    medal_t medal;
    scoreboard_t board;
    bool shared; // Several played.
    int64_t since;
    arena_t arena;
} results_t;

static const struct {
    const char *title, *sound;
} awards[] = {[MEDAL_BRONZE] = {N_("Bronze medal"), "medal-bronze"},
              {N_("Silver medal"), "medal-silver"},
              {N_("Gold medal"), "medal-gold"}};

static void add_merit(sheet_t *sheet, const results_t *results) {
    const game_t *game = results->result.game;
    bool timed = game->ranking == RANK_QUICKEST, earlier = results->earlier_best.found;
    const char *best = words_for_merit(sheet, game, results->earlier_best.merit);
    widget_t figure = {WIDGET_FIGURE, timed ? _("Time") : _(game->measures[0].label),
                       words_for_merit(sheet, game, result_merit(&results->result))};
    if (results->best) {
        figure.tone = TONE_GOOD;
        figure.name =
            results->result.stress ? _("Best with these stressors") : _("New personal best");
        figure.detail = earlier ? arena_format(&sheet->arena, _("It was %s"), best)
                        : timed || game->standings ? _("Your first finish")
                                                   : _("Your first score");
    } else if (earlier) {
        figure.detail = arena_format(&sheet->arena, _("Your best is %s"), best);
    }
    sheet_add(sheet, figure);
}

// What the figure and the medal show is not said twice.
static void add_measures(sheet_t *sheet, const result_t *result) {
    const game_t *game = result->game;
    for (int i = game->ranking != RANK_QUICKEST; i < game->measure_count; i++) {
        const measure_t *measure = &game->measures[i];
        if (measure->label && !(game->medals && i == 1))
            sheet_add(sheet, (widget_t){WIDGET_FACT, _(measure->label),
                                        words_for_measure(sheet, measure, result->measures[i]),
                                        .across = 3});
    }
}

static void add_next(shell_t *shell, sheet_t *sheet, const shelved_t *next) {
    widget_t button = levels_button(shell, sheet, next);
    bool open = profile_may_play(&shell->profile, next);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Next level"), open ? button.name : button.value,
                                .hint = button.hint, .action = NEXT});
    if (!open && !shell->classing)
        sheet_focus_next(sheet);
}

static void add_class(shell_t *shell, sheet_t *sheet, const results_t *results) {
    const char *name = shell->profile.player.name;
    sheet->subtitle = arena_format(&sheet->arena, "%s  ·  %s", name, sheet->subtitle);
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Next child"), classroom_rota(shell, &sheet->arena).next,
                         .hint = _("Page Down does this on any screen."), .action = NEXT_CHILD});
    if (results->play)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Move this play"),
                                    .hint = arena_format(&sheet->arena,
                                                         _("If it was not %s who played."), name),
                                    .action = MOVE});
}

static void add_ways_on(shell_t *shell, sheet_t *sheet, const results_t *results) {
    if (results->order.leg) {
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("The cup's table"), .action = CUP});
        return;
    }
    if (results->next)
        add_next(shell, sheet, results->next);
    int across = results->order.chosen ? 2 : 1;
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Play again"), .action = AGAIN, .across = across});
    if (results->order.chosen)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Choose again"),
                                    .hint = _("Change who plays, and as what."), .action = CHOOSE,
                                    .across = across});
}

static void add_records(sheet_t *sheet) {
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Watch the replay"), .action = WATCH, .across = 2});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Write a report"),
                                .hint = _("A page about this play, to read or print in a browser."),
                                .action = REPORT, .across = 2});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const results_t *results = own;
    sheet->title =
        results->timed_out ? _("Time is up") : words_for_outcome(results->result.end.outcome);
    sheet->subtitle = results->title;
    if (results->medal) {
        sheet->subtitle = arena_format(&sheet->arena, "%s  ·  %s", sheet->title, results->title);
        sheet->title = _(awards[results->medal].title);
    }
    if (results->troubled)
        sheet->subtitle =
            arena_format(&sheet->arena, _("%s. This play was not saved in full."), results->title);
    if (results->shared && results->board.count > 0 && results->board.rows->player >= 0)
        sheet->title =
            arena_format(&sheet->arena, _("%s wins"), standings_winner(sheet, &results->board));
    if (!results->shared)
        add_merit(sheet, results);
    if (results->board.count == 0)
        add_measures(sheet, &results->result);
    leaders_add_news(shell, sheet);
    if (shell->classing)
        add_class(shell, sheet, results);
    add_ways_on(shell, sheet, results);
    aftermath_add(sheet, &results->result, STRESS);
    if (results->result.recording)
        add_records(sheet);
    if (view_of(results->result.game)->haunt && !shell->classing && !results->order.leg)
        ghosts_add(shell, sheet, GHOSTS);
    if (!results->order.leg)
        leaders_add(shell, sheet, LEADERS);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON,
                                results->order.leg ? _("Leave the cup") : _("Back to the menus"),
                                .action = LEAVE});
    standings_add(shell, sheet, &results->board);
}

static void back(shell_t *shell, void *own) {
    int leg = ((const results_t *)own)->order.leg;
    // A stray press must not throw a cup away.
    if (leg)
        standings_open_cup(shell, leg);
    else
        launcher_return(shell, shell->series);
}

// The play may have been given to someone else since it ended.
static void write_report(shell_t *shell, const results_t *results) {
    arena_t arena = {0};
    player_t owner = {0};
    if (results->play)
        owner = library_owner(shell->profile.library, results->play, &arena);
    reporting_open(shell, owner, results->result.recording);
    arena_free(&arena);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    results_t *results = own;
    results->order.chosen &= widget->action != CHOOSE;
    if (widget->action == NEXT)
        levels_play(shell, results->next);
    else if (widget->action == AGAIN || widget->action == CHOOSE)
        loading_open_level(shell, &results->order);
    else if (widget->action == WATCH)
        loading_open_recording(shell, results->result.recording, 0);
    else if (widget->action == REPORT)
        write_report(shell, results);
    else if (widget->action == NEXT_CHILD)
        classroom_next(shell);
    else if (widget->action == MOVE)
        players_give_play(shell, results->play);
    else if (widget->action == STRESS)
        aftermath_open(shell, &results->result);
    else if (widget->action == GHOSTS)
        ghosts_open(shell);
    else if (widget->action == LEADERS)
        leaders_open(shell, results->result.level);
    else if (widget->action == CUP)
        standings_open_cup(shell, results->order.leg);
    else
        launcher_return(shell, shell->series);
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    (void)own;
    return shortcuts_switch(shell, reading);
}

// The trackers stay open for the next play.
static unsigned senses(shell_t *shell, void *own) {
    (void)shell;
    return calibration_senses(((const results_t *)own)->result.game);
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    const results_t *results = own;
    standings_draw(&results->board, overlay);
    overlay_point_t centre = {(overlay->width + 600) / 2, overlay->height * 0.56f};
    medal_draw(overlay, results->medal, centre, minf(130, (overlay->width - 600) / 3.8f),
               (float)(shell->now - results->since) / SECOND);
}

static void close_results(shell_t *shell, void *own) {
    (void)shell;
    arena_free(&((results_t *)own)->arena);
}

static episode_list_t copy_episodes(episode_list_t from, arena_t *arena) {
    episode_list_t copy = {ARENA_NEW(arena, episode_t, from.count), from.count};
    for (int i = 0; i < from.count; i++) {
        copy.items[i] = from.items[i];
        copy.items[i].stressor.name = arena_format(arena, "%s", from.items[i].stressor.name);
    }
    return copy;
}

void results_open(shell_t *shell, const session_t *session, const order_t *order) {
    static const screen_t screen = {N_("Results"),    sizeof(results_t), .compose = compose,
                                    .act = act,       .back = back,      .sense = sense,
                                    .senses = senses, .paint = paint,    .close = close_results};
    const stage_t *stage = session->desc.stage;
    bool finished = session->result.end.outcome == OUTCOME_FINISHED;
    results_t results = {
        *order,
        session->result,
        .best = session_is_best(session),
        .troubled = session->troubled,
        .medal = result_merit(&session->result).medal,
        .board = scoreboard_of(stage->game, stage->world, &session->stored),
        .shared = session->desc.players > 1,
        .since = shell->now,
        .play = session->play.id,
        .timed_out = session_timed_out(session),
        .earlier_best = session->earlier_best,
        .next = finished ? shelf_find(&shell->shelf, stage->game, stage->info->next) : NULL};
    // Closing the play frees the session.
    results.title = arena_format(&results.arena, "%s", _(stage->info->title));
    results.result.level = arena_format(&results.arena, "%s", session->result.level);
    if (session->result.recording)
        results.result.recording = arena_format(&results.arena, "%s", session->result.recording);
    results.result.episodes = copy_episodes(session->result.episodes, &results.arena);
    if (order->leg)
        cup_score(&shell->party.cup, &results.board);

    stack_clear(shell);
    *(results_t *)stack_push(shell, &screen) = results;
    if (results.medal)
        sound_cue(&shell->sound, awards[results.medal].sound);
    else if (results.best)
        sound_cue(&shell->sound, "menu-best");
}
