// The players on this machine, their options and their plays: library.db and recordings/ in the
// data folder. Several programs may have it open at once. What a call returns lives in its arena.
#pragma once
#include "record/limb.h"
#include "record/name.h"

typedef struct {
    int64_t id;
    const char *name;
} player_t;

// What a play came to.
typedef struct {
    uint32_t ticks;
    double score; // Its game's first measure, or NaN.
    medal_t medal;
} merit_t;

merit_t play_merit(const game_t *game, uint32_t ticks, const double *measures);

// A zeroed one is none.
typedef struct {
    bool found;
    double standing;
    merit_t merit;
} best_t;

typedef struct {
    const char *game, *series, *name;
} unlock_t;

typedef struct {
    int64_t id;
    int64_t player; // 0 for the autopilot, whose plays are nobody's.
    const char *game, *level, *title;
    uint64_t fingerprint;
    const char *recording; // Its path, or NULL if it has none.
    int64_t utc;
    outcome_t outcome; // OUTCOME_INTERRUPTED until it ends, and after a crash.
    merit_t merit;
    ranking_t ranking;       // Its game's. It is not stored.
    const char *player_name; // Of a play that was read from the library.
    bool timed_out;          // The cap on a turn ended it.
    int checkpoint;          // The number of the last that it reached.
    const char *assists;     // The help that its tuning does not show, in words; or "" or NULL.
} play_t;

typedef LIST_OF(player_t) player_list_t;
typedef LIST_OF(play_t) play_list_t;
typedef struct library library_t;

// Makes the folder and the database if need be, for this user's eyes alone.
library_t *library_open(const char *folder, fault_t *fault);
void library_close(library_t *library);

// The one who played or was chosen most recently comes first.
bool library_players(library_t *library, arena_t *arena, player_list_t *out, fault_t *fault);
// Finds a player, whatever the name's letter case and outer spaces, or adds one, and makes them the
// most recent. NULL chooses the most recent, or adds "Player" where there is none.
bool library_choose_player(library_t *library, const char *name, arena_t *arena, player_t *out,
                           fault_t *fault);
// Finds one without adding them. Not finding them is a fault.
bool library_find_player(library_t *library, const char *name, arena_t *arena, player_t *out,
                         fault_t *fault);

// Settings are the whole computer's.
int library_setting(library_t *library, const char *key, int usual);
bool library_set_setting(library_t *library, const char *key, int value, fault_t *fault);

// A player's options, as KEY=VALUE in the order of their keys.
bool library_options(library_t *library, int64_t player, arena_t *arena, settings_t *out,
                     fault_t *fault);
// A NULL value removes the option.
bool library_set_option(library_t *library, int64_t player, const char *key, const char *value,
                        fault_t *fault);

// An unused path under recordings/, with no name in it.
const char *library_recording_path(library_t *library, const char *game, int64_t utc,
                                   arena_t *arena);
// Under reports/, where a report goes with its player: that of the play with that recording, or
// else the player's own, or the class's for a player of 0. NULL if the folder cannot be made.
const char *library_report_path(library_t *library, int64_t player, const char *recording,
                                arena_t *arena, fault_t *fault);
// Notes a play as it begins, so that it is listed even after a crash, and sets its id.
bool library_begin_play(library_t *library, play_t *play, fault_t *fault);
// Of the plays of one stage, the best has the least. NaN for one that cannot be a best.
double play_standing(const play_t *play);
// Stores its outcome and merit.
bool library_end_play(library_t *library, const play_t *play, fault_t *fault);
// A page of a player's plays, newest first.
bool library_plays(library_t *library, int64_t player, int skip, int most, arena_t *arena,
                   play_list_t *out, fault_t *fault);
// Likewise, of every player's.
bool library_all_plays(library_t *library, int skip, int most, arena_t *arena, play_list_t *out,
                       fault_t *fault);
// Whose a play is. A zeroed one if it is nobody's.
player_t library_owner(library_t *library, int64_t play, arena_t *arena);
// Gives a play to another player. Both players' bests follow.
bool library_move_play(library_t *library, int64_t play, int64_t player, fault_t *fault);
// The latest recorded plays of that stage, newest first: everyone's and the autopilot's, however
// they ended. One may still be going on, and its file may since have been deleted.
bool library_plays_of(library_t *library, uint64_t fingerprint, int most, arena_t *arena,
                      play_list_t *out, fault_t *fault);
// The player's best play of that stage whose recording is still there. False if there is none.
bool library_best_play(library_t *library, int64_t player, uint64_t fingerprint, arena_t *arena,
                       play_t *out);
best_t library_best(library_t *library, int64_t player, uint64_t fingerprint);
// Under any tuning or speed, and in any version of the level.
bool library_has_finished(library_t *library, int64_t player, const char *game, const char *level);

// Earning one again changes nothing.
bool library_unlock(library_t *library, int64_t player, unlock_t unlock, fault_t *fault);
bool library_has_unlocked(library_t *library, int64_t player, unlock_t unlock);
