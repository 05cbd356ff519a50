// A clip of a body's movement that plays in a person's place. It goes by the play's ticks, so it
// gives the same play in a window as without one.
#pragma once
#include "input/clip.h"
#include "input/samples.h"
#include "sim/game.h"

typedef struct {
    const body_clip_t *clip; // Borrowed.
    uint32_t start;          // Its first pose is held until this tick, through any countdown.
    uint32_t end; // Its last pose is held until this one, so that the last movement has its effect.
    int sampled;  // How many frames have been given as samples.
} mime_t;

mime_t mime_make(const body_clip_t *clip, const game_t *game);
// Gives the tick's input the clip's skeleton, or nobody after the end.
void mime_fill(const mime_t *mime, uint32_t tick, input_t *input);
// The raw samples of the next frame, or none if that comes after the tick.
int mime_samples(mime_t *mime, uint32_t tick, int64_t tick_time, sample_t out[SAMPLES_LIMIT]);
