// How far an anchor takes a player, worked out from the tuning, for authors. The swing starts from
// a standstill with no reeling, and distances are to something level with the anchor.
#pragma once
#include "games/hook/level.h"

enum { HOOK_ARC_LIMIT = 256 };

typedef struct {
    float grapple;  // From within this of its middle, it can be hooked.
    float swinging; // The other hook reaches this far during the swing,
    float flying;   // and this far after letting go at the best moment.
    // The way there, from the anchor: x is onward and y is up. The flight begins at `release`.
    vec3_t arc[HOOK_ARC_LIMIT];
    int arc_count, release;
} hook_reach_t;

// The swing starts at `start`, given as the arc is. Zero is level with the anchor, at the hook's
// limit.
hook_reach_t hook_reach(const hook_tuning_t *tuning, float radius, vec3_t start);
