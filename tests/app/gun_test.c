// Patrol in the whole shell, with a gun controller, a gamepad, a treadmill, a phone and a body.
#include "app/shell/screens/live.h"
#include "patrol_yard.h"
#include "record/recording.h"
#include "shell_rig.h"
#include "support/virtual_pad.h"

#define KEY(name) SDL_SCANCODE_##name
#define READY "Get ready - Limber"
#define PLAYING "Yard - Limber"

static session_t *session(void) {
    return ((live_t *)rig.shell->layers[0].own)->session;
}

static double yaw_of(int pose) {
    return vec3_yaw(quat_rotate(session()->snapshot.poses[pose].rotation, VEC3_AHEAD)) / DEGREE;
}

static float walked(void) {
    return session()->snapshot.values[PATROL_VALUE_WALKED];
}

static void press(SDL_Scancode code, bool down) {
    send_event((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}});
    pass(30);
}

static void move_mouse(int right) {
    send_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = right}});
    pass(20);
}

static void begin(const char *data) {
    start(data, (session_desc_t){rig.stage});
    await(READY);
}

// Ends the play, which must replay exactly, and compares the names of the player's own acts.
static void assert_acts(const char *wanted) {
    const char *acts = "";
    assert_int_equal(stop(NULL), 0);
    recording_t *recording = recording_open(rig.recording, &rig.fault);
    assert_true(recording_verify(recording, rig.stage, &rig.fault));
    for (int i = 0; i < recording->events.count; i++) {
        int kind = recording->events.items[i].kind;
        if (kind == PATROL_SHOT || kind == PATROL_KILL || kind == PATROL_RELOAD ||
            kind == PATROL_JUMP || (kind >= PATROL_CROUCH && kind <= PATROL_RECALIBRATED))
            acts = arena_format(&rig.arena, "%s%s ", acts, game_event_name(&patrol_game, kind));
    }
    recording_close(recording);
    assert_string_equal(acts, wanted);
}

// With a gun's keys alone.
static void choose(const char *name) {
    for (int i = 0; i < 40 && strcmp(stack_focused(rig.shell)->name, name) != 0; i++)
        tap(KEY(S));
    assert_string_equal(stack_focused(rig.shell)->name, name);
    tap(KEY(F3));
}

TEST(a_guns_keys_play_and_work_the_menus) {
    begin("keys");
    choose("Start");
    await(PLAYING);
    const SDL_Scancode keys[] = {KEY(LCTRL), KEY(Z), KEY(F2), KEY(F3), KEY(F4), KEY(F5), KEY(G)};
    for (int i = 0; i < 2 * COUNT_OF(keys); i++)
        press(keys[i / 2], i % 2 == 0);
    press(KEY(F1), true);
    assert_true(shows(PLAYING));
    tap(KEY(ESCAPE));
    choose("Options");
    tap(KEY(S));
    const widget_t *focused = stack_focused(rig.shell);
    for (int y = 0; y < 200; y += 10)
        send_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 50, .y = y, .yrel = 1}});
    assert_ptr_equal(stack_focused(rig.shell), focused);
    tap(KEY(F1));
    assert_true(shows("Paused - Limber"));
    tap(KEY(F1));
    assert_true(shows(PLAYING));
    const shell_t *shell = rig.shell;
    assert_false(shell->profile.options[OPTION_DEBUG] || shell->profile.calibration.left_handed);
    assert_int_equal(shell->profile.options[OPTION_SPEECH], SPEECH_WITH_READER);
    assert_acts("shot scope reload jump crouch recalibrated recalibrated ");
}

TEST(a_gun_that_has_been_measured_turns_one_to_one) {
    begin("turn");
    choose("Start");
    tap(KEY(ESCAPE));
    choose("Options");
    choose("Gun controller");
    choose("Measure a turn");
    const int counts[] = {100, 7001}; // The first is too few.
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_true(shows("Measure a turn - Limber"));
        tap(KEY(LCTRL));
        move_mouse(counts[i] + 50);
        move_mouse(-50);
        tap(KEY(LCTRL));
    }
    for (int i = 0; i < 3; i++)
        tap(KEY(F1));
    await(PLAYING);
    tap(KEY(Z));
    pass(400);
    for (int i = 0; i < 70; i++)
        move_mouse(7001 / 7);
    move_mouse(10);
    assert_near(yaw_of(PATROL_POSE_RIFLE), 0, 1e-4);
    move_mouse(1750);
    press(KEY(F5), true);
    move_mouse(999);
    press(KEY(F5), false);
    assert_near(yaw_of(PATROL_POSE_RIFLE), -360.0 * 1750 / 7001, 0.01);
    tap(KEY(LCTRL));
    pass(30);
    assert_acts("scope recalibrated shot kill ");
}

// The shell is given a headset's poses, as a runtime would give them.
TEST(in_a_headset_a_mouse_steers_the_rifle_until_a_hand_takes_it) {
    static tracking_t tracking;
    tracking.poses[TRACKED_HEAD] = tracked_pack((pose_t){.rotation = QUAT_IDENTITY});
    begin("worn");
    rig.shell->profile.tracking = &tracking;
    choose("Start");
    move_mouse(-400);
    assert_near(yaw_of(PATROL_POSE_RIFLE), 400 * 0.11, 0.02);
    assert_near(yaw_of(PATROL_POSE_HEAD), 0, 0);
    press(KEY(RIGHT), true);
    assert_near(yaw_of(PATROL_POSE_HEAD), -30, 0.02);
    tracking.poses[TRACKED_RIGHT] =
        tracked_pack((pose_t){{0.1f, -0.3f, -0.1f}, quat_from_angles(-60 * DEGREE, 0)});
    pass(30);
    press(KEY(LCTRL), true);
    assert_acts("shot kill ");
}

static void push(int axis, float push, int milliseconds) {
    virtual_pad_push(rig.pad, axis, push);
    pass(milliseconds);
    virtual_pad_push(rig.pad, axis, 0);
    pass(30);
}

static void click(int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(rig.pad, button, (Uint8)down);
        pass(30);
    }
}

TEST(a_gamepad_does_it_all) {
    begin("pad");
    rig.pad = virtual_pad_attach();
    pass(30);
    click(SDL_CONTROLLER_BUTTON_A);
    await(PLAYING);
    for (int i = 0; i < 200 && yaw_of(PATROL_POSE_RIFLE) > -89; i++)
        push(SDL_CONTROLLER_AXIS_RIGHTX, 0.6f, 30);
    push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, 30);
    push(SDL_CONTROLLER_AXIS_LEFTY, -1, 300);
    assert_true(walked() > 0.5);
    push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, 30);
    const int buttons[] = {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_A,
                           SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
    for (int i = 0; i < COUNT_OF(buttons); i++)
        click(buttons[i]);
    virtual_pad_detach(rig.pad);
    assert_acts("shot kill scope reload jump crouch recalibrated ");
}

TEST(a_plain_joystick_walks_until_it_is_pulled_out) {
    begin("treadmill");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 0, 0);
    assert_false(SDL_IsGameController(device));
    rig.pad = SDL_JoystickOpen(device);
    choose("Start");
    for (int i = 0; i <= 10; i++) {
        virtual_pad_push(rig.pad, 1, -0.1f * (float)i);
        pass(30);
    }
    pass(500);
    assert_true(session()->snapshot.poses[PATROL_POSE_FEET].position.z < -1);
    SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(rig.pad);
    pass(700);
    float stopped = walked();
    pass(200);
    assert_near(walked(), stopped, 0.01);
}

static void hear(report_t report, int milliseconds) {
    report_sink_t sink = trackers_sink(rig.shell->trackers);
    report.time = clock_now();
    sink.take(sink.context, &report);
    pass(milliseconds);
}

static void point(float yaw) {
    for (int i = 0; i < 4; i++)
        hear((report_t){REPORT_ORIENTATION, .orientation = quat_from_angles(yaw * DEGREE, 0)}, 30);
}

static void phone_button(int button, bool down) {
    hear((report_t){REPORT_BUTTON, .button = button, .down = down}, 30);
}

TEST(a_phone_aims_fires_and_is_recalibrated) {
    begin("phone");
    point(0);
    phone_button(SDL_CONTROLLER_BUTTON_A, true);
    phone_button(SDL_CONTROLLER_BUTTON_A, false);
    await(PLAYING);
    point(-10);
    assert_near(yaw_of(PATROL_POSE_RIFLE), -10, 0.5);
    assert_near(yaw_of(PATROL_POSE_HEAD), 0, 0);
    phone_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    point(0);
    phone_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false);
    for (int i = 0; i < 100 && yaw_of(PATROL_POSE_HEAD) > -74; i++)
        point(-11);
    point(0);
    point((float)(-90 - yaw_of(PATROL_POSE_RIFLE)));
    phone_button(PAD_RIGHT_TRIGGER, true);
    assert_acts("recalibrated shot kill ");
}

// Each knee comes up in turn, twice a second.
static skeleton_t marcher(float seconds) {
    skeleton_t body = {(1U << JOINT_COUNT) - 1, .joints[JOINT_HEAD].y = 0.7f};
    for (int side = 0; side < SIDE_COUNT; side++) {
        float lift = maxf(side_sign(side) * sinf(TAU * seconds), 0);
        vec3_t hip = {0.1f * side_sign(side)};
        vec3_t knee = vec3_along(hip, (vec3_t){0, -cosf(lift), -sinf(lift)}, 0.4f);
        for (int joint = JOINT_SHOULDER; joint < JOINT_HIP; joint += SIDE_COUNT)
            body.joints[joint + side] = (vec3_t){2 * hip.x, 0.6f - 0.1f * (float)joint};
        body.joints[JOINT_HIP + side] = hip;
        body.joints[JOINT_KNEE + side] = knee;
        body.joints[JOINT_ANKLE + side] = vec3_along(knee, VEC3_UP, -0.4f);
    }
    return body;
}

TEST(walking_on_the_spot_moves_the_player) {
    begin("body");
    hear((report_t){REPORT_SKELETON, TRACKER_CAMERA, .skeleton = marcher(0)}, 30);
    choose("Start");
    for (int frame = 0; frame < 100; frame++) {
        hear((report_t){REPORT_SKELETON, TRACKER_CAMERA,
                        .skeleton = marcher(maxf((float)frame / 25 - 1, 0))},
             40);
        assert_true(frame > 25 || walked() == 0);
    }
    assert_between(walked(), 5, 11);
    assert_acts("");
}

int main(void) {
    rig.stage = yard_open("people: [{team: enemy, role: board, at: [6, 0, 1]}]\n", NULL, 0);
    rig.hurried = true;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_guns_keys_play_and_work_the_menus, stop),
        cmocka_unit_test_teardown(a_gun_that_has_been_measured_turns_one_to_one, stop),
        cmocka_unit_test_teardown(in_a_headset_a_mouse_steers_the_rifle_until_a_hand_takes_it,
                                  stop),
        cmocka_unit_test_teardown(a_gamepad_does_it_all, stop),
        cmocka_unit_test_teardown(a_plain_joystick_walks_until_it_is_pulled_out, stop),
        cmocka_unit_test_teardown(a_phone_aims_fires_and_is_recalibrated, stop),
        cmocka_unit_test_teardown(walking_on_the_spot_moves_the_player, stop),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    stage_close(rig.stage);
    arena_free(&rig.arena);
    return failures;
}
