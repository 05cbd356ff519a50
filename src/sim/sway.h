// The swing camera: how a seat turns and leans to follow a swing. The head points at the anchor and
// the body faces along the swing, but a return swing is ridden backwards. A zeroed one is at rest.
#pragma once
#include "core/schema.h"
#include "sim/input.h"

// The turn and the lean each keep to these, a second and a second squared.
#define SWAY_RATE_LIMIT (120 * DEGREE)
#define SWAY_ACCELERATION_LIMIT (200 * DEGREE)
// A swing begins with this share of those limits, and has them whole after this many seconds.
#define SWAY_ONSET_SHARE 0.25f
#define SWAY_ONSET_SECONDS 1.2f

// How quickly, a second, one thing closes on another.
typedef struct {
    float aim_ease, angle_ease, rate_ease;
} sway_tuning_t;

extern const schema_t sway_schema;

typedef enum {
    SWAY_RESTING,
    SWAY_RIGHTING, // Off the rope, and coming upright.
    SWAY_FOLLOWING,
    // The dead zone, where the player is too slow for their velocity to say which way is forward.
    SWAY_RISING,  // To the apex.
    SWAY_FALLING, // From it.
    SWAY_HOLDING, // With no apex to go by.
} sway_phase_t;

PADDING_FORBIDDEN
// The stretch of a swing between two dead zones. Its angles are yaws.
typedef struct {
    float reversal; // PI if it is ridden backwards, else 0.
    float turned;   // How far its course has curved.
    vec3_t ahead;   // The sum of its forward velocities.
    float last;     // The way that it faced at its end. Past the apex, the mirror image of that.
} sway_pass_t;

typedef struct {
    int32_t phase; // A sway_phase_t.
    int32_t ticks; // Since the swing began.
    vec3_t rope;   // To the anchor, in the last tick.
    vec3_t head; // The level part of the way that the body's head points, even if no lean is shown.
    float speed, peak; // Across the rope: in the last tick, and the most of late.
    sway_pass_t pass;
    // The body's yaw, and the yaw that it is making for. The player's own turning moves neither.
    float heading, aim;
    vec3_t spin; // Its y is the rate of turn.
    // Level vectors that point where the head tips, and are as long as the angle.
    vec3_t lean, lean_rate;
} sway_t;
PADDING_ALLOWED

// Advances a tick, and returns how far the seat turns left. `facing` is the yaw of the player's
// body.
float sway_step(sway_t *sway, const sway_tuning_t *tuning, sway_mode_t mode, float facing,
                vec3_t to_anchor, vec3_t velocity);
// Leans what was upright.
quat_t sway_tilt(const sway_t *sway);
