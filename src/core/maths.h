// Maths that gives the same bits on every compiler and processor, which libm does not promise.
// Space is right-handed and in metres: x right, y up, -z ahead. Angles are radians; yaw turns left
// and pitch looks up.
#pragma once
#include "core/base.h"

#include <math.h>

#define PI 3.14159265358979323846f
#define TAU (2 * PI)
#define DEGREE (PI / 180)

typedef struct {
    float x, y, z;
} vec3_t;

typedef struct {
    float x, y, z, w;
} quat_t;

typedef struct {
    vec3_t position;
    quat_t rotation;
} pose_t;

// sRGB, 0 to 1, with opacity.
typedef struct {
    float r, g, b, a;
} colour_t;

#define VEC3_UP ((vec3_t){0, 1, 0})
#define VEC3_AHEAD ((vec3_t){0, 0, -1})
#define VEC3_RIGHT ((vec3_t){1, 0, 0})
#define QUAT_IDENTITY ((quat_t){0, 0, 0, 1})

// Each is within a millionth of the true value.
float maths_sin(float angle);
float maths_cos(float angle);
float maths_atan2(float y, float x);
// The same angle, between -PI and PI.
float maths_wrap(float angle);
// To the nearest whole number within +-2^30. NaN gives 0.
int32_t maths_round(float value);
// Makes this thread round to nearest and keep denormals, whatever a loaded library has set.
void maths_reset_flags(void);

static inline float minf(float a, float b) {
    return a < b ? a : b;
}
static inline float maxf(float a, float b) {
    return a > b ? a : b;
}
static inline float clampf(float value, float low, float high) {
    return minf(maxf(value, low), high);
}
static inline int clampi(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}
static inline float lerpf(float a, float b, float t) {
    return a + (b - a) * t;
}

// Eases from 0 at `from` to 1 at `to`.
static inline float smoothstep(float from, float to, float value) {
    float t = clampf((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline vec3_t vec3_add(vec3_t a, vec3_t b) {
    return (vec3_t){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline vec3_t vec3_sub(vec3_t a, vec3_t b) {
    return (vec3_t){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline vec3_t vec3_scale(vec3_t v, float by) {
    return (vec3_t){v.x * by, v.y * by, v.z * by};
}

// from + direction * distance
static inline vec3_t vec3_along(vec3_t from, vec3_t direction, float distance) {
    return vec3_add(from, vec3_scale(direction, distance));
}

static inline vec3_t vec3_lerp(vec3_t a, vec3_t b, float t) {
    return vec3_along(a, vec3_sub(b, a), t);
}
static inline vec3_t vec3_min(vec3_t a, vec3_t b) {
    return (vec3_t){minf(a.x, b.x), minf(a.y, b.y), minf(a.z, b.z)};
}
static inline vec3_t vec3_max(vec3_t a, vec3_t b) {
    return (vec3_t){maxf(a.x, b.x), maxf(a.y, b.y), maxf(a.z, b.z)};
}

// The horizontal part.
static inline vec3_t vec3_flat(vec3_t v) {
    return (vec3_t){v.x, 0, v.z};
}
static inline float vec3_dot(vec3_t a, vec3_t b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline vec3_t vec3_cross(vec3_t a, vec3_t b) {
    return (vec3_t){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline float vec3_length(vec3_t v) {
    return sqrtf(vec3_dot(v, v));
}
static inline float vec3_distance(vec3_t a, vec3_t b) {
    return vec3_length(vec3_sub(a, b));
}

// Zero stays zero.
static inline vec3_t vec3_unit(vec3_t v) {
    float length = vec3_length(v);
    return length > 1e-12f ? vec3_scale(v, 1 / length) : (vec3_t){0};
}

// Shortened to `most` if it is longer.
static inline vec3_t vec3_limit(vec3_t v, float most) {
    float squared = vec3_dot(v, v);
    return squared > most * most ? vec3_scale(v, most / sqrtf(squared)) : v;
}

// The part of `v` at right angles to the unit vector `normal`.
static inline vec3_t vec3_reject(vec3_t v, vec3_t normal) {
    return vec3_along(v, normal, -vec3_dot(v, normal));
}

// Some unit vector at right angles to `v`.
vec3_t vec3_perpendicular(vec3_t v);
vec3_t vec3_nearest_on_segment(vec3_t point, vec3_t from, vec3_t to);
// A smooth curve from `b` to `c`, which has come from `a` and goes on to `d`.
vec3_t vec3_spline(vec3_t a, vec3_t b, vec3_t c, vec3_t d, float t);
// The unit vector that a yaw and pitch look along, and the way back.
vec3_t vec3_from_angles(float yaw, float pitch);
float vec3_yaw(vec3_t direction);
float vec3_pitch(vec3_t direction);

quat_t quat_from_axis(vec3_t unit_axis, float angle);
quat_t quat_from_angles(float yaw, float pitch);
// From degrees about x, y and z, as content gives them. z is first and y last.
quat_t quat_from_turn(vec3_t degrees);
// The shortest turn from one direction to another. Zero gives the identity.
quat_t quat_between(vec3_t from, vec3_t to);
// Turns by `b` and then by `a`.
quat_t quat_mul(quat_t a, quat_t b);
// Zero gives the identity.
quat_t quat_unit(quat_t q);
// By the shorter way round.
quat_t quat_lerp(quat_t a, quat_t b, float t);
// How far apart two turns are, from 0 to PI.
float quat_angle(quat_t a, quat_t b);
vec3_t quat_rotate(quat_t q, vec3_t v);
// With only its yaw.
pose_t pose_levelled(pose_t pose);

static inline float quat_dot(quat_t a, quat_t b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

// Undoes a turn.
static inline quat_t quat_inverse(quat_t q) {
    return (quat_t){-q.x, -q.y, -q.z, q.w};
}

// Where a point given relative to `pose` lies in the world.
static inline vec3_t pose_apply(pose_t pose, vec3_t point) {
    return vec3_add(pose.position, quat_rotate(pose.rotation, point));
}

// Where `inner`, which is given within `outer`, is in the space that holds `outer`.
static inline pose_t pose_mul(pose_t outer, pose_t inner) {
    return (pose_t){pose_apply(outer, inner.position), quat_mul(outer.rotation, inner.rotation)};
}
