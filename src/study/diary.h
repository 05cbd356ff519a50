// A player's plays with their measures. Each recording is measured once, and the library keeps
// that.
#pragma once
#include "record/library.h"
#include "study/kinematics.h"

// A play's figures are its measures of movement, and then what its game ranks it by.
enum { DIARY_SCORE = KINEMATIC_COUNT, DIARY_FIGURE_COUNT };

// Why a play cannot be compared with any other.
typedef enum { FLAW_NONE, FLAW_CUT_SHORT, FLAW_BRIEF, FLAW_UNREADABLE, FLAW_COUNT } flaw_t;

typedef struct {
    play_t play;
    flaw_t flaw;
    const char *device;     // As traces_t has it.
    const char *conditions; // Its assists, settings, company and stressors; or "".
    double figures[DIARY_FIGURE_COUNT];
} diary_entry_t;

typedef LIST_OF(diary_entry_t) diary_t;

// Oldest first. A recording that is missing or damaged is only a flaw of its play.
bool diary_read(library_t *library, int64_t player, arena_t *arena, diary_t *out, fault_t *fault);
// What the figure at DIARY_SCORE is, in that game.
measure_t diary_score_measure(const game_t *game);
// The place after the last play that was on the same day as `first`, by this computer's calendar.
int diary_day_end(diary_t diary, int first);
int diary_count_days(diary_t diary);

// In seconds. The second is NaN if they were never tracked.
typedef struct {
    double played, moving;
} diary_totals_t;

diary_totals_t diary_totals(diary_t diary);
