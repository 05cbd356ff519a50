// Patrol with no picture, through the real program: loading, the autopilot and recording included.
#include "command.h"
#include "report.h"

#include "core/system.h"

enum { ROUNDS = 3 };

// The crowd is timed while it is still a crowd.
static double rate(char *level, int each_side, int limit, int seed, arena_t *arena) {
    char *path = arena_format(arena, "%s/patrol.limb", program_folder(arena));
    double cpu;
    remove(path);
    json_t *result =
        command_run((char *[]){arena_format(arena, "%s/../limber", program_folder(arena)), "play",
                               "patrol", "--level", level, "--autopilot", "--headless", "--json",
                               "--record", path, arena_format(arena, "--seed=%d", seed),
                               arena_format(arena, "--set=allies=%d", each_side),
                               arena_format(arena, "--set=enemies=%d", each_side),
                               arena_format(arena, "--set=area_most=%d", (each_side + 19) / 20 + 1),
                               arena_format(arena, "--seconds=%d", limit), NULL},
                    &cpu);
    double seconds = json_real_value(json_object_get(result, "seconds"));
    json_decref(result);
    remove(path);
    return seconds / cpu;
}

static void measure(char *level, int each_side, int limit, double target, arena_t *arena) {
    double rates[ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        rates[round] = rate(level, each_side, limit, 101 + round, arena);
    report_figure(arena_format(arena, "Patrol, %s, %d agents", level, 2 * each_side), "x real time",
                  median(rates, ROUNDS), AT_LEAST, target);
}

int main(void) {
    arena_t arena = {0};
    measure("desert", 40, 60, 100, &arena);
    measure("desert", 400, 20, 10, &arena);
    measure("unknown", 40, 60, 100, &arena);
    measure("unknown", 400, 20, 10, &arena);
    arena_free(&arena);
    return report_status();
}
