// The sounds that are playing in a moment. What is heard and what is seen both come from these.
#pragma once
#include "games/maze/report.h"
#include "scene/view.h"

typedef struct {
    const kit_sound_t *sound;
    const take_t *take;
    int32_t serial;
    uint32_t seed;
    float age;      // In real seconds.
    float clock;    // The same in the game's seconds.
    float progress; // Along its path, from 0 to 1.
    vec3_t place;   // From the player's head: +x is right, +y up and -z ahead.
} sounding_t;

typedef struct {
    int count;
    sounding_t items[KIT_SLOT_COUNT];
} soundings_t;

// `age` is in real seconds, and `clock` in the game's.
sounding_t sounding_of(const kit_sound_t *sound, uint32_t seed, float age, float clock);
// Translates content's text, and fills in its {names}.
void sounding_words(const kit_t *kit, const char *text, const moment_t *moment,
                    char words[SPEECH_LIMIT]);
// None without a snapshot. It is safe with any.
soundings_t soundings_at(const kit_t *kit, const moment_t *moment);
// The line being spoken, translated and with its {names} filled in. False if there is none.
bool soundings_words(const kit_t *kit, const moment_t *moment, char words[SPEECH_LIMIT]);

void kit_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out);
bool kit_teach(const void *world, int lesson, double seconds, uint32_t seed, cue_list_t *out);
