// What a verified play's inputs say of who played it, and how.
#pragma once
#include "core/words.h"
#include "record/recording.h"

typedef struct {
    bool autopilot; // It says so, or it makes the very moves that the autopilot would.
    phrase_t picks; // What its first player chose: "Mount: Pig, Steering help: On".
} scrutiny_t;

// False if its picks or unlocks are not ones that the game could have given it.
bool scrutinise(recording_t *recording, const stage_t *stage, scrutiny_t *out, fault_t *fault);
