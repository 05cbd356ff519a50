// SDL's "disk" driver stands in for a sound card: it writes in real time, on its own thread, to a
// pipe. Without the pipe and its folder, the card has been pulled out.
#include "core/system.h"
#include "listen.h"
#include "support/test.h"

#include <SDL.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATIENCE (60 * SECOND)

static int plug_in(void) {
    assert_int_equal(mkdir(scratch_path("spare"), 0700), 0);
    assert_int_equal(mkfifo(scratch_path("spare/card"), 0600), 0);
    int card = open(scratch_path("spare/card"), O_RDWR | O_NONBLOCK);
    assert_int_equal(rename(scratch_path("spare"), scratch_path("socket")), 0);
    return card;
}

static void pull_out(int card) {
    assert_int_equal(rename(scratch_path("socket"), scratch_path("spare")), 0);
    close(card);
    unlink(scratch_path("spare/card"));
    rmdir(scratch_path("spare"));
}

static int use_pipe(void **unused) {
    (void)unused;
    signal(SIGPIPE, SIG_IGN);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    return setenv("SDL_AUDIODRIVER", "disk", 1) ||
           setenv("SDL_DISKAUDIOFILE", scratch_path("socket/card"), 1);
}

// Goes on giving the cues, if any, until the card gets something loud in that ear.
static void await_sound(mixer_t *mixer, const cue_list_t *cues, int card, int ear) {
    for (int64_t until = clock_now() + PATIENCE; clock_now() < until; SDL_Delay(5)) {
        float frames[512][2];
        if (cues)
            mixer_play(mixer, cues);
        for (ssize_t size; (size = read(card, frames, sizeof frames)) > 0;)
            for (int i = 0; i < size / (ssize_t)sizeof *frames; i++)
                if (fabsf(frames[i][ear]) > 0.05f)
                    return;
    }
    fail_msg("nothing was heard");
}

static void await_silence(const mixer_t *mixer) {
    for (int64_t until = clock_now() + PATIENCE; mixer_is_audible(mixer); SDL_Delay(5))
        assert_true(clock_now() < until);
}

TEST(sounds_music_and_speech_each_survive_a_change_of_card) {
    const cue_list_t lists[] = {
        one_cue((cue_t){"hiss", 1, .placed = true, .place = {-1, 0, 0}, .gain = 1}),
        {.music = "quick"},
        {.speech = {"The river runs on beneath the old bridge, past the mill and the church, "
                    "through the meadows and the marshes, and so at last down to the sea."}},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        int card = plug_in();
        mixer_t *mixer = test_mixer(MIXER_TO_DEVICE);
        assert_true(mixer_is_audible(mixer));
        await_sound(mixer, &lists[i], card, LEFT_EAR);
        pull_out(card);
        await_silence(mixer);
        card = plug_in();
        await_sound(mixer, NULL, card, LEFT_EAR);
        pull_out(card);
        mixer_close(mixer);
    }
}

TEST(a_card_that_comes_later_is_found) {
    mixer_t *mixer = test_mixer(MIXER_TO_DEVICE);
    assert_false(mixer_is_audible(mixer));
    cue_list_t cues = one_cue((cue_t){"hum", 1, .gain = 1});
    int card = plug_in();
    await_sound(mixer, &cues, card, RIGHT_EAR);
    assert_true(mixer_is_audible(mixer));
    pull_out(card);
    mixer_close(mixer);
}

TEST(a_stages_sounds_are_all_made_once_it_is_ready) {
    int card = plug_in();
    mixer_t *mixer = test_mixer(MIXER_TO_DEVICE);
    assert_true(mixer_stage(mixer,
                            (const char *[]){PROJECT_FOLDER "/content/hook/sounds.yaml", NULL},
                            NULL, &(fault_t){0}));
    for (int64_t until = clock_now() + PATIENCE; !mixer_is_ready(mixer); SDL_Delay(1))
        assert_true(clock_now() < until);
    cue_list_t once = one_cue((cue_t){"finish", .gain = 2});
    mixer_play(mixer, &once);
    await_sound(mixer, NULL, card, LEFT_EAR);
    pull_out(card);
    mixer_close(mixer);
}

TEST(alsa_with_no_card_prints_nothing) {
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", scratch_file("alsa.conf", ""), 1);
    int errors = dup(STDERR_FILENO), log = creat(scratch_path("log"), 0600);
    dup2(log, STDERR_FILENO);
    mixer_t *mixer = mixer_open(MIXER_TO_DEVICE, &(fault_t){0});
    bool audible = mixer_is_audible(mixer);
    mixer_close(mixer);
    dup2(errors, STDERR_FILENO);
    assert_false(audible);
    assert_int_equal(lseek(log, 0, SEEK_END), 0);
    close(log);
    close(errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_music_and_speech_each_survive_a_change_of_card),
        cmocka_unit_test(a_card_that_comes_later_is_found),
        cmocka_unit_test(a_stages_sounds_are_all_made_once_it_is_ready),
        cmocka_unit_test(alsa_with_no_card_prints_nothing),
    };
    return cmocka_run_group_tests(tests, use_pipe, NULL);
}
