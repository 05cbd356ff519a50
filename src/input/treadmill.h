// Joysticks that SDL does not know as gamepads, as a treadmill often is. The first two axes of each
// are read as a gamepad's left stick.
#pragma once
#include "input/gamepad.h"

enum { TREADMILL_LIMIT = 4 };

typedef struct {
    SDL_Joystick *joystick; // NULL in a free place.
    // It has been seen at rest. Pedals and throttles sit at one end, and would walk for ever.
    bool rested;
    gamepad_t stick;
} treadmill_t;

// A zeroed one has none.
typedef struct {
    bool wanted;
    treadmill_t items[TREADMILL_LIMIT];
} treadmills_t;

// They are open only while they are wanted.
void treadmills_want(treadmills_t *treadmills, bool wanted);
// Give it every event. Returns how many readings it gave, up to READING_LIMIT.
int treadmills_read(treadmills_t *treadmills, const SDL_Event *event, reading_t *out);
