// A free camera, flown with a game's own controls for moving and looking.
#pragma once
#include "input/sampler.h"

typedef struct {
    sampler_t sampler;
    vec3_t position, velocity;
    float yaw, pitch;
    int64_t time; // Of its latest tick.
} flier_t;

// Starts a little behind and above `eyes`, so that the player is in view.
flier_t flier_make(sampler_t sampler, pose_t eyes, int64_t now);
// Whether the channel is one that flies it, whose readings belong in its sampler.
bool flier_uses(const flier_t *flier, channel_t channel);
void flier_advance(flier_t *flier, int64_t now);
pose_t flier_pose(const flier_t *flier);
