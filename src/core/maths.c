#include "core/maths.h"

#include <fenv.h>

// The series run in double, so that the one rounding to float is the only error that shows.
static const double pi = 3.14159265358979323846;

static double wrap(double angle) {
    return angle - floor(angle * (0.5 / pi) + 0.5) * (2 * pi);
}

static double sine(double angle) {
    double x = wrap(angle);
    if (x > pi / 2)
        x = pi - x;
    else if (x < -pi / 2)
        x = -pi - x;
    double q = x * x;
    double tail = 1.0 / 362880 + q * (-1.0 / 39916800 + q * (1.0 / 6227020800));
    return x * (1 + q * (-1.0 / 6 + q * (1.0 / 120 + q * (-1.0 / 5040 + q * tail))));
}

// For 0 to 1. Above tan(pi / 8) it measures from pi / 4, where the series is quick again.
static double arctangent(double ratio) {
    bool high = ratio > 0.41421356237309503;
    double x = high ? (ratio - 1) / (ratio + 1) : ratio;
    double q = x * x;
    double tail = 1.0 / 9 + q * (-1.0 / 11 + q * (1.0 / 13 + q * (-1.0 / 15)));
    return (high ? pi / 4 : 0) +
           x * (1 + q * (-1.0 / 3 + q * (1.0 / 5 + q * (-1.0 / 7 + q * tail))));
}

float maths_sin(float angle) {
    return (float)sine(angle);
}

float maths_cos(float angle) {
    return (float)sine(angle + pi / 2);
}

float maths_atan2(float y, float x) {
    double across = fabsf(x), up = fabsf(y);
    if (across == 0 && up == 0)
        return 0;
    double angle = up <= across ? arctangent(up / across) : pi / 2 - arctangent(across / up);
    if (x < 0)
        angle = pi - angle;
    return (float)(y < 0 ? -angle : angle);
}

float maths_wrap(float angle) {
    return (float)wrap(angle);
}

int32_t maths_round(float value) {
    const float limit = 1 << 30;
    return isnan(value) ? 0 : (int32_t)floor(clampf(value, -limit, limit) + 0.5);
}

void maths_reset_flags(void) {
    fesetenv(FE_DFL_ENV);
}

vec3_t vec3_perpendicular(vec3_t v) {
    vec3_t other = fabsf(v.y) < fabsf(v.x) + fabsf(v.z) ? VEC3_UP : VEC3_RIGHT;
    return vec3_unit(vec3_cross(v, other));
}

vec3_t vec3_nearest_on_segment(vec3_t point, vec3_t from, vec3_t to) {
    vec3_t span = vec3_sub(to, from);
    float squared = vec3_dot(span, span);
    float t = squared > 0 ? vec3_dot(vec3_sub(point, from), span) / squared : 0;
    return vec3_along(from, span, clampf(t, 0, 1));
}

vec3_t vec3_spline(vec3_t a, vec3_t b, vec3_t c, vec3_t d, float t) {
    vec3_t eased = vec3_lerp(b, c, t * t * (3 - 2 * t));
    eased = vec3_along(eased, vec3_sub(c, a), t * (1 - t) * (1 - t) / 2);
    return vec3_along(eased, vec3_sub(b, d), t * t * (1 - t) / 2);
}

vec3_t vec3_from_angles(float yaw, float pitch) {
    float level = maths_cos(pitch);
    return (vec3_t){-maths_sin(yaw) * level, maths_sin(pitch), -maths_cos(yaw) * level};
}

float vec3_yaw(vec3_t direction) {
    return maths_atan2(-direction.x, -direction.z);
}

float vec3_pitch(vec3_t direction) {
    return maths_atan2(direction.y, vec3_length(vec3_flat(direction)));
}

quat_t quat_from_axis(vec3_t unit_axis, float angle) {
    vec3_t v = vec3_scale(unit_axis, maths_sin(angle / 2));
    return (quat_t){v.x, v.y, v.z, maths_cos(angle / 2)};
}

quat_t quat_from_angles(float yaw, float pitch) {
    return quat_mul(quat_from_axis(VEC3_UP, yaw), quat_from_axis(VEC3_RIGHT, pitch));
}

quat_t quat_from_turn(vec3_t degrees) {
    vec3_t turn = vec3_scale(degrees, DEGREE);
    return quat_mul(quat_from_angles(turn.y, turn.x), quat_from_axis((vec3_t){0, 0, 1}, turn.z));
}

quat_t quat_between(vec3_t from, vec3_t to) {
    from = vec3_unit(from);
    to = vec3_unit(to);
    float alike = 1 + vec3_dot(from, to);
    vec3_t axis = alike < 1e-6f ? vec3_perpendicular(from) : vec3_cross(from, to);
    return quat_unit((quat_t){axis.x, axis.y, axis.z, alike});
}

quat_t quat_mul(quat_t a, quat_t b) {
    return (quat_t){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

quat_t quat_unit(quat_t q) {
    float length = sqrtf(quat_dot(q, q));
    if (length < 1e-12f)
        return QUAT_IDENTITY;
    return (quat_t){q.x / length, q.y / length, q.z / length, q.w / length};
}

quat_t quat_lerp(quat_t a, quat_t b, float t) {
    float sign = quat_dot(a, b) < 0 ? -1 : 1;
    return quat_unit((quat_t){lerpf(a.x, b.x * sign, t), lerpf(a.y, b.y * sign, t),
                              lerpf(a.z, b.z * sign, t), lerpf(a.w, b.w * sign, t)});
}

float quat_angle(quat_t a, quat_t b) {
    quat_t between = quat_mul((quat_t){-a.x, -a.y, -a.z, a.w}, b);
    return 2 *
           maths_atan2(vec3_length((vec3_t){between.x, between.y, between.z}), fabsf(between.w));
}

vec3_t quat_rotate(quat_t q, vec3_t v) {
    vec3_t axis = {q.x, q.y, q.z};
    vec3_t twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_along(v, twice, q.w), vec3_cross(axis, twice));
}

pose_t pose_levelled(pose_t pose) {
    // The right ear gives the heading even when the eyes look straight up or down.
    float yaw = vec3_yaw(quat_rotate(pose.rotation, VEC3_RIGHT)) + PI / 2;
    return (pose_t){pose.position, quat_from_angles(yaw, 0)};
}
