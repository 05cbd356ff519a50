// The menu over a paused play, which goes on as soon as this closes.
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"
#include "games/views.h"

#define STARTLE (SECOND * 2 / 5)

enum { RESUME, RESTART, CALIBRATE, LEVELS, GHOSTS, OPTIONS, PHONES, LEAVE, QUIT, WITHDRAW };

typedef struct {
    const session_t *session;
    const order_t *order;
    const char *why;
    int64_t since;
    bool lacking; // One of several was away as it began.
} paused_t;

static void add(sheet_t *sheet, int action, const char *name, const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action});
}

// A game of movement has more to offer, and a note to keep in view, so some share a row.
static void add_changes(shell_t *shell, sheet_t *sheet, const game_t *game) {
    int first = sheet->widgets.count;
    add(sheet, RESTART, _("Restart"), _("Begin this level again, with the clock at zero."));
    if (calibration_senses(game))
        add(sheet, CALIBRATE, _("Calibrate again"), _("Change hands or be measured, and restart."));
    if (shell->series && !shell->order.leg)
        add(sheet, LEVELS, _("Change level"), NULL);
    if (view_of(game)->haunt)
        ghosts_add(shell, sheet, GHOSTS);
    for (int i = first; calibration_senses(game) && i + 1 < sheet->widgets.count; i += 2)
        sheet->widgets.items[i].across = sheet->widgets.items[i + 1].across = 2;
}

static void add_usual(shell_t *shell, sheet_t *sheet, const session_t *session) {
    bool more = !play_is_last(session);
    if (more)
        add_changes(shell, sheet, session->result.game);
    add(sheet, OPTIONS, _("Options"), _("Controls, the picture and sound."));
    pairing_add(shell, sheet, PHONES);
    if (shell->editor)
        add(sheet, LEAVE, _("Back to the editor"), NULL);
    else if (more)
        add(sheet, LEAVE, _("Leave"), _("End this play and go back to the menus."));
    add(sheet, QUIT, _("Quit Limber"), NULL);
}

static void add_for_participant(const shell_t *shell, sheet_t *sheet) {
    pairing_add(shell, sheet, PHONES);
    add(sheet, WITHDRAW, _("Stop taking part"), NULL);
}

static unsigned absent_from(const shell_t *shell) {
    return ((1U << shell->party.playing) - 1) & ~party_present(shell);
}

// It names the player whose seat the next press would take.
static void add_absent(shell_t *shell, sheet_t *sheet, bool lacking) {
    unsigned absent = absent_from(shell);
    if (!absent && lacking)
        sheet->subtitle =
            shell->sensing.awaited ? _("Everyone is here. Get ready!") : _("Everyone is here.");
    if (!absent)
        return;
    sheet->subtitle = arena_format(&sheet->arena, "%s", party_why_lost(shell, absent).text);
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Connect it, or press a button on another. Space "
                                               "and Right Shift each take half the keyboard.")});
}

static void add_status(sheet_t *sheet, const session_t *session) {
    const view_t *view = view_of(session->result.game);
    char line[200] = "";
    if (view->status)
        view->status(&session->snapshot, line, sizeof line);
    if (line[0])
        sheet->subtitle = arena_format(&sheet->arena, "%s  ·  %s", sheet->subtitle, line);
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const paused_t *paused = own;
    const session_t *session = paused->session;
    sheet->title = _("Paused");
    sheet->subtitle =
        paused->why ? paused->why
                    : arena_format(&sheet->arena, "%s  ·  %s", _(session->desc.stage->info->title),
                                   words_for_time(sheet, session->run.tick));
    add_status(sheet, session);
    add(sheet, RESUME, _("Resume"), NULL);
    if (shell->proctor)
        add_for_participant(shell, sheet);
    else
        add_usual(shell, sheet, session);
    if (shell->party.playing > 1)
        add_absent(shell, sheet, paused->lacking);
    else if (shell->sensing.awaited)
        sheet_add(
            sheet,
            (widget_t){WIDGET_NOTE,
                       shell->sensing.back
                           ? _("It is back. Get ready!")
                           : _("Play goes on when it is back. Or resume, and use the keys.")});
    if (session->troubled)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, session->trouble.text, .tone = TONE_WARNING});
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    const paused_t *paused = own;
    static void (*const does[])(shell_t *) = {
        [RESUME] = stack_pop,    [GHOSTS] = ghosts_open, [OPTIONS] = options_open,
        [PHONES] = pairing_open, [QUIT] = stack_clear,   [WITHDRAW] = proctor_offer_withdrawal};
    shell->calibrated &= widget->action != CALIBRATE;
    if (widget->action == RESTART || widget->action == CALIBRATE)
        loading_open_level(shell, paused->order);
    else if (widget->action == LEVELS)
        levels_open(shell, shell->series, paused->session->result.level);
    else if (widget->action == LEAVE)
        launcher_return(shell, shell->series);
    else
        does[widget->action](shell);
}

// In a pause that nobody asked for, the first presses were still meant for the game.
static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    const paused_t *paused = own;
    if (paused->why && reading->time - paused->since < STARTLE)
        return true;
    if (party_join(shell, reading))
        return true;
    // Whoever works the menu decides for themselves when to go on.
    if (reading->kind == READING_PRESS && shell->sensing.awaited) {
        shell->sensing.awaited = 0;
        stack_top(shell)->stale = true;
    }
    return !play_is_last(paused->session) && shortcuts_switch(shell, reading);
}

static void advance(shell_t *shell, void *own) {
    if (sensing_regained(shell))
        stack_back(shell, own);
}

// The player may be away, so it no longer goes on by itself.
static void interrupt(shell_t *shell, void *own, const char *why) {
    (void)own, (void)why;
    shell->sensing.awaited = 0;
}

static void close_pause(shell_t *shell, void *own) {
    (void)own;
    shell->sound.resting = false;
}

void pause_open(shell_t *shell, const session_t *session, const order_t *order, const char *why) {
    static const screen_t screen = {.size = sizeof(paused_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .sense = sense,
                                    .advance = advance,
                                    .interrupt = interrupt,
                                    .close = close_pause};
    debugging_tell(shell, why);
    shell->sound.resting = true;
    *(paused_t *)stack_push(shell, &screen) =
        (paused_t){session, order, why, shell->now, absent_from(shell) != 0};
}
