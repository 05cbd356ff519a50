// The autopilot plays on from level 1 in the real shell, at a person's pace, until it has been
// through two level changes. An argument names another level to start from.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for
                    // RTLD_NEXT.
#include "report.h"

#include "app/catalog.h"
#include "app/shell/shell.h"
#include "core/memory.h"
#include "games/hook/report.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

// A change lasts from just before the finish until the level after next has begun to load.
#define BEFORE SECOND
#define AFTER (4 * SECOND)

enum { CHANGES = 2 };

typedef struct {
    int64_t time, cpu; // The processor time is that of one thread.
} stamp_t;

typedef ARRAY_OF(stamp_t) stamps_t;

static struct {
    stamps_t frames, beats;
    int64_t changes[CHANGES];
    int change_count, wanted;
} seen;

static void stamp(stamps_t *stamps) {
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    ARRAY_PUSH(stamps, (stamp_t){clock_now(), cpu.tv_sec * SECOND + cpu.tv_nsec / 1000});
}

// These two stand in front of SDL's, on the drawing thread and on the main one.

void SDL_GL_SwapWindow(SDL_Window *window) {
    void (*swap)(SDL_Window *);
    *(void **)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    swap(window);
    stamp(&seen.frames);
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout) {
    int (*wait)(SDL_Event *, int);
    *(void **)&wait = dlsym(RTLD_NEXT, "SDL_WaitEventTimeout");
    stamp(&seen.beats);
    if (seen.change_count == seen.wanted && clock_now() > seen.changes[seen.wanted - 1] + AFTER)
        SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    return wait(event, timeout);
}

static void note_change(const session_t *session, void *context) {
    (void)context;
    if (seen.change_count < seen.wanted && session_leaves(session, &(arrival_t){0}))
        seen.changes[seen.change_count++] = clock_now();
}

static bool in_change(int64_t time) {
    for (int i = 0; i < seen.change_count; i++)
        if (time >= seen.changes[i] - BEFORE && time <= seen.changes[i] + AFTER)
            return true;
    return false;
}

// In milliseconds, from each stamp to the next.
static double worst_in_change(const stamps_t *stamps, bool cpu, double *usual) {
    double *steps = memory_alloc(sizeof *steps * (size_t)stamps->count), worst = 0;
    for (int i = 1; i < stamps->count; i++) {
        stamp_t from = stamps->items[i - 1], to = stamps->items[i];
        steps[i - 1] = (double)(cpu ? to.cpu - from.cpu : to.time - from.time) / 1000;
        if (in_change(to.time))
            worst = fmax(worst, steps[i - 1]);
    }
    *usual = median(steps, stamps->count - 1);
    free(steps);
    return worst;
}

static void report_worst(const char *what, const stamps_t *stamps, bool cpu) {
    double usual, worst = worst_in_change(stamps, cpu, &usual);
    report_ratio(what, "ms", worst, "median", usual, AT_MOST, 2);
}

int main(int count, char **words) {
    arena_t arena = {0};
    fault_t fault = {"the autopilot did not get through the level changes"};
    seen.wanted = count > 1 ? 1 : CHANGES;
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    stage_t *stage =
        catalog_stage(&hook_game, count > 1 ? words[1] : "forest", (settings_t){0}, &fault);
    shell_desc_t desc = {arena_format(&arena, "%s/flow-data", program_folder(&arena)),
                         .play = {stage, .seed = 101, .autopilot = true}, .onward = true,
                         .ended = note_change};
    if (!stage || !shell_run(&desc, &fault) || seen.change_count < seen.wanted) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    report_worst("level change, worst frame", &seen.frames, false);
    // The display's rate hides what a quick frame costs.
    report_worst("level change, worst frame's CPU", &seen.frames, true);
    report_worst("level change, worst wait for input", &seen.beats, false);
    stage_close(stage);
    arena_free(&arena);
    return report_status();
}
