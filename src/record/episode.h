// An episode is a stressor with the ten seconds of play on each side of it. They are counted in
// ticks, so no pause is part of them.
#pragma once
#include "record/limb.h"

enum { FLANK_TICKS = 10 * TICK_RATE };

typedef struct {
    // The ticks after the one, up to and with the other. Only the play's start or end cuts them
    // short. They are equal where there are none, as around a stressor that was not reached.
    uint32_t after, until;
    bool mixed; // Some of them are also in the ten seconds after another stressor.
    double measures[MEASURE_LIMIT]; // NaN where there is no value.
} flank_t;

typedef struct {
    stressor_t stressor;
    flank_t before, after;
} episode_t;

typedef LIST_OF(episode_t) episode_list_t;

// For a play of so many ticks, with no measures yet: those that were reached in the order in which
// they came, and then the rest.
episode_list_t episodes_make(stressor_list_t stressors, uint32_t ticks, arena_t *arena);

static inline bool flank_is_whole(const flank_t *flank) {
    return flank->until - flank->after == FLANK_TICKS;
}

enum { STRESS_PART_COUNT = 5 };

// "picture" for STRESS_PICTURE's bit, 0, and so on.
const char *stressor_part_name(int bit);
// "never reached" and so on, as JSON and exports spell them.
const char *stressor_state_name(stressor_state_t state);
