#include "scene/gait.h"

// One gait gives way to the next within this share of the speed at which that begins.
#define CHANGE_OVER 0.08f
#define STEP_ACROSS 0.15f // How high a foot steps from one gait to another, as a share of how far.
#define LEAN 0.009f       // Radians for each m/s² toward the middle of a bend.
#define MOST_LEAN 0.2f

typedef struct {
    vec3_t shift; // From where it rests.
    float curl;
} tread_t;

// On the ground it goes straight back. In the air it comes forward, and leaves and lands at about
// the ground's speed, so that it doesn't scuff.
static tread_t tread_at(const rig_clip_t *gait, double phase) {
    float share = (float)(phase - floor(phase)), travel = gait->stride * gait->duty;
    if (share < gait->duty)
        return (tread_t){{0, 0, share * gait->stride - travel / 2}};
    float t = (share - gait->duty) / (1 - gait->duty), arc = sinf(PI * t);
    float carry = 1.5f * t * (1 - t) * (1 - 2 * t);
    return (tread_t){{0, gait->lift * sqrtf(maxf(arc, 0)) * (1.2f - 0.5f * t),
                      travel * (0.5f - smoothstep(0, 1, t) + carry)},
                     gait->curl * DEGREE * arc * (1.3f - t)};
}

// A foot that two gaits would put in different places steps across, and isn't dragged.
static void mix_treads(tread_t *treads, const rig_clip_t *gait, double phase, float weight) {
    float step = STEP_ACROSS * sqrtf(4 * weight * (1 - weight));
    for (int i = 0; i < gait->steps.count; i++) {
        tread_t own = tread_at(gait, phase - gait->steps.items[i]);
        vec3_t shift = vec3_lerp(treads[i].shift, own.shift, weight);
        shift.y = maxf(shift.y, step * vec3_distance(treads[i].shift, own.shift));
        treads[i] = (tread_t){shift, lerpf(treads[i].curl, own.curl, weight)};
    }
}

// The ground turns under the body as well as going back.
static void plant(const rig_t *rig, stance_t *stance, const tread_t *treads, float curve) {
    for (int bone = 0; bone < rig->bone_count; bone++) {
        if (!rig->bones[bone].foot)
            continue;
        quat_t half = quat_from_axis(VEC3_UP, -curve * treads->shift.z / 2);
        vec3_t place = vec3_add(quat_rotate(half, rig->bones[bone].at), treads->shift);
        stance_reach(rig, stance, bone, quat_rotate(half, place));
        stance_face(rig, stance, bone, quat_from_axis(VEC3_RIGHT, -treads->curl));
        treads++;
    }
}

// About the line on the ground beneath it.
static void lean(const rig_t *rig, stance_t *stance, float angle) {
    quat_t roll = quat_from_axis(VEC3_AHEAD, -angle);
    stance_move_to(rig, stance, 0, quat_rotate(roll, stance_bone(rig, stance, 0).position));
    stance_turn(stance, 0, roll);
}

float gait_weight(const rig_clip_t *gait, float speed) {
    float margin = maxf(CHANGE_OVER * gait->speed, minf(gait->speed, 0.1f));
    return gait->stride > 0 ? smoothstep(gait->speed - margin, gait->speed + margin, fabsf(speed))
                            : 0;
}

int gait_first(const rig_t *rig, float speed) {
    int first = 0;
    for (int i = 0; i < rig->clips.count; i++)
        first = gait_weight(&rig->clips.items[i], speed) < 1 ? first : i;
    return first;
}

stance_t gait_on_bend(const rig_t *rig, const stance_t *standing, double distance, float speed,
                      float curve) {
    stance_t stance = *standing;
    tread_t treads[BONE_LIMIT] = {0};
    for (int i = gait_first(rig, speed); i < rig->clips.count; i++) {
        const rig_clip_t *gait = &rig->clips.items[i];
        float weight = gait_weight(gait, speed);
        if (weight <= 0 || !isfinite(distance))
            continue;
        stance_t own = stance_at_phase(rig, gait, distance / gait->stride);
        stance_mix(&stance, &own, weight, ALL_BONES);
        mix_treads(treads, gait, distance / gait->stride, weight);
    }
    if (curve != 0)
        lean(rig, &stance, clampf(LEAN * curve * speed * speed, -MOST_LEAN, MOST_LEAN));
    plant(rig, &stance, treads, curve);
    return stance;
}

stance_t gait_stance(const rig_t *rig, const stance_t *standing, double distance, float speed) {
    return gait_on_bend(rig, standing, distance, speed, 0);
}
