#include "study/kinematics.h"

#include "core/text.h"
#include "study/quantile.h"
#include "study/reach.h"
#include "study/smoothness.h"

#include <stdlib.h>
#include <string.h>

// Seconds. A movement that starts sooner was already on its way, and a later one is no answer.
#define QUICKEST_REACTION 0.1
#define SLOWEST_REACTION 2.0
#define BRISK 0.75 // The quantile of reaches' peaks that is the peak speed.

// What is known of each point of a play.
enum { SEEN = 1, MOVING = 2, LEAD_SEEN = 4, LEAD_MOVING = 8 };

// clang-format off
const measure_t kinematic_measures[KINEMATIC_COUNT] = {
    {"tracked_time", N_("Time tracked"), "s", 1},
    {"moving_time", N_("Time spent moving"), "s", 1},
    {"moving_share", N_("Share of the time spent moving"), "%", 0},
    {"left_arm_range", N_("Left arm's range"), "°", 0},
    {"right_arm_range", N_("Right arm's range"), "°", 0},
    {"symmetry", N_("Symmetry of the arms"), "%", 0},
    {"turn_left", N_("Turn to the left"), "°", 0},
    {"turn_right", N_("Turn to the right"), "°", 0},
    {"tempo", N_("Tempo"), "/min", 0},
    {"rhythm_unevenness", N_("Unevenness of rhythm"), "%", 1},
    {"left_peak_speed", N_("Left hand's peak speed"), "m/s", 2},
    {"right_peak_speed", N_("Right hand's peak speed"), "m/s", 2},
    {"left_peak_spin", N_("Left hand's peak turning speed"), "°/s", 0},
    {"right_peak_spin", N_("Right hand's peak turning speed"), "°/s", 0},
    {"left_sparc", N_("Left hand's smoothness (SPARC)"), "", 2},
    {"right_sparc", N_("Right hand's smoothness (SPARC)"), "", 2},
    {"left_log_jerk", N_("Left hand's smoothness (log jerk)"), "", 2},
    {"right_log_jerk", N_("Right hand's smoothness (log jerk)"), "", 2},
    {"left_path_efficiency", N_("Left hand's path efficiency"), "%", 0},
    {"right_path_efficiency", N_("Right hand's path efficiency"), "%", 0},
    {"left_hand_path", N_("Left hand's path"), "m", 1},
    {"right_hand_path", N_("Right hand's path"), "m", 1},
    {"left_hand_spin", N_("Left hand's turning"), "°", 0},
    {"right_hand_spin", N_("Right hand's turning"), "°", 0},
    {"head_peak_spin", N_("Head's peak turning speed"), "°/s", 0},
    {"movement_reaction", N_("Time to start moving"), "s", 3},
};
// clang-format on

typedef struct {
    uint8_t *marks;
    int count;
} survey_t;

// What one curve's reaches come to.
typedef struct {
    double length, peak_speed, sparc, jerk, efficiency;
} gait_t;

static void mark(survey_t *survey, const curve_t *curve, const reaches_t *reaches, bool leads) {
    for (int i = 0; i < curve->count; i++)
        survey->marks[i] |= curve_has(curve, i) ? SEEN | leads * LEAD_SEEN : 0;
    for (int n = 0; n < reaches->count; n++) {
        const reach_t *reach = &reaches->items[n];
        for (int i = reach->follows ? reach[-1].to : reach->from; i <= reach->to; i++)
            survey->marks[i] |= MOVING | leads * LEAD_MOVING;
    }
}

static void judge_shapes(const curve_t *curve, const reaches_t *reaches, gait_t *gait) {
    pile_t sparcs = {0}, jerks = {0}, efficiencies = {0}, speeds = {0};
    for (int n = 0; n < reaches->count; n++) {
        const reach_t *reach = &reaches->items[n];
        if (!reach->whole)
            continue;
        speeds.count = 0;
        for (int i = reach->from; i <= reach->to; i++)
            pile_add(&speeds, curve_speed(curve, i));
        pile_add(&sparcs, smoothness_sparc(speeds.items, speeds.count, CURVE_RATE));
        pile_add(&jerks, smoothness_log_jerk(speeds.items, speeds.count));
        pile_add(&efficiencies, 100 * reach_efficiency(curve, reach));
    }
    free(speeds.items);
    gait->sparc = pile_end(&sparcs, 0.5);
    gait->jerk = pile_end(&jerks, 0.5);
    gait->efficiency = pile_end(&efficiencies, 0.5);
}

// Reactions and smoothness are taken from the curves that lead.
static gait_t follow(survey_t *survey, const curve_t *curve, bool leads) {
    reaches_t reaches = reaches_find(curve);
    gait_t gait = {curve->count ? 0 : NAN, NAN, NAN, NAN, NAN};
    pile_t peaks = {0};
    for (int i = 0; i < reaches.count; i++) {
        gait.length += reaches.items[i].length;
        pile_add(&peaks, reaches.items[i].peak_speed);
    }
    gait.peak_speed = pile_end(&peaks, BRISK);
    mark(survey, curve, &reaches, leads);
    if (leads)
        judge_shapes(curve, &reaches, &gait);
    free(reaches.items);
    return gait;
}

static void measure_side(survey_t *survey, const limbs_t *limbs, int side, double *values) {
    bool placed = limbs->hands[side].count > 0;
    gait_t hand = follow(survey, &limbs->hands[side], true);
    gait_t grip = follow(survey, &limbs->grips[side], !placed);
    follow(survey, &limbs->knees[side], false);
    values[KINEMATIC_PATH + side] = hand.length;
    values[KINEMATIC_PEAK_SPEED + side] = hand.peak_speed;
    values[KINEMATIC_SPIN + side] = grip.length * CURVE_DEGREES;
    values[KINEMATIC_PEAK_SPIN + side] = grip.peak_speed * CURVE_DEGREES;
    values[KINEMATIC_SPARC + side] = (placed ? hand : grip).sparc;
    values[KINEMATIC_JERK + side] = (placed ? hand : grip).jerk;
    values[KINEMATIC_EFFICIENCY + side] = (placed ? hand : grip).efficiency;
}

static void measure_angles(const limbs_t *limbs, double *values) {
    swing_t arms[SIDE_COUNT], turn = swing_measure(limbs->turn.angles, limbs->turn.jitter);
    double *ranges = &values[KINEMATIC_RANGE];
    for (int side = 0; side < SIDE_COUNT; side++) {
        arms[side] = swing_measure(limbs->lifts[side].angles, limbs->lifts[side].jitter);
        ranges[side] = arms[side].high - arms[side].low;
    }
    bool right = !(ranges[SIDE_LEFT] >= ranges[SIDE_RIGHT]) && !isnan(ranges[SIDE_RIGHT]);
    values[KINEMATIC_SYMMETRY] = 100 * ranges[!right] / ranges[right];
    values[KINEMATIC_TEMPO] = arms[right].tempo;
    values[KINEMATIC_UNEVENNESS] = arms[right].unevenness;
    values[KINEMATIC_TURN + SIDE_LEFT] = turn.high <= fmax(turn.low, 0) ? 0 : turn.high;
    values[KINEMATIC_TURN + SIDE_RIGHT] = turn.low >= fmin(turn.high, 0) ? 0 : -turn.low;
}

static void measure_time(const survey_t *survey, double *values) {
    double seen = 0, moving = 0;
    for (int i = 0; i < survey->count; i++) {
        seen += (survey->marks[i] & SEEN) != 0;
        moving += (survey->marks[i] & MOVING) != 0;
    }
    seen = seen > 0 ? seen : NAN;
    values[KINEMATIC_TRACKED_TIME] = seen / CURVE_RATE;
    values[KINEMATIC_MOVING_TIME] = isnan(seen) ? NAN : moving / CURVE_RATE;
    values[KINEMATIC_MOVING_SHARE] = 100 * moving / seen;
}

// NaN unless the player was seen to be still from the cue until they moved, before `until`.
static double reaction_to(const survey_t *survey, double cue, double until) {
    double end = fmin(fmin(until, cue + SLOWEST_REACTION) * CURVE_RATE, survey->count);
    for (int i = (int)(cue * CURVE_RATE); i < end && survey->marks[i] & LEAD_SEEN; i++)
        if (survey->marks[i] & LEAD_MOVING) {
            double reaction = (double)i / CURVE_RATE - cue;
            return reaction >= QUICKEST_REACTION ? reaction : NAN;
        }
    return NAN;
}

static double median_reaction(const survey_t *survey, const double *cues, int count) {
    pile_t reactions = {0};
    for (int i = 0; i < count; i++)
        pile_add(&reactions, reaction_to(survey, cues[i], i + 1 < count ? cues[i + 1] : INFINITY));
    return pile_end(&reactions, 0.5);
}

kinematics_t kinematics_of(const traces_t *traces, const double *cues, int cue_count,
                           arena_t *arena) {
    limbs_t limbs = limbs_make(traces, arena);
    survey_t survey = {arena_alloc(arena, (size_t)limbs.count), limbs.count};
    kinematics_t out = {.lifts = {limbs.lifts[SIDE_LEFT].angles, limbs.lifts[SIDE_RIGHT].angles},
                        .turn = limbs.turn.angles};
    bool handed = false;
    for (int side = 0; side < SIDE_COUNT; side++) {
        measure_side(&survey, &limbs, side, out.values);
        handed = handed || limbs.hands[side].count || limbs.grips[side].count;
    }
    out.values[KINEMATIC_HEAD_PEAK_SPIN] =
        follow(&survey, &limbs.head, !handed).peak_speed * CURVE_DEGREES;
    measure_angles(&limbs, out.values);
    measure_time(&survey, out.values);
    out.values[KINEMATIC_REACTION] = median_reaction(&survey, cues, cue_count);
    return out;
}

kinematics_t kinematics_of_play(recording_t *recording, const traces_t *traces, arena_t *arena) {
    const game_t *game = recording_game(recording, &(fault_t){0});
    pile_t cues = {0};
    for (int i = 0; game && game->meaning && i < recording->events.count; i++)
        if (game->meaning(&recording->events.items[i]) == MEANING_CUE)
            pile_add(&cues, (double)recording->events.items[i].tick / TICK_RATE);
    kinematics_t kinematics = kinematics_of(traces, cues.items, cues.count, arena);
    free(cues.items);
    return kinematics;
}

void kinematics_measure(recording_t *recording, double values[KINEMATIC_COUNT]) {
    arena_t arena = {0};
    traces_t traces = traces_read(recording, &arena);
    kinematics_t kinematics = kinematics_of_play(recording, &traces, &arena);
    memcpy(values, kinematics.values, sizeof kinematics.values);
    arena_free(&arena);
}

void kinematics_swap_sides(double values[KINEMATIC_COUNT]) {
    static const kinematic_t pairs[] = {KINEMATIC_RANGE,      KINEMATIC_TURN,  KINEMATIC_PEAK_SPEED,
                                        KINEMATIC_PEAK_SPIN,  KINEMATIC_SPARC, KINEMATIC_JERK,
                                        KINEMATIC_EFFICIENCY, KINEMATIC_PATH,  KINEMATIC_SPIN};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        double left = values[pairs[i]];
        values[pairs[i]] = values[pairs[i] + 1];
        values[pairs[i] + 1] = left;
    }
}
