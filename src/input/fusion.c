#include "input/fusion.h"

#include "core/system.h"

#define LONGEST_STEP 0.25f // Seconds. The gyro tells nothing of a longer gap.
// Seconds over which acceleration is averaged. A hand goes nowhere in the end, so however it
// swings, what is left is gravity.
#define AVERAGING 1.5f
#define AVERAGING_WITHOUT_GYRO 0.03f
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

// Tilts it until the average acceleration points up.
static void level(fusion_t *fusion, vec3_t acceleration, float part) {
    vec3_t *averages = fusion->averages;
    averages[0] = vec3_lerp(averages[0], quat_rotate(fusion->turn, acceleration), part);
    averages[1] = vec3_lerp(averages[1], averages[0], part);
    vec3_t up = vec3_unit(averages[1]), axis = vec3_cross(up, VEC3_UP);
    float sine = vec3_length(axis);
    quat_t tilt =
        quat_from_axis(sine > 1e-6f ? vec3_unit(axis) : VEC3_AHEAD, maths_atan2(sine, up.y));
    fusion->turn = quat_unit(quat_mul(tilt, fusion->turn));
    for (int i = 0; i < COUNT_OF(fusion->averages); i++)
        averages[i] = quat_rotate(tilt, averages[i]);
}

static void begin(fusion_t *fusion, vec3_t acceleration) {
    fusion->turn = quat_unit(fusion->turn);
    fusion->age = 0;
    level(fusion, acceleration, 1);
}

// At first the average is over a short time, so that a start in mid-swing is soon forgotten.
static void step(fusion_t *fusion, vec3_t acceleration, vec3_t spin, float seconds) {
    fusion->spins = fusion->spins || vec3_length(spin) > 0;
    fusion->age += seconds;
    learn_bias(fusion, acceleration, spin, seconds);
    spin = vec3_sub(spin, fusion->bias);
    fusion->turn =
        quat_mul(fusion->turn, quat_from_axis(vec3_unit(spin), vec3_length(spin) * seconds));
    float averaging =
        clampf(fusion->spins ? fusion->age / 3 : 0, AVERAGING_WITHOUT_GYRO, AVERAGING);
    level(fusion, acceleration, seconds / (averaging + seconds));
}

void fusion_report(fusion_t *fusion, report_t motion, report_sink_t sink) {
    motion.kind = REPORT_MOTION;
    sink.take(sink.context, &motion);
    float felt = vec3_length(motion.acceleration);
    if (!(felt <= GREATEST_MOTION && vec3_length(motion.spin) <= GREATEST_MOTION) ||
        (felt == 0 && fusion->time == 0))
        return;
    float seconds = maxf((float)(motion.time - fusion->time) / SECOND, 0);
    if (fusion->time == 0 || seconds > LONGEST_STEP)
        begin(fusion, motion.acceleration);
    else
        step(fusion, motion.acceleration, motion.spin, seconds);
    fusion->time = motion.time;
    motion.kind = REPORT_ORIENTATION;
    motion.orientation = fusion->turn;
    sink.take(sink.context, &motion);
}
