// Runs an audio game's real rules, with a test at the controls.
#pragma once
#include "games/maze/play.h"
#include "sim/run.h"
#include "support/test.h"

// A game's opening lines, with a sound of one second and one of words. More sounds may follow.
#define KIT_HEAD                                                   \
    "kind: audio-game\ntitle: Test\n"                              \
    "recipes: [{id: beep, layers: [{attack: 0.1, decay: 0.9}]}]\n" \
    "sounds:\n- {id: beep, recipe: beep}\n- {id: words, text: Hello.}\n"

typedef struct {
    stage_t *stage;
    const kit_t *kit;
    run_t run;
    kit_play_t *play;
    input_t input; // Its buttons are for one tick.
    int counts[EVENT_LIMIT];
    arena_t arena;
} kit_rig_t;

// `setting` may be NULL.
kit_rig_t *kit_open(const char *game, const char *setting, uint64_t seed);
void kit_close(kit_rig_t *rig);
// What `limber check` would say of it, or "".
fault_t kit_fault(const char *game);
// It stops early if the play ends.
void kit_wait(kit_rig_t *rig, int ticks);
// Down for a tick, and up for one.
void kit_press(kit_rig_t *rig, uint32_t gestures);
const char *kit_state(const kit_rig_t *rig);
// The slot of a sound that has begun, or NULL.
const slot_t *kit_sounding(const kit_rig_t *rig, const char *sound);
