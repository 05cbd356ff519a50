#include "games/sword/sweep.h"

// Neither moves further than this between two looks, so only a graze of a millimetre or two
// escapes.
#define STEP 0.02f

static pose_t blade_at(const pose_t blade[2], float t) {
    return (pose_t){vec3_lerp(blade[0].position, blade[1].position, t),
                    quat_lerp(blade[0].rotation, blade[1].rotation, t)};
}

// A thrust has no plane of its own, and cuts along the blade's flat.
static contact_t describe(pose_t blade, vec3_t touched, vec3_t travel, vec3_t middle) {
    vec3_t across = vec3_cross(quat_rotate(blade.rotation, VEC3_AHEAD), vec3_unit(travel));
    vec3_t normal =
        vec3_length(across) > 0.01f ? vec3_unit(across) : quat_rotate(blade.rotation, VEC3_RIGHT);
    return (contact_t){middle, normal, vec3_dot(vec3_sub(touched, middle), normal)};
}

bool sweep_blade(const sword_world_t *world, const pose_t blade[2], const vec3_t melon[2],
                 contact_t *out) {
    float length = world->tuning->blade_length;
    float shift =
        vec3_distance(blade[0].position, blade[1].position) + vec3_distance(melon[0], melon[1]);
    if (vec3_distance(blade[0].position, melon[0]) > length + world->radius + shift)
        return false;
    int steps =
        1 + (int)((shift + length * quat_angle(blade[0].rotation, blade[1].rotation)) / STEP);
    for (int i = 1; i <= steps; i++) {
        float t = (float)i / (float)steps, before = (float)(i - 1) / (float)steps;
        pose_t now = blade_at(blade, t);
        vec3_t middle = vec3_lerp(melon[0], melon[1], t);
        vec3_t touched = vec3_nearest_on_segment(middle, now.position, blade_tip(world, now));
        if (vec3_distance(touched, middle) > world->radius)
            continue;
        vec3_t part = vec3_scale(VEC3_AHEAD, vec3_distance(touched, now.position));
        vec3_t was = vec3_sub(pose_apply(blade_at(blade, before), part),
                              vec3_lerp(melon[0], melon[1], before));
        *out = describe(now, touched, vec3_sub(vec3_sub(touched, middle), was), middle);
        return true;
    }
    return false;
}
