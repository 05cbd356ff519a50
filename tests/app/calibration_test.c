// Getting ready for a game of movement: its steps by themselves, and its screen in the whole shell.
#include "app/shell/screens/screens.h"
#include "app/shell/warmup.h"
#include "games/sword/report.h"
#include "record/class.h"
#include "record/recording.h"
#include "shell_rig.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>

#define READY "Get ready - Limber"
#define PLAYING "The Sunrise Fair - Limber"

// The left arm is lifted by that many degrees, the right hangs, and the torso is turned.
static skeleton_t child(float lift, float yaw) {
    skeleton_t body = {(1U << JOINT_KNEE) - 1, .joints[JOINT_HEAD].y = 0.15f};
    for (int side = 0; side < SIDE_COUNT; side++) {
        vec3_t out =
            vec3_scale((vec3_t){cosf(yaw * DEGREE), 0, -sinf(yaw * DEGREE)}, side ? 1 : -1);
        float angle = side ? 0.1f : lift * DEGREE;
        vec3_t arm = vec3_along((vec3_t){0, -cosf(angle), 0}, out, sinf(angle));
        for (int joint = 0; joint < 3; joint++)
            body.joints[JOINT_SHOULDER + 2 * joint + side] =
                vec3_along(vec3_scale(out, 0.13f), arm, 0.2f * (float)joint);
        body.joints[JOINT_HIP + side] = vec3_along((vec3_t){0, -0.35f, 0}, out, 0.08f);
    }
    return body;
}

// Seconds until the play would start, or infinity. They do each thing a second after it is asked.
static float warm_up(warmup_t *warmup, bool flaps, bool turns) {
    for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
        float since = maxf((float)warmup->ticks / TICK_RATE - 1, 0);
        skeleton_t body =
            child(flaps && warmup->step == WARMUP_ARMS ? 50 - 30 * cosf(4 * since) : 20,
                  turns && warmup->step == WARMUP_TURN ? 25 * sinf(2 * since) : 0);
        warmup_step(warmup, &body);
        if (warmup_is_ready(warmup))
            return (float)tick / TICK_RATE;
    }
    return INFINITY;
}

TEST(a_child_with_one_arm_is_measured_within_twenty_seconds) {
    warmup_t warmup = {0};
    calibration_t calibration = {0};
    assert_between(warm_up(&warmup, true, true), 5, 13);
    stretch_apply(&warmup.stretch, &calibration);
    assert_near(calibration.low[SIDE_LEFT], 20, 5);
    assert_near(calibration.high[SIDE_LEFT], 80, 5);
    assert_true(calibration.high[SIDE_RIGHT] - calibration.low[SIDE_RIGHT] < LEAST_ARM_RANGE);
    assert_near(calibration.turn, 20, 3);
    assert_between(warm_up(&(warmup_t){0}, true, false), 5, 20);
}

TEST(someone_who_only_stands_there_starts_nothing_and_is_forgotten) {
    warmup_t warmup = {0};
    assert_true(isinf(warm_up(&warmup, false, false)));
    for (int tick = 0; tick < TICK_RATE; tick++)
        warmup_step(&warmup, &(skeleton_t){0});
    assert_int_equal(warmup.step, WARMUP_UNSEEN);
    assert_between(warm_up(&warmup, true, true), 5, 13);
}

// Of the play that ended last.
static int hand_played(void) {
    recording_t *recording = recording_open(rig.recording, &rig.fault);
    snapshot_t end = snapshot_make(sword_game.shape, &rig.arena);
    recording_snapshot(recording, recording->end.ticks, &end);
    recording_close(recording);
    return end.marks[SWORD_MARK_SIDE];
}

TEST(each_child_keeps_their_hand_and_a_capped_turn_has_a_result) {
    library_t *library = library_open(scratch_path("hands"), &rig.fault);
    assert_true(class_enrol(library, (name_list_t){(const char *[]){"Ada", "Bo"}, 2}, &rig.fault));
    assert_true(library_set_setting(library, "class.cap", 1, &rig.fault));
    library_close(library);
    start("hands", (session_desc_t){0});
    const SDL_Scancode keys[] = {SDL_SCANCODE_C, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_S, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    for (int play = 0; play < 3; play++) {
        await(READY);
        tap(play == 0 ? SDL_SCANCODE_F3 : SDL_SCANCODE_RETURN);
        await_past_pauses("Results - Limber");
        assert_int_equal(hand_played(), play == 1 ? SIDE_RIGHT : SIDE_LEFT);
        tap(play < 2 ? SDL_SCANCODE_PAGEDOWN : SDL_SCANCODE_1);
    }
    await_past_pauses(PLAYING);
}

TEST(a_capped_flight_is_listed_with_its_rings) {
    library_t *library = library_open(scratch_path("capped"), &rig.fault);
    assert_true(class_enrol(library, (name_list_t){(const char *[]){"Ada"}, 1}, &rig.fault));
    assert_true(library_set_setting(library, "class.cap", 1, &rig.fault));
    library_close(library);
    start("capped", (session_desc_t){0});
    const SDL_Scancode keys[] = {SDL_SCANCODE_C, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_F, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    await(READY);
    tap(SDL_SCANCODE_RETURN);
    await_past_pauses("Results - Limber");
    history_open(rig.shell);
    pass(50);
    assert_string_equal(stack_focused(rig.shell)->value, "Time ran out  0 rings");
}

static void hear_phone(report_t report) {
    report_sink_t sink = trackers_sink(rig.shell->trackers);
    sink.take(sink.context, &report);
    turn();
}

TEST(a_phone_that_joins_is_ready_to_start_in_the_hand_that_it_chose) {
    start("phone", (session_desc_t){0});
    const SDL_Scancode keys[] = {SDL_SCANCODE_S, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    await(READY);
    tap(SDL_SCANCODE_P);
    hear_phone((report_t){REPORT_ORIENTATION, TRACKER_PHONE, .orientation = QUAT_IDENTITY});
    hear_phone((report_t){REPORT_HAND, TRACKER_PHONE, .hand = SIDE_LEFT});
    pass(50);
    assert_true(rig.shell->profile.calibration.left_handed);
    assert_non_null(trackers_in_hand(rig.shell->trackers, SIDE_LEFT));
    tap(SDL_SCANCODE_RETURN);
    await_past_pauses(PLAYING);
}

TEST(a_flapped_phone_is_measured_and_starts_flight) {
    start("wing", (session_desc_t){0});
    const SDL_Scancode keys[] = {SDL_SCANCODE_F, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    await(READY);
    hear_phone((report_t){REPORT_ORIENTATION, TRACKER_PHONE, .orientation = QUAT_IDENTITY});
    for (int64_t since = clock_now(); shows(READY) && clock_now() - since < PATIENCE; pass(10)) {
        float seconds = (float)(clock_now() - since) / SECOND;
        hear_phone((report_t){REPORT_ORIENTATION, TRACKER_PHONE, .time = clock_now(),
                              .orientation = quat_from_angles(-PI / 2 + 0.4f * sinf(2 * seconds),
                                                              0.8f * sinf(TAU * seconds))});
    }
    assert_false(shows(READY));
    const calibration_t *learnt = &rig.shell->profile.calibration;
    assert_between(learnt->high[SIDE_RIGHT] - learnt->low[SIDE_RIGHT], 50, 100);
    assert_int_equal(learnt->facing, 0);
}

static void choose_widget(const char *name) {
    for (int i = 0; i < 40 && strcmp(stack_focused(rig.shell)->name, name) != 0; i++)
        tap(SDL_SCANCODE_TAB);
    assert_string_equal(stack_focused(rig.shell)->name, name);
    tap(SDL_SCANCODE_RETURN);
}

// A program that stands in for the browser copies what it is asked to open.
static const char *await_report(void) {
    const char *copy = scratch_path("opened");
    for (int64_t since = clock_utc(); !file_exists(copy); pass(10))
        assert_true(clock_utc() - since < PATIENCE);
    source_t page;
    assert_true(file_read(copy, 1 << 24, &rig.arena, &page, &rig.fault));
    assert_int_equal(remove(copy), 0);
    return page.text;
}

static void stand_in_for_browser(void) {
    const char *program = scratch_file(
        "xdg-open", "#!/bin/sh\ncd \"$(dirname \"$0\")\" && cp \"$1\" part && mv part opened\n");
    assert_int_equal(chmod(program, S_IRWXU), 0);
    setenv("PATH", arena_format(&rig.arena, "%s:%s", scratch_path(""), getenv("PATH")), 1);
}

TEST(a_mirrored_camera_is_put_right_and_each_report_has_its_button) {
    library_t *library = library_open(scratch_path("mirror"), &rig.fault);
    assert_true(class_enrol(library, (name_list_t){(const char *[]){"Ada"}, 1}, &rig.fault));
    assert_true(library_set_setting(library, "class.cap", 2, &rig.fault));
    stand_in_for_browser();
    rig.hurried = true;
    start("mirror", (session_desc_t){0});
    const SDL_Scancode keys[] = {SDL_SCANCODE_C, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_F, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(keys[i]);
    await(READY);
    hear_phone((report_t){REPORT_SKELETON, TRACKER_CAMERA, .skeleton = child(20, 0)});
    pass(50);
    choose_widget("Swap left and right");
    assert_int_equal(library_setting(library, "camera.mirrored", 0), 1);
    choose_widget("Start");
    for (int64_t since = clock_now(); !shows("Results - Limber"); pass(30)) {
        assert_true(clock_now() - since < PATIENCE);
        float lift = 60 - 40 * cosf(TAU * (float)(clock_now() - since) / SECOND);
        hear_phone((report_t){REPORT_SKELETON, TRACKER_CAMERA, .time = clock_now(),
                              .skeleton = child(lift, 0)});
    }
    choose_widget("Write a report");
    const char *page = await_report();
    assert_contains(page, "<dd>Ada</dd>");
    assert_contains(page, "Left arm&#39;s range</th><td class=\"r\">0°");
    assert_contains(page, "Right arm&#39;s range</th><td class=\"r\">80°");
    await("Results - Limber");

    players_open(rig.shell);
    pass(50);
    choose_widget("Report");
    choose_widget("Ada");
    assert_contains(await_report(), "<h1>Progress: Ada</h1>");
    class_open(rig.shell);
    pass(50);
    choose_widget("The class's report");
    assert_contains(await_report(), "Too early to say");

    player_t ada;
    const char *reports = scratch_path("mirror/reports");
    assert_int_equal(folder_list(reports, "*", &rig.arena).count, 3);
    assert_true(library_find_player(library, "Ada", &rig.arena, &ada, &rig.fault));
    assert_true(library_delete(library, ada.id, &rig.fault));
    assert_int_equal(folder_list(reports, "*", &rig.arena).count, 0);
    library_close(library);
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    sem_init(&rig.shells_turn, 0, 0);
    sem_init(&rig.tests_turn, 0, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_with_one_arm_is_measured_within_twenty_seconds),
        cmocka_unit_test(someone_who_only_stands_there_starts_nothing_and_is_forgotten),
        cmocka_unit_test_teardown(each_child_keeps_their_hand_and_a_capped_turn_has_a_result, stop),
        cmocka_unit_test_teardown(a_phone_that_joins_is_ready_to_start_in_the_hand_that_it_chose,
                                  stop),
        cmocka_unit_test_teardown(a_flapped_phone_is_measured_and_starts_flight, stop),
        cmocka_unit_test_teardown(a_capped_flight_is_listed_with_its_rings, stop),
        cmocka_unit_test_teardown(a_mirrored_camera_is_put_right_and_each_report_has_its_button,
                                  stop),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&rig.arena);
    return failures;
}
