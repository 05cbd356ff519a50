#include "sim/circuit_measures.h"

#include <string.h>

enum { PAIR_TICKS = 3 * TICK_RATE / 10 }; // Two wings that beat this close together are one flap.

static void tally_stroke(circuit_tally_t *tally, const event_t *event) {
    const event_t *last = &tally->stroke;
    bool pairs = last->kind == event->kind && last->subject == !event->subject &&
                 event->subject < SIDE_COUNT && event->tick - last->tick <= PAIR_TICKS;
    tally->stroke = pairs ? (event_t){0} : *event;
    tally->values[CIRCUIT_MEASURE_STROKES] += !pairs;
    tally->values[CIRCUIT_MEASURE_SIZE] += event->value;
    tally->sized++;
}

void circuit_tally_event(void *tally, const event_t *event) {
    double *values = ((circuit_tally_t *)tally)->values;
    if (event->kind == CIRCUIT_EVENT_STROKE && event->tick > COUNTDOWN_TICKS)
        tally_stroke(tally, event);
    if (event->kind == EVENT_MEDAL) {
        values[CIRCUIT_MEASURE_MEDAL] = clampi(event->subject, MEDAL_NONE, MEDAL_GOLD);
        values[CIRCUIT_MEASURE_TIME] = ((double)event->tick - COUNTDOWN_TICKS) / TICK_RATE;
    }
    values[CIRCUIT_MEASURE_RINGS] += event->kind == EVENT_CHECKPOINT;
    values[CIRCUIT_MEASURE_RESETS] += event->kind == CIRCUIT_EVENT_RETURN;
    values[CIRCUIT_MEASURE_BUMPS] += event->kind == CIRCUIT_EVENT_BUMP;
}

void circuit_tally_snapshot(void *tally, const snapshot_t *snapshot) {
    circuit_tally_t *own = tally;
    vec3_t feet = snapshot->poses[CIRCUIT_POSE_HORSE].position;
    if (own->begun && snapshot->cut == own->cut)
        own->values[CIRCUIT_MEASURE_DISTANCE] += vec3_distance(feet, own->feet);
    if (snapshot->values[CIRCUIT_VALUE_SPEED] > own->values[CIRCUIT_MEASURE_TOP_SPEED])
        own->values[CIRCUIT_MEASURE_TOP_SPEED] = snapshot->values[CIRCUIT_VALUE_SPEED];
    own->begun = true;
    own->feet = feet;
    own->cut = snapshot->cut;
}

void circuit_measure(const void *tally, double *values) {
    const circuit_tally_t *own = tally;
    memcpy(values, own->values, sizeof own->values);
    if (values[CIRCUIT_MEASURE_MEDAL] == MEDAL_NONE)
        values[CIRCUIT_MEASURE_TIME] = NAN;
    values[CIRCUIT_MEASURE_SIZE] =
        own->sized > 0 ? 100 * values[CIRCUIT_MEASURE_SIZE] / own->sized : NAN;
}
