// The rules of Flight and Ride, played by bodies, heads and buttons.
#include "core/random.h"
#include "games/flight/report.h"
#include "hack.h"
#include "sim/circuit_play.h"
#include "sim/mime.h"
#include "support/test.h"

#define SKY "start: [0, 200, 0]"
#define GROUND "start: [0, 0, 0]"

static const input_t nothing, stroke = {CIRCUIT_BUTTON_STROKE};

static input_t body(skeleton_t skeleton) {
    return (input_t){.skeleton = skeleton_pack(&skeleton)};
}

static input_t arms(float left, float right, float torso) {
    return body(mime_wings(left * DEGREE, right * DEGREE, torso * DEGREE));
}

// Once a second, each arm by so many degrees either side of level. One with none hangs down.
static outing_t flap(hack_t *hack, float left, float right, int seconds) {
    outing_t outing = {0};
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        float wave = sinf(TAU * tick / TICK_RATE);
        outing = hack_hold(hack, arms(left > 0 ? 85 + left * wave : 8, 85 + right * wave, 0), 0);
    }
    return outing;
}

static outing_t shake(hack_t *hack, float size, float rate) {
    outing_t outing = {0};
    hack_restart(hack);
    for (int tick = 0; tick < 8 * TICK_RATE; tick++)
        outing = hack_hold(
            hack, body(mime_reins(size * (1 - cosf(TAU * rate * tick / TICK_RATE)) / 2, 0)), 0);
    return outing;
}

static input_t looking(float yaw, float pitch, float torso) {
    input_t input = arms(88, 88, torso);
    input.poses[TRACKED_HEAD] =
        tracked_pack((pose_t){{0}, quat_from_angles(yaw * DEGREE, pitch * DEGREE)});
    return input;
}

TEST(larger_flaps_go_faster_and_one_arm_is_enough) {
    hack_t *hack = hack_open("flight", SKY, NULL);
    float large = flap(hack, 70, 70, 12).speed;
    assert_int_equal(hack_count(hack, CIRCUIT_EVENT_STROKE), 24);
    hack_restart(hack);
    assert_between(flap(hack, 32, 32, 12).speed, 0.35 * large, 0.75 * large);
    assert_between(moment_latest(&hack->moment, CIRCUIT_EVENT_STROKE)->value, 0.4, 0.7);
    hack_restart(hack);
    assert_near(flap(hack, 0, 70, 12).speed, large, 0.1 * large);
    assert_between(large, 15, 28);
    hack_close(hack);
}

TEST(spread_arms_glide_and_lowered_ones_fall) {
    hack_t *hack = hack_open("flight", SKY, NULL);
    assert_between(205 - hack_hold(hack, arms(88, 88, 0), 6).horse.position.y, -5, 6);
    hack_restart(hack);
    assert_between(205 - hack_hold(hack, arms(8, 8, 0), 6).horse.position.y, 40, 150);
    hack_hold(hack, arms(150, 30, 0), 0.5f);
    assert_near(hack->snapshot.values[FLIGHT_VALUE_LIFT + SIDE_LEFT], 1, 0.05);
    assert_near(hack->snapshot.values[FLIGHT_VALUE_LIFT + SIDE_RIGHT], 0.14, 0.05);
    hack_close(hack);
}

TEST(it_walks_once_landed_and_a_flap_takes_off) {
    hack_t *hack = hack_open("flight", "start: [0, 4, 0]", "launch=25");
    hack_hold(hack, (input_t){.axes[AXIS_FORWARD] = -STICK_FULL}, 2.5f);
    assert_int_equal(hack_count(hack, CIRCUIT_EVENT_LAND), 1);
    outing_t walking = hack_hold(hack, arms(88, 88, 0), 5);
    assert_near(walking.aloft, 0, 0);
    assert_near(walking.speed, 1.6, 0.2);
    assert_between(hack_hold(hack, arms(8, 8, 0), 4).speed, 0, 0.1);
    assert_between(flap(hack, 40, 40, 8).horse.position.y, 10, 60);
    hack_close(hack);
}

TEST(speed_is_limited_in_the_air_and_on_the_ground) {
    const struct {
        const char *game, *level;
        float limit;
    } cases[] = {{"flight", SKY, 28}, {"ride", GROUND, 15}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hack_t *hack = hack_open(cases[i].game, cases[i].level, "motor.impulse=50");
        float top = 0;
        for (int tick = 0; tick < 4 * TICK_RATE; tick++)
            top = maxf(top, hack_hold(hack, stroke, 0).speed);
        assert_near(top, cases[i].limit, 0.01);
        hack_close(hack);
    }
}

static float slip_in_a_turn(const char *setting) {
    hack_t *hack = hack_open("flight", SKY, setting);
    hack_hold(hack, stroke, 5);
    outing_t from = hack_hold(hack, (input_t){CIRCUIT_BUTTON_STROKE, {-STICK_FULL}}, 1.5f);
    outing_t to = hack_hold(hack, nothing, 0.1f);
    hack_close(hack);
    return maths_wrap(to.yaw - vec3_yaw(vec3_sub(to.horse.position, from.horse.position))) / DEGREE;
}

TEST(drift_is_corrected) {
    assert_between(slip_in_a_turn(NULL), 0, 22);
    assert_between(slip_in_a_turn("air.drift=0"), 55, 120);
}

TEST(the_torso_steers_flight_on_a_screen_and_the_head_in_a_headset) {
    hack_t *hack = hack_open("flight", SKY, NULL);
    assert_between(hack_hold(hack, arms(88, 88, 30), 1).yaw, 0.4, 1.2);
    hack_restart(hack);
    assert_near(hack_hold(hack, arms(88, 88, 2), 1).yaw, 0, 0.001);
    hack_restart(hack);
    outing_t outing = hack_hold(hack, looking(-30, -25, 30), 1.5f);
    assert_between(outing.yaw, -1.6, -0.6);
    assert_near(outing.pitch / DEGREE, -25, 2);
    hack_restart(hack);
    hack_hold(hack, (input_t){.axes = {0, 0, TURN_FULL / 12, TURN_FULL / 18}}, 0);
    outing = hack_hold(hack, nothing, 1.2f);
    assert_near(outing.yaw / DEGREE, 30, 2);
    assert_near(outing.pitch / DEGREE, 19, 2);
    hack_close(hack);
}

static input_t leaning(float degrees, bool seated) {
    skeleton_t skeleton = mime_wings(88 * DEGREE, 88 * DEGREE, 0);
    for (int joint = 0; joint < JOINT_HIP; joint++)
        skeleton.joints[joint] =
            quat_rotate(quat_from_axis(VEC3_RIGHT, -degrees * DEGREE), skeleton.joints[joint]);
    skeleton.seen &= seated ? (1u << JOINT_HIP) - 1 : ~0u;
    return body(skeleton);
}

TEST(leaning_from_the_posture_at_rest_dives_and_climbs) {
    hack_t *hack = hack_open("flight", SKY, NULL);
    for (int seated = 0; seated < 2; seated++) {
        hack_restart(hack);
        float level = hack_hold(hack, leaning(15, seated), 4).pitch / DEGREE;
        assert_between(level, -15, 5);
        assert_near(hack_hold(hack, leaning(19, seated), 1).pitch / DEGREE, level, 5);
        assert_between(hack_hold(hack, leaning(45, seated), 2).pitch / DEGREE, -45, -30);
        assert_between(hack_hold(hack, leaning(-15, seated), 2).pitch / DEGREE, 15, 45);
    }
    hack_close(hack);
}

TEST(ride_goes_by_the_size_and_rate_of_shakes_and_the_torso_steers) {
    hack_t *hack = hack_open("ride", GROUND, NULL);
    float full = shake(hack, 1, 2).paced;
    assert_between(full, 70, 110);
    assert_between(shake(hack, 1, 1).paced, 0.4 * full, 0.62 * full);
    assert_between(shake(hack, 0.55f, 2).paced, 0.4 * full, 0.8 * full);
    assert_between(hack_hold(hack, body(mime_reins(0, -0.5f)), 1).yaw, -1.5, -0.5);
    assert_between(hack_hold(hack, (input_t){CIRCUIT_BUTTON_EASE}, 2).speed, 0, 0.2);
    hack_restart(hack);
    assert_near(flap(hack, 70, 70, 4).paced, 0, 0);
    hack_close(hack);
}

// A phone in each hand whose yaw is a number, waved by `swing` either side of `pitch`.
static outing_t wave(hack_t *hack, float left, float right, float pitch, float swing, int seconds) {
    outing_t outing = {0};
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        float now = (pitch + swing * sinf(TAU * tick / TICK_RATE)) * DEGREE;
        input_t input = {0};
        for (int side = 0; side < SIDE_COUNT; side++)
            if (!isnan(side ? right : left))
                input.poses[TRACKED_LEFT + side] = tracked_pack(
                    (pose_t){.rotation = quat_from_angles((side ? right : left) * DEGREE, now)});
        outing = hack_hold(hack, input, 0);
    }
    return outing;
}

TEST(one_phone_or_two_flap_glide_and_steer) {
    const float holds[][2] = {{90, -90}, {-90, 90}, {NAN, -90}, {NAN, 90}};
    hack_t *hack = hack_open("flight", SKY, NULL);
    for (int i = 0; i < COUNT_OF(holds); i++) {
        float left = holds[i][0], right = holds[i][1];
        hack_restart(hack);
        outing_t flown = wave(hack, left, right, 0, 65, 8);
        assert_between(flown.speed, 14, 28);
        assert_near(flown.yaw, 0, 0.01);
        float glided = wave(hack, left, right, 0, 0, 4).horse.position.y;
        assert_between(glided - flown.horse.position.y, -6, 25);
        assert_between(wave(hack, left + 30, right + 30, 0, 0, 1).yaw, 0.3, 1.2);
        assert_between(glided - wave(hack, left, right, -85, 0, 5).horse.position.y, 25, 150);
    }
    hack_close(hack);
}

TEST(one_phone_or_two_shake_the_reins_and_one_that_lies_still_does_nothing) {
    hack_t *hack = hack_open("ride", GROUND, NULL);
    for (int phones = 1; phones <= 2; phones++) {
        float left = phones == 2 ? 0 : NAN;
        hack_restart(hack);
        assert_near(wave(hack, left + 40, 40, 0, 0, 2).yaw, 0, 0);
        assert_between(wave(hack, left, 0, 15, 30, 8).paced, 25, 70);
        assert_between(wave(hack, left - 30, -30, 15, 30, 1).yaw, -1.5, -0.4);
    }
    hack_close(hack);
}

TEST(a_horse_that_cannot_fly_falls_straight) {
    hack_t *hack = hack_open("ride", "start: [0, 3, 0]", NULL);
    outing_t outing = hack_hold(hack, stroke, 2);
    assert_int_equal(hack_count(hack, CIRCUIT_EVENT_LAND), 1);
    assert_near(outing.horse.position.y, 5, 0.01);
    assert_near(outing.yaw, 0, 0);
    hack_close(hack);
}

TEST(mashing_a_button_is_no_quicker_than_holding_it) {
    hack_t *hack = hack_open("ride", GROUND, "ground.speed=99");
    float held = hack_hold(hack, stroke, 8).paced, mashed = 0;
    hack_restart(hack);
    for (int i = 0; i < 80; i++)
        mashed = hack_hold(hack, i % 2 ? nothing : stroke, 0.1f).paced;
    assert_near(mashed, held, 0.05 * held);
    hack_close(hack);
}

TEST(the_key_fades_back_to_the_last_ring) {
    hack_t *hack = hack_open(
        "ride", GROUND "\nhelp: 0\nrings: [{at: [0, 1.5, -20]}, {at: [-60, 1.5, -20]}]", NULL);
    assert_int_equal(hack_hold(hack, stroke, 8).ring, 1);
    outing_t dark = hack_hold(hack, (input_t){CIRCUIT_BUTTON_RETURN}, 0.33f);
    assert_between(dark.fade, 0.9, 1);
    assert_between(dark.horse.position.z, -200, -60);
    outing_t back = hack_hold(hack, (input_t){CIRCUIT_BUTTON_RETURN}, 2);
    assert_near(vec3_distance(back.horse.position, (vec3_t){0, 5, -20}), 0, 0.01);
    assert_near(back.yaw, PI / 2, 0.01);
    assert_near(back.fade + back.speed, 0, 0);
    assert_int_equal(hack->snapshot.cut, 1);
    hack_hold(hack, stroke, 20);
    assert_int_equal(hack->run.outcome, OUTCOME_FINISHED);
    assert_int_equal(moment_latest(&hack->moment, EVENT_MEDAL)->subject, MEDAL_GOLD);
    hack_close(hack);
}

TEST(a_child_who_only_flaps_finishes_the_first_course) {
    hack_t *hack = hack_open("flight", "morning", NULL);
    flap(hack, 45, 45, 85);
    assert_int_equal(hack->run.outcome, OUTCOME_FINISHED);
    hack_close(hack);
    hack = hack_open("flight", "morning", "steering_help=0");
    assert_between(flap(hack, 45, 45, 30).ring, 1, 2);
    hack_close(hack);
}

TEST(only_roaming_is_finished_by_its_key) {
    hack_t *hack = hack_open("ride", GROUND, NULL);
    hack_hold(hack, (input_t){CIRCUIT_BUTTON_FINISH}, 0);
    assert_int_equal(hack->run.outcome, OUTCOME_FINISHED);
    assert_int_equal(hack_count(hack, EVENT_MEDAL), 0);
    hack_close(hack);
    hack = hack_open("ride", GROUND "\nrings: [{at: [0, 1, -20]}]", NULL);
    hack_hold(hack, (input_t){CIRCUIT_BUTTON_FINISH}, 0);
    assert_int_equal(hack->run.outcome, OUTCOME_PLAYING);
    hack_close(hack);
}

TEST(faulty_courses_are_refused_with_their_place) {
    const char *cases[][2] = {{GROUND "\nrings: [{at: [0, 9, -20]}]", "5:14: this is too high"},
                              {GROUND "\nrings: [{at: [0, -1, -20]}]", "under the ground"},
                              {GROUND "\nrings: [{at: [0, 1, 0]}]", "2 m or more"},
                              {"start: [3900, 0, 0]", "4:8: this must be within"},
                              {GROUND "\nstory: lost.yaml", "5:8: \"lost.yaml\" is missing"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fault_t fault;
        assert_null(hack_stage("ride", cases[i][0], NULL, &fault));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(gold_cannot_be_easier_than_silver) {
    fault_t fault;
    assert_null(hack_stage("ride", GROUND, "gold=61", &fault));
    assert_contains(fault.text, "gold (61 s) cannot be a longer time than silver (60 s)");
    assert_null(hack_stage("sword", "fair", "silver=70", &fault));
    assert_contains(fault.text, "gold (65%) cannot be a smaller share than silver (70%)");
}

TEST(another_story_leaves_bests_standing) {
    uint64_t fingerprints[2];
    for (int i = 0; i < 2; i++) {
        scratch_file("told.yaml", i ? "kind: story\nguide: Hoot" : "kind: story");
        stage_t *stage = hack_stage("ride", GROUND "\nstory: told.yaml", NULL, &(fault_t){0});
        assert_string_equal(((const circuit_t *)stage->world)->kingdom.guide, i ? "Hoot" : "");
        fingerprints[i] = stage->fingerprint;
        stage_close(stage);
    }
    assert_int_equal(fingerprints[0], fingerprints[1]);
}

TEST(no_flailing_leaves_the_land) {
    for (int seed = 0; seed < 2 * sweep_seeds(4); seed++) {
        hack_t *hack = hack_open(seed % 2 ? "ride" : "flight", "roam", "motor.impulse=30");
        const land_t *land = ((const circuit_t *)hack->stage->world)->kingdom.land;
        random_t random = {(uint64_t)seed};
        for (int i = 0; i < 300; i++) {
            input_t input;
            for (size_t byte = 0; byte < sizeof input; byte++)
                ((uint8_t *)&input)[byte] = (uint8_t)random_next(&random);
            input.buttons &= i % 100 == 99 ? 7 : 3;
            hack_hold(hack, i % 3 ? stroke : input, 0.2f);
            vec3_t feet = hack->snapshot.poses[CIRCUIT_POSE_HORSE].position;
            assert_between(feet.y, land_floor(land, feet) - 0.01, land->plan->ceiling);
            assert_between(vec3_length(vec3_flat(feet)), 0, land->plan->bound + 0.01);
        }
        hack_close(hack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(larger_flaps_go_faster_and_one_arm_is_enough),
        cmocka_unit_test(spread_arms_glide_and_lowered_ones_fall),
        cmocka_unit_test(it_walks_once_landed_and_a_flap_takes_off),
        cmocka_unit_test(speed_is_limited_in_the_air_and_on_the_ground),
        cmocka_unit_test(drift_is_corrected),
        cmocka_unit_test(the_torso_steers_flight_on_a_screen_and_the_head_in_a_headset),
        cmocka_unit_test(leaning_from_the_posture_at_rest_dives_and_climbs),
        cmocka_unit_test(ride_goes_by_the_size_and_rate_of_shakes_and_the_torso_steers),
        cmocka_unit_test(one_phone_or_two_flap_glide_and_steer),
        cmocka_unit_test(one_phone_or_two_shake_the_reins_and_one_that_lies_still_does_nothing),
        cmocka_unit_test(a_horse_that_cannot_fly_falls_straight),
        cmocka_unit_test(mashing_a_button_is_no_quicker_than_holding_it),
        cmocka_unit_test(the_key_fades_back_to_the_last_ring),
        cmocka_unit_test(a_child_who_only_flaps_finishes_the_first_course),
        cmocka_unit_test(only_roaming_is_finished_by_its_key),
        cmocka_unit_test(faulty_courses_are_refused_with_their_place),
        cmocka_unit_test(gold_cannot_be_easier_than_silver),
        cmocka_unit_test(another_story_leaves_bests_standing),
        cmocka_unit_test(no_flailing_leaves_the_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
