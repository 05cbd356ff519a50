// How a mount and its rider are posed at a moment. Places are within the racer's pose.
#pragma once
#include "games/race/report.h"
#include "scene/stance.h"
#include "scene/view.h"

#define TACK_GIRTH 0.4f // Half the width of the back that the tack's model fits.

// What a racer is doing. Zeroes are someone who sits still.
typedef struct {
    double seconds, distance;
    float speed, steer;
    float curve;    // Radians to the left in a metre.
    float aloft;    // From 0, on the ground, to 1.
    float falling;  // From 0, at the start of a leap, to 1.
    float jolt;     // From 0 to 1, after a landing or a bump.
    float swing;    // From 0 to 1 through an attack, and negative for one to the left.
    float reel;     // From a blow: -1 to the left, or 1.
    float dizzy;    // From 0 to 1.
    float unseated; // From 0, in the saddle, to 1, on the ground beside it.
    float risen;    // From 0, flat on their back, to 1, on their feet.
    float cheer;    // From 0 to 1.
} conduct_t;

typedef struct {
    stance_t stance;
    pose_t pose;
} posed_t;

// Of one racer in the moment's snapshot.
conduct_t conduct_of(const race_world_t *world, const moment_t *moment, int racer);
stance_t mount_stance(const rig_t *mount, const conduct_t *conduct);
// `seat` is where the mount's stance puts its bone of that name.
posed_t rider_pose(const rig_t *rider, const rig_t *mount, pose_t seat, const conduct_t *conduct);

static inline float mount_girth(const rig_t *mount) {
    return mount->bones[rig_bone(mount, "girth")].at.x;
}

static inline int mount_number(const race_world_t *world, const snapshot_t *snapshot, int racer) {
    return clampi(racer_marks(snapshot, racer)[RACER_MOUNT], 0, world->mounts.count - 1);
}
