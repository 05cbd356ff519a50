// An impulse motor: each impulse is spent over some time, along a curve, and they add up.
#pragma once
#include "core/schema.h"

enum { MOTOR_LIMIT = 16 }; // Impulses at once. A further one takes the place of the oldest.

typedef struct {
    float impulse, seconds;
    LIST_OF(float) curve;
} motor_tuning_t;

PADDING_FORBIDDEN
// It starts zeroed.
typedef struct {
    float sizes[MOTOR_LIMIT], ages[MOTOR_LIMIT];
    int32_t next;
} motor_t;
PADDING_ALLOWED

extern const schema_t motor_schema;

// One of size 1 adds the tuning's `impulse` to the speed in all, whatever the curve.
void motor_push(motor_t *motor, float size);
// Advances a tick, and returns the acceleration.
float motor_step(motor_t *motor, const motor_tuning_t *tuning);
