// A stage is a game with a level and a tuning, loaded and ready to play or to watch. It never
// changes, so threads may share it.
#pragma once
#include "sim/game.h"

// All the text that a stage is made from. A recording carries it.
typedef struct {
    const char *level_name;
    source_t level, tuning;
    settings_t settings; // Applied to the tuning.
    annexes_t annexes;
    uint64_t seed; // The play's. It matters only to a level that is `seeded`.
} script_t;

typedef struct {
    const game_t *game;
    script_t script;
    const level_info_t *info;
    const tuning_base_t *tuning;
    const void *world;
    snapshot_shape_t shape;
    // Plays compete for a best only where this is equal. It leaves out the seed, or no two plays of
    // a seeded level ever would.
    uint64_t fingerprint;
    arena_t arena;
    const struct movers *movers; // The outline's.
} stage_t;

// The fingerprint that its stage would have, without building it.
uint64_t script_fingerprint(const game_t *game, const script_t *script);
// Copies what it needs of `script`. NULL on a fault.
stage_t *stage_open(const game_t *game, const script_t *script, fault_t *fault);
// Opens the same script for another seed.
stage_t *stage_reseed(const stage_t *stage, uint64_t seed, fault_t *fault);
void stage_close(stage_t *stage);

// Whether its world is the one that a play with this seed has.
static inline bool stage_is_for(const stage_t *stage, uint64_t seed) {
    return !stage->info->seeded || stage->script.seed == seed;
}

// Whether a recording has a snapshot of this tick, as it also has of its last. They are spread
// evenly, even at a rate that does not divide the ticks'.
static inline bool stage_snapshot_due(const stage_t *stage, uint32_t tick) {
    uint32_t rate = (uint32_t)stage->tuning->snapshot_rate;
    return tick * rate % TICK_RATE < rate;
}
