// What a .limb file holds. docs/recording-format.md gives the bytes.
#pragma once
#include "sim/stage.h"

enum { LIMB_FORMAT_VERSION = 1 };
enum { LIMB_WORD_LIMIT = 32768 }; // In one snapshot.
enum { STRESSOR_LIMIT = 1000 };   // In one play.

// What a stressor is made of. These numbers are stored in recordings.
enum {
    STRESS_PICTURE = 1 << 0,
    STRESS_VIDEO = 1 << 1,
    STRESS_NOISE = 1 << 2,
    STRESS_VIBRATION = 1 << 3,
    STRESS_OSC = 1 << 4,
};

// So are these.
typedef enum {
    STRESSOR_UNREACHED, // The play ended first, or its event never came.
    STRESSOR_UNSHOWN,   // Its moment came, but it was over before any of it reached the player.
    STRESSOR_PRESENTED,
} stressor_state_t;

// One coming of a stressor.
typedef struct {
    const char *name;
    int entry;        // Which of its plan's it is.
    unsigned parts;   // A neutral one has those of the stressor that it stands in for.
    bool neutral;     // The same interruption, with nothing in it.
    bool pauses;      // Play stands still beneath it.
    int64_t length;   // As planned.
    int event;        // The kind that sets it off, or -1.
    uint32_t planned; // The tick that it is to follow. It is 0 until its event, if it has one.

    stressor_state_t state;
    // The rest is 0 while it is unreached.
    uint32_t tick; // The last before it. It is later than planned if another was in the way.
    int64_t due;   // The time of that tick, which is the planned onset.
    int64_t onset; // When its first frame was presented or, with no picture, when it began.
    int64_t sound; // When its sound's first sample was given to the sound card, or 0.
    int64_t end;   // 0 if the recording stops before it does.
} stressor_t;

typedef LIST_OF(stressor_t) stressor_list_t;

typedef struct {
    const char *game;
    uint32_t rules_version;
    uint64_t seed;
    bool autopilot;
    bool study; // It was a trial, so it is nobody's best and never leaves the machine.
    int players;
    int64_t utc;  // When the play began, in microseconds since 1970. All other times count from it.
    bool arrived; // From the level before, in this way, which in a file may be any numbers:
    arrival_t arrival;
    snapshot_shape_t shape;
    script_t script; // Stored without its files' paths, which could hold a person's name.
    // The title of the set of stressors that it was played with, or NULL, and what that planned.
    // In an open recording they also say what came of each.
    const char *stress;
    stressor_list_t stressors;
} limb_header_t;

// These numbers are stored in recordings.
typedef enum {
    SAMPLE_KEYBOARD,
    SAMPLE_MOUSE,
    SAMPLE_GAMEPAD,
    SAMPLE_CONTROLLERS,
    SAMPLE_TOUCH, // Its channels are touch_t's, from a screen, a dragged mouse or a phone.
    // Those of a held tracker have its hand as their channel.
    SAMPLE_ORIENTATION,
    SAMPLE_ACCELERATION,
    SAMPLE_SPIN,
    SAMPLE_JOINT,
    // A headset's have a tracked_t as their channel.
    SAMPLE_PLACE,
    SAMPLE_FACING,
} sample_device_t;

// What a device reported, before bindings.
typedef struct {
    int64_t time;
    int player;
    sample_device_t device;
    int channel; // The key, button or axis.
    int32_t value;
    // A tracker's has these too. `value` is its x, and `tracker` its tracker_kind_t.
    int32_t y, z, w, tracker;
} sample_t;

typedef struct {
    uint32_t tick; // The last before it.
    int64_t from, to;
    bool planned; // It lay beneath a stressor, or a neutral interruption.
} pause_t;

typedef LIST_OF(pause_t) pause_list_t;

// When a frame was shown.
typedef int64_t frame_time_t;

typedef struct {
    outcome_t outcome;
    uint32_t ticks;
    uint64_t hash;
} limb_end_t;
