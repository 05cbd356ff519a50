// Finds the instances that an eye sees, at a cost that follows how many it sees.
#pragma once
#include "core/memory.h"
#include "render/eye.h"

typedef struct {
    vec3_t low, high;
} bounds_t;

#define BOUNDS_EMPTY ((bounds_t){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

// An instance, or a group of them, as culling sees it.
typedef struct {
    bounds_t bounds;
    float reach; // It is seen from nearer than this to its bounds.
    int index;
} extent_t;

enum { LEAVES_A_NODE = 8 }; // A node with no more has no children.

// A binary tree of bounds. A zeroed one is empty.
typedef struct {
    extent_t *leaves;
    extent_t *nodes; // Node n has children 2n and 2n + 1, and its leaves are halved between them.
    int count;
} cull_tree_t;

typedef struct {
    const extent_t *extent;
    float distance; // From the head to its bounds.
} sighting_t;

typedef ARRAY_OF(sighting_t) sightings_t;

bounds_t bounds_join(bounds_t a, bounds_t b);
// Takes over `leaves`, which came from memory_alloc and whose bounds are finite.
cull_tree_t cull_tree_make(extent_t *leaves, int count);
void cull_tree_free(cull_tree_t *tree);
// Each adds what the eye sees to `out`.
void cull_tree(const cull_tree_t *tree, const eye_t *eye, sightings_t *out);
void cull_each(const extent_t *extents, int count, const eye_t *eye, sightings_t *out);
