// Measures of movement, on made-up movements whose truth is known, seen by good and bad trackers.
#include "core/memory.h"
#include "core/random.h"
#include "core/system.h"
#include "sim/mime.h"
#include "study/kinematics.h"
#include "study/smoothness.h"
#include "support/test.h"

#include <stdlib.h>

#define ARM 0.54 // Of a mime.
#define LENGTH 20.0

typedef struct {
    double rate;
    double unevenness; // Of its times, as a share of the usual step.
    float jitter;
    bool glitches, gaps;
} tracker_t;

typedef struct {
    ARRAY_OF(sample_t) samples;
    random_t random;
    tracker_t tracker;
    double now;
} take_t;

static const tracker_t perfect = {60};
static const tracker_t poor[] = {{15},
                                 {30, .unevenness = 0.8},
                                 {30, .jitter = 0.01f},
                                 {30, .glitches = true},
                                 {30, .gaps = true},
                                 {24, 0.5, 0.007f, true, true}};

static void add(take_t *take, sample_device_t device, int channel, quat_t parts, float steps) {
    ARRAY_PUSH(&take->samples,
               (sample_t){(int64_t)(take->now * SECOND), 0, device, channel,
                          maths_round(parts.x * steps), maths_round(parts.y * steps),
                          maths_round(parts.z * steps), maths_round(parts.w * steps)});
}

static void add_place(take_t *take, sample_device_t device, int channel, vec3_t at) {
    int frame = (int)(take->now * take->tracker.rate);
    float parts[] = {at.x, at.y, at.z};
    for (int i = 0; i < COUNT_OF(parts); i++)
        parts[i] += take->tracker.jitter * random_normal(&take->random);
    // An elbow or a wrist leaps away for one frame or for three.
    if (take->tracker.glitches && channel >= JOINT_ELBOW && channel < JOINT_HIP &&
        (frame % 47 == 20 || frame % 113 / 3 == 9))
        parts[1] += 0.7f;
    add(take, device, channel, (quat_t){parts[0], parts[1], parts[2]}, 1000);
}

typedef void (*actor_t)(take_t *take);

static kinematics_t watch(actor_t actor, tracker_t tracker, uint64_t seed, const double *cues,
                          int cue_count) {
    take_t take = {.random = {seed}, .tracker = tracker};
    while (take.now < LENGTH) {
        if (!tracker.gaps || fmod(take.now, 5.3) < 4.24)
            actor(&take);
        take.now +=
            (1 + tracker.unevenness * (random_below(&take.random, 201) - 100) / 100) / tracker.rate;
    }
    arena_t arena = {0};
    traces_t traces =
        traces_of((sample_list_t){take.samples.items, take.samples.count}, LENGTH, &arena);
    kinematics_t found = kinematics_of(&traces, cues, cue_count, &arena);
    arena_free(&arena);
    free(take.samples.items);
    return found;
}

static void add_body(take_t *take, skeleton_t body) {
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        if (skeleton_sees(&body, joint))
            add_place(take, SAMPLE_JOINT, joint, body.joints[joint]);
}

// Once a second, from 20°.
static float flap(double seconds, double range) {
    return (float)((20 + range * (1 - cos(TAU * seconds)) / 2) * DEGREE);
}

static void flapper(take_t *take) {
    add_body(take, mime_wings(flap(take->now, 60), flap(take->now, 120), 0));
}

static void statue(take_t *take) {
    add_body(take, mime_wings(0.5f, 0.5f, 0));
}

static void one_armed(take_t *take) {
    skeleton_t body = mime_wings(0, flap(take->now, 120), 0);
    body.seen &= ~(1u << JOINT_ELBOW | 1u << JOINT_WRIST);
    add_body(take, body);
}

static void phone_flapper(take_t *take) {
    quat_t turn = quat_from_angles(1, flap(take->now, 100) - PI / 2);
    float sign = (int)take->now % 3 ? 1 : -1;
    add(take, SAMPLE_ORIENTATION, SIDE_LEFT, turn, sign * TRACKED_ROTATION_STEPS);
}

static double least_jerk(double share) {
    double t = fmin(fmax(share, 0), 1);
    return t * t * t * (10 - 15 * t + 6 * t * t);
}

// Every two seconds, 0.35 s after the cue, from one end to the other.
static float reached(double seconds, bool hesitant) {
    double t = fmod(seconds, 2) - 0.85;
    double done =
        hesitant ? (least_jerk(t / 0.35) + least_jerk((t - 0.3) / 0.35)) / 2 : least_jerk(t / 0.5);
    return (float)((int)(seconds / 2) % 2 ? 1 - done : done);
}

static void add_headset(take_t *take, vec3_t hand) {
    add_place(take, SAMPLE_PLACE, TRACKED_HEAD, (vec3_t){0});
    add(take, SAMPLE_FACING, TRACKED_HEAD, QUAT_IDENTITY, TRACKED_ROTATION_STEPS);
    add_place(take, SAMPLE_PLACE, TRACKED_RIGHT, hand);
}

static void reacher(take_t *take) {
    add_headset(take, (vec3_t){0.2f, -0.3f, -0.1f - 0.4f * reached(take->now, false)});
}

static void ditherer(take_t *take) {
    float angle = PI * reached(take->now, true);
    add_headset(take, (vec3_t){0.2f * sinf(angle), -0.3f, -0.3f + 0.2f * cosf(angle)});
}

// A phone's browser says nothing until it turns.
static void terse_phone(take_t *take) {
    if (reached(take->now, false) != reached(take->now - 1.0 / 60, false) || take->now == 0)
        add(take, SAMPLE_ORIENTATION, SIDE_RIGHT, quat_from_angles(reached(take->now, false), 0),
            TRACKED_ROTATION_STEPS);
}

TEST(smoothness_meets_its_reference_values) {
    double speeds[200];
    for (int i = 0; i < COUNT_OF(speeds); i++)
        speeds[i] = exp(-5 * pow(i / 100.0 - 1, 2));
    assert_near(smoothness_sparc(speeds, 200, 100), -1.41403, 5e-6);
    assert_near(smoothness_jerk(speeds, 200), -335.74684, 5e-6);
    assert_near(smoothness_log_jerk(speeds, 200), -5.81636, 5e-6);
    assert_true(isnan(smoothness_sparc((double[5]){0}, 5, 100)));
}

TEST(a_flapping_body_gives_what_geometry_says) {
    kinematics_t seen = watch(flapper, perfect, 1, NULL, 0);
    const double *values = seen.values;
    double sweep = 120 * DEGREE;
    assert_near(values[KINEMATIC_RANGE + SIDE_LEFT], 60, 0.5);
    assert_near(values[KINEMATIC_RANGE + SIDE_RIGHT], 120, 0.5);
    assert_near(values[KINEMATIC_SYMMETRY], 50, 0.5);
    assert_near(values[KINEMATIC_TEMPO], 60, 0.1);
    assert_near(values[KINEMATIC_UNEVENNESS], 0, 0.2);
    assert_near(values[KINEMATIC_PEAK_SPEED + SIDE_RIGHT], ARM * sweep * PI, 0.06);
    assert_near(values[KINEMATIC_PATH + SIDE_RIGHT], ARM * sweep * 2 * LENGTH, 0.5);
    assert_near(values[KINEMATIC_EFFICIENCY + SIDE_RIGHT], 100 * sin(sweep / 2) / (sweep / 2), 1);
    assert_near(values[KINEMATIC_MOVING_SHARE], 100, 1);
    assert_between(values[KINEMATIC_SPARC + SIDE_RIGHT], -1.6, -1.3);
    assert_true(isnan(values[KINEMATIC_PEAK_SPIN + SIDE_RIGHT]));
    assert_true(isnan(values[KINEMATIC_REACTION]));
}

TEST(a_poor_tracker_inflates_nothing) {
    kinematics_t truth = watch(flapper, perfect, 1, NULL, 0);
    for (const tracker_t *tracker = poor; tracker < poor + COUNT_OF(poor); tracker++)
        for (int seed = 0; seed < sweep_seeds(20); seed++) {
            kinematics_t seen = watch(flapper, *tracker, seed, NULL, 0);
            const double *got = seen.values, *wanted = truth.values;
            double share = got[KINEMATIC_TRACKED_TIME] / LENGTH;
            assert_between(share / (tracker->gaps ? 0.83 : 1), tracker->glitches ? 0.85 : 0.97,
                           1.02);
            assert_near(got[KINEMATIC_TEMPO], 60, 1);
            assert_between(got[KINEMATIC_UNEVENNESS], 0, 4);
            for (int side = 0; side < SIDE_COUNT; side++) {
                assert_near(got[KINEMATIC_RANGE + side], wanted[KINEMATIC_RANGE + side], 6);
                assert_near(got[KINEMATIC_PEAK_SPEED + side] / wanted[KINEMATIC_PEAK_SPEED + side],
                            1, 0.1);
                assert_near(got[KINEMATIC_PATH + side] / wanted[KINEMATIC_PATH + side], share,
                            0.06);
                assert_near(got[KINEMATIC_SPARC + side], wanted[KINEMATIC_SPARC + side], 0.1);
            }
        }
}

TEST(keeping_still_before_a_poor_tracker_is_no_movement) {
    for (const tracker_t *tracker = poor; tracker < poor + COUNT_OF(poor); tracker++)
        for (int seed = 0; seed < sweep_seeds(20); seed++) {
            kinematics_t seen = watch(statue, *tracker, seed, NULL, 0);
            assert_between(seen.values[KINEMATIC_MOVING_SHARE], 0, 1);
            assert_between(seen.values[KINEMATIC_RANGE + SIDE_LEFT], 0, 1);
            assert_between(seen.values[KINEMATIC_PATH + SIDE_LEFT], 0, 0.2);
        }
}

TEST(what_was_not_tracked_is_missing) {
    kinematics_t seen = watch(one_armed, perfect, 1, NULL, 0);
    assert_near(seen.values[KINEMATIC_RANGE + SIDE_RIGHT], 120, 0.5);
    assert_near(seen.values[KINEMATIC_TEMPO], 60, 0.1);
    assert_true(isnan(seen.values[KINEMATIC_SYMMETRY]));
    for (int i = 0; i < KINEMATIC_COUNT; i++)
        assert_true(strncmp(kinematic_measures[i].key, "left_", 5) != 0 || isnan(seen.values[i]));

    arena_t arena = {0};
    traces_t none = traces_of((sample_list_t){&(sample_t){.device = SAMPLE_MOUSE}, 1}, 9, &arena);
    seen = kinematics_of(&none, (double[]){1}, 1, &arena);
    assert_string_equal(none.device, "keyboard");
    for (int i = 0; i < KINEMATIC_COUNT; i++)
        assert_true(isnan(seen.values[i]));
    arena_free(&arena);
}

TEST(a_phone_gives_degrees_and_no_metres) {
    kinematics_t seen = watch(phone_flapper, perfect, 1, NULL, 0);
    assert_near(seen.values[KINEMATIC_RANGE + SIDE_LEFT], 100, 0.5);
    assert_near(seen.values[KINEMATIC_PEAK_SPIN + SIDE_LEFT], 100 * PI, 3);
    assert_near(seen.values[KINEMATIC_SPIN + SIDE_LEFT], 200 * LENGTH, 40);
    assert_near(seen.values[KINEMATIC_EFFICIENCY + SIDE_LEFT], 100, 0.5);
    assert_true(isnan(seen.values[KINEMATIC_PEAK_SPEED + SIDE_LEFT]));
    assert_true(isnan(seen.values[KINEMATIC_RANGE + SIDE_RIGHT]));
}

TEST(reactions_are_timed_from_stillness) {
    const double cues[] = {0.5, 2.5, 4.5, 6.5, 8.5}, too_late[] = {1.1, 3.1};
    const actor_t actors[] = {reacher, terse_phone};
    for (int i = 0; i < COUNT_OF(actors); i++) {
        kinematics_t seen = watch(actors[i], perfect, 1, cues, COUNT_OF(cues));
        assert_near(seen.values[KINEMATIC_REACTION], 0.375, 0.025);
        assert_near(seen.values[KINEMATIC_MOVING_TIME], 10 * 0.45, 0.3);
        assert_true(isnan(watch(actors[i], perfect, 1, too_late, 2).values[KINEMATIC_REACTION]));
    }
    kinematics_t noisy = watch(reacher, poor[2], 1, cues, COUNT_OF(cues));
    assert_near(noisy.values[KINEMATIC_REACTION], 0.375, 0.06);
}

TEST(a_hesitant_and_roundabout_reach_is_less_smooth_and_less_efficient) {
    kinematics_t good = watch(reacher, perfect, 1, NULL, 0);
    kinematics_t bad = watch(ditherer, perfect, 1, NULL, 0);
    assert_near(good.values[KINEMATIC_PEAK_SPEED + SIDE_RIGHT], 1.875 * 0.4 / 0.5, 0.03);
    assert_near(good.values[KINEMATIC_EFFICIENCY + SIDE_RIGHT], 100, 0.5);
    assert_near(bad.values[KINEMATIC_EFFICIENCY + SIDE_RIGHT], 200 / PI, 2);
    assert_true(bad.values[KINEMATIC_SPARC + SIDE_RIGHT] <
                good.values[KINEMATIC_SPARC + SIDE_RIGHT] - 0.3);
    assert_true(bad.values[KINEMATIC_JERK + SIDE_RIGHT] <
                good.values[KINEMATIC_JERK + SIDE_RIGHT] - 1);
}

// A recording is outside data.
TEST(any_samples_are_safe) {
    for (int seed = 0; seed < 20 * sweep_seeds(20); seed++) {
        random_t random = {(uint64_t)seed};
        sample_t samples[600];
        int spread = 1 << random_below(&random, 30);
        for (int i = 0; i < COUNT_OF(samples); i++) {
            int32_t parts[7];
            for (int n = 0; n < COUNT_OF(parts); n++)
                parts[n] = random_below(&random, n < 3 ? 9 : spread);
            samples[i] = (sample_t){i % 97 ? (i / 20 + parts[0] / 8) * (SECOND / 9) : INT64_MAX - i,
                                    0,
                                    SAMPLE_ORIENTATION + parts[1],
                                    parts[2] - 1,
                                    parts[3],
                                    parts[4],
                                    parts[5],
                                    parts[6],
                                    parts[6] - 2};
        }
        arena_t arena = {0};
        traces_t traces = traces_of((sample_list_t){samples, COUNT_OF(samples)}, 3, &arena);
        kinematics_t seen = kinematics_of(&traces, (double[]){0, 1, 7}, 3, &arena);
        for (int i = 0; i < KINEMATIC_COUNT; i++)
            assert_false(isinf(seen.values[i]));
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smoothness_meets_its_reference_values),
        cmocka_unit_test(a_flapping_body_gives_what_geometry_says),
        cmocka_unit_test(a_poor_tracker_inflates_nothing),
        cmocka_unit_test(keeping_still_before_a_poor_tracker_is_no_movement),
        cmocka_unit_test(what_was_not_tracked_is_missing),
        cmocka_unit_test(a_phone_gives_degrees_and_no_metres),
        cmocka_unit_test(reactions_are_timed_from_stillness),
        cmocka_unit_test(a_hesitant_and_roundabout_reach_is_less_smooth_and_less_efficient),
        cmocka_unit_test(any_samples_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
