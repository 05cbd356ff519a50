// The autopilot of a circuit. It works the horse as a child would, by moving a body: it turns its
// torso to what it saw a moment ago, and rests between strokes for as long as it takes to react.
#pragma once
#include "core/random.h"
#include "sim/circuit_play.h"

enum { PILOT_MEMORY = TICK_RATE + 1 }; // Ticks of the longest delay.

typedef struct {
    random_t random;
    int ticks;
    float bearings[PILOT_MEMORY];
    float error;       // Of its aim, until the next stroke.
    float torso;       // Its yaw.
    float time, pause; // Seconds into this stroke, and those of rest after it.
    float size;
    float lost;  // Seconds for which it has been getting nowhere.
    float along; // When roaming: how far along a road it is making for.
} circuit_pilot_t;

// What its body does in this tick.
typedef struct {
    uint32_t buttons;
    float torso;
    float phase; // From 0 to 1 through a stroke, and 1 while it rests.
    float size;  // Of that stroke, up to 1.
} effort_t;

// A stroke takes `seconds`.
effort_t circuit_pilot(circuit_pilot_t *pilot, const circuit_state_t *state,
                       const circuit_t *circuit, float seconds, uint64_t seed);
