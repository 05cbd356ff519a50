// Makes a video through the ffmpeg program, which takes pictures down a pipe. Linking its libraries
// instead would slow every start of Limber.
#pragma once
#include "app/ffmpeg.h"

typedef struct {
    const char *path;  // Its extension chooses the format.
    const char *sound; // A WAV file.
    int width, height, rate;
} encoder_desc_t;

typedef struct {
    ffmpeg_t ffmpeg;
    size_t picture_size;
} encoder_t;

bool encoder_open(encoder_t *encoder, const encoder_desc_t *desc, fault_t *fault);
// Takes rows of RGB from the top. After false, closing gives the cause.
bool encoder_add(encoder_t *encoder, const uint8_t *pixels);
bool encoder_close(encoder_t *encoder, fault_t *fault);
