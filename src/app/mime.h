// A clip of a body's movement that plays in a person's place. It goes by the play's ticks, so it
// gives the same play in a window as without one.
#pragma once
#include "input/clip.h"
#include "input/samples.h"

// The play's last tick, if it is to end with the clip. The last pose is held until then, so that
// the last movement has its effect.
uint32_t mime_last_tick(const body_clip_t *clip);
// Gives the tick's input the clip's skeleton, or nobody after the last tick.
void mime_fill(const body_clip_t *clip, uint32_t tick, input_t *input);
// The raw samples of frame `*next`, which it moves on, or none if that frame comes after the tick.
int mime_samples(const body_clip_t *clip, int *next, uint32_t tick, int64_t tick_time,
                 sample_t out[SAMPLES_LIMIT]);
