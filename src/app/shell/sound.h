// The shell's sound. Opening the card and making a game's sounds are slow, so they are done in the
// background, in silence.
#pragma once
#include "app/shell/sight.h"
#include "audio/announcer.h"
#include "core/job.h"

// A zeroed one has not tried the card yet.
typedef struct {
    float volumes[GROUP_COUNT];
    const stage_t *staged; // Only to be compared.
    uint64_t fingerprint;
    bool by_ear, cardless;
    bool swapped;      // Left and right reach the wrong ears, so they are sent the other way.
    bool resting;      // The pause menu is open.
    cue_list_t cues;   // Waiting for the next sound_play.
    pulse_t pulses[2]; // That came with the last,
    advice_t advice;   // and this, unless a line was to be heard first.
    pulse_t felt[PLAYER_LIMIT][2]; // Likewise each player's own pulses, where several play.
    announcer_t announcer;

    job_t job;
    // The job's while it is busy.
    mixer_t *mixer;
    const game_t *first;
    bool faulty;
    fault_t fault;
} sound_t;

// Starts on the card, the menus' sounds and those of the game that will be heard first.
void sound_open(sound_t *sound, const game_t *first);
// Changes to a stage's sounds, unless the card is still being opened.
void sound_want(sound_t *sound, const stage_t *stage);
// Call it often. False, once, for each thing that went wrong.
bool sound_update(sound_t *sound, fault_t *fault);
// False, once for each, if music or speech cannot be had.
bool sound_complete(sound_t *sound, fault_t *fault);
// A game that is played by ear also waits until all of its sounds are made.
bool sound_ready(const sound_t *sound);
void sound_set_volume(sound_t *sound, group_t group, float volume);
// One of the menus' sounds, or NULL for none.
void sound_cue(sound_t *sound, const char *id);
// Plays the waiting cues, and what is heard in the sight.
void sound_play(sound_t *sound, const sight_t *sight);
// Whether there is a sound card, and the master volume is up.
bool sound_is_audible(const sound_t *sound);
// Until the next sound_play, which takes the sight's.
void sound_interject(sound_t *sound, interjection_t interjection);
// How far the interjection that is due at that time has got. It is zeroed if none of it was
// audible.
interjector_t sound_interjected(const sound_t *sound, int64_t at);
// Cuts off the world's sounds.
void sound_hush(sound_t *sound);
void sound_close(sound_t *sound);
