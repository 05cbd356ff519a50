// A space is what can be met in one tick: the fixed world, and pieces that move and stay upright.
#pragma once
#include "sim/collision.h"

enum { SPACE_LIMIT = 100 };

typedef struct {
    const collision_t *collision;
    vec3_t offset; // From where it was built,
    float turn;    // after turning this many radians to the left about the origin.
} piece_t;

typedef struct space {
    int count;
    piece_t pieces[SPACE_LIMIT];
} space_t;

// Leaves the unused pieces unwritten, which matters to rules that make a space in every tick.
void space_begin(space_t *space, const collision_t *fixed);
void space_add(space_t *space, piece_t piece);
// As collision_ray and collision_sweep, over all the pieces.
bool space_ray(const space_t *space, vec3_t origin, vec3_t direction, float reach, uint32_t layers,
               hit_t *hit);
bool space_sweep(const space_t *space, capsule_t capsule, vec3_t motion, uint32_t layers,
                 hit_t *hit);
