// Runs the real program, as its users do.
#pragma once
#include <jansson.h>
#include <stdio.h>

// Returns the seconds of CPU that a command took. What it printed is ready to be read from `out`.
// Exits if it fails.
double command_time(char *const *words, FILE *out);
// Returns the JSON that the command prints, and the seconds of CPU that it took. Exits if it fails.
json_t *command_run(char *const *words, double *cpu);
