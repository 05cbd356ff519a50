// Plays cue lists binaurally, to a sound card or into memory. Call it from one thread.
#pragma once
#include "audio/interjection.h"
#include "core/fault.h"
#include "scene/cue.h"
#include "sim/recipe.h"

enum { MIXER_RATE = 48000 };

typedef enum {
    GROUP_MASTER,
    GROUP_EFFECTS,
    GROUP_AMBIENCE,
    GROUP_INTERFACE,
    GROUP_MUSIC,
    GROUP_SPEECH,
    GROUP_COUNT
} group_t;
typedef enum { MIXER_TO_DEVICE, MIXER_TO_MEMORY } mixer_output_t;
typedef struct mixer mixer_t;

// Keeps OpenAL Soft away from sound cards, and its log off standard error. It changes the
// environment, so call it before there are threads.
void mixer_prepare(void);
// NULL if OpenAL will not start. All but mixer_render then take NULL and do nothing, so that a
// game runs on in silence. One at a time may be open to a device.
mixer_t *mixer_open(mixer_output_t output, fault_t *fault);
void mixer_close(mixer_t *mixer);
// False while there is no sound card. The mixer goes on as if there were, and keeps looking.
bool mixer_is_audible(const mixer_t *mixer);
// Adds the sounds of a `kind: sounds` file for good. For a sound card they are made in the
// background, and each is silent until then.
bool mixer_load(mixer_t *mixer, const char *path, fault_t *fault);
// Replaces the stage's sounds, which come before those: those of some files, which end with NULL,
// and its `own`, which are copied. The later win, and either may be NULL. What was made for the
// last stage is not made again.
bool mixer_stage(mixer_t *mixer, const char *const *paths, const recipes_t *own, fault_t *fault);
// Whether every sound has been made.
bool mixer_is_ready(const mixer_t *mixer);
// From 0 to 1, as a slider shows it.
void mixer_set_volume(mixer_t *mixer, group_t group, float volume);
// Starts the list's sounds, follows its loops, and fades out the loops that it lacks. It never
// waits for the device, and skips a cue with an unknown sound or a number that is not finite.
void mixer_play(mixer_t *mixer, const cue_list_t *cues);
// Calls for an interjection until another is called for, which may be none. Only the master volume
// applies to it.
void mixer_interject(mixer_t *mixer, interjection_t interjection);
// How far that has got.
interjector_t mixer_interjector(mixer_t *mixer);
// The number of the line that it was last given, once that has been spoken to its end; or 0.
int32_t mixer_heard(const mixer_t *mixer);
// False, once for each, if music or speech was called for and cannot be had. The rest plays on.
bool mixer_check(mixer_t *mixer, fault_t *fault);
// Stops all but the music and the interface's sounds, as at a seek.
void mixer_hush(mixer_t *mixer);
// For MIXER_TO_MEMORY: the next `count` frames, left then right.
void mixer_render(mixer_t *mixer, float *frames, int count);
