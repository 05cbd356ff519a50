// Past plays, newest first, a page at a time: the player's to watch, or everyone's to move.
#include "app/shell/screens/screens.h"

#include <time.h>

enum { WATCH, TURN };
enum { PLAYS_A_PAGE = 6 };

typedef struct {
    bool moving;
    int page;
    play_list_t plays; // In the sheet's arena.
} history_t;

static const char *local_date(sheet_t *sheet, int64_t utc) {
    time_t seconds = (time_t)(utc / SECOND);
    struct tm local;
    char text[64] = "";
    if (localtime_r(&seconds, &local))
        strftime(text, sizeof text, _("%a %d %b %Y, %H:%M"), &local);
    return arena_format(&sheet->arena, "%s", text);
}

// A course of rings that was not finished has no time, so the rings stand for it.
static const char *merit_of(sheet_t *sheet, const play_t *play) {
    const game_t *game = game_find(play->game);
    for (int i = 0; game && play->timed_out && i < game->measure_count; i++)
        if (word_equal(game->measures[i].key, "rings"))
            return arena_format(&sheet->arena, ngettext("%d ring", "%d rings", play->checkpoint),
                                play->checkpoint);
    return words_for_merit(sheet, game, play->merit);
}

static widget_t describe(sheet_t *sheet, const play_t *play, int item) {
    widget_t button = {WIDGET_BUTTON,
                       _(play->title),
                       play->timed_out ? _("Time ran out") : words_for_outcome(play->outcome),
                       local_date(sheet, play->utc),
                       .hint = _("Watch the replay."),
                       .action = WATCH,
                       .medal = (int)play->merit.medal,
                       .item = item};
    if (!file_exists(play->recording)) {
        button.detail = arena_format(&sheet->arena, _("%s, no recording"), button.detail);
        button.tone = TONE_WARNING;
        button.hint = _("Its recording has been moved or deleted, or was never saved.");
    } else if (play->outcome == OUTCOME_INTERRUPTED) {
        button.tone = TONE_WARNING;
        button.hint = _("Its recording has no end. You can watch as much as was saved.");
    } else if (play->outcome == OUTCOME_FINISHED) {
        button.tone = TONE_GOOD;
    }
    if (play->outcome != OUTCOME_INTERRUPTED)
        button.value =
            arena_format(&sheet->arena, "%s  %s",
                         play->merit.medal ? words_for_medal(play->merit.medal) : button.value,
                         merit_of(sheet, play));
    return button;
}

static void add_play(sheet_t *sheet, const history_t *history, int item) {
    const play_t *play = &history->plays.items[item];
    widget_t button = describe(sheet, play, item);
    if (history->moving) {
        button.detail = arena_format(&sheet->arena, "%s  ·  %s", button.name, button.detail);
        button.name = play->player_name;
        button.hint = _("Give this play to someone else.");
    }
    sheet_add(sheet, button);
}

// One more than fits shows whether there is another page.
static bool read_page(const profile_t *profile, history_t *history, arena_t *arena,
                      fault_t *fault) {
    int skip = history->page * PLAYS_A_PAGE, most = PLAYS_A_PAGE + 1;
    history->plays = (play_list_t){0};
    if (history->moving)
        return library_all_plays(profile->library, skip, most, arena, &history->plays, fault);
    return !profile->player.id || library_plays(profile->library, profile->player.id, skip, most,
                                                arena, &history->plays, fault);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    history_t *history = own;
    fault_t fault;
    sheet->title = history->moving ? _("Move a play") : _("Past plays");
    shell_check(shell, read_page(&shell->profile, history, &sheet->arena, &fault), &fault);
    int last = history->page + (history->plays.count > PLAYS_A_PAGE);
    if (last > 0)
        sheet_add(sheet, (widget_t){WIDGET_CHOICE, _("Newest first"),
                                    arena_format(&sheet->arena, _("Page %d"), history->page + 1),
                                    .action = TURN, .amount = history->page, .most = last});
    sheet_focus_next(sheet);
    for (int i = 0; i < history->plays.count && i < PLAYS_A_PAGE; i++)
        add_play(sheet, history, i);
    if (sheet->widgets.count == 0) {
        sheet->subtitle = _("Nothing yet. Each play is recorded, and will be here to watch.");
        sheet->choose_key = NULL;
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    history_t *history = own;
    if (widget->action == TURN)
        history->page = widget->amount;
    else if (history->moving)
        players_give_play(shell, history->plays.items[widget->item].id);
    else
        loading_open_recording(shell, history->plays.items[widget->item].recording, 0);
}

static history_t *open_history(shell_t *shell) {
    static const screen_t screen = {
        .size = sizeof(history_t), .compose = compose, .act = act, .back = stack_back};
    return stack_push(shell, &screen);
}

void history_open(shell_t *shell) {
    open_history(shell);
}

void history_open_to_move(shell_t *shell) {
    open_history(shell)->moving = true;
}
