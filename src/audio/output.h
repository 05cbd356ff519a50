// OpenAL's side of a mixer: the device, its context and its reverb. It always mixes into
// memory, so that nothing is lost with a sound card.
#pragma once
#include "audio/mixer.h"
#include "core/job.h"
#include "sim/recipe.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#define CUT_SECONDS 0.03f // The quickest fade that does not click.

// Fixed blocks make the output the same however it is asked for. Into memory one lasts a tick.
enum { BLOCK_LIMIT = 400 };

typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    ALuint reverb, reverb_slot;
    mixer_output_t kind;
    int block; // Frames mixed at a time.
} output_t;

bool output_open(output_t *output, mixer_output_t kind, fault_t *fault);
void output_close(output_t *output);
// A thread's calls to OpenAL go between these, so that several mixers can be open at once.
void output_enter(const output_t *output);
void output_leave(void);
// One with no decay is none.
void output_set_reverb(const output_t *output, const reverb_t *reverb);
// For a sound card it runs in the background, and otherwise at once.
void output_start_job(const output_t *output, job_t *job, void (*work)(void *context),
                      void *context);

// A new source with no place and no echo.
ALuint output_plain_source(void);
// The same for speech, whose samples are few.
ALuint output_speech_source(void);
bool output_source_idle(ALuint source);
// Moves a fade of that `duration` on by `seconds`, up to 1 or down to 0. It then goes on to -1,
// where its source can be stopped without a click.
float output_fade(float presence, bool rising, float duration, float seconds);
