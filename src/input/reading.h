// A reading is one thing that a device reported, in a form common to them all.
#pragma once
#include "record/limb.h"

// A key, a button, a trigger or one direction of a stick.
typedef struct {
    sample_device_t device;
    int code; // An SDL scancode or mouse button, or a code of gamepad.h.
} channel_t;

// The mouse, a touch screen and a headset's controllers count as the keys. Only a game's bindings
// can tell which keys are the second player's.
typedef enum { SENDER_KEYS, SENDER_SECOND_KEYS, SENDER_PAD, SENDER_TRACKER } sender_kind_t;

// The device that a reading came from.
typedef struct {
    sender_kind_t kind;
    int unit;    // A gamepad's place among them, or a tracker's unit.
    int tracker; // Its tracker_kind_t.
} sender_t;

static inline bool sender_equal(sender_t a, sender_t b) {
    return a.kind == b.kind && a.unit == b.unit && a.tracker == b.tracker;
}

typedef enum {
    READING_PRESS,
    READING_RELEASE,
    READING_LEVEL, // A stick or trigger moved, without being pressed or released.
    READING_MOTION,
    READING_WHEEL,
    READING_TEXT,
} reading_kind_t;

typedef struct {
    reading_kind_t kind;
    channel_t channel;
    float level;       // How far the channel is pushed, from 0 to 1.
    float x, y;        // The pointer's place in the window.
    float right, down; // How far the mouse or its wheel moved.
    char text[32];     // UTF-8: what was typed, or the letter or digit on a key that was pressed.
    bool control;      // A Ctrl key is down too.
    bool gun;          // A gun controller may have sent it, so its keys work the menus.
    sender_t sender;
    int64_t time;
} reading_t;

enum { READING_LIMIT = 4 }; // From one event.

// The sets of devices that have bindings of their own.
typedef enum { SCHEME_KEYS, SCHEME_PAD, SCHEME_HEADSET, SCHEME_COUNT } scheme_t;

static inline scheme_t channel_scheme(channel_t channel) {
    if (channel.device == SAMPLE_CONTROLLERS)
        return SCHEME_HEADSET;
    return channel.device == SAMPLE_GAMEPAD ? SCHEME_PAD : SCHEME_KEYS;
}

// The gamepad's like of a channel on a headset's controllers. Any other stays as it is.
static inline channel_t channel_as_pad(channel_t channel) {
    return channel.device == SAMPLE_CONTROLLERS ? (channel_t){SAMPLE_GAMEPAD, channel.code}
                                                : channel;
}

static inline bool channel_equal(channel_t a, channel_t b) {
    return a.device == b.device && a.code == b.code;
}

// `code` is an SDL scancode.
static inline bool reading_presses_key(const reading_t *reading, int code) {
    return reading->kind == READING_PRESS &&
           channel_equal(reading->channel, (channel_t){SAMPLE_KEYBOARD, code});
}
