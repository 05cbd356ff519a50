// How the player's body lies in a moment. The traveller and the ghost are both drawn over it.
#pragma once
#include "games/hook/view/shot.h"

typedef struct {
    vec3_t root, joint;
    pose_t end; // A foot, or a hand, which points along its -z.
} limb_t;

typedef struct {
    pose_t hips;
    pose_t head; // About the neck.
    limb_t arms[HOOK_HANDS], legs[HOOK_HANDS];
} limbs_t;

limbs_t hook_skeleton(const shot_t *shot);
