// How the player's body is placed in the runtime's space, and how far it reaches.
#pragma once
#include "core/maths.h"

// Where the seat's origin is, which is the player's eyes at rest. Times are the runtime's. A zeroed
// one settles where the head is first seen.
typedef struct {
    vec3_t origin, before; // From `time` on, and until then.
    int64_t time;
    bool settled;
    float height; // Of a standing player's eyes above the floor, or 0.
} centre_t;

// The origin will move to the head once, at that time.
void centre_move(centre_t *centre, int64_t time);
// Likewise, and takes the player's height anew. `floor` is its y, or NaN for a seated player.
void centre_measure(centre_t *centre, int64_t time, vec3_t head, float floor);
// Whether a move is due, so that centre_settle should be called with a tracked head.
bool centre_is_due(const centre_t *centre, int64_t time);
// A standing player keeps their height, even if they crouch now. `floor` is NaN if unknown.
void centre_settle(centre_t *centre, vec3_t head, float floor);
// It may be asked of times in any order.
vec3_t centre_origin(const centre_t *centre, int64_t time);

// In metres.
typedef struct {
    float span; // From one to the other.
    float drop; // Below the eyes.
} shoulders_t;

// False unless the hands are where that head's shoulders could be.
bool shoulders_measure(pose_t head, const vec3_t hands[2], shoulders_t *out);
// Brings a hand that is reported beyond the arm's reach back to it. Hand 0 is the left.
vec3_t shoulders_limit(shoulders_t shoulders, pose_t head, int hand, vec3_t place);
// The head, turned only about the vertical.
pose_t head_level(pose_t head);
