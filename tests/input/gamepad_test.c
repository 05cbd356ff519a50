#include "input/gamepad.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#include <stdlib.h>

typedef struct {
    gamepads_t gamepads;
    float levels[PAD_CODE_END];
    int presses[PAD_CODE_END], releases[PAD_CODE_END];
    int losses;
} bench_t;

static void pump(bench_t *bench) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        reading_t readings[READING_LIMIT];
        bench->losses += gamepads_follow(&bench->gamepads, &event);
        int count = gamepads_read(&bench->gamepads, &event, readings);
        for (const reading_t *reading = readings; reading < readings + count; reading++) {
            bench->levels[reading->channel.code] = reading->level;
            bench->presses[reading->channel.code] += reading->kind == READING_PRESS;
            bench->releases[reading->channel.code] += reading->kind == READING_RELEASE;
        }
    }
}

static SDL_Joystick *attach(bench_t *bench) {
    SDL_Joystick *pad = virtual_pad_attach();
    pump(bench);
    return pad;
}

static void detach(bench_t *bench, SDL_Joystick *pad) {
    virtual_pad_detach(pad);
    pump(bench);
}

static void push(bench_t *bench, SDL_Joystick *pad, int axis, float amount) {
    virtual_pad_push(pad, axis, amount);
    pump(bench);
}

TEST(a_sticks_dead_zone_is_round) {
    bench_t bench = {0};
    SDL_Joystick *pad = attach(&bench);
    push(&bench, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1f);
    push(&bench, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.1f);
    assert_near(bench.levels[PAD_LEFT_STICK_UP], 0, 0);
    push(&bench, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.96f);
    float right = bench.levels[PAD_LEFT_STICK_RIGHT], up = bench.levels[PAD_LEFT_STICK_UP];
    assert_near(right / up, 0.1 / 0.96, 0.001);
    assert_near(hypotf(right, up), 1, 0.001);
    push(&bench, pad, SDL_CONTROLLER_AXIS_LEFTY, 1);
    assert_near(bench.levels[PAD_LEFT_STICK_UP], 0, 0);
    assert_int_equal(bench.presses[PAD_LEFT_STICK_DOWN], 1);
    detach(&bench, pad);
}

TEST(a_trembling_trigger_is_pressed_once) {
    bench_t bench = {0};
    SDL_Joystick *pad = attach(&bench);
    const float pulls[] = {0.2f, 0.45f, 0.6f, 0.45f, 0.6f, 0.4f, 1, 0.25f, 0.4f, 0};
    for (int i = 0; i < COUNT_OF(pulls); i++)
        push(&bench, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, pulls[i]);
    assert_int_equal(bench.presses[PAD_RIGHT_TRIGGER], 1);
    assert_int_equal(bench.releases[PAD_RIGHT_TRIGGER], 1);
    detach(&bench, pad);
}

static int note_rumble(void *motors, Uint16 left, Uint16 right) {
    ((Uint16 *)motors)[0] = left;
    ((Uint16 *)motors)[1] = right;
    return 0;
}

TEST(a_gamepad_rumbles_only_once_it_is_in_use) {
    bench_t bench = {0};
    Uint16 motors[2] = {0};
    SDL_VirtualJoystickDesc desc = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    SDL_CONTROLLER_AXIS_MAX,
                                    SDL_CONTROLLER_BUTTON_MAX,
                                    .userdata = motors,
                                    .Rumble = note_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    pump(&bench);
    gamepads_put_down(&bench.gamepads);
    gamepads_rumble(&bench.gamepads, 1, 0.5f, 10);
    assert_int_equal(motors[0] | motors[1], 0);
    push(&bench, pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    gamepads_rumble(&bench.gamepads, 1, 0.5f, 10);
    assert_int_equal(motors[0], UINT16_MAX);
    assert_int_equal(motors[1], UINT16_MAX / 2);
    detach(&bench, pad);
}

TEST(only_the_gamepad_in_use_is_missed) {
    bench_t bench = {0};
    SDL_Joystick *used = attach(&bench);
    push(&bench, used, SDL_CONTROLLER_AXIS_LEFTY, -1);
    for (int i = 0; i < 2 * GAMEPAD_LIMIT; i++) {
        SDL_Joystick *idle = attach(&bench);
        push(&bench, idle, SDL_CONTROLLER_AXIS_LEFTY, -0.05f);
        detach(&bench, idle);
    }
    assert_int_equal(bench.losses, 0);
    assert_near(bench.levels[PAD_LEFT_STICK_UP], 1, 0);
    detach(&bench, used);
    assert_int_equal(bench.losses, 1);

    SDL_Joystick *returned = attach(&bench);
    SDL_JoystickSetVirtualButton(returned, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    pump(&bench);
    assert_int_equal(bench.presses[SDL_CONTROLLER_BUTTON_A], 1);
    detach(&bench, returned);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sticks_dead_zone_is_round),
        cmocka_unit_test(a_trembling_trigger_is_pressed_once),
        cmocka_unit_test(a_gamepad_rumbles_only_once_it_is_in_use),
        cmocka_unit_test(only_the_gamepad_in_use_is_missed),
    };
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0)
        return EXIT_FAILURE;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
