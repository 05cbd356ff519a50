#include "core/system.h"
#include "input/controllers.h"
#include "input/sampler.h"
#include "support/test.h"

enum { JUMP = 1, FIRE = 2, REEL = 4 };

static const control_t controls[] = {
    {"forward", "", 0, AXIS_FORWARD, 1, "W", "lefty-"},
    {"look_left", "", 0, AXIS_YAW, 1, "Left", "rightx-"},
    {"look_up", "", 0, AXIS_PITCH, 1, "Up", "righty-"},
    {"jump", "", JUMP, .key = "Space", .pad = "a"},
    {"fire", "", FIRE, .key = "Q", .pad = "rightshoulder"},
    {"reel", "", REEL, .key = "E", .pad = "righttrigger+"},
};
static const game_t game = {.controls = controls, .control_count = COUNT_OF(controls)};
static const tracking_t tracking = {{{{1, 2, 3}, {0, 0, 0, 9}}}, SECOND + 20000};

typedef struct {
    sampler_t sampler;
    controllers_t controllers;
    int64_t time;
    int turned;
} hands_t;

static hands_t make(float snap) {
    bindings_t bindings = bindings_default(&game);
    feel_t feel = {1, 1, .sway = SWAY_YAW, .tracking = &tracking, .snap = snap};
    return (hands_t){sampler_make(&bindings, feel), .time = SECOND};
}

// Returns the last tick's input.
static input_t hold(hands_t *hands, int ticks, controllers_state_t state) {
    input_t input = {0};
    for (int tick = 0; tick < ticks; tick++, hands->time += SECOND / TICK_RATE) {
        reading_t readings[CONTROLLERS_READING_LIMIT];
        int count = controllers_read(&hands->controllers, state, hands->time, readings);
        for (int i = 0; i < count; i++)
            sampler_feed(&hands->sampler, &readings[i]);
        input = sampler_take(&hands->sampler, hands->time);
        hands->turned += input.axes[AXIS_YAW];
    }
    return input;
}

TEST(the_input_carries_the_poses_and_the_sway) {
    hands_t hands = make(0);
    input_t input = hold(&hands, 1, (controllers_state_t){0});
    assert_memory_equal(input.poses, tracking.poses, sizeof input.poses);
    assert_int_equal(input.poses_age, -20000);
    assert_int_equal(input.sway, SWAY_YAW);
}

TEST(a_grip_is_a_bumper_by_another_name) {
    hands_t hands = make(0);
    controllers_state_t state = {.buttons[SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = true};
    assert_int_equal(hold(&hands, 1, state).buttons, FIRE);
    control_names_t names;
    bindings_names(&hands.sampler.bindings, SCHEME_HEADSET, &names);
    assert_string_equal(names.names[4], "Right grip");
}

TEST(the_stick_snaps_once_a_push_or_turns_smoothly_and_never_pitches) {
    controllers_state_t pushed = {
        .axes = {[SDL_CONTROLLER_AXIS_RIGHTX] = -0.8f, [SDL_CONTROLLER_AXIS_RIGHTY] = -0.6f}};
    hands_t snapping = make(45 * DEGREE), smooth = make(0);
    for (int push = 1; push <= 2; push++) {
        assert_int_equal(hold(&snapping, 60, pushed).axes[AXIS_PITCH], 0);
        assert_int_equal(snapping.turned, push * TURN_FULL / 8);
        hold(&snapping, 1, (controllers_state_t){0});
    }
    input_t input = hold(&smooth, 60, pushed);
    assert_between(input_turn(&input, AXIS_YAW), DEGREE / 2, 2 * DEGREE);
    assert_int_equal(input.axes[AXIS_PITCH], 0);
}

TEST(the_simplest_controllers_fire_reel_walk_and_jump) {
    controllers_state_t rest = {0}, select = {.select[1] = true}, menu = {.right_menu = true};
    hands_t hands = make(0);
    hold(&hands, 1, rest);
    assert_int_equal(hold(&hands, 30, select).buttons, FIRE);
    assert_int_equal(hold(&hands, 30, select).buttons, FIRE | REEL);
    input_t input = hold(&hands, 30, menu);
    assert_int_equal(input.buttons, 0);
    assert_int_equal(input.axes[AXIS_FORWARD], STICK_FULL);
    hold(&hands, 10, rest);
    assert_int_equal(hold(&hands, 1, menu).buttons, JUMP);
    hold(&hands, 60, rest);
    assert_int_equal(hold(&hands, 1, menu).buttons, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_carries_the_poses_and_the_sway),
        cmocka_unit_test(a_grip_is_a_bumper_by_another_name),
        cmocka_unit_test(the_stick_snaps_once_a_push_or_turns_smoothly_and_never_pitches),
        cmocka_unit_test(the_simplest_controllers_fire_reel_walk_and_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
