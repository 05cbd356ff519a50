// What games that count down and give medals share.
#pragma once
#include "sim/game.h"

enum { COUNTDOWN_SECONDS = 3, COUNTDOWN_TICKS = COUNTDOWN_SECONDS * TICK_RATE };

// Call it first in every tick. `ticks` starts at 0 and counts them. Emits EVENT_COUNTDOWN at each
// second, and returns whether play is under way, as it is in the ticks after COUNTDOWN_TICKS.
bool countdown_step(int32_t *ticks, event_list_t *events);

// Gold is for a time under `gold`, and silver for one under `silver`.
medal_t medal_for_time(float seconds, float gold, float silver);
// Gold is for a score above `gold`, and silver for one from `silver`.
medal_t medal_for_score(float score, float gold, float silver);
