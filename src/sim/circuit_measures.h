// What is measured of a play of a circuit. The functions are those of a game's table.
#pragma once
#include "core/text.h"
#include "sim/circuit.h"

enum {
    CIRCUIT_MEASURE_TIME,
    CIRCUIT_MEASURE_MEDAL,
    CIRCUIT_MEASURE_STROKES,
    CIRCUIT_MEASURE_SIZE,
    CIRCUIT_MEASURE_RINGS,
    CIRCUIT_MEASURE_RESETS,
    CIRCUIT_MEASURE_BUMPS,
    CIRCUIT_MEASURE_DISTANCE,
    CIRCUIT_MEASURE_TOP_SPEED,
    CIRCUIT_MEASURE_COUNT,
};

// The rows of a game's table of measures, given what it calls a stroke.
// clang-format off
#define CIRCUIT_MEASURES(strokes, label, size) \
    {"time", N_("Time"), "s", 2}, \
    {"medal", NULL, "", 0, "1 for bronze, 2 for silver, 3 for gold, or else 0"}, \
    {strokes, label, "", 0}, \
    {size, NULL, "%", 0, "The mean stroke, as a share of that player's full one"}, \
    {"rings", N_("Rings"), "", 0}, {"resets", N_("Returns"), "", 0}, \
    {"bumps", NULL, "", 0, "Knocks against things"}, {"distance", N_("Distance"), "m", 0}, \
    {"top_speed", N_("Top speed"), "m/s", 1}
// clang-format on

typedef struct {
    double values[CIRCUIT_MEASURE_COUNT];
    double sized;   // How many sizes have been added up.
    event_t stroke; // The last one, unless it was the second of a pair.
    bool begun;
    vec3_t feet;
    int32_t cut;
} circuit_tally_t;

void circuit_tally_event(void *tally, const event_t *event);
void circuit_tally_snapshot(void *tally, const snapshot_t *snapshot);
void circuit_measure(const void *tally, double *values);
