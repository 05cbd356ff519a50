// Limber beside Godot 3 on one forest, and level 1 against the frame budget that Godot's frame
// sets. It needs an X display of 1280 x 720, and leaves the two forests' pictures beside itself.
// With arguments, it is Limber's side of one trial.
#include "report.h"

#include "core/system.h"
#include "forest/forest.h"
#include "forest/limber.h"
#include "forest/trial.h"
#include "record/recording.h"
#include "render/png.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 3, FRAME_RATE = 60 };
enum { LIMBER, GODOT, LEVEL, PLAY, SIDE_COUNT };

// Godot lights and fogs by other formulae, which moves every shade a little. A missing tree or
// another LOD moves some a lot.
#define MEAN_DIFFERENCE_LIMIT 4.0
#define FAR_APART 32
#define FAR_APART_PERCENT_LIMIT 0.1

typedef struct {
    const char *commands[SIDE_COUNT][6];
    const char *recording;
    trial_t trials[SIDE_COUNT][ROUNDS];
    arena_t arena;
} bench_t;

static void report_likeness(const uint8_t *ours, const uint8_t *theirs) {
    double total = 0, far_apart = 0;
    for (int i = 0; i < SCREEN_BYTES; i++) {
        total += abs(ours[i] - theirs[i]);
        far_apart += abs(ours[i] - theirs[i]) > FAR_APART;
    }
    report_figure("Forest: mean difference from Godot's picture", "of 255", total / SCREEN_BYTES,
                  AT_MOST, MEAN_DIFFERENCE_LIMIT);
    report_figure("Forest: values that differ by more than 32", "%", 100 * far_apart / SCREEN_BYTES,
                  AT_MOST, FAR_APART_PERCENT_LIMIT);
}

// This also fills the driver's cache of shaders for both.
static bool compare_pictures(bench_t *bench, fault_t *fault) {
    static const char *const names[] = {[LIMBER] = "limber", [GODOT] = "godot"};
    uint8_t *screens[COUNT_OF(names)];
    setenv("STILL", "1", 1);
    for (int side = 0; side < COUNT_OF(names); side++) {
        screens[side] = arena_alloc(&bench->arena, SCREEN_BYTES);
        const char *path = arena_format(&bench->arena, "%s/forest-%s.png",
                                        program_folder(&bench->arena), names[side]);
        if (!trial_run(bench->commands[side], &(trial_t){0}, screens[side], fault) ||
            !png_save(path, screens[side], SCREEN_WIDTH, SCREEN_HEIGHT, fault))
            return false;
    }
    unsetenv("STILL");
    report_likeness(screens[LIMBER], screens[GODOT]);
    return true;
}

// The sides take turns, so that they share whatever else the machine is doing.
static bool run_trials(bench_t *bench, fault_t *fault) {
    if (!trial_run(bench->commands[PLAY], bench->trials[PLAY], NULL, fault))
        return false;
    for (int round = 0; round < ROUNDS; round++)
        for (int side = LIMBER; side <= LEVEL; side++)
            if (!trial_run(bench->commands[side], &bench->trials[side][round], NULL, fault))
                return false;
    return true;
}

static trial_t medians(const trial_t trials[ROUNDS]) {
    double first_frames[ROUNDS], cpus[ROUNDS], memories[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        first_frames[i] = trials[i].first_frame;
        cpus[i] = trials[i].cpu;
        memories[i] = trials[i].memory;
    }
    return (trial_t){median(first_frames, ROUNDS), median(cpus, ROUNDS), median(memories, ROUNDS)};
}

static bool report(const bench_t *bench, fault_t *fault) {
    trial_t ours = medians(bench->trials[LIMBER]), theirs = medians(bench->trials[GODOT]);
    double godot_frame = theirs.cpu / FOREST_FRAMES;
    report_ratio("Forest: CPU a frame", "ms", ours.cpu / FOREST_FRAMES, "Godot", godot_frame,
                 AT_MOST, 1.0 / 3);
    report_ratio("Forest: first frame", "ms", ours.first_frame, "Godot", theirs.first_frame,
                 AT_MOST, .25);
    report_ratio("Forest: peak memory", "MB", ours.memory, "Godot", theirs.memory, AT_MOST, .5);
    recording_t *recording = recording_open(bench->recording, fault);
    if (!recording)
        return false;
    double drawing = medians(bench->trials[LEVEL]).cpu / LEVEL_FRAMES;
    double rest =
        bench->trials[PLAY]->cpu / ((double)recording->end.ticks / TICK_RATE * FRAME_RATE);
    recording_close(recording);
    report_ratio("Level 1: CPU a frame", "ms", drawing + rest, "Godot's forest", godot_frame,
                 AT_MOST, 1.0 / 3);
    printf("  of which view and drawing %.2f; autopilot, rules, recording and sound %.2f\n",
           drawing, rest);
    return true;
}

static bool compare(const char *self, const char *folder, fault_t *fault) {
    arena_t arena = {0};
    const char *forest = arena_format(&arena, "%s/forest", folder);
    const char *recording = arena_format(&arena, "%s/play.limb", folder);
    bench_t bench = {{[LIMBER] = {self, "forest"},
                      [GODOT] = {"godot3", "--path", GODOT_PROJECT, "--audio-driver", "Dummy"},
                      [LEVEL] = {self, "level", recording},
                      [PLAY] = {self, "play", recording}},
                     recording};
    scenery_t scenery = forest_scenery(&arena);
    setenv("FOREST", forest, 1);
    bool done = forest_write(&scenery, forest, fault) && compare_pictures(&bench, fault) &&
                run_trials(&bench, fault) && report(&bench, fault);
    path_list_t files = folder_list(folder, "*", &arena);
    for (int i = 0; i < files.count; i++)
        remove(files.items[i]);
    remove(folder);
    arena_free(&bench.arena);
    arena_free(&arena);
    return done;
}

static bool run(int count, char **arguments, fault_t *fault) {
    char folder[] = "/tmp/limber-forest-XXXXXX";
    if (count == 1)
        return mkdtemp(folder) ? compare(arguments[0], folder, fault)
                               : fault_from_errno(fault, folder);
    if (count == 2 && strcmp(arguments[1], "forest") == 0)
        return limber_draw_forest(fault);
    if (count == 3 && strcmp(arguments[1], "play") == 0)
        return limber_play_level(arguments[2], fault);
    if (count == 3 && strcmp(arguments[1], "level") == 0)
        return limber_draw_level(arguments[2], fault);
    return fault_set(fault, "usage: forest_bench [forest | play FILE.limb | level FILE.limb]");
}

int main(int count, char **arguments) {
    fault_t fault;
    if (run(count, arguments, &fault))
        return report_status();
    fprintf(stderr, "%s\n", fault.text);
    return 1;
}
