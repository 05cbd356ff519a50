// Checks that left and right reach the proper ears, and swaps them for a player who cannot.
#include "app/shell/screens/screens.h"

#define FIRST_CHIME (SECOND / 2)
#define CHIME_PERIOD (SECOND * 3 / 2)

enum { LEFT, RIGHT, BOTH, SWAP, AGAIN, CARRY_ON };

typedef struct {
    int heard; // LEFT until they say otherwise.
    int64_t due;
} ears_t;

static void add(sheet_t *sheet, int action, const char *name, const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action});
}

static bool is_swapped(const shell_t *shell) {
    return shell->profile.options[OPTION_EARS] == EARS_SWAPPED;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const ears_t *ears = own;
    if (ears->heard == LEFT) {
        sheet->title = _("Left and right");
        sheet->subtitle = _("Put on headphones. Which side is the chime on?");
        add(sheet, LEFT, _("On my left"), NULL);
        add(sheet, RIGHT, _("On my right"), NULL);
        add(sheet, BOTH, _("I cannot tell"), NULL);
    } else if (ears->heard == RIGHT) {
        sheet->title = _("Sides swapped");
        sheet->subtitle = _("The chime should be on your left.");
        add(sheet, AGAIN, _("Try again"), _("First turn your headphones round."));
        add(sheet, SWAP,
            is_swapped(shell) ? _("Stop swapping the sides") : _("Swap the sides in Limber"),
            _("This changes no other program."));
    } else {
        sheet->title = _("No sides");
        sheet->subtitle = _("These games need to be heard in stereo.");
        add(sheet, AGAIN, _("Try again"),
            _("Use headphones, turn the sound up, and switch off your system's mono audio."));
        add(sheet, CARRY_ON, _("Play anyway"), _("You can check again on the game's page."));
    }
}

static void ask(shell_t *shell, int heard);

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    bool done = widget->action == LEFT || widget->action == CARRY_ON;
    bool swapped = is_swapped(shell) != (widget->action == SWAP);
    if (done || widget->action == SWAP)
        shell_set_option(shell, OPTION_EARS, swapped ? EARS_SWAPPED : EARS_RIGHT);
    stack_pop(shell);
    if (!done)
        ask(shell, widget->action <= BOTH ? widget->action : LEFT);
}

static void advance(shell_t *shell, void *own) {
    ears_t *ears = own;
    if (ears->heard != LEFT || shell->now < ears->due)
        return;
    ears->due = shell->now + CHIME_PERIOD;
    cue_add(&shell->sound.cues,
            (cue_t){"left-ear", .placed = true, .carried = true, .place.x = -1, .gain = 1});
}

static void ask(shell_t *shell, int heard) {
    static const screen_t screen = {.size = sizeof(ears_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance};
    *(ears_t *)stack_push(shell, &screen) = (ears_t){heard, shell->now + FIRST_CHIME};
}

void ears_open(shell_t *shell) {
    ask(shell, LEFT);
}
