// Takes one participant through one visit, and files all that comes of it. It knows no window.
// Whatever a call has filed is on the disk when it returns, but nothing is filed before consent.
//
//     while ((step = sitting_step(sitting)))
//         a trial:          sitting_begin_trial, play the session to its end, sitting_end_trial
//         a questionnaire:  sitting_answer, for as long as sitting_item gives one
//         anything else:    sitting_pass
#pragma once
#include "app/lab.h"
#include "app/session.h"

typedef struct sitting {
    lab_t *lab;
    visit_entry_t visit;
    schedule_t schedule;
    bool resumed;
    int place;    // Of the present step, or past the last.
    int sickness; // Their latest FMS rating, or -1.
    int item;     // Of the present questionnaire.

    int log; // The file that progress goes to, or -1.
    bool *done;
    int gate;             // The last step that may be declined with nothing kept, or -1.
    datum_list_t answers; // To the present questionnaire: one for each item, NaN until given.
    trial_entry_t trial;  // Its key is 0 between trials.
    stage_t *own_stage;   // Where there were more settings.
    arena_t arena;
} sitting_t;

// Resumes their unfinished visit, or begins their next. With `again`, their latest is begun afresh,
// and what it holds is kept and flagged. NULL on a fault, such as an ID that the roster lacks.
sitting_t *sitting_open(lab_t *lab, const char *participant, bool again, fault_t *fault);
// Whether only `again` would let them sit.
bool sitting_is_barred(lab_t *lab, const char *participant);
void sitting_close(sitting_t *sitting);

// NULL once the visit is over.
const step_t *sitting_step(const sitting_t *sitting);
// Instructions have been read, a rest taken or consent given.
bool sitting_pass(sitting_t *sitting, fault_t *fault);
// Ends the visit before its last step: as VISIT_WITHDRAWN, which is also how consent is declined,
// or as VISIT_FINISHED, so that the next can begin.
bool sitting_end(sitting_t *sitting, visit_state_t state, fault_t *fault);
// How many trials are done.
int sitting_trials_done(const sitting_t *sitting);

// The next item of the present questionnaire, or NULL at any other step.
const item_t *sitting_item(const sitting_t *sitting);
bool sitting_answer(sitting_t *sitting, int value, fault_t *fault);

// Describes the present trial's session. `more` settings follow the protocol's, such as a simulated
// participant's autopilot.delay. What `out` borrows lasts until the trial is ended. In a simulated
// study, the autopilot plays.
bool sitting_begin_trial(sitting_t *sitting, settings_t more, session_desc_t *out, fault_t *fault);
// Files it from its recording, once its session has ended. It is a fault if that was not saved.
bool sitting_end_trial(sitting_t *sitting, fault_t *fault);
// Likewise for one that was cut short, which is kept, and is the next step again.
bool sitting_stop_trial(sitting_t *sitting, fault_t *fault);
// How many FMS ratings the present trial calls for, if it lasted so long: one for each minute, and
// one at its end unless that came within five seconds of the last.
int sitting_ratings(const sitting_t *sitting, uint32_t ticks);
// An FMS rating, given after so many minutes of the present trial.
bool sitting_rate(sitting_t *sitting, int minute, int value, fault_t *fault);
// The present trial was paused, and not by the protocol.
bool sitting_note(sitting_t *sitting, incident_t incident, fault_t *fault);
// The latest trial before the present step, or NULL.
const step_t *sitting_last_trial(const sitting_t *sitting);
// Makes that the present step. The visit goes on from where it was once it is done again.
void sitting_repeat(sitting_t *sitting);

// From now on the operator is told of progress, in lines written to that file descriptor.
void sitting_start_log(sitting_t *sitting, int file);
void sitting_log(const sitting_t *sitting, const char *format, ...) PRINTF_LIKE(2, 3);
// How it stands as it closes, and what the operator can do next.
fault_t sitting_verdict(const sitting_t *sitting);
