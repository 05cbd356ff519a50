// The shell's sound. Opening the card and making a game's sounds are slow, so they are done in the
// background, in silence.
#pragma once
#include "app/shell/sight.h"
#include "audio/announcer.h"
#include "core/job.h"

// A zeroed one has not tried the card yet.
typedef struct {
    float volumes[GROUP_COUNT];
    const game_t *wanted;
    cue_list_t cues;   // Waiting for the next sound_play.
    pulse_t pulses[2]; // That came with the last.
    announcer_t announcer;

    job_t job;
    // The job's while it is busy.
    mixer_t *mixer;
    bool tried, faulty;
    const game_t *loaded;
    fault_t fault;
} sound_t;

// Starts on a game's sounds, and on the card and the menus' sounds if this is the first.
void sound_want(sound_t *sound, const game_t *game);
// Call it often. False, once, for each thing that went wrong.
bool sound_update(sound_t *sound, fault_t *fault);
// False, once for each, if music or speech cannot be had.
bool sound_complete(sound_t *sound, fault_t *fault);
bool sound_ready(const sound_t *sound);
void sound_set_volume(sound_t *sound, group_t group, float volume);
// One of the menus' sounds, or NULL for none.
void sound_cue(sound_t *sound, const char *id);
// Plays the waiting cues, and what is heard in the sight.
void sound_play(sound_t *sound, const sight_t *sight);
// Cuts off the world's sounds.
void sound_hush(sound_t *sound);
void sound_close(sound_t *sound);
