// Where Patrol's rifle and view point, for each way of aiming.
#include "core/random.h"
#include "games/patrol/aim.h"
#include "games/patrol/report.h"
#include "support/test.h"

enum { DEGREES_45 = TURN_FULL / 8 };

static aim_t aim;

static void hold(input_t input, int ticks, float zoom) {
    for (int i = 0; i < ticks; i++)
        aim_step(&aim, &input, zoom);
}

static tracked_pose_t turned(float yaw, float pitch, vec3_t place) {
    return tracked_pack((pose_t){place, quat_from_angles(yaw * DEGREE, pitch * DEGREE)});
}

static input_t phone(float yaw, float pitch, uint32_t buttons) {
    return (input_t){buttons, .poses[TRACKED_RIGHT] = turned(yaw, pitch, (vec3_t){0})};
}

static input_t worn(input_t input, float yaw) {
    input.poses[TRACKED_HEAD] = turned(yaw, 0, (vec3_t){0});
    return input;
}

static double yaw_of(pose_t pose) {
    return vec3_yaw(quat_rotate(pose.rotation, VEC3_AHEAD)) / DEGREE;
}

static double pitch_of(pose_t pose) {
    return vec3_pitch(quat_rotate(pose.rotation, VEC3_AHEAD)) / DEGREE;
}

#define RIFLE aim_rifle(&aim, (vec3_t){0})
#define VIEW seat_part(&aim.seat, TRACKED_HEAD, (vec3_t){0})
#define assert_yaws(rifle, view) \
    (assert_near(yaw_of(RIFLE), rifle, 0.03), assert_near(yaw_of(VIEW), view, 0.03))

static int reset(void **unused) {
    (void)unused;
    aim = (aim_t){0};
    return 0;
}

TEST(the_scope_slows_a_mouse_but_not_a_gun) {
    hold((input_t){.axes[AXIS_YAW] = 1}, DEGREES_45, 4);
    assert_yaws(11.25, 11.25);
    hold((input_t){.gun_yaw = DEGREES_45, .gun_pitch = DEGREES_45}, 1, 4);
    assert_yaws(56.25, 56.25);
    assert_near(pitch_of(RIFLE), 45, 0.03);
    hold((input_t){PATROL_BUTTON_RECALIBRATE, {0, 0, 99, 99}, .gun_yaw = 99}, 50, 1);
    assert_yaws(56.25, 56.25);
}

TEST(a_gun_that_comes_back_to_its_mark_has_not_drifted) {
    random_t random = {7};
    int total = 0;
    for (int tick = 0; tick < 20000; tick++) {
        int turn = (int)random_below(&random, 900) - 300;
        hold((input_t){.gun_yaw = (int16_t)turn}, 1, 1);
        total += turn;
    }
    hold((input_t){.gun_yaw = -1}, total % TURN_FULL, 1);
    assert_true(total > 40 * TURN_FULL && aim.seat.yaw == 0);
}

TEST(looking_aside_leaves_the_rifle_and_the_way_ahead) {
    input_t aside = {PATROL_BUTTON_GLANCE, {0, STICK_FULL, DEGREES_45, DEGREES_45 / 2}};
    hold(aside, 2, 1);
    assert_yaws(0, 90);
    assert_near(pitch_of(RIFLE), 0, 0.03);
    assert_near(aim_walk(&aim, &aside).z, -1, 1e-3);
    hold((input_t){0}, 30, 1);
    assert_yaws(0, 0);
    assert_near(pitch_of(VIEW), 0, 0.03);
}

TEST(a_phone_moves_the_crosshair_and_the_view_follows_at_the_edges) {
    hold(phone(10, 40, 0), 120, 1);
    assert_yaws(10, 0);
    assert_near(pitch_of(RIFLE), 40, 0.05);
    assert_near(pitch_of(VIEW), 25, 0.05);
    hold(phone(-40, 0, 0), 60, 1);
    assert_yaws(-88, -60);
    assert_near(pitch_of(VIEW), 0, 0.05);
    // The scope comes up on what it was aimed at, and is then four times as fine.
    hold(phone(12, 0, 0), 1, 1);
    hold(phone(12, 0, 0), 1, 4);
    assert_yaws(-48, -51);
    hold(phone(4, 0, 0), 1, 4);
    assert_yaws(-50, -51);
}

TEST(a_phone_is_lined_up_while_the_rifle_waits) {
    hold(phone(5, 0, 0), 1, 1);
    hold(phone(170, 30, PATROL_BUTTON_RECALIBRATE), 100, 1);
    assert_yaws(5, 0);
    hold(phone(-178, 33, 0), 1, 1);
    assert_yaws(17, 0);
    assert_near(pitch_of(RIFLE), 3, 0.05);
}

TEST(in_a_headset_a_gun_steers_only_the_rifle_and_a_stick_turns_both) {
    hold(worn((input_t){0}, 20), 1, 1);
    assert_yaws(20, 20);
    hold(worn((input_t){.gun_yaw = DEGREES_45}, 20), 1, 4);
    hold(worn((input_t){0}, -70), 600, 4);
    assert_yaws(65, -70);
    hold(worn((input_t){PATROL_BUTTON_RECALIBRATE, .gun_yaw = 500}, -70), 9, 1);
    hold(worn((input_t){.axes[AXIS_YAW] = DEGREES_45, .gun_pitch = 1}, -70), 1, 4);
    assert_yaws(110, -25);
    // Someone only jogged the mouse, and a gamepad player has the rifle back as they turn.
    hold(worn((input_t){0}, 0), 300, 1);
    hold(worn((input_t){.axes[AXIS_YAW] = -DEGREES_45}, 5), 1, 1);
    assert_yaws(5, 5);
}

TEST(either_tracked_hand_holds_the_rifle_until_a_gun_is_taken_up) {
    input_t hands = worn((input_t){0}, 0);
    hands.poses[TRACKED_LEFT] = turned(30, 0, (vec3_t){-0.25f, -0.25f, -0.5f});
    hands.poses[TRACKED_RIGHT] = turned(-30, 0, (vec3_t){0.25f, -0.25f, -0.5f});
    hold(hands, 1, 1);
    assert_yaws(-30, 0);
    hands.calibration.left_handed = true;
    hands.gun_yaw = 100;
    hold(hands, 2, 1);
    assert_yaws(30, 0);
    assert_near(RIFLE.position.x, -0.25, 1e-3);
    hold(hands, 30, 1);
    assert_between(yaw_of(RIFLE), 1, 20);
    assert_near(RIFLE.position.x, 0, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_scope_slows_a_mouse_but_not_a_gun, reset),
        cmocka_unit_test_setup(a_gun_that_comes_back_to_its_mark_has_not_drifted, reset),
        cmocka_unit_test_setup(looking_aside_leaves_the_rifle_and_the_way_ahead, reset),
        cmocka_unit_test_setup(a_phone_moves_the_crosshair_and_the_view_follows_at_the_edges,
                               reset),
        cmocka_unit_test_setup(a_phone_is_lined_up_while_the_rifle_waits, reset),
        cmocka_unit_test_setup(in_a_headset_a_gun_steers_only_the_rifle_and_a_stick_turns_both,
                               reset),
        cmocka_unit_test_setup(either_tracked_hand_holds_the_rifle_until_a_gun_is_taken_up, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
