// The sounds that are playing, each on an OpenAL source. No level ever jumps, so nothing clicks.
#pragma once
#include "audio/bank.h"
#include "audio/speech.h"

// Past VOICE_LIMIT the faintest voice gives way. The other sources are for those that are fading.
enum { VOICE_LIMIT = 64, SOURCE_COUNT = 128 };

// A cue whose sound has been found and whose numbers are sane.
typedef struct {
    const sound_t *sound;
    cue_t cue;
} call_t;

typedef struct {
    int count;
    call_t items[CUE_LIMIT];
} calls_t;

// All that the voices, the music and the speech are told.
typedef struct {
    pose_t listener;
    float gains[GROUP_COUNT];
    float muffle;
    reverb_t reverb;
    music_orders_t music;
    speech_orders_t speech;
    calls_t loops;
    calls_t shots; // This and what follows are obeyed once.
    bool hush, new_reverb;
} orders_t;

typedef enum {
    VOICE_FREE,
    VOICE_PLAYING,
    VOICE_LEAVING, // A loop that is fading out, and comes back if it is called again.
    VOICE_CUT,     // Hushed or stolen.
} voice_state_t;

typedef struct {
    ALuint source;
    voice_state_t state;
    call_t call;
    const variation_t *variation;
    float gain, pitch; // They glide after the cue's.
    float presence;    // From 0 to 1 as it fades. It stops some way below 0.
    float progress;    // How much of its buffer it has played, about.
    float strength;    // How loud it is at the ears.
} voice_t;

typedef struct {
    const output_t *output;
    ALuint filter;
    float muffle; // It glides after the orders'.
    voice_t items[SOURCE_COUNT];
} voices_t;

// Call these between output_enter and output_leave.
void voices_open(voices_t *voices, const output_t *output);
void voices_close(voices_t *voices);
void voices_update(voices_t *voices, const orders_t *orders, float seconds);
