// What Hook's rules report, in events and snapshots. All of these numbers are stored in recordings:
// add at the end of a list, and never reorder one.
#pragma once
#include "sim/game.h"

enum { HOOK_LEFT, HOOK_RIGHT, HOOK_HANDS };

// The eyes are this far above the feet, and the ropes end this far above them.
#define HOOK_EYE_HEIGHT 1.6f
#define HOOK_HIP_HEIGHT 0.9f

enum {
    HOOK_EVENT_FIRE = EVENT_GAME, // subject: the hand, place: where the shot will end
    HOOK_EVENT_ATTACH,            // subject: the hand, place: the anchor, value: the rope's length
    HOOK_EVENT_BOUNCE,            // subject: the hand, place: where it struck
    HOOK_EVENT_MISS,              // subject: the hand, place: where its range ran out
    HOOK_EVENT_RELEASE,           // subject: the hand, place: the anchor, value: the player's speed
    HOOK_EVENT_REEL,              // Reeling begins. subject: the hand
    HOOK_EVENT_BOTH,              // Both hooks now hold.
    HOOK_EVENT_STEP,              // subject: the foot, place: the feet
    HOOK_EVENT_JUMP,              // place: the feet
    HOOK_EVENT_LAND,              // place: the feet, value: the speed of the impact
    HOOK_EVENT_BUMP,              // Into anything but a floor. place: the contact, value: the speed
    HOOK_EVENT_FALL,              // Into the mist, or by choice. A respawn follows.
    HOOK_EVENT_RESPAWN,           // subject: the checkpoint, place: the feet
};

typedef enum {
    HOOK_IDLE,
    HOOK_FLYING,
    HOOK_ATTACHED,
    HOOK_RETURNING, // After a bounce, a miss or a release. It can be fired again at once.
} hook_phase_t;

// Where there is one for each hand, add HOOK_LEFT or HOOK_RIGHT.
enum {
    HOOK_POSE_HEAD,
    HOOK_POSE_TIP, // The hook itself. Without meaning while it is idle.
    HOOK_POSE_COUNT = HOOK_POSE_TIP + HOOK_HANDS,
};

enum {
    HOOK_VALUE_VELOCITY,                             // x, y and z.
    HOOK_VALUE_FADE = HOOK_VALUE_VELOCITY + 3,       // 0 to 1, into the mist and back at a respawn.
    HOOK_VALUE_SLACK,                                // Metres of rope to spare.
    HOOK_VALUE_REEL = HOOK_VALUE_SLACK + HOOK_HANDS, // 0 to 1 of the reel's top speed.
    HOOK_VALUE_COUNT = HOOK_VALUE_REEL + HOOK_HANDS,
};

enum {
    HOOK_MARK_CHECKPOINT,
    HOOK_MARK_GROUNDED,
    HOOK_MARK_SAY,   // For triggers_words.
    HOOK_MARK_POINT, // For triggers_place.
    HOOK_MARK_PHASE, // A hook_phase_t.
    HOOK_MARK_TARGET =
        HOOK_MARK_PHASE + HOOK_HANDS, // The grip that a shot would take, from 1, or 0.
    HOOK_MARK_COUNT = HOOK_MARK_TARGET + HOOK_HANDS,
};

extern const game_t hook_game;

static inline vec3_t hook_velocity(const snapshot_t *snapshot) {
    const float *parts = &snapshot->values[HOOK_VALUE_VELOCITY];
    return (vec3_t){parts[0], parts[1], parts[2]};
}
