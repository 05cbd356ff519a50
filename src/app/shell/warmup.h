// Leads a player through showing their range: standing still, flapping and turning. Each part has
// a time limit, so that someone who cannot do one is not held up. It knows no device or screen.
#pragma once
#include "sim/motion.h"

typedef enum { WARMUP_UNSEEN, WARMUP_REST, WARMUP_ARMS, WARMUP_TURN, WARMUP_OVER } warmup_step_t;

// A zeroed one has seen nobody.
typedef struct {
    warmup_step_t step;
    int ticks;  // In this step,
    int unseen; // and since the player was last in view.
    stretch_t stretch;
} warmup_t;

// Call it once a tick. Whoever comes into view after the player has left it starts afresh.
void warmup_step(warmup_t *warmup, const skeleton_t *skeleton);
// From 0 to 1, for the rest, the arms or the turn.
float warmup_progress(const warmup_t *warmup, warmup_step_t step);
// Whether it is over, a moment has passed, and the player took part rather than just stood there.
bool warmup_is_ready(const warmup_t *warmup);
