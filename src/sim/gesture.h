// Tells swipes, taps and double taps apart, in the buttons of successive ticks.
#pragma once
#include "sim/input.h"

// These numbers are stored in recordings.
typedef enum {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_TAP,
    GESTURE_DOUBLE_TAP,
    GESTURE_COUNT,
} gesture_t;

extern const char *const gesture_names[GESTURE_COUNT + 1];

// A gesture in a set of them. It is also the button that makes it, where one does.
#define GESTURE_BIT(gesture) (1u << (gesture))

PADDING_FORBIDDEN
// It starts zeroed.
typedef struct {
    uint32_t buttons;
    int32_t waiting; // Ticks left for a second tap to follow the first, or 0.
} gestures_t;
PADDING_ALLOWED

// Returns the set of gestures that this tick completes. A tap is held back for `window` ticks, in
// case it is half of a double tap; with 0 there are no double taps.
uint32_t gestures_step(gestures_t *gestures, uint32_t buttons, int window);
