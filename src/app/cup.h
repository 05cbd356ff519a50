// A cup's points. Its plays share a seed, so each has the same rivals.
#pragma once
#include "scene/scoreboard.h"

// With only its seed, it is yet to begin.
typedef struct {
    uint64_t seed;
    int points[STANDING_LIMIT];
    scoreboard_t table; // Of rivals level on points, the one who did better last time comes first.
} cup_t;

// Gives points for the places of a play.
void cup_score(cup_t *cup, const scoreboard_t *play);
