#include "render/cull.h"

#include <stdlib.h>

bounds_t bounds_join(bounds_t a, bounds_t b) {
    return (bounds_t){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}

static float along(const extent_t *extent, vec3_t axis) {
    return vec3_dot(extent->bounds.low, axis) + vec3_dot(extent->bounds.high, axis);
}

// The axis on which the middles are most spread. One vast extent does not sway it.
static vec3_t widest_axis(const extent_t *extents, int count) {
    bounds_t spread = BOUNDS_EMPTY;
    for (int i = 0; i < count; i++) {
        vec3_t middle = vec3_add(extents[i].bounds.low, extents[i].bounds.high);
        spread = bounds_join(spread, (bounds_t){middle, middle});
    }
    vec3_t size = vec3_sub(spread.high, spread.low);
    return size.x >= maxf(size.y, size.z) ? VEC3_RIGHT : size.y > size.z ? VEC3_UP : VEC3_AHEAD;
}

// Moves the lower half along the axis to the front, by Hoare's selection.
static void halve(extent_t *extents, int count, vec3_t axis) {
    for (int first = 0, last = count - 1, half = count / 2; first < last;) {
        float pivot = along(&extents[half], axis);
        int i = first, j = last;
        while (i <= j) {
            while (along(&extents[i], axis) < pivot)
                i++;
            while (along(&extents[j], axis) > pivot)
                j--;
            if (i <= j) {
                extent_t held = extents[i];
                extents[i++] = extents[j];
                extents[j--] = held;
            }
        }
        first = j < half ? i : first;
        last = half < i ? j : last;
    }
}

static extent_t enclose(const extent_t *extents, int count) {
    extent_t all = extents[0];
    for (int i = 1; i < count; i++) {
        all.bounds = bounds_join(all.bounds, extents[i].bounds);
        all.reach = maxf(all.reach, extents[i].reach);
    }
    return all;
}

static void build(extent_t *nodes, int node, extent_t *leaves, int count) {
    if (count <= LEAVES_A_NODE) {
        nodes[node] = enclose(leaves, count);
        return;
    }
    halve(leaves, count, widest_axis(leaves, count));
    build(nodes, 2 * node, leaves, count / 2);
    build(nodes, 2 * node + 1, leaves + count / 2, count - count / 2);
    nodes[node] = enclose(&nodes[2 * node], 2);
}

cull_tree_t cull_tree_make(extent_t *leaves, int count) {
    size_t node_count = 2;
    while (node_count / 2 * LEAVES_A_NODE < (size_t)count)
        node_count *= 2;
    cull_tree_t tree = {leaves, memory_alloc(node_count * sizeof(extent_t)), count};
    if (count > 0)
        build(tree.nodes, 1, leaves, count);
    return tree;
}

void cull_tree_free(cull_tree_t *tree) {
    free(tree->leaves);
    free(tree->nodes);
    *tree = (cull_tree_t){0};
}

static bool sees(const eye_t *eye, const extent_t *extent, float *distance) {
    vec3_t low = extent->bounds.low, high = extent->bounds.high;
    *distance = vec3_distance(eye->head, vec3_min(vec3_max(eye->head, low), high));
    vec3 box[] = {{low.x, low.y, low.z}, {high.x, high.y, high.z}};
    return *distance < extent->reach && glm_aabb_frustum(box, (vec4 *)eye->planes);
}

void cull_each(const extent_t *extents, int count, const eye_t *eye, sightings_t *out) {
    for (int i = 0; i < count; i++) {
        float distance;
        if (sees(eye, &extents[i], &distance))
            ARRAY_PUSH(out, (sighting_t){&extents[i], distance});
    }
}

static void descend(const extent_t *nodes, int node, const extent_t *leaves, int count,
                    const eye_t *eye, sightings_t *out) {
    float distance;
    if (!sees(eye, &nodes[node], &distance))
        return;
    if (count <= LEAVES_A_NODE) {
        cull_each(leaves, count, eye, out);
        return;
    }
    descend(nodes, 2 * node, leaves, count / 2, eye, out);
    descend(nodes, 2 * node + 1, leaves + count / 2, count - count / 2, eye, out);
}

void cull_tree(const cull_tree_t *tree, const eye_t *eye, sightings_t *out) {
    if (tree->count > 0)
        descend(tree->nodes, 1, tree->leaves, tree->count, eye, out);
}
