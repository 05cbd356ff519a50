// `limber check` takes time in step with the states of an audio game.
#include "command.h"
#include "report.h"

#include "core/system.h"

#include <stdio.h>

enum { TRIES = 15 };

// Each state has a sound and a chunk of its own, and ways to near and far states.
static char *write_game(int states, arena_t *arena) {
    char *path = arena_format(arena, "%s/%d-states.yaml", program_folder(arena), states);
    FILE *out = fopen(path, "w");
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
    return path;
}

static double check_milliseconds(char *path, arena_t *arena) {
    double cpu;
    json_decref(command_run((char *[]){arena_format(arena, "%s/../limber", program_folder(arena)),
                                       "check", path, "--json", NULL},
                            &cpu));
    return cpu * 1000;
}

int main(void) {
    arena_t arena = {0};
    char *small = write_game(1000, &arena), *large = write_game(10000, &arena);
    double smalls[TRIES], larges[TRIES];
    for (int i = 0; i < TRIES; i++) {
        smalls[i] = check_milliseconds(small, &arena);
        larges[i] = check_milliseconds(large, &arena);
    }
    report_ratio("Checking 10,000 states", "ms", median(larges, TRIES), "1,000 states",
                 median(smalls, TRIES), AT_MOST, 10);
    arena_free(&arena);
    return report_status();
}
