// Runs the whole shell in a window that nobody sees, worked by a virtual gamepad and by keys.
#include "app/catalog.h"
#include "app/result.h"
#include "app/shell/profile.h"
#include "core/random.h"
#include "games/games.h"
#include "games/hook/report.h"
#include "record/recording.h"
#include "shell_rig.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#include <stdio.h>
#include <stdlib.h>

#define PLAYING "Deck - Limber"
#define PAUSED "Paused - Limber"
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

static const char level[] =
    "kind: hook-level\n"
    "title: Deck\n"
    "forest: {spacing: 80, depth: 0}\n"
    "checkpoints: [{id: a, at: [0, 40, 0]}, {id: b, at: [0, 40, -150]}]\n"
    "decks: [{at: [0, 40, 0], width: 60, length: 60}, {at: [0, 40, -150]}]\n";

static void press(int button) {
    for (int down = 1; down >= 0 && rig.running; down--) {
        SDL_JoystickSetVirtualButton(rig.pad, button, down);
        turn();
    }
}

static void plug_in(void) {
    rig.pad = virtual_pad_attach();
    turn();
}

// A loaded machine may stall at any time, which pauses.
static void play_for(int milliseconds) {
    pass(milliseconds);
    while (shows(PAUSED)) {
        tap(SDL_SCANCODE_ESCAPE);
        pass(shows(PAUSED) ? 50 : milliseconds);
    }
}

static recording_t *stop_and_verify(void) {
    assert_int_equal(stop(NULL), 0);
    recording_t *recording = recording_open(rig.recording, &rig.fault);
    assert_non_null(recording);
    assert_int_equal(recording->end.outcome, OUTCOME_QUIT);
    assert_true(recording_verify(recording, rig.stage, &rig.fault));
    return recording;
}

static int count_events(const recording_t *recording, int kind) {
    int count = 0;
    for (int i = 0; i < recording->events.count; i++)
        count += recording->events.items[i].kind == kind;
    return count;
}

static pause_t longest_pause(const recording_t *recording) {
    pause_t longest = {0};
    for (int i = 0; i < recording->pauses.count; i++)
        if (recording->pauses.items[i].to - recording->pauses.items[i].from >
            longest.to - longest.from)
            longest = recording->pauses.items[i];
    return longest;
}

TEST(a_gamepad_comes_and_goes_in_mid_play) {
    start("pad", (session_desc_t){rig.stage});
    await(PLAYING);
    plug_in();
    press(BUTTON(RIGHTSHOULDER));
    virtual_pad_push(rig.pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    play_for(300);
    virtual_pad_detach(rig.pad);
    turn();
    assert_true(shows(PAUSED));
    plug_in();
    pass(500);
    press(BUTTON(A));
    assert_true(shows(PLAYING));
    play_for(400);

    recording_t *recording = stop_and_verify();
    assert_int_equal(count_events(recording, HOOK_EVENT_FIRE), 1);
    assert_int_equal(count_events(recording, HOOK_EVENT_JUMP), 0);
    pause_t pause = longest_pause(recording);
    assert_true(pause.to - pause.from >= SECOND / 2);
    snapshot_t end = snapshot_make(hook_game.shape, &rig.arena);
    recording_snapshot(recording, recording->end.ticks, &end);
    assert_between(end.poses[HOOK_POSE_HEAD].position.z, -30, -0.5);
    assert_near(vec3_length(hook_velocity(&end)), 0, 0.01);
    recording_close(recording);
}

TEST(a_stall_is_a_pause_and_only_bound_keys_are_kept) {
    start("stall", (session_desc_t){rig.stage});
    await(PLAYING);
    tap(SDL_SCANCODE_P);
    tap(SDL_SCANCODE_SPACE);
    play_for(50);
    int64_t stalled = clock_now();
    SDL_Delay(800);
    tap(SDL_SCANCODE_RETURN);
    assert_true(shows(PAUSED));

    recording_t *recording = stop_and_verify();
    pause_t pause = recording->pauses.items[recording->pauses.count - 1];
    assert_true(pause.to - pause.from >= SECOND / 2);
    sample_list_t samples = recording_samples(recording, &rig.arena);
    assert_int_equal(samples.count, 2);
    // It caught up 250 ms from its last tick, which came after the key and before the stall.
    assert_in_range(pause.from - SECOND / 4, samples.items[1].time, stalled - rig.began);
    assert_true(pause.tick >= TICK_RATE / 4);
    assert_int_equal(samples.items[0].channel, SDL_SCANCODE_SPACE);
    // The jump is in the tick that its key was stamped in.
    for (int i = 0; i < recording->events.count; i++)
        if (recording->events.items[i].kind == HOOK_EVENT_JUMP)
            assert_in_range(recording->events.items[i].time - samples.items[0].time, 0,
                            SECOND / TICK_RATE + 1);
    assert_int_equal(count_events(recording, HOOK_EVENT_JUMP), 1);
    recording_close(recording);
}

TEST(losing_the_focus_pauses_a_person_but_not_the_autopilot) {
    for (int autopilot = 0; autopilot <= 1; autopilot++) {
        start("focus", (session_desc_t){rig.stage, .autopilot = autopilot});
        await(PLAYING);
        play_for(100);
        send_event((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        assert_true(shows(autopilot ? PLAYING : PAUSED));
        recording_t *recording = stop_and_verify();
        assert_true(autopilot || recording->pauses.count > 0);
        recording_close(recording);
    }
}

// A replay skips most of a long stall, so little of one is counted against it.
static void check_replay_lasts(int milliseconds) {
    int64_t length = milliseconds * SECOND / 1000, began = clock_now(), counted = 0;
    tap(SDL_SCANCODE_SPACE);
    for (int64_t last = clock_now(); shows("Replay - Limber"); turn()) {
        assert_in_range(counted, 0, length);
        SDL_Delay(10);
        int64_t now = clock_now();
        counted += SDL_min(now - last, SECOND / 10);
        last = now;
    }
    assert_true(clock_now() - began >= length);
}

TEST(a_replay_runs_from_a_quarter_to_four_times_the_speed) {
    session_desc_t play = {rig.stage, .tick_limit = TICK_RATE * 2 / 5,
                           .record = scratch_path("short.limb")};
    session_free(play_headless(&play));
    launch((shell_desc_t){scratch_path("speeds"), .watch = play.record});
    await("Replay paused - Limber");
    for (int i = 0; i < 3; i++)
        tap(SDL_SCANCODE_DOWN);
    const int lengths[] = {1600, 800, 400, 200, 100, 100};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        check_replay_lasts(lengths[i]);
        tap(SDL_SCANCODE_UP);
    }
}

TEST(a_dropped_recording_is_raced_on_the_level_that_it_carries) {
    start("friend", (session_desc_t){rig.stage});
    await(PLAYING);
    play_for(100);
    stop(NULL);
    start("dropped", (session_desc_t){0});
    await("Limber");
    drop(rig.recording);
    await(PLAYING);
    // One that is no recording leaves the play going.
    drop(scratch_path("deck.yaml"));
    play_for(100);
    assert_true(shows(PLAYING));
    recording_close(stop_and_verify());
}

static void press_all(const char *buttons) {
    for (; *buttons; buttons++)
        press(*buttons == 'A'   ? BUTTON(A)
              : *buttons == 'B' ? BUTTON(B)
              : *buttons == '^' ? BUTTON(DPAD_UP)
              : *buttons == 'v' ? BUTTON(DPAD_DOWN)
              : *buttons == '>' ? BUTTON(DPAD_RIGHT)
              : *buttons == '[' ? BUTTON(LEFTSHOULDER)
                                : BUTTON(RIGHTSHOULDER));
}

TEST(a_gamepad_alone_adds_a_player_and_sets_their_options) {
    start("alone", (session_desc_t){0});
    plug_in();
    press_all("[^^A");
    await("Players - Limber");
    press_all("[A>AvA]A");
    await("Limber");
    press_all("[^A>>B[A]AvA");
    await("Controls - Limber");
    press(BUTTON(Y));
    stop(NULL);

    profile_t profile;
    assert_true(profile_open(&profile, scratch_path("alone"), NULL, &rig.fault));
    assert_string_equal(profile.player.name, "Bi");
    assert_int_equal(profile.options[OPTION_MOUSE], 120);
    channel_t y = {SAMPLE_GAMEPAD, BUTTON(Y)};
    assert_int_equal(bindings_find(profile_bindings(&profile, &hook_game), y), 0);
    assert_true(profile_choose(&profile, "Player", &rig.fault));
    assert_int_equal(profile.options[OPTION_MOUSE], 100);
    profile_close(&profile);
}

TEST(the_hand_that_holds_a_rifle_has_its_trigger) {
    const game_t *game = game_find("patrol");
    profile_t profile;
    assert_true(profile_open(&profile, scratch_path("handed"), NULL, &rig.fault));
    for (int16_t left = 1; left >= 0; left--) {
        assert_true(
            profile_set_calibration(&profile, (calibration_t){.left_handed = left}, &rig.fault));
        assert_true(profile_choose(&profile, NULL, &rig.fault));
        const bindings_t *bindings = profile_bindings(&profile, game);
        int held =
            bindings_find(bindings, (channel_t){SAMPLE_CONTROLLERS, PAD_RIGHT_TRIGGER - left});
        int pad = bindings_find(bindings, (channel_t){SAMPLE_GAMEPAD, PAD_RIGHT_TRIGGER});
        assert_string_equal(game->controls[held].name, "fire");
        assert_int_equal(pad, held);
    }
    profile_close(&profile);
}

TEST(f3_switches_the_debug_overlay) {
    start("debug", (session_desc_t){rig.stage});
    await(PLAYING);
    for (int i = 0; i < 3; i++) {
        tap(SDL_SCANCODE_F3);
        send_event(
            (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_F3}});
        play_for(100);
    }
    recording_close(stop_and_verify());
    profile_t profile;
    assert_true(profile_open(&profile, scratch_path("debug"), NULL, &rig.fault));
    assert_true(profile.options[OPTION_DEBUG]);
    profile_close(&profile);
}

TEST(a_bad_stored_option_gives_way_to_the_usual_one) {
    const char *stored[][2] = {{"field_of_view", "900"},     {"mouse_sensitivity", "12abc"},
                               {"inverted_look", ""},        {"volume.master", "-1"},
                               {"hook.keys.jump", "Escape"}, {"hook.pad.jump", "Space"}};
    profile_t profile;
    assert_true(profile_open(&profile, scratch_path("bad"), NULL, &rig.fault));
    for (int i = 0; i < COUNT_OF(stored); i++)
        assert_true(library_set_option(profile.library, profile.player.id, stored[i][0],
                                       stored[i][1], &rig.fault));
    assert_true(profile_choose(&profile, NULL, &rig.fault));
    for (int i = 0; i < OPTION_COUNT; i++)
        assert_int_equal(profile.options[i], option_infos[i].usual);
    bindings_t usual = bindings_default(&hook_game);
    assert_memory_equal(profile_bindings(&profile, &hook_game)->channels, usual.channels,
                        sizeof usual.channels);
    profile_close(&profile);
}

static void do_something(random_t *random) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,        SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,     SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_HOME,   SDL_SCANCODE_C,      SDL_SCANCODE_W};
    int kind = random_below(random, 10), x = random_below(random, 200);
    int y = random_below(random, 200);
    if (kind < 5)
        tap(keys[random_below(random, COUNT_OF(keys))]);
    else if (kind == 5)
        press(random_below(random, SDL_CONTROLLER_BUTTON_MAX));
    else if (kind == 6)
        send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "é%s"}});
    else if (kind == 7)
        send_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 5}});
    else
        for (int down = 1; down >= kind - 8; down--)
            send_event(
                (SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                       .button = SDL_BUTTON_LEFT, .state = down, .x = x, .y = y}});
}

TEST(random_presses_break_nothing_and_never_trap_the_player) {
    random_t random = {2};
    for (int round = 0; round < 4 * sweep_seeds(10); round++) {
        start("random", (session_desc_t){round % 2 ? NULL : rig.stage});
        plug_in();
        // Some walks start among the past plays, which few would find by chance.
        if (round % 4 == 3)
            press_all("[^^>AA");
        for (int left = 200; left > 0 && rig.running; left--) {
            do_something(&random);
            // Most loads are let finish, or the walk would never get past them.
            for (bool waits = left % 4; waits && rig.running && shows("Loading - Limber");)
                turn();
        }
        // Escape leads to the launcher, or to the pause, which has a way there.
        for (int i = 0; i < 12 && rig.running && !shows("Limber") && !shows(PAUSED); i++)
            tap(SDL_SCANCODE_ESCAPE);
        // A study is meant to lock its participant in, and sitting_test takes the ways out of one.
        assert_true(!rig.running || shows("Limber") || shows(PAUSED) || rig.shell->proctor);
        assert_int_equal(stop(NULL), 0);
    }
}

static int set_up(void **unused) {
    (void)unused;
    rig.stage =
        catalog_stage(&hook_game, scratch_file("deck.yaml", level), (settings_t){0}, &rig.fault);
    if (!rig.stage)
        print_error("%s\n", rig.fault.text);
    return !rig.stage;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_gamepad_comes_and_goes_in_mid_play, stop),
        cmocka_unit_test_teardown(a_stall_is_a_pause_and_only_bound_keys_are_kept, stop),
        cmocka_unit_test_teardown(losing_the_focus_pauses_a_person_but_not_the_autopilot, stop),
        cmocka_unit_test(the_hand_that_holds_a_rifle_has_its_trigger),
        cmocka_unit_test_teardown(f3_switches_the_debug_overlay, stop),
        cmocka_unit_test_teardown(a_replay_runs_from_a_quarter_to_four_times_the_speed, stop),
        cmocka_unit_test_teardown(a_dropped_recording_is_raced_on_the_level_that_it_carries, stop),
        cmocka_unit_test_teardown(a_gamepad_alone_adds_a_player_and_sets_their_options, stop),
        cmocka_unit_test(a_bad_stored_option_gives_way_to_the_usual_one),
        cmocka_unit_test_teardown(random_presses_break_nothing_and_never_trap_the_player, stop),
    };
    int failures = cmocka_run_group_tests(tests, set_up, NULL);
    stage_close(rig.stage);
    arena_free(&rig.arena);
    return failures;
}
