// Pictures and video in memory, ready to be shown.
#pragma once
#include "core/system.h"

// A picture is a reel of one frame. Release it with free(reel.pixels).
typedef struct {
    int width, height, frames;
    double rate;     // Frames a second.
    uint8_t *pixels; // sRGB, three bytes each, from the top left of each frame in turn.
} reel_t;

static inline size_t reel_frame_size(const reel_t *reel) {
    return (size_t)reel->width * (size_t)reel->height * 3;
}

static inline uint8_t *reel_frame(const reel_t *reel, int frame) {
    return reel->pixels + reel_frame_size(reel) * (size_t)frame;
}

// still.c

// Turns it upright as its camera meant, lays it on black, and shrinks it to 1920 pixels a side.
bool still_read(const char *path, reel_t *out, fault_t *fault);

// blaze.c

// Those that ship, which are the same each time.
reel_t blaze_fire(void);
reel_t blaze_explosion(void);
