#include "input/fusion.h"

#include "core/system.h"

#define LONGEST_STEP 0.25f // Seconds. The gyro tells nothing of a longer gap.
// How quickly the tilt follows gravity, per second.
#define PULL 0.6f
#define PULL_WHEN_STILL 4.0f
#define PULL_WITHOUT_GYRO 15.0f
// A controller that keeps within these for a while has been put down.
#define STILL_SPIN 0.03f
#define STILL_ACCELERATION 0.3f
#define STILL_SECONDS 0.5f
#define GREATEST_BIAS 0.1f

static void learn_bias(fusion_t *fusion, vec3_t acceleration, vec3_t spin, float seconds) {
    float part = minf(seconds / STILL_SECONDS, 1);
    bool still = vec3_distance(spin, fusion->usual_spin) < STILL_SPIN &&
                 vec3_distance(acceleration, fusion->usual_acceleration) < STILL_ACCELERATION &&
                 vec3_length(spin) < GREATEST_BIAS;
    fusion->usual_spin = vec3_lerp(fusion->usual_spin, spin, part);
    fusion->usual_acceleration = vec3_lerp(fusion->usual_acceleration, acceleration, part);
    fusion->still = still ? fusion->still + seconds : 0;
    if (fusion->still > STILL_SECONDS)
        fusion->bias = vec3_lerp(fusion->bias, fusion->usual_spin, part);
}

// Tilts it this part of the way to where the acceleration points up.
static quat_t level(quat_t turn, vec3_t acceleration, float part) {
    vec3_t up = vec3_unit(quat_rotate(turn, acceleration)), axis = vec3_cross(up, VEC3_UP);
    float sine = vec3_length(axis);
    quat_t tilt = quat_from_axis(sine > 1e-6f ? vec3_unit(axis) : VEC3_AHEAD,
                                 maths_atan2(sine, up.y) * minf(part, 1));
    return quat_unit(quat_mul(tilt, turn));
}

// In a swing the accelerometer feels the arm more than gravity, and is not trusted.
static float pull(const fusion_t *fusion, vec3_t acceleration) {
    if (!fusion->spins)
        return PULL_WITHOUT_GYRO;
    float trust = 1 - smoothstep(0.05f, 0.3f, fabsf(vec3_length(acceleration) / GRAVITY - 1));
    return trust * (fusion->still > STILL_SECONDS ? PULL_WHEN_STILL : PULL);
}

static void step(fusion_t *fusion, vec3_t acceleration, vec3_t spin, float seconds) {
    fusion->spins = fusion->spins || vec3_length(spin) > 0;
    learn_bias(fusion, acceleration, spin, seconds);
    spin = vec3_sub(spin, fusion->bias);
    quat_t turned =
        quat_mul(fusion->turn, quat_from_axis(vec3_unit(spin), vec3_length(spin) * seconds));
    fusion->turn = level(turned, acceleration, pull(fusion, acceleration) * seconds);
}

void fusion_report(fusion_t *fusion, report_t motion, report_sink_t sink) {
    motion.kind = REPORT_MOTION;
    sink.take(sink.context, &motion);
    float felt = vec3_length(motion.acceleration);
    if (!isfinite(felt + vec3_length(motion.spin)) || (felt == 0 && fusion->time == 0))
        return;
    float seconds = maxf((float)(motion.time - fusion->time) / SECOND, 0);
    if (fusion->time == 0 || seconds > LONGEST_STEP)
        fusion->turn = level(quat_unit(fusion->turn), motion.acceleration, 1);
    else
        step(fusion, motion.acceleration, motion.spin, seconds);
    fusion->time = motion.time;
    motion.kind = REPORT_ORIENTATION;
    motion.orientation = fusion->turn;
    sink.take(sink.context, &motion);
}
