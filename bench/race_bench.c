// Eight racers with no picture, beside SuperTuxKart's eight, through both real programs. Both step
// at 120 Hz, though its physics is the heavier. Loading is timed by a run of one second, and taken
// off.
#include "command.h"
#include "report.h"

#include "core/system.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 3, PEER_SECONDS = 120 };

#define PEER "/usr/games/supertuxkart"
#define OFFLINE \
    "<?xml version=\"1.0\"?><stkconfig version=\"8\"><enable_internet value=\"2\"/></stkconfig>\n"

// Gives it a home of its own, in which it is forbidden the internet.
static bool house_peer(const char *home, arena_t *arena, fault_t *fault) {
    static const char *const names[] = {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                        "XDG_CACHE_HOME"};
    const char *folder = arena_format(arena, "%s/supertuxkart/config-0.10", home);
    for (int i = 0; i < COUNT_OF(names); i++)
        setenv(names[i], home, 1);
    return folder_make(folder, fault) && file_write(arena_format(arena, "%s/config.xml", folder),
                                                    OFFLINE, strlen(OFFLINE), fault);
}

static double peer_cpu(int seconds, arena_t *arena) {
    FILE *out = tmpfile();
    double cpu = command_time((char *[]){PEER, "--no-graphics", "--no-sound", "--disable-polling",
                                         "--track=hacienda", "--numkarts=8", "--seed=1",
                                         arena_format(arena, "--profile-time=%d", seconds), NULL},
                              out);
    fclose(out);
    return cpu;
}

// It records the race, as it always does.
static double our_cpu(char *level, char *limit, double *seconds, arena_t *arena) {
    char *path = arena_format(arena, "%s/race.limb", program_folder(arena));
    double cpu;
    remove(path);
    json_t *result = command_run(
        (char *[]){arena_format(arena, "%s/../limber", program_folder(arena)), "play", "race",
                   "--level", level, "--autopilot", "--headless", "--json", "--seed=101",
                   "--set=laps=9", "--set=intro=0", "--record", path, limit, NULL},
        &cpu);
    *seconds = json_real_value(json_object_get(result, "seconds"));
    json_decref(result);
    remove(path);
    return cpu;
}

static double our_rate(char *level, arena_t *arena) {
    double opening, whole, loading = our_cpu(level, "--seconds=1", &opening, arena),
                           cpu = our_cpu(level, NULL, &whole, arena);
    return (whole - opening) / (cpu - loading);
}

int main(void) {
    static char *const levels[] = {"green", "mill", "downs"};
    arena_t arena = {0};
    fault_t fault;
    double theirs[ROUNDS], ours[COUNT_OF(levels)][ROUNDS];
    if (!house_peer(arena_format(&arena, "%s/race-home", program_folder(&arena)), &arena, &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    for (int round = 0; round < ROUNDS; round++) {
        theirs[round] = (PEER_SECONDS - 1) / (peer_cpu(PEER_SECONDS, &arena) - peer_cpu(1, &arena));
        for (int i = 0; i < COUNT_OF(levels); i++)
            ours[i][round] = our_rate(levels[i], &arena);
    }
    for (int i = 0; i < COUNT_OF(levels); i++)
        report_ratio(arena_format(&arena, "Race, %s: eight racers, of real time", levels[i]), "x",
                     median(ours[i], ROUNDS), "SuperTuxKart", median(theirs, ROUNDS), AT_LEAST, 10);
    printf("  SuperTuxKart's physics is heavier than Race needs\n");
    arena_free(&arena);
    return report_status();
}
