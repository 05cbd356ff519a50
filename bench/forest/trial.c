#define _DEFAULT_SOURCE // For wait4.
#include "trial.h"

#include "core/system.h"

#include <X11/Xutil.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static double cpu_of(pid_t child) {
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(child, &clock) == 0)
        clock_gettime(clock, &used);
    return used.tv_sec * 1e3 + used.tv_nsec / 1e6;
}

// Returns the program's standard error, or NULL.
static FILE *start(const char *const command[], pid_t *child) {
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    int error = posix_spawnp(child, command[0], &actions, NULL, (char *const *)command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error == 0)
        return fdopen(ends[0], "r");
    close(ends[0]);
    errno = error;
    return NULL;
}

static bool photograph(const screen_t *screen) {
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return false;
    int width = screen->width, height = screen->height;
    bool fits = DisplayWidth(display, 0) >= width && DisplayHeight(display, 0) >= height;
    XImage *image = fits ? XGetImage(display, DefaultRootWindow(display), 0, 0, width, height,
                                     AllPlanes, ZPixmap)
                         : NULL;
    for (int i = 0; image && i < width * height; i++) {
        unsigned long pixel = XGetPixel(image, i % width, i / width);
        for (int channel = 0; channel < 3; channel++)
            screen->pixels[3 * i + channel] = (uint8_t)(pixel >> (16 - 8 * channel));
    }
    if (image)
        XDestroyImage(image);
    XCloseDisplay(display);
    return image != NULL;
}

bool trial_run(const char *const command[], trial_t *out, const screen_t *screen, fault_t *fault) {
    pid_t child;
    int64_t began = clock_now();
    FILE *said = start(command, &child);
    if (!said)
        return fault_from_errno(fault, command[0]);
    trial_t trial = {0};
    double warm = 0;
    bool photographed = false;
    char line[512] = "";
    while (fgets(line, sizeof line, said)) {
        if (strcmp(line, "shown\n") == 0)
            trial.first_frame = (clock_now() - began) / 1e3;
        else if (strcmp(line, "warm\n") == 0)
            warm = cpu_of(child);
        else if (strcmp(line, "done\n") == 0)
            trial.cpu = cpu_of(child) - warm;
        if (screen && strcmp(line, "warm\n") == 0)
            photographed = photograph(screen);
    }
    fclose(said);
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0 || trial.cpu <= 0)
        return fault_set(fault, "%s failed: %s", command[0], line);
    trial.memory = usage.ru_maxrss / 1024.0;
    *out = trial;
    return !screen || photographed ||
           fault_set(fault, "the display must be X11, of %dx%d at least", screen->width,
                     screen->height);
}
