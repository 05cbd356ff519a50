// The register: who is in the class, and who is away today.
#include "app/shell/screens/screens.h"

typedef struct {
    pupil_list_t pupils; // In the order that they had at first, so that no row moves.
    arena_t arena;
} roll_t;

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)shell;
    static const char *const words[SEAT_COUNT] = {N_("Here"), N_("Absent"), N_("Not in the class")};
    static const char *const hints[SEAT_COUNT] = {N_("Choose to mark them absent today."),
                                                  N_("Choose to take them out of the class."),
                                                  N_("Choose to put them in the class.")};
    static const tone_t tones[SEAT_COUNT] = {TONE_GOOD, TONE_WARNING, TONE_PLAIN};
    pupil_list_t pupils = ((const roll_t *)own)->pupils;
    sheet->title = _("Register");
    sheet->subtitle = _("Absent children are skipped until tomorrow.");
    for (int i = 0; i < pupils.count; i++) {
        seating_t seating = pupils.items[i].seating;
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, pupils.items[i].player.name, _(words[seating]),
                                    .hint = _(hints[seating]), .tone = tones[seating], .item = i});
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    fault_t fault;
    pupil_t *pupil = &((roll_t *)own)->pupils.items[widget->item];
    seating_t seating = (pupil->seating + 1) % SEAT_COUNT;
    if (shell_check(shell, class_seat(shell->profile.library, pupil->player.id, seating, &fault),
                    &fault))
        pupil->seating = seating;
}

static void close_register(shell_t *shell, void *own) {
    (void)shell;
    arena_free(&((roll_t *)own)->arena);
}

void register_open(shell_t *shell) {
    static const screen_t screen = {.size = sizeof(roll_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .close = close_register};
    roll_t *list = stack_push(shell, &screen);
    list->pupils = classroom_list(shell, &list->arena);
}
