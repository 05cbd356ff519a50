#include "scene/characters.h"

#include "scene/blend.h"
#include "scene/colour.h"
#include "scene/gait.h"
#include "scene/pageant.h"
#include "scene/puppet.h"

#define RIDER_SIZE 1.15f
#define REIN_COLOUR 0xa82c34

enum { REIN_PIECES = 6 };

bool characters_build(characters_t *out, const char *folder, arena_t *arena, fault_t *fault) {
    const model_file_t *file = models_read(
        arena_format(arena, "%s/../" PAGEANT_FOLDER "/characters.yaml", folder), arena, fault);
    out->child = file ? rig_build(file, "child", arena, fault) : NULL;
    out->horse = out->child ? rig_build(file, "horse", arena, fault) : NULL;
    return out->horse && rig_needs(out->horse, (const char *[]){"wing", "bit", NULL}, fault) &&
           rig_needs(out->child, (const char *[]){"arm", "forearm", "hand", "fist", NULL}, fault);
}

static void push_wing(blend_t *blend, const horse_t *horse, side_t side) {
    const rig_t *rig = blend->rig;
    bone_set_t wing = rig_branch(rig, rig_bone(rig, "wing") + (int)side);
    float spread = clampf(horse->spread[side], 0, 1);
    float open = lerpf(0.8f * clampf(horse->flying, 0, 1), 1, spread);
    blend_push(blend, (blend_layer_t){rig_clip(rig, "folded"), 0, 1, wing});
    blend_push(blend, (blend_layer_t){rig_clip(rig, "stroke"), horse->lifts[side], open, wing});
}

static stance_t horse_stance(const rig_t *rig, const horse_t *horse) {
    stance_t standing = stance_at(rig, "stand", horse->seconds);
    stance_t flying = stance_at(rig, "fly", horse->seconds);
    blend_t blend = blend_begin(rig, gait_stance(rig, &standing, horse->distance, horse->speed));
    blend_push(&blend, (blend_layer_t){.stance = &flying, .weight = horse->flying});
    for (side_t side = 0; horse->winged && side < SIDE_COUNT; side++)
        push_wing(&blend, horse, side);
    stance_t stance = blend_stance(&blend);
    quat_t bend = quat_from_angles(0.2f * clampf(horse->turn, -1, 1), 0);
    stance_turn(&stance, rig_bone(rig, "neck"), bend);
    stance_turn(&stance, rig_bone(rig, "head"), bend);
    for (int side = 0; !horse->winged && side < SIDE_COUNT; side++)
        stance.hidden |= rig_branch(rig, rig_bone(rig, "wing") + side);
    return stance;
}

static colour_t tint_or_plain(colour_t tint) {
    return tint.a > 0 ? tint : COLOUR_PLAIN;
}

saddle_t horse_draw(draw_list_t *list, const characters_t *characters, const horse_t *horse) {
    const rig_t *rig = characters->horse;
    stance_t stance = horse_stance(rig, horse);
    stance_draw(
        list, rig, &stance,
        (instance_t){0, horse->pose, {1, 1, 1}, tint_or_plain(horse->tint), horse->transparency});
    saddle_t saddle = {pose_mul(horse->pose, stance_bone(rig, &stance, rig_bone(rig, "seat"))),
                       .speed = horse->speed};
    for (int side = 0; side < SIDE_COUNT; side++)
        saddle.bits[side] = pose_apply(
            horse->pose, stance_bone(rig, &stance, rig_bone(rig, "bit") + side).position);
    return saddle;
}

static vec3_t bone_place(const rig_t *rig, const stance_t *stance, const char *name, int side) {
    return stance_bone(rig, stance, rig_bone(rig, name) + side).position;
}

// It hangs in a curve, and swings at speed.
static void draw_rein(draw_list_t *list, const child_t *child, side_t side, vec3_t end) {
    vec3_t bit = child->saddle->bits[side];
    float swing = 0.03f * smoothstep(0, 10, child->saddle->speed) * (float)sin(child->seconds * 13);
    sprite_t piece = {SPRITE_SOLID, .to = bit, .radius = 0.011f,
                      COLOUR(REIN_COLOUR, 1 - child->transparency)};
    for (int i = 1; i <= REIN_PIECES; i++) {
        float t = (float)i / REIN_PIECES, arc = 4 * t * (1 - t);
        // It bows outward, round the horse's neck.
        vec3_t bow = quat_rotate(
            child->saddle->seat.rotation,
            (vec3_t){side_sign(side) * (child->reins ? 0.05f : 0.14f), swing - 0.05f, 0});
        piece.from = piece.to;
        piece.to = vec3_along(vec3_lerp(bit, end, t), bow, arc);
        draw_sprite(list, piece);
    }
}

static instance_t ride(draw_list_t *list, const rig_t *rig, const child_t *child,
                       stance_t *stance) {
    const saddle_t *saddle = child->saddle;
    stance_t galloping = stance_at(rig, "gallop", child->seconds);
    *stance = stance_at(rig, "ride", child->seconds);
    stance_mix(stance, &galloping, smoothstep(1, 8, saddle->speed), ALL_BONES);
    puppet_follow_from_waist(rig, stance, &child->body);
    vec3_t hips = vec3_scale(bone_place(rig, stance, "hips", 0), -RIDER_SIZE);
    pose_t pose = {pose_apply(saddle->seat, hips), saddle->seat.rotation};
    for (side_t side = 0; side < SIDE_COUNT; side++) {
        vec3_t hand =
            pose_apply(pose, vec3_scale(bone_place(rig, stance, "fist", side), RIDER_SIZE));
        draw_rein(list, child, side,
                  child->reins ? hand : pose_apply(saddle->seat, (vec3_t){0, 0.03f, -0.27f}));
    }
    return (instance_t){0, pose, {RIDER_SIZE, RIDER_SIZE, RIDER_SIZE}};
}

// How high its shoulders would be if it stood straight, or 0 if they are not seen.
static float stature_of(const skeleton_t *body) {
    if (!puppet_sees_both(body, JOINT_SHOULDER))
        return 0;
    static const joint_t joints[] = {JOINT_SHOULDER, JOINT_HIP, JOINT_KNEE, JOINT_ANKLE};
    float height = 0;
    int reached = 0;
    for (; reached + 1 < COUNT_OF(joints) && puppet_sees_both(body, joints[reached + 1]); reached++)
        height += vec3_distance(puppet_between(body, joints[reached]),
                                puppet_between(body, joints[reached + 1]));
    return height + puppet_between(body, joints[reached]).y;
}

// `hilt` is in the model's space.
static void take_hold(const rig_t *rig, stance_t *stance, side_t side, pose_t hilt) {
    int hand = rig_bone(rig, "hand") + (int)side, fist = rig_bone(rig, "fist") + (int)side;
    // The fist lies on from the wrist, so it is rolled about the grip to point away from the elbow.
    vec3_t grip = quat_rotate(hilt.rotation, VEC3_AHEAD),
           own = vec3_sub(rig->bones[fist].at, rig->bones[hand].at);
    stance_reach(rig, stance, hand, hilt.position);
    vec3_t forearm = vec3_sub(hilt.position, bone_place(rig, stance, "forearm", side));
    quat_t turn = quat_mul(
        quat_between(quat_rotate(hilt.rotation, own), vec3_reject(forearm, grip)), hilt.rotation);
    stance_reach(rig, stance, hand, vec3_sub(hilt.position, quat_rotate(turn, own)));
    stance_face(rig, stance, hand, turn);
    stance_move_to(rig, stance, hand, vec3_sub(hilt.position, quat_rotate(turn, own)));
}

static instance_t stand(const rig_t *rig, const child_t *child, stance_t *stance) {
    *stance = stance_at(rig, "stand", child->seconds);
    float stature = stature_of(&child->body), size = 1;
    vec3_t shift = {0};
    puppet_follow(rig, stance, &child->body);
    if (stature > 0) {
        size = clampf(stature / rig->bones[rig_bone(rig, "arm")].at.y, 0.7f, 1.7f);
        vec3_t shoulders = vec3_lerp(bone_place(rig, stance, "arm", SIDE_LEFT),
                                     bone_place(rig, stance, "arm", SIDE_RIGHT), 0.5f);
        shift =
            vec3_flat(vec3_along(puppet_between(&child->body, JOINT_SHOULDER), shoulders, -size));
    }
    if (child->hilt)
        take_hold(rig, stance, child->side,
                  (pose_t){vec3_scale(vec3_sub(child->hilt->position, shift), 1 / size),
                           child->hilt->rotation});
    return (instance_t){
        0, {pose_apply(child->pose, shift), child->pose.rotation}, {size, size, size}};
}

void child_draw(draw_list_t *list, const characters_t *characters, const child_t *child) {
    const rig_t *rig = characters->child;
    stance_t stance;
    instance_t instance =
        child->saddle ? ride(list, rig, child, &stance) : stand(rig, child, &stance);
    instance.tint = tint_or_plain(child->tint);
    instance.transparency = child->transparency;
    if (child->own_eyes)
        stance.hidden = rig_branch(rig, rig_bone(rig, "head"));
    stance_draw(list, rig, &stance, instance);
}
