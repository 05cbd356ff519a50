// Renders a mixer into memory, and measures what each ear gets.
#pragma once
#include "audio/mixer.h"

enum { LEFT_EAR, RIGHT_EAR, TAPE_FRAMES = MIXER_RATE / 4 };

// A quarter of a second.
typedef struct {
    float frames[TAPE_FRAMES][2];
} tape_t;

// With dry test sounds: the loops "hiss", "hum", "air" (ambience) and "buzz" (interface), and
// "tick" and "drone", which play once. Its scores are "slow", "quick" and "lost", which has no
// file.
mixer_t *test_mixer(mixer_output_t output);
cue_list_t one_cue(cue_t cue);
// Plays the cues, if any, and returns what follows. Each call overwrites the last tape.
const tape_t *listen_to(mixer_t *mixer, const cue_list_t *cues);
// The RMS of a stretch of frames, in decibels.
double level_of(const tape_t *tape, int ear, int from, int to);
// Of the tape's second half, in the left ear.
double settled_level(const tape_t *tape);
// Microseconds by which the left ear leads.
double left_lead(const tape_t *tape);
