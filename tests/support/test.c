#include "support/test.h"

#include "core/system.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[] = "/tmp/limber-test-XXXXXX";
static arena_t arena;
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

__attribute__((constructor)) static void isolate(void) {
    if (!mkdtemp(folder))
        abort();
    owner = getpid();
    setenv("HOME", folder, 1);
    setenv("XDG_RUNTIME_DIR", folder, 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=/absent", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/absent", 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("SPEECHD_ADDRESS");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
}

__attribute__((destructor)) static void clean_up(void) {
    if (getpid() == owner)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(&arena);
}

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line) {
    if (value >= low && value <= high)
        return;
    print_error("%s is %.9g, not from %.9g to %.9g\n", name, value, low, high);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" lacks \"%s\"\n", text ? text : "(null)", part);
    _fail(file, line);
}

const char *scratch_path(const char *name) {
    return arena_format(&arena, "%s/%s", folder, name);
}

const char *scratch_file(const char *name, const char *text) {
    fault_t fault;
    const char *path = scratch_path(name);
    if (!file_write(path, text, strlen(text), &fault))
        fail_msg("%s", fault.text);
    return path;
}

int sweep_seeds(int full) {
    return getenv("LIMBER_TEST_LONG") ? full : 1;
}
