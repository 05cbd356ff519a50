// Speaks whichever screen is on top, from its sheet, and the notices.
#pragma once
#include "app/shell/sight.h"
#include "core/job.h"
#include "core/system.h"
#include "input/reading.h"
#include "scene/recital.h"

typedef struct shell shell_t;

// How much of the top screen is yet to be told.
typedef enum { OWED_NOTHING, OWED_FOCUS, OWED_RETURN, OWED_WHOLE } owed_t;

// A zeroed one is ready for telling_ask.
typedef struct {
    recital_t recital;
    owed_t owed;
    passage_t notices, more; // To go before the sheet's words, and after them.
    bool begun;
    bool prompted;             // The player has done something since the last beat.
    int64_t acted, repeated;   // When they last did, and last asked to hear again.
    int64_t followed;          // When the sheet was last looked at for changes.
    int64_t player;            // Whose options it follows.
    bool reader, reader_known; // A screen reader runs.
    int32_t advised;           // The number of the advice that is in force, or 0.

    job_t job;
    bool answer; // The job's while it is busy.
} telling_t;

// Starts to find out whether a screen reader runs.
void telling_ask(telling_t *telling);
// Sees each reading before any screen does. True for the keys that are its alone.
bool telling_sense(shell_t *shell, const reading_t *reading);
// The menu has been worked.
void telling_react(shell_t *shell, const reaction_t *reaction);
// Once a beat, before the sound is played.
void telling_update(shell_t *shell);
// Once a beat, after it.
void telling_advise(shell_t *shell, const sight_t *sight);
void telling_close(telling_t *telling);
