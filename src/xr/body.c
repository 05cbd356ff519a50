#include "xr/body.h"

// An arm with a controller is about twice the shoulders' span. The rest is for the trunk, which
// twists and leans without the head.
#define REACH_SPANS 2.0f
#define REACH_SLACK 0.3f

void centre_move(centre_t *centre, int64_t time) {
    centre->before = centre->origin;
    centre->time = time;
    centre->settled = false;
}

void centre_measure(centre_t *centre, int64_t time, vec3_t head, float floor) {
    centre_move(centre, time);
    centre->height = isnan(floor) ? 0 : head.y - floor;
    centre_settle(centre, head, floor);
}

bool centre_is_due(const centre_t *centre, int64_t time) {
    return !centre->settled && time >= centre->time;
}

void centre_settle(centre_t *centre, vec3_t head, float floor) {
    centre->origin = head;
    if (centre->height > 0 && !isnan(floor))
        centre->origin.y = floor + centre->height;
    centre->settled = true;
}

vec3_t centre_origin(const centre_t *centre, int64_t time) {
    return time < centre->time ? centre->before : centre->origin;
}

pose_t head_level(pose_t head) {
    // From its right, which stays level however far up or down it looks.
    vec3_t ahead = vec3_cross(VEC3_UP, quat_rotate(head.rotation, VEC3_RIGHT));
    return (pose_t){head.position, quat_from_axis(VEC3_UP, vec3_yaw(ahead))};
}

static bool within(float value, float least, float most) {
    return value >= least && value <= most;
}

bool shoulders_measure(pose_t head, const vec3_t hands[2], shoulders_t *out) {
    quat_t facing = head_level(head).rotation;
    shoulders_t found = {0};
    for (int hand = 0; hand < 2; hand++) {
        vec3_t offset = vec3_sub(hands[hand], head.position);
        float aside = vec3_dot(offset, quat_rotate(facing, VEC3_RIGHT)) * (hand ? 1 : -1);
        float ahead = vec3_dot(offset, quat_rotate(facing, VEC3_AHEAD));
        if (!within(aside, 0.08f, 0.35f) || !within(-offset.y, 0.05f, 0.4f) ||
            !within(ahead, -0.3f, 0.15f))
            return false;
        found.span += aside;
        found.drop -= offset.y / 2;
    }
    *out = found;
    return true;
}

vec3_t shoulders_limit(shoulders_t shoulders, pose_t head, int hand, vec3_t place) {
    vec3_t offset = {shoulders.span * (hand - 0.5f), -shoulders.drop, 0};
    vec3_t shoulder = pose_apply(head_level(head), offset);
    float reach = REACH_SPANS * shoulders.span + REACH_SLACK;
    return vec3_add(shoulder, vec3_limit(vec3_sub(place, shoulder), reach));
}
