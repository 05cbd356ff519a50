// Plays the command line's level afresh whenever its file, or one that it draws on, is saved.
// Files are looked at by name, in the background, so it does not matter how an editor saves.
#pragma once
#include "core/job.h"
#include "sim/stage.h"

typedef struct shell shell_t;

// A zeroed one watches nothing.
typedef struct {
    const stage_t *stage; // The latest that loaded, or NULL.
    stage_t *own;         // The same, once it is no longer the first.
    bool away;            // The player has gone on to something else.
    int64_t due;
    job_t job;
    // The job's while it is busy.
    uint64_t stamp;  // Of the files, as last seen.
    bool unsettled;  // They have changed, and may be half written.
    bool saved;      // The player's own doing led to the latest try.
    stage_t *loaded; // What it came to,
    fault_t fault;   // or else why not.
    fault_t told;
} reloading_t;

// It borrows the stage.
void reloading_begin(reloading_t *reloading, const stage_t *stage);
// Call it often. It may open another screen.
void reloading_update(shell_t *shell);
void reloading_close(reloading_t *reloading);
