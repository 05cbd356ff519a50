// Finds where a moving blade first meets a moving melon within one tick, however fast either is.
#pragma once
#include "games/sword/world.h"

typedef struct {
    vec3_t middle; // Of the melon, as they meet.
    // The plane that the blade goes on to sweep through it, and how far along that normal it lies.
    vec3_t normal;
    float offset;
} contact_t;

// Each is given at the tick's start and at its end.
bool sweep_blade(const sword_world_t *world, const pose_t blade[2], const vec3_t melon[2],
                 contact_t *out);
