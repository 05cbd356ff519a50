// Anything that is held as a steering wheel: how far it steers, and when it is shaken.
#pragma once
#include "input/reading.h"

// Its readings are of READING_LEVEL, with a level from -1 to 1, to the right. Nothing is bound to
// it.
#define WHEEL_CHANNEL ((channel_t){SAMPLE_ORIENTATION})
#define SHAKE_CHANNEL ((channel_t){SAMPLE_TOUCH, TOUCH_SHAKE})

typedef enum {
    LEVELLING_NONE,
    LEVELLING_QUIET, // It waits until it is held nearly level, with no button down.
    LEVELLING_ASKED, // The player says that it is level.
} levelling_t;

// How it is being held now.
typedef struct {
    int64_t time;
    vec3_t up;     // In a hand's axes (report.h), in g. Pushes may be left in.
    float force;   // What it feels, in g.
    bool sideways; // Unless it is seen to be otherwise, its top edge is to the left and not ahead.
    bool busy;     // It is being pressed or pointed.
} holding_t;

// A zeroed one takes level at face value.
typedef struct {
    int64_t time, jolted, shaken;
    bool peaked;
    vec3_t averages[2]; // Of which way is up, and of that average.
    vec3_t up;          // The latter's direction.
    vec3_t earlier;     // It as it was a moment ago.
    int top;            // Its top edge has been seen to be to the left (1) or the right (-1), or 0.
    vec3_t zero;        // Which way is up when it steers straight, or zero.
    // While it is being calibrated: where it has been, on average, and for how many seconds.
    levelling_t levelling;
    vec3_t usual;
    float steady;
    float steer; // From -1 to 1, to the right.
} wheel_t;

// The way that it is next held steady becomes straight ahead.
void wheel_level(wheel_t *wheel, levelling_t levelling);
// Call it at each sample. Returns whether that is the peak of a shake.
bool wheel_follow(wheel_t *wheel, holding_t holding);

// A headset's two hands, holding a wheel between them. A zeroed one is ready.
typedef struct {
    wheel_t wheel;
    vec3_t middle;
} handwheel_t;

// Likewise. It steers straight unless both are held up, ahead and apart.
bool handwheel_follow(handwheel_t *hands, const tracked_pose_t poses[TRACKED_COUNT], int64_t time);
