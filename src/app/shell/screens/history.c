// The player's past plays, newest first, a page at a time.
#include "app/shell/screens/screens.h"

#include <time.h>

enum { WATCH, TURN };
enum { PLAYS_A_PAGE = 6 };

typedef struct {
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

static void add_play(sheet_t *sheet, const play_t *play, int item) {
    widget_t button = {WIDGET_BUTTON,
                       _(play->title),
                       words_for_outcome(play->outcome),
                       local_date(sheet, play->utc),
                       .hint = _("Watch the replay."),
                       .action = WATCH,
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
                         words_for_merit(sheet, game_find(play->game), play->merit));
    sheet_add(sheet, button);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    history_t *history = own;
    const profile_t *profile = &shell->profile;
    fault_t fault;
    sheet->title = _("Past plays");
    history->plays = (play_list_t){0};
    // One more than fits shows whether there is another page.
    if (profile->player.id &&
        !library_plays(profile->library, profile->player.id, history->page * PLAYS_A_PAGE,
                       PLAYS_A_PAGE + 1, &sheet->arena, &history->plays, &fault))
        shell_tell(shell, TONE_WARNING, "%s", fault.text);
    int last = history->page + (history->plays.count > PLAYS_A_PAGE);
    if (last > 0)
        sheet_add(sheet, (widget_t){WIDGET_CHOICE, _("Newest first"),
                                    arena_format(&sheet->arena, _("Page %d"), history->page + 1),
                                    .action = TURN, .amount = history->page, .most = last});
    sheet_focus_next(sheet);
    for (int i = 0; i < history->plays.count && i < PLAYS_A_PAGE; i++)
        add_play(sheet, &history->plays.items[i], i);
    if (sheet->widgets.count == 0) {
        sheet->subtitle = _("Nothing yet. Each play is recorded, and will be here to watch.");
        sheet->choose_key = NULL;
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    history_t *history = own;
    if (widget->action == TURN)
        history->page = widget->amount;
    else
        loading_open_recording(shell, history->plays.items[widget->item].recording, 0);
}

void history_open(shell_t *shell) {
    static const screen_t screen = {
        .size = sizeof(history_t), .compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
