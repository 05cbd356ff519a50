#include "scene/bake.h"

#include "core/noise.h"

enum { OCCLUSION_RAYS = 6 };

#define ALL_LAYERS UINT32_MAX
#define SHADOW_REACH 150.0f

static vec3_t normal_of(const vertex_t *vertex) {
    return vec3_unit((vec3_t){vertex->normal[0], vertex->normal[1], vertex->normal[2]});
}

static const collision_t *collision_of(const mesh_t *mesh, arena_t *arena) {
    triangle_t *triangles = ARENA_NEW(arena, triangle_t, mesh->index_count / 3);
    for (int i = 0; i < mesh->index_count; i++) {
        triangles[i / 3].corners[i % 3] = mesh->vertices[mesh->indices[i]].position;
        triangles[i / 3].surface.layers = ALL_LAYERS;
    }
    return collision_build(triangles, mesh->index_count / 3, arena);
}

static float size_of(const mesh_t *mesh) {
    vec3_t low = mesh->vertices[0].position, high = low;
    for (int i = 1; i < mesh->vertex_count; i++) {
        low = vec3_min(low, mesh->vertices[i].position);
        high = vec3_max(high, mesh->vertices[i].position);
    }
    return vec3_distance(low, high);
}

// Nearer things hide more, which keeps so few rays from showing as steps.
static float hidden_share(const collision_t *collision, const vertex_t *vertex, float reach) {
    vec3_t normal = normal_of(vertex), u = vec3_perpendicular(normal), v = vec3_cross(normal, u);
    vec3_t origin = vec3_along(vertex->position, normal, reach / 40);
    float hidden = 0;
    for (int i = 0; i < OCCLUSION_RAYS; i++) {
        float angle = TAU * i / OCCLUSION_RAYS;
        vec3_t out = vec3_along(vec3_scale(u, cosf(angle)), v, sinf(angle));
        hit_t hit;
        if (collision_ray(collision, origin,
                          vec3_unit(vec3_along(normal, out, i % 2 ? 0.6f : 1.8f)), reach,
                          ALL_LAYERS, &hit))
            hidden += 1 - hit.distance / reach;
    }
    return hidden / OCCLUSION_RAYS;
}

void bake_occlusion(mesh_t *mesh, float strength) {
    if (mesh->vertex_count == 0)
        return;
    arena_t scratch = {0};
    const collision_t *collision = collision_of(mesh, &scratch);
    float reach = size_of(mesh) / 4;
    for (int i = 0; i < mesh->vertex_count; i++) {
        vertex_t *vertex = &mesh->vertices[i];
        float hidden = hidden_share(collision, vertex, reach) * (255 - vertex->glow) / 255;
        for (int channel = 0; channel < 3; channel++)
            vertex->colour[channel] = (uint8_t)(vertex->colour[channel] * (1 - strength * hidden));
    }
    arena_free(&scratch);
}

float bake_sun_at(const sunlight_t *sunlight, vec3_t point) {
    hit_t hit;
    if (collision_ray(sunlight->casters, point, sunlight->sunward, SHADOW_REACH, sunlight->layers,
                      &hit))
        return 0;
    // Points on one sunbeam lie in the same patch.
    vec3_t beam = vec3_reject(point, sunlight->sunward);
    float leaves = noise_at(vec3_scale(beam, 0.3f), 1) + noise_at(vec3_scale(beam, 0.8f), 2) / 2;
    return 1 - sunlight->dapple * smoothstep(-0.1f, 0.35f, leaves);
}

void bake_sun(mesh_t *mesh, pose_t pose, const sunlight_t *sunlight) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        vertex_t *vertex = &mesh->vertices[i];
        vec3_t normal = quat_rotate(pose.rotation, normal_of(vertex));
        // Lifted, because what is drawn may lie a little inside the caster that stands for it.
        vec3_t point = vec3_along(pose_apply(pose, vertex->position), normal, 0.4f);
        bool facing = vec3_dot(normal, sunlight->sunward) > 0;
        vertex->sun = facing ? (uint8_t)(255 * bake_sun_at(sunlight, point)) : 0;
    }
}
