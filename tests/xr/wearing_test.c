// The parts of a headset's service that need no runtime.
#include "core/random.h"
#include "core/system.h"
#include "support/test.h"
#include "xr/body.h"
#include "xr/panel.h"
#include "xr/runtime.h"
#include "xr/steady.h"
#include "xr/swapchain.h"
#include "xr/vignette.h"

#include <stdlib.h>

#define STEP (SECOND / 120)
#define assert_at(place, ...) assert_near(vec3_distance(place, (vec3_t){__VA_ARGS__}), 0, 1e-3)

static pose_t posed(float x, float y, float z, float yaw, float pitch) {
    return (pose_t){{x, y, z}, quat_from_angles(yaw * DEGREE, pitch * DEGREE)};
}

TEST(a_fast_hand_passes_unchanged_and_its_glitches_do_not) {
    for (int seed = 0; seed < sweep_seeds(200); seed++) {
        random_t random = {(uint64_t)seed + 1};
        steady_t steady = {0};
        pose_t good = {0};
        for (int i = 1; i < 600; i++) {
            // Up to 6 m/s and 800 degrees a second, with one wild or missing pose in each ten.
            float swing = sinf(i * 10.0f / 120);
            pose_t pose = posed(0.6f * swing, 0, 0, 80 * swing, 0), wild = pose;
            int fault = i % 10 ? -1 : (int)random_between(&random, 0, 3.99f);
            wild.position.y = fault == 0 ? random_between(&random, 0.4f, 9) : fault == 1 ? NAN : 0;
            if (fault == 2)
                wild.rotation = quat_from_angles(0, random_between(&random, 1, 3));
            assert_true(steady_follow(&steady, fault == 3 ? NULL : &wild, i * STEP));
            good = fault < 0 ? pose : good;
            assert_memory_equal(&steady.pose, &good, sizeof good);
        }
    }
}

TEST(a_hand_is_held_for_half_a_second_and_believed_where_it_stays) {
    steady_t steady = {0};
    pose_t here = posed(0, 0, 0, 0, 0), there = posed(1, 0, 0, 0, 0);
    assert_false(steady_follow(&steady, NULL, STEP));
    steady_follow(&steady, &here, SECOND);
    for (int i = 1; i <= 24; i++) {
        steady_follow(&steady, &there, SECOND + i * STEP);
        if (i <= 18 || i == 24)
            assert_near(steady.pose.position.x, i == 24, 0);
    }
    assert_true(steady_follow(&steady, NULL, SECOND * 16 / 10));
    assert_false(steady_follow(&steady, NULL, SECOND * 18 / 10));
    assert_true(steady_follow(&steady, &here, SECOND * 19 / 10));
    assert_at(steady.pose.position, 0, 0, 0);
}

// As both of a headset's threads ask it.
static vec3_t origin_at(centre_t *centre, int64_t time, vec3_t head, float floor) {
    if (centre_is_due(centre, time))
        centre_settle(centre, head, floor);
    return centre_origin(centre, time);
}

TEST(a_recentre_applies_once_and_at_its_time) {
    centre_t centre = {0};
    assert_at(origin_at(&centre, 10, (vec3_t){1, 1, 1}, NAN), 1, 1, 1);
    centre_move(&centre, 100);
    assert_at(origin_at(&centre, 99, (vec3_t){2, 2, 2}, NAN), 1, 1, 1);
    assert_at(origin_at(&centre, 100, (vec3_t){3, 3, 3}, NAN), 3, 3, 3);
    assert_at(origin_at(&centre, 99, (vec3_t){4, 4, 4}, NAN), 1, 1, 1);
    assert_at(origin_at(&centre, 101, (vec3_t){5, 5, 5}, NAN), 3, 3, 3);
}

TEST(only_a_standing_player_keeps_their_height_through_a_recentre) {
    for (int standing = 0; standing < 2; standing++) {
        centre_t centre = {0};
        centre_measure(&centre, 10, (vec3_t){0, 0.1f, 0}, standing ? -1.6f : NAN);
        assert_at(centre_origin(&centre, 10), 0, 0.1f, 0);
        centre_move(&centre, 20);
        assert_at(origin_at(&centre, 20, (vec3_t){1, 0, 0}, -1), 1, standing ? 0.7f : 0, 0);
    }
}

TEST(shoulders_are_measured_only_from_hands_that_are_at_them) {
    pose_t head = posed(1, 0, 0, 90, -30);
    shoulders_t shoulders;
    assert_false(
        shoulders_measure(head, (vec3_t[]){{1, -0.2f, -0.2f}, {1, -0.2f, 0.2f}}, &shoulders));
    assert_false(
        shoulders_measure(head, (vec3_t[]){{1, -0.8f, 0.2f}, {1, -0.2f, -0.2f}}, &shoulders));
    assert_false(
        shoulders_measure(head, (vec3_t[]){{0.5f, -0.2f, 0.2f}, {1, -0.2f, -0.2f}}, &shoulders));
    assert_true(
        shoulders_measure(head, (vec3_t[]){{1, -0.2f, 0.2f}, {1, -0.3f, -0.2f}}, &shoulders));
    assert_near(shoulders.span, 0.4, 1e-4);
    assert_near(shoulders.drop, 0.25, 1e-4);
    assert_at(shoulders_limit(shoulders, head, 1, (vec3_t){0.3f, 0, 0}), 0.3f, 0, 0);
    assert_at(shoulders_limit(shoulders, head, 1, (vec3_t){-9, -0.25f, -0.2f}), -0.1f, -0.25f,
              -0.2f);
}

TEST(a_panel_stays_put_until_the_head_turns_well_away) {
    panel_t panel = {0};
    overlay_point_t at;
    float distance;
    panel_follow(&panel, posed(0, 0, 0, 90, 40));
    panel_follow(&panel, posed(0.1f, 0, 0, 130, 0));
    pose_t place = panel_pose(&panel, 300);
    assert_true(panel_hit(place, posed(0, 0.275f, -0.275f, 90, 0), &at, &distance));
    assert_at(((vec3_t){at.x, at.y, distance}), 420, 240, 2);
    assert_false(panel_hit(place, posed(0, 0, 0, -90, 0), &at, &distance));
    assert_false(panel_hit(place, posed(0, 0, 0, 90, 40), &at, &distance));
    panel_follow(&panel, posed(0, 0, 0, -90, 0));
    assert_at(panel_pose(&panel, PANEL_WIDTH / 2.0f).position, 2, 0, 0);
}

// Gazes for two seconds, drifting right at that many units a second, and counts the clicks.
static int gaze(dwell_t *dwell, int64_t *time, float x, float drift, int target) {
    int clicks = 0;
    for (int i = 0; i < 240; i++, *time += STEP)
        clicks += dwell_follow(dwell, (overlay_point_t){x + drift * i / 120, i % 9}, target, *time);
    return clicks;
}

TEST(a_steady_gaze_clicks_once_and_a_reading_one_never) {
    dwell_t dwell = {0};
    int64_t time = SECOND;
    assert_int_equal(gaze(&dwell, &time, 100, 0, 0), 0);
    assert_int_equal(gaze(&dwell, &time, 100, 60, 1), 0);
    assert_int_equal(gaze(&dwell, &time, 400, 0, 1), 1);
    assert_int_equal(gaze(&dwell, &time, 400, 0, 1), 0);
    assert_int_equal(gaze(&dwell, &time, 400, 0, 2), 0);
    assert_int_equal(gaze(&dwell, &time, 500, 0, 2), 1);
}

static float vignette_after(vignette_t *vignette, int steps, float speed, float turn) {
    for (int i = 0; i < steps; i++) {
        pose_t seat = pose_mul(vignette->seat, posed(0, 0, -speed / 120, turn / 120, 0));
        vignette_follow(vignette, seat, vignette->time + STEP);
    }
    return vignette->strength;
}

TEST(the_vignette_follows_speed_and_turning_but_not_cuts) {
    vignette_t vignette = {.seat.rotation = QUAT_IDENTITY};
    assert_near(vignette_after(&vignette, 60, 0, 0), 0, 0);
    assert_near(vignette_after(&vignette, 1, 0, 30 * 120), 0, 0);
    assert_near(vignette_after(&vignette, 1, 5000, 0), 0, 0);
    assert_between(vignette_after(&vignette, 60, 5, 0), 0.05, 0.4);
    assert_near(vignette_after(&vignette, 24, 20, 0), 1, 0);
    assert_between(vignette_after(&vignette, 24, 0, 0), 0.5, 0.9);
    assert_near(vignette_after(&vignette, 120, 0, 0), 0, 0);
    assert_near(vignette_after(&vignette, 24, 0, 90), 1, 0);
}

TEST(an_srgb_swapchain_is_preferred_and_then_the_deepest) {
    const int64_t offered[] = {GL_DEPTH_COMPONENT16, GL_RGBA8, GL_RGBA16F, GL_SRGB8_ALPHA8};
    assert_int_equal(swapchain_format(offered, 4, false), GL_SRGB8_ALPHA8);
    assert_int_equal(swapchain_format(offered, 4, true), GL_RGBA16F);
    assert_int_equal(swapchain_format(offered, 2, false), GL_RGBA8);
    assert_int_equal(swapchain_format(offered, 1, false), 0);
}

TEST(a_runtime_is_found_where_the_loader_looks) {
    setenv("XR_RUNTIME_JSON", scratch_path("named.json"), 1);
    assert_false(runtime_is_present());
    scratch_file("named.json", "{}");
    assert_true(runtime_is_present());
    unsetenv("XR_RUNTIME_JSON");
    assert_true(folder_make(scratch_path("second/openxr/1"), &(fault_t){0}));
    scratch_file("second/openxr/1/active_runtime.x86_64.json", "{}");
    arena_t arena = {0};
    setenv("XDG_CONFIG_DIRS", arena_format(&arena, "/absent:%s", scratch_path("second")), 1);
    assert_true(runtime_is_present());
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_hand_passes_unchanged_and_its_glitches_do_not),
        cmocka_unit_test(a_hand_is_held_for_half_a_second_and_believed_where_it_stays),
        cmocka_unit_test(a_recentre_applies_once_and_at_its_time),
        cmocka_unit_test(only_a_standing_player_keeps_their_height_through_a_recentre),
        cmocka_unit_test(shoulders_are_measured_only_from_hands_that_are_at_them),
        cmocka_unit_test(a_panel_stays_put_until_the_head_turns_well_away),
        cmocka_unit_test(a_steady_gaze_clicks_once_and_a_reading_one_never),
        cmocka_unit_test(the_vignette_follows_speed_and_turning_but_not_cuts),
        cmocka_unit_test(an_srgb_swapchain_is_preferred_and_then_the_deepest),
        cmocka_unit_test(a_runtime_is_found_where_the_loader_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
