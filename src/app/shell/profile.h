// Who is playing, and their options and bindings, which the library keeps. Without a library they
// last until the program ends.
#pragma once
#include "audio/mixer.h"
#include "core/memory.h"
#include "input/sampler.h"
#include "record/library.h"

typedef enum {
    OPTION_RACE_BEST,
    OPTION_GUIDE,
    OPTION_MOUSE,
    OPTION_STICK,
    OPTION_INVERTED,
    OPTION_FOV,
    OPTION_FULL_SCREEN,
    OPTION_DEBUG,
    OPTION_VOLUME, // One for each of the mixer's groups.
    OPTION_COUNT = OPTION_VOLUME + GROUP_COUNT,
} option_t;

typedef struct {
    const char *key; // Stored in libraries.
    const char *label, *hint;
    const char *unit; // NULL for one that is on or off.
    int usual, least, most, step;
} option_info_t;

extern const option_info_t option_infos[OPTION_COUNT];

typedef struct {
    library_t *library; // NULL if it could not be opened.
    player_t player;    // With an id of 0 if there is none.
    int options[OPTION_COUNT];
    ARRAY_OF(bindings_t) bindings; // For each game.
    arena_t arena;
} profile_t;

// Each of these leaves a profile that works, also when it returns false.

// `name` is NULL for whoever played last.
bool profile_open(profile_t *profile, const char *data, const char *name, fault_t *fault);
void profile_close(profile_t *profile);
// Adds the player if need be. A stored value that makes no sense gives way to the usual one.
bool profile_choose(profile_t *profile, const char *name, fault_t *fault);
bool profile_set_option(profile_t *profile, option_t option, int value, fault_t *fault);
bool profile_set_bindings(profile_t *profile, const bindings_t *bindings, fault_t *fault);

const bindings_t *profile_bindings(const profile_t *profile, const game_t *game);
// Starts with the player's bindings and feel.
sampler_t profile_sampler(const profile_t *profile, const game_t *game);
// In ticks, or 0.
uint32_t profile_best(const profile_t *profile, uint64_t fingerprint);
