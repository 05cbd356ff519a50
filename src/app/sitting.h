// Takes one participant through one visit, and files all that comes of it. It knows no window.
// Whatever a call has filed is on the disk when it returns.
//
//     while ((step = sitting_step(sitting)))
//         a trial:          sitting_begin_trial, play the session to its end, sitting_end_trial
//         a questionnaire:  sitting_answer, for as long as sitting_item gives one
//         anything else:    sitting_pass
#pragma once
#include "app/lab.h"
#include "app/session.h"

typedef struct sitting sitting_t;

// Resumes their unfinished visit, or begins their next. With `again`, their latest is begun afresh,
// and what it holds is kept and flagged. NULL on a fault, such as an ID that the roster lacks.
sitting_t *sitting_open(lab_t *lab, const char *participant, bool again, fault_t *fault);
void sitting_close(sitting_t *sitting);

// NULL once the visit is over.
const step_t *sitting_step(const sitting_t *sitting);
// Instructions have been read, a rest taken or consent given.
bool sitting_pass(sitting_t *sitting, fault_t *fault);

// The next item of the present questionnaire, or NULL at any other step.
const item_t *sitting_item(const sitting_t *sitting);
bool sitting_answer(sitting_t *sitting, int value, fault_t *fault);

// Describes the present trial's session. `more` settings follow the protocol's, such as a simulated
// participant's autopilot.delay. What `out` borrows lasts until the trial is ended. In a simulated
// study, the autopilot plays.
bool sitting_begin_trial(sitting_t *sitting, settings_t more, session_desc_t *out, fault_t *fault);
// Files it from its recording, once its session has ended. One that was cut short is kept, and is
// the next step again.
bool sitting_end_trial(sitting_t *sitting, fault_t *fault);
// An FMS rating, given after so many minutes of the present trial.
bool sitting_rate(sitting_t *sitting, int minute, int value, fault_t *fault);
