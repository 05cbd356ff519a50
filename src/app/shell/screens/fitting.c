// Fits the seat to a player in a headset. Nothing is measured until it is tracked and they confirm.
#include "app/shell/screens/screens.h"

enum { CONFIRM, POSTURE };

typedef enum { STEP_WEAR, STEP_TRACK, STEP_CONFIRM, STEP_SHOULDERS } step_t;

typedef struct {
    step_t step;
    shoulders_t shoulders;
} fitting_t;

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    static const char *const subtitles[] = {
        N_("Put the headset on."), N_("Waiting for the headset to find where it is."),
        N_("Sit or stand upright as you will play, and choose Ready."),
        N_("Your hands are at your shoulders. Pull a trigger.")};
    const fitting_t *fitting = own;
    sheet->title = _("Headset");
    sheet->subtitle = _(subtitles[fitting->step]);
    options_add(shell, sheet, OPTION_STANDING, POSTURE);
    sheet_focus_next(sheet);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Ready"),
                                fitting->step < STEP_CONFIRM ? _("Not yet") : NULL,
                                .hint = _("Your eyes will be the player's, at this height."),
                                .action = CONFIRM});
    sheet_add(sheet, (widget_t){WIDGET_NOTE, _("To fit your reach too, look ahead, touch each "
                                               "controller to its shoulder and pull a trigger.")});
}

static void advance(shell_t *shell, void *own) {
    fitting_t *fitting = own;
    const wearer_t *wearer = &shell->wearer;
    if (!wearer->headset) {
        stack_pop(shell);
        return;
    }
    vec3_t hands[] = {wearer->poses[TRACKED_LEFT].position, wearer->poses[TRACKED_RIGHT].position};
    bool at_shoulders = wearer->tracked[TRACKED_LEFT] && wearer->tracked[TRACKED_RIGHT] &&
                        shoulders_measure(wearer->poses[TRACKED_HEAD], hands, &fitting->shoulders);
    step_t step = wearer->status == HEADSET_AWAY   ? STEP_WEAR
                  : !wearer->tracked[TRACKED_HEAD] ? STEP_TRACK
                  : at_shoulders                   ? STEP_SHOULDERS
                                                   : STEP_CONFIRM;
    stack_top(shell)->stale |= step != fitting->step;
    fitting->step = step;
}

static void confirm(shell_t *shell, const fitting_t *fitting) {
    headset_t *headset = shell->wearer.headset;
    if (!headset || !headset_measure(headset, shell->profile.options[OPTION_STANDING]))
        return;
    if (fitting->step == STEP_SHOULDERS) {
        shell_set_option(shell, OPTION_SHOULDER_SPAN, maths_round(fitting->shoulders.span * 100));
        shell_set_option(shell, OPTION_SHOULDER_DROP, maths_round(fitting->shoulders.drop * 100));
    }
    shell->wearer.fitted = true;
    shell->wearer.panel.placed = false;
    stack_pop(shell);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    if (widget->action == POSTURE)
        shell_set_option(shell, widget->item, widget->amount);
    else
        confirm(shell, own);
}

// The first fitting cannot be skipped, but someone at the window can give up on the headset.
static void back(shell_t *shell, void *own) {
    if (shell->wearer.fitted)
        stack_back(shell, own);
    else if (shell->scheme != SCHEME_HEADSET)
        wearer_leave(shell);
}

// Hands at the shoulders cannot point at a button.
static bool sense(shell_t *shell, void *own, const reading_t *reading) {
    const fitting_t *fitting = own;
    if (fitting->step != STEP_SHOULDERS || reading->kind != READING_PRESS ||
        controllers_clicker(reading->channel) < 0)
        return false;
    sound_cue(&shell->sound, "menu-choose");
    confirm(shell, fitting);
    return true;
}

void fitting_open(shell_t *shell) {
    static const screen_t screen = {.size = sizeof(fitting_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = back,

                                    .sense = sense,
                                    .advance = advance};
    stack_push(shell, &screen);
}

void fitting_offer(shell_t *shell) {
    fault_t fault;
    headset_t *headset = headset_find(&fault);
    if (!headset || !wearer_begin(shell, headset, &fault))
        shell_tell(shell, TONE_WARNING, "%s", fault.text);
}
