#include "scene/gait.h"

// One gait gives way to the next within this share of the speed at which that begins.
#define CHANGE_OVER 0.08f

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

static void mix_treads(tread_t *treads, const rig_clip_t *gait, double phase, float weight) {
    for (int i = 0; i < gait->steps.count; i++) {
        tread_t own = tread_at(gait, phase - gait->steps.items[i]);
        treads[i] = (tread_t){vec3_lerp(treads[i].shift, own.shift, weight),
                              lerpf(treads[i].curl, own.curl, weight)};
    }
}

static void plant(const rig_t *rig, stance_t *stance, const tread_t *treads) {
    for (int bone = 0; bone < rig->bone_count; bone++) {
        if (!rig->bones[bone].foot)
            continue;
        stance_reach(rig, stance, bone, vec3_add(rig->bones[bone].at, treads->shift));
        stance_face(rig, stance, bone, quat_from_axis(VEC3_RIGHT, -treads->curl));
        treads++;
    }
}

stance_t gait_stance(const rig_t *rig, const stance_t *standing, double distance, float speed) {
    stance_t stance = *standing;
    tread_t treads[BONE_LIMIT] = {0};
    for (int i = 0; i < rig->clips.count; i++) {
        const rig_clip_t *gait = &rig->clips.items[i];
        float margin = maxf(CHANGE_OVER * gait->speed, minf(gait->speed, 0.1f));
        float weight = smoothstep(gait->speed - margin, gait->speed + margin, fabsf(speed));
        if (gait->stride <= 0 || weight <= 0 || !isfinite(distance))
            continue;
        stance_t own = stance_at_phase(rig, gait, distance / gait->stride);
        stance_mix(&stance, &own, weight, ALL_BONES);
        mix_treads(treads, gait, distance / gait->stride, weight);
    }
    plant(rig, &stance, treads);
    return stance;
}
