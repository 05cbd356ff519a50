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
    uint32_t buttons;
} wielder_t;
PADDING_ALLOWED

void wielder_step(wielder_t *wielder, const input_t *input);
// Where the elbow is, on an untracked body, when the blade points along `direction`.
vec3_t wielder_elbow(side_t side, vec3_t direction);
// That body, with its forearm along `direction`.
skeleton_t wielder_pointing(side_t side, vec3_t direction);
