#include "games/hook/measures.h"

#include "core/text.h"
#include "games/hook/report.h"

#include <string.h>

const measure_t hook_measures[HOOK_MEASURE_COUNT] = {
    [HOOK_MEASURE_CHECKPOINTS] = {"checkpoints", NULL, "", 0,
                                  "Checkpoints reached, the finish among them"},
    [HOOK_MEASURE_FALLS] = {"falls", N_("Falls"), "", 0, "Returns to a checkpoint"},
    [HOOK_MEASURE_SHOTS] = {"shots", NULL, "", 0, "Hooks fired"},
    [HOOK_MEASURE_SWINGS] = {"swings", N_("Swings"), "", 0, "Hooks that held"},
    [HOOK_MEASURE_ACCURACY] = {"accuracy", N_("Shots that held"), "%", 0},
    [HOOK_MEASURE_REELS] = {"reels", NULL, "", 0, "Times that reeling began"},
    [HOOK_MEASURE_JUMPS] = {"jumps", NULL, "", 0, "Jumps"},
    [HOOK_MEASURE_DIARIES] = {"diaries", NULL, "", 0, "Diaries found"},
    [HOOK_MEASURE_DISTANCE] = {"distance", N_("Distance"), "m", 0},
    [HOOK_MEASURE_TOP_SPEED] = {"top_speed", N_("Top speed"), "m/s", 1},
    [HOOK_MEASURE_ROPE_TIME] = {"rope_seconds", NULL, "s", 2, "Time with a hook attached"},
    [HOOK_MEASURE_FLIGHT_TIME] = {"flight_seconds", NULL, "s", 2,
                                  "Time in the air with no hook attached"},
};

void hook_tally_event(void *tally, const event_t *event) {
    double *values = ((hook_tally_t *)tally)->values;
    values[HOOK_MEASURE_CHECKPOINTS] += event->kind == EVENT_CHECKPOINT;
    values[HOOK_MEASURE_FALLS] += event->kind == HOOK_EVENT_FALL;
    values[HOOK_MEASURE_SHOTS] += event->kind == HOOK_EVENT_FIRE;
    values[HOOK_MEASURE_SWINGS] += event->kind == HOOK_EVENT_ATTACH;
    values[HOOK_MEASURE_REELS] += event->kind == HOOK_EVENT_REEL;
    values[HOOK_MEASURE_DIARIES] += event->kind == HOOK_EVENT_DIARY;
    values[HOOK_MEASURE_JUMPS] += event->kind == HOOK_EVENT_JUMP;
}

void hook_tally_snapshot(void *tally, const snapshot_t *snapshot) {
    hook_tally_t *own = tally;
    const int32_t *marks = snapshot->marks;
    vec3_t head = snapshot->poses[HOOK_POSE_HEAD].position;
    double seconds = own->begun ? (double)(snapshot->tick - own->tick) / TICK_RATE : 0;
    if (own->begun && snapshot->cut == own->cut)
        own->values[HOOK_MEASURE_DISTANCE] += vec3_distance(head, own->head);
    if (marks[HOOK_MARK_PHASE + HOOK_LEFT] == HOOK_ATTACHED ||
        marks[HOOK_MARK_PHASE + HOOK_RIGHT] == HOOK_ATTACHED)
        own->values[HOOK_MEASURE_ROPE_TIME] += seconds;
    else if (!marks[HOOK_MARK_GROUNDED])
        own->values[HOOK_MEASURE_FLIGHT_TIME] += seconds;
    double speed = vec3_length(hook_velocity(snapshot));
    if (speed > own->values[HOOK_MEASURE_TOP_SPEED])
        own->values[HOOK_MEASURE_TOP_SPEED] = speed;
    own->begun = true;
    own->tick = snapshot->tick;
    own->cut = snapshot->cut;
    own->head = head;
}

void hook_measure(const void *tally, double *values) {
    memcpy(values, ((const hook_tally_t *)tally)->values, sizeof *values * HOOK_MEASURE_COUNT);
    double shots = values[HOOK_MEASURE_SHOTS];
    values[HOOK_MEASURE_ACCURACY] = shots > 0 ? 100 * values[HOOK_MEASURE_SWINGS] / shots : NAN;
}
