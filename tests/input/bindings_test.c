#include "core/random.h"
#include "games/games.h"
#include "input/gamepad.h"
#include "input/navigator.h"
#include "input/sampler.h"
#include "support/test.h"

enum { FORWARD, LEFT, UP, JUMP, FIRE };

static const control_t controls[] = {
    [FORWARD] = {"forward", "", 0, AXIS_FORWARD, 1, "W", "lefty-"},
    [LEFT] = {"look_left", "", 0, AXIS_YAW, 1, "Left", "rightx-"},
    [UP] = {"look_up", "", 0, AXIS_PITCH, 1, "Up", "righty-"},
    [JUMP] = {"jump", "", 1, .key = "Space", .pad = "a"},
    [FIRE] = {"fire", "", 2, .key = "Mouse Left", .pad = "righttrigger+"},
};
static const game_t game = {.controls = controls, .control_count = COUNT_OF(controls)};
static const channel_t space = {SAMPLE_KEYBOARD, SDL_SCANCODE_SPACE};

static sampler_t make(feel_t feel) {
    bindings_t bindings = bindings_default(&game);
    return sampler_make(&bindings, feel);
}

static bool set(sampler_t *sampler, channel_t channel, bool down, int64_t time) {
    reading_t reading = {down ? READING_PRESS : READING_RELEASE, channel, down, .time = time};
    return sampler_feed(sampler, &reading);
}

static input_t take(sampler_t *sampler) {
    return sampler_take(sampler, SECOND);
}

TEST(every_game_has_distinct_defaults_and_names_them_with_no_display) {
    for (int i = 0; games[i]; i++) {
        bindings_t bindings = bindings_default(games[i]);
        for (int scheme = 0; scheme < SCHEME_COUNT; scheme++)
            for (int control = 0; control < games[i]->control_count; control++)
                assert_int_equal(bindings_find(&bindings, bindings.channels[scheme][control]),
                                 control);
    }
    control_names_t names;
    bindings_default_names(&game, &names);
    assert_string_equal(names.names[JUMP], "Space");
    assert_string_equal(names.names[FIRE], "Left mouse button");
    bindings_t bindings = bindings_default(&game);
    bindings_names(&bindings, SCHEME_PAD, &names);
    assert_string_equal(names.names[FIRE], "Right trigger");
}

TEST(every_key_is_spelt_so_that_it_reads_back) {
    channel_t read;
    for (int code = 1; code < SDL_NUM_SCANCODES; code++) {
        channel_t key = {SAMPLE_KEYBOARD, code};
        bool parsed = channel_parse(SCHEME_KEYS, channel_spell(key).text, &read);
        assert_true(channel_reserved(key) ? !parsed : parsed && channel_equal(read, key));
    }
    const char *nonsense[] = {"", "Key ", "Key 0", "Key 512", "Key 12abc", "Mouse", "lefty-"};
    for (int i = 0; i < COUNT_OF(nonsense); i++)
        assert_false(channel_parse(SCHEME_KEYS, nonsense[i], &read));
    assert_false(channel_parse(SCHEME_PAD, "start", &read));
    assert_false(channel_parse(SCHEME_PAD, "leftx", &read));
}

TEST(a_conflict_is_swapped) {
    bindings_t bindings = bindings_default(&game);
    assert_int_equal(bindings_set(&bindings, FIRE, space), JUMP);
    assert_int_equal(bindings_find(&bindings, (channel_t){SAMPLE_MOUSE, SDL_BUTTON_LEFT}), JUMP);
    assert_int_equal(bindings_set(&bindings, FIRE, space), -1);
    assert_int_equal(bindings_find(&bindings, space), FIRE);
}

TEST(a_press_or_a_gap_shorter_than_a_tick_survives) {
    sampler_t sampler = make((feel_t){1, 1});
    channel_t w = {SAMPLE_KEYBOARD, SDL_SCANCODE_W};
    for (int down = 1; down >= 0; down--) {
        set(&sampler, space, down, SECOND - 3000);
        set(&sampler, w, down, SECOND);
    }
    input_t input = take(&sampler);
    assert_int_equal(input.buttons, 1);
    assert_int_equal(input.axes[AXIS_FORWARD], STICK_FULL);
    assert_int_equal(input.buttons_age, 3000);
    assert_int_equal(input.axes_age, 1);
    input = take(&sampler);
    assert_memory_equal(&input, &(input_t){0}, sizeof input);

    set(&sampler, space, true, 1);
    take(&sampler);
    set(&sampler, space, false, 2);
    set(&sampler, space, true, 3);
    assert_int_equal(take(&sampler).buttons, 0);
    assert_int_equal(take(&sampler).buttons, 1);
}

TEST(buttons_settle_as_the_devices_are) {
    const channel_t channels[] = {space, {SAMPLE_GAMEPAD, SDL_CONTROLLER_BUTTON_A}};
    sampler_t sampler = make((feel_t){1, 1});
    random_t random = {7};
    bool down[2] = {0};
    for (int round = 0; round < 1000; round++) {
        for (int edges = random_below(&random, 12); edges > 0; edges--) {
            int which = random_below(&random, 2);
            down[which] = random_below(&random, 2);
            set(&sampler, channels[which], down[which], 1);
        }
        for (int tick = 0; tick < 3; tick++)
            take(&sampler);
        assert_int_equal(take(&sampler).buttons, down[0] || down[1]);
    }
}

TEST(only_bound_edges_may_be_recorded) {
    sampler_t sampler = make((feel_t){1, 1});
    assert_false(set(&sampler, space, false, 1));
    assert_true(set(&sampler, space, true, 1));
    assert_false(set(&sampler, (channel_t){SAMPLE_KEYBOARD, SDL_SCANCODE_P}, true, 1));
    assert_false(set(&sampler, (channel_t){SAMPLE_GAMEPAD, PAD_LEFT_STICK_UP}, true, 1));
    assert_false(sampler_feed(&sampler, &(reading_t){READING_TEXT, .text = "p"}));
}

// Moves the mouse right and down, and returns all the turning that comes of it.
static int turned(feel_t feel, axis_t axis, int moves, int counts) {
    sampler_t sampler = make(feel);
    int sum = 0;
    for (int i = 0; i < moves + 10; i++) {
        reading_t motion = {READING_MOTION, {SAMPLE_MOUSE}, .right = counts, .down = counts};
        if (i < moves)
            sampler_feed(&sampler, &motion);
        sum += take(&sampler).axes[axis];
    }
    return sum;
}

TEST(turning_loses_nothing_to_rounding_or_to_speed) {
    int whole = turned((feel_t){1}, AXIS_YAW, 1, 10000);
    assert_near(whole * 360.0 / TURN_FULL, -1100, 0.1);
    assert_near(turned((feel_t){0.01f}, AXIS_YAW, 10000, 1), whole / 100.0, 1);
    assert_int_equal(turned((feel_t){1}, AXIS_PITCH, 1, 10000), whole);
    assert_int_equal(turned((feel_t){1, .inverted = true}, AXIS_PITCH, 1, 10000), -whole);
}

static double degrees_a_second(float sensitivity, float push) {
    sampler_t sampler = make((feel_t){1, sensitivity});
    sampler_feed(&sampler,
                 &(reading_t){READING_LEVEL, {SAMPLE_GAMEPAD, PAD_RIGHT_STICK_LEFT}, push});
    int sum = 0;
    for (int i = 0; i < TICK_RATE; i++)
        sum += take(&sampler).axes[AXIS_YAW];
    return sum * 360.0 / TURN_FULL;
}

TEST(a_stick_turns_gently_near_its_middle) {
    assert_near(degrees_a_second(1, 1), 200, 0.1);
    assert_near(degrees_a_second(2, 1), 400, 0.1);
    assert_between(degrees_a_second(1, 0.5f), 40, 70);
}

TEST(a_held_direction_repeats_in_menus_and_a_held_choice_does_not) {
    navigator_t navigator = {0};
    reading_t down = {READING_PRESS, {SAMPLE_GAMEPAD, PAD_LEFT_STICK_DOWN}};
    reading_t stray = {READING_PRESS, {SAMPLE_GAMEPAD, PAD_LEFT_STICK_RIGHT}};
    assert_int_equal(navigator_read(&navigator, &down, 1).verb, MENU_DOWN);
    assert_int_equal(navigator_read(&navigator, &stray, 1).verb, MENU_NOTHING);
    assert_int_equal(navigator_repeat(&navigator, SECOND / 4).verb, MENU_NOTHING);
    assert_int_equal(navigator_repeat(&navigator, SECOND).verb, MENU_DOWN);
    assert_int_equal(navigator_repeat(&navigator, SECOND + 1).verb, MENU_NOTHING);
    down.kind = READING_RELEASE;
    navigator_read(&navigator, &down, 1);
    assert_int_equal(navigator_repeat(&navigator, 2 * SECOND).verb, MENU_NOTHING);
    reading_t enter = {READING_PRESS, {SAMPLE_KEYBOARD, SDL_SCANCODE_RETURN}};
    assert_int_equal(navigator_read(&navigator, &enter, 1).verb, MENU_CHOOSE);
    assert_int_equal(navigator_repeat(&navigator, 3 * SECOND).verb, MENU_NOTHING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_distinct_defaults_and_names_them_with_no_display),
        cmocka_unit_test(every_key_is_spelt_so_that_it_reads_back),
        cmocka_unit_test(a_conflict_is_swapped),
        cmocka_unit_test(a_press_or_a_gap_shorter_than_a_tick_survives),
        cmocka_unit_test(buttons_settle_as_the_devices_are),
        cmocka_unit_test(only_bound_edges_may_be_recorded),
        cmocka_unit_test(turning_loses_nothing_to_rounding_or_to_speed),
        cmocka_unit_test(a_stick_turns_gently_near_its_middle),
        cmocka_unit_test(a_held_direction_repeats_in_menus_and_a_held_choice_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
