// A cue list is what should be heard now: the sounds that start, and the loops that go on.
#pragma once
#include "core/maths.h"
#include "sim/accent.h"

enum { CUE_LIMIT = 64, SPEECH_LIMIT = 1024 }; // Bytes of a line past that are not spoken.

// Speech starts this many seconds back from a line's age, so a late start loses no words.
#define SPEECH_LEEWAY 0.5f

typedef struct {
    const char *sound; // Its id in a file of sounds.
    // 0 plays it once. Any other number names a loop, which sounds for as long as each list has it.
    // A sound that does not go round is then heard once, however many lists name it.
    int loop;
    bool placed;  // Heard from `place`, rather than from all around.
    bool carried; // The place is relative to the listener's head, and goes with it.
    vec3_t place;
    float gain;
    float pitch;   // 0 is as 1.
    uint32_t seed; // Picks the variation, so that a replay sounds as the play did.
    float age;     // A loop that is not yet sounding starts this many seconds in.
} cue_t;

// One voice speaks at a time, and every other sound is quieter while it does.
typedef struct {
    const char *text; // What is being said, or NULL.
    const char *next; // What will be said soon, so that it can be made ready, or NULL.
    float age;        // Seconds since `text` began.
    // Not 0 for a line that the rules wait for. It is spoken whole, from when its number is first
    // seen, and its end goes back to them as input. `text` is copied, and may change with the
    // number.
    int32_t line;
    accent_t accent; // Of a line, unless the player has all speech in their own voice.
    bool placed;     // Heard from `place`, relative to the listener's head.
    vec3_t place;
    // Views leave these alone.
    int pace;       // A line's words a minute in the player's voice, or 0 for the narrator.
    bool elsewhere; // A voice outside the mixer is speaking, and other sounds give way to it too.
} speech_cue_t;

// Holds a score to a game's own beat. With a zeroed one, it goes at its own pace with all its
// parts.
typedef struct {
    float tempo; // Crotchets a minute.
    double beat; // How many have passed. It may jump, and it stands still in a pause.
    int layers;  // How many of the score's parts sound, counting from the first.
} meter_t;

// What the player should do now, for one who has asked to be told.
typedef struct {
    const char *text; // With {name} for a control, or NULL. It lasts for ever.
    int32_t number;   // Another each time that it is called for.
} advice_t;

// A buzz in one hand.
typedef struct {
    float strength; // 0 to 1.
    float seconds;
} pulse_t;

typedef struct {
    pose_t listener;
    pulse_t pulses[2]; // Those that start now in the left hand and the right.
    // The id of a score, or NULL. It goes round while each list names it, and fades into the next.
    const char *music;
    meter_t meter;
    speech_cue_t speech;
    advice_t advice;
    char words[SPEECH_LIMIT]; // Room for a line that a view puts together.
    float muffle;             // From 0 to 1: how much treble the air takes from the world's sounds.
    int count;
    int dropped; // Cues that did not fit.
    cue_t cues[CUE_LIMIT];
} cue_list_t;

// A hand feels only the strongest.
static inline void cue_pulse(cue_list_t *list, int hand, pulse_t pulse) {
    if (pulse.strength > list->pulses[hand].strength)
        list->pulses[hand] = pulse;
}

static inline void cue_add(cue_list_t *list, cue_t cue) {
    if (list->count < CUE_LIMIT)
        list->cues[list->count++] = cue;
    else
        list->dropped++;
}

// Exchanges left and right for all that has a place, by putting the world in a mirror.
static inline void cue_list_mirror(cue_list_t *list) {
    list->listener.position.x *= -1;
    list->listener.rotation.y *= -1;
    list->listener.rotation.z *= -1;
    list->speech.place.x *= -1;
    for (int i = 0; i < list->count; i++)
        list->cues[i].place.x *= -1;
}
