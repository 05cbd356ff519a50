// When a sample was sensed, for trackers that cannot say so on our clock. A zeroed one is ready.
// Neither gives a time after the sample's arrival.
#pragma once
#include "core/base.h"

// For samples that have no times but are made at a steady rate. It spreads a burst back over the
// stall that held it up.
typedef struct {
    int64_t time, arrived; // Of the latest.
    int64_t period;
    int64_t since; // When the samples that are being counted began.
    int count;
} pace_t;

int64_t pace_time(pace_t *pace, int64_t arrived);

// For samples that have times on a clock of their own, in microseconds. The quickest to arrive
// shows how the clocks differ.
typedef struct {
    uint64_t theirs;
    int64_t ours;
} clocks_t;

int64_t clocks_time(clocks_t *clocks, uint64_t theirs, int64_t arrived);
