#include "audio/mixer.h"
#include "audio/wav.h"
#include "support/test.h"

#include <signal.h>
#include <sndfile.h>
#include <sys/resource.h>

TEST(frames_come_back_from_the_file_and_loud_ones_do_not_wrap) {
    const float frames[] = {0, 0.5f, -0.25f, 1.5f};
    fault_t fault;
    wav_t *wav = wav_open(scratch_path("out.wav"), &fault);
    assert_non_null(wav);
    assert_true(wav_write(wav, frames, 1, &fault));
    assert_true(wav_write(wav, frames + 2, 1, &fault));
    assert_true(wav_close(wav, &fault));
    SF_INFO format = {0};
    SNDFILE *file = sf_open(scratch_path("out.wav"), SFM_READ, &format);
    assert_int_equal(format.samplerate, MIXER_RATE);
    assert_int_equal(format.channels, 2);
    float back[6];
    assert_int_equal(sf_readf_float(file, back, 3), 2);
    for (int i = 0; i < 4; i++)
        assert_near(back[i], minf(frames[i], 1), 1e-4);
    sf_close(file);
}

TEST(a_full_disk_or_a_missing_folder_is_a_fault) {
    fault_t fault;
    assert_null(wav_open("/dev/full", &fault));
    assert_string_equal(fault.text, "/dev/full: No space left on device");
    assert_null(wav_open(scratch_path("absent/out.wav"), &fault));
    assert_contains(fault.text, "absent/out.wav: No such file");
}

TEST(a_disk_that_fills_part_way_is_a_fault) {
    static const float frames[2 * MIXER_RATE];
    fault_t fault;
    wav_t *wav = wav_open(scratch_path("long.wav"), &fault);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, usual.rlim_max});
    bool written = wav_write(wav, frames, MIXER_RATE, &fault);
    setrlimit(RLIMIT_FSIZE, &usual);
    wav_close(wav, &(fault_t){0});
    assert_false(written);
    assert_contains(fault.text, "long.wav: File too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_come_back_from_the_file_and_loud_ones_do_not_wrap),
        cmocka_unit_test(a_full_disk_or_a_missing_folder_is_a_fault),
        cmocka_unit_test(a_disk_that_fills_part_way_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
