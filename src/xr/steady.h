// Steadies a tracked hand. It holds the last good pose through a short loss, and through a jump
// that no hand could make, unless the hand then stays there. Good poses pass unchanged and at once.
#pragma once
#include "core/maths.h"

// A zeroed one has seen no hand.
typedef struct {
    pose_t pose, doubted;
    int64_t time, doubted_time; // When each was seen, or 0.
    int64_t doubted_since;
} steady_t;

// `seen` is NULL while the hand is not tracked. Returns whether `steady->pose` may be used.
bool steady_follow(steady_t *steady, const pose_t *seen, int64_t time);
