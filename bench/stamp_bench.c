// Presses a key through X at known times, while the real shell plays and its drawing is held to
// 20 frames a second, and compares those times with the stamps in the recording.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT.
#include "report.h"

#include "app/catalog.h"
#include "app/shell/shell.h"
#include "core/random.h"
#include "games/patrol/level.h"
#include "record/recording.h"

#include <SDL.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#define FRAME (SECOND / 20)

enum { PRESSES = 300, WARM_FRAMES = 40 };

static struct {
    atomic_int frames;
    int64_t due, pressed[PRESSES], began;
    char recording[1024];
} seen;

// It stands in front of SDL's, on the drawing thread.
void SDL_GL_SwapWindow(SDL_Window *window) {
    void (*swap)(SDL_Window *);
    *(void **)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    int64_t now = clock_now();
    if (seen.due > now)
        usleep((useconds_t)(seen.due - now));
    seen.due = (seen.due > now ? seen.due : now) + FRAME;
    swap(window);
    seen.frames++;
}

// The gaps are random, so that presses fall all over the frame and the tick.
static void *press_keys(void *unused) {
    Display *display = XOpenDisplay(NULL);
    KeyCode key = XKeysymToKeycode(display, XK_Control_L);
    random_t random = {1};
    while (seen.frames < WARM_FRAMES)
        usleep(FRAME);
    for (int edge = 0; edge < 2 * PRESSES; edge++) {
        usleep(20000 + (useconds_t)random_below(&random, 40000));
        XTestFakeKeyEvent(display, key, edge % 2 == 0, CurrentTime);
        if (edge % 2 == 0)
            seen.pressed[edge / 2] = clock_now();
        // Without waiting, a busy server could give two edges one time, which is a key's repeat.
        XSync(display, False);
    }
    XCloseDisplay(display);
    usleep(FRAME);
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    return unused;
}

static void note_recording(const session_t *session, void *context) {
    (void)context;
    seen.began = session->began;
    snprintf(seen.recording, sizeof seen.recording, "%s", session->result.recording);
}

// In milliseconds. Returns how many presses were recorded.
static int read_delays(recording_t *recording, arena_t *arena, double *delays) {
    sample_list_t samples = recording_samples(recording, arena);
    int count = 0;
    for (const sample_t *sample = samples.items; sample < samples.items + samples.count; sample++)
        if (sample->device == SAMPLE_KEYBOARD && sample->value && count < PRESSES) {
            delays[count] = (double)(seen.began + sample->time - seen.pressed[count]) / 1000;
            count++;
        }
    return count;
}

static void report(recording_t *recording, double *delays, arena_t *arena) {
    double mean = 0, squares = 0;
    for (int i = 0; i < PRESSES; i++)
        mean += delays[i] / PRESSES;
    for (int i = 0; i < PRESSES; i++)
        squares += (delays[i] - mean) * (delays[i] - mean);
    frame_time_list_t frames = recording_frames(recording, arena);
    double seconds = (double)(frames.items[frames.count - 1] - frames.items[0]) / SECOND;
    report_figure("key stamps, frames a second", "fps", (frames.count - 1) / seconds, AT_MOST,
                  20.1);
    report_figure("key stamps, standard deviation", "ms", sqrt(squares / (PRESSES - 1)), AT_MOST,
                  1);
    report_figure("key stamps, median delay", "ms", median(delays, PRESSES), AT_MOST, 1);
}

int main(int count, char **words) {
    arena_t arena = {0};
    fault_t fault = {"some presses were lost"};
    double delays[PRESSES];
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    XInitThreads();
    stage_t *stage =
        catalog_stage(&patrol_game, count > 1 ? words[1] : "desert", (settings_t){0}, &fault);
    shell_desc_t desc = {arena_format(&arena, "%s/stamp-data", program_folder(&arena)),
                         .play = {stage, .seed = 1, .tick_limit = 120 * TICK_RATE},
                         .ended = note_recording};
    pthread_t presser;
    recording_t *recording = NULL;
    if (!stage || pthread_create(&presser, NULL, press_keys, NULL) != 0 ||
        !shell_run(&desc, &fault) || !(recording = recording_open(seen.recording, &fault)) ||
        read_delays(recording, &arena, delays) < PRESSES) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    pthread_join(presser, NULL);
    report(recording, delays, &arena);
    recording_close(recording);
    stage_close(stage);
    arena_free(&arena);
    return report_status();
}
