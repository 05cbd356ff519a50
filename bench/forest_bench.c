// Limber beside Godot 3 on one forest, for a screen and for a headset, and each level against the
// frame budget that Godot's frame sets. It needs an X display of 1920 x 1080, and leaves the
// forests' pictures beside itself. $GAMES, such as "hook maze", leaves out the others' levels. With
// arguments, it is Limber's side of one trial.
#include "report.h"

#include "app/catalog.h"
#include "core/memory.h"
#include "core/system.h"
#include "forest/forest.h"
#include "forest/limber.h"
#include "forest/trial.h"
#include "games/games.h"
#include "record/recording.h"
#include "render/png.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 3, FRAME_RATE = 60 };
enum { LIMBER, GODOT, RIVAL_COUNT };

// Godot lights and fogs by other formulae, which moves every shade a little. A missing tree or
// another LOD moves some a lot.
#define MEAN_DIFFERENCE_LIMIT 4.0
#define FAR_APART 32
#define FAR_APART_PERCENT_LIMIT 0.1

typedef struct {
    const char *title, *name;
    int width, height;
    bool stereo;
    trial_t trials[RIVAL_COUNT][ROUNDS];
} contest_t;

typedef struct {
    const char *title, *recording;
    int players;
    double rest; // Milliseconds a frame for all but the view and drawing.
    trial_t trials[ROUNDS];
} level_cost_t;

typedef struct {
    const char *self, *folder;
    contest_t mono, stereo;
    ARRAY_OF(level_cost_t) levels;
    arena_t arena;
} bench_t;

static const char *row(bench_t *bench, const char *title, const char *what) {
    return arena_format(&bench->arena, "%s: %s", title, what);
}

static bool draw_forest(bench_t *bench, const contest_t *contest, int side, trial_t *out,
                        const screen_t *screen, fault_t *fault) {
    const char *size = arena_format(&bench->arena, "%dx%d", contest->width, contest->height);
    const char *const commands[RIVAL_COUNT][10] = {
        [LIMBER] = {bench->self, "forest"},
        [GODOT] = {"godot3", "--path", GODOT_PROJECT, "--audio-driver", "Dummy", "--position",
                   "0,0", "--resolution", size}};
    if (contest->stereo)
        setenv("STEREO", "1", 1);
    bool drawn = trial_run(commands[side], out, screen, fault);
    unsetenv("STEREO");
    return drawn;
}

static void report_likeness(bench_t *bench, const char *title,
                            const screen_t screens[RIVAL_COUNT]) {
    int count = screens->width * screens->height * 3;
    double total = 0, far_apart = 0;
    for (int i = 0; i < count; i++) {
        int difference = abs(screens[LIMBER].pixels[i] - screens[GODOT].pixels[i]);
        total += difference;
        far_apart += difference > FAR_APART;
    }
    report_figure(row(bench, title, "mean difference from Godot's"), "of 255", total / count,
                  AT_MOST, MEAN_DIFFERENCE_LIMIT);
    report_figure(row(bench, title, "values more than 32 apart"), "%", 100 * far_apart / count,
                  AT_MOST, FAR_APART_PERCENT_LIMIT);
}

// This also fills the driver's cache of shaders for both.
static bool compare_pictures(bench_t *bench, const contest_t *contest, fault_t *fault) {
    static const char *const names[RIVAL_COUNT] = {[LIMBER] = "limber", [GODOT] = "godot"};
    screen_t screens[RIVAL_COUNT];
    int width = contest->width, height = contest->height;
    setenv("STILL", "1", 1);
    for (int side = 0; side < RIVAL_COUNT; side++) {
        screens[side] =
            (screen_t){width, height, ARENA_NEW(&bench->arena, uint8_t, width * height * 3)};
        const char *path = arena_format(&bench->arena, "%s/%s-%s.png",
                                        program_folder(&bench->arena), contest->name, names[side]);
        if (!draw_forest(bench, contest, side, &(trial_t){0}, &screens[side], fault) ||
            !png_save(path, screens[side].pixels, width, height, fault))
            return false;
    }
    unsetenv("STILL");
    report_likeness(bench, contest->title, screens);
    return true;
}

static bool play_level(bench_t *bench, const game_t *game, const catalog_level_t *level,
                       int players, fault_t *fault) {
    level_cost_t *out = ARRAY_EXTEND(&bench->levels, 1);
    const char *number = arena_format(&bench->arena, "%d", players);
    *out = (level_cost_t){
        arena_format(&bench->arena, "%s (%s%s)", level->info.title, game->name,
                     players > 1 ? arena_format(&bench->arena, ", %d players", players) : ""),
        arena_format(&bench->arena, "%s/%s-%s-%d.limb", bench->folder, game->name, level->name,
                     players),
        players};
    trial_t play;
    if (!trial_run((const char *[]){bench->self, "play", game->name, level->name, number,
                                    out->recording, NULL},
                   &play, NULL, fault))
        return false;
    recording_t *recording = recording_open(out->recording, fault);
    if (!recording)
        return false;
    out->rest = play.cpu / ((double)recording->end.ticks / TICK_RATE * FRAME_RATE);
    recording_close(recording);
    return true;
}

static bool play_levels(bench_t *bench, fault_t *fault) {
    const char *wanted = getenv("GAMES");
    for (int game = 0; game < GAME_COUNT; game++) {
        catalog_levels_t levels;
        if (wanted && !strstr(wanted, games[game]->name))
            continue;
        if (!catalog_levels(games[game], &bench->arena, &levels, fault))
            return false;
        int most = games[game]->most_players;
        for (int i = 0; i < levels.count; i++)
            if (!play_level(bench, games[game], &levels.items[i], 1, fault) ||
                (most > 1 && !play_level(bench, games[game], &levels.items[i], most, fault)))
                return false;
    }
    return true;
}

// All take turns, so that they share whatever else the machine is doing.
static bool run_round(bench_t *bench, int round, fault_t *fault) {
    for (int i = 0; i < 2 * RIVAL_COUNT; i++) {
        contest_t *contest = i < RIVAL_COUNT ? &bench->stereo : &bench->mono;
        int side = i % RIVAL_COUNT;
        if (!draw_forest(bench, contest, side, &contest->trials[side][round], NULL, fault))
            return false;
    }
    for (int i = 0; i < bench->levels.count; i++) {
        level_cost_t *level = &bench->levels.items[i];
        if (!trial_run((const char *[]){bench->self, "level", level->recording, NULL},
                       &level->trials[round], NULL, fault))
            return false;
    }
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

static double frame_of(const contest_t *contest, int side) {
    return medians(contest->trials[side]).cpu / FOREST_FRAMES;
}

static void report_frame(bench_t *bench, const contest_t *contest) {
    report_ratio(row(bench, contest->title, "CPU a frame"), "ms", frame_of(contest, LIMBER),
                 "Godot", frame_of(contest, GODOT), AT_MOST, 1.0 / 3);
}

static void report(bench_t *bench) {
    trial_t ours = medians(bench->mono.trials[LIMBER]), theirs = medians(bench->mono.trials[GODOT]);
    report_frame(bench, &bench->mono);
    report_ratio("Forest: first frame", "ms", ours.first_frame, "Godot", theirs.first_frame,
                 AT_MOST, .25);
    report_ratio("Forest: peak memory", "MB", ours.memory, "Godot", theirs.memory, AT_MOST, .5);
    report_frame(bench, &bench->stereo);
    for (int i = 0; i < bench->levels.count; i++) {
        const level_cost_t *level = &bench->levels.items[i];
        trial_t usual = medians(level->trials);
        double drawing = usual.cpu / LEVEL_FRAMES;
        report_ratio(row(bench, level->title, "CPU a frame"), "ms", drawing + level->rest,
                     "Godot's forest", frame_of(&bench->mono, GODOT), AT_MOST,
                     (level->players > 1 ? 2.0 : 1.0) / 3);
        printf("  of which view and drawing %.2f; autopilot, rules, recording and sound %.2f\n",
               drawing, level->rest);
        printf("  first frame %.0f ms, peak memory %.0f MB\n", usual.first_frame, usual.memory);
    }
}

static bool compare(const char *self, const char *folder, fault_t *fault) {
    bench_t bench = {self,
                     folder,
                     {"Forest", "forest", MONO_WIDTH, MONO_HEIGHT},
                     {"Stereo forest", "stereo", STEREO_WIDTH, STEREO_HEIGHT, true}};
    const char *forest = arena_format(&bench.arena, "%s/forest", folder);
    scenery_t scenery = forest_scenery(&bench.arena);
    setenv("FOREST", forest, 1);
    bool done = forest_write(&scenery, forest, fault) &&
                compare_pictures(&bench, &bench.mono, fault) &&
                compare_pictures(&bench, &bench.stereo, fault) && play_levels(&bench, fault);
    for (int round = 0; done && round < ROUNDS; round++)
        done = run_round(&bench, round, fault);
    if (done)
        report(&bench);
    path_list_t files = folder_list(folder, "*", &bench.arena);
    for (int i = 0; i < files.count; i++)
        remove(files.items[i]);
    remove(folder);
    free(bench.levels.items);
    arena_free(&bench.arena);
    return done;
}

static bool run(int count, char **arguments, fault_t *fault) {
    char folder[] = "/tmp/limber-forest-XXXXXX";
    if (count == 1)
        return mkdtemp(folder) ? compare(arguments[0], folder, fault)
                               : fault_from_errno(fault, folder);
    if (count == 2 && strcmp(arguments[1], "forest") == 0)
        return limber_draw_forest(fault);
    if (count == 6 && strcmp(arguments[1], "play") == 0)
        return limber_play_level(arguments[2], arguments[3], (int)strtol(arguments[4], NULL, 10),
                                 arguments[5], fault);
    if (count == 3 && strcmp(arguments[1], "level") == 0)
        return limber_draw_level(arguments[2], fault);
    return fault_set(
        fault,
        "usage: forest_bench [forest | play GAME LEVEL PLAYERS FILE.limb | level FILE.limb]");
}

int main(int count, char **arguments) {
    fault_t fault;
    if (run(count, arguments, &fault))
        return report_status();
    fprintf(stderr, "%s\n", fault.text);
    return 1;
}
