// Keeps a stream going to the system's sound card, through SDL. If there is none, or it goes away,
// the frames are asked for at the same pace and dropped until one can be opened.
#pragma once
#include "core/base.h"

enum { CARD_FRAMES = 256 }; // Asked for at a time, unless SDL_AUDIO_SAMPLES says otherwise.

typedef struct card card_t;
// Gives the next `count` frames at MIXER_RATE, left then right. One thread at a time calls it.
typedef void card_fill_t(void *context, float *frames, int count);

// One may be open at a time.
card_t *card_open(card_fill_t *fill, void *context);
void card_close(card_t *card);
bool card_is_present(const card_t *card);
