// What Hook's rules report, in events and snapshots. All of these numbers are stored in recordings:
// add at the end of a list, and never reorder one.
#pragma once
#include "games/hook/level.h"

enum { HOOK_LEFT, HOOK_RIGHT, HOOK_HANDS };

// The eyes are this far above the feet, and the ropes end this far above them.
#define HOOK_EYE_HEIGHT 1.6f
#define HOOK_HIP_HEIGHT 0.9f

enum {
    // The subject of these is the hand.
    HOOK_EVENT_FIRE = EVENT_GAME, // place: where the shot will end
    HOOK_EVENT_ATTACH,            // place: the anchor, value: the rope's length
    HOOK_EVENT_BOUNCE,            // place: where it struck, value: the material
    HOOK_EVENT_MISS,              // place: where its range ran out
    HOOK_EVENT_RELEASE,           // place: the anchor, value: the player's speed
    HOOK_EVENT_REEL,              // Reeling begins.
    HOOK_EVENT_BOTH,              // Both hooks now hold.
    // The subject of these is the material.
    HOOK_EVENT_STEP, // place: the feet, value: which foot
    HOOK_EVENT_JUMP, // place: the feet
    HOOK_EVENT_LAND, // place: the feet, value: the speed of the impact
    HOOK_EVENT_BUMP, // Into anything but a floor. place: the contact, value: the speed
    // And of these, the checkpoint.
    HOOK_EVENT_FALL,    // Into the mist, or by choice. A respawn follows.
    HOOK_EVENT_RESPAWN, // place: the feet
    // And of these, the hand again.
    HOOK_EVENT_TAUT,  // A vine will stretch no further. place: its bulb
    HOOK_EVENT_FLING, // A vine begins to throw. place: its bulb, value: the speed that it will give
    HOOK_EVENT_CUT,   // A platform cuts the rope. place: the cut
    HOOK_EVENT_HAUL,  // Reeling begins to move a platform. place: the platform
    HOOK_EVENT_DIARY, // One is found. subject: which, place: where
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
    // Only with a tracked head, or hand. Otherwise they stay as they were, at no cost to record.
    HOOK_POSE_SEAT = HOOK_POSE_TIP + HOOK_HANDS,
    HOOK_POSE_HAND,
    HOOK_POSE_COUNT = HOOK_POSE_HAND + HOOK_HANDS,
};

enum {
    HOOK_VALUE_VELOCITY,                             // x, y and z.
    HOOK_VALUE_FADE = HOOK_VALUE_VELOCITY + 3,       // 0 to 1, into the mist and back at a respawn.
    HOOK_VALUE_SLACK,                                // Metres of rope to spare.
    HOOK_VALUE_REEL = HOOK_VALUE_SLACK + HOOK_HANDS, // 0 to 1 of the reel's top speed.
    // With a tracked head, how far the aim goes before it meets anything or its range runs out.
    HOOK_VALUE_AIM = HOOK_VALUE_REEL + HOOK_HANDS,
    // How far each bulb, and each platform, is from its rest: x, y and z.
    HOOK_VALUE_VINES = HOOK_VALUE_AIM + HOOK_HANDS,
    HOOK_VALUE_PLATFORMS = HOOK_VALUE_VINES + 3 * HOOK_VINE_LIMIT,
    HOOK_VALUE_COUNT = HOOK_VALUE_PLATFORMS + 3 * HOOK_PLATFORM_LIMIT,
};

enum {
    HOOK_MARK_CHECKPOINT,
    HOOK_MARK_GROUNDED,
    HOOK_MARK_SAY,   // For triggers_words.
    HOOK_MARK_POINT, // For triggers_place.
    HOOK_MARK_PHASE, // A hook_phase_t.
    HOOK_MARK_TARGET =
        HOOK_MARK_PHASE + HOOK_HANDS, // The grip that a shot would take, from 1, or 0.
    HOOK_MARK_GRIP = HOOK_MARK_TARGET + HOOK_HANDS,  // The grip that it holds, from 1, or 0.
    HOOK_MARK_TRACKED = HOOK_MARK_GRIP + HOOK_HANDS, // A bit for each tracked_t.
    HOOK_MARK_DIARIES,                               // A bit for each that is found.
    HOOK_MARK_DIARY,                                 // The latest found, from 1, or 0,
    HOOK_MARK_DIARY_TICK,                            // and when.
    HOOK_MARK_MOVED, // A bit for each vine that this player has moved, then for each platform.
    HOOK_MARK_COUNT,
};

extern const game_t hook_game;

// Three values, from that one on.
static inline vec3_t hook_vector(const snapshot_t *snapshot, int first) {
    const float *parts = &snapshot->values[first];
    return (vec3_t){parts[0], parts[1], parts[2]};
}

static inline vec3_t hook_velocity(const snapshot_t *snapshot) {
    return hook_vector(snapshot, HOOK_VALUE_VELOCITY);
}
