// Playing and verifying level 1 through the real program, start-up included.
#include "command.h"
#include "report.h"

#include "core/system.h"

#include <stdio.h>

enum { SEEDS = 5, NEWCOMER_SEEDS = 20 };

typedef struct {
    double played, cpu; // Seconds.
} outcome_t;

// Runs a command that prints a play's result as JSON.
static outcome_t run(char *const *words) {
    outcome_t outcome;
    json_t *result = command_run(words, &outcome.cpu);
    outcome.played = json_real_value(json_object_get(result, "seconds"));
    json_decref(result);
    return outcome;
}

// A play's recording is left at `path`.
static outcome_t play(char *program, char *path, int seed, bool newcomer) {
    char number[16];
    snprintf(number, sizeof number, "%d", seed);
    remove(path);
    // clang-format off
    return run((char *[]){
        program, "play", "hook", "--level=forest", "--autopilot", "--headless", "--json",
        "--seed", number, "--record", path, newcomer ? "--set=autopilot.delay=0.45" : NULL,
        "--set=autopilot.aim_noise=4", "--set=autopilot.timing_noise=0.25",
        "--set=autopilot.turn_speed=100", NULL});
    // clang-format on
}

int main(void) {
    arena_t arena = {0};
    char *program = arena_format(&arena, "%s/../limber", program_folder(&arena));
    char *path = arena_format(&arena, "%s/play.limb", program_folder(&arena));
    double playing[SEEDS], verifying[SEEDS], minutes[NEWCOMER_SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        outcome_t outcome = play(program, path, 101 + i, false);
        playing[i] = outcome.played / outcome.cpu;
        outcome = run((char *[]){program, "replay", path, "--verify", "--json", NULL});
        verifying[i] = outcome.played / outcome.cpu;
    }
    report_figure("autopilot, level 1, of real time", "x", median(playing, SEEDS), AT_LEAST, 20);
    report_figure("replay --verify, level 1, of real time", "x", median(verifying, SEEDS), AT_LEAST,
                  1000);

    for (int i = 0; i < NEWCOMER_SEEDS; i++)
        minutes[i] = play(program, path, 101 + i, true).played / 60;
    report_figure("level 1, autopilot as a newcomer", "min", median(minutes, NEWCOMER_SEEDS),
                  AT_LEAST, 5);
    report_figure("level 1, autopilot as a newcomer", "min", median(minutes, NEWCOMER_SEEDS),
                  AT_MOST, 10);
    remove(path);
    arena_free(&arena);
    return report_status();
}
