// The tree of boxes behind collision.h, and the walk through it that rays and sweeps share.
// Each node holds four boxes and each leaf four triangles, a lane each.
#pragma once
#include "sim/collision.h"
#include "sim/lanes.h"

enum { BVH_DEPTH_LIMIT = 48, BVH_CACHE_LINE = 64, BVH_NONE = INT32_MAX };

typedef struct {
    floats_t sides[6]; // The low x, y and z, then the high.
    ints_t layers;     // All that lie within. An unused lane has none.
    ints_t children;   // A node's number, or the complement of a leaf's.
} bvh_node_t;

typedef struct {
    _Alignas(BVH_CACHE_LINE) floats_t corners[3][3]; // By corner, then axis.
    ints_t layers;
    floats_t normal[3];
    ints_t tags;
    ints_t places; // In the list that was given. Of two equal hits, the earlier place wins.
} bvh_leaf_t;

struct collision {
    const bvh_node_t *nodes; // The first is the root.
    const bvh_leaf_t *leaves;
};

// The path of a box through the tree, which meets nearer leaves first.
typedef struct {
    floats_t entry_origin[3], exit_origin[3], inverse[3];
    int entry_side[3], exit_side[3];
    uint32_t layers;
} bvh_path_t;

typedef struct {
    int count;
    struct bvh_branch {
        int32_t child;
        float distance;
    } items[(LANES - 1) * BVH_DEPTH_LIMIT + 1];
} bvh_stack_t;

// Inlined, a path stays in registers.
#define BVH_INLINE static inline __attribute__((always_inline))

static inline vec3_t bvh_vector(const floats_t axes[3], int lane) {
    return (vec3_t){axes[0][lane], axes[1][lane], axes[2][lane]};
}

static inline surface_t bvh_surface(const bvh_leaf_t *leaf, int lane) {
    return (surface_t){(uint32_t)leaf->layers[lane], leaf->tags[lane]};
}

static inline unsigned bvh_in_layers(ints_t layers, uint32_t wanted) {
    return lanes_bits((layers & (int32_t)wanted) == 0) ^ 15;
}

BVH_INLINE bvh_path_t bvh_path(floats_t low, floats_t high, vec3_t direction, uint32_t layers) {
    // An infinite inverse would make NaN of a distance of zero.
    const floats_t least = lanes_all(1e-18f);
    floats_t along = lanes_from(direction);
    floats_t inverse = 1 / lanes_choose(lanes_abs(along) < least, least, along);
    ints_t backward = inverse < 0;
    floats_t front = lanes_choose(backward, low, high), back = lanes_choose(backward, high, low);
    bvh_path_t path;
    path.layers = layers;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        path.entry_origin[axis] = lanes_all(front[axis]);
        path.exit_origin[axis] = lanes_all(back[axis]);
        path.inverse[axis] = lanes_all(inverse[axis]);
        path.entry_side[axis] = axis + (backward[axis] & 3);
        path.exit_side[axis] = axis + (~backward[axis] & 3);
    }
    return path;
}

BVH_INLINE void bvh_start(bvh_stack_t *stack) {
    stack->count = 1;
    stack->items[0] = (struct bvh_branch){0, 0};
}

// Which of the node's boxes the path enters within `reach`, and how far along.
BVH_INLINE unsigned bvh_enter(const bvh_node_t *node, const bvh_path_t *path, float reach,
                              floats_t *distances) {
    floats_t in[3], out[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        in[i] = (node->sides[path->entry_side[i]] - path->entry_origin[i]) * path->inverse[i];
        out[i] = (node->sides[path->exit_side[i]] - path->exit_origin[i]) * path->inverse[i];
    }
    *distances = lanes_max(lanes_max(in[0], in[1]), lanes_max(in[2], lanes_all(0)));
    floats_t leaving = lanes_min(lanes_min(out[0], out[1]), lanes_min(out[2], lanes_all(reach)));
    return lanes_bits(*distances <= leaving) & bvh_in_layers(node->layers, path->layers);
}

// In a large tree most of the time goes in waiting for memory, so ask early for what is stacked.
BVH_INLINE void bvh_prefetch(const collision_t *tree, int32_t child) {
    const char *at =
        child < 0 ? (const char *)&tree->leaves[~child] : (const char *)&tree->nodes[child];
    __builtin_prefetch(at);
    __builtin_prefetch(at + BVH_CACHE_LINE);
    __builtin_prefetch(at + 2 * BVH_CACHE_LINE);
}

// Returns the nearest child that the path enters, and stacks the others with the nearer on top.
BVH_INLINE int32_t bvh_descend(const collision_t *tree, const bvh_node_t *node,
                               const bvh_path_t *path, float reach, bvh_stack_t *stack) {
    floats_t distances;
    unsigned entered = bvh_enter(node, path, reach, &distances);
    if (!entered)
        return BVH_NONE;
    int nearest = lanes_take(&entered), bottom = stack->count;
    while (entered) {
        int lane = lanes_take(&entered);
        int further = distances[lane] < distances[nearest] ? nearest : lane;
        nearest ^= lane ^ further;
        bvh_prefetch(tree, node->children[further]);
        int at = stack->count++;
        for (; at > bottom && stack->items[at - 1].distance < distances[further]; at--)
            stack->items[at] = stack->items[at - 1];
        stack->items[at] = (struct bvh_branch){node->children[further], distances[further]};
    }
    bvh_prefetch(tree, node->children[nearest]);
    return node->children[nearest];
}

// The next leaf that the path enters within `reach`, or NULL.
BVH_INLINE const bvh_leaf_t *bvh_next(const collision_t *tree, const bvh_path_t *path, float reach,
                                      bvh_stack_t *stack) {
    while (stack->count > 0) {
        struct bvh_branch branch = stack->items[--stack->count];
        if (branch.distance > reach)
            continue;
        int32_t child = branch.child;
        while (child >= 0 && child != BVH_NONE)
            child = bvh_descend(tree, &tree->nodes[child], path, reach, stack);
        if (child < 0)
            return &tree->leaves[~child];
    }
    return NULL;
}
