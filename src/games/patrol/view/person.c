#include "games/patrol/view/person.h"

#include "scene/gait.h"
#include "sim/skeleton.h"

#define STEEPEST_AIM (40 * DEGREE) // That the arms can follow.

static const vec3_t grips[SIDE_COUNT] = {
    [SIDE_LEFT] = {-0.01f, -0.06f, -0.22f}, [SIDE_RIGHT] = {0.01f, -0.1f, 0.04f}};

person_t person_at(const snapshot_t *snapshot, int number) {
    const float *values = snapshot->values + PATROL_VALUE_AGENTS + number * AGENT_VALUE_COUNT;
    agent_look_t look = agent_look_unpack(snapshot->marks[PATROL_MARK_AGENTS + number]);
    pose_t pose = snapshot->poses[PATROL_POSE_AGENTS + number];
    return (person_t){number,
                      look,
                      pose,
                      .walked = values[AGENT_VALUE_WALKED],
                      .speed = clampf(values[AGENT_VALUE_SPEED], 0, 100),
                      .low = clampf(values[AGENT_VALUE_LOW], 0, 1),
                      .raised = clampf(values[AGENT_VALUE_RAISED], 0, 1),
                      .pitch = clampf(values[AGENT_VALUE_PITCH], -STEEPEST_AIM, STEEPEST_AIM)};
}

bool person_of(const patrol_world_t *world, const snapshot_t *snapshot, const event_t *event,
               person_t *out) {
    if (event->subject < 0 || event->subject >= world->agent_count)
        return false;
    *out = person_at(snapshot, event->subject);
    return true;
}

dress_t person_dress(agent_look_t look) {
    return look.role == ROLE_COMMANDER ? DRESS_COMMANDER : (dress_t)look.team;
}

vec3_t person_mouth(const person_t *person) {
    float height = lerpf(STANDING_HEIGHT, CROUCHING_HEIGHT, person->low) - 0.2f;
    return vec3_along(person->feet.position, VEC3_UP, height);
}

static quat_t elevation(const person_t *person) {
    return quat_from_angles(0, person->pitch);
}

vec3_t person_muzzle(const person_t *person) {
    return pose_apply(
        (pose_t){person_mouth(person), quat_mul(person->feet.rotation, elevation(person))},
        (vec3_t){0.11f, -0.11f, -0.88f});
}

// Lays a clip's one pose over the stance, on top of whatever its bones are doing.
static void add_clip(const rig_t *rig, stance_t *stance, const char *name, float weight) {
    if (!(weight > 0))
        return;
    stance_t clip = stance_at(rig, name, 0);
    for (int i = 0; i < rig->bone_count; i++) {
        pose_t *bone = &stance->bones[i];
        bone->position = vec3_along(bone->position, clip.bones[i].position, weight);
        stance_turn(stance, i, quat_lerp(QUAT_IDENTITY, clip.bones[i].rotation, weight));
    }
}

// The feet stay where the gait has them.
static void crouch(const rig_t *rig, stance_t *stance, float low) {
    int foot = rig_bone(rig, "foot");
    pose_t feet[] = {stance_bone(rig, stance, foot), stance_bone(rig, stance, foot + 1)};
    add_clip(rig, stance, "crouch", low);
    for (int side = 0; side < SIDE_COUNT; side++) {
        stance_reach(rig, stance, foot + side, feet[side].position);
        stance_face(rig, stance, foot + side, feet[side].rotation);
    }
}

static void face_foe(const rig_t *rig, stance_t *stance, int bone, const person_t *person) {
    stance_face(
        rig, stance, bone,
        quat_lerp(stance_bone(rig, stance, bone).rotation, elevation(person), person->raised));
}

static void bear_arms(const rig_t *rig, stance_t *stance, const person_t *person) {
    int gun = rig_bone(rig, "gun"), head = rig_bone(rig, "head"), hand = rig_bone(rig, "hand");
    add_clip(rig, stance, "carry", 1 - person->raised);
    add_clip(rig, stance, "aim", person->raised);
    face_foe(rig, stance, head, person);
    face_foe(rig, stance, gun, person);
    vec3_t aimed = vec3_add(
        stance_bone(rig, stance, head).position,
        quat_rotate(elevation(person), (vec3_t){0.11f, -0.02f, -0.29f + 0.06f * person->kick}));
    stance_move_to(rig, stance, gun,
                   vec3_lerp(stance_bone(rig, stance, gun).position, aimed, person->raised));
    pose_t held = stance_bone(rig, stance, gun);
    for (int side = 0; side < SIDE_COUNT; side++)
        stance_reach(rig, stance, hand + side, pose_apply(held, grips[side]));
}

stance_t person_stance(const rig_t *rig, const person_t *person, double seconds) {
    agent_look_t look = person->look;
    stance_t stance = stance_at(rig, "stand", seconds + 1.7 * person->number);
    if (look.doing == DOING_DOWN) {
        stance = stance_at_phase(rig, rig_clip(rig, "fall"), person->low);
    } else if (look.doing == DOING_JUMPING) {
        add_clip(rig, &stance, "jump", 1);
    } else {
        stance = gait_stance(rig, &stance, person->walked + 0.37 * person->number, person->speed);
        if (person->low > 0)
            crouch(rig, &stance, person->low);
    }
    if (look.doing != DOING_DOWN) {
        add_clip(rig, &stance, "flinch", person->flinch + 0.15f * person->kick);
        if (look.role == ROLE_SOLDIER && look.team != TEAM_BYSTANDER)
            bear_arms(rig, &stance, person);
    }
    stance.skin = person->number;
    return stance;
}
