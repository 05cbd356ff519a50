// What the parts of hook_hear share. Each needs the list's listener to be set.
#pragma once
#include "games/hook/report.h"
#include "scene/view.h"

enum { ONLY_LOOP = 1 }; // Loops with different sounds may share a number.

void hook_hear_forest(const hook_level_t *level, double seconds, cue_list_t *out);
// The things of a level that are heard where they are. `live` fades those that only a snapshot
// moves.
void hook_hear_things(const hook_level_t *level, const moment_t *moment, float live,
                      cue_list_t *out);

static inline cue_t at_place(cue_t cue, vec3_t place) {
    cue.placed = true;
    cue.place = place;
    return cue;
}

static inline void add_audible(cue_list_t *out, cue_t cue) {
    if (cue.gain > 0)
        cue_add(out, cue);
}
