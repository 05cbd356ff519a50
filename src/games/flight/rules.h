// How arms become wings, and where the horse is pointed.
#pragma once
#include "games/flight/report.h"
#include "sim/circuit_play.h"

PADDING_FORBIDDEN
typedef struct {
    circuit_state_t circuit;
    float since_flap[SIDE_COUNT]; // Seconds, up to a minute.
    float lifts[SIDE_COUNT], spread[SIDE_COUNT];
    float aim;       // The pitch that the mouse has asked for,
    float since_aim; // and the seconds since it moved.
} flight_state_t;
PADDING_ALLOWED

void flight_start(void *state, const void *world, uint64_t seed);
outcome_t flight_step(void *state, const void *world, const input_t *inputs, event_list_t *events);
void flight_snapshot(const void *state, const void *world, snapshot_t *out);
