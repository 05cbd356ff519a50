#include "forge.h"
#include "support/test.h"
#include "toy.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static stage_t *stage;

static void nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

// Waits for the writing thread. The alarm that main sets ends a wait in vain.
static void await_ticks(const char *path, uint32_t ticks) {
    for (uint32_t stored = 0; stored < ticks; nap()) {
        recording_t *recording = must_open(path);
        stored = recording->end.ticks;
        recording_close(recording);
    }
}

TEST(a_file_is_never_replaced) {
    fault_t fault;
    arena_t arena = {0};
    source_t after;
    limb_header_t header = toy_header(stage, 0);
    const char *path = scratch_file("taken.limb", "precious");
    assert_null(recorder_open(path, &header, &fault));
    assert_contains(fault.text, "taken.limb: the file exists");
    assert_true(file_read(path, 99, &arena, &after, &fault));
    assert_string_equal(after.text, "precious");
    assert_null(recorder_open(scratch_path("absent/play.limb"), &header, &fault));
    assert_contains(fault.text, "play.limb: No such file");
    arena_free(&arena);
}

TEST(a_file_that_cannot_be_opened_soon_is_reported_by_its_end) {
    fault_t fault;
    limb_header_t header = toy_header(stage, 1);
    recorder_t *recorder = recorder_open_soon(scratch_path("absent/play.limb"), &header);
    for (int tick = 0; tick < 250; tick++)
        recorder_tick(recorder, &(input_t){0}, 0);
    assert_false(recorder_close(recorder, &(limb_end_t){OUTCOME_QUIT, 250}, &fault));
    assert_contains(fault.text, "absent/play.limb: No such file");
}

TEST(no_path_is_stored) {
    stage_t named = *stage;
    named.script.level_name = "/home/ada/rink";
    forge_t forge = forge_read(toy_record(&named, 0, 1));
    const bytes_t *header = &forge_piece(&forge, 0, STREAM_HEADER)->plain;
    for (int i = 0; i + 3 <= header->count; i++)
        assert_memory_not_equal(header->items + i, "ada", 3);
    forge_write(&forge);
}

// The child stands still at each tick in turn, so the clock decides nothing.
TEST(a_killed_play_lacks_under_a_second) {
    const uint32_t moments[] = {121, 199, 200, 777};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        const char *path = fresh_path();
        pid_t child = fork();
        if (child == 0) {
            alarm(60);
            toy_play_t play = toy_begin(path, stage, 5);
            while (play.run.tick < moments[i])
                toy_step(&play);
            await_ticks(path, moments[i] - TICK_RATE * 5 / 6 + 1);
            raise(SIGKILL);
        }
        int status;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        recording_t *recording = must_open(path);
        assert_int_equal(recording->end.outcome, OUTCOME_INTERRUPTED);
        assert_contains(recording->damage, "has no end");
        must_verify(recording, stage);
        recording_close(recording);
    }
}

TEST(a_play_killed_while_it_writes_opens_and_verifies) {
    const char *path = fresh_path();
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    pid_t child = fork();
    if (child == 0) {
        toy_play_t play = toy_begin(path, stage, 5);
        close(ready[1]);
        while (play.run.tick < TICK_LIMIT)
            toy_step(&play);
        _exit(0);
    }
    close(ready[1]);
    assert_int_equal(read(ready[0], &(char){0}, 1), 0);
    close(ready[0]);
    await_ticks(path, 1000);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    recording_t *recording = must_open(path);
    assert_int_equal(recording->end.outcome, OUTCOME_INTERRUPTED);
    must_verify(recording, stage);
    recording_close(recording);
}

TEST(a_flush_needs_no_further_tick) {
    const char *path = fresh_path();
    toy_play_t play = toy_begin(path, stage, 1);
    while (play.run.tick < 7)
        toy_step(&play);
    recorder_flush(play.recorder);
    await_ticks(path, 7);
    assert_true(toy_end(&play, NULL, &(fault_t){0}));
}

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

static _Thread_local int allocations;

#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    (void)block, (void)size;
    allocations++;
}
#endif

TEST(the_play_thread_allocates_nothing) {
    const char *path = fresh_path();
    toy_play_t play = toy_begin(path, stage, 1);
    bool counted = allocations > 0;
    allocations = 0;
    // Few enough to fit in the backlog, however far a loaded machine leaves the writer behind.
    while (play.run.tick < 1500)
        toy_step(&play);
    assert_int_equal(allocations, 0);
    assert_true(toy_end(&play, NULL, &(fault_t){0}));
    if (!counted)
        skip(); // Only AddressSanitizer calls the hook.
}

TEST(a_long_pause_is_written_as_it_goes) {
    enum { FRAMES = 100000 };
    const char *path = fresh_path();
    toy_play_t play = toy_begin(path, stage, 1);
    for (int i = 0; i < FRAMES; i++)
        recorder_frame(play.recorder, i);
    assert_true(toy_end(&play, NULL, &(fault_t){0}));
    forge_t forge = forge_read(path);
    assert_in_range(forge.count, 5, 20);
    arena_t arena = {0};
    recording_t *recording = must_open(forge_write(&forge));
    assert_int_equal(recording_frames(recording, &arena).count, FRAMES);
    recording_close(recording);
    arena_free(&arena);
}

static void limit_file_size(rlim_t size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_is_reported_and_leaves_whole_blocks) {
    const char *path = fresh_path();
    fault_t fault, closing;
    toy_play_t play = toy_begin(path, stage, 1);
    limit_file_size(3000);
    while (play.run.tick < 1000)
        toy_step(&play);
    while (recorder_healthy(play.recorder, &fault))
        nap();
    limit_file_size(RLIM_INFINITY);
    allocations = 0;
    while (play.run.tick < 100000)
        toy_step(&play);
    assert_int_equal(allocations, 0);
    assert_false(toy_end(&play, NULL, &closing));
    assert_contains(fault.text, "the disk is full");
    assert_string_equal(closing.text, fault.text);
    recording_t *recording = must_open(path);
    assert_contains(recording->damage, "has no end");
    assert_in_range(recording->end.ticks, 200, 900);
    must_verify(recording, stage);
    recording_close(recording);
}

TEST(a_disk_too_full_for_the_header_leaves_no_file) {
    const char *path = fresh_path();
    fault_t fault;
    limb_header_t header = toy_header(stage, 0);
    limit_file_size(50);
    recorder_t *recorder = recorder_open(path, &header, &fault);
    limit_file_size(RLIM_INFINITY);
    assert_null(recorder);
    assert_contains(fault.text, "the disk is full");
    assert_false(file_exists(path));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_never_replaced),
        cmocka_unit_test(a_file_that_cannot_be_opened_soon_is_reported_by_its_end),
        cmocka_unit_test(no_path_is_stored),
        cmocka_unit_test(a_killed_play_lacks_under_a_second),
        cmocka_unit_test(a_play_killed_while_it_writes_opens_and_verifies),
        cmocka_unit_test(a_flush_needs_no_further_tick),
        cmocka_unit_test(the_play_thread_allocates_nothing),
        cmocka_unit_test(a_long_pause_is_written_as_it_goes),
        cmocka_unit_test(a_full_disk_is_reported_and_leaves_whole_blocks),
        cmocka_unit_test(a_disk_too_full_for_the_header_leaves_no_file),
    };
    signal(SIGXFSZ, SIG_IGN);
    alarm(120);
    stage = toy_stage(0);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    stage_close(stage);
    return failed;
}
