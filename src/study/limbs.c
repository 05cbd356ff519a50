#include "study/limbs.h"

#include "core/memory.h"

#include <stdlib.h>

// The right shoulder, from a headset's eyes. It is the same for everyone, so that fitting the
// headset again changes no measure.
#define SHOULDER ((vec3_t){0.17f, -0.2f, 0.08f})
#define DOWN ((vec3_t){0, -1, 0})
#define MOSTLY \
    0.9 // The share of an arm's time in which the trunk must be seen, to measure from it.

typedef struct {
    const trace_t *trace;
    int count;
    arena_t *arena;
} maker_t;

// What a curve follows, at one row of a trace. NaN if it was not tracked.
typedef vec3_t (*placer_t)(const trace_t *trace, int row, int side);

static vec3_t joint(const trace_t *trace, int row, int which) {
    return trace->points[which].places[row];
}

static vec3_t wrist_from_shoulder(const trace_t *trace, int row, int side) {
    return vec3_sub(joint(trace, row, JOINT_WRIST + side),
                    joint(trace, row, JOINT_SHOULDER + side));
}

static vec3_t upper_arm(const trace_t *trace, int row, int side) {
    return vec3_sub(joint(trace, row, JOINT_ELBOW + side),
                    joint(trace, row, JOINT_SHOULDER + side));
}

static vec3_t thigh(const trace_t *trace, int row, int side) {
    return vec3_sub(joint(trace, row, JOINT_KNEE + side), joint(trace, row, JOINT_HIP + side));
}

static vec3_t down_the_trunk(const trace_t *trace, int row, int side) {
    (void)side;
    vec3_t hips = vec3_add(joint(trace, row, JOINT_HIP), joint(trace, row, JOINT_HIP + 1));
    vec3_t top = vec3_add(joint(trace, row, JOINT_SHOULDER), joint(trace, row, JOINT_SHOULDER + 1));
    return vec3_scale(vec3_sub(hips, top), 0.5f);
}

static vec3_t across_shoulders(const trace_t *trace, int row, int side) {
    (void)side;
    return vec3_sub(joint(trace, row, JOINT_SHOULDER + SIDE_RIGHT),
                    joint(trace, row, JOINT_SHOULDER + SIDE_LEFT));
}

static vec3_t worn_hand(const trace_t *trace, int row, int side) {
    return joint(trace, row, TRACKED_LEFT + side);
}

static vec3_t across_head(const trace_t *trace, int row, int side) {
    (void)side;
    return vec3_scale(quat_rotate(trace->points[TRACKED_HEAD].turns[row], VEC3_RIGHT), 0.5f);
}

static vec3_t worn_arm(const trace_t *trace, int row, int side) {
    vec3_t right = vec3_unit(vec3_flat(across_head(trace, row, side)));
    vec3_t shoulder = vec3_along(joint(trace, row, TRACKED_HEAD), VEC3_UP, SHOULDER.y);
    shoulder = vec3_along(shoulder, right, SHOULDER.x * side_sign(side));
    shoulder = vec3_along(shoulder, vec3_cross(right, VEC3_UP), SHOULDER.z);
    return vec3_sub(worn_hand(trace, row, side), shoulder);
}

static vec3_t held_top(const trace_t *trace, int row, int side) {
    (void)side;
    return vec3_scale(quat_rotate(trace->points[0].turns[row], VEC3_AHEAD), 0.5f);
}

static bool is_held(const trace_t *trace) {
    return !trace->points[0].places;
}

static curve_t curve_of_places(maker_t maker, placer_t placer, int side) {
    const trace_t *trace = maker.trace;
    curve_point_t *points = memory_alloc(sizeof *points * ((size_t)trace->count + 1));
    for (int row = 0; row < trace->count; row++) {
        vec3_t place = placer(trace, row, side);
        points[row] = (curve_point_t){place.x, place.y, place.z, 0};
    }
    curve_t curve =
        curve_make((raw_curve_t){trace->played, points, trace->count, .terse = is_held(trace)},
                   maker.count, maker.arena);
    free(points);
    return curve;
}

static curve_t curve_of_turns(maker_t maker, int point) {
    const trace_t *trace = maker.trace;
    return curve_make((raw_curve_t){trace->played, trace->points[point].turns, trace->count, true,
                                    is_held(trace)},
                      maker.count, maker.arena);
}

// Makes room for the angles of a bone, and finds how much its jitter turns it.
static joint_angle_t begin_angle(const curve_t *bone, arena_t *arena) {
    double length = 0, seen = 0;
    for (int i = 0; i < bone->count; i++)
        if (curve_has(bone, i)) {
            length += vec3_length(curve_place(bone, i));
            seen++;
        }
    return (joint_angle_t){{ARENA_NEW(arena, float, bone->count), seen ? bone->count : 0},
                           length > 0 ? bone->jitter * seen / length / DEGREE : 0};
}

static bool mostly_with(const curve_t *trunk, const curve_t *arm) {
    int seen = 0, both = 0;
    for (int i = 0; i < arm->count; i++) {
        seen += curve_has(arm, i);
        both += curve_has(arm, i) && curve_has(trunk, i);
    }
    return both > MOSTLY * seen;
}

// From the trunk, so that leaning or a tilted camera adds nothing; or else from the vertical.
static joint_angle_t lift_of(curve_t arm, const curve_t *trunk, arena_t *arena) {
    joint_angle_t lift = begin_angle(&arm, arena);
    bool upon_trunk = trunk->points && mostly_with(trunk, &arm);
    for (int i = 0; i < lift.angles.count; i++) {
        vec3_t way = curve_place(&arm, i), down = upon_trunk ? curve_place(trunk, i) : DOWN;
        lift.angles.items[i] =
            atan2f(vec3_length(vec3_cross(way, down)), vec3_dot(way, down)) / DEGREE;
    }
    return lift;
}

static joint_angle_t turn_of(curve_t across, arena_t *arena) {
    joint_angle_t turn = begin_angle(&across, arena);
    vec3_t usual = {0};
    for (int i = 0; i < across.count; i++)
        if (curve_has(&across, i))
            usual = vec3_add(usual, vec3_flat(curve_place(&across, i)));
    for (int i = 0; i < turn.angles.count; i++) {
        vec3_t way = vec3_flat(curve_place(&across, i));
        turn.angles.items[i] = atan2f(vec3_cross(usual, way).y, vec3_dot(usual, way)) / DEGREE;
        // Turning right round is a gap, and not a swing from one side to the other.
        if (i > 0 && fabsf(turn.angles.items[i] - turn.angles.items[i - 1]) > 180)
            turn.angles.items[i] = NAN;
    }
    return turn;
}

static void take_body(limbs_t *limbs, maker_t maker) {
    curve_t trunk = curve_of_places(maker, down_the_trunk, 0);
    for (int side = 0; side < SIDE_COUNT; side++) {
        limbs->hands[side] = curve_of_places(maker, wrist_from_shoulder, side);
        limbs->knees[side] = curve_of_places(maker, thigh, side);
        curve_t arm = curve_of_places(maker, upper_arm, side);
        limbs->lifts[side] = lift_of(arm.count ? arm : limbs->hands[side], &trunk, maker.arena);
    }
    limbs->turn = turn_of(curve_of_places(maker, across_shoulders, 0), maker.arena);
}

// A headset sees hands better than a camera does, but can only guess at arms.
static void take_headset(limbs_t *limbs, maker_t maker) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        curve_t hand = curve_of_places(maker, worn_hand, side);
        limbs->hands[side] = hand.count ? hand : limbs->hands[side];
        limbs->grips[side] = curve_of_turns(maker, TRACKED_LEFT + side);
        if (!limbs->lifts[side].angles.count)
            limbs->lifts[side] =
                lift_of(curve_of_places(maker, worn_arm, side), &(curve_t){0}, maker.arena);
    }
    limbs->head = curve_of_turns(maker, TRACKED_HEAD);
    if (!limbs->turn.angles.count)
        limbs->turn = turn_of(curve_of_places(maker, across_head, 0), maker.arena);
}

static void take_held(limbs_t *limbs, maker_t maker, int side) {
    if (!limbs->grips[side].count)
        limbs->grips[side] = curve_of_turns(maker, 0);
    if (!limbs->lifts[side].angles.count)
        limbs->lifts[side] =
            lift_of(curve_of_places(maker, held_top, side), &(curve_t){0}, maker.arena);
}

limbs_t limbs_make(const traces_t *traces, arena_t *arena) {
    limbs_t limbs = {(int)(fmin(traces->seconds, TICK_LIMIT * TICK_SECONDS) * CURVE_RATE) + 1};
    for (int kind = 0; kind < TRACE_COUNT; kind++) {
        maker_t maker = {&traces->all[kind], limbs.count, arena};
        if (maker.trace->count == 0)
            continue;
        if (kind == TRACE_BODY)
            take_body(&limbs, maker);
        else if (kind == TRACE_HEADSET)
            take_headset(&limbs, maker);
        else
            take_held(&limbs, maker, kind - TRACE_HELD);
    }
    return limbs;
}
