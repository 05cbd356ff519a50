#pragma once
#include "games/hook/player.h"
typedef struct {
    int ticks;
} hook_pilot_t;
input_t hook_pilot(void *pilot, const void *state, const void *world, uint64_t seed);
