// A play of Sword: the countdown, the cannon, and melons that are cut or missed.
#pragma once
#include "core/random.h"
#include "games/sword/wielder.h"
#include "games/sword/world.h"

// More than the quickest cannon keeps in the air.
enum { MELON_LIMIT = 24, TRAIL_TICKS = 2 };

PADDING_FORBIDDEN
typedef struct {
    int32_t shot; // The tick, or 0 once it is cut or missed.
    int32_t number;
    vec3_t aim;
} melon_t;

typedef struct {
    random_t random;
    int32_t ticks, shots, cut, missed;
    melon_t melons[MELON_LIMIT];
    int32_t fuse; // Ticks until the next shot,
    vec3_t aim;   // and where that will go, for a right hand.
    quat_t barrel;

    wielder_t wielder;
    vec3_t camera;
    pose_t blades[SWORD_TRAIL * TRAIL_TICKS + 1]; // The latest first.
    float vigour;                                 // The tip's speed, which dies away gently.
    int32_t swishing;
} sword_state_t;
PADDING_ALLOWED

typedef struct {
    random_t random;
    vec3_t direction;
    int32_t planned; // One more than the number of the melon that the rest is for.
    float when;      // The second at which the blade is to pass
    vec3_t through;  // this direction,
    vec3_t axis;     // turning about this.
} sword_pilot_t;

void sword_start(void *own, const void *world, uint64_t seed);
outcome_t sword_step(void *own, const void *built, const input_t *inputs, event_list_t *events);
void sword_snapshot(const void *own, const void *built, snapshot_t *out);
input_t sword_pilot(void *memory, const void *own, const void *built, uint64_t seed);
