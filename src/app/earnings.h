// The unlocks of one play: those that its player had, and those that they earn. Each is saved as
// it is earned, so that a crash keeps it, and in the background, so that no tick waits for the
// disk.
#pragma once
#include "core/job.h"
#include "record/library.h"

// A zeroed one is nobody's, and saves nothing. Each number has a bit for each of the stage's
// unlocks.
typedef struct {
    library_t *library;
    int64_t player;
    const stage_t *stage;
    uint32_t had, earned;
    uint32_t tried; // The job has been given these.
    job_t job;
    uint32_t saved; // The job's while it is busy.
} earnings_t;

earnings_t earnings_begin(library_t *library, int64_t player, const stage_t *stage);
// Call it after each tick, with that tick's events.
void earnings_follow(earnings_t *earnings, const event_list_t *events);
// Waits for the disk, and tries again whatever could not be saved.
bool earnings_end(earnings_t *earnings, fault_t *fault);
