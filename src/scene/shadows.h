// Hard-edged shadows on the ground. Each bulk's is a convex shape as the sun sees it, which the
// ground's own triangles are cut to.
#pragma once
#include "scene/mesh.h"
#include "sim/land.h"

enum { SHADOW_SIDE_LIMIT = 16 };

typedef struct {
    int side_count;
    // A place is in it where its dot product with each normal is below that side's limit.
    vec3_t normals[SHADOW_SIDE_LIMIT];
    float limits[SHADOW_SIDE_LIMIT];
    vec3_t low, high; // Round the ground that it may fall on, whatever their heights.
    float height;     // Of its caster's top above the ground.
} shadow_t;

typedef ARRAY_OF(shadow_t) shadows_t;

// The caller frees the items.
shadows_t shadows_cast(const land_t *land);
// Lays shadows over the triangles that the builder holds, but for those of casters below `least`.
void shadows_lay(const shadows_t *shadows, float least, mesh_builder_t *builder);
