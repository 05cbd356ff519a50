#include "editor/lookout.h"

#define PITCH_LIMIT (88 * DEGREE)
#define NEAREST 2.0f
#define FARTHEST 3000.0f
#define ZOOM_STEP 0.84f

float ray_to_plane(ray_t ray, vec3_t through, vec3_t normal) {
    float along = vec3_dot(vec3_sub(through, ray.origin), normal) / vec3_dot(ray.direction, normal);
    return along > 0 ? along : INFINITY;
}

static quat_t rotation_of(const lookout_t *lookout) {
    if (lookout_turns(lookout))
        return quat_from_angles(lookout->yaw, lookout->pitch);
    if (lookout->mode == LOOKOUT_TOP)
        return quat_from_angles(0, -PI / 2);
    if (lookout->mode == LOOKOUT_SIDE)
        return quat_from_angles((lookout->quarters + 1) * PI / 2, 0);
    return quat_mul(lookout->plane.rotation, quat_from_angles(PI / 2, 0));
}

static vec3_t ahead_of(const lookout_t *lookout) {
    return quat_rotate(rotation_of(lookout), VEC3_AHEAD);
}

pose_t lookout_pose(const lookout_t *lookout) {
    return (pose_t){vec3_along(lookout->pivot, ahead_of(lookout), -lookout->distance),
                    rotation_of(lookout)};
}

// A narrow view is more like a plan.
float lookout_fov(const lookout_t *lookout) {
    return (lookout_turns(lookout) ? 55 : 32) * DEGREE;
}

// How much of the world it takes in at the pivot, from the bottom to the top.
static float span_of(const lookout_t *lookout) {
    return 2 * lookout->distance * tanf(lookout_fov(lookout) / 2);
}

static void place(lookout_t *lookout, vec3_t pivot, float distance) {
    vec3_t from = lookout->plane.position;
    if (lookout->mode == LOOKOUT_SIDE_ON)
        pivot = vec3_add(from, vec3_reject(vec3_sub(pivot, from), ahead_of(lookout)));
    lookout->pivot = vec3_limit(pivot, 4 * FARTHEST);
    lookout->distance = clampf(distance, NEAREST, FARTHEST);
}

void lookout_set_mode(lookout_t *lookout, lookout_mode_t mode) {
    float span = span_of(lookout);
    if (mode == LOOKOUT_SIDE && lookout->mode == mode)
        lookout->quarters = (lookout->quarters + 1) % 4;
    lookout->mode = mode;
    place(lookout, lookout->pivot, lookout->distance * span / span_of(lookout));
}

void lookout_slide(lookout_t *lookout, float right, float down, float height) {
    vec3_t way = quat_rotate(rotation_of(lookout), (vec3_t){-right, down, 0});
    place(lookout, vec3_along(lookout->pivot, way, span_of(lookout) / height), lookout->distance);
}

void lookout_turn(lookout_t *lookout, float right, float down, float height) {
    if (!lookout_turns(lookout)) {
        lookout_slide(lookout, right, down, height);
        return;
    }
    vec3_t eye = lookout_pose(lookout).position;
    float pace = (lookout->mode == LOOKOUT_FLY ? 2 : PI) / height;
    lookout->yaw = maths_wrap(lookout->yaw - right * pace);
    lookout->pitch = clampf(lookout->pitch - down * pace, -PITCH_LIMIT, PITCH_LIMIT);
    if (lookout->mode == LOOKOUT_FLY)
        lookout->pivot = vec3_along(eye, ahead_of(lookout), lookout->distance);
}

void lookout_anchor(lookout_t *lookout, vec3_t anchor) {
    vec3_t eye = lookout_pose(lookout).position, ahead = ahead_of(lookout);
    float depth = vec3_dot(vec3_sub(anchor, eye), ahead);
    if (!lookout_is_level(lookout) && depth > NEAREST && depth < FARTHEST)
        place(lookout, vec3_along(eye, ahead, depth), depth);
}

void lookout_zoom(lookout_t *lookout, ray_t ray, float steps) {
    float distance = clampf(lookout->distance * powf(ZOOM_STEP, steps), NEAREST, FARTHEST);
    vec3_t aim =
        vec3_along(ray.origin, ray.direction, ray_to_plane(ray, lookout->pivot, ahead_of(lookout)));
    place(lookout, vec3_lerp(aim, lookout->pivot, distance / lookout->distance), distance);
}

void lookout_move(lookout_t *lookout, vec3_t push, float seconds) {
    quat_t turn =
        lookout->mode == LOOKOUT_ORBIT ? quat_from_angles(lookout->yaw, 0) : rotation_of(lookout);
    vec3_t way = lookout_turns(lookout)
                     ? vec3_along(quat_rotate(turn, vec3_flat(push)), VEC3_UP, push.y)
                     : quat_rotate(turn, (vec3_t){push.x, -push.z, 0});
    float nearer = lookout_turns(lookout) ? 1 : expf(push.y * seconds);
    place(lookout, vec3_along(lookout->pivot, way, maxf(0.7f * span_of(lookout), 12) * seconds),
          lookout->distance * nearer);
}

void lookout_centre(lookout_t *lookout, vec3_t middle) {
    place(lookout, middle, lookout->distance);
}

void lookout_frame(lookout_t *lookout, vec3_t middle, float radius) {
    place(lookout, middle, 1.05f * radius / tanf(lookout_fov(lookout) / 2));
}
