// Turns whatever the player has into a body and a blade in the yard. Whoever plays has the same
// size there, so a small child reaches as far as a grown-up.
#pragma once
#include "games/sword/report.h"

enum { SWORD_BUTTON_SLASH = 1, SWORD_BUTTON_BACKHAND = 2 };

PADDING_FORBIDDEN
// A zeroed one is ready.
typedef struct {
    int32_t side, grip, headset;
    skeleton_t body; // The head and shoulders are always seen, and other joints if tracked.
    pose_t head, blade;
    // For keys, mouse and stick.
    float mouse_yaw, mouse_pitch, yaw, pitch;
    float slash, slash_way; // From 1 down to 0 through a slash, and the side that it starts on.
    float slash_rate;       // Until half-way, when it passes through
    vec3_t slash_through;   // this direction.
    uint32_t buttons;
} wielder_t;
PADDING_ALLOWED

// Where and how soon a slash that a button began now would meet a melon. A zeroed one is none.
typedef struct {
    vec3_t place;
    float seconds;
} quarry_t;

void wielder_step(wielder_t *wielder, const input_t *input, quarry_t quarry);
// The way that an untracked body's blade must point, to pass through a place.
vec3_t wielder_aim(side_t side, vec3_t place);
// That body, with its forearm along `direction`.
skeleton_t wielder_pointing(side_t side, vec3_t direction);
