// The members of a game's table that are the same for every circuit.
#pragma once
#include "sim/circuit_measures.h"
#include "sim/circuit_pilot.h"

// clang-format off
#define CIRCUIT_GAME \
    .counts_down = true, \
    .highlight = EVENT_CHECKPOINT, \
    .setback = CIRCUIT_EVENT_RETURN, \
    .build = circuit_build, \
    .outline = circuit_outline, \
    .sketch = circuit_sketch, \
    .meaning = circuit_meaning, \
    .pilot_size = sizeof(circuit_pilot_t), \
    .pilot_patience = 90 * TICK_RATE, \
    .drop = circuit_drop, \
    .measure_count = CIRCUIT_MEASURE_COUNT, \
    .ranking = RANK_LOWEST, \
    .medals = true, \
    .tally_size = sizeof(circuit_tally_t), \
    .tally_event = circuit_tally_event, \
    .tally_snapshot = circuit_tally_snapshot, \
    .measure = circuit_measure
// clang-format on
