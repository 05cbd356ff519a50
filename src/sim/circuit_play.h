// The rules of a circuit. A game's step reads the player with circuit_sense, says what their arms
// and head ask for, and hands that to circuit_step.
#pragma once
#include "core/text.h"
#include "sim/circuit.h"
#include "sim/motion.h"

enum {
    CIRCUIT_BUTTON_STROKE = 1 << 0,
    CIRCUIT_BUTTON_EASE = 1 << 1, // Folds the wings, or reins in.
    CIRCUIT_BUTTON_RETURN = 1 << 2,
    CIRCUIT_BUTTON_FINISH = 1 << 3,
};

// The rows that end a game's table of controls, and of its events' names.
// clang-format off
#define CIRCUIT_CONTROLS \
    {"left", N_("Turn left"), 0, AXIS_RIGHT, -1, "A", "leftx-"}, \
    {"right", N_("Turn right"), 0, AXIS_RIGHT, 1, "D", "leftx+"}, \
    {"look_left", N_("Steer left"), 0, AXIS_YAW, 1, "Left", "rightx-"}, \
    {"look_right", N_("Steer right"), 0, AXIS_YAW, -1, "Right", "rightx+"}, \
    {"return", N_("Back to the last ring"), CIRCUIT_BUTTON_RETURN, .key = "Tab", .pad = "y"}, \
    {"finish", N_("Finish roaming"), CIRCUIT_BUTTON_FINISH, .key = "Backspace", .pad = "x"}
#define CIRCUIT_EVENT_NAMES "land", "bump", "fade", "return"
// clang-format on

PADDING_FORBIDDEN
// A game's state begins with this.
typedef struct {
    mount_t mount;
    motion_t motion;
    tracked_pose_t head;
    int16_t bodied; // An arm is seen.
    int32_t ticks, ring, returns;
    int32_t swung; // The latest stroke was an arm's, and not a button's.
    uint32_t buttons;
    float aim;       // How far the mouse has asked it to turn, and it has yet to.
    float since_key; // Seconds since a button made a stroke,
    float key_size;  // which was this large.
    float fading;    // Seconds into a return to the last ring, or 0.
    float paced, aloft, idle;
} circuit_state_t;
PADDING_ALLOWED

typedef struct {
    skeleton_t skeleton;
    moves_t moves;
    float key; // The size of a stroke that the button makes in this tick, or 0.
} sensed_t;

void circuit_start(void *state, const void *world, uint64_t seed);
void circuit_drop(void *state, const void *world, vec3_t place, float yaw);
sensed_t circuit_sense(circuit_state_t *state, const circuit_t *circuit, const input_t *input);
// Whether what is drawn should follow the player's arms, and not their button.
bool circuit_follows_body(const circuit_state_t *state);
void circuit_emit_stroke(const circuit_state_t *state, int side, float size, event_list_t *events);
// The urge's `turn` is the body's alone. The controls and the steering help are added to it.
outcome_t circuit_step(circuit_state_t *state, const circuit_t *circuit, const input_t *input,
                       urge_t urge, event_list_t *events);
// Where to make for, to meet the ring that is so many ahead. There must be one.
vec3_t circuit_aim(const circuit_state_t *state, const circuit_t *circuit, int ahead);
// The share of the steering that the horse does, from 0 to 1.
float circuit_help(const circuit_t *circuit);
void circuit_snapshot(const circuit_state_t *state, const circuit_t *circuit, snapshot_t *out);
