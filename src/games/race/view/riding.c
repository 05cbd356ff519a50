#include "games/race/view/riding.h"

#include "scene/gait.h"
#include "sim/skeleton.h"

static void mix_clip(const rig_t *rig, stance_t *stance, const char *name, double phase,
                     float weight, bone_set_t bones) {
    const rig_clip_t *clip = weight > 0 ? rig_clip(rig, name) : NULL;
    if (!clip)
        return;
    stance_t own = stance_at_phase(rig, clip, phase);
    stance_mix(stance, &own, weight, bones);
}

static void turn(const rig_t *rig, stance_t *stance, const char *bone, vec3_t degrees) {
    stance_turn(stance, rig_bone(rig, bone), quat_from_turn(degrees));
}

// Round and round, as a dizzy head goes.
static vec3_t wobble(const conduct_t *conduct, float degrees) {
    return vec3_scale(
        (vec3_t){(float)sin(7 * conduct->seconds), 0, (float)cos(7 * conduct->seconds)},
        degrees * conduct->dizzy);
}

stance_t mount_stance(const rig_t *mount, const conduct_t *conduct) {
    stance_t standing = stance_at(mount, "stand", conduct->seconds);
    mix_clip(mount, &standing, "dazed", conduct->seconds,
             smoothstep(0, 0.4f, conduct->unseated) * (1 - conduct->risen), ALL_BONES);
    stance_t stance =
        gait_on_bend(mount, &standing, conduct->distance, conduct->speed, conduct->curve);
    mix_clip(mount, &stance, "leap", conduct->falling, conduct->aloft, ALL_BONES);
    float aside = -16 * conduct->steer - 20 * conduct->reel;
    turn(mount, &stance, "neck", (vec3_t){-12 * conduct->jolt, aside});
    turn(mount, &stance, "head", vec3_add((vec3_t){0, aside / 2}, wobble(conduct, 14)));
    turn(mount, &stance, "tail", (vec3_t){0, 25 * conduct->steer});
    return stance;
}

// The rider has a clip for each of the mount's gaits, which goes round with it.
static stance_t keep_step(const rig_t *rider, const rig_t *mount, const conduct_t *conduct) {
    stance_t stance = stance_at(rider, "sit", conduct->seconds);
    for (int i = gait_first(mount, conduct->speed); i < mount->clips.count; i++) {
        const rig_clip_t *gait = &mount->clips.items[i];
        if (gait->stride > 0)
            mix_clip(rider, &stance, gait->name, conduct->distance / gait->stride,
                     gait_weight(gait, conduct->speed), ALL_BONES);
    }
    mix_clip(rider, &stance, "reverse", 0, smoothstep(0, -1.5f, conduct->speed), ALL_BONES);
    mix_clip(rider, &stance, "leap", conduct->falling, conduct->aloft, ALL_BONES);
    return stance;
}

// The tool is in the right hand, but for an attack to the left.
static void layer_arms(const rig_t *rider, stance_t *stance, const conduct_t *conduct) {
    side_t side = conduct->swing < 0 ? SIDE_LEFT : SIDE_RIGHT;
    int arms = rig_bone(rider, "arm");
    float share = fabsf(conduct->swing);
    mix_clip(rider, stance, "cheer", 1.5 * conduct->seconds, conduct->cheer,
             rig_branch(rider, arms + SIDE_RIGHT));
    mix_clip(rider, stance, "flail", 2.5 * conduct->seconds, fabsf(conduct->reel),
             rig_branch(rider, arms) | rig_branch(rider, arms + 1));
    mix_clip(rider, stance, "swing", share,
             smoothstep(0, 0.12f, share) * smoothstep(1, 0.7f, share),
             rig_branch(rider, arms + (int)side));
    stance->hidden = rig_branch(rider, rig_bone(rider, "tool") + !side);
}

static void layer_back(const rig_t *rider, stance_t *stance, const conduct_t *conduct) {
    float share = fabsf(conduct->swing), side = conduct->swing < 0 ? -1 : 1;
    float lunge = side * smoothstep(0.15f, 0.38f, share) * smoothstep(1, 0.5f, share);
    float lean = 16 * conduct->steer * smoothstep(0, 8, fabsf(conduct->speed)) + 30 * lunge +
                 38 * conduct->reel;
    turn(rider, stance, "chest",
         vec3_add((vec3_t){-22 * conduct->jolt, -12 * lunge, -lean}, wobble(conduct, 9)));
    turn(
        rider, stance, "head",
        vec3_add((vec3_t){0, -22 * conduct->steer - 45 * lunge, 0.4f * lean}, wobble(conduct, 14)));
}

// `seat` is within the rider's own model.
static void find_stirrups(const rig_t *rider, stance_t *stance, vec3_t seat, float girth) {
    for (side_t side = 0; side < SIDE_COUNT; side++) {
        int foot = rig_bone(rider, "foot") + (int)side;
        vec3_t stirrup = {side_sign(side) * (girth + 0.06f), 0.3f * girth - 0.36f, -0.16f};
        stance_reach(rider, stance, foot, vec3_add(seat, stirrup));
        stance_face(rider, stance, foot, quat_from_turn((vec3_t){12, side_sign(side) * -18}));
    }
}

// They go over in a somersault, and come back with a hop.
static void unseat(const rig_t *rider, posed_t *posed, float girth, const conduct_t *conduct) {
    float off = conduct->unseated, arc = 4 * off * (1 - off);
    bool thrown = conduct->risen < 1;
    mix_clip(rider, &posed->stance, "rise", conduct->risen, smoothstep(0, 0.7f, off), ALL_BONES);
    mix_clip(rider, &posed->stance, "flail", 3 * conduct->seconds, thrown * arc, ALL_BONES);
    pose_t ground = {{girth + 0.65f, 0, 0.2f},
                     quat_from_angles(2.95f * smoothstep(1, 0.6f, conduct->risen), 0)};
    posed->pose.position = vec3_along(vec3_lerp(posed->pose.position, ground.position, off),
                                      VEC3_UP, arc * (thrown ? 1.3f : 0.5f));
    posed->pose.rotation = quat_lerp(posed->pose.rotation, ground.rotation, off);
    turn(rider, &posed->stance, "hips", (vec3_t){thrown * -360 * smoothstep(0, 1, off)});
    turn(rider, &posed->stance, "head", wobble(conduct, 14 * off));
}

posed_t rider_pose(const rig_t *rider, const rig_t *mount, pose_t seat, const conduct_t *conduct) {
    const float saddle = 0.11f; // From the mount's back to the rider's hips.
    vec3_t under = vec3_along(rider->bones[0].at, VEC3_UP, -saddle);
    posed_t posed = {keep_step(rider, mount, conduct),
                     {pose_apply(seat, vec3_scale(under, -1)), seat.rotation}};
    layer_arms(rider, &posed.stance, conduct);
    layer_back(rider, &posed.stance, conduct);
    find_stirrups(rider, &posed.stance, under, mount_girth(mount));
    if (conduct->unseated > 0)
        unseat(rider, &posed, mount_girth(mount), conduct);
    return posed;
}
