// Judges a recording in a process of its own, with limits on its time and memory, so that nothing
// in it can crash, hang or bloat the server. The process is this program, run again.
#pragma once
#include "server/verdict.h"

#include <stdio.h>
#include <sys/types.h>

// The first argument of such a process. The second is its seconds.
#define CELL_ARGUMENT "--judge-standard-input"

typedef struct {
    pid_t process;
    int output;
    int seconds;
    size_t received;
    verdict_t verdict;
} cell_t;

// What that process does. It does not return.
_Noreturn void cell_main(int seconds);

// `seconds` are of the processor's time.
bool cell_start(cell_t *cell, FILE *recording, int seconds, fault_t *fault);
// Waits for a moment. True once the process has said all that it will.
bool cell_wait(cell_t *cell);
// Ends the process if need be. True if there is a verdict, and false if it should be tried again.
bool cell_end(cell_t *cell, bool finished, fault_t *fault);
