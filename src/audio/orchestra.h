// FluidSynth with a score's instruments loaded, and a channel for each of its parts.
#pragma once
#include "audio/midi.h"

typedef struct orchestra orchestra_t;

// It is slow, so that nothing after it is. NULL if the library or the soundfont is missing.
orchestra_t *orchestra_open(const midi_t *midi, float gain, fault_t *fault);
void orchestra_close(orchestra_t *orchestra);
void orchestra_tell(orchestra_t *orchestra, const midi_message_t *message);
// From 0 to 1: how much of its written volume a part has, even in notes that have begun.
void orchestra_set_share(orchestra_t *orchestra, int part, float share);
// Lets go of every note.
void orchestra_rest(orchestra_t *orchestra);
void orchestra_render(orchestra_t *orchestra, float *frames, int count);
