#include "desk.h"

static report_t turned(int phone, quat_t turn) {
    return (report_t){REPORT_ORIENTATION, TRACKER_PHONE, phone, .orientation = turn};
}

static report_t somebody(int camera, float x) {
    return (report_t){REPORT_SKELETON, TRACKER_CAMERA, camera,
                      .skeleton = {1 << JOINT_HEAD, {[JOINT_HEAD] = {x, 1, 0}}}};
}

static float head_x(const input_t *input) {
    assert_true(input->skeleton.seen);
    return skeleton_unpack(&input->skeleton).joints[JOINT_HEAD].x;
}

static unsigned parts(const desk_t *desk) {
    return trackers_parts(desk->trackers, SENSE_HELD | SENSE_SKELETON);
}

TEST(nonsense_is_dropped_and_counted) {
    desk_t desk = desk_open();
    const report_t nonsense[] = {
        turned(0, (quat_t){NAN, 0, 0, 1}),
        turned(0, (quat_t){0}),
        somebody(0, INFINITY),
        {REPORT_MOTION, .spin = {0, NAN, 0}},
        {REPORT_STICK, .up = NAN},
        {REPORT_BUTTON, .button = 999, .down = true},
        {REPORT_BUTTON, .button = SDL_CONTROLLER_BUTTON_GUIDE, .down = true},
        {REPORT_TOUCH, .touch = TOUCH_PAIR + 1},
    };
    for (int i = 0; i < COUNT_OF(nonsense); i++)
        desk_report(&desk, nonsense[i]);
    assert_int_equal(trackers_dropped(desk.trackers), COUNT_OF(nonsense));
    assert_int_equal(trackers_count(desk.trackers) + desk.readings + desk.samples, 0);
    trackers_close(desk.trackers);
}

TEST(recentring_changes_the_heading_alone_also_of_an_upright_blade) {
    for (int pitch = -90; pitch <= 90; pitch += 30) {
        desk_t desk = desk_open();
        desk_report(&desk, turned(0, quat_from_angles(2, pitch * DEGREE)));
        const tracker_t *phone = trackers_in_hand(desk.trackers, SIDE_RIGHT);
        assert_near(quat_angle(phone->orientation, quat_from_angles(0, pitch * DEGREE)), 0, 1e-3);
        desk_report(&desk, turned(0, quat_from_angles(2.5f, pitch * DEGREE)));
        assert_near(quat_angle(phone->orientation, quat_from_angles(0.5f, pitch * DEGREE)), 0,
                    1e-3);
        desk_report(&desk, (report_t){REPORT_RECENTRE});
        desk_wait(&desk, 300 * MS);
        input_t input = desk_tick(&desk);
        assert_near(quat_angle(desk_hand(&input, SIDE_RIGHT), quat_from_angles(0, pitch * DEGREE)),
                    0, 1e-3);
        trackers_close(desk.trackers);
    }
}

static void keep_turning(desk_t *desk, unsigned phones, int64_t time) {
    for (int64_t until = desk->now + time; desk->now < until; desk_wait(desk, 50 * MS))
        for (int phone = 0; phones >> phone; phone++)
            if (phones >> phone & 1)
                desk_report(desk, turned(phone, quat_from_angles(0, phone * 0.5f)));
}

TEST(two_phones_take_the_hands_and_a_third_waits_for_one) {
    desk_t desk = desk_open();
    keep_turning(&desk, 7, SECOND);
    input_t input = desk_tick(&desk);
    assert_near(quat_angle(desk_hand(&input, SIDE_RIGHT), QUAT_IDENTITY), 0, 1e-3);
    assert_near(quat_angle(desk_hand(&input, SIDE_LEFT), QUAT_IDENTITY), 0.5, 1e-3);
    assert_int_equal(trackers_find(desk.trackers, TRACKER_PHONE, 2)->hand, NO_HAND);
    assert_near(trackers_at(desk.trackers, 0)->rate, 20, 0.1);

    trackers_prefer(desk.trackers, SIDE_LEFT);
    assert_int_equal(trackers_in_hand(desk.trackers, SIDE_LEFT)->unit, 0);
    keep_turning(&desk, 6, 1500 * MS);
    assert_int_equal(parts(&desk), PART_RIGHT | PART_CONTROLS);
    assert_string_equal(trackers_why_lost(desk.trackers, PART_LEFT).text,
                        "Phone 1 has gone quiet.");
    keep_turning(&desk, 6, SECOND);
    assert_int_equal(trackers_in_hand(desk.trackers, SIDE_LEFT)->unit, 2);
    assert_int_equal(trackers_at(desk.trackers, 0)->hand, NO_HAND);
    trackers_close(desk.trackers);
}

TEST(a_game_gets_only_what_it_senses_and_a_tracked_hand_is_left_alone) {
    desk_t desk = desk_open();
    keep_turning(&desk, 3, 100 * MS);
    desk_report(&desk, somebody(0, 0));
    input_t input = {0};
    trackers_fill(desk.trackers, SENSE_SPEECH, desk.now, &input);
    assert_memory_equal(&input, &(input_t){0}, sizeof input);
    tracked_pose_t own = input.poses[TRACKED_LEFT] =
        tracked_pack((pose_t){{1, 2, 3}, QUAT_IDENTITY});
    trackers_fill(desk.trackers, SENSE_HELD, desk.now, &input);
    assert_memory_equal(&input.poses[TRACKED_LEFT], &own, sizeof own);
    desk_hand(&input, SIDE_RIGHT);
    assert_int_equal(input.skeleton.seen, 0);
    trackers_close(desk.trackers);
}

TEST(a_second_camera_takes_over_only_after_the_first_has_been_lost) {
    desk_t desk = desk_open();
    report_t nobody = {REPORT_SKELETON, TRACKER_CAMERA};
    int64_t began = desk.now, lost = 0;
    desk_report(&desk, somebody(0, 1));
    for (desk_report(&desk, somebody(1, 2)); trackers_body(desk.trackers)->unit == 0;) {
        input_t input = desk_tick(&desk);
        if (parts(&desk) & PART_BODY)
            assert_near(head_x(&input), 1, 0);
        else if (!lost)
            lost = desk.now;
        desk_report(&desk, nobody);
        if (lost)
            assert_contains(trackers_why_lost(desk.trackers, PART_BODY).text,
                            "Camera 1 sees nobody");
        assert_true(desk.sample.channel == -1 || desk.sample.value == 1000);
        desk_report(&desk, somebody(1, 2));
    }
    assert_between(lost - began, 500 * MS, SECOND);
    assert_between(desk.now - lost, 900 * MS, 1100 * MS);
    trackers_close(desk.trackers);
}

TEST(a_camera_that_answers_but_has_frozen_is_lost) {
    desk_t desk = desk_open();
    desk_report(&desk, somebody(0, 1));
    for (int second = 1; second <= 6; second++) {
        desk_wait(&desk, SECOND);
        desk_report(&desk, (report_t){REPORT_ALIVE, TRACKER_CAMERA});
        assert_int_equal(parts(&desk) & PART_BODY, second < 5 ? PART_BODY : 0);
    }
    trackers_close(desk.trackers);
}

TEST(a_phone_that_falls_quiet_lets_go_of_its_controls) {
    desk_t desk = desk_open();
    report_t press = {REPORT_BUTTON, .button = SDL_CONTROLLER_BUTTON_A, .down = true,
                      .time = desk.now - 30 * MS};
    desk_report(&desk, press);
    desk_report(&desk, press);
    assert_int_equal(desk.presses[SDL_CONTROLLER_BUTTON_A], 1);
    assert_int_equal(desk.reading.time, press.time);
    desk_report(&desk, (report_t){REPORT_STICK, .up = 1});
    assert_int_equal(desk.presses[PAD_LEFT_STICK_UP], 1);
    desk_report(&desk, (report_t){REPORT_TOUCH, .touch = TOUCH_LEFT});
    assert_true(channel_equal(desk.reading.channel, (channel_t){SAMPLE_TOUCH, TOUCH_LEFT}));
    assert_int_equal(desk.presses[TOUCH_LEFT] + desk.releases[TOUCH_LEFT], 2);

    desk_wait(&desk, SECOND);
    assert_true(parts(&desk) & PART_CONTROLS);
    desk_wait(&desk, SECOND);
    assert_false(parts(&desk) & PART_CONTROLS);
    assert_int_equal(desk.releases[SDL_CONTROLLER_BUTTON_A] + desk.releases[PAD_LEFT_STICK_UP], 2);
    assert_int_equal(desk.changes, 2);
    trackers_put_down(desk.trackers);
    assert_true(parts(&desk) & PART_CONTROLS);
    trackers_close(desk.trackers);
}

TEST(samples_keep_their_own_times_and_headings) {
    desk_t desk = desk_open();
    report_t report = turned(0, quat_from_axis(VEC3_UP, PI / 3));
    report.time = desk.now - 80 * MS;
    desk_report(&desk, report);
    sample_t expected = {report.time, 0,     SAMPLE_ORIENTATION, SIDE_RIGHT, 0, 8192,
                         0,           14189, TRACKER_PHONE};
    assert_memory_equal(&desk.sample, &expected, sizeof expected);
    desk_report(&desk, (report_t){REPORT_MOTION, .spin = {1, -2, 0.5f}});
    expected = (sample_t){desk.now, 0, SAMPLE_SPIN, SIDE_RIGHT, 1000, -2000, 500};
    assert_memory_equal(&desk.sample, &expected, sizeof expected);
    trackers_close(desk.trackers);
}

// Twice a second through 120 degrees, which is 750 degrees a second at the quickest.
static quat_t swing_at(int64_t time) {
    return quat_from_angles(60 * DEGREE * sinf(2 * TAU * (float)time / SECOND), 0.3f);
}

typedef struct {
    float step, error; // The greatest of each, in degrees.
} blade_t;

// Sixty samples a second, each 5 ms late. From the second second on, every 730 ms has a stall.
static blade_t follow_swing(int64_t stall) {
    desk_t desk = desk_open();
    blade_t worst = {0};
    quat_t last = QUAT_IDENTITY;
    for (int64_t began = desk.now, next = 0; desk.now < began + 10 * SECOND;) {
        int64_t age = desk.now - began;
        bool stalled = age > SECOND && age % (730 * MS) < stall;
        for (; !stalled && next <= age + TICK - 5 * MS; next += SECOND / 60) {
            report_t report = turned(0, swing_at(next));
            report.time = began + next;
            desk.sink.take(desk.sink.context, &report);
        }
        input_t input = desk_tick(&desk);
        quat_t turn = desk_hand(&input, SIDE_RIGHT);
        if (age > SECOND / 2) {
            worst.step = maxf(worst.step, quat_angle(last, turn) / DEGREE);
            worst.error = maxf(worst.error, quat_angle(swing_at(desk.now - began), turn) / DEGREE);
            assert_between(input.poses_age, 1, stall + 30 * MS);
        }
        last = turn;
    }
    trackers_close(desk.trackers);
    print_message("stalls of %d ms: %.1f degrees a tick, %.1f of error\n", (int)(stall / MS),
                  worst.step, worst.error);
    return worst;
}

TEST(a_blade_keeps_up_with_a_swing_and_does_not_jump_after_a_stall) {
    blade_t steady = follow_swing(0);
    assert_between(steady.step, 6, 10);
    assert_between(steady.error, 0, 5);
    // Taking the newest sample would jump by up to 75 degrees.
    blade_t stalled = follow_swing(100 * MS);
    assert_between(stalled.step, 0, 20.1);
    assert_between(stalled.error, 0, 65);
    assert_between(follow_swing(400 * MS).step, 0, 20.1);
}

TEST(a_phone_that_stops_sending_is_shown_where_it_stopped) {
    desk_t desk = desk_open();
    for (int i = 0; i <= 10; i++) {
        desk_report(&desk, turned(0, quat_from_angles(0.1f * i, 0)));
        desk_tick(&desk);
        desk_tick(&desk);
    }
    input_t input;
    for (int i = 0; i < 40; i++)
        input = desk_tick(&desk);
    assert_near(quat_angle(desk_hand(&input, SIDE_RIGHT), quat_from_angles(1, 0)), 0, 1e-3);
    desk_report(&desk, turned(0, quat_from_angles(1.2f, 0)));
    input = desk_tick(&desk);
    assert_between(quat_angle(desk_hand(&input, SIDE_RIGHT), quat_from_angles(1, 0)), 0.05, 0.21);
    trackers_close(desk.trackers);
}

// The head moves at a metre a second, and each frame comes 40 ms after it was taken.
TEST(a_body_moves_evenly_between_frames_and_at_most_a_frame_late) {
    for (int rate = 15; rate <= 30; rate += 5) {
        desk_t desk = desk_open();
        float last = 0;
        for (int64_t began = desk.now - 40 * MS, next = 0; desk.now < began + 4 * SECOND;) {
            for (; began + next <= desk.now + TICK - 40 * MS; next += SECOND / rate) {
                report_t report = somebody(0, (float)next / SECOND);
                report.time = began + next;
                desk.sink.take(desk.sink.context, &report);
            }
            input_t input = desk_tick(&desk);
            float x = head_x(&input), late = (float)(desk.now - began) / SECOND - x;
            if (desk.now > began + SECOND) {
                assert_between(x - last, 0.3 / TICK_RATE, 1.7 / TICK_RATE);
                assert_between(late, 0.04, 0.06 + 1.0 / rate);
                assert_near((float)input.skeleton_age / SECOND, late, 0.002);
            }
            last = x;
        }
        trackers_close(desk.trackers);
    }
}

static void choose_hand(desk_t *desk, int phone, int hand) {
    desk_report(desk, (report_t){REPORT_HAND, TRACKER_PHONE, phone, .hand = hand});
}

static void assert_hands(const desk_t *desk, int first, int second, int third) {
    assert_int_equal(trackers_at(desk->trackers, 0)->hand, first);
    assert_int_equal(trackers_at(desk->trackers, 1)->hand, second);
    assert_int_equal(trackers_at(desk->trackers, 2)->hand, third);
}

TEST(a_chosen_hand_is_swapped_or_taken_and_a_waiting_phone_stays_so) {
    desk_t desk = desk_open();
    keep_turning(&desk, 7, 100 * MS);
    choose_hand(&desk, 0, SIDE_LEFT);
    assert_hands(&desk, SIDE_LEFT, SIDE_RIGHT, NO_HAND);
    choose_hand(&desk, 2, SIDE_RIGHT);
    choose_hand(&desk, 0, NO_HAND);
    keep_turning(&desk, 7, 3000 * MS);
    assert_hands(&desk, NO_HAND, NO_HAND, SIDE_RIGHT);
    // One with no sensors takes the free hand, and turns nothing.
    desk_report(&desk, (report_t){REPORT_STICK, TRACKER_PHONE, 3});
    assert_int_equal(trackers_in_hand(desk.trackers, SIDE_LEFT)->unit, 3);
    input_t input = desk_tick(&desk);
    assert_false(tracked_unpack(&input.poses[TRACKED_LEFT], &(pose_t){0}));
    trackers_close(desk.trackers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nonsense_is_dropped_and_counted),
        cmocka_unit_test(recentring_changes_the_heading_alone_also_of_an_upright_blade),
        cmocka_unit_test(two_phones_take_the_hands_and_a_third_waits_for_one),
        cmocka_unit_test(a_chosen_hand_is_swapped_or_taken_and_a_waiting_phone_stays_so),
        cmocka_unit_test(a_game_gets_only_what_it_senses_and_a_tracked_hand_is_left_alone),
        cmocka_unit_test(a_second_camera_takes_over_only_after_the_first_has_been_lost),
        cmocka_unit_test(a_camera_that_answers_but_has_frozen_is_lost),
        cmocka_unit_test(a_phone_that_falls_quiet_lets_go_of_its_controls),
        cmocka_unit_test(samples_keep_their_own_times_and_headings),
        cmocka_unit_test(a_blade_keeps_up_with_a_swing_and_does_not_jump_after_a_stall),
        cmocka_unit_test(a_phone_that_stops_sending_is_shown_where_it_stopped),
        cmocka_unit_test(a_body_moves_evenly_between_frames_and_at_most_a_frame_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
