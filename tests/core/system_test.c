#include "core/system.h"

#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static arena_t arena;
static fault_t fault;

static const char *text_of(const char *path) {
    source_t source;
    assert_true(file_read(path, 1 << 20, &arena, &source, &fault));
    return source.text;
}

TEST(bytes_come_back_as_written) {
    const char *path = scratch_file("bytes", "a longer, earlier text");
    source_t source;
    assert_true(file_write(path, "a\0b", 3, &fault));
    assert_true(file_read(path, 3, &arena, &source, &fault));
    assert_string_equal(source.name, path);
    assert_int_equal(source.size, 3);
    assert_memory_equal(source.text, "a\0b", 4);
}

TEST(reading_refuses_what_is_too_large_or_no_file) {
    const char *path = scratch_file("large", "");
    source_t source;
    assert_int_equal(truncate(path, (2 << 20) + 1), 0);
    assert_false(file_read(path, 2 << 20, &arena, &source, &fault));
    assert_contains(fault.text, "large: the file is over the limit of 2 MB");
    assert_false(file_read(scratch_path("."), 100, &arena, &source, &fault));
    assert_contains(fault.text, "not an ordinary file");
    assert_false(file_read(scratch_path("absent"), 100, &arena, &source, &fault));
    assert_contains(fault.text, "absent: No such file");
}

TEST(a_failed_write_leaves_the_old_file_and_nothing_else) {
    const char *path = scratch_file("kept", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool written = file_write(path, "too long", 8, &fault);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(fault.text, "kept: File too large");
    assert_string_equal(text_of(path), "old");
    assert_int_equal(folder_list(scratch_path(""), "kept*", &arena).count, 1);
    assert_false(file_write(scratch_path("no/folder"), "", 0, &fault));
}

TEST(rewriting_a_private_file_keeps_it_private) {
    const char *path = scratch_file("private", "old");
    struct stat status;
    chmod(path, 0600);
    assert_true(file_write(path, "new", 3, &fault));
    stat(path, &status);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(writing_goes_through_links_and_pipes) {
    const char *target = scratch_file("target", "old"), *pipe_path = scratch_path("pipe");
    assert_int_equal(symlink(target, scratch_path("link")), 0);
    assert_true(file_write(scratch_path("link"), "new", 3, &fault));
    assert_string_equal(text_of(target), "new");
    assert_string_equal(path_resolve(scratch_path("link"), &arena), path_resolve(target, &arena));
    assert_null(path_resolve(scratch_path("absent"), &arena));

    char heard[8] = "";
    assert_int_equal(mkfifo(pipe_path, 0600), 0);
    int reader = open(pipe_path, O_RDONLY | O_NONBLOCK);
    assert_true(file_write(pipe_path, "piped", 5, &fault));
    assert_int_equal(read(reader, heard, sizeof heard - 1), 5);
    assert_string_equal(heard, "piped");
    close(reader);
}

TEST(folders_are_made_with_their_parents) {
    assert_true(folder_make(scratch_path("a/b//c"), &fault));
    assert_true(folder_make(scratch_path("a/b/c/"), &fault));
    assert_true(file_exists(scratch_file("a/b/c/file", "")));
    assert_false(folder_make(scratch_path("a/b/c/file"), &fault));
    assert_contains(fault.text, "file: Not a directory");
    assert_false(folder_make(scratch_path("a/b/c/file/d"), &fault));
}

TEST(folders_list_in_byte_order) {
    const char *names[] = {"b.yaml", "a.yaml", "Z.yaml", ".hidden.yaml", "c.txt"};
    const char *folder = scratch_path("list");
    assert_true(folder_make(folder, &fault));
    for (int i = 0; i < COUNT_OF(names); i++)
        scratch_file(arena_format(&arena, "list/%s", names[i]), "");
    path_list_t paths = folder_list(folder, "*.yaml", &arena);
    assert_int_equal(paths.count, 3);
    assert_string_equal(paths.items[0], scratch_path("list/Z.yaml"));
    assert_string_equal(paths.items[2], scratch_path("list/b.yaml"));
    assert_int_equal(folder_list(scratch_path("absent"), "*", &arena).count, 0);
}

TEST(clocks_count_microseconds) {
    int64_t start = clock_now(), before = time(NULL), utc = clock_utc();
    assert_in_range(utc / SECOND, before, time(NULL) + 1);
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    assert_true(clock_now() - start >= 2000);
    assert_true(clock_cpu() > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_come_back_as_written),
        cmocka_unit_test(reading_refuses_what_is_too_large_or_no_file),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(rewriting_a_private_file_keeps_it_private),
        cmocka_unit_test(writing_goes_through_links_and_pipes),
        cmocka_unit_test(folders_are_made_with_their_parents),
        cmocka_unit_test(folders_list_in_byte_order),
        cmocka_unit_test(clocks_count_microseconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
