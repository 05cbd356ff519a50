// Measures a trial from its recording alone, so that one which outlived a crash is filed like any.
#pragma once
#include "record/recording.h"
#include "study/ledger.h"

typedef enum {
    TRIAL_PLAYED_OUT,
    // By a crash, or by someone. It is whole all the same if it had ended or reached its time
    // limit.
    TRIAL_CUT_SHORT,
} trial_ending_t;

typedef struct {
    bool whole; // Its step is now done, which takes a recording with an end.
    int frames, dropped_frames;
} filed_t;

// Completes the trial in the ledger.
bool filing_end_trial(ledger_t *ledger, trial_entry_t trial, trial_ending_t ending, filed_t *out,
                      fault_t *fault);
// How many pictures were missed, going by the usual time between them. Pauses do not count.
int frames_dropped(frame_time_list_t frames, pause_list_t pauses);
// What a recording comes to, all but `whole`. False if this build lacks its game.
bool filing_measure(recording_t *recording, arena_t *arena, trial_result_t *out, fault_t *fault);
