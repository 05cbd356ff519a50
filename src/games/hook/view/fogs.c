// Walls of black fog. Each is a solid heart, which hides what is behind it, in a coat of smoke.
#include "core/noise.h"
#include "games/hook/view/shot.h"

enum { CELL_LIMIT = 24, BILLOW_LIMIT = 20 }; // Along an edge.

#define SOOT COLOUR(0x0b0810, 1)
#define BRUISE COLOUR(0x463a62, 1)
#define GLOW 0.75f // The share of its colour that distance cannot pale.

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
                       .glow = GLOW};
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
        mesh_paint(vertex, colour_lerp(SOOT, BRUISE, 0.35f * swell * smoothstep(0, 5, edge)));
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

typedef struct {
    const shot_t *shot;
    pose_t pose;
    float half[3], eye[3]; // In the zone's own frame.
    float size;            // Of a billow.
} wall_t;

// It is brought toward the camera at the same apparent size, so that the heart doesn't cut it.
static void draw_puff(const shot_t *shot, vec3_t place, vec3_t spread, float radius,
                      colour_t colour) {
    const atmosphere_t *air = &shot->set->world->level->atmosphere;
    vec3_t eye = shot->out->camera.pose.position;
    float distance = vec3_distance(eye, place), far = distance / air->visibility;
    float nearer = minf(0.7f * radius / maxf(distance, 1), 0.5f), opacity = colour.a;
    colour = colour_lerp(colour, air->fog, (1 - GLOW) * smoothstep(0, 1, far));
    colour.a = opacity * smoothstep(1, 0.85f, far);
    if (colour.a > 0.01f)
        draw_sprite(shot->out,
                    (sprite_t){SPRITE_GLOW, vec3_lerp(vec3_sub(place, spread), eye, nearer),
                               vec3_lerp(vec3_add(place, spread), eye, nearer),
                               radius * (1 - nearer), colour});
}

// It rolls about its place, under a paler wisp that shows the wall even against the night. On a
// face the heart is already dark, so there it has no `body`.
static void draw_billow(const wall_t *wall, const float at[3], vec3_t along, float body,
                        float wisp) {
    const shot_t *shot = wall->shot;
    vec3_t place = pose_apply(wall->pose, (vec3_t){at[0], at[1], at[2]});
    random_t random = {hash_bytes(0, at, 3 * sizeof *at)};
    vec3_t astray = random_in_ball(&random);
    float beat = random_between(&random, 0, TAU);
    float radius = wall->size * random_between(&random, 0.8f, 1.45f) *
                   (1 + 0.15f * shot_wave(shot, 0.16f, 5 * beat));
    vec3_t roll = {shot_wave(shot, 0.09f, beat), shot_wave(shot, 0.13f, 3 * beat),
                   shot_wave(shot, 0.07f, 2 * beat)};
    along = quat_rotate(wall->pose.rotation, along);
    // This stays put, to keep the heart's edge soft wherever the billows roll.
    draw_puff(shot, place, vec3_scale(along, 0.4f * wall->size), 0.4f * wall->size,
              colour_fade(SOOT, body));
    place = vec3_along(place, vec3_along(astray, roll, 0.6f), 0.3f * wall->size);
    draw_puff(shot, place, (vec3_t){0}, radius, colour_fade(SOOT, body));
    vec3_t spread =
        vec3_scale(vec3_along(along, VEC3_UP, 0.4f * roll.x + 0.3f * astray.y), 0.6f * radius);
    wisp *= lerpf(0.3f, 0.5f, shot->set->night) * (0.65f + 0.35f * roll.z);
    draw_puff(shot, place, spread, 0.5f * radius, colour_fade(BRUISE, wisp));
}

static vec3_t axis_of(int axis) {
    return (vec3_t){axis == 0, axis == 1, axis == 2};
}

static int billows_along(const wall_t *wall, int axis, float spacing) {
    return clampi(maths_round(2 * wall->half[axis] / (wall->size * spacing)), 1, BILLOW_LIMIT);
}

// Edges on the far side are hidden by the heart.
static void draw_edge(const wall_t *wall, int edge) {
    int along = edge / 4, a = (along + 1) % 3, b = (along + 2) % 3,
        count = billows_along(wall, along, 0.8f);
    float at[3], sign_a = edge & 1 ? 1 : -1, sign_b = edge & 2 ? 1 : -1;
    if (wall->eye[a] * sign_a < wall->half[a] && wall->eye[b] * sign_b < wall->half[b])
        return;
    at[a] = sign_a * wall->half[a];
    at[b] = sign_b * wall->half[b];
    for (int i = count; i >= 0; i--) {
        at[along] = wall->half[along] * (2.0f * i / count - 1);
        draw_billow(wall, at, axis_of(along), 1, 0.5f);
    }
}

static void draw_face(const wall_t *wall, int axis) {
    int a = axis == 0 ? 2 : 0, b = axis == 1 ? 2 : 1;
    int columns = billows_along(wall, a, 1.5f), rows = billows_along(wall, b, 0.8f);
    float at[3], facing = smoothstep(0, wall->size, fabsf(wall->eye[axis]) - wall->half[axis]);
    at[axis] = copysignf(wall->half[axis], wall->eye[axis]);
    for (int row = rows - 1; row > 0 && facing > 0; row--)
        for (int column = 1 - row % 2; column < columns; column++) {
            at[a] = wall->half[a] * ((2.0f * column + row % 2) / columns - 1);
            at[b] = wall->half[b] * (2.0f * row / rows - 1);
            draw_billow(wall, at, axis_of(a), 0, facing);
        }
}

void hook_draw_fog(const shot_t *shot, int index) {
    const hook_zone_t *zone = &shot->set->world->level->fogs.items[index];
    vec3_t size = zone->size;
    // Billows come early in the list, and must leave room for the grips.
    if (!shot_reaches(shot, zone->at, vec3_length(size) / 2) ||
        shot->out->sprite_count > DRAW_SPRITE_LIMIT / 4)
        return;
    vec3_t eye = quat_rotate(quat_from_angles(-zone->yaw * DEGREE, 0),
                             vec3_sub(shot->out->camera.pose.position, zone->at));
    wall_t wall = {shot,
                   hook_pose(zone->at, zone->yaw),
                   {size.x / 2, size.y / 2, size.z / 2},
                   {eye.x, eye.y, eye.z},
                   maxf(maxf(maxf(size.x, size.y), size.z) / 11, minf(vec3_length(size) / 9, 7))};
    for (int edge = 0; edge < 12; edge++)
        draw_edge(&wall, edge);
    for (int axis = 0; axis < 3; axis++)
        draw_face(&wall, axis);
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
