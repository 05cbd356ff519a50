// The bare surface of each kind of part, about its own origin, before the mesh builder bends,
// places and lights it.
#pragma once
#include "core/memory.h"
#include "core/random.h"
#include "scene/part.h"

typedef struct {
    vec3_t position, normal;
    colour_t colour;
} patch_point_t;

typedef struct {
    ARRAY_OF(patch_point_t) points;
    ARRAY_OF(uint32_t) indices;
} patch_t;

// Replaces what `patch` holds. `detail`, up to 1, scales the numbers of sides, rings and leaves.
void shape_make(patch_t *patch, const part_t *part, float detail, random_t *random);
// The most triangles that shape_make gives for the part.
double shape_triangle_bound(const part_t *part);
