// What is said in Patrol: the lines that triggers give, and shouts and remarks, which give way.
#pragma once
#include "games/patrol/view/person.h"
#include "games/patrol/view/troops.h"

// The numbers of loops. Those of steps run on upward.
enum { LOOP_WIND = 1, LOOP_LOAD, LOOP_REMARK, LOOP_SHOUTS, LOOP_STEPS = LOOP_SHOUTS + AGENT_LIMIT };

// The list's listener must be set.
void patrol_hear_voices(const patrol_world_t *world, const moment_t *moment, cue_list_t *out);
