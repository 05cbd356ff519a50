// The notice before a play with stressors. It also waits while those of the launcher are loaded.
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"

#define READING_TIME (2 * SECOND) // Before the autopilot goes on by itself.

enum { DECLINE, START };

typedef struct {
    order_t order;
    bool loading, asked;
    int64_t since;
} warning_t;

static const game_t *game_of(const shell_t *shell) {
    return shell->loader.set->exhibit->stage->game;
}

static void add_note(sheet_t *sheet, const char *text, tone_t tone) {
    if (text[0])
        sheet_add(sheet, (widget_t){WIDGET_NOTE, text, .tone = tone});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const warning_t *warning = own;
    sheet->title = warning->loading ? _("Checking the stressors") : _("Before you start");
    if (warning->loading) {
        sheet->choose_key = NULL;
        return;
    }
    stress_choice_t choice = stressing_for(shell, &warning->order, game_of(shell));
    unsigned parts = choice.neutral ? 0 : stressing_parts(choice.kit);
    caution_t caution = stressing_caution(shell, parts, choice.kit->flashes, &sheet->arena);
    add_note(sheet, caution.what, TONE_PLAIN);
    add_note(sheet, caution.flashes, TONE_WARNING);
    add_note(sheet, caution.who, TONE_PLAIN);
    if (parts & STRESS_NOISE && !sound_is_audible(&shell->sound))
        add_note(sheet, _("The sound is off or missing, so no noise will be heard."), TONE_WARNING);
    add_note(sheet, stressing_way_out(shell), TONE_GOOD);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Start"), .action = START});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Not now"), .action = DECLINE});
}

static void back(shell_t *shell, void *own) {
    if (shell->proctor)
        proctor_show(shell);
    else if (((const warning_t *)own)->order.commanded)
        stack_clear(shell);
    else
        launcher_return(shell, shell->series);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    if (widget->action == START)
        play_begin(shell, &((const warning_t *)own)->order);
    else
        back(shell, own);
}

static void follow_load(shell_t *shell, warning_t *warning) {
    if (!warning->asked) {
        warning->asked = stressing_load(shell);
    } else if (job_collect(&shell->stressing.job)) {
        warning->loading = false;
        stack_top(shell)->stale = true;
        stack_top(shell)->menu.fitted = false;
        shell->telling.owed = OWED_WHOLE;
    }
}

static void advance(shell_t *shell, void *own) {
    warning_t *warning = own;
    if (warning->loading)
        follow_load(shell, warning);
    if (warning->loading)
        return;
    const stress_kit_t *kit = stressing_for(shell, &warning->order, game_of(shell)).kit;
    fault_t fault = shell->stressing.fault;
    if (!kit || !stress_kit_fits(kit, game_of(shell), shell->wearer.headset, &fault)) {
        shell_tell(shell, TONE_WARNING, "%s", fault.text);
        back(shell, warning);
    } else if (warning->order.commanded && shell->desc->play.autopilot &&
               shell->now - warning->since > READING_TIME) {
        play_begin(shell, &warning->order);
    }
}

// The trackers stay open for the play.
static unsigned senses(shell_t *shell, void *own) {
    const session_desc_t *asked = &shell->desc->play;
    bool stood_in = ((const warning_t *)own)->order.commanded && (asked->autopilot || asked->body);
    return stood_in ? 0 : calibration_senses(game_of(shell));
}

static void look(shell_t *shell, void *own, sight_t *sight) {
    const warning_t *warning = own;
    *sight = present_tour(shell);
    const stress_kit_t *kit =
        warning->loading ? NULL : stressing_for(shell, &warning->order, game_of(shell)).kit;
    stressing_rehearse(shell, kit, sight);
}

void play_open(shell_t *shell, const order_t *order) {
    static const screen_t screen = {.size = sizeof(warning_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = back,
                                    .senses = senses,
                                    .advance = advance,
                                    .look = look};
    warning_t warning = {*order, stressing_applies(shell, order, game_of(shell)),
                         .since = shell->now};
    if (!warning.loading && !stressing_for(shell, order, game_of(shell)).kit) {
        play_begin(shell, order);
        return;
    }
    stack_clear(shell);
    *(warning_t *)stack_push(shell, &screen) = warning;
}
