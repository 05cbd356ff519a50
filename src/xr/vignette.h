// How far the edges of the picture are darkened. Motion that the body does not feel is seen mostly
// there, so it follows the speed and the turning of the seat, and never those of the head.
#pragma once
#include "core/maths.h"

// A zeroed one is clear.
typedef struct {
    pose_t seat;
    int64_t time;
    float strength;
} vignette_t;

// Returns the strength, from 0 to 1, for a frame at that time.
float vignette_follow(vignette_t *vignette, pose_t seat, int64_t time);
