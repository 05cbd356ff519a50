// play GAME LEVEL [SECONDS]: the autopilot plays a level in ./content with seed 1, and the run's
// hash is printed. With SECONDS it stops then, and has the swing camera on for the last tenth of
// them. It links only the rules, so it builds for any processor, and it takes the whole of the
// environment's locale.
#include "games/games.h"
#include "sim/run.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    setlocale(LC_ALL, "");
    arena_t arena = {0};
    const game_t *game = count >= 3 ? game_find(words[1]) : NULL;
    script_t script = {
        .level_name = "level", .seed = 1, .annexes = {.content = "content", .game = words[1]}};
    fault_t fault = {"usage: play GAME LEVEL [SECONDS]"};
    bool read = game &&
                file_read(arena_format(&arena, "content/%s/levels/%s.yaml", words[1], words[2]),
                          CONTENT_SIZE_LIMIT, &arena, &script.level, &fault) &&
                file_read(arena_format(&arena, "content/%s/tuning.yaml", words[1]),
                          CONTENT_SIZE_LIMIT, &arena, &script.tuning, &fault);
    stage_t *stage = read ? stage_open(game, &script, &fault) : NULL;
    if (!stage) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    run_t run;
    run_start(&run, stage, script.seed, &arena);
    long ticks = (count > 3 ? strtol(words[3], NULL, 10) : 600) * TICK_RATE;
    while (run.outcome == OUTCOME_PLAYING && run.tick < ticks) {
        input_t inputs[PLAYER_LIMIT] = {run_pilot(&run)};
        inputs[0].sway = run.tick > ticks * 9 / 10 ? SWAY_FULL : SWAY_LEVEL;
        run_step(&run, inputs, 0);
    }
    printf("%016" PRIx64 " %s\n", run.hash, localeconv()->decimal_point);
    stage_close(stage);
    arena_free(&arena);
    return 0;
}
