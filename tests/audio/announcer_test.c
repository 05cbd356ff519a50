// Games' lines and menus' phrases, through the mixer.
#include "audio/announcer.h"
#include "audio/talk.h"
#include "listen.h"
#include "support/test.h"

#define STORY "The door is shut. We must run, and we must not stop until the river."
#define PASSAGE                                                                                  \
    "We went down to the river at dawn, and found the old boat where you said it would be. The " \
    "water was cold and quick. Nobody spoke as we pushed off from the bank into the mist."

enum { PASSAGE_WORDS = 37, STEP = 400 }; // Its words are shorter than most.

typedef struct {
    announcer_t announcer;
    mixer_t *mixer;
    int64_t now;
    double energy[2];
    double silent; // Seconds since anything was heard.
} rig_t;

// Returns what the mixer was told to say.
static speech_cue_t step(rig_t *rig, speech_cue_t line) {
    cue_list_t cues = {.speech = line};
    float frames[STEP][2] = {0};
    rig->now += SECOND * STEP / MIXER_RATE;
    announcer_update(&rig->announcer, rig->mixer, rig->now, &cues.speech);
    mixer_play(rig->mixer, &cues);
    if (rig->mixer)
        mixer_render(rig->mixer, frames[0], STEP);
    for (int i = 0; i < STEP; i++) {
        rig->silent = fabsf(frames[i][0]) > 1e-3f ? 0 : rig->silent + 1.0 / MIXER_RATE;
        for (int ear = 0; ear < 2; ear++)
            rig->energy[ear] += frames[i][ear] * frames[i][ear];
    }
    return cues.speech;
}

static double seconds_until_heard(rig_t *rig, speech_cue_t line) {
    int64_t from = rig->now;
    rig->energy[0] = rig->energy[1] = 0;
    do
        step(rig, line);
    while (rig->announcer.heard != line.line && rig->now - from < 60 * SECOND);
    return (double)(rig->now - from) / SECOND;
}

static double loudness(const rig_t *rig, double seconds) {
    return 10 * log10(rig->energy[0] / (seconds * MIXER_RATE));
}

static void close_rig(rig_t *rig) {
    announcer_close(&rig->announcer);
    mixer_close(rig->mixer);
}

TEST(a_line_is_heard_at_its_end_and_a_pause_starts_it_again) {
    rig_t rig = {.mixer = test_mixer(MIXER_TO_MEMORY)};
    speech_cue_t line = {"Run. Jump now.", .line = 7};
    double whole = seconds_until_heard(&rig, line);
    assert_between(whole, 1, 3);
    assert_between(loudness(&rig, whole), -26, -16);
    assert_between(rig.silent, 0, 0.5);
    line.line = 8;
    for (int i = 0; i < 60; i++)
        step(&rig, line);
    for (int i = 0; i < 30; i++)
        step(&rig, (speech_cue_t){0});
    assert_int_equal(rig.announcer.heard, 0);
    assert_between(rig.silent, 0.2, 1);
    assert_near(seconds_until_heard(&rig, line), whole, 0.02);
    close_rig(&rig);
}

TEST(the_players_voice_keeps_to_their_rate) {
    rig_t rig = {{.on = true}, test_mixer(MIXER_TO_MEMORY)};
    static const int paces[] = {PACE_USUAL, 400, PACE_MOST};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        rig.announcer.pace = paces[i];
        double seconds = seconds_until_heard(&rig, (speech_cue_t){PASSAGE, .line = i + 1});
        assert_between(PASSAGE_WORDS * 60 / seconds, 0.95 * paces[i], 1.4 * paces[i]);
        assert_between(loudness(&rig, seconds), -26, -16);
    }
    close_rig(&rig);
}

TEST(a_placed_line_comes_from_its_side) {
    rig_t rig = {{.on = true, .pace = 400}, test_mixer(MIXER_TO_MEMORY)};
    for (int ear = 0; ear < 2; ear++) {
        seconds_until_heard(&rig, (speech_cue_t){"This way", .line = 1 + ear, .placed = true,
                                                 .place = {ear ? 5 : -5, 0, -1}});
        assert_true(rig.energy[ear] > 2 * rig.energy[!ear]);
    }
    close_rig(&rig);
}

TEST(with_no_sound_card_a_line_takes_about_its_time) {
    rig_t deaf = {0}, hearing = {.mixer = test_mixer(MIXER_TO_MEMORY)};
    speech_cue_t line = {STORY, .line = 1};
    assert_between(seconds_until_heard(&deaf, line) / seconds_until_heard(&hearing, line), 0.75,
                   1.3);
    close_rig(&deaf);
    close_rig(&hearing);
}

static const char *next_said(rig_t *rig, speech_cue_t line) {
    int32_t earlier = rig->announcer.cue.line;
    for (int i = 0; i < 1000; i++) {
        speech_cue_t said = step(rig, line);
        if (said.line > earlier)
            return said.text;
    }
    return "";
}

TEST(phrases_queue_and_only_a_notice_outlives_an_interruption) {
    rig_t rig = {{.on = true, .pace = PACE_MOST}, test_mixer(MIXER_TO_MEMORY)};
    announcer_t *announcer = &rig.announcer;
    speech_cue_t line = {"A line", .line = 1};
    announcer_say(announcer, "Old notice", 5);
    announcer_say(announcer, "Name", 0);
    announcer_say(announcer, "New\nnotice\xe2", 20);
    assert_string_equal(next_said(&rig, line), "Old notice");
    announcer_interrupt(announcer, 10);
    announcer_say(announcer, "Hint", 0);
    for (int i = 0; i < 2; i++) {
        assert_string_equal(next_said(&rig, line), "New notice ");
        assert_string_equal(next_said(&rig, line), "Hint");
        assert_true(i > 0 || announcer_repeat(announcer));
    }
    assert_string_equal(next_said(&rig, line), "A line");
    announcer_say(announcer, "Notice", 30);
    assert_string_equal(next_said(&rig, line), "Notice");
    assert_string_equal(next_said(&rig, line), "A line");
    assert_string_equal(next_said(&rig, line), "");
    assert_true(announcer_repeat(announcer));
    assert_string_equal(next_said(&rig, line), "A line");
    close_rig(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_heard_at_its_end_and_a_pause_starts_it_again),
        cmocka_unit_test(the_players_voice_keeps_to_their_rate),
        cmocka_unit_test(a_placed_line_comes_from_its_side),
        cmocka_unit_test(with_no_sound_card_a_line_takes_about_its_time),
        cmocka_unit_test(phrases_queue_and_only_a_notice_outlives_an_interruption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
