// Checking an audio game takes time in step with its states.
#include "core/memory.h"
#include "games/maze/report.h"
#include "report.h"
#include "sim/stage.h"

#include <stdio.h>
#include <stdlib.h>

enum { TRIES = 15 };

// Each state has a sound and a chunk of its own, and ways to near and far states.
static source_t write_game(int states) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("kind: audio-game\ntitle: Big\ncounters: [{id: n}]\nsounds:\n", out);
    for (int i = 0; i < states; i++)
        fprintf(out, "- {id: s%05d, text: Room %05d.}\n", i, i);
    fputs("chunks:\n", out);
    for (int i = 0; i < states; i++)
        fprintf(out, "- {id: c%05d, sounds: [s%05d], gesture: up, timeout: 2}\n", i, i);
    fputs("states:\n", out);
    for (int i = 0; i < states; i++)
        fprintf(out,
                "- {id: r%05d, play: c%05d, set: [n = n + 1], timeout: r%05d, incorrect: r%05d}\n",
                i, i, i / 2, (i * 7919) % states);
    fputs("- {id: last, end: finished}\n", out);
    fclose(out);
    return (source_t){"big.yaml", text, size};
}

static double check_milliseconds(source_t game) {
    const char tuning[] = "kind: maze-tuning";
    script_t script = {"big", game, {"tuning.yaml", tuning, sizeof tuning - 1}};
    fault_t fault;
    int64_t began = clock_cpu();
    stage_t *stage = stage_open(&maze_game, &script, &fault);
    if (!stage || !maze_game.audit(stage->world, &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        exit(1);
    }
    stage_close(stage);
    return (double)(clock_cpu() - began) / 1000;
}

int main(void) {
    source_t small = write_game(1000), large = write_game(10000);
    double smalls[TRIES], larges[TRIES];
    for (int i = 0; i < TRIES; i++) {
        smalls[i] = check_milliseconds(small);
        larges[i] = check_milliseconds(large);
    }
    report_ratio("Checking 10,000 states", "ms", median(larges, TRIES), "1,000 states",
                 median(smalls, TRIES), AT_MOST, 10);
    free((void *)small.text);
    free((void *)large.text);
    return report_status();
}
