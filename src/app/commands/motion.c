#include "app/commands/commands.h"
#include "core/memory.h"
#include "core/text.h"
#include "games/games.h"
#include "input/clip.h"
#include "input/samples.h"
#include "sim/movement.h"
#include "study/kinematics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The recogniser lags a little, so the last frame is held for this long.
enum { SETTLING_TICKS = TICK_RATE / 8 };

typedef struct {
    double seconds;
    movement_t gestures;
    kinematics_t kinematics;
} motion_found_t;

static traces_t trace_clip(const body_clip_t *clip, arena_t *arena) {
    ARRAY_OF(sample_t) samples = {0};
    for (int i = 0; i < clip->frames.count; i++) {
        const body_frame_t *frame = &clip->frames.items[i];
        report_t report = {REPORT_SKELETON, TRACKER_FILE, .time = llround(frame->seconds * SECOND),
                           .skeleton = frame->skeleton};
        int made = samples_of(&report, 0, ARRAY_EXTEND(&samples, SAMPLES_LIMIT));
        samples.count -= SAMPLES_LIMIT - made;
    }
    traces_t traces =
        traces_of((sample_list_t){samples.items, samples.count}, clip->seconds, arena);
    free(samples.items);
    return traces;
}

static bool study_clip(call_t *call, const char *path, motion_found_t *out) {
    body_clip_t clip;
    if (!body_clip_read(path, &call->arena, &clip, &call->fault))
        return false;
    out->seconds = clip.seconds;
    for (int tick = 0; tick <= clip.seconds * TICK_RATE + SETTLING_TICKS; tick++) {
        skeleton_t skeleton = body_clip_at(&clip, (double)tick / TICK_RATE);
        movement_step(&out->gestures, &(input_t){.skeleton = skeleton_pack(&skeleton)});
    }
    traces_t traces = trace_clip(&clip, &call->arena);
    out->kinematics = kinematics_of(&traces, NULL, 0, &call->arena);
    return true;
}

static void study_tick(void *gestures, const input_t *inputs) {
    movement_step(gestures, inputs);
}

static bool study_recording(call_t *call, const char *path, motion_found_t *out) {
    recording_t *recording = recording_open(path, &call->fault);
    if (!recording)
        return false;
    const game_t *game = game_find(recording->header.game);
    out->gestures.senses = game ? game->senses : 0;
    recording_inputs(recording, study_tick, &out->gestures);
    out->seconds = (double)recording->end.ticks / TICK_RATE;
    kinematics_measure(recording, out->kinematics.values);
    if (recording->damage)
        fprintf(stderr, "%s: %s\n", path, recording->damage);
    recording_close(recording);
    return true;
}

static void give(call_t *call, measure_t measure, double value) {
    bool counts = !measure.unit[0] && measure.decimals == 0;
    json_object_set_new(call->answer, measure.key,
                        !isfinite(value) ? json_null()
                        : counts         ? json_integer((json_int_t)value)
                                         : json_real(round(value * 1000) / 1000));
    if (!call->json && isfinite(value))
        printf("%-24s%.*f %s\n", measure.key, measure.decimals, value, measure.unit);
}

static void give_gestures(call_t *call, const movement_t *made) {
    int strokes = made->strokes[SIDE_LEFT] + made->strokes[SIDE_RIGHT];
    give(call, (measure_t){"flaps", .unit = ""}, made->flaps);
    give(call, (measure_t){"left_only_flaps", .unit = ""}, made->strokes[SIDE_LEFT] - made->flaps);
    give(call, (measure_t){"right_only_flaps", .unit = ""},
         made->strokes[SIDE_RIGHT] - made->flaps);
    give(call, (measure_t){"flap_size", .unit = "%"},
         strokes ? 100 * made->stroke_sizes / strokes : NAN);
    give(call, (measure_t){"rein_shakes", .unit = ""}, made->shakes);
    give(call, (measure_t){"shake_size", .unit = "%"},
         made->shakes ? 100 * made->shake_sizes / made->shakes : NAN);
}

static status_t run(call_t *call) {
    const char *path = call->operands.items[0], *dot = strrchr(path, '.');
    motion_found_t found = {0};
    if (!(dot && word_equal(dot, ".limb") ? study_recording : study_clip)(call, path, &found))
        return STATUS_FAILED;
    call->answer = json_object();
    give(call, (measure_t){"seconds", .unit = "s", 1}, found.seconds);
    give_gestures(call, &found.gestures);
    for (int i = 0; i < KINEMATIC_COUNT; i++)
        give(call, kinematic_measures[i], found.kinematics.values[i]);
    return STATUS_OK;
}

const command_t motion_command = {
    .name = "motion",
    .operands = "FILE",
    .summary = N_("Counts the gestures in a BVH, Kinect CSV or .limb file, and measures them."),
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
