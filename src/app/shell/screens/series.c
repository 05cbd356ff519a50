// One game's page: its levels, and all else that is its own.
#include "app/shell/screens/screens.h"
#include "games/views.h"

enum { PLAY, CREDITS, LESSONS, GHOSTS, OWN, CUP, PHONES, STRESS, LEADERS };

typedef struct {
    const series_t *series;
    shelved_list_t levels;
    const shelved_t *first; // To have the focus.
    backdrop_t backdrop;
} series_page_t;

static void add_levels(shell_t *shell, sheet_t *sheet, const series_page_t *page) {
    const game_t *game = page->series->game;
    const game_mode_t *mode = profile_mode(&shell->profile, game);
    if (mode)
        sheet_add(sheet,
                  (widget_t){WIDGET_CHOICE, _("Event"), _(mode->title), .hint = _(mode->summary),
                             .action = OWN, .item = OPTION_MODE,
                             .amount = (int)(mode - game->modes), .most = game->mode_count - 1});
    if (mode && !mode->trial)
        options_add(shell, sheet, OPTION_DIFFICULTY, OWN);
    if (!mode || !mode->cup || page->levels.count == 0) {
        levels_add(shell, sheet, page->levels, PLAY, page->first);
        return;
    }
    sheet_focus_next(sheet);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Start the cup"), .hint = _(mode->summary),
                                .action = CUP});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const series_page_t *page = own;
    const view_t *view = view_of(page->series->game);
    sheet->title = _(page->series->title);
    sheet->subtitle = shell->classing ? arena_format(&sheet->arena, _("It is your turn, %s."),
                                                     shell->profile.player.name)
                                      : levels_progress(shell, sheet, page->series);
    if (view->teach)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Learn the sounds"),
                                    .hint = _("Hear each sound, and what to do about it."),
                                    .action = LESSONS});
    add_levels(shell, sheet, page);
    for (int i = 0; i < page->levels.count; i++) {
        const shelved_t *level = &page->levels.items[i];
        if (level->info.credits.count > 0 && profile_has_finished(&shell->profile, level))
            sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("See the credits"), .action = CREDITS,
                                        .item = i});
    }
    leaders_add(shell, sheet, LEADERS);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("How you play")});
    if (view->haunt)
        ghosts_add(shell, sheet, GHOSTS);
    if (page->series->game->most_players > 1)
        pairing_add(shell, sheet, PHONES);
    stressing_add(shell, sheet, page->series->game, STRESS);
    options_add_own(shell, sheet, page->series->game, OWN);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const series_page_t *page = own;
    if (widget->action == PLAY) {
        levels_play(shell, &page->levels.items[widget->item]);
    } else if (widget->action == CREDITS) {
        backdrop_show(shell, &page->levels.items[widget->item]);
        credits_open(shell, &page->levels.items[widget->item].info);
    } else if (widget->action == LESSONS) {
        lessons_open(shell, page->series);
    } else if (widget->action == GHOSTS) {
        ghosts_open(shell);
    } else if (widget->action == LEADERS) {
        leaders_open(shell, NULL);
    } else if (widget->action == CUP) {
        standings_begin_cup(shell);
    } else if (widget->action == PHONES) {
        pairing_open(shell);
    } else if (widget->action == STRESS) {
        stressing_act(shell, page->series->game, widget);
    } else {
        options_act_own(shell, page->series->game, widget);
    }
}

static void advance(shell_t *shell, void *own) {
    series_page_t *page = own;
    const widget_t *widget = stack_focused(shell);
    int level = widget && widget->action == PLAY ? widget->item : -1;
    if (backdrop_follow(shell, &page->backdrop, level))
        backdrop_show(shell, &page->levels.items[level]);
}

void series_open(shell_t *shell, const series_t *series) {
    static const screen_t screen = {.size = sizeof(series_page_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance};
    series_page_t *page = stack_push(shell, &screen);
    *page = (series_page_t){series, shelf_levels(&shell->shelf, series), levels_next(shell, series),
                            .backdrop.item = -1};
    shell->series = series;
    backdrop_show(shell, page->first);
    if (series->game->by_ear && shell->profile.options[OPTION_EARS] == EARS_UNCHECKED)
        ears_open(shell);
}
