// A headset's two controllers. Together they are laid out as a gamepad, with grips for bumpers, so
// they share its codes and a game's defaults for it, while having bindings of their own.
#pragma once
#include "input/gamepad.h"

enum { CONTROLLERS_READING_LIMIT = 2 * PAD_CODE_END };

// What the controllers hold at one time. A zeroed one is at rest.
typedef struct {
    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    // The plainest controllers have only a select button each, and a menu button.
    bool select[2], right_menu;
} controllers_state_t;

// A zeroed one is at rest.
typedef struct {
    gamepad_t levels;
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    int64_t unselected[2]; // When each select button was last up.
    int64_t walked;        // When the right menu button was last down.
    bool walking, jumping;
} controllers_t;

// Returns how many readings tell what has changed.
int controllers_read(controllers_t *controllers, controllers_state_t state, int64_t time,
                     reading_t *out);
// For players.
void controllers_name(int code, char *out, size_t size);
// The hand whose trigger or grip this is, 0 for the left, or else -1. These click in menus.
int controllers_clicker(channel_t channel);
