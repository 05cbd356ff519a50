// Where players have been in a level, and where it went wrong for them, from their recordings.
#pragma once
#include "core/memory.h"
#include "record/recording.h"

// A play that is longer than this many marks allow has them further apart.
enum { TRAIL_MARK_LIMIT = 1500 };

typedef struct {
    vec3_t at;
    bool joined; // To the one before it.
} trail_mark_t;

// Those that are near one another count as one.
typedef struct {
    vec3_t at;
    int count;
    bool final; // The play ended there unfinished. Otherwise they were put back, and went on.
} mishap_t;

// A zeroed one is empty.
typedef struct {
    ARRAY_OF(trail_mark_t) marks;
    ARRAY_OF(mishap_t) mishaps;
    int plays, setbacks;
} trails_t;

// Adds the first player's way through a recording, which must be of that game.
bool trails_add(trails_t *trails, const game_t *game, const char *path, fault_t *fault);
void trails_free(trails_t *trails);
