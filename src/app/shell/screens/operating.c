// The operator's menu, over whatever the participant has. It does not name the condition, since
// they may be looking.
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"

#include <SDL.h>

#define SURVEY SECOND

enum { GO_ON, RESTART, REPEAT, SKIP_REST, CALIBRATE, PAIR, FIT, LEAVE, END_VISIT };

typedef struct {
    int64_t surveyed;
} operating_t;

static void add(sheet_t *sheet, int action, const char *name, const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action, .across = 2});
}

static void add_steps(const sitting_t *sitting, sheet_t *sheet) {
    const step_t *step = sitting_step(sitting), *last = sitting_last_trial(sitting);
    if (sitting->trial.key)
        add(sheet, RESTART, _("Stop this trial"),
            _("It is kept and flagged, and the participant takes it again."));
    else if (last)
        add(sheet, REPEAT, arena_format(&sheet->arena, _("Repeat trial %d"), last->trial),
            _("Both are kept and flagged, and the later one counts."));
    if (step && step->kind == STEP_REST)
        add(sheet, SKIP_REST, _("Skip this rest"), NULL);
    add(sheet, LEAVE, _("Leave for now"), _("Running the study again resumes it here."));
    if (step && sitting->visit.key && sitting->visit.number < sitting->lab->study->visits)
        add(sheet, END_VISIT, _("End this visit"),
            _("What is left of it is never taken, and their next visit is a new one."));
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    (void)own;
    const sitting_t *sitting = shell->proctor->sitting;
    sheet->title = _("Operator");
    sheet->subtitle =
        arena_format(&sheet->arena, _("%s  ·  %s  ·  %d of %d trials done"),
                     sitting->visit.participant, monitor_progress(shell, &sheet->arena),
                     sitting_trials_done(sitting), sitting->schedule.trial_count);
    add(sheet, GO_ON, _("Go back"), NULL);
    add_steps(sitting, sheet);
    if (shell->calibrated)
        add(sheet, CALIBRATE, _("Calibrate again"), _("Before the next trial."));
    add(sheet, PAIR, _("Phones and cameras"), NULL);
    if (shell->wearer.headset)
        add(sheet, FIT, _("Fit the headset"), NULL);
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Devices")});
    vitals_t vitals = monitor_devices(shell, &sheet->arena);
    for (int i = 0; i < vitals.count; i++)
        sheet_add(sheet, (widget_t){WIDGET_FACT, vitals.items[i].name, vitals.items[i].value,
                                    .tone = vitals.items[i].troubled ? TONE_WARNING : TONE_GOOD});
}

static void repeat(shell_t *shell) {
    sitting_repeat(shell->proctor->sitting);
    proctor_show(shell);
}

static void skip_rest(shell_t *shell) {
    fault_t fault;
    sitting_log(shell->proctor->sitting, _("the operator cut the rest short"));
    proctor_follow(shell, sitting_pass(shell->proctor->sitting, &fault), &fault);
}

static void calibrate(shell_t *shell) {
    shell->calibrated = false;
    stack_pop(shell);
}

static void end_visit(shell_t *shell, int64_t subject) {
    (void)subject;
    proctor_end_visit(shell, VISIT_FINISHED);
}

static void offer_end(shell_t *shell) {
    question_t question = {_("Yes, end this visit"), end_visit};
    entry_append(question.words.text, sizeof question.words.text,
                 _("What has been done is kept, and the rest of this visit is never taken."));
    asking_open(shell, &question);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    static void (*const does[])(shell_t *) = {
        [GO_ON] = stack_pop,     [RESTART] = proctor_show, [REPEAT] = repeat,
        [SKIP_REST] = skip_rest, [CALIBRATE] = calibrate,  [PAIR] = pairing_open,
        [FIT] = fitting_open,    [LEAVE] = proctor_leave,  [END_VISIT] = offer_end};
    does[widget->action](shell);
}

static void advance(shell_t *shell, void *own) {
    operating_t *operating = own;
    if (shell->now - operating->surveyed < SURVEY)
        return;
    operating->surveyed = shell->now;
    stack_top(shell)->stale = true;
}

bool operating_is_asked_for(const shell_t *shell, const SDL_Event *event) {
    const SDL_Keysym *key = &event->key.keysym;
    return shell->proctor && event->type == SDL_KEYDOWN && key->mod & KMOD_CTRL &&
           key->mod & KMOD_ALT && (key->sym == SDLK_o || key->scancode == SDL_SCANCODE_O);
}

void operating_open(shell_t *shell) {
    static const screen_t screen = {.size = sizeof(operating_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance};
    for (int i = 0; i < shell->depth; i++)
        if (shell->layers[i].screen == &screen)
            return;
    events_interrupt(shell, _("The researcher has paused the game."));
    stack_push(shell, &screen);
}
