// What Flight's snapshots hold besides a circuit's. Recordings store these numbers.
#pragma once
#include "sim/circuit.h"

enum {
    // Each wing, from 0 at the bottom of its beat to 1 at the top.
    FLIGHT_VALUE_LIFT = CIRCUIT_VALUE_COUNT,
    FLIGHT_VALUE_SPREAD = FLIGHT_VALUE_LIFT + SIDE_COUNT, // From 0, for folded, to 1.
    FLIGHT_VALUE_COUNT = FLIGHT_VALUE_SPREAD + SIDE_COUNT,
};

#define FLIGHT_LEVEL_LIFT 0.57f // Of a wing that is held level.
