// The rules of the kit for audio games.
#include "rules/kit_rig.h"

#include <stdio.h>

enum {
    UP = GESTURE_BIT(GESTURE_UP),
    DOWN = GESTURE_BIT(GESTURE_DOWN),
    TAP = GESTURE_BIT(GESTURE_TAP)
};

#define assert_state(rig, id) assert_string_equal(kit_state(rig), id)

// One chunk, each of whose outcomes leads to a state that stays.
static kit_rig_t *ask(const char *chunk, const char *setting) {
    char game[1024];
    snprintf(game, sizeof game,
             KIT_HEAD "chunks: [{id: it, sounds: [beep], %s}]\nstates:\n"
                      "- {id: ask, play: it, timeout: late, incorrect: wrong, double_tap: twice}\n"
                      "- {id: right, wait: 99}\n- {id: late, wait: 99}\n- {id: wrong, wait: 99}\n"
                      "- {id: twice, wait: 99, end: finished}\n",
             chunk);
    kit_rig_t *rig = kit_open(game, setting, 1);
    kit_wait(rig, 1);
    return rig;
}

static void expect_and_close(kit_rig_t *rig, const char *state) {
    assert_state(rig, state);
    kit_close(rig);
}

TEST(a_gesture_is_accepted_after_the_sounds_or_at_once) {
    kit_rig_t *rig = ask("gesture: up, timeout: 0.5", NULL);
    kit_press(rig, UP);
    kit_press(rig, DOWN);
    kit_wait(rig, 120);
    assert_state(rig, "ask");
    kit_press(rig, UP);
    expect_and_close(rig, "right");
    rig = ask("gesture: up, accept: at-once", NULL);
    kit_press(rig, UP);
    assert_null(kit_sounding(rig, "beep"));
    expect_and_close(rig, "right");
}

TEST(a_time_out_follows_the_game_speed) {
    for (int slow = 0; slow < 2; slow++) {
        kit_rig_t *rig =
            ask("gesture: up, accept: at-once, timeout: 0.5", slow ? "speed=0.5" : NULL);
        kit_wait(rig, 60 * (1 + slow) - 1);
        assert_state(rig, "ask");
        kit_wait(rig, 1);
        assert_int_equal(rig->counts[KIT_EVENT_TIMEOUT], 1);
        expect_and_close(rig, "late");
    }
}

TEST(a_chunk_takes_either_gesture_but_not_both) {
    const struct {
        uint32_t gestures;
        const char *state;
    } cases[] = {
        {UP, "right"}, {DOWN, "right"}, {UP | DOWN, "wrong"}, {GESTURE_BIT(GESTURE_LEFT), "wrong"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        kit_rig_t *rig = ask("gesture: up, or: down, accept: at-once", NULL);
        kit_press(rig, cases[i].gestures);
        expect_and_close(rig, cases[i].state);
    }
}

TEST(a_tap_does_not_misfire_on_the_way_to_a_double_tap) {
    for (int gap = 0; gap < 40; gap++) {
        kit_rig_t *rig = ask("gesture: tap, or: double-tap, accept: at-once, timeout: 0.1", NULL);
        kit_press(rig, TAP);
        kit_wait(rig, gap);
        assert_state(rig, gap + 2 <= 36 ? "ask" : "right");
        kit_press(rig, TAP);
        expect_and_close(rig, gap + 2 <= 36 ? "twice" : "right");
    }
    kit_rig_t *rig = ask("gesture: double-tap, accept: at-once", NULL);
    kit_press(rig, TAP);
    kit_wait(rig, 60);
    expect_and_close(rig, "wrong");
}

TEST(keeping_still_can_be_the_answer) {
    kit_rig_t *rig = ask("accept: at-once, timeout: 1", NULL);
    kit_wait(rig, 120);
    expect_and_close(rig, "right");
    rig = ask("accept: at-once, timeout: 1", NULL);
    kit_press(rig, UP);
    expect_and_close(rig, "wrong");
}

TEST(words_take_turns_last_until_heard_and_can_be_skipped) {
    const char *game = KIT_HEAD
        "- {id: more, text: Again.}\n"
        "states: [{id: story, sounds: [words, more], tap: run}, {id: run, wait: 9, end: finished}]";
    kit_rig_t *rig = kit_open(game, NULL, 1);
    kit_wait(rig, 6000);
    assert_null(kit_sounding(rig, "more"));
    rig->input.heard = kit_sounding(rig, "words")->serial;
    kit_wait(rig, 100);
    assert_null(kit_sounding(rig, "words"));
    rig->input.heard = kit_sounding(rig, "more")->serial;
    kit_wait(rig, 1);
    expect_and_close(rig, "run");
    rig = kit_open(game, NULL, 1);
    kit_wait(rig, 1);
    kit_press(rig, TAP);
    assert_null(kit_sounding(rig, "words"));
    expect_and_close(rig, "run");
}

TEST(sounds_keep_their_delays_and_background_ones_outlast_their_state) {
    kit_rig_t *rig = kit_open(KIT_HEAD "- {id: late, recipe: beep, delay: 0.5}\n"
                                       "- {id: hum, recipe: beep, loop: true, background: true}\n- "
                                       "{id: tick, recipe: beep, loop: true}\n"
                                       "states: [{id: a, sounds: [late, hum, tick]}, {id: b, wait: "
                                       "5}, {id: c, stop: [hum], wait: 1, end: failed}]",
                              NULL, 1);
    kit_wait(rig, 170);
    assert_int_equal(kit_sounding(rig, "late")->began, 61);
    assert_non_null(kit_sounding(rig, "tick"));
    kit_wait(rig, 500);
    assert_state(rig, "b");
    assert_null(kit_sounding(rig, "tick"));
    assert_int_equal(kit_sounding(rig, "hum")->began, 1);
    kit_wait(rig, 130);
    assert_null(kit_sounding(rig, "hum"));
    kit_wait(rig, 120);
    expect_and_close(rig, "failed");
}

TEST(sets_are_drawn_by_weight_and_an_empty_one_passes_on) {
    kit_rig_t *rig = kit_open(
        KIT_HEAD "chunks: [{id: a}, {id: never}, {id: b}]\n"
                 "sets: [{id: none}, {id: some, chunks: [a, never, b], weights: [1, 0, 3]}]\n"
                 "states:\n- {id: empty, play: none}\n- {id: draw, play: some, wait: 0.001, times: "
                 "4000, then: last, done: empty}\n"
                 "- {id: last, end: finished}",
        NULL, 7);
    int drawn[3] = {0};
    for (kit_wait(rig, 1); !rig->run.outcome; kit_wait(rig, 1))
        drawn[rig->play->chunk]++;
    assert_int_equal(drawn[0] + drawn[2], 4000);
    assert_near(drawn[0], 1000, 110);
    expect_and_close(rig, "finished");
}

TEST(states_fall_on_the_beat_without_drifting) {
    kit_rig_t *rig = kit_open(KIT_HEAD "tempo: 97\npace: 1.13\nchunks: [{id: it}]\n"
                                       "states: [{id: a, beat: 2, play: it, wait: 0.3, done: a}]",
                              NULL, 1);
    const double period = 2 * 60 / 97.0 / 1.13f * TICK_RATE;
    for (int beat = 0; beat < 3000; beat++) {
        while (rig->counts[KIT_EVENT_CHUNK] == beat)
            kit_wait(rig, 1);
        assert_between(rig->run.tick - 1 - beat * period, -0.02, 1);
    }
    kit_close(rig);
}

TEST(counters_make_the_score_and_unlocks_are_kept) {
    const char *game = KIT_HEAD "counters: [{id: kills, start: 1}]\nunlocks: [way-in]\n"
                                "score: correct * 6153 + kills * 10000\nlayers: 1 + streak\n"
                                "chunks: [{id: it, gesture: up}]\nstates:\n"
                                "- {id: gate, if: not way-in, else: known}\n- {id: ask, play: it, "
                                "times: 2, then: won, done: ask}\n"
                                "- {id: won, set: [kills = kills * 3 - 1], unlock: way-in}\n- {id: "
                                "known, wait: 1, end: finished}";
    kit_rig_t *rig = kit_open(game, NULL, 1);
    kit_wait(rig, 1);
    kit_press(rig, UP);
    kit_press(rig, UP);
    assert_int_equal(rig->play->values[NAME_SCORE], 2 * 6153 + 2 * 10000);
    assert_int_equal(rig->play->values[VALUE_LAYERS], 3);
    assert_int_equal(rig->counts[EVENT_UNLOCK], 1);
    expect_and_close(rig, "known");
    rig = kit_open(game, NULL, 1);
    rig->input.unlocked = 1;
    kit_wait(rig, 1);
    assert_int_equal(rig->counts[KIT_EVENT_CHUNK], 0);
    expect_and_close(rig, "known");
}

TEST(a_sound_can_end_at_the_head) {
    kit_rig_t *rig =
        kit_open(KIT_HEAD "- {id: comes, recipe: beep, from: [0, 0, -5], to: [0, 0, 0]}\n- {id: "
                          "stays, recipe: beep, from: [0, 0, -5]}\nstates: [{id: a, end: failed}]",
                 NULL, 1);
    assert_near(rig->kit->all.sounds.items[2].to.z, 0, 0);
    assert_near(rig->kit->all.sounds.items[3].to.z, -5, 0);
    kit_close(rig);
}

TEST(each_fault_is_named_at_its_place) {
    static const char *const cases[][2] = {
        {"states:\n- {id: a, sounds: [beep], end: finished}\n- {id: b, end: failed}",
         "test.yaml:9:8: the state \"b\" is unreachable"},
        {"chunks: [{id: c, gesture: up}]\nstates:\n- {id: a, play: c, timeout: b, end: "
         "finished}\n- {id: b, end: failed}",
         "\"b\" is unreachable"},
        {"states: [{id: a, wait: 1}, {id: b, wait: 1}]", "\"b\" is a dead end"},
        {"states: [{id: a, wait: 1, tap: c}, {id: b, wait: 1, done: b}, {id: c, end: failed}]",
         "\"b\" is a dead end"},
        {"sets: [{id: s}]\nstates: [{id: a, wait: 1}, {id: b, play: s}, {id: c, done: b}]",
         "loop that takes no time"},
        {"states: [{id: a, if: '0', else: a, wait: 1, end: failed}]",
         "\"a\" is in a loop that takes no time"},
        {"states: [{id: a, sounds: [bleep], end: failed}]",
         "7:27: \"bleep\" is missing from the sounds; did you mean \"beep\""},
        {"- {id: f, file: f.wav}\nstates: [{id: a, end: failed}]", "7:17: \"f.wav\""},
        {"- {id: beep, text: Hi}\nstates: [{id: a, end: failed}]", "\"beep\" is already taken"},
        {"- {id: x, text: Hi, recipe: beep}\nstates: [{id: a, end: failed}]", "just one of"},
        {"- {id: x, text: 'You have {lives}'}\nstates: [{id: a, end: failed}]",
         "{lives} is neither"},
        {"- {id: x, text: 'Use {tap'}\nstates: [{id: a, end: failed}]", "lacks its }"},
        {"counters: [{id: n}]\nstates: [{id: a, set: [n += 1], end: failed}]", "should read like"},
        {"counters: [{id: my n}]\nstates: [{id: a, set: [my n = my n + 1], end: failed}]", ""},
        {"chunks: [{id: c, advice: '{score}'}]\nstates: [{id: a, end: failed}]", "not a control"},
        {"score: corect * 2\nstates: [{id: a, end: failed}]", "7:8: \"corect\""},
        {"states: [{id: a, set: [score = 1], end: failed}]",
         "\"score\" is missing from the counters"},
        {"states: [{id: a, times: 2, end: failed}]", "\"times\" and \"then\""},
        {"chunks: [{id: c}]\nsets: [{id: s, chunks: [c], weights: [1, 2]}]\nstates: [{id: a, end: "
         "failed}]",
         "2 weights for 1 chunks"},
        {"states: [{id: a, if: '0', else: b, wait: 1, end: failed}, {id: b}, {id: c, done: a}]",
         "\"a\" is in a loop that takes no time"},
        {"chunks: [{id: c, gesture: up}]\nstates: [{id: a, play: c, down: a, end: failed}]",
         "8:33: this way is never taken"},
        // These come round, but not in no time.
        {"states: [{id: a, if: correct, else: b, wait: 1, end: failed}, {id: b, if: not correct, "
         "else: a, end: failed}]",
         ""},
        {"states: [{id: a, times: 3, then: b, sounds: [beep], tap: c, done: a}, {id: b, done: a}, "
         "{id: c, end: failed}]",
         ""},
        {"counters: [{id: n}]\nstates: [{id: a, if: n, else: b, wait: 1, end: failed}, {id: b, "
         "set: [n = 1], done: a}]",
         ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char game[1024];
        snprintf(game, sizeof game, KIT_HEAD "%s", cases[i][0]);
        fault_t fault = kit_fault(game);
        assert_contains(fault.text, cases[i][1]);
        assert_int_equal(!fault.text[0], !cases[i][1][0]);
    }
}

static const char *random_game(random_t *random, arena_t *arena) {
    static const char *const extras[] = {"sounds: [beep]",
                                         "play: s",
                                         "play: c",
                                         "beat: 0.5",
                                         "wait: 0.1",
                                         "sounds: [hum, hum]",
                                         "set: [n = n * 1000 - 7]",
                                         "unlock: u",
                                         "stop: [hum]",
                                         "music: start",
                                         "sounds: [words]"};
    const char *game = KIT_HEAD "- {id: hum, recipe: beep, background: true, seconds: 50}\n"
                                "counters: [{id: n}]\nunlocks: [u]\npace: n / 3\nscore: n * n * n\n"
                                "chunks: [{id: c, gesture: tap, or: double-tap, timeout: 0.2}, "
                                "{id: d}]\nsets: [{id: s, chunks: [c, d]}]\nstates:\n";
    for (int i = 0; i < 6; i++) {
        int ways[4];
        for (int way = 0; way < COUNT_OF(ways); way++)
            ways[way] = random_below(random, 6);
        const char *extra = extras[random_below(random, COUNT_OF(extras))];
        game = arena_format(arena,
                            "%s- {id: s%d, %s, done: s%d, timeout: s%d, incorrect: s%d, if: n %% 2 "
                            "or %d, else: s%d}\n",
                            game, i, extra, ways[0], ways[1], ways[2], i % 3, ways[3]);
    }
    return game;
}

TEST(any_game_that_loads_survives_any_presses) {
    int played = 0;
    for (int seed = 0; seed < 100 * sweep_seeds(20); seed++) {
        random_t random = {seed};
        arena_t arena = {0};
        const char *game = random_game(&random, &arena);
        kit_rig_t *rig =
            strstr(kit_fault(game).text, "no time") ? NULL : kit_open(game, NULL, seed);
        snapshot_t snapshot = snapshot_make(maze_game.shape, &arena);
        for (int tick = 0; rig && tick < 600; tick++) {
            rig->input.buttons = random_below(&random, 8) ? 0 : (uint32_t)random_next(&random);
            rig->input.heard = random_below(&random, 50);
            kit_wait(rig, 1);
            run_snapshot(&rig->run, &snapshot);
            assert_between(snapshot.values[KIT_VALUE_PACE], 0.099, 20);
        }
        played += rig != NULL;
        if (rig)
            kit_close(rig);
        arena_free(&arena);
    }
    assert_true(played > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gesture_is_accepted_after_the_sounds_or_at_once),
        cmocka_unit_test(a_time_out_follows_the_game_speed),
        cmocka_unit_test(a_chunk_takes_either_gesture_but_not_both),
        cmocka_unit_test(a_tap_does_not_misfire_on_the_way_to_a_double_tap),
        cmocka_unit_test(keeping_still_can_be_the_answer),
        cmocka_unit_test(words_take_turns_last_until_heard_and_can_be_skipped),
        cmocka_unit_test(sounds_keep_their_delays_and_background_ones_outlast_their_state),
        cmocka_unit_test(sets_are_drawn_by_weight_and_an_empty_one_passes_on),
        cmocka_unit_test(states_fall_on_the_beat_without_drifting),
        cmocka_unit_test(counters_make_the_score_and_unlocks_are_kept),
        cmocka_unit_test(a_sound_can_end_at_the_head),
        cmocka_unit_test(each_fault_is_named_at_its_place),
        cmocka_unit_test(any_game_that_loads_survives_any_presses),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
