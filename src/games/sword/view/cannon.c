// The cannon swivels to its next shot while the fuse burns, and kicks back in a cloud of smoke.
#include "games/sword/view/yard.h"
#include "scene/colour.h"

#define MUZZLE ((vec3_t){0, 0, -1.15f})
#define FUSE_ROOT ((vec3_t){0, 0.36f, 0.3f})
#define FUSE_END ((vec3_t){0, 0.85f, 0.4f})
#define USUAL_RADIUS 0.16f // Of the melons that the barrel's model is made for.

static const burst_t smoke = {SPRITE_GLOW,
                              .count = 16,
                              .life = 1.7f,
                              .speed = 4.2f,
                              .rise = 0.8f,
                              .drag = 3,
                              .gravity = -0.9f,
                              .radius = 0.4f,
                              .growth = 0.7f,
                              .colour = {RGB(0xffffff), 0.85f},
                              .late = {RGB(0xd8d0e8), 0.3f}};
static const burst_t sparks = {SPRITE_SOLID,
                               .count = 22,
                               .life = 0.7f,
                               .speed = 6,
                               .rise = 1.5f,
                               .drag = 3,
                               .gravity = 4,
                               .radius = 0.022f,
                               .trail = 0.03f,
                               .colour = {RGB(0xfff2a0), 1},
                               .late = {RGB(0xff8a30), 1}};

// It leaps to 1, and eases back.
static float kick(float age) {
    return smoothstep(0, 0.07f, age) * smoothstep(0.75f, 0.07f, age);
}

static void draw_fuse(const sketch_t *sketch, pose_t barrel, float left) {
    pose_t pose = pose_mul(sketch->world->yard, barrel);
    vec3_t end = pose_apply(pose, vec3_lerp(FUSE_ROOT, FUSE_END, clampf(left, 0, 1)));
    draw_sprite(sketch->out, (sprite_t){SPRITE_SOLID, pose_apply(pose, FUSE_ROOT), end, 0.02f,
                                        COLOUR(0x4a3020, 1)});
    if (left >= 1)
        return;
    draw_sprite(sketch->out, (sprite_t){SPRITE_GLOW, end, end, 0.26f, COLOUR(0xff9a30, 0.9f)});
    draw_sprite(sketch->out, (sprite_t){SPRITE_SOLID, end, end, 0.05f, COLOUR(0xfff6c0, 1)});
}

static void draw_blast(const sketch_t *sketch, const event_t *shot) {
    const sword_world_t *world = sketch->world;
    vec3_t muzzle = pose_apply(
        (pose_t){world->pivot, sword_pointing(melon_velocity(world, yard_place(shot), 0))}, MUZZLE);
    sketch_burst(sketch, &smoke, shot, muzzle);
    sketch_burst(sketch, &sparks, shot, muzzle);
}

void sword_draw_cannon(const sketch_t *sketch) {
    const moment_t *moment = sketch->moment;
    const sword_world_t *world = sketch->world;
    const event_t *shot = moment_latest(moment, SWORD_EVENT_SHOT);
    float recoil = shot ? kick(moment_age(moment, shot)) : 0;
    pose_t barrel = {world->pivot, moment->snapshot
                                       ? yard_pose(moment, SWORD_POSE_BARREL).rotation
                                       : sword_pointing(melon_velocity(world, SWORD_TARGET, 0))};
    barrel.position.z -= 0.45f * recoil;
    pose_t carriage = {vec3_flat(barrel.position),
                       quat_from_angles(vec3_yaw(quat_rotate(barrel.rotation, VEC3_AHEAD)), 0)};
    barrel.rotation = quat_mul(barrel.rotation, quat_from_axis(VEC3_RIGHT, 14 * DEGREE * recoil));
    instance_t instance = sketch_instance(sketch, sketch->yard->kit[MODEL_BARREL].first, barrel, 1);
    float girth = maxf(world->radius / USUAL_RADIUS, 1) * (1 + 0.16f * recoil);
    instance.scale = (vec3_t){girth, girth, 1 - 0.2f * recoil};
    draw_instance(sketch->out, instance);
    sketch_model(sketch, MODEL_CARRIAGE, carriage, 1);
    sketch_shadow(sketch, carriage.position, 1.25f);
    if (moment->snapshot)
        draw_fuse(sketch, barrel, moment->snapshot->values[SWORD_VALUE_FUSE]);
    for (int i = 0; i < moment->event_count; i++)
        if (moment->events[i].kind == SWORD_EVENT_SHOT)
            draw_blast(sketch, &moment->events[i]);
}
