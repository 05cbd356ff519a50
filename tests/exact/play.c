// play LEVEL TUNING: the autopilot plays Hook with seed 1, and the run's hash is printed. It links
// only the rules, so it builds for any processor. It takes the whole of the environment's locale.
#include "games/hook/report.h"
#include "sim/run.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>

int main(int count, char **words) {
    setlocale(LC_ALL, "");
    arena_t arena = {0};
    script_t script = {.level_name = "level"};
    fault_t fault = {"usage: play LEVEL TUNING"};
    bool read = count == 3 &&
                file_read(words[1], CONTENT_SIZE_LIMIT, &arena, &script.level, &fault) &&
                file_read(words[2], CONTENT_SIZE_LIMIT, &arena, &script.tuning, &fault);
    stage_t *stage = read ? stage_open(&hook_game, &script, &fault) : NULL;
    if (!stage) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    run_t run;
    run_start(&run, stage, 1, &arena);
    while (run.outcome == OUTCOME_PLAYING && run.tick < 600 * TICK_RATE) {
        input_t input = run_pilot(&run);
        run_step(&run, &input, 0);
    }
    printf("%016" PRIx64 " %s\n", run.hash, localeconv()->decimal_point);
    stage_close(stage);
    arena_free(&arena);
    return 0;
}
