#include "xr/steady.h"

#include "core/system.h"

#define HOLD (SECOND / 2)
#define BELIEVE (SECOND / 6)
// A hard throw, and a flick of the wrist, with room for a device that reports in steps.
#define TOP_SPEED 12.0f
#define TOP_TURN (1800 * DEGREE)
#define PLACE_SLACK 0.05f
#define TURN_SLACK (10 * DEGREE)
// Given long enough, a hand could be anywhere, and every glitch would pass.
#define LONGEST_STEP 0.02f

static bool could_move(pose_t from, pose_t to, int64_t time) {
    float seconds = clampf((float)time / SECOND, 0, LONGEST_STEP);
    return vec3_distance(from.position, to.position) <= PLACE_SLACK + TOP_SPEED * seconds &&
           quat_angle(from.rotation, to.rotation) <= TURN_SLACK + TOP_TURN * seconds;
}

static bool is_finite(const pose_t *pose) {
    quat_t q = pose->rotation;
    return isfinite(vec3_length(pose->position) + q.x + q.y + q.z + q.w);
}

static bool has_stayed(steady_t *steady, pose_t seen, int64_t time) {
    if (!steady->doubted_time || !could_move(steady->doubted, seen, time - steady->doubted_time))
        steady->doubted_since = time;
    steady->doubted = seen;
    steady->doubted_time = time;
    return time - steady->doubted_since >= BELIEVE;
}

bool steady_follow(steady_t *steady, const pose_t *seen, int64_t time) {
    bool held = steady->time && time - steady->time <= HOLD;
    if (!seen || !is_finite(seen))
        return held;
    if (!held || could_move(steady->pose, *seen, time - steady->time) ||
        has_stayed(steady, *seen, time))
        *steady = (steady_t){*seen, .time = time};
    return true;
}
