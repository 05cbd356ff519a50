// play LEVEL TUNING [SECONDS]: the autopilot plays Hook with seed 1, and the run's hash is printed.
// With SECONDS it stops then, and has the swing camera on for the last tenth of them. It links only
// the rules, so it builds for any processor, and it takes the whole of the environment's locale.
#include "games/hook/report.h"
#include "sim/run.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    setlocale(LC_ALL, "");
    arena_t arena = {0};
    script_t script = {.level_name = "level"};
    fault_t fault = {"usage: play LEVEL TUNING [SECONDS]"};
    bool read = count >= 3 &&
                file_read(words[1], CONTENT_SIZE_LIMIT, &arena, &script.level, &fault) &&
                file_read(words[2], CONTENT_SIZE_LIMIT, &arena, &script.tuning, &fault);
    stage_t *stage = read ? stage_open(&hook_game, &script, &fault) : NULL;
    if (!stage) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    run_t run;
    run_start(&run, stage, 1, &arena);
    long ticks = (count > 3 ? strtol(words[3], NULL, 10) : 600) * TICK_RATE;
    while (run.outcome == OUTCOME_PLAYING && run.tick < ticks) {
        input_t input = run_pilot(&run);
        input.sway = run.tick > ticks * 9 / 10 ? SWAY_FULL : SWAY_LEVEL;
        run_step(&run, &input, 0);
    }
    printf("%016" PRIx64 " %s\n", run.hash, localeconv()->decimal_point);
    stage_close(stage);
    arena_free(&arena);
    return 0;
}
