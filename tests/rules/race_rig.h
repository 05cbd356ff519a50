// Runs Race's real rules, with a test at the controls.
#pragma once
#include "games/race/racer.h"
#include "sim/run.h"
#include "support/test.h"

// A long straight from z = 200 to -200 at x = 0, with the line at z = 150, and back at x = 100.
#define RACE_NODES                                                                               \
    "nodes:\n- {id: a, at: [0, 0, 200]}\n- {id: b, at: [0, 0, 100]}\n- {id: c, at: [0, 0, 0]}\n" \
    "- {id: d, at: [0, 0, -200]}\n- {id: e, at: [100, 0, -200]}\n- {id: f, at: [100, 0, 200]}\n"
#define RACE_GATES                                                                          \
    "checkpoints:\n- {id: line, at: [0, 0, 150], next: mid}\n- {id: mid, at: [0, 0, -50], " \
    "radius: 6, next: far}\n"                                                               \
    "- {id: far, at: [100, 0, 0], next: line}\n"
#define RACE_SPAWNS                                                                               \
    "spawns: [[0, 0, 154], [3, 0, 154], [0, 0, 158], [3, 0, 158], [0, 0, 162], [3, 0, 162], [0, " \
    "0, 166], [3, 0, 166]]\n"
#define RACE_TRACK RACE_NODES RACE_GATES RACE_SPAWNS

typedef struct {
    stage_t *stage;
    const race_world_t *world;
    run_t run;
    race_t *race;
    racer_t *racer; // The first.
    input_t inputs[PLAYER_LIMIT];
    int counts[EVENT_LIMIT]; // Of each kind of event, of any racer.
    int resets[RESET_STUCK + 1];
    arena_t arena;
} race_rig_t;

// `track` is a shipped one's name, or YAML for a level land, to which `props` are added: a wall 40
// m wide, and a ramp. Settings follow, ending with NULL.
stage_t *race_stage(fault_t *fault, const char *track, const char *props, ...);
// Starts a play of the stage, which it borrows, and runs it up to the off.
race_rig_t *race_open(stage_t *stage, uint64_t seed, int players);
void race_close(race_rig_t *rig);
// The first player holds these. It stops early if the play ends.
void race_hold(race_rig_t *rig, uint32_t buttons, float steer, float seconds);
void race_tick(race_rig_t *rig);
// Sets the checkpoint that a racer must pass next.
void race_expect(const race_rig_t *rig, racer_t *racer, int gate);
// Puts a racer on the straight, as if they had ridden there.
void race_put(race_rig_t *rig, int racer, vec3_t place, float yaw, float speed);
