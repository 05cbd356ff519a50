// Walls of black fog. Each is a solid heart, which hides what is behind it, in a coat of smoke.
#include "core/noise.h"
#include "games/hook/view/shot.h"

enum { CELL_LIMIT = 24, BILLOW_LIMIT = 26 }; // Along an edge.

#define SOOT COLOUR(0x0b0810, 1)
#define BRUISE COLOUR(0x35264e, 1)

static int cells_in(float length) {
    return clampi(maths_round(length / 3.5f), 2, CELL_LIMIT);
}

static void add_faces(mesh_builder_t *builder, vec3_t size) {
    const struct {
        vec3_t out, turn;
        float across, along;
    } faces[] = {
        {{0, 1, 0}, {0, 0, 0}, size.x, size.z},   {{0, -1, 0}, {180, 0, 0}, size.x, size.z},
        {{0, 0, 1}, {90, 0, 0}, size.x, size.y},  {{0, 0, -1}, {-90, 0, 0}, size.x, size.y},
        {{1, 0, 0}, {0, 0, -90}, size.y, size.z}, {{-1, 0, 0}, {0, 0, 90}, size.y, size.z}};
    for (int i = 0; i < COUNT_OF(faces); i++) {
        vec3_t out = faces[i].out;
        // Faces overlap a little, so that no chink opens between them.
        part_t face = {PART_SHEET,
                       .at = {out.x * size.x / 2, out.y * size.y / 2, out.z * size.z / 2},
                       .turn = faces[i].turn,
                       .size = {faces[i].across + 0.02f, 1, faces[i].along + 0.02f},
                       .sides = cells_in(faces[i].across),
                       .rings = cells_in(faces[i].along),
                       .shading = SHADING_SMOOTH,
                       .glow = 0.85f};
        mesh_add(builder, &face, 0);
    }
}

static model_t build_heart(vec3_t size, uint32_t seed, arena_t *arena) {
    mesh_builder_t builder = {.detail = 1};
    add_faces(&builder, size);
    for (int i = 0; i < builder.vertices.count; i++) {
        vertex_t *vertex = &builder.vertices.items[i];
        vec3_t at = vertex->position;
        float inside[] = {size.x / 2 - fabsf(at.x), size.y / 2 - fabsf(at.y),
                          size.z / 2 - fabsf(at.z)};
        // The least is on its own face, so the middle one is how far it is from an edge.
        float edge = maxf(minf(inside[0], inside[1]), minf(maxf(inside[0], inside[1]), inside[2]));
        float swell = smoothstep(-0.1f, 0.9f, noise_at(vec3_scale(at, 0.11f), seed));
        mesh_paint(vertex, colour_lerp(SOOT, BRUISE, 0.5f * swell * smoothstep(0, 5, edge)));
    }
    return (model_t){{{mesh_finish(&builder, arena), 2000}}, 1};
}

void hook_dress_fogs(const hook_set_t *set, dresser_t *dresser) {
    const hook_level_t *level = set->world->level;
    for (int i = 0; i < level->fogs.count; i++) {
        const hook_zone_t *zone = &level->fogs.items[i];
        int model =
            dresser_add_model(dresser, build_heart(zone->size, (uint32_t)i, dresser->arena));
        ARRAY_PUSH(&dresser->instances,
                   (instance_t){model, hook_pose(zone->at, zone->yaw), {1, 1, 1}, COLOUR_PLAIN});
    }
}

// It is brought toward the camera at the same apparent size, so that the heart doesn't cut it.
static void draw_billow(const shot_t *shot, vec3_t place, float radius, colour_t colour,
                        int number) {
    float beat = 2.4f * number, distance = shot_distance(shot, place);
    vec3_t roll = {shot_wave(shot, 0.09f, beat), shot_wave(shot, 0.13f, 3 * beat),
                   shot_wave(shot, 0.07f, 2 * beat)};
    float visibility = shot->set->world->level->atmosphere.visibility;
    float nearer = minf(radius / maxf(distance, 1), 0.5f);
    place =
        vec3_lerp(vec3_along(place, roll, 0.22f * radius), shot->out->camera.pose.position, nearer);
    radius *= (1 - nearer) * (1 + 0.18f * shot_wave(shot, 0.16f, 5 * beat));
    colour = colour_lerp(colour, shot->set->world->level->atmosphere.fog,
                         0.15f * smoothstep(0, visibility, distance));
    shot_glow(shot, place, radius,
              colour_fade(colour, smoothstep(visibility, 0.85f * visibility, distance)), false);
}

static void draw_edge(const shot_t *shot, vec3_t from, vec3_t to, float size, int number) {
    int count = clampi(maths_round(vec3_distance(from, to) / size * 1.25f), 1, BILLOW_LIMIT);
    for (int i = 0; i < count; i++) {
        float big = 1.15f + 0.4f * sinf(number + i * 2.1f);
        draw_billow(shot, vec3_lerp(from, to, (i + 0.3f) / count), size * big, SOOT, number + i);
    }
}

// Only the edges between a face that is seen and one that isn't make the outline.
static void draw_outline(const shot_t *shot, const hook_zone_t *zone, float size) {
    pose_t pose = hook_pose(zone->at, zone->yaw);
    vec3_t seen = quat_rotate(quat_from_angles(-zone->yaw * DEGREE, 0),
                              vec3_sub(shot->out->camera.pose.position, zone->at));
    const float eye[] = {seen.x, seen.y, seen.z},
                half[] = {zone->size.x / 2, zone->size.y / 2, zone->size.z / 2};
    for (int edge = 0; edge < 12; edge++) {
        int along = edge / 4, a = (along + 1) % 3, b = (along + 2) % 3;
        float end[3], sign_a = edge & 1 ? 1 : -1, sign_b = edge & 2 ? 1 : -1;
        if (eye[a] * sign_a < half[a] - size && eye[b] * sign_b < half[b] - size)
            continue;
        end[a] = sign_a * half[a];
        end[b] = sign_b * half[b];
        end[along] = -half[along];
        vec3_t from = pose_apply(pose, (vec3_t){end[0], end[1], end[2]});
        end[along] = half[along];
        draw_edge(shot, from, pose_apply(pose, (vec3_t){end[0], end[1], end[2]}), size,
                  edge * BILLOW_LIMIT);
    }
}

void hook_draw_fog(const shot_t *shot, int index) {
    const hook_zone_t *zone = &shot->set->world->level->fogs.items[index];
    float longest = maxf(maxf(zone->size.x, zone->size.y), zone->size.z);
    if (shot_reaches(shot, zone->at, vec3_length(zone->size) / 2))
        draw_outline(shot, zone, clampf(longest / 12, 2, 8));
}

// The heart's faces are not seen from behind, so the veil is complete before the camera meets one.
veil_t hook_blindness(const shot_t *shot) {
    const hook_level_t *level = shot->set->world->level;
    float depth = -100;
    for (int i = 0; i < level->fogs.count; i++)
        depth =
            maxf(depth, hook_zone_depth(&level->fogs.items[i], shot->out->camera.pose.position));
    return (veil_t){SOOT, 2.2f, smoothstep(-2.5f, -0.5f, depth)};
}
