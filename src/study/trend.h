// Finds how a player has changed over the weeks. Only plays that were alike are compared, each day
// counts once, and Holm's correction covers every figure of every strand that the player has.
#pragma once
#include "study/diary.h"
#include "study/statistics.h"

enum { TREND_FEWEST_DAYS = 4, TREND_SHORTEST_SPAN = 14 }; // Both in days.

// A figure that is followed.
typedef struct {
    int figure;
    int better;     // 1 if more is, and -1 if less. 0 leaves it to the game's ranking.
    double notable; // The least change that is worth telling. 0 for a twentieth of the figure.
    const char *gain, *loss; // The start of a sentence for a teacher or a parent.
} aspect_t;

typedef struct {
    int64_t utc;
    double value; // The median of that day's plays.
    int plays;
} trend_day_t;

typedef enum { CHANGE_UNKNOWN, CHANGE_NONE, CHANGE_GAIN, CHANGE_LOSS } change_t;

typedef struct {
    const aspect_t *aspect;
    LIST_OF(trend_day_t) days;
    double from, to;   // Of the straight line that fits them best, on the first day and the last.
    verdict_t verdict; // On its slope.
    change_t change;   // Unknown with too few days.
} trend_t;

// Plays of one level with the same device and conditions, oldest first.
typedef struct {
    diary_t plays;
    const game_t *game; // NULL if this build lacks it.
    int days;
    int mirrored;  // How many had left and right put back.
    bool compared; // It has a trend whose change is known.
    LIST_OF(trend_t) trends;
} strand_t;

typedef LIST_OF(strand_t) strands_t;

// The strand with the most days comes first. A flawed play is in none.
strands_t trends_find(diary_t diary, arena_t *arena);
measure_t trend_measure(const strand_t *strand, const trend_t *trend);

static inline bool trend_is_news(const trend_t *trend) {
    return trend->change == CHANGE_GAIN || trend->change == CHANGE_LOSS;
}
