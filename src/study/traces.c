#include "study/traces.h"

#include "core/system.h"

#include <stdlib.h>

#define METRES 0.001f // In a sample's step.
#define NO_PLACE ((vec3_t){NAN, NAN, NAN})
#define NO_TURN ((quat_t){NAN, NAN, NAN, NAN})

// In the order of tracker_kind_t, which belongs to a layer that a study does not link.
static const char *const tracker_names[] = {"phone",  "camera", "vmc",  "dsu",
                                            "vector", "gyro",   "file", "wii"};

static const char *const joint_names[JOINT_COUNT] = {
    "head",       "left_shoulder", "right_shoulder", "left_elbow", "right_elbow",
    "left_wrist", "right_wrist",   "left_hip",       "right_hip",  "left_knee",
    "right_knee", "left_ankle",    "right_ankle"};
static const char *const worn_names[TRACKED_COUNT] = {"head", "left_hand", "right_hand"};

// TRACE_COUNT for a sample that is part of none.
static trace_kind_t kind_of(const sample_t *sample) {
    if (sample->player != 0 || sample->time < 0)
        return TRACE_COUNT;
    if (sample->device == SAMPLE_JOINT)
        return TRACE_BODY;
    if (sample->device == SAMPLE_PLACE || sample->device == SAMPLE_FACING)
        return TRACE_HEADSET;
    bool held = sample->device == SAMPLE_ORIENTATION && (unsigned)sample->channel < SIDE_COUNT;
    return held ? TRACE_HELD + sample->channel : TRACE_COUNT;
}

// Those of one time keep the order in which they came.
static int compare_times(const void *first, const void *second) {
    const sample_t *a = *(const sample_t *const *)first, *b = *(const sample_t *const *)second;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : (a > b) - (a < b);
}

static int gather(sample_list_t samples, trace_kind_t kind, const sample_t **out) {
    int count = 0;
    bool ordered = true;
    for (const sample_t *sample = samples.items; sample < samples.items + samples.count; sample++)
        if (kind_of(sample) == kind) {
            ordered = ordered && (count == 0 || out[count - 1]->time <= sample->time);
            out[count++] = sample;
        }
    if (!ordered)
        qsort((void *)out, (size_t)count, sizeof *out, compare_times);
    return count;
}

static void make_points(trace_t *trace, trace_kind_t kind, arena_t *arena) {
    trace->point_count = kind == TRACE_BODY      ? JOINT_COUNT
                         : kind == TRACE_HEADSET ? TRACKED_COUNT
                                                 : 1;
    for (int i = 0; i < trace->point_count; i++) {
        traced_point_t *point = &trace->points[i];
        point->name = kind == TRACE_BODY      ? joint_names[i]
                      : kind == TRACE_HEADSET ? worn_names[i]
                                              : worn_names[TRACKED_LEFT + kind - TRACE_HELD];
        point->places = kind < TRACE_HELD ? ARENA_NEW(arena, vec3_t, trace->count) : NULL;
        point->turns = kind != TRACE_BODY ? ARENA_NEW(arena, quat_t, trace->count) : NULL;
        for (int row = 0; point->places && row < trace->count; row++)
            point->places[row] = NO_PLACE;
        for (int row = 0; point->turns && row < trace->count; row++)
            point->turns[row] = NO_TURN;
    }
}

static void put_sample(trace_t *trace, int row, const sample_t *sample) {
    int index = sample->device == SAMPLE_ORIENTATION ? 0 : sample->channel;
    quat_t parts = {(float)sample->value, (float)sample->y, (float)sample->z, (float)sample->w};
    trace->seconds[row] = (double)sample->time / SECOND;
    if (index < 0 || index >= trace->point_count)
        return;
    traced_point_t *point = &trace->points[index];
    bool places = sample->device == SAMPLE_JOINT || sample->device == SAMPLE_PLACE;
    if (point->places && places)
        point->places[row] = vec3_scale((vec3_t){parts.x, parts.y, parts.z}, METRES);
    else if (point->turns && quat_dot(parts, parts) > 0)
        point->turns[row] = quat_unit(parts);
}

static void take_out_pauses(trace_t *trace, pause_list_t pauses) {
    double paused = 0;
    for (int row = 0, next = 0; row < trace->count; row++) {
        double time = trace->seconds[row] * SECOND;
        for (; next < pauses.count && (double)pauses.items[next].to <= time; next++)
            paused += (double)pauses.items[next].to - (double)pauses.items[next].from;
        if (next < pauses.count)
            time = fmin(time, (double)pauses.items[next].from);
        trace->played[row] = (time - paused) / SECOND;
    }
}

static trace_t make_trace(const sample_t **samples, int count, trace_kind_t kind, arena_t *arena) {
    trace_t trace = {0};
    for (int i = 0; i < count; i++)
        trace.count += i == 0 || samples[i]->time != samples[i - 1]->time;
    if (count == 0)
        return trace;
    int tracker = samples[count / 2]->tracker;
    trace.tracker = kind == TRACE_HEADSET                               ? "headset"
                    : tracker >= 0 && tracker < COUNT_OF(tracker_names) ? tracker_names[tracker]
                                                                        : "tracker";
    trace.seconds = ARENA_NEW(arena, double, trace.count);
    trace.played = ARENA_NEW(arena, double, trace.count);
    make_points(&trace, kind, arena);
    for (int i = 0, row = -1; i < count; i++) {
        row += i == 0 || samples[i]->time != samples[i - 1]->time;
        put_sample(&trace, row, samples[i]);
    }
    return trace;
}

// The one that was pressed most. A mouse goes with its keyboard.
static const char *buttons_device(sample_list_t samples) {
    static const char *const names[] = {"keyboard", "keyboard", "gamepad", "headset", "touch"};
    int presses[COUNT_OF(names)] = {0}, most = 0;
    for (const sample_t *sample = samples.items; sample < samples.items + samples.count; sample++)
        if (sample->player == 0 && (unsigned)sample->device < COUNT_OF(names))
            presses[sample->device == SAMPLE_MOUSE ? SAMPLE_KEYBOARD : sample->device]++;
    for (int i = 0; i < COUNT_OF(names); i++)
        most = presses[i] > presses[most] ? i : most;
    return presses[most] ? names[most] : "";
}

static traces_t make_traces(sample_list_t samples, pause_list_t pauses, double seconds,
                            arena_t *arena) {
    traces_t traces = {.seconds = seconds};
    const sample_t **own = ARENA_NEW(arena, const sample_t *, samples.count);
    for (trace_kind_t kind = 0; kind < TRACE_COUNT; kind++) {
        trace_t *trace = &traces.all[kind];
        *trace = make_trace(own, gather(samples, kind, own), kind, arena);
        take_out_pauses(trace, pauses);
        if (trace->count > 0)
            traces.device = traces.device
                                ? arena_format(arena, "%s+%s", traces.device, trace->tracker)
                                : trace->tracker;
    }
    traces.device = traces.device ? traces.device : buttons_device(samples);
    return traces;
}

traces_t traces_of(sample_list_t samples, double seconds, arena_t *arena) {
    return make_traces(samples, (pause_list_t){0}, seconds, arena);
}

traces_t traces_read(recording_t *recording, arena_t *arena) {
    return make_traces(recording_samples(recording, arena), recording->pauses,
                       (double)recording->end.ticks / TICK_RATE, arena);
}
