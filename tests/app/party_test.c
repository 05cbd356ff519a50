// Several players take seats, choose, race, drop out and come back.
#include "party_rig.h"

static void race_with_pads(const char *data, int count) {
    open_race(data);
    seat_pads(count);
    choose_first_track();
    for (int pad = 0; pad < count; pad++)
        get_ready(pad);
    await_play();
    await_start();
}

static void assert_only_one_goes(int pad, int racer) {
    pad_hold(pad, PAD(A), true);
    pass(300);
    for (int other = 0; other < live_session()->desc.players; other++)
        assert_int_equal(speed_of(other) > 1, other == racer);
    pad_hold(pad, PAD(A), false);
    pad_hold(pad, PAD(B), true);
    while (speed_of(racer) > 0.2f)
        turn();
    pad_hold(pad, PAD(B), false);
}

static void assert_verifies(int players) {
    assert_int_equal(stop_party(NULL), 0);
    recording_t *recording = recording_open(rig.recording, &rig.fault);
    assert_non_null(recording);
    assert_int_equal(recording->header.players, players);
    stage_t *stage = recording_stage(recording, &rig.fault);
    assert_true(recording_verify(recording, stage, &rig.fault));
    arena_t arena = {0};
    sample_list_t samples = recording_samples(recording, &arena);
    unsigned sampled = 0;
    for (int i = 0; i < samples.count; i++)
        sampled |= 1U << samples.items[i].player;
    assert_int_equal(sampled, (1U << players) - 1);
    arena_free(&arena);
    stage_close(stage);
    recording_close(recording);
}

TEST(four_gamepads_choose_and_race_and_their_picks_are_kept) {
    open_race("four");
    seat_pads(2);
    choose_first_track();
    for (int pad = 2; pad <= PLAYER_LIMIT; pad++) {
        plug_in(pad);
        pad_press(pad, PAD(A), 1);
    }
    assert_int_equal(rig.shell->party.seats.count, PLAYER_LIMIT);
    // Their presses interleave, and each moves only their own cursor.
    pad_press(1, PAD(DPAD_DOWN), 1);
    pad_press(0, PAD(DPAD_RIGHT), 2);
    virtual_pad_push(pads[3], SDL_CONTROLLER_AXIS_LEFTX, -1);
    pad_press(1, PAD(DPAD_RIGHT), 1);
    virtual_pad_push(pads[3], SDL_CONTROLLER_AXIS_LEFTX, 0);
    for (int pad = 0; pad < 3; pad++)
        get_ready(pad);
    pass(1000);
    assert_true(shows(CHOOSING));
    get_ready(3);
    await_play();
    await_start();
    const int mounts[] = {2, 1, 2, 2}, riders[] = {0, 2, 2, 3};
    for (int pad = 0; pad < PLAYER_LIMIT; pad++) {
        assert_int_equal(marks_of(pad)[RACER_MOUNT], mounts[pad]);
        assert_int_equal(marks_of(pad)[RACER_RIDER], riders[pad]);
        assert_only_one_goes(pad, pad);
    }
    assert_verifies(PLAYER_LIMIT);
    if (!IS_LONG)
        return;
    open_race("four");
    choose_first_track();
    assert_int_equal(rig.shell->party.picks[0][CHOICE_MOUNT], 3);
    assert_int_equal(rig.shell->party.picks[1][CHOICE_RIDER], 3);
}

static void hold_key(SDL_Scancode code, bool down) {
    send_event((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}});
}

TEST(two_share_a_keyboard_and_the_second_set_is_rebound) {
    open_race("keys");
    enter("Keys and buttons");
    tab_to("Device");
    for (int i = 0; i < LAYOUT_SECOND_KEYS; i++)
        tap(KEY(RIGHT));
    enter("Speed up");
    tap(KEY(I));
    tap(KEY(ESCAPE));
    choose_first_track();
    tap(KEY(SPACE));
    tap(KEY(D));
    const SDL_Scancode ready[] = {KEY(UP), KEY(W), KEY(RETURN), KEY(SPACE)};
    for (int i = 0; i < COUNT_OF(ready); i++)
        tap(ready[i]);
    await_play();
    await_start();
    assert_int_equal(marks_of(0)[RACER_MOUNT], 0);
    assert_int_equal(marks_of(1)[RACER_MOUNT], 2);
    hold_key(KEY(W), true);
    hold_key(KEY(UP), true);
    pass(300);
    assert_true(speed_of(0) < 0.5f && speed_of(1) > 1);
    hold_key(KEY(I), true);
    hold_key(KEY(LEFT), true);
    hold_key(KEY(D), true);
    pass(300);
    assert_true(speed_of(0) > 1);
    assert_true(racer_values(&live_session()->snapshot, 0)[RACER_STEER] < -0.5f);
    assert_true(racer_values(&live_session()->snapshot, 1)[RACER_STEER] > 0.5f);
    assert_verifies(2);
}

TEST(a_gamepad_that_drops_out_pauses_and_gets_its_racer_back) {
    race_with_pads("drop", 3);
    plug_in(3);
    pull_out(1);
    assert_true(shows(PAUSED));
    assert_contains(top_sheet()->subtitle, "Player 2 has lost their controller: Gamepad 2.");
    uint32_t tick = live_session()->run.tick;
    // The spare is of the same make, but it has not come back.
    pass(3000);
    assert_int_equal(live_session()->run.tick, tick);
    plug_in(1);
    pass(2200);
    assert_false(shows(PAUSED));
    assert_only_one_goes(1, 1);

    pull_out(2);
    assert_contains(top_sheet()->subtitle, "Player 3");
    pass(500);
    pad_press(3, PAD(A), 1);
    assert_contains(top_sheet()->subtitle, "Get ready");
    pass(2200);
    assert_only_one_goes(3, 2);
    assert_only_one_goes(0, 0);
    assert_verifies(3);
}

static void phone_says(report_t report) {
    report_sink_t sink = trackers_sink(rig.shell->trackers);
    report.time = clock_now();
    sink.take(sink.context, &report);
    pass(20);
}

static void phone_presses(int button) {
    phone_says((report_t){REPORT_BUTTON, .button = button, .down = true});
    phone_says((report_t){REPORT_BUTTON, .button = button});
}

static void pass_with_phone(int milliseconds) {
    for (int i = 0; i < milliseconds / 100; i++) {
        phone_says((report_t){REPORT_ALIVE});
        pass(80);
    }
}

TEST(a_phone_takes_a_seat_and_has_it_again_after_a_silence) {
    if (!IS_LONG)
        skip();
    open_race("phone");
    seat_pads(1);
    choose_first_track();
    get_ready(0);
    phone_presses(PAD(A));
    phone_presses(PAD(DPAD_UP));
    phone_presses(PAD(A));
    pass_with_phone(1000);
    assert_int_equal(live_session()->desc.players, 2);
    pass(1500);
    assert_contains(top_sheet()->subtitle, "Player 2 has lost their controller: Phone 1.");
    pass_with_phone(2300);
    assert_false(shows(PAUSED));
    phone_says((report_t){REPORT_BUTTON, .button = PAD(A), .down = true});
    pass_with_phone(5000);
    assert_true(speed_of(0) < 0.5f && speed_of(1) > 1);
}

static SDL_JoystickID rumbled;

// Stands in for SDL's.
int SDL_GameControllerRumble(SDL_GameController *gamecontroller, Uint16 low_frequency_rumble,
                             Uint16 high_frequency_rumble, Uint32 duration_ms) {
    (void)low_frequency_rumble, (void)high_frequency_rumble, (void)duration_ms;
    rumbled = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(gamecontroller));
    return 0;
}

TEST(a_pulse_goes_to_its_own_players_gamepad) {
    if (!IS_LONG)
        skip();
    race_with_pads("rumble", 2);
    for (int pad = 0; pad < 2; pad++) {
        memset(rig.shell->sound.felt, 0, sizeof rig.shell->sound.felt);
        rig.shell->sound.felt[pad][0] = (pulse_t){1, 0.1f};
        party_feel(rig.shell);
        assert_int_equal(rumbled, SDL_JoystickInstanceID(pads[pad]));
    }
}

TEST(players_named_on_the_command_line_are_waited_for) {
    if (!IS_LONG)
        skip();
    stage_t *stage = catalog_stage(&race_game, NULL, (settings_t){0}, &rig.fault);
    rig.hurried = true;
    start("commanded", (session_desc_t){stage, .players = 2});
    await(PAUSED);
    pass(500);
    assert_contains(top_sheet()->subtitle, "Player 1 has no controller yet.");
    tap(KEY(SPACE));
    assert_contains(top_sheet()->subtitle, "Player 2");
    tap(KEY(RSHIFT));
    pass(2200);
    assert_true(live_session()->run.tick > 0);
    tap(KEY(W));
    tap(KEY(UP));
    assert_verifies(2);
    stage_close(stage);
}

TEST(a_player_who_leaves_makes_room_and_the_rest_keep_their_picks) {
    if (!IS_LONG)
        skip();
    open_race("leave");
    seat_pads(3);
    choose_first_track();
    pad_press(1, PAD(B), 1);
    get_ready(0);
    get_ready(2);
    await_play();
    await_start();
    assert_int_equal(live_session()->desc.players, 2);
    assert_int_equal(marks_of(1)[RACER_MOUNT], 2);
    assert_only_one_goes(2, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PARTY(four_gamepads_choose_and_race_and_their_picks_are_kept),
        PARTY(two_share_a_keyboard_and_the_second_set_is_rebound),
        PARTY(a_gamepad_that_drops_out_pauses_and_gets_its_racer_back),
        PARTY(a_phone_takes_a_seat_and_has_it_again_after_a_silence),
        PARTY(a_pulse_goes_to_its_own_players_gamepad),
        PARTY(players_named_on_the_command_line_are_waited_for),
        PARTY(a_player_who_leaves_makes_room_and_the_rest_keep_their_picks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
