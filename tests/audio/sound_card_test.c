// OpenAL reads its settings once, so each case has a process of its own. Its "wave" driver stands
// in for a sound card: it mixes in real time on its own thread, into a file.
#include "audio/output.h"
#include "core/system.h"
#include "listen.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE = 6000, HEADER_SIZE = 100, FULL_SIZE = 60000 };

// Returns what the child wrote to its standard error.
static const char *in_child(bool (*run)(void), const char *driver, arena_t *arena) {
    const char *log = scratch_path("log");
    const char *settings = arena_format(arena, "[general]\nsample-type=int16\n[wave]\nfile=%s\n",
                                        scratch_path("card.wav"));
    setenv("ALSOFT_CONF", scratch_file("alsoft.conf", settings), 1);
    setenv("ALSOFT_DRIVERS", driver, 1);
    setenv("ALSA_CONFIG_PATH", scratch_file("alsa.conf", ""), 1);
    pid_t child = fork();
    if (child == 0)
        _exit(dup2(creat(log, 0600), STDERR_FILENO) >= 0 && run() ? 0 : 1);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    source_t written;
    assert_true(file_read(log, 1 << 20, arena, &written, &(fault_t){0}));
    return written.text;
}

static bool play_without_a_card(void) {
    fault_t fault;
    mixer_prepare(PROJECT_FOLDER "/content");
    mixer_t *mixer = mixer_open(MIXER_TO_DEVICE, &fault);
    fputs(fault.text, stderr);
    cue_list_t cues = one_cue((cue_t){"tick", .gain = 1});
    bool loaded = mixer_load(mixer, "absent.yaml", &fault);
    mixer_set_volume(mixer, GROUP_MASTER, 1);
    mixer_play(mixer, &cues);
    mixer_hush(mixer);
    mixer_close(mixer);
    mixer_t *memory = test_mixer(MIXER_TO_MEMORY);
    bool rendered = level_of(listen_to(memory, &cues), LEFT_EAR, 0, 1000) > -40;
    mixer_close(memory);
    return !mixer && loaded && rendered;
}

TEST(no_sound_card_is_one_plain_message) {
    arena_t arena = {0};
    assert_string_equal(in_child(play_without_a_card, "alsa", &arena), "no sound card was found");
    arena_free(&arena);
}

static void open_card(void *unused) {
    (void)unused;
    for (int i = 0; i < 20; i++)
        mixer_close(mixer_open(MIXER_TO_DEVICE, &(fault_t){0}));
}

static bool write_while_opening(void) {
    mixer_prepare(PROJECT_FOLDER "/content");
    job_t job = {0};
    off_t written = 0;
    for (job_start(&job, open_card, NULL); !job_collect(&job);) {
        written += write(STDERR_FILENO, ".", 1);
        nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
    }
    return lseek(STDERR_FILENO, 0, SEEK_CUR) == written;
}

TEST(other_threads_keep_standard_error_while_a_card_opens) {
    arena_t arena = {0};
    in_child(write_while_opening, "alsa", &arena);
    arena_free(&arena);
}

static bool print_mixes_a_second(void) {
    mixer_prepare(PROJECT_FOLDER "/content");
    output_t output;
    ALCint rate = 0;
    if (!output_open(&output, MIXER_TO_DEVICE, &(fault_t){0}))
        return false;
    alcGetIntegerv(output.device, ALC_REFRESH, 1, &rate);
    output_close(&output);
    return fprintf(stderr, "%d", rate) > 0;
}

TEST(the_card_mixes_every_few_milliseconds_unless_the_user_says_otherwise) {
    arena_t arena = {0};
    assert_between(strtod(in_child(print_mixes_a_second, "null", &arena), NULL), 120, 150);
    const char *own = scratch_file("own.conf", "period_size = 2400\n");
    const char *link_path = arena_format(&arena, "%s/.alsoftrc", getenv("HOME"));
    assert_int_equal(symlink(own, link_path), 0);
    assert_between(strtod(in_child(print_mixes_a_second, "null", &arena), NULL), 15, 20);
    unlink(link_path);
    arena_free(&arena);
}

static void play_a_while(mixer_t *mixer, int hundredths) {
    cue_list_t cues = one_cue((cue_t){"hiss", 1, .placed = true, .place = {-1, 0, 0}, .gain = 1});
    cue_add(&cues, (cue_t){"drone", .gain = 1});
    for (int i = 0; i < hundredths; i++) {
        mixer_play(mixer, &cues);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
}

// The file's size, and whether anything loud is in it.
static size_t card_size(bool *loud) {
    arena_t arena = {0};
    source_t card = {0};
    file_read(scratch_path("card.wav"), 1 << 30, &arena, &card, &(fault_t){0});
    for (size_t high_byte = HEADER_SIZE + 1; high_byte < card.size; high_byte += 2)
        *loud |= abs((int8_t)card.text[high_byte]) > 8;
    arena_free(&arena);
    return card.size;
}

static bool play_until_heard(void) {
    mixer_t *mixer = test_mixer(MIXER_TO_DEVICE);
    bool loud = false;
    for (int i = 0; i < PATIENCE && !loud; i++) {
        play_a_while(mixer, 1);
        card_size(&loud);
    }
    mixer_close(mixer);
    return loud;
}

TEST(a_sound_card_gets_sounds_that_were_made_in_the_background) {
    arena_t arena = {0};
    assert_string_equal(in_child(play_until_heard, "wave", &arena), "");
    arena_free(&arena);
}

static bool is_heard(cue_list_t cues) {
    mixer_t *mixer = test_mixer(MIXER_TO_DEVICE);
    mixer_play(mixer, &cues);
    bool loud = false;
    for (int i = 0; i < PATIENCE / 10 && !loud; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
        card_size(&loud);
    }
    mixer_close(mixer);
    return loud;
}

static bool hear_music_then_speech(void) {
    return is_heard((cue_list_t){.music = "quick"}) && is_heard((cue_list_t){.speech = {"Hello."}});
}

TEST(a_sound_card_gets_music_and_speech) {
    arena_t arena = {0};
    assert_string_equal(in_child(hear_music_then_speech, "wave", &arena), "");
    arena_free(&arena);
}

// When its file can grow no more, the driver reports the device as unplugged.
static bool play_past_an_unplugging(void) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FULL_SIZE, FULL_SIZE});
    mixer_t *mixer = test_mixer(MIXER_TO_DEVICE);
    bool loud = false;
    for (int i = 0; i < PATIENCE && card_size(&loud) < FULL_SIZE; i++)
        play_a_while(mixer, 1);
    play_a_while(mixer, 30);
    mixer_play(mixer, &(cue_list_t){.music = "slow", .speech = {"Hello."}});
    nanosleep(&(struct timespec){.tv_nsec = 300000000}, NULL);
    bool loaded = mixer_load(mixer, PROJECT_FOLDER "/content/hook/sounds.yaml", &(fault_t){0});
    mixer_hush(mixer);
    play_a_while(mixer, 5);
    mixer_close(mixer);
    return loaded;
}

TEST(a_sound_card_that_vanishes_is_only_silence) {
    arena_t arena = {0};
    assert_contains(in_child(play_past_an_unplugging, "wave", &arena), "Error writing");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sound_card_is_one_plain_message),
        cmocka_unit_test(a_sound_card_gets_sounds_that_were_made_in_the_background),
        cmocka_unit_test(other_threads_keep_standard_error_while_a_card_opens),
        cmocka_unit_test(the_card_mixes_every_few_milliseconds_unless_the_user_says_otherwise),
        cmocka_unit_test(a_sound_card_gets_music_and_speech),
        cmocka_unit_test(a_sound_card_that_vanishes_is_only_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
