// Turns readings into what menus understand. These keys are fixed, so no rebinding can lock a
// player out. A held direction repeats, at one pace on every device.
#pragma once
#include "input/reading.h"
#include "scene/menu.h"

#include <SDL_scancode.h>

enum { KEY_GUN_CHOOSE = SDL_SCANCODE_F3, KEY_GUN_BACK = SDL_SCANCODE_F1 };

// A zeroed one is at rest.
typedef struct {
    menu_verb_t held;
    channel_t channel;
    int64_t next; // When it repeats.
    float x, y;   // Of a tap, which is held back in case a second follows.
} navigator_t;

// `scale` turns the window's coordinates into the overlay's. The result borrows the reading's text.
menu_input_t navigator_read(navigator_t *navigator, const reading_t *reading, float scale);
// The repeat or the tap that is due by `now`, or MENU_NOTHING.
menu_input_t navigator_repeat(navigator_t *navigator, int64_t now);
