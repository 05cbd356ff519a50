// What one player does in one tick. People, the autopilot and replays all produce this value, and
// rules see nothing else of them.
#pragma once
#include "sim/skeleton.h"

enum {
    PLAYER_LIMIT = 4,
    CHOICE_LIMIT = 4,
    STICK_FULL = 127,    // A move axis pushed all the way.
    TURN_FULL = 1 << 16, // A whole circle on a turn axis.
};

typedef enum {
    AXIS_RIGHT, // Moving, from -STICK_FULL to STICK_FULL.
    AXIS_FORWARD,
    AXIS_YAW,   // Turning left during this tick, in parts of TURN_FULL.
    AXIS_PITCH, // Looking up, likewise.
    AXIS_COUNT,
} axis_t;

typedef enum { TRACKED_HEAD, TRACKED_LEFT, TRACKED_RIGHT, TRACKED_COUNT } tracked_t;

enum { TRACKED_STEPS = 2048, TRACKED_ROTATION_STEPS = 16384 };

// Where the head or a hand is in the player's seat: a space whose origin is their eyes at rest,
// whether they sit or stand, with -z ahead. A hand points along its -z. A zeroed one is untracked.
typedef struct {
    int16_t position[3]; // In parts of TRACKED_STEPS to the metre.
    int16_t rotation[4]; // x, y, z and w, in parts of TRACKED_ROTATION_STEPS.
} tracked_pose_t;

// How far the seat follows a swing. It turns the player's aim, so rules must know it.
typedef enum { SWAY_LEVEL, SWAY_YAW, SWAY_FULL, SWAY_COUNT } sway_mode_t;

// What was learnt of a player's body before the play. Angles are in degrees. A zeroed one stands
// for a right-handed player with the usual range.
typedef struct {
    int16_t left_handed;
    // How far each arm goes from hanging straight down, at the least and at the most.
    int16_t low[SIDE_COUNT], high[SIDE_COUNT];
    int16_t facing, turn; // The torso's yaw at rest, and how far from that it turns.
} calibration_t;

typedef struct {
    uint32_t buttons; // Held. Each game numbers its own bits.
    int16_t axes[AXIS_COUNT];
    // How long before the tick's time a device last reported a change of the buttons, and of the
    // axes, in microseconds. 0 where none came during the tick.
    int32_t buttons_age, axes_age;
    tracked_pose_t poses[TRACKED_COUNT];
    int16_t sway;      // A sway_mode_t.
    int32_t poses_age; // Likewise for the poses. It is negative where they were predicted.
    // The rest is filled only for a game that senses it.
    int32_t heard;     // The `line` of the latest speech cue that has been spoken to its end.
    uint32_t unlocked; // A bit for each of the outline's unlocks that the player had at the start.
    int32_t skeleton_age;
    tracked_skeleton_t skeleton;
    calibration_t calibration;
    // How far a gun that acts as a mouse turned during this tick, as on the turn axes. It is a real
    // angle, which nothing may scale.
    int16_t gun_yaw, gun_pitch;

    // For a game that several can play. The first player is always there, and any other if
    // `seated`.
    int16_t seated;
    int16_t choices[CHOICE_LIMIT]; // Their answer to each of the outline's, from 1. 0 leaves it to
                                   // chance.
} input_t;

// What a game takes besides its controls.
enum {
    // Words that the player must hear. They end in their own time, which `heard` reports.
    SENSE_SPEECH = 1 << 0,
    SENSE_SKELETON = 1 << 1,
    // A phone or a gamepad, held in a hand. It turns that hand's pose and leaves its position zero.
    SENSE_HELD = 1 << 2,
    // A controller held as a wheel. Its tilt is AXIS_RIGHT, and shaking it works TOUCH_SHAKE's
    // control.
    SENSE_TILT = 1 << 3,
    // A game with SENSE_HELD adds one of these, if what is held stands for an arm.
    SENSE_WINGS = 1 << 4, // Held out to the side.
    SENSE_REINS = 1 << 5, // Held out in front.
    SENSE_ARMS = SENSE_WINGS | SENSE_REINS,
    // It aims apart from the view. In a headset, or when set to turn one to one, the mouse is a
    // gun.
    SENSE_GUN = 1 << 6,
};

// What a finger or a dragged mouse does. These numbers are stored in recordings.
typedef enum {
    TOUCH_NONE,
    TOUCH_UP,
    TOUCH_DOWN,
    TOUCH_LEFT,
    TOUCH_RIGHT,
    TOUCH_TAP,
    // No game has these.
    TOUCH_HOLD,  // It pauses, and goes back.
    TOUCH_PAIR,  // A tap with two fingers, which repeats what was said.
    TOUCH_SHAKE, // Of a controller.
} touch_t;

// Something a player can do and rebind: one button, or one direction of an axis.
typedef struct {
    const char *name;  // Stored in options, and written {name} in content's text.
    const char *label; // For players.
    uint32_t buttons;  // The bits that it holds, or 0 for an axis.
    int16_t axis;      // An axis_t.
    int16_t sign;
    const char
        *key; // Default: an SDL scancode name, "Mouse Left", "Mouse Right" or "Mouse Middle".
    // Default: an SDL controller button, or an axis with its sign ("lefty-"). It serves a headset's
    // controllers too, whose grips are the bumpers, and which have no D-pad.
    const char *pad;
    touch_t touch;          // It works the control too, and cannot be rebound.
    const char *second_key; // Default for a second player at the keyboard, where several can play.
    // What a gun controller sends for it, which works it unless bound to something else. It may be
    // a key that is otherwise reserved.
    const char *gun_key;
} control_t;

// The rows that open the table of a game played in the first person.
// clang-format off
#define WALK_AND_LOOK_CONTROLS \
    {"forward", N_("Move forward"), 0, AXIS_FORWARD, 1, "W", "lefty-"}, \
    {"back", N_("Move back"), 0, AXIS_FORWARD, -1, "S", "lefty+"}, \
    {"left", N_("Move left"), 0, AXIS_RIGHT, -1, "A", "leftx-"}, \
    {"right", N_("Move right"), 0, AXIS_RIGHT, 1, "D", "leftx+"}, \
    {"look_left", N_("Look left"), 0, AXIS_YAW, 1, "Left", "rightx-"}, \
    {"look_right", N_("Look right"), 0, AXIS_YAW, -1, "Right", "rightx+"}, \
    {"look_up", N_("Look up"), 0, AXIS_PITCH, 1, "Up", "righty-"}, \
    {"look_down", N_("Look down"), 0, AXIS_PITCH, -1, "Down", "righty+"}
// clang-format on

tracked_pose_t tracked_pack(pose_t pose);
// False if it is untracked.
bool tracked_unpack(const tracked_pose_t *tracked, pose_t *pose);

static inline float input_stick(const input_t *input, axis_t axis) {
    return clampf((float)input->axes[axis] / STICK_FULL, -1, 1);
}

// In radians.
static inline float input_turn(const input_t *input, axis_t axis) {
    return input->axes[axis] * (TAU / TURN_FULL);
}
