// Where a study's data is kept: study.db and recordings/, in studies/ID of the data folder, or in
// simulations/ID. Rows are only ever added or completed, and each is on the disk when its call
// returns. Visits and trials have random keys, so that ledgers merge. dataset.h reads it back.
#pragma once
#include "study/dataset.h"
#include "study/participants.h"
#include "study/schedule.h"

typedef struct ledger ledger_t;

const char *ledger_folder(const char *data, const char *id, bool simulated, arena_t *arena);
bool ledger_exists(const char *data, const char *id, bool simulated);
// Makes it if need be, for this user's eyes alone.
ledger_t *ledger_open(const char *data, const char *id, bool simulated, fault_t *fault);
void ledger_close(ledger_t *ledger);
// Empties a simulated one, for another simulation.
bool ledger_clear(ledger_t *ledger, fault_t *fault);
// Keeps other programs from running or erasing this participant, until it is let go of with
// `held` false, or this program ends.
bool ledger_hold(ledger_t *ledger, const char *participant, bool held, fault_t *fault);

// Visits

typedef struct {
    int64_t key; // 0 for one that is not in the ledger.
    const char *participant, *group, *version;
    int position, number;
    visit_state_t state;
} visit_entry_t;

// A position is fixed for good as the study's first visit begins, or the first since its ID joined
// the roster. With no roster, positions go by order of arrival.
bool ledger_position(ledger_t *ledger, id_list_t roster, const char *participant, int *out,
                     fault_t *fault);
// Fixes their positions now, so that they can begin in any order.
bool ledger_seat(ledger_t *ledger, id_list_t participants, fault_t *fault);
// Its key is 0 if they have had none.
bool ledger_latest_visit(ledger_t *ledger, const char *participant, arena_t *arena,
                         visit_entry_t *out, fault_t *fault);
// Sets its key. `protocol` is the text of its version.
bool ledger_begin_visit(ledger_t *ledger, id_list_t roster, const char *protocol,
                        visit_entry_t *visit, fault_t *fault);
bool ledger_end_visit(ledger_t *ledger, int64_t visit, visit_state_t state, fault_t *fault);
// The version of the latest visit to begin, or "".
const char *ledger_latest_version(ledger_t *ledger, arena_t *arena);

// Steps

// A step of a visit.
typedef struct {
    int64_t visit;
    int place; // In the schedule.
    const step_t *step;
} step_entry_t;

// Sets those of `count` flags whose steps are done.
bool ledger_steps_done(ledger_t *ledger, int64_t visit, bool *done, int count, fault_t *fault);
bool ledger_pass(ledger_t *ledger, step_entry_t at, fault_t *fault);
// Adds answers or scores. A later answer to an item stands in for an earlier, which is kept.
bool ledger_answer(ledger_t *ledger, step_entry_t at, datum_list_t answers, bool completes,
                   fault_t *fault);
bool ledger_answers(ledger_t *ledger, step_entry_t at, arena_t *arena, datum_list_t *out,
                    fault_t *fault);

// Trials

typedef struct {
    int64_t key;
    uint32_t tick_limit;
} trial_entry_t;

typedef LIST_OF(trial_entry_t) trial_entry_list_t;
typedef enum { INCIDENT_PAUSE, INCIDENT_LOST_TRACKING } incident_t;

// What is known of a trial once it is over.
typedef struct {
    bool whole; // It was played out, so its step is done.
    outcome_t outcome;
    int64_t began, ended; // Both are 0 if there is no recording.
    uint32_t ticks;
    int frames, dropped_frames;
    datum_list_t measures;
    LIST_OF(trial_onset_t) onsets;
    int unreached;
    const char *device; // As its traces name it, or "".
} trial_result_t;

const char *ledger_recording(const ledger_t *ledger, int64_t trial, arena_t *arena);
// Notes an attempt before it is played, so that a crash leaves a trace of it.
bool ledger_begin_trial(ledger_t *ledger, step_entry_t at, const char *level, trial_entry_t *out,
                        fault_t *fault);
bool ledger_note(ledger_t *ledger, int64_t trial, incident_t incident, fault_t *fault);
// An FMS rating, after so many minutes of it.
bool ledger_rate(ledger_t *ledger, int64_t trial, int minute, int value, fault_t *fault);
bool ledger_end_trial(ledger_t *ledger, int64_t trial, const trial_result_t *result,
                      fault_t *fault);
// Those of a visit that were begun and never ended.
bool ledger_open_trials(ledger_t *ledger, int64_t visit, arena_t *arena, trial_entry_list_t *out,
                        fault_t *fault);

// Erasing and merging

typedef struct {
    int visits, trials, answers;
} ledger_count_t;

// What it holds of them or, with NULL, of everyone.
bool ledger_count(ledger_t *ledger, const char *participant, ledger_count_t *out, fault_t *fault);
// Whether they have been given a position.
bool ledger_is_seated(ledger_t *ledger, const char *participant);
// Notes that a report or an export has just been written at `path`.
bool ledger_note_copy(ledger_t *ledger, const char *path, fault_t *fault);
// Where those went that were written since their first visit began.
bool ledger_copies(ledger_t *ledger, const char *participant, arena_t *arena, path_list_t *out,
                   fault_t *fault);
// Removes all that is kept of them, down to the database's free pages and its log. What stays is a
// hash of their ID, which holds their position and keeps a merge from bringing their data back.
bool ledger_erase(ledger_t *ledger, const char *participant, fault_t *fault);

// Another machine's ledger.
typedef struct {
    const char *folder, *id;
    bool simulated;
} ledger_source_t;

typedef struct {
    ledger_count_t added;
    int refused;        // Visits of participants who have been erased.
    int lacking;        // Recordings that the other folder should have, and has not.
    id_list_t to_erase; // Participants who were erased there, and have older data here.
} merger_t;

// Reads which study the ledger in `folder` is of.
bool ledger_identify(const char *folder, arena_t *arena, ledger_source_t *out, fault_t *fault);
// Adds what this one lacks. The sources are of its study, and are left as they are. Nothing that is
// here already is removed.
bool ledger_merge(ledger_t *ledger, const ledger_source_t *sources, int count, arena_t *arena,
                  merger_t *out, fault_t *fault);
