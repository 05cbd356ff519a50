// A listener who plays by ear alone. It is given nothing but stereo samples: first of each sound
// that it is taught, with the button for it, and then of a play.
#pragma once
#include "audio/mixer.h"
#include "sim/tick.h"

enum { EAR_FRAMES = MIXER_RATE / TICK_RATE }; // It hears a tick at a time.

typedef struct ear ear_t;

// It acts `delay` seconds after it has made up its mind. Release it with free().
ear_t *ear_open(float delay);
// What it hears next is a lesson, which `buttons` answers.
void ear_attend(ear_t *ear, uint32_t buttons);
// Takes EAR_FRAMES frames, left then right, and returns the buttons that it holds.
uint32_t ear_hear(ear_t *ear, const float *frames);
