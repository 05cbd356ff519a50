// A rig runs Hook's real rules on a small level, with a test at the controls.
#pragma once
#include "games/hook/player.h"
#include "sim/run.h"
#include "support/test.h"

// A start deck at a height of 200 m, from z = -5 to 5, a finish far away, and no forest.
#define BARE_LEVEL                                                       \
    "kind: hook-level\ntitle: Test\nforest: {depth: 0}\n"                \
    "checkpoints: [{id: start, at: [0, 200, 0]}, {at: [900, 200, 0]}]\n" \
    "decks:\n- {at: [0, 200, 0], width: 10, length: 10}\n- {at: [900, 200, 0]}\n"

typedef struct {
    stage_t *stage;
    const hook_world_t *world;
    const hook_tuning_t *tuning;
    run_t run;
    hook_player_t *player;
    snapshot_t snapshot;
    int counts[EVENT_LIMIT]; // Of each kind of event.
    arena_t arena;
} rig_t;

// `level` is YAML, or a shipped level's name. Settings follow, ending with NULL.
rig_t *rig_open(const char *level, ...);
void rig_close(rig_t *rig);
// Why the level does not load.
fault_t rig_fault(const char *level);
void rig_step(rig_t *rig, input_t input, int ticks);
// Down for a tick, and up for one.
void rig_press(rig_t *rig, uint32_t buttons);
void rig_face(rig_t *rig, vec3_t place);
// Faces a place, fires, and waits until the shot has arrived.
void rig_shoot(rig_t *rig, int side, vec3_t place);
// Puts the player in the air, with their hips there.
void rig_place(rig_t *rig, vec3_t hip, vec3_t velocity);
const int32_t *rig_marks(rig_t *rig);
// Attaches a hook to a fixed place, with no shot.
void rig_tie(rig_t *rig, int side, vec3_t anchor, float length);
