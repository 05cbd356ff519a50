// Runs a program that draws, and measures it from outside. The program writes a line to standard
// error at each of three points: "shown" after its first frame, then "warm" and "done" around the
// frames that count.
#pragma once
#include "core/fault.h"

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, SCREEN_BYTES = SCREEN_WIDTH * SCREEN_HEIGHT * 3 };

typedef struct {
    double first_frame; // Milliseconds from starting it.
    double cpu;         // Milliseconds that all its threads used from "warm" to "done".
    double memory;      // Peak resident megabytes.
} trial_t;

// Fails if the program does. Unless `screen` is NULL, it gets the display's picture at "warm", as
// rows of RGB from the top.
bool trial_run(const char *const command[], trial_t *out, uint8_t *screen, fault_t *fault);
