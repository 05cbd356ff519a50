// How a play came out, in words for players.
#pragma once
#include "sim/game.h"

const char *words_for_medal(medal_t medal);
const char *words_for_outcome(outcome_t outcome);
