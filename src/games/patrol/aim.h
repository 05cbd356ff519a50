// Where the player looks and where the rifle points, which need not be the same.
#pragma once
#include "sim/seat.h"

PADDING_FORBIDDEN
typedef struct {
    seat_t seat;
} aim_t;
PADDING_ALLOWED

// Takes a tick's input. `zoom` is the scope's, or 1.
void aim_step(aim_t *aim, const input_t *input, float zoom);
// Shots leave from it along its -z.
pose_t aim_rifle(const aim_t *aim, vec3_t eye);
// The level way that the player asks to go, as a share of their speed.
vec3_t aim_walk(const aim_t *aim, const input_t *input);
