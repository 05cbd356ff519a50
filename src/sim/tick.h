// Rules advance in fixed steps. Tick N is the state after N of them, so a play starts at tick 0.
#pragma once
#include <stdint.h>

enum {
    TICK_RATE = 120,
    TICK_LIMIT = 12 * 60 * 60 * TICK_RATE, // The longest play: twelve hours.
};

#define TICK_SECONDS (1.0f / TICK_RATE)

static inline double seconds_at_tick(uint32_t tick) {
    return (double)tick / TICK_RATE;
}
