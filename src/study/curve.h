// A curve is a raw trace made fit to measure: rid of glitches, brought to an even rate and smoothed
// with no lag. Nothing is made up across a gap, so it comes in runs with NaN between them.
#pragma once
#include "core/arena.h"
#include "core/maths.h"

enum { CURVE_RATE = 100 };

// A place in metres, with a `w` of zero, or a turn. Two turns that are a radian apart are half a
// metre apart as points, like the tip of a short stick, so the same thresholds suit both.
typedef quat_t curve_point_t;

#define CURVE_DEGREES (2 / DEGREE) // That a turn goes through, for each metre of its curve.
#define CURVE_NOWHERE ((curve_point_t){NAN, NAN, NAN, NAN})

typedef struct {
    const double *seconds; // Of play.
    const curve_point_t *points;
    int count;
    bool turns;
    bool terse; // Its tracker says nothing while it is still.
} raw_curve_t;

typedef struct {
    curve_point_t *points; // From the start of the play. NULL, with no count, if none was tracked.
    int count;
    bool turns;
    float jitter; // How far the raw points typically were from the truth.
} curve_t;

curve_t curve_make(raw_curve_t raw, int count, arena_t *arena);
// In metres a second, along a chord that is longer the more the tracker jitters. `index` must be
// tracked.
float curve_speed(const curve_t *curve, int index);

static inline bool curve_has(const curve_t *curve, int index) {
    return index >= 0 && index < curve->count && !isnan(curve->points[index].x);
}

static inline vec3_t curve_place(const curve_t *curve, int index) {
    return (vec3_t){curve->points[index].x, curve->points[index].y, curve->points[index].z};
}

static inline float curve_apart(curve_point_t a, curve_point_t b) {
    curve_point_t way = {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
    return sqrtf(quat_dot(way, way));
}
