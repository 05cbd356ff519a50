// Runs the real program, as its users do.
#pragma once
#include <jansson.h>

// Returns the JSON that the command prints, and the seconds of CPU that it took. Exits if it fails.
json_t *command_run(char *const *words, double *cpu);
