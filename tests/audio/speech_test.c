#include "audio/talk.h"
#include "core/random.h"
#include "listen.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define LINE "All alone on a long and narrow way, we wandered on."

// The loudest of that many quarters of a second, through which the line's age runs on.
static double loudest(mixer_t *mixer, cue_list_t *cues, int quarters) {
    double level = -200;
    for (int i = 0; i < quarters; i++) {
        level = fmax(level, settled_level(listen_to(mixer, cues)));
        cues->speech.age += 0.25f;
    }
    return level;
}

TEST(a_line_is_said_once_and_the_same_each_time) {
    static tape_t tapes[2];
    for (int i = 0; i < 2; i++) {
        mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
        cue_list_t cues = {.speech = {"She sees."}};
        assert_between(loudest(mixer, &cues, 2), -22, -6);
        tapes[i] = *listen_to(mixer, NULL);
        loudest(mixer, &cues, 4);
        assert_between(loudest(mixer, &cues, 4), -200, -100);
        cues.speech.age = 0;
        assert_between(loudest(mixer, &cues, 3), -22, -6);
        mixer_close(mixer);
    }
    assert_memory_equal(&tapes[0], &tapes[1], sizeof *tapes);
}

TEST(a_pause_stops_it_and_a_seek_takes_it_up_at_its_age) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = {.speech = {LINE}}, paused = {0};
    assert_between(loudest(mixer, &cues, 3), -22, -6);
    assert_between(loudest(mixer, &paused, 2), -200, -100);
    assert_between(loudest(mixer, &cues, 2), -22, -6);
    mixer_hush(mixer);
    cues.speech.age = 2.9f;
    assert_between(loudest(mixer, &cues, 2), -26, -6);
    loudest(mixer, &cues, 7);
    assert_between(loudest(mixer, &cues, 2), -200, -100);
    mixer_close(mixer);
}

TEST(speech_ducks_the_rest_unless_it_is_turned_off) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"hum", 1, .gain = 1});
    double plain = loudest(mixer, &cues, 2);
    cues.speech = (speech_cue_t){LINE};
    mixer_set_volume(mixer, GROUP_SPEECH, 0);
    assert_near(loudest(mixer, &cues, 3), plain, 0.2);
    mixer_set_volume(mixer, GROUP_SPEECH, 0.01f);
    loudest(mixer, &cues, 1);
    assert_near(loudest(mixer, &cues, 2), plain - 8, 0.3);
    cues.speech.text = NULL;
    assert_near(loudest(mixer, &cues, 6), plain, 0.2);
    mixer_close(mixer);
}

// Flite ends the program on some of its own errors.
TEST(any_text_can_be_given) {
    static const char *const pieces[] = {"a", "Z",  "9", "0",    " ",  ".",  ",", "-",
                                         "'", "$",  "%", "/",    ":",  "\"", "<", "\n",
                                         "é", "日", "’", "\xe2", "St", "e"};
    random_t random = {1};
    for (int i = 0; i < 12 * sweep_seeds(40); i++) {
        char text[64] = "";
        for (int count = random_below(&random, 12), at = 0; count >= 0; count--)
            at += snprintf(text + at, sizeof text - at, "%s",
                           pieces[random_below(&random, COUNT_OF(pieces))]);
        clip_t clip;
        assert_true(talk_clip(text, ACCENT_NARRATOR, &clip, &(fault_t){0}));
        free(clip.samples);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_said_once_and_the_same_each_time),
        cmocka_unit_test(a_pause_stops_it_and_a_seek_takes_it_up_at_its_age),
        cmocka_unit_test(speech_ducks_the_rest_unless_it_is_turned_off),
        cmocka_unit_test(any_text_can_be_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
