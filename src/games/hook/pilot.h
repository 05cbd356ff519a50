// Hook's autopilot. It thinks while it stands or hangs, then makes the planned moves with a
// person's slips. Each time that a hook takes hold it checks the rest of the plan, and thinks again
// if need be.
#pragma once
#include "games/hook/pilot_search.h"

typedef struct {
    random_t random;
    bool begun;
    int checkpoint, respawns; // As last seen.
    bool thinking;
    int thought; // Ticks spent so, without a break.
    plan_t
        plan;  // While thinking: one move that waits until the moment that the search starts from.
    int place; // Of the move being made.
    try_t try;
    int stunned; // Ticks until it notices that a shot missed.
    search_t search;
} hook_pilot_t;

input_t hook_pilot(void *pilot, const void *state, const void *world, uint64_t seed);
