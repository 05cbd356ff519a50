// Runs a program that draws, and measures it from outside. The program writes a line to standard
// error at each of three points: "shown" after its first frame, then "warm" and "done" around the
// frames that count.
#pragma once
#include "core/fault.h"

// The top left of the display, as rows of RGB from the top.
typedef struct {
    int width, height;
    uint8_t *pixels;
} screen_t;

typedef struct {
    double first_frame; // Milliseconds from starting it.
    double cpu;         // Milliseconds that all its threads used from "warm" to "done".
    double memory;      // Peak resident megabytes.
} trial_t;

// Fails if the program does. Unless `screen` is NULL, its pixels are filled at "warm".
bool trial_run(const char *const command[], trial_t *out, const screen_t *screen, fault_t *fault);
