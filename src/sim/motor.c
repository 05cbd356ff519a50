#include "sim/motor.h"

#include "core/maths.h"
#include "sim/tick.h"

static const field_t height_fields[] = {{.type = FIELD_FLOAT, .max = 100}};
static const schema_t height_schema = {SCHEMA("height", float, height_fields), .help = "A number."};

static const field_t fields[] = {
    {FIELD(motor_tuning_t, impulse, FLOAT), .fallback = "5", .min = 0.1, .max = 50, .unit = "m/s",
     .help = "The speed that a full flap or shake adds in all."},
    {FIELD(motor_tuning_t, seconds, FLOAT), .fallback = "1", .min = 0.1, .max = 3, .unit = "s",
     .help = "How long it pushes for."},
    {FIELD(motor_tuning_t, curve, LIST), .schema = &height_schema, .min = 2, .max = 16,
     .fallback = "[1, 0.8, 0.4, 0.15, 0]",
     .help = "How hard it pushes at even steps through that time. Only the shape matters."},
};
const schema_t motor_schema = {SCHEMA("motor", motor_tuning_t, fields),
                               .help = "Turns each gesture into speed."};

void motor_push(motor_t *motor, float size) {
    motor->sizes[motor->next] = size;
    motor->ages[motor->next] = 0;
    motor->next = (motor->next + 1) % MOTOR_LIMIT;
}

// The area under the curve, as far as `share` of the way along it.
static float area(const motor_tuning_t *tuning, float share) {
    const float *heights = tuning->curve.items;
    float sum = 0, end = share * (tuning->curve.count - 1);
    for (int i = 0; i + 1 < tuning->curve.count; i++) {
        float width = clampf(end - i, 0, 1);
        sum += width * lerpf(heights[i], heights[i + 1], width / 2);
    }
    return sum;
}

float motor_step(motor_t *motor, const motor_tuning_t *tuning) {
    float spent = 0, whole = area(tuning, 1);
    for (int i = 0; i < MOTOR_LIMIT; i++) {
        if (motor->sizes[i] == 0 || motor->ages[i] >= tuning->seconds)
            continue;
        float before = area(tuning, motor->ages[i] / tuning->seconds);
        motor->ages[i] += TICK_SECONDS;
        spent += motor->sizes[i] * (area(tuning, motor->ages[i] / tuning->seconds) - before);
    }
    return whole > 0 ? tuning->impulse * spent / whole * TICK_RATE : 0;
}
