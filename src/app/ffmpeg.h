// Runs one of FFmpeg's programs on the other end of a pipe, with no shell. Give it a file as
// "file:PATH", which keeps it from reading the name as a flag or an address.
#pragma once
#include "core/fault.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t child;
    FILE *pipe;
} ffmpeg_t;

typedef enum {
    FFMPEG_FED,  // The pipe is its input, and its complaints go to standard error.
    FFMPEG_READ, // The pipe is its output, and it is otherwise silent.
} ffmpeg_way_t;

// `words` begin with the program's name and end with NULL.
bool ffmpeg_start(ffmpeg_t *ffmpeg, char *const *words, ffmpeg_way_t way, fault_t *fault);
// Closes the pipe and waits. Returns whether all went well.
bool ffmpeg_finish(ffmpeg_t *ffmpeg);
