#include "audio/band.h"
#include "listen.h"
#include "support/test.h"

#include <stdlib.h>

// The level of the last of that many quarters of a second.
static double play(mixer_t *mixer, const char *music, int quarters) {
    const tape_t *tape = listen_to(mixer, &(cue_list_t){.music = music});
    while (--quarters > 0)
        tape = listen_to(mixer, NULL);
    return level_of(tape, LEFT_EAR, 0, TAPE_FRAMES);
}

TEST(a_score_obeys_its_volume_outlasts_a_seek_and_fades_when_dropped) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY), *twin = test_mixer(MIXER_TO_MEMORY);
    double level = play(mixer, "quick", 9);
    assert_between(level, -35, -15);
    assert_near(play(twin, "quick", 9), level, 0);
    mixer_hush(twin);
    mixer_set_volume(twin, GROUP_MUSIC, 0.5f);
    assert_near(play(twin, "quick", 2), play(mixer, "quick", 2) - 12, 0.1);
    assert_between(play(mixer, NULL, 2), -40, -15);
    assert_between(play(mixer, NULL, 8), -200, -100);
    mixer_close(mixer);
    mixer_close(twin);
}

TEST(one_score_crosses_into_another_without_a_hole) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY), *alone = test_mixer(MIXER_TO_MEMORY);
    play(mixer, "quick", 8);
    for (int quarter = 0; quarter < 9; quarter++)
        assert_between(play(mixer, "slow", 1), -42, -15);
    assert_near(play(mixer, "slow", 1), play(alone, "slow", 10), 0.01);
    mixer_close(mixer);
    mixer_close(alone);
}

static void assert_lacking(const char *music, const char *message) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"hum", 1, .gain = 1});
    cues.music = music;
    fault_t fault;
    assert_between(settled_level(listen_to(mixer, &cues)), -30, -15);
    assert_false(mixer_check(mixer, &fault));
    assert_contains(fault.text, message);
    listen_to(mixer, &cues);
    assert_true(mixer_check(mixer, &fault));
    mixer_close(mixer);
}

TEST(a_missing_score_or_soundfont_is_told_once_and_the_rest_plays_on) {
    assert_lacking("lost", "absent.mid");
    setenv("LIMBER_SOUNDFONT", scratch_file("bad.sf2", "not a soundfont"), 1);
    assert_lacking("slow", "bad.sf2");
    unsetenv("LIMBER_SOUNDFONT");
}

// By how many frames the second time through is later than it should be.
static int slip(const float *first, const float *second, int most) {
    int best = 0;
    double best_sum = 0;
    for (int lag = -most; lag <= most; lag++) {
        double sum = 0;
        for (int i = 0; i < TAPE_FRAMES; i += 3)
            sum += first[2 * i] * second[2 * (i + lag)];
        if (sum > best_sum) {
            best = lag;
            best_sum = sum;
        }
    }
    return best;
}

TEST(a_score_comes_round_on_the_beat_with_no_silence) {
    enum { LENGTH = 20 * 4 * 60 * MIXER_RATE / 56, MOST = 2000 };
    static float first[2 * TAPE_FRAMES], second[2 * (TAPE_FRAMES + 2 * MOST)];
    static tape_t tape;
    band_t *band = band_open(&(score_t){.file = "hook/scores/credits.mid"}, &(fault_t){0});
    band_render(band, NULL, first, TAPE_FRAMES);
    for (int left = LENGTH - TAPE_FRAMES - MOST; left > 0; left -= TAPE_FRAMES) {
        band_render(band, NULL, (float *)tape.frames, clampi(left, 0, TAPE_FRAMES));
        assert_between(level_of(&tape, LEFT_EAR, 0, TAPE_FRAMES), -55, -15);
    }
    band_render(band, NULL, second, TAPE_FRAMES + 2 * MOST);
    assert_between(slip(first, second + 2 * MOST, MOST), 0, 0.004 * MIXER_RATE);
    band_close(band);
}

TEST(muffling_dulls_the_world_and_spares_the_bass) {
    const char *const sounds[] = {"hiss", "hum"};
    for (int i = 0; i < 2; i++) {
        mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
        cue_list_t cues = one_cue((cue_t){sounds[i], 1, .gain = 1});
        double clear = settled_level(listen_to(mixer, &cues));
        cues.muffle = 1;
        double loss = clear - settled_level(listen_to(mixer, &cues));
        assert_between(loss, i ? -1 : 4, i ? 1 : 30);
        mixer_close(mixer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_obeys_its_volume_outlasts_a_seek_and_fades_when_dropped),
        cmocka_unit_test(one_score_crosses_into_another_without_a_hole),
        cmocka_unit_test(a_missing_score_or_soundfont_is_told_once_and_the_rest_plays_on),
        cmocka_unit_test(a_score_comes_round_on_the_beat_with_no_silence),
        cmocka_unit_test(muffling_dulls_the_world_and_spares_the_bass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
