#include "core/maths.h"

#include "core/random.h"
#include "support/test.h"

#include <fenv.h>

static const double pi = 3.14159265358979323846;

static void check_to_a_millionth(double value, double truth) {
    assert_near(value, truth, 1e-6 * fabs(truth));
}

static void check_vector(vec3_t value, vec3_t expected) {
    assert_near(vec3_distance(value, expected), 0, 1e-5);
}

// Of either sign, and spread evenly over the powers of two from `low` to `high`.
static float any_size(random_t *random, float low, float high) {
    float size = exp2f(random_between(random, low, high));
    return random_below(random, 2) ? size : -size;
}

static quat_t any_rotation(random_t *random) {
    vec3_t axis = vec3_unit(random_in_ball(random));
    return quat_from_axis(axis, random_between(random, -TAU, TAU));
}

static void check_angle(float angle) {
    check_to_a_millionth(maths_sin(angle), sin((double)angle));
    check_to_a_millionth(maths_cos(angle), cos((double)angle));
}

TEST(sine_and_cosine_agree_with_libm) {
    random_t random = {1};
    for (int i = 0; i < 100000 * sweep_seeds(50); i++)
        check_angle(any_size(&random, -30, 10));
    for (int quarters = -8; quarters <= 8; quarters++)
        check_angle((float)quarters * PI / 2);
}

TEST(arctangent_agrees_with_libm) {
    random_t random = {2};
    for (int i = 0; i < 100000 * sweep_seeds(50); i++) {
        float y = any_size(&random, -8, 8);
        float x = any_size(&random, -8, 8);
        check_to_a_millionth(maths_atan2(y, x), atan2((double)y, (double)x));
    }
    assert_true(maths_atan2(0, 0) == 0 && maths_atan2(0, 1) == 0);
    assert_true(maths_atan2(0, -1) == PI && maths_atan2(-1, 0) == -PI / 2);
}

TEST(wrapping_keeps_the_angle) {
    random_t random = {3};
    for (int i = 0; i < 10000; i++) {
        float angle = any_size(&random, -4, 16);
        assert_near(maths_wrap(angle), remainder(angle, 2 * pi), 1e-6);
    }
}

TEST(any_float_rounds_safely) {
    assert_true(maths_round(1.49f) == 1 && maths_round(1.5f) == 2 && maths_round(-1.51f) == -2);
    assert_int_equal(maths_round(0.49999997f), 0);
    assert_int_equal(maths_round(8388609), 8388609);
    assert_int_equal(maths_round(NAN), 0);
    assert_true(maths_round(INFINITY) == 1 << 30 && maths_round(-1e30f) == -(1 << 30));
}

TEST(resetting_the_flags_restores_rounding) {
    fesetround(FE_UPWARD);
    maths_reset_flags();
    assert_int_equal(fegetround(), FE_TONEAREST);
}

TEST(yaw_turns_left_and_pitch_looks_up) {
    check_vector(vec3_from_angles(0, 0), VEC3_AHEAD);
    check_vector(vec3_from_angles(PI / 2, 0), (vec3_t){-1, 0, 0});
    check_vector(vec3_from_angles(1, PI / 2), VEC3_UP);
    random_t random = {4};
    for (int i = 0; i < 1000; i++) {
        float yaw = random_between(&random, -3.1f, 3.1f);
        float pitch = random_between(&random, -1.5f, 1.5f);
        vec3_t direction = vec3_from_angles(yaw, pitch);
        assert_near(vec3_yaw(direction), yaw, 1e-5);
        assert_near(vec3_pitch(direction), pitch, 1e-5);
        check_vector(quat_rotate(quat_from_angles(yaw, pitch), VEC3_AHEAD), direction);
    }
}

TEST(vectors_at_their_edges) {
    const vec3_t zero = {0}, axes[] = {VEC3_UP, VEC3_RIGHT, VEC3_AHEAD, {0, -3, 0}, {1, 2, 1}};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        assert_near(vec3_length(vec3_perpendicular(axes[i])), 1, 1e-6);
        assert_near(vec3_dot(vec3_perpendicular(axes[i]), axes[i]), 0, 1e-6);
    }
    check_vector(vec3_unit(zero), zero);
    check_vector(vec3_limit((vec3_t){3, 4, 0}, 1), (vec3_t){0.6f, 0.8f, 0});
    check_vector(vec3_limit(VEC3_UP, 2), VEC3_UP);
    check_vector(vec3_nearest_on_segment((vec3_t){5, 0.5f, 0}, zero, VEC3_UP),
                 (vec3_t){0, 0.5f, 0});
    check_vector(vec3_nearest_on_segment((vec3_t){5, 9, 0}, zero, VEC3_UP), VEC3_UP);
    check_vector(vec3_nearest_on_segment(VEC3_RIGHT, VEC3_UP, VEC3_UP), VEC3_UP);
}

TEST(rotations_compose_and_keep_lengths) {
    random_t random = {5};
    for (int i = 0; i < 1000; i++) {
        quat_t a = any_rotation(&random);
        quat_t b = any_rotation(&random);
        vec3_t v = random_in_ball(&random);
        check_vector(quat_rotate(quat_mul(a, b), v), quat_rotate(a, quat_rotate(b, v)));
        assert_near(vec3_length(quat_rotate(a, v)), vec3_length(v), 1e-5);
    }
    pose_t pose = {{1, 2, 3}, quat_from_axis(VEC3_UP, PI / 2)};
    check_vector(pose_apply(pose, VEC3_RIGHT), (vec3_t){1, 2, 2});
    check_vector(quat_rotate(quat_unit((quat_t){0}), VEC3_UP), VEC3_UP);
}

TEST(rotations_blend_the_shorter_way) {
    quat_t between = quat_lerp(quat_from_angles(3, 0), quat_from_angles(-3, 0), 0.5f);
    check_vector(quat_rotate(between, VEC3_AHEAD), (vec3_t){0, 0, 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_agree_with_libm),
        cmocka_unit_test(arctangent_agrees_with_libm),
        cmocka_unit_test(wrapping_keeps_the_angle),
        cmocka_unit_test(any_float_rounds_safely),
        cmocka_unit_test(resetting_the_flags_restores_rounding),
        cmocka_unit_test(yaw_turns_left_and_pitch_looks_up),
        cmocka_unit_test(vectors_at_their_edges),
        cmocka_unit_test(rotations_compose_and_keep_lengths),
        cmocka_unit_test(rotations_blend_the_shorter_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
