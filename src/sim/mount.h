// How a horse moves through a land, on its hooves or its wings. It is driven by impulses, corrects
// its own drift, and keeps within the land's bound and ceiling.
#pragma once
#include "sim/body.h"
#include "sim/land.h"
#include "sim/motor.h"

#define MOUNT_RADIUS 0.75f
#define MOUNT_MIDDLE 1.3f // Above its feet.
#define MOUNT_ROOM 0.92f  // The share of the land's bound within which it goes where it is asked.

typedef struct {
    float speed, drag, drift, turn_rate;
} medium_t;

typedef struct {
    motor_tuning_t motor;
    medium_t ground, air;
    float gravity, response, brake, wading;
    // These stay zero for one that cannot fly.
    float glide, leap, walk, steepest;
} mount_tuning_t;

// What it is asked to do in one tick.
typedef struct {
    float push;   // The size of a new impulse, or 0.
    float turn;   // From -1, for its tightest turn to the right, to 1.
    float pitch;  // In the air, the angle to climb at.
    float spread; // Of its wings, from 0 to 1.
    float brake;  // On the ground, from 0 to 1.
} urge_t;

PADDING_FORBIDDEN
typedef struct {
    body_t body;
    motor_t motor;
    float yaw, pitch;
    float turn;       // As an urge's, which it eases toward.
    float since_push; // Seconds, up to a minute.
    int32_t grounded;
} mount_t;
PADDING_ALLOWED

// Speeds are 0 unless it happened in this tick.
typedef struct {
    float landing, bump;
} jolt_t;

extern const schema_t medium_schema;

// At rest.
mount_t mount_place(const land_t *land, vec3_t feet, float yaw);
jolt_t mount_step(mount_t *mount, const mount_tuning_t *tuning, const land_t *land, urge_t urge);
// The height of what feet here would stand on: the terrain, or a prop just above or below them.
float mount_floor(const land_t *land, vec3_t feet);
// Whether anything too steep to walk up is within that much of a move.
bool mount_blocked(const mount_t *mount, const land_t *land, vec3_t motion);
// From 1, just after an impulse, to 0 once its wings no longer bear it up.
float mount_vigour(const mount_t *mount);
// In radians a second, at a `turn` of 1.
float mount_turn_rate(const mount_t *mount, const mount_tuning_t *tuning);

static inline vec3_t mount_middle(const mount_t *mount) {
    return vec3_along(mount->body.feet, VEC3_UP, MOUNT_MIDDLE);
}

static inline bool mount_is_winged(const mount_tuning_t *tuning) {
    return tuning->leap > 0;
}

static inline bool mount_wades(vec3_t feet) {
    return feet.y < -0.1f;
}
