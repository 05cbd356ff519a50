// OpenAL's side of a mixer: the device, its context and its reverb.
#pragma once
#include "audio/mixer.h"
#include "audio/recipe.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    ALuint reverb, reverb_slot;
} output_t;

bool output_open(output_t *output, mixer_output_t kind, fault_t *fault);
void output_close(output_t *output);
// A thread's calls to OpenAL go between these, so that several mixers can be open at once.
void output_enter(const output_t *output);
void output_leave(void);
void output_set_reverb(const output_t *output, const reverb_t *reverb);
