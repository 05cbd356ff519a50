#include "app/sitting.h"

#include "core/text.h"
#include "study/filing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const step_t *sitting_step(const sitting_t *sitting) {
    bool over =
        sitting->visit.state != VISIT_OPEN || sitting->place == sitting->schedule.steps.count;
    return over ? NULL : &sitting->schedule.steps.items[sitting->place];
}

static step_entry_t entry_at(const sitting_t *sitting, int place) {
    return (step_entry_t){sitting->visit.key, place, &sitting->schedule.steps.items[place]};
}

static void mark(const sitting_t *sitting, const char *kind, const char *text, double value) {
    markers_send(sitting->lab->markers, clock_now(), kind, text, value);
}

static bool take_up_answers(sitting_t *sitting, const questionnaire_t *questionnaire,
                            fault_t *fault) {
    int count = questionnaire->items.count;
    datum_list_t given = {0};
    bool read = ledger_answers(sitting->lab->ledger, entry_at(sitting, sitting->place),
                               &sitting->arena, &given, fault);
    sitting->answers = (datum_list_t){ARENA_NEW(&sitting->arena, datum_t, count), count};
    sitting->item = count - 1;
    for (int i = count - 1; i >= 0; i--) {
        const char *id = questionnaire->items.items[i].id;
        sitting->answers.items[i] = (datum_t){id, datum_find(given, id)};
        sitting->item = isnan(sitting->answers.items[i].value) ? i : sitting->item;
    }
    return read;
}

// To the first step that is not done.
static bool move_on(sitting_t *sitting, fault_t *fault) {
    sitting->place = 0;
    while (sitting->place < sitting->schedule.steps.count && sitting->done[sitting->place])
        sitting->place++;
    const step_t *step = sitting_step(sitting);
    if (!step)
        return sitting_end(sitting, VISIT_FINISHED, fault);
    return !step->questionnaire || take_up_answers(sitting, step->questionnaire, fault);
}

// The visit enters the ledger with the first thing that there is to keep.
static bool enrol(sitting_t *sitting, fault_t *fault) {
    lab_t *lab = sitting->lab;
    if (sitting->visit.key)
        return true;
    bool enrolled = ledger_begin_visit(lab->ledger, lab->roster, lab->study->content.source.text,
                                       &sitting->visit, fault);
    for (int i = 0; enrolled && i < sitting->place; i++)
        enrolled = ledger_pass(lab->ledger, entry_at(sitting, i), fault);
    if (enrolled)
        mark(sitting, "visit_start", sitting->visit.participant, sitting->visit.number);
    return enrolled;
}

// Someone who withdraws or declines as a later visit begins has earlier ones, which must be marked.
bool sitting_end(sitting_t *sitting, visit_state_t state, fault_t *fault) {
    visit_entry_t *visit = &sitting->visit;
    bool telling = state == VISIT_WITHDRAWN || sitting->place > sitting->gate;
    if (visit->key || (visit->number > 1 && telling)) {
        if (!enrol(sitting, fault) ||
            !ledger_end_visit(sitting->lab->ledger, visit->key, state, fault))
            return false;
        mark(sitting, "visit_end", visit->participant, visit->number);
    }
    visit->state = state;
    return true;
}

bool sitting_pass(sitting_t *sitting, fault_t *fault) {
    if ((sitting->place >= sitting->gate || sitting->visit.key) &&
        !(enrol(sitting, fault) &&
          ledger_pass(sitting->lab->ledger, entry_at(sitting, sitting->place), fault)))
        return false;
    sitting->done[sitting->place] = true;
    return move_on(sitting, fault);
}

int sitting_trials_done(const sitting_t *sitting) {
    int count = 0;
    for (int i = 0; i < sitting->schedule.steps.count; i++)
        count += sitting->done[i] && step_is_play(sitting->schedule.steps.items[i].kind);
    return count;
}

const item_t *sitting_item(const sitting_t *sitting) {
    const step_t *step = sitting_step(sitting);
    return step && step->questionnaire ? &step->questionnaire->items.items[sitting->item] : NULL;
}

bool sitting_answer(sitting_t *sitting, int value, fault_t *fault) {
    const questionnaire_t *questionnaire = sitting_step(sitting)->questionnaire;
    datum_t *answer = &sitting->answers.items[sitting->item];
    bool last = sitting->item + 1 == questionnaire->items.count;
    answer->value = value;
    datum_list_t scores = {0};
    if (last)
        scores = questionnaire_score(questionnaire, sitting->answers, &sitting->arena);
    datum_list_t filed = {ARENA_NEW(&sitting->arena, datum_t, scores.count + 1), scores.count + 1};
    for (int i = 0; i < filed.count; i++)
        filed.items[i] = i == 0 ? *answer : scores.items[i - 1];
    if (!enrol(sitting, fault) ||
        !ledger_answer(sitting->lab->ledger, entry_at(sitting, sitting->place), filed, last, fault))
        return false;
    mark(sitting, "answer", answer->key, value);
    sitting_log(sitting, _("saved answer %d of %d to %s"), sitting->item + 1,
                questionnaire->items.count, questionnaire->id);
    sitting->item += !last;
    sitting->done[sitting->place] = last;
    return !last || move_on(sitting, fault);
}

static const stage_t *stage_with(sitting_t *sitting, const stage_t *stage, settings_t more,
                                 fault_t *fault) {
    script_t script = stage->script;
    script.settings = settings_join(script.settings, more, &sitting->arena);
    script.seed = sitting_step(sitting)->seed;
    if (more.count == 0)
        return stage;
    if (sitting->own_stage && stage_is_for(sitting->own_stage, script.seed) &&
        sitting->own_stage->fingerprint == script_fingerprint(stage->game, &script))
        return sitting->own_stage;
    stage_close(sitting->own_stage);
    return sitting->own_stage = stage_open(stage->game, &script, fault);
}

bool sitting_begin_trial(sitting_t *sitting, settings_t more, session_desc_t *out, fault_t *fault) {
    lab_t *lab = sitting->lab;
    const step_t *step = sitting_step(sitting);
    apparatus_t apparatus = lab_apparatus(lab, &step->setup);
    const stage_t *stage = stage_with(sitting, apparatus.stage, more, fault);
    trial_entry_t trial;
    if (!stage || !enrol(sitting, fault) ||
        !ledger_begin_trial(lab->ledger, entry_at(sitting, sitting->place),
                            stage->script.level_name, &trial, fault))
        return false;
    sitting->trial = trial;
    *out = (session_desc_t){.stage = stage,
                            .seed = step->seed,
                            .autopilot = lab->simulated,
                            .record = ledger_recording(lab->ledger, trial.key, &sitting->arena),
                            .tick_limit = trial.tick_limit,
                            .capped = true,
                            .stress = apparatus.stress,
                            .neutral = step->setup.neutral,
                            .markers = lab->markers,
                            .study = true};
    sitting_log(sitting, _("began trial %d of %d: %s, %s%s%s"), step->trial,
                sitting->schedule.trial_count, step->setup.game, stage->script.level_name,
                step->condition[0] ? ", " : "", step->condition);
    mark(sitting, step->kind == STEP_PRACTICE ? "practice_start" : "trial_start", step->condition,
         step->trial);
    return true;
}

static bool file_trial(sitting_t *sitting, trial_ending_t ending, fault_t *fault) {
    const step_t *step = sitting_step(sitting);
    bool *done = &sitting->done[sitting->place];
    trial_entry_t trial = sitting->trial;
    sitting->trial.key = 0;
    mark(sitting, step->kind == STEP_PRACTICE ? "practice_end" : "trial_end", step->condition,
         step->trial);
    filed_t filed;
    if (!filing_end_trial(sitting->lab->ledger, trial, ending, &filed, fault))
        return false;
    *done = filed.whole;
    if (!*done && ending == TRIAL_PLAYED_OUT)
        return fault_set(fault, _("Trial %d could not be saved, so it has to be taken again"),
                         step->trial);
    sitting_log(sitting,
                *done ? _("saved trial %d of %d") : _("stopped trial %d of %d, and kept it"),
                step->trial, sitting->schedule.trial_count);
    if (filed.dropped_frames > 0)
        sitting_log(sitting, _("it showed %d frames, and dropped %d"), filed.frames,
                    filed.dropped_frames);
    return move_on(sitting, fault);
}

bool sitting_end_trial(sitting_t *sitting, fault_t *fault) {
    return file_trial(sitting, TRIAL_PLAYED_OUT, fault);
}

bool sitting_stop_trial(sitting_t *sitting, fault_t *fault) {
    return file_trial(sitting, TRIAL_CUT_SHORT, fault);
}

int sitting_ratings(const sitting_t *sitting, uint32_t ticks) {
    int seconds = (int)(ticks / TICK_RATE);
    return !sitting_step(sitting)->setup.fms_each_minute ? 0
           : seconds < 60                                ? 1
                                                         : (seconds + 54) / 60;
}

bool sitting_rate(sitting_t *sitting, int minute, int value, fault_t *fault) {
    mark(sitting, "answer", "fms", value);
    sitting->sickness = value;
    sitting_log(sitting, _("sickness is %d of 20 at minute %d"), value, minute);
    return ledger_rate(sitting->lab->ledger, sitting->trial.key, minute, value, fault);
}

bool sitting_note(sitting_t *sitting, incident_t incident, fault_t *fault) {
    return ledger_note(sitting->lab->ledger, sitting->trial.key, incident, fault);
}

const step_t *sitting_last_trial(const sitting_t *sitting) {
    for (int i = sitting->place - 1; i >= 0 && sitting->visit.state != VISIT_WITHDRAWN; i--)
        if (step_is_play(sitting->schedule.steps.items[i].kind))
            return &sitting->schedule.steps.items[i];
    return NULL;
}

// In the ledger it stays done, so after a crash the earlier attempt stands.
void sitting_repeat(sitting_t *sitting) {
    sitting->place = (int)(sitting_last_trial(sitting) - sitting->schedule.steps.items);
    sitting->done[sitting->place] = false;
    sitting->visit.state = VISIT_OPEN;
}

// Trials that a crash left open.
static bool recover(sitting_t *sitting, int64_t visit, fault_t *fault) {
    ledger_t *ledger = sitting->lab->ledger;
    trial_entry_list_t open;
    bool recovered = ledger_open_trials(ledger, visit, &sitting->arena, &open, fault);
    for (int i = 0; recovered && i < open.count; i++)
        recovered = filing_end_trial(ledger, open.items[i], TRIAL_CUT_SHORT, &(filed_t){0}, fault);
    return recovered;
}

static bool may_go_on(const lab_t *lab, const visit_entry_t *latest, fault_t *fault) {
    const char *id = latest->participant;
    if (!latest->key)
        return true;
    if (latest->state == VISIT_WITHDRAWN)
        return fault_set(fault, _("%s has withdrawn from this study"), id);
    if (latest->state == VISIT_FINISHED)
        return latest->number < lab->study->visits ||
               fault_set(fault, _("%s has finished this study"), id);
    return strcmp(latest->version, lab->version) == 0 ||
           fault_set(fault,
                     _("%s began under version %s, and the protocol or a file that it draws on has "
                       "changed since. Undo the change to resume"),
                     id, latest->version);
}

bool sitting_is_barred(lab_t *lab, const char *participant) {
    arena_t arena = {0};
    visit_entry_t latest;
    fault_t fault;
    const char *id = participant_check(participant, &arena, &fault);
    bool barred = id && ledger_latest_visit(lab->ledger, id, &arena, &latest, &fault) &&
                  !may_go_on(lab, &latest, &fault);
    arena_free(&arena);
    return barred;
}

static bool choose_visit(sitting_t *sitting, const char *id, bool again, fault_t *fault) {
    lab_t *lab = sitting->lab;
    visit_entry_t latest, *visit = &sitting->visit;
    if (!ledger_latest_visit(lab->ledger, id, &sitting->arena, &latest, fault) ||
        !recover(sitting, latest.key, fault) || !(again || may_go_on(lab, &latest, fault)))
        return false;
    if (!latest.key) {
        visit->number = 1;
        return ledger_position(lab->ledger, lab->roster, id, &visit->position, fault);
    }
    sitting->resumed = !again && latest.state == VISIT_OPEN;
    *visit = (visit_entry_t){sitting->resumed ? latest.key : 0, latest.participant,
                             .position = latest.position,
                             .number = latest.number + (!again && !sitting->resumed)};
    return true;
}

static int find_gate(const schedule_t *schedule) {
    int gate = -1;
    for (int i = 0; i < schedule->steps.count; i++) {
        step_kind_t kind = schedule->steps.items[i].kind;
        if (step_is_play(kind) || kind == STEP_QUESTIONNAIRE)
            break;
        gate = step_asks_leave(kind) ? i : gate;
    }
    return gate;
}

static bool admit(sitting_t *sitting, const char *typed, bool again, fault_t *fault) {
    lab_t *lab = sitting->lab;
    visit_entry_t *visit = &sitting->visit;
    const char *id = participant_check(typed, &sitting->arena, fault);
    if (id && lab->roster.count > 0)
        id = participants_find(lab->roster, id, fault);
    if (!id || !ledger_hold(lab->ledger, id, true, fault))
        return false;
    visit->participant = id;
    if (!choose_visit(sitting, id, again, fault))
        return false;
    sitting->schedule = schedule_make(lab->study, visit->position, visit->number, &sitting->arena);
    visit->group = sitting->schedule.group;
    visit->version = lab->version;
    int count = sitting->schedule.steps.count;
    sitting->gate = find_gate(&sitting->schedule);
    sitting->done = ARENA_NEW(&sitting->arena, bool, count);
    if (count == 0)
        return fault_set(fault, _("The protocol has no steps for visit %d"), visit->number);
    return ledger_steps_done(lab->ledger, visit->key, sitting->done, count, fault) &&
           move_on(sitting, fault);
}

sitting_t *sitting_open(lab_t *lab, const char *participant, bool again, fault_t *fault) {
    sitting_t *sitting = memory_alloc(sizeof *sitting);
    *sitting = (sitting_t){lab, .sickness = -1, .log = -1};
    if (admit(sitting, participant, again, fault))
        return sitting;
    sitting_close(sitting);
    return NULL;
}

void sitting_close(sitting_t *sitting) {
    if (!sitting)
        return;
    if (sitting->visit.participant)
        ledger_hold(sitting->lab->ledger, sitting->visit.participant, false, &(fault_t){0});
    if (sitting->log >= 0)
        close(sitting->log);
    stage_close(sitting->own_stage);
    arena_free(&sitting->arena);
    free(sitting);
}
