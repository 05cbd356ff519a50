// A seat carries a first-person player: it turns with the stick or the mouse and, if they wish,
// with a swing, and a tracked head and hands move within it. A game that looks and aims through a
// seat plays the same on a screen and in a headset. A zeroed seat faces -z.
#pragma once
#include "sim/sway.h"

#define SEAT_PITCH_LIMIT (89 * DEGREE)

PADDING_FORBIDDEN
typedef struct {
    float yaw;
    float pitch; // Of an untracked head. A tracked one is never pitched for the player.
    tracked_pose_t poses[TRACKED_COUNT];
    int16_t mode; // A sway_mode_t.
    sway_t sway;
} seat_t;
PADDING_ALLOWED

// Takes the tick's turning and tracking.
void seat_look(seat_t *seat, const input_t *input);
// Call it once a tick. `to_anchor` leads from the player to what they hang from, or is zero.
void seat_swing(seat_t *seat, const sway_tuning_t *tuning, vec3_t to_anchor, vec3_t velocity);

// In the world, for a player whose eyes rest at `eye`.
pose_t seat_pose(const seat_t *seat, vec3_t eye);
// An untracked hand aims with the head.
pose_t seat_part(const seat_t *seat, tracked_t part, vec3_t eye);
// The level unit vector that walking forward follows.
vec3_t seat_heading(const seat_t *seat);
// A bit for each tracked_t.
int32_t seat_tracked(const seat_t *seat);
