// Several players, from the launcher to the end of a cup, by gamepads and keys alone.
#include "app/shell/screens/live.h"
#include "games/race/racer.h"
#include "shell_rig.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name
#define CHOOSING "Choose - Limber"
#define PAUSED "Paused - Limber"

static SDL_Joystick *pads[PLAYER_LIMIT + 1];

static void plug_in(int pad) {
    pads[pad] = virtual_pad_attach();
    turn();
}

static void pull_out(int pad) {
    virtual_pad_detach(pads[pad]);
    pass(50);
}

static void hold(int pad, int button, bool down) {
    SDL_JoystickSetVirtualButton(pads[pad], button, down);
    turn();
}

static void press(int pad, int button, int times) {
    for (int i = 0; i < 2 * times; i++)
        hold(pad, button, i % 2 == 0);
}

static const sheet_t *sheet(void) {
    return &stack_top(rig.shell)->menu.sheet;
}

static void go_to(const char *name) {
    for (int presses = 0; strcmp(stack_focused(rig.shell)->name, name) != 0; presses++) {
        if (presses > 40)
            fail_msg("%s has no \"%s\"", sheet()->title, name);
        tap(KEY(TAB));
    }
}

static void choose(const char *name) {
    go_to(name);
    tap(KEY(RETURN));
}

static void open_race(const char *data) {
    rig.hurried = true;
    start(data, (session_desc_t){0});
    choose("Race");
}

static void choose_first_track(void) {
    choose(shelf_levels(&rig.shell->shelf, rig.shell->series).items->info.title);
    await(CHOOSING);
}

static session_t *session(void) {
    assert_true(rig.shell->party.playing > 0);
    return ((live_t *)rig.shell->layers->own)->session;
}

static void await_play(void) {
    for (int64_t until = clock_now() + PATIENCE; !rig.shell->party.playing && clock_now() < until;)
        turn();
    pass(50);
}

static const int32_t *marks(int racer) {
    return racer_marks(&session()->snapshot, racer);
}

static float speed(int racer) {
    return racer_values(&session()->snapshot, racer)[RACER_SPEED];
}

// A button ends the fly-through.
static void await_start(void) {
    pass(600);
    while (session()->snapshot.marks[RACE_MARK_PHASE] != RACE_RUNNING) {
        if (pads[0])
            press(0, PAD(X), 1);
        else
            tap(KEY(E));
        pass(100);
    }
}

static void get_ready(int pad) {
    press(pad, PAD(RIGHTSHOULDER), 1);
    press(pad, PAD(A), 1);
}

static void seat_pads(int count) {
    for (int pad = 0; pad < count; pad++) {
        plug_in(pad);
        press(pad, PAD(Y), 1);
    }
}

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
    hold(pad, PAD(A), true);
    pass(300);
    for (int other = 0; other < session()->desc.players; other++)
        assert_int_equal(speed(other) > 1, other == racer);
    hold(pad, PAD(A), false);
    hold(pad, PAD(B), true);
    while (speed(racer) > 0.2f)
        turn();
    hold(pad, PAD(B), false);
}

static int finish(void **unused) {
    int status = stop(unused);
    memset(pads, 0, sizeof pads);
    return status;
}

static void assert_verifies(int players) {
    assert_int_equal(finish(NULL), 0);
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
        press(pad, PAD(A), 1);
    }
    assert_int_equal(rig.shell->party.seats.count, PLAYER_LIMIT);
    // Their presses interleave, and each moves only their own cursor.
    press(1, PAD(DPAD_DOWN), 1);
    press(0, PAD(DPAD_RIGHT), 2);
    virtual_pad_push(pads[3], SDL_CONTROLLER_AXIS_LEFTX, -1);
    press(1, PAD(DPAD_RIGHT), 1);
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
        assert_int_equal(marks(pad)[RACER_MOUNT], mounts[pad]);
        assert_int_equal(marks(pad)[RACER_RIDER], riders[pad]);
        assert_only_one_goes(pad, pad);
    }
    assert_verifies(PLAYER_LIMIT);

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
    choose("Keys and buttons");
    go_to("Device");
    for (int i = 0; i < LAYOUT_SECOND_KEYS; i++)
        tap(KEY(RIGHT));
    choose("Speed up");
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
    assert_int_equal(marks(0)[RACER_MOUNT], 0);
    assert_int_equal(marks(1)[RACER_MOUNT], 2);
    hold_key(KEY(W), true);
    hold_key(KEY(UP), true);
    pass(300);
    assert_true(speed(0) < 0.5f && speed(1) > 1);
    hold_key(KEY(I), true);
    hold_key(KEY(LEFT), true);
    hold_key(KEY(D), true);
    pass(300);
    assert_true(speed(0) > 1);
    assert_true(racer_values(&session()->snapshot, 0)[RACER_STEER] < -0.5f);
    assert_true(racer_values(&session()->snapshot, 1)[RACER_STEER] > 0.5f);
    assert_verifies(2);
}

TEST(a_gamepad_that_drops_out_pauses_and_gets_its_racer_back) {
    race_with_pads("drop", 3);
    plug_in(3);
    pull_out(1);
    assert_true(shows(PAUSED));
    assert_contains(sheet()->subtitle, "Player 2 has lost their controller: Gamepad 2.");
    uint32_t tick = session()->run.tick;
    // The spare is of the same make, but it has not come back.
    pass(3000);
    assert_int_equal(session()->run.tick, tick);
    plug_in(1);
    pass(2200);
    assert_false(shows(PAUSED));
    assert_only_one_goes(1, 1);

    pull_out(2);
    assert_contains(sheet()->subtitle, "Player 3");
    pass(500);
    press(3, PAD(A), 1);
    assert_contains(sheet()->subtitle, "Get ready");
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
    open_race("phone");
    seat_pads(1);
    choose_first_track();
    get_ready(0);
    phone_presses(PAD(A));
    phone_presses(PAD(DPAD_UP));
    phone_presses(PAD(A));
    pass_with_phone(1000);
    assert_int_equal(session()->desc.players, 2);
    pass(1500);
    assert_contains(sheet()->subtitle, "Player 2 has lost their controller: Phone 1.");
    pass_with_phone(2300);
    assert_false(shows(PAUSED));
    phone_says((report_t){REPORT_BUTTON, .button = PAD(A), .down = true});
    pass_with_phone(5000);
    assert_true(speed(0) < 0.5f && speed(1) > 1);
}

static SDL_JoystickID rumbled;

// Stands in for SDL's.
int SDL_GameControllerRumble(SDL_GameController *pad, Uint16 low, Uint16 high, Uint32 duration) {
    (void)low, (void)high, (void)duration;
    rumbled = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
    return 0;
}

TEST(a_pulse_goes_to_its_own_players_gamepad) {
    race_with_pads("rumble", 2);
    for (int pad = 0; pad < 2; pad++) {
        memset(rig.shell->sound.felt, 0, sizeof rig.shell->sound.felt);
        rig.shell->sound.felt[pad][0] = (pulse_t){1, 0.1f};
        party_feel(rig.shell);
        assert_int_equal(rumbled, SDL_JoystickInstanceID(pads[pad]));
    }
}

TEST(players_named_on_the_command_line_are_waited_for) {
    stage_t *stage = catalog_stage(&race_game, NULL, (settings_t){0}, &rig.fault);
    rig.hurried = true;
    start("commanded", (session_desc_t){stage, .players = 2});
    await(PAUSED);
    pass(500);
    assert_contains(sheet()->subtitle, "Player 1 has no controller yet.");
    tap(KEY(SPACE));
    assert_contains(sheet()->subtitle, "Player 2");
    tap(KEY(RSHIFT));
    pass(2200);
    assert_true(session()->run.tick > 0);
    tap(KEY(W));
    tap(KEY(UP));
    assert_verifies(2);
    stage_close(stage);
}

TEST(a_player_who_leaves_makes_room_and_the_rest_keep_their_picks) {
    open_race("leave");
    seat_pads(3);
    choose_first_track();
    press(1, PAD(B), 1);
    get_ready(0);
    get_ready(2);
    await_play();
    await_start();
    assert_int_equal(session()->desc.players, 2);
    assert_int_equal(marks(1)[RACER_MOUNT], 2);
    assert_only_one_goes(2, 1);
}

static void drive(int pad, input_t input) {
    SDL_JoystickSetVirtualButton(pads[pad], PAD(A), (input.buttons & RACE_BUTTON_GO) != 0);
    virtual_pad_push(pads[pad], SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                     (input.buttons & RACE_BUTTON_SHAKE) != 0);
    SDL_JoystickSetVirtualButton(pads[pad], PAD(Y), (input.buttons & RACE_BUTTON_RESET) != 0);
    virtual_pad_push(pads[pad], SDL_CONTROLLER_AXIS_LEFTX, input_stick(&input, AXIS_RIGHT));
}

// The autopilot's hands are on the gamepads for a lap. The quick test stops each race early.
static void race_to_the_end(void) {
    bool whole = sweep_seeds(2) > 1;
    run_t *run = &session()->run;
    ((race_world_t *)run->stage->world)->laps = 1;
    await_start();
    for (uint32_t began = run->tick; run->outcome == OUTCOME_PLAYING; turn()) {
        drive(0, run_pilot(run));
        drive(1, run_copilot(run, 1));
        if (!whole && run->tick > began + 3 * TICK_RATE)
            run->outcome = OUTCOME_FINISHED;
    }
    drive(0, (input_t){0});
    drive(1, (input_t){0});
}

static void add_points(int *points) {
    static const int worth[] = {10, 8, 6, 5, 4, 3, 2, 1};
    for (int racer = 0; racer < RACER_LIMIT; racer++)
        points[racer] += worth[marks(racer)[RACER_PLACE] - 1];
}

static void assert_table(const int *points) {
    const scoreboard_t *table = &rig.shell->party.cup.table;
    assert_int_equal(table->count, RACER_LIMIT);
    for (int i = 0; i < table->count; i++) {
        assert_int_equal(strtol(table->rows[i].figure, NULL, 10), points[table->rows[i].rival]);
        assert_true(i == 0 || points[table->rows[i].rival] <= points[table->rows[i - 1].rival]);
    }
}

TEST(a_cup_goes_through_every_track_with_one_field_and_adds_up_its_points) {
    open_race("cup");
    seat_pads(2);
    shelved_list_t tracks = shelf_levels(&rig.shell->shelf, rig.shell->series);
    choose("Event");
    choose("Opponents");
    choose("Start the cup");
    await(CHOOSING);
    get_ready(0);
    get_ready(1);
    int points[RACER_LIMIT] = {0};
    for (int leg = 0; leg < tracks.count; leg++) {
        await_play();
        const script_t *script = &session()->desc.stage->script;
        assert_string_equal(script->level_name, tracks.items[leg].script.level_name);
        assert_string_equal(script->settings.items[0], "strength=fierce");
        assert_int_equal(session()->desc.seed, rig.shell->party.cup.seed);
        race_to_the_end();
        pass(50);
        add_points(points);
        await("Results - Limber");
        press(0, PAD(A), 1);
        await("Cup - Limber");
        assert_table(points);
        assert_contains(sheet()->subtitle, leg + 1 < tracks.count ? "In the lead" : "The winner");
        if (leg + 1 < tracks.count)
            press(1, PAD(A), 1);
    }
}

TEST(of_two_level_on_points_the_one_who_did_better_last_leads) {
    cup_t cup = {0};
    cup_score(&cup, &(scoreboard_t){3, {{.rival = 0}, {.rival = 1}, {.rival = 2}}});
    cup_score(&cup, &(scoreboard_t){3, {{.rival = 1}, {.rival = 0}, {.rival = 2}}});
    for (int i = 0; i < 3; i++) {
        assert_int_equal(cup.table.rows[i].rival, ((int[]){1, 0, 2})[i]);
        assert_string_equal(cup.table.rows[i].figure, i < 2 ? "18 points" : "12 points");
    }
}

TEST(a_time_trial_has_no_opponents_and_calls_the_best_ghost) {
    open_race("trial");
    choose("Event");
    tap(KEY(RETURN));
    choose_first_track();
    choose("Ready");
    await_play();
    assert_int_equal(session()->snapshot.marks[RACE_MARK_RACERS], 1);
    assert_int_equal(rig.shell->haunting.rival.summons.kind, SUMMON_BEST);
}

#define PARTY(test) cmocka_unit_test_teardown(test, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        PARTY(four_gamepads_choose_and_race_and_their_picks_are_kept),
        PARTY(two_share_a_keyboard_and_the_second_set_is_rebound),
        PARTY(a_gamepad_that_drops_out_pauses_and_gets_its_racer_back),
        PARTY(a_phone_takes_a_seat_and_has_it_again_after_a_silence),
        PARTY(a_pulse_goes_to_its_own_players_gamepad),
        PARTY(players_named_on_the_command_line_are_waited_for),
        PARTY(a_player_who_leaves_makes_room_and_the_rest_keep_their_picks),
        PARTY(a_cup_goes_through_every_track_with_one_field_and_adds_up_its_points),
        cmocka_unit_test(of_two_level_on_points_the_one_who_did_better_last_leads),
        PARTY(a_time_trial_has_no_opponents_and_calls_the_best_ghost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
