// Rays use the watertight test of Woop, Benthin and Wald (2013). Corners are sheared into a space
// where the ray runs along z. Triangles that share an edge then work it out from the same numbers,
// and rounding cannot flip its sign, so no ray passes between them.
#include "sim/bvh.h"

typedef struct {
    int x, y, z; // The axes, with z the one that the ray follows most closely.
    floats_t origin;
    float shear_x, shear_y, scale_z;
} shear_t;

typedef struct {
    floats_t x, y, z;
} sheared_t;

typedef struct {
    const bvh_leaf_t *leaf;
    int lane;
    int32_t place;
    float distance;
} nearest_t;

static shear_t make_shear(vec3_t origin, vec3_t direction) {
    floats_t along = lanes_from(direction), size = lanes_abs(along);
    int z = size[1] > size[0];
    z = size[2] > size[z] ? 2 : z;
    int x = (z + 1) % 3, y = (z + 2) % 3;
    float scale = 1 / along[z];
    return (shear_t){x, y, z, lanes_from(origin), along[x] * scale, along[y] * scale, scale};
}

BVH_INLINE sheared_t shear_corner(const shear_t *shear, const floats_t corner[3]) {
    floats_t z = corner[shear->z] - shear->origin[shear->z];
    return (sheared_t){corner[shear->x] - shear->origin[shear->x] - shear->shear_x * z,
                       corner[shear->y] - shear->origin[shear->y] - shear->shear_y * z, z};
}

BVH_INLINE floats_t edge_weight(sheared_t a, sheared_t b) {
    return a.x * b.y - a.y * b.x;
}

BVH_INLINE void meet_leaf(const bvh_leaf_t *leaf, const shear_t *shear, uint32_t layers,
                          nearest_t *nearest) {
    sheared_t a = shear_corner(shear, leaf->corners[0]);
    sheared_t b = shear_corner(shear, leaf->corners[1]);
    sheared_t c = shear_corner(shear, leaf->corners[2]);
    floats_t u = edge_weight(b, c), v = edge_weight(c, a), w = edge_weight(a, b);
    ints_t inside = (lanes_min(lanes_min(u, v), w) >= 0) | (lanes_max(lanes_max(u, v), w) <= 0);
    unsigned met = lanes_bits(inside) & bvh_in_layers(leaf->layers, layers);
    if (!met)
        return;
    // A triangle seen edge on gives NaN, which no comparison below accepts.
    floats_t distances = (u * a.z + v * b.z + w * c.z) * shear->scale_z / (u + v + w);
    met &= lanes_bits((distances >= 0) & (distances <= nearest->distance));
    while (met) {
        int lane = lanes_take(&met);
        if (distances[lane] < nearest->distance ||
            (distances[lane] == nearest->distance && leaf->places[lane] < nearest->place))
            *nearest = (nearest_t){leaf, lane, leaf->places[lane], fabsf(distances[lane])};
    }
}

bool collision_ray(const collision_t *collision, vec3_t origin, vec3_t direction, float reach,
                   uint32_t layers, hit_t *hit) {
    bvh_path_t path = bvh_path(lanes_from(origin), lanes_from(origin), direction, layers);
    shear_t shear = make_shear(origin, direction);
    nearest_t nearest = {.place = INT32_MAX, .distance = reach};
    bvh_stack_t stack;
    bvh_start(&stack);
    for (const bvh_leaf_t *leaf; (leaf = bvh_next(collision, &path, nearest.distance, &stack));)
        meet_leaf(leaf, &shear, layers, &nearest);
    if (!nearest.leaf)
        return false;
    vec3_t normal = bvh_vector(nearest.leaf->normal, nearest.lane);
    *hit = (hit_t){
        .distance = nearest.distance,
        .point = vec3_along(origin, direction, nearest.distance),
        .normal = vec3_scale(normal, vec3_dot(normal, direction) > 0 ? -1 : 1),
        .surface = bvh_surface(nearest.leaf, nearest.lane),
    };
    return true;
}
