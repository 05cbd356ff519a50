// What the trackers saw of a player, as it was recorded: in metres and at its own uneven times,
// with nothing calibrated, smoothed or filled in. y is up, and left and right are the player's own.
#pragma once
#include "record/recording.h"

// One tracked point. Where it was not tracked, every part of its place and its turn is NaN.
typedef struct {
    const char *name; // "left_wrist"
    vec3_t *places;   // One for each of its trace's times, or NULL if its tracker gives none.
    quat_t *turns;    // Likewise.
} traced_point_t;

// What one tracker saw.
typedef struct {
    const char *tracker; // "camera", "headset", "phone" and so on.
    int count;           // Of its times. With none, nothing else is set.
    double *seconds; // Rising, from the start of the play, and with pauses, as events' times are.
    double *played;  // The same without pauses, as ticks count it.
    int point_count;
    traced_point_t points[JOINT_COUNT];
} trace_t;

typedef enum {
    TRACE_BODY,    // Its points are in the order of joint_t,
    TRACE_HEADSET, // and these in that of tracked_t.
    TRACE_HELD,    // A phone or a gamepad in each hand: add a side_t. It has one point.
    TRACE_COUNT = TRACE_HELD + SIDE_COUNT,
} trace_kind_t;

typedef struct {
    trace_t all[TRACE_COUNT];
    // What it was played with: the trackers' names, such as "phone+phone", or else "keyboard",
    // "gamepad" or "touch". "" if nothing was tracked or pressed.
    const char *device;
    double seconds; // Of play.
} traces_t;

// The first player's. They live in the arena.
traces_t traces_read(recording_t *recording, arena_t *arena);
// Likewise, from samples in any order, of so many seconds of play with no pause.
traces_t traces_of(sample_list_t samples, double seconds, arena_t *arena);
