#include "sim/gesture.h"

const char *const gesture_names[] = {"none",  "up",  "down",       "left",
                                     "right", "tap", "double-tap", NULL};

uint32_t gestures_step(gestures_t *gestures, uint32_t buttons, int window) {
    const uint32_t tap = GESTURE_BIT(GESTURE_TAP), swipes = tap - GESTURE_BIT(GESTURE_UP);
    uint32_t pressed = buttons & ~gestures->buttons & (swipes | tap);
    gestures->buttons = buttons;
    if (window == 0)
        return pressed;
    if (gestures->waiting == 0) {
        if (pressed == tap)
            gestures->waiting = window;
        return pressed == tap ? 0 : pressed;
    }
    if (!pressed && --gestures->waiting > 0)
        return 0;
    gestures->waiting = 0;
    return (pressed & swipes) | (pressed & tap ? GESTURE_BIT(GESTURE_DOUBLE_TAP) : tap);
}
