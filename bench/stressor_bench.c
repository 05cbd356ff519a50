// Has the real shell play Patrol with stressors, and watches from outside it: a pixel of the X
// screen, and the samples that SDL hands to a pipe in place of a sound card.
#include "report.h"

#include "app/catalog.h"
#include "app/ffmpeg.h"
#include "app/shell/shell.h"
#include "games/patrol/level.h"

#include <X11/Xutil.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FRAME_MS (1000 / 60.0)

enum { PICTURES = 18, VIDEOS = 5, ALL = PICTURES + VIDEOS, MAGENTA = 0xff00ff, GREEN = 0x00ff00 };

static const char plan[] = "kind: stressors\n"
                           "from: 2\nuntil: 28\ngap: 1\n"
                           "stressors:\n"
                           "  - {name: picture, picture: stressor.png, seconds: 0.2, random: 18}\n"
                           "  - {name: video, video: stressor.mkv, random: 5}\n";

typedef struct {
    int64_t times[ALL];
    int count;
} sightings_t;

static struct {
    atomic_bool over;
    sightings_t magenta, green, tone;
    stressor_t stressors[ALL];
    int64_t began;
} seen;

static void note(sightings_t *sightings, int64_t time) {
    if (sightings->count < ALL)
        sightings->times[sightings->count++] = time;
}

static void *watch(void *unused) {
    Display *display = XOpenDisplay(NULL);
    for (unsigned long last = 0; !seen.over;
         nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL)) {
        XImage *image = XGetImage(display, DefaultRootWindow(display), DisplayWidth(display, 0) / 2,
                                  DisplayHeight(display, 0) / 2, 1, 1, AllPlanes, ZPixmap);
        unsigned long colour = XGetPixel(image, 0, 0) & 0xffffff;
        XDestroyImage(image);
        if (colour != last && (colour == MAGENTA || colour == GREEN))
            note(colour == MAGENTA ? &seen.magenta : &seen.green, clock_now());
        last = colour;
    }
    XCloseDisplay(display);
    return unused;
}

// The video's sound is a steady level that is opposite in the two ears, as no game's is.
static void *listen_in(void *path) {
    FILE *card = fopen(path, "rb");
    float frame[2];
    for (int run = 0; fread(frame, sizeof frame, 1, card) == 1;) {
        run = frame[0] > 0.01f && fabsf(frame[0] + frame[1]) < 1e-4f ? run + 1 : 0;
        if (run == 64)
            note(&seen.tone, clock_now());
    }
    fclose(card);
    return NULL;
}

static void note_stressors(const session_t *session, void *context) {
    (void)context;
    seen.began = session->began;
    for (int i = 0; i < ALL; i++)
        seen.stressors[i] = session->result.episodes.items[i].stressor;
}

static bool run_ffmpeg(char *const *words, fault_t *fault) {
    ffmpeg_t ffmpeg;
    return ffmpeg_start(&ffmpeg, words, FFMPEG_READ, fault) && ffmpeg_finish(&ffmpeg);
}

// After a second, the video turns green and its sound begins.
static stress_kit_t *make_kit(fault_t *fault) {
    char colours[] = "color=0xff00ff:s=640x360:r=30:d=1,format=bgr0[a];"
                     "color=0x00ff00:s=640x360:r=30:d=1.3,format=bgr0[b];[a][b]concat";
    // clang-format off
    char *const picture[] = {"ffmpeg", "-y", "-f", "lavfi", "-i", "color=0xff00ff:s=1920x1080,format=rgb24",
                             "-frames:v", "1", "stressor.png", NULL};
    char *const video[] = {
        "ffmpeg", "-y", "-f", "lavfi", "-i", colours, "-f", "lavfi", "-i",
        "aevalsrc='0.1*gte(t,1)|-0.1*gte(t,1)':d=2.3:s=48000", "-c:v", "ffv1", "-c:a", "flac",
        "stressor.mkv", NULL};
    // clang-format on
    bool made = run_ffmpeg(picture, fault) && run_ffmpeg(video, fault) &&
                file_write("stressor.yaml", plan, sizeof plan - 1, fault);
    return made ? stress_kit_open("stressor.yaml", NULL, fault) : NULL;
}

static void report_worst(const char *what, double *gaps, int count, double target) {
    double middle = median(gaps, count);
    char words[100];
    snprintf(words, sizeof words, "%s, median", what);
    report_figure(words, "ms", middle, AT_MOST, target);
    snprintf(words, sizeof words, "%s, worst", what);
    report_figure(words, "ms", gaps[count - 1], AT_MOST, target);
}

static void report(void) {
    double late[ALL], untrue[ALL], apart[VIDEOS];
    for (int i = 0; i < ALL; i++) {
        int64_t appeared = seen.magenta.times[i] - seen.began;
        late[i] = (double)llabs(appeared - seen.stressors[i].due) / 1000;
        untrue[i] = (double)llabs(appeared - seen.stressors[i].onset) / 1000;
    }
    int pairs = seen.green.count == seen.tone.count ? seen.tone.count : 0;
    for (int i = 0; i < pairs; i++)
        apart[i] = (double)llabs(seen.green.times[i] - seen.tone.times[i]) / 1000;
    report_worst("stressor, screen from plan", late, ALL, FRAME_MS);
    report_worst("stressor, screen from record", untrue, ALL, FRAME_MS);
    report_figure("stressor, videos seen and heard", "", pairs, AT_LEAST, VIDEOS);
    if (pairs > 0)
        report_worst("stressor, video from its sound", apart, pairs, 1000 / 30.0);
}

static bool play(const stage_t *stage, const stress_kit_t *kit, fault_t *fault) {
    pthread_t watcher, listener;
    remove("card");
    mkfifo("card", 0600);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "card", 1);
    XInitThreads();
    pthread_create(&watcher, NULL, watch, NULL);
    pthread_create(&listener, NULL, listen_in, "card");
    pthread_detach(listener);
    shell_desc_t desc = {
        ".", .ended = note_stressors,
        .play = {stage, .seed = 1, .autopilot = true, .tick_limit = 29 * TICK_RATE, .stress = kit}};
    bool played = shell_run(&desc, fault);
    seen.over = true;
    pthread_join(watcher, NULL);
    return played && (seen.magenta.count == ALL ||
                      fault_set(fault, "only %d stressors were seen", seen.magenta.count));
}

int main(void) {
    arena_t arena = {0};
    fault_t fault = {"the stressors could not be made"};
    const char *folder = arena_format(&arena, "%s/stressor-data", program_folder(&arena));
    stress_kit_t *kit = folder_make(folder, &fault) && chdir(folder) == 0 ? make_kit(&fault) : NULL;
    stage_t *stage = kit ? catalog_stage(&patrol_game, "desert", (settings_t){0}, &fault) : NULL;
    if (!stage || !play(stage, kit, &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    report();
    stage_close(stage);
    stress_kit_close(kit);
    arena_free(&arena);
    return report_status();
}
