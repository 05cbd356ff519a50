// Who is playing, and their options and bindings, which the library keeps. Without a library they
// last until the program ends.
#pragma once
#include "app/shell/shelf.h"
#include "audio/mixer.h"
#include "core/memory.h"
#include "core/words.h"
#include "input/sampler.h"
#include "record/library.h"
#include "xr/body.h"

enum { AIM_BY_HAND, AIM_BY_GAZE };
enum { TURN_SNAP_30, TURN_SNAP_45, TURN_SMOOTH };
enum { DWELL_IF_NEEDED, DWELL_ALWAYS, DWELL_NEVER };
enum { EARS_UNCHECKED, EARS_RIGHT, EARS_SWAPPED };
enum { SPEECH_WITH_READER, SPEECH_ON, SPEECH_OFF };

typedef enum {
    // These are set as a headset is fitted,
    OPTION_SHOULDER_SPAN,
    OPTION_SHOULDER_DROP,
    OPTION_STANDING,
    // and these are offered while it is worn.
    OPTION_AIM,
    OPTION_HEADSET_SWAY,
    OPTION_TURN,
    OPTION_VIGNETTE,
    OPTION_DWELL,

    OPTION_SPEECH,
    OPTION_OWN_PACE,
    OPTION_PACE,
    OPTION_GREETED, // They have been told how to turn speech on or off.

    // These are on the pages of the games that they touch.
    OPTION_EARS,
    OPTION_SPEED,
    OPTION_PICTURE,
    OPTION_ADVICE,
    OPTION_MODE,
    OPTION_DIFFICULTY,
    OPTION_ONE_TO_ONE,
    OPTION_TURN_COUNTS,

    OPTION_RACE_SERVER, // This is on the server's page.

    OPTION_RACE_BEST,
    OPTION_RACE_MEDALS,
    OPTION_GUIDE,
    OPTION_SWAY,
    OPTION_VIBRATION,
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
    const char *choices[3]; // The names of its values, for one that is neither.
} option_info_t;

extern const option_info_t option_infos[OPTION_COUNT];

typedef struct {
    library_t *library; // NULL if it could not be opened.
    player_t player;    // With an id of 0 if there is none.
    int options[OPTION_COUNT];
    int usual[OPTION_COUNT]; // For those that a player has never set.
    calibration_t calibration;
    char nickname[PLAYER_NAME_LIMIT + 1]; // For a server. It is "" until they type one.
    ARRAY_OF(bindings_t) bindings;        // For each game.
    const tracking_t *tracking;           // Borrowed while they wear a headset, or NULL.
    arena_t arena;
} profile_t;

// Each of these leaves a profile that works, also when it returns false.

// `name` is NULL for whoever played last.
bool profile_open(profile_t *profile, const char *data, const char *name, fault_t *fault);
void profile_close(profile_t *profile);
// Adds the player if need be. A stored value that makes no sense gives way to the usual one.
bool profile_choose(profile_t *profile, const char *name, fault_t *fault);
// While this is on, the players who follow start from the present one's options, so that a class
// keeps its teacher's volume and full screen.
void profile_hand_down(profile_t *profile, bool on);
bool profile_set_option(profile_t *profile, option_t option, int value, fault_t *fault);
bool profile_set_calibration(profile_t *profile, calibration_t calibration, fault_t *fault);
bool profile_set_nickname(profile_t *profile, const char *nickname, fault_t *fault);
bool profile_set_bindings(profile_t *profile, const bindings_t *bindings, fault_t *fault);
// Each seat's CHOICE_LIMIT answers to a game's choices. Those that were never made are 0. Reading
// gives false if there is no library.
bool profile_picks(const profile_t *profile, const game_t *game, int seat, int16_t *picks);
bool profile_set_picks(profile_t *profile, const game_t *game, int seat, const int16_t *picks,
                       fault_t *fault);

const bindings_t *profile_bindings(const profile_t *profile, const game_t *game);
// Starts with the player's bindings and feel.
sampler_t profile_sampler(const profile_t *profile, const game_t *game);
shoulders_t profile_shoulders(const profile_t *profile);

bool game_has_speed(const game_t *game);
// The way that they have chosen to play it, or NULL if it has only one.
const game_mode_t *profile_mode(const profile_t *profile, const game_t *game);
// What the player's options change in a game's tuning. The list lasts for ever.
settings_t profile_settings(const profile_t *profile, const game_t *game);
// The rest of what helps them in a play, with those answers to its choices. It is stored, and so is
// never translated.
phrase_t profile_assists(const profile_t *profile, const stage_t *stage, const int16_t *picks);
// At the speed that they play at now.
best_t profile_best(const profile_t *profile, const shelved_t *level);
bool profile_has_finished(const profile_t *profile, const shelved_t *level);
// Whether they have the unlock that it needs, if any.
bool profile_may_play(const profile_t *profile, const shelved_t *level);
