// What Sword's rules tell the rest. These numbers are stored in recordings. All places are in the
// yard: its origin is the ground under the player, who faces -z.
#pragma once
#include "sim/game.h"

// The subject of each but a swish is the melon's number, counting from 0.
enum {
    SWORD_EVENT_SHOT = EVENT_GAME, // place: where it will come within reach
    SWORD_EVENT_CUT,               // place: its middle; value: the speed of the blade's tip
    SWORD_EVENT_SPLIT,  // Follows a cut. place: the plane's normal; value: its distance from the
                        // middle
    SWORD_EVENT_BOUNCE, // Missed. place: its middle; value: 1 off a slow blade, 0 off the player
    SWORD_EVENT_LAND,   // Missed. place: its middle
    SWORD_EVENT_SWISH,  // place: the blade's tip; value: its speed
};

enum { SWORD_TRAIL = 5 };

enum {
    SWORD_POSE_HEAD,   // On a screen, it follows the head smoothly.
    SWORD_POSE_BARREL, // It fires along its -z.
    SWORD_POSE_BLADE,  // From the hand, along its -z. Then SWORD_TRAIL of where it has just been.
    SWORD_POSE_JOINT = SWORD_POSE_BLADE + 1 + SWORD_TRAIL, // A place for each joint_t.
    SWORD_POSE_COUNT = SWORD_POSE_JOINT + JOINT_COUNT,
};

enum {
    SWORD_VALUE_FUSE, // Seconds until the next shot.
    SWORD_VALUE_COUNT,
};

// What moves the blade.
typedef enum { GRIP_CONTROLS, GRIP_HELD, GRIP_FOREARM, GRIP_HAND } sword_grip_t;

enum {
    SWORD_MARK_CUT,
    SWORD_MARK_MISSED,
    SWORD_MARK_GOAL,
    SWORD_MARK_MEDAL, // That the play would earn if it ended now.
    SWORD_MARK_SIDE,
    SWORD_MARK_GRIP,
    SWORD_MARK_SEEN,    // A bit for each joint.
    SWORD_MARK_HEADSET, // The head is tracked.
    SWORD_MARK_COUNT,
};

extern const game_t sword_game;

// The percentage cut. A play that stops short of its goal is judged as if it had missed the rest.
static inline float sword_share(int cut, int missed, int goal) {
    return 100 * (float)cut / maxf(maxf((float)cut + (float)missed, (float)goal), 1);
}
