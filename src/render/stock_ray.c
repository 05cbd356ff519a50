// Finds what is drawn along a ray.
#include "render/stock.h"

typedef struct {
    const stock_t *stock;
    vec3_t origin, direction;
    float cutaway;
    vec3_t ahead;
    stock_hit_t hit;
} probe_t;

static bool crosses(const probe_t *probe, bounds_t bounds) {
    vec3_t low = vec3_sub(bounds.low, probe->origin), high = vec3_sub(bounds.high, probe->origin),
           way = probe->direction;
    vec3_t one = {low.x / way.x, low.y / way.y, low.z / way.z},
           other = {high.x / way.x, high.y / way.y, high.z / way.z};
    vec3_t enters = vec3_min(one, other), leaves = vec3_max(one, other);
    return fmaxf(fmaxf(enters.x, enters.y), fmaxf(enters.z, 0)) <=
           fminf(fminf(leaves.x, leaves.y), fminf(leaves.z, probe->hit.distance));
}

// From the front only, as it is drawn. By Möller and Trumbore's method.
static float meet_triangle(vec3_t origin, vec3_t way, vec3_t a, vec3_t b, vec3_t c) {
    vec3_t one = vec3_sub(b, a), other = vec3_sub(c, a), from = vec3_sub(origin, a);
    vec3_t p = vec3_cross(way, other), q = vec3_cross(from, one);
    float whole = vec3_dot(one, p), u = vec3_dot(from, p), v = vec3_dot(way, q),
          along = vec3_dot(other, q);
    return whole > 0 && u >= 0 && v >= 0 && u + v <= whole && along > 0 ? along / whole : INFINITY;
}

static vec3_t within(const instance_t *instance, vec3_t vector) {
    vector = quat_rotate(quat_inverse(instance->pose.rotation), vector);
    return (vec3_t){vector.x / instance->scale.x, vector.y / instance->scale.y,
                    vector.z / instance->scale.z};
}

static void meet_instance(probe_t *probe, const extent_t *extent) {
    const stock_t *stock = probe->stock;
    const instance_t *instance = &stock->instances[extent->index];
    vec3_t middle =
        vec3_sub(vec3_lerp(extent->bounds.low, extent->bounds.high, .5f), probe->origin);
    if (!crosses(probe, extent->bounds) ||
        (probe->cutaway > 0 && vec3_dot(middle, probe->ahead) < probe->cutaway))
        return;
    const kept_lod_t *lod = stock->kept.items[instance->model].lods;
    const vertex_t *vertices = stock->vertices.items + lod->first_vertex;
    vec3_t origin = within(instance, vec3_sub(probe->origin, instance->pose.position)),
           way = within(instance, probe->direction);
    for (int i = 0; i + 2 < lod->index_count; i += 3) {
        const uint32_t *corners = stock->indices.items + lod->first_index + i;
        float distance =
            meet_triangle(origin, way, vertices[corners[0]].position, vertices[corners[1]].position,
                          vertices[corners[2]].position);
        if (distance < probe->hit.distance && distance < extent->reach)
            probe->hit = (stock_hit_t){distance, instance};
    }
}

static void descend(probe_t *probe, int node, const extent_t *leaves, int count) {
    if (!crosses(probe, probe->stock->tree.nodes[node].bounds))
        return;
    if (count > LEAVES_A_NODE) {
        descend(probe, 2 * node, leaves, count / 2);
        descend(probe, 2 * node + 1, leaves + count / 2, count - count / 2);
    }
    for (int i = 0; count <= LEAVES_A_NODE && i < count; i++)
        meet_instance(probe, &leaves[i]);
}

stock_hit_t stock_ray(const stock_t *stock, pose_t eye, vec3_t direction, float cutaway) {
    probe_t probe = {
        stock, eye.position, direction, cutaway, quat_rotate(eye.rotation, VEC3_AHEAD), {INFINITY}};
    if (stock->tree.count > 0)
        descend(&probe, 1, stock->tree.leaves, stock->tree.count);
    return probe.hit;
}
