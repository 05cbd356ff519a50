#include "scene/mesh.h"

#include "core/noise.h"
#include "scene/colour.h"

#include <stdlib.h>

// Where a part's axes and origin lie in the model. Unlike a pose, it can stretch.
typedef struct {
    vec3_t x, y, z, origin;
} frame_t;

static vec3_t frame_turn(const frame_t *frame, vec3_t v) {
    return vec3_along(vec3_along(vec3_scale(frame->x, v.x), frame->y, v.y), frame->z, v.z);
}

static frame_t frame_inside(const frame_t *parent, pose_t pose, vec3_t scale) {
    return (frame_t){frame_turn(parent, quat_rotate(pose.rotation, (vec3_t){scale.x, 0, 0})),
                     frame_turn(parent, quat_rotate(pose.rotation, (vec3_t){0, scale.y, 0})),
                     frame_turn(parent, quat_rotate(pose.rotation, (vec3_t){0, 0, scale.z})),
                     vec3_add(parent->origin, frame_turn(parent, pose.position))};
}

static vec3_t within(random_t *random, vec3_t limit) {
    vec3_t v;
    v.x = random_between(random, -limit.x, limit.x);
    v.y = random_between(random, -limit.y, limit.y);
    v.z = random_between(random, -limit.z, limit.z);
    return v;
}

static frame_t frame_of_copy(const frame_t *parent, const part_t *part, int copy,
                             random_t *random) {
    const repeat_t *repeat = &part->repeat;
    quat_t spin = quat_from_axis(VEC3_UP, maths_wrap(repeat->spin * copy * DEGREE));
    vec3_t at = vec3_add(vec3_along(part->at, repeat->step, copy), within(random, repeat->scatter));
    quat_t rotation = quat_from_turn(vec3_add(part->turn, within(random, repeat->wobble)));
    float scale = 1 - repeat->shrink * copy / maxf(repeat->count - 1, 1);
    scale *= 1 + random_between(random, -repeat->vary, repeat->vary);
    // Shapes take their own size, so that noise and leaves aren't stretched with it.
    vec3_t size = part->shape == PART_MODEL && part->size.x > 0 ? part->size : (vec3_t){1, 1, 1};
    return frame_inside(parent, (pose_t){quat_rotate(spin, at), quat_mul(spin, rotation)},
                        vec3_scale(size, scale));
}

static void paint_underside(patch_t *patch, const part_t *part) {
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < patch->points.count; i++) {
        low = minf(low, patch->points.items[i].position.y);
        high = maxf(high, patch->points.items[i].position.y);
    }
    for (int i = 0; i < patch->points.count; i++) {
        patch_point_t *point = &patch->points.items[i];
        float depth = (high - point->position.y) / maxf(high - low, 1e-6f);
        point->colour = colour_lerp(point->colour, part->under, depth * part->under.a);
    }
}

static void bend_and_place(patch_t *patch, const part_t *part, const frame_t *frame,
                           uint32_t seed) {
    float frequency = part->grain > 0 ? 1 / part->grain : 1;
    for (int i = 0; i < patch->points.count; i++) {
        patch_point_t *point = &patch->points.items[i];
        vec3_t at = point->position, sample = vec3_scale(at, frequency);
        if (part->noise > 0)
            at = vec3_along(at, noise_vector(sample, seed), part->noise);
        if (part->mottle > 0)
            point->colour = colour_shade(point->colour, 1 + part->mottle * noise_at(sample, ~seed));
        point->position = vec3_add(frame->origin, frame_turn(frame, at));
    }
}

// As long as twice the triangle's area.
static vec3_t face_normal(const patch_t *patch, const uint32_t *corners) {
    vec3_t origin = patch->points.items[corners[0]].position;
    return vec3_cross(vec3_sub(patch->points.items[corners[1]].position, origin),
                      vec3_sub(patch->points.items[corners[2]].position, origin));
}

static uint8_t to_byte(float share) {
    return (uint8_t)(clampf(share, 0, 1) * 255 + 0.5f);
}

void mesh_paint(vertex_t *vertex, colour_t colour) {
    vertex->colour[0] = to_byte(colour.r);
    vertex->colour[1] = to_byte(colour.g);
    vertex->colour[2] = to_byte(colour.b);
}

static void add_vertex(mesh_builder_t *builder, patch_point_t point, float glow) {
    vec3_t normal = vec3_unit(point.normal);
    normal = vec3_scale(vec3_dot(normal, normal) > 0 ? normal : VEC3_UP, 127);
    vertex_t vertex = {point.position,
                       {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                       255,
                       .glow = to_byte(glow)};
    mesh_paint(&vertex, point.colour);
    ARRAY_PUSH(&builder->vertices, vertex);
}

static void add_flat(mesh_builder_t *builder, const part_t *part, random_t *random) {
    const patch_t *patch = &builder->patch;
    for (int i = 0; i < patch->indices.count; i += 3) {
        vec3_t normal = face_normal(patch, &patch->indices.items[i]);
        // Facets that glow have no light to tell them apart, so each is cooled by chance.
        float facet = 1 - part->glow * part->mottle * random_between(random, 0, 1);
        for (int corner = 0; corner < 3; corner++) {
            patch_point_t point = patch->points.items[patch->indices.items[i + corner]];
            point.normal = normal;
            point.colour.r *= facet * facet;
            point.colour.g *= sqrtf(facet);
            ARRAY_PUSH(&builder->indices, (uint32_t)builder->vertices.count);
            add_vertex(builder, point, part->glow);
        }
    }
}

static void add_shared(mesh_builder_t *builder, const part_t *part, vec3_t middle) {
    patch_t *patch = &builder->patch;
    for (int i = 0; i < patch->indices.count; i++) {
        patch_point_t *point = &patch->points.items[patch->indices.items[i]];
        point->normal =
            part->shading == SHADING_ROUND
                ? vec3_sub(point->position, middle)
                : vec3_add(point->normal, face_normal(patch, &patch->indices.items[i - i % 3]));
        ARRAY_PUSH(&builder->indices, (uint32_t)builder->vertices.count + patch->indices.items[i]);
    }
    for (int i = 0; i < patch->points.count; i++)
        add_vertex(builder, patch->points.items[i], part->glow);
}

static void turn_inside_out(patch_t *patch) {
    for (int i = 0; i < patch->indices.count; i += 3) {
        uint32_t *corners = &patch->indices.items[i], first = corners[0];
        corners[0] = corners[1];
        corners[1] = first;
    }
}

static void add_shape(mesh_builder_t *builder, const part_t *part, const frame_t *frame,
                      random_t *random) {
    uint32_t seed = (uint32_t)random_next(random);
    shape_make(&builder->patch, part, builder->detail, random);
    if (part->under.a > 0)
        paint_underside(&builder->patch, part);
    bend_and_place(&builder->patch, part, frame, seed);
    if (vec3_dot(vec3_cross(frame->x, frame->y), frame->z) < 0)
        turn_inside_out(&builder->patch);
    if (part->shading == SHADING_FLAT)
        add_flat(builder, part, random);
    else
        add_shared(builder, part, frame->origin);
}

static void add_part(mesh_builder_t *builder, const part_t *part, const frame_t *parent,
                     uint64_t seed) {
    if (builder->detail < part->least)
        return;
    frame_t sides[] = {*parent, *parent};
    sides[1].x = vec3_scale(parent->x, -1);
    int copies = part->repeat.count > 1 ? part->repeat.count : 1;
    for (int made = 0; made < copies * (1 + part->mirror); made++) {
        int copy = made % copies;
        random_t random = {hash_bytes(seed, &copy, sizeof copy)};
        frame_t frame = frame_of_copy(&sides[made / copies], part, copy, &random);
        if (part->shape != PART_MODEL) {
            add_shape(builder, part, &frame, &random);
            continue;
        }
        const recipe_t *recipe = &builder->recipes[part->model];
        for (int i = 0; i < recipe->parts.count; i++)
            add_part(builder, &recipe->parts.items[i], &frame, random_next(&random));
    }
}

void mesh_add(mesh_builder_t *builder, const part_t *part, uint64_t seed) {
    add_part(builder, part, &(frame_t){VEC3_RIGHT, VEC3_UP, {0, 0, 1}}, seed);
}

mesh_t mesh_finish(mesh_builder_t *builder, arena_t *arena) {
    mesh_t mesh = {.vertex_count = builder->vertices.count, .index_count = builder->indices.count};
    if (mesh.index_count > 0) {
        mesh.vertices =
            arena_copy(arena, builder->vertices.items, sizeof *mesh.vertices * mesh.vertex_count);
        mesh.indices =
            arena_copy(arena, builder->indices.items, sizeof *mesh.indices * mesh.index_count);
    }
    free(builder->vertices.items);
    free(builder->indices.items);
    free(builder->patch.points.items);
    free(builder->patch.indices.items);
    *builder = (mesh_builder_t){builder->recipes, builder->detail};
    return mesh;
}
