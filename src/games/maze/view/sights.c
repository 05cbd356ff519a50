// What is heard in the ruin: hazards, calling friends and the guide.
#include "games/maze/view/scene.h"
#include "scene/gait.h"
#include "scene/particles.h"

#define APPEAR_SECONDS 0.16f
#define SLASH_SECONDS 0.14f // From the stroke until it lands.
#define PUFF_SECONDS 0.12f

typedef struct {
    vec3_t at;    // In the hazard's own space.
    float spread; // To each side.
    vec3_t wind;
    burst_t burst;
} fumes_t;

static const fumes_t fumes[] = {
    [FUME_DUST] = {{0, 0.2f, 0.3f},
                   1.2f,
                   {0, 0, 1},
                   {SPRITE_GLOW,
                    false,
                    3,
                    0.6f,
                    2,
                    true,
                    1,
                    2,
                    0,
                    0.25f,
                    0.45f,
                    0,
                    {RGB(0xc8b8a0), 0.45f},
                    {RGB(0x8890b0), 0.3f}}},
    [FUME_SPRAY] = {{0, 0.15f, 0},
                    2.2f,
                    {0},
                    {SPRITE_SOLID,
                     false,
                     8,
                     0.6f,
                     1.2f,
                     true,
                     3.5f,
                     1,
                     9,
                     0.035f,
                     0,
                     0.03f,
                     {RGB(0xffffff), 1},
                     {RGB(0x78d8ff), 1}}},
    [FUME_EMBERS] = {{0, 0.7f, 0},
                     2,
                     {0},
                     {SPRITE_GLOW,
                      true,
                      8,
                      0.7f,
                      1.5f,
                      false,
                      3,
                      1,
                      -1,
                      0.07f,
                      0,
                      0.04f,
                      {RGB(0xffe080), 1},
                      {RGB(0xff5020), 1}}},
    [FUME_SMOKE] = {{0, 1.55f, 0.4f},
                    0,
                    {0, 1, 5},
                    {SPRITE_GLOW,
                     false,
                     4,
                     0.7f,
                     2.2f,
                     false,
                     0.5f,
                     2,
                     0,
                     0.4f,
                     0.4f,
                     0,
                     {RGB(0xffa040), 0.9f},
                     {RGB(0x9098b8), 0.4f}}},
    [FUME_SPARKS] = {{0, 1.6f, 0},
                     1.4f,
                     {0, 0, 2},
                     {SPRITE_GLOW,
                      true,
                      7,
                      0.4f,
                      4,
                      false,
                      1,
                      1,
                      6,
                      0.035f,
                      0,
                      0.05f,
                      {RGB(0xffffff), 1},
                      {RGB(0xffb040), 1}}},
    [FUME_BREATH] = {{0, 2.05f, -1.6f},
                     0,
                     {0, -1.8f, -6},
                     {SPRITE_GLOW,
                      true,
                      6,
                      0.4f,
                      1.6f,
                      false,
                      0,
                      1,
                      0,
                      0.14f,
                      0.35f,
                      0.03f,
                      {RGB(0xffd860), 0.9f},
                      {RGB(0xff4018), 0.9f}}},
};

// A puff at a time, each carried off by the wind.
static void draw_fumes(const maze_scene_t *scene, const maze_sight_t *sight, pose_t pose) {
    const fumes_t *own = &fumes[sight->look->fume];
    for (int puff = (int)(sight->clock / PUFF_SECONDS); puff >= 0; puff--) {
        float age = sight->clock - puff * PUFF_SECONDS;
        if (age >= own->burst.life)
            break;
        vec3_t at = vec3_along(own->at, own->wind, age);
        at.x += own->spread * sinf(2.4f * puff);
        particles_burst(scene->out, &own->burst,
                        &(event_t){.place = pose_apply(pose, at), .tick = puff}, age);
    }
}

static const rig_t *rig_of(const maze_scene_t *scene, const maze_sight_t *sight) {
    return scene->set->rigs[sight->look - maze_looks];
}

// One that walks keeps its feet to the ground that it covers.
static stance_t stance_of(const maze_scene_t *scene, const maze_sight_t *sight) {
    const rig_t *rig = rig_of(scene, sight);
    const rig_clip_t *clip = rig_clip(rig, "come");
    if (!clip || clip->stride <= 0)
        return stance_at(rig, "come", sight->clock);
    stance_t rest = stance_rest();
    float run = scene->running ? RUN_SPEED * (sight->clock - scene->crashed) : 0;
    return gait_stance(rig, &rest, -scene_distance(scene, sight) - run, RUN_SPEED);
}

// A crescent of light flies from the blade, and bowls the monster over.
static void strike_down(const maze_scene_t *scene, const maze_sight_t *sight, instance_t *monster) {
    static const burst_t sparks = {SPRITE_GLOW,
                                   true,
                                   50,
                                   0.7f,
                                   9,
                                   .drag = 3,
                                   .radius = 0.09f,
                                   .trail = 0.04f,
                                   .colour = {RGB(0xffffff), 1},
                                   .late = {RGB(0xd070ff), 1}};
    vec3_t heart = vec3_along(monster->pose.position, VEC3_UP, 0.9f);
    vec3_t slash = vec3_lerp((vec3_t){0, 1.1f, -0.6f}, heart, sight->answered / SLASH_SECONDS);
    for (int side = -1; sight->answered < SLASH_SECONDS && side <= 1; side += 2)
        draw_sprite(scene->out,
                    (sprite_t){SPRITE_GLOW, slash,
                               vec3_add(slash, (vec3_t){side * 1.2f, side * 0.5f, 0.7f}), 0.2f,
                               COLOUR(0xd8f8ff, 1), true, true});
    float since = maxf(sight->answered - SLASH_SECONDS, 0);
    if (since > 0)
        particles_burst(scene->out, &sparks, &(event_t){.place = heart}, since);
    monster->pose = pose_mul(monster->pose, (pose_t){{3 * since, 7 * since, 10 * since},
                                                     quat_from_axis(VEC3_RIGHT, 7 * since)});
    monster->scale = vec3_scale(monster->scale, smoothstep(0.5f, 0.15f, since));
}

static void draw_hazard(const maze_scene_t *scene, const maze_sight_t *sight) {
    float distance = scene_distance(scene, sight);
    instance_t hazard = instance_at(0, (vec3_t){sight->sounding->place.x}, PI, 1);
    hazard.pose = pose_mul(way_at(scene, distance), hazard.pose);
    float grown = smoothstep(-0.02f, APPEAR_SECONDS, sight->clock);
    if (!sight->sounding->sound->loop)
        grown *= smoothstep(1, 0.94f, sight->sounding->progress);
    hazard.scale = (vec3_t){sight->look->charges ? grown : 1, grown, grown};
    // The moon is behind it, so it has light of its own, and it starts large to be known from afar.
    hazard.tint = (colour_t){1.4f, 1.35f, 1.2f, 1};
    if (sight->look->shadow > 0)
        hazard.scale = vec3_scale(hazard.scale, 1 + 0.4f * smoothstep(1.5f, 10, distance));
    // It is gone before it reaches the camera.
    hazard.transparency = smoothstep(-1.6f, -3.2f, distance * (scene->running ? 1 : 1.5f));
    if (sight->answer >= GESTURE_TAP)
        strike_down(scene, sight, &hazard);
    if (hazard.scale.y <= 0 || hazard.transparency >= 1)
        return;
    stance_t stance = stance_of(scene, sight);
    stance_draw(scene->out, rig_of(scene, sight), &stance, hazard);
    if (sight->look->shadow > 0)
        scene_shadow(scene, hazard.pose.position, sight->look->shadow * hazard.scale.y,
                     1 - hazard.transparency);
    if (sight->look->fume && distance > -1)
        draw_fumes(scene, sight, hazard.pose);
    if (sight->look->fume == FUME_EMBERS)
        scene_glow(scene, vec3_along(hazard.pose.position, VEC3_UP, 0.8f), 2.6f,
                   COLOUR(0xff8030, 0.4f * grown * smoothstep(0, 4, distance)));
}

// It faces the camera, in a light of its own.
static void draw_friend(const maze_scene_t *scene, const maze_sight_t *sight, vec3_t place,
                        float size) {
    const rig_t *rig = rig_of(scene, sight);
    size *= smoothstep(-0.02f, APPEAR_SECONDS, sight->clock);
    stance_t stance = stance_at(rig, "come", scene->moment->seconds);
    float yaw = vec3_yaw(vec3_sub(scene->out->camera.pose.position, place));
    stance_draw(scene->out, rig, &stance, instance_at(0, place, yaw, size));
    scene_shadow(scene, place, 0.7f * size, 1 / (1 + place.y));
}

// In the mouth of the new way, with a trail of lights that leads into it.
static void draw_caller(const maze_scene_t *scene, const maze_sight_t *sight) {
    float side = sight->sounding->place.x < 0 ? -1 : 1, distance = scene_distance(scene, sight);
    pose_t corner = way_at(scene, scene->running ? distance : 3);
    vec3_t place = pose_apply(
        corner, (vec3_t){side * (scene->running ? 2.5f : 3.6f), 0, scene->running ? -1.9f : 0});
    draw_friend(scene, sight, place, 1.5f);
    scene_glow(scene, vec3_along(place, VEC3_UP, 1), 2, colour_fade(FIREFLY_AMBER, 0.35f));
    for (int i = 0; i < 3; i++) {
        float along = fmodf(sight->clock * 1.2f + i / 3.0f, 1), x = side * (4 * along - 2.4f);
        vec3_t tip = pose_apply(corner, (vec3_t){x, 2.2f, -2.4f});
        for (int arm = -1; arm <= 1; arm += 2)
            draw_sprite(
                scene->out,
                (sprite_t){SPRITE_SOLID, tip,
                           pose_apply(corner, (vec3_t){x - side * 0.45f, 2.2f + arm * 0.5f, -2.4f}),
                           0.09f, COLOUR(0xffd070, sinf(PI * along))});
    }
}

static void draw_guide(const maze_scene_t *scene, const maze_sight_t *sight) {
    const sounding_t *sounding = sight->sounding;
    vec3_t place =
        sounding->sound->placed ? vec3_limit(sounding->place, 6) : (vec3_t){1.5f, 0.5f, -0.5f};
    place.y += EAR_HEIGHT;
    // One line follows another, so it doesn't grow afresh for each.
    maze_sight_t steady = *sight;
    steady.clock = APPEAR_SECONDS;
    draw_friend(scene, &steady, place, 1.2f);
    scene_glow(scene, vec3_along(place, VEC3_UP, -0.3f), 0.9f, colour_fade(FIREFLY_AMBER, 0.5f));
}

void maze_draw_sight(const maze_scene_t *scene, const maze_sight_t *sight) {
    if (sight->look->kind == LOOK_HAZARD)
        draw_hazard(scene, sight);
    else if (sight->look->kind == LOOK_CALL)
        draw_caller(scene, sight);
    else if (sight->look->kind == LOOK_GUIDE)
        draw_guide(scene, sight);
}
