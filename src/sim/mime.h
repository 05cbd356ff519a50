// The upper body of someone who isn't there, for an autopilot to move.
#pragma once
#include "sim/skeleton.h"

// Straight arms out to the sides, each raised by its angle from hanging down. `yaw` is the torso's.
skeleton_t mime_wings(float left, float right, float yaw);
// Hands together in front, raised from 0, at the waist, to 1, at the chest.
skeleton_t mime_reins(float raised, float yaw);
