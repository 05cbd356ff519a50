// A report is one thing that a tracker said: a phone, a camera, a program on the network or a file.
// Each has a file of its own that turns its bytes into these, on any thread.
#pragma once
#include "sim/input.h"

#define GREATEST_MOTION 2000.0f // An acceleration or a spin beyond this is nonsense.

// These numbers are stored in recordings.
typedef enum {
    TRACKER_PHONE,
    TRACKER_CAMERA,
    TRACKER_VMC,
    TRACKER_DSU,
    TRACKER_VECTOR, // Android's rotation vector, as twelve bytes over UDP.
    TRACKER_GYRO,   // A gamepad's.
    TRACKER_FILE,
    TRACKER_WII,
    TRACKER_KIND_COUNT,
} tracker_kind_t;

typedef enum {
    REPORT_ALIVE, // Nothing has changed. One comes at least twice a second.
    REPORT_GONE,
    REPORT_ORIENTATION,
    REPORT_MOTION,
    REPORT_SKELETON, // With nothing seen, nobody is in view.
    REPORT_BUTTON,
    REPORT_TOUCH,
    REPORT_STICK, // A finger stands in for sensors that were refused.
    REPORT_RECENTRE,
    REPORT_HAND,    // Its holder has said which hand it is in.
    REPORT_POINTER, // Where in the window it points, as a stick would say, if `down`.
} report_kind_t;

typedef struct {
    report_kind_t kind;
    tracker_kind_t tracker;
    int unit;      // Which of that kind, from 0. A phone keeps its number when it reconnects.
    int64_t time;  // When it was sensed, on clock_now()'s clock, and never after it arrived.
    int64_t delay; // How long reports are taking to come, or 0 where that is not known.
    // A device's axes are a hand's: -z out of its top edge, +y out of its screen, +x to the right.
    // The room has y up, and any heading until it is recentred.
    quat_t orientation;
    vec3_t acceleration; // In m/s², in its own axes, with gravity: +y when it lies face up.
    vec3_t spin;         // In radians a second, in its own axes.
    skeleton_t skeleton;
    int button; // Named as the SDL controller button, or gamepad.h's trigger, that it stands for.
    bool down;
    touch_t touch;
    float right, up; // The stick, from -1 to 1.
    int hand;        // A side_t, or -1 for neither.
} report_t;

// Where reports go. Any thread may call it, and it never waits for long.
typedef struct {
    void (*take)(void *context, const report_t *report);
    void *context;
} report_sink_t;

static inline void report_give(report_t report, report_kind_t kind, report_sink_t sink) {
    report.kind = kind;
    sink.take(sink.context, &report);
}
