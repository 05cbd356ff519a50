// What a .limb file holds. docs/recording-format.md gives the bytes.
#pragma once
#include "sim/stage.h"

enum { LIMB_FORMAT_VERSION = 1 };
enum { LIMB_WORD_LIMIT = 32768 }; // In one snapshot.

typedef struct {
    const char *game;
    uint32_t rules_version;
    uint64_t seed;
    bool autopilot;
    int players;
    int64_t utc;  // When the play began, in microseconds since 1970. All other times count from it.
    bool arrived; // From the level before, in this way, which in a file may be any numbers:
    arrival_t arrival;
    snapshot_shape_t shape;
    script_t script; // Stored without its files' paths, which could hold a person's name.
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
} pause_t;

// When a frame was shown.
typedef int64_t frame_time_t;

typedef struct {
    outcome_t outcome;
    uint32_t ticks;
    uint64_t hash;
} limb_end_t;
