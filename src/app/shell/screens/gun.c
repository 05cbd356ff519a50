// Sets a gun controller to turn one to one, and measures how many counts make its full turn.
#include "app/shell/screens/screens.h"

#include <stdlib.h>

enum { SET, MEASURE, MARK };

typedef struct {
    bool turning;
    int counts; // To the right, since they began.
} measuring_t;

static void compose_measuring(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    const measuring_t *measuring = own;
    bool turning = measuring->turning;
    sheet->title = _("Measure a turn");
    sheet->subtitle = turning ? _("Turn once right round, to the same mark, and fire.")
                              : _("Aim level at a mark in the room, and fire.");
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, turning ? _("I am back at it") : _("I am aiming"),
                                .hint = _("The trigger chooses this too."), .action = MARK});
    sheet_add(sheet, (widget_t){WIDGET_FACT, _("Counts"),
                                arena_format(&sheet->arena, "%d", abs(measuring->counts))});
}

static void mark(shell_t *shell, void *own, const widget_t *widget) {
    (void)widget;
    measuring_t *measuring = own;
    const option_info_t *range = &option_infos[OPTION_TURN_COUNTS];
    int counts = abs(measuring->counts);
    bool finished = measuring->turning;
    *measuring = (measuring_t){.turning = !finished};
    stack_top(shell)->stale = true;
    if (!finished) {
        shell_say(shell, _("Turn once right round, to the same mark, and fire."));
    } else if (counts < range->least || counts > range->most) {
        shell_tell(shell, TONE_WARNING, _("That was %d counts, and a turn takes from %d to %d."),
                   counts, range->least, range->most);
    } else {
        shell_set_option(shell, OPTION_TURN_COUNTS, counts);
        shell_set_option(shell, OPTION_ONE_TO_ONE, true);
        shell_tell(shell, TONE_GOOD, _("A full turn is %d counts."), counts);
        stack_pop(shell);
    }
}

static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    measuring_t *measuring = own;
    bool clicks = reading->kind == READING_PRESS &&
                  channel_equal(reading->channel, (channel_t){SAMPLE_MOUSE, SDL_BUTTON_LEFT});
    if (clicks || reading_presses_key(reading, SDL_SCANCODE_LCTRL)) {
        sound_cue(&shell->sound, "menu-choose");
        mark(shell, own, NULL);
        return true;
    }
    if (reading->kind == READING_MOTION && measuring->turning) {
        measuring->counts += (int)reading->right;
        stack_top(shell)->stale = true;
    }
    return reading->kind == READING_MOTION;
}

// Counts that went to another window would be missing.
static void interrupt(shell_t *shell, void *own, const char *why) {
    (void)why;
    *(measuring_t *)own = (measuring_t){0};
    stack_top(shell)->stale = true;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    sheet->title = _("Gun controller");
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Measure a turn"),
                                .hint = _("Turn once right round, and the rest is set for you."),
                                .action = MEASURE});
    options_add(shell, sheet, OPTION_ONE_TO_ONE, SET);
    options_add(shell, sheet, OPTION_TURN_COUNTS, SET);
    sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                _("If it drifts in play, hold G or F5, line the gun up with the "
                                  "rifle, and let go.")});
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    static const screen_t screen = {.size = sizeof(measuring_t),
                                    .captures = true,
                                    .compose = compose_measuring,
                                    .act = mark,
                                    .back = stack_back,
                                    .sense = sense,
                                    .interrupt = interrupt};
    if (widget->action == MEASURE)
        stack_push(shell, &screen);
    else
        shell_set_option(shell, widget->item, widget->amount);
}

void gun_open(shell_t *shell) {
    static const screen_t screen = {.compose = compose, .act = act, .back = stack_back};
    stack_push(shell, &screen);
}
