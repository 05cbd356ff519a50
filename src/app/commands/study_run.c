// `limber study run`
#include "app/commands/study_verbs.h"
#include "app/listening.h"
#include "app/result.h"
#include "app/shell/shell.h"
#include "app/sitting.h"
#include "core/random.h"

#include <stdio.h>
#include <unistd.h>

static bool rehearse_trial(sitting_t *sitting, random_t *random, fault_t *fault) {
    session_desc_t desc;
    if (!sitting_begin_trial(sitting, (settings_t){0}, &desc, fault))
        return false;
    session_t *session = play_headless(&desc);
    bool filed = true;
    for (int minute = 1; filed && minute <= sitting_ratings(sitting, session->run.tick); minute++)
        filed = sitting_rate(sitting, minute, random_below(random, ANSWER_LIMIT), fault);
    filed = filed && sitting_end_trial(sitting, fault);
    if (session->troubled)
        filed = fault_set(fault, "%s", session->trouble.text);
    session_free(session);
    return filed;
}

static bool rehearse(sitting_t *sitting, fault_t *fault) {
    random_t random = {(uint64_t)sitting->visit.position};
    bool well = true;
    for (const step_t *step; well && (step = sitting_step(sitting));) {
        const item_t *item = sitting_item(sitting);
        if (item)
            well = sitting_answer(
                sitting, item->min + item->step * random_below(&random, item_answer_count(item)),
                fault);
        else if (step_is_play(step->kind))
            well = rehearse_trial(sitting, &random, fault);
        else
            well = sitting_pass(sitting, fault);
    }
    return well;
}

static bool run_in_window(call_t *call, sitting_t *sitting, ports_desc_t ports) {
    shell_desc_t desc = {
        .data = call_data(call), .xr = call_text(call, "xr"), .ports = ports, .sitting = sitting};
    if (!desc.xr && !shell_has_display())
        return fault_set(&call->fault, _("There is no display to open a window on. To try the "
                                         "protocol without one, add --autopilot --headless"));
    return (!desc.xr || lab_fits_headset(sitting->lab, &call->fault)) &&
           shell_run(&desc, &call->fault);
}

static void sum_up(call_t *call, const sitting_t *sitting) {
    static const char *const states[] = {"unfinished", "finished", "withdrawn"};
    const lab_t *lab = sitting->lab;
    const visit_entry_t *visit = &sitting->visit;
    bool declined = !visit->key && visit->state == VISIT_WITHDRAWN;
    // clang-format off
    call->answer = json_pack("{s:s, s:s, s:b, s:o, s:i, s:o, s:i, s:s, s:b, s:i, s:i, s:o}",
                             "study", lab->study->id,
                             "version", lab->version,
                             "simulated", lab->simulated,
                             "participant", json_text(visit->participant),
                             "position", visit->position,
                             "group", json_text(visit->group),
                             "session_num", visit->number,
                             "state", declined ? "declined" : states[visit->state],
                             "resumed", sitting->resumed,
                             "trials_done", sitting_trials_done(sitting),
                             "trials", sitting->schedule.trial_count,
                             "folder", json_text(ledger_folder(call_data(call), lab->study->id,
                                                               lab->simulated, &call->arena)));
    // clang-format on
    if (!call->json)
        puts(sitting_verdict(sitting).text);
}

static sitting_t *admit(call_t *call, lab_t *lab) {
    const char *id = call_text(call, "participant");
    if ((lab->simulated && !lab_load_roster(lab, &call->fault)) ||
        !lab_start_markers(lab, &call->fault))
        return NULL;
    fault_t why;
    sitting_t *sitting = sitting_open(lab, id, call_text(call, "again"), &why);
    if (!sitting)
        fault_set(&call->fault,
                  sitting_is_barred(lab, id) && !call_text(call, "again")
                      ? _("%s. To begin that visit afresh, add --again: what it holds is kept")
                      : "%s",
                  why.text);
    return sitting;
}

status_t study_run(call_t *call) {
    ports_desc_t ports;
    bool headless = call_text(call, "headless"), rehearsal = call_text(call, "autopilot");
    if (headless && (!rehearsal || call_text(call, "xr")))
        return call_misused(call, _("--headless goes with --autopilot, and without --xr"));
    if (!listening_parse(call, &ports))
        return STATUS_MISUSED;
    lab_t *lab = lab_open(call->operands.items[1], call_data(call), rehearsal, &call->fault);
    sitting_t *sitting = lab ? admit(call, lab) : NULL;
    bool ran = false;
    if (sitting) {
        sitting_start_log(sitting, STDERR_FILENO);
        ran = headless ? rehearse(sitting, &call->fault) : run_in_window(call, sitting, ports);
    }
    if (ran)
        sum_up(call, sitting);
    sitting_close(sitting);
    lab_close(lab);
    return ran ? STATUS_OK : STATUS_FAILED;
}
