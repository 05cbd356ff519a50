#include "app/shell/proctor.h"

#include "app/shell/fixing.h"
#include "app/shell/screens/screens.h"

#include <stdlib.h>
#include <string.h>

enum { MINUTE_TICKS = 60 * TICK_RATE };

// A step that is no trial has no options, and so undoes those of the last.
static void fix_options(shell_t *shell, const step_t *step) {
    proctor_t *proctor = shell->proctor;
    int *options = shell->profile.options;
    for (int i = 0; i < OPTION_COUNT; i++) {
        options[i] = proctor->fixed[i] < 0 ? options[i] : proctor->usual[i];
        proctor->usual[i] = options[i];
        proctor->fixed[i] = -1;
    }
    for (int i = 0; step && i < step->setup.options.count; i++)
        fixing_apply(step->setup.options.items[i], proctor->fixed, &(fault_t){0});
    for (int i = 0; i < OPTION_COUNT; i++)
        options[i] = proctor->fixed[i] < 0 ? options[i] : proctor->fixed[i];
    if (shell->window.handle)
        shell_apply_options(shell);
}

void proctor_begin(shell_t *shell, sitting_t *sitting, bool commanded) {
    profile_t *profile = &shell->profile;
    proctor_t *proctor = shell->proctor = memory_alloc(sizeof *proctor);
    *proctor = (proctor_t){sitting, commanded,
                           .host = {profile->player, .calibration = profile->calibration}};
    memcpy(proctor->host.options, profile->options, sizeof profile->options);
    memset(proctor->fixed, -1, sizeof proctor->fixed);
    profile->player = (player_t){0};
    profile->calibration = (calibration_t){0};
    fixing_reset(profile->options);
    shell->calibrated = false;
    shell->reloading.away = true;
    if (!commanded)
        sitting_start_log(sitting, shell->errors);
    sitting_log(sitting, _("for the operator's menu, press %s in the window"), OPERATOR_KEYS);
    proctor_show(shell);
    // It was fitted to whoever wore it before.
    if (shell->wearer.headset)
        fitting_open(shell);
}

static void cut_trial_short(shell_t *shell) {
    sitting_t *sitting = shell->proctor->sitting;
    fault_t fault;
    if (sitting->trial.key)
        shell_check(shell, sitting_stop_trial(sitting, &fault), &fault);
}

void proctor_show(shell_t *shell) {
    const sitting_t *sitting = shell->proctor->sitting;
    stack_clear(shell);
    cut_trial_short(shell);
    shell->proctor->dark = true;
    fix_options(shell, sitting_step(sitting));
    if (sitting_item(sitting))
        polling_open(shell, 0);
    else
        briefing_open(shell);
}

void proctor_follow(shell_t *shell, bool well, const fault_t *fault) {
    shell_check(shell, well, fault);
    proctor_show(shell);
}

void proctor_end_visit(shell_t *shell, visit_state_t state) {
    fault_t fault;
    stack_clear(shell);
    cut_trial_short(shell);
    proctor_follow(shell, sitting_end(shell->proctor->sitting, state, &fault), &fault);
}

static void withdraw(shell_t *shell, int64_t subject) {
    (void)subject;
    proctor_end_visit(shell, VISIT_WITHDRAWN);
}

void proctor_offer_withdrawal(shell_t *shell) {
    question_t question = {_("Yes, stop taking part"), withdraw};
    entry_append(question.words.text, sizeof question.words.text,
                 _("You may stop at any time, and you need not say why. This ends the study for "
                   "you. For a break, go back and tell the researcher."));
    asking_open(shell, &question);
}

void proctor_close(shell_t *shell) {
    proctor_t *proctor = shell->proctor;
    if (!proctor)
        return;
    cut_trial_short(shell);
    if (!proctor->commanded)
        sitting_close(proctor->sitting);
    shell->profile.player = proctor->host.player;
    shell->profile.calibration = proctor->host.calibration;
    memcpy(shell->profile.options, proctor->host.options, sizeof shell->profile.options);
    shell->calibrated = false;
    shell->proctor = NULL;
    free(proctor);
}

void proctor_leave(shell_t *shell) {
    stack_clear(shell);
    if (shell->proctor->commanded)
        return;
    cut_trial_short(shell);
    shell_tell(shell, TONE_PLAIN, "%s", sitting_verdict(shell->proctor->sitting).text);
    proctor_close(shell);
    shell_apply_options(shell);
    studies_return(shell);
}

sight_t proctor_sight(const shell_t *shell) {
    const sitting_t *sitting = shell->proctor->sitting;
    const step_t *step = sitting_step(sitting);
    sight_t sight = {.time = shell->now};
    if (step && step_is_play(step->kind))
        stressing_rehearse(shell, lab_apparatus(sitting->lab, &step->setup).stress, &sight);
    return sight;
}

static order_t trial_order(const shell_t *shell) {
    const sitting_t *sitting = shell->proctor->sitting;
    const step_t *step = sitting_step(sitting);
    apparatus_t apparatus = lab_apparatus(sitting->lab, &step->setup);
    return (order_t){.stage = apparatus.stage,
                     .seed = step->seed,
                     .commanded = true,
                     .stress = {apparatus.stress, step->setup.neutral}};
}

void proctor_foresee(shell_t *shell) {
    order_t order = trial_order(shell);
    loader_foresee(&shell->loader, &order);
}

void proctor_play(shell_t *shell) {
    order_t order = trial_order(shell);
    shell->proctor->dark = false;
    loading_open_level(shell, &order);
}

bool proctor_begin_trial(shell_t *shell) {
    proctor_t *proctor = shell->proctor;
    fault_t fault;
    proctor->rated = 0;
    bool begun = (!shell->wearer.headset || lab_fits_headset(proctor->sitting->lab, &fault)) &&
                 sitting_begin_trial(proctor->sitting, (settings_t){0}, &proctor->trial, &fault);
    if (!begun) {
        proctor_follow(shell, false, &fault);
        return false;
    }
    proctor->trial.stage = shell->loader.set->exhibit->stage;
    monitor_log_devices(shell);
    return true;
}

// Before the first tick, nothing has been disturbed.
void proctor_note_pause(shell_t *shell, const session_t *session, const char *why) {
    sitting_t *sitting = shell->proctor->sitting;
    bool lost = why && (shell->sensing.awaited ||
                        (shell->wearer.headset && shell->wearer.status != HEADSET_WORN));
    fault_t fault;
    sitting_log(sitting, _("paused. %s"), why ? why : _("The participant asked."));
    if (session->run.tick > 0)
        shell_check(shell,
                    sitting_note(sitting, lost ? INCIDENT_LOST_TRACKING : INCIDENT_PAUSE, &fault),
                    &fault);
}

bool proctor_ask_rating(shell_t *shell, session_t *session) {
    proctor_t *proctor = shell->proctor;
    if (!sitting_step(proctor->sitting)->setup.fms_each_minute || session->stressor ||
        (int)(session->run.tick / MINUTE_TICKS) <= proctor->rated)
        return false;
    session_pause(session, shell->now);
    polling_open(shell, ++proctor->rated);
    return true;
}

void proctor_conclude(shell_t *shell, session_t *session) {
    proctor_t *proctor = shell->proctor;
    fault_t fault;
    if (proctor->rated < sitting_ratings(proctor->sitting, session->run.tick))
        polling_open(shell, ++proctor->rated);
    else
        proctor_follow(shell, sitting_end_trial(proctor->sitting, &fault), &fault);
}
