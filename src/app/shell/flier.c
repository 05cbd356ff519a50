#include "app/shell/flier.h"

#define SPEED 22.0f
#define EASE 0.05f // The share of a change of speed that a tick makes.
#define PITCH_LIMIT (88 * DEGREE)

flier_t flier_make(sampler_t sampler, pose_t eyes, int64_t now) {
    float yaw = vec3_yaw(quat_rotate(eyes.rotation, VEC3_AHEAD)), pitch = -10 * DEGREE;
    vec3_t position = vec3_along(eyes.position, vec3_from_angles(yaw, pitch), -4.5f);
    return (flier_t){sampler, position, .yaw = yaw, .pitch = pitch, .time = now};
}

bool flier_uses(const flier_t *flier, channel_t channel) {
    const bindings_t *bindings = &flier->sampler.bindings;
    int control = bindings_find(bindings, channel);
    return control >= 0 && !bindings->game->controls[control].buttons;
}

static void step(flier_t *flier) {
    input_t input = sampler_take(&flier->sampler, flier->time);
    flier->yaw = maths_wrap(flier->yaw + input_turn(&input, AXIS_YAW));
    flier->pitch = clampf(flier->pitch + input_turn(&input, AXIS_PITCH), -PITCH_LIMIT, PITCH_LIMIT);
    vec3_t push = {input_stick(&input, AXIS_RIGHT), 0, -input_stick(&input, AXIS_FORWARD)};
    vec3_t wanted = vec3_scale(quat_rotate(flier_pose(flier).rotation, vec3_limit(push, 1)), SPEED);
    flier->velocity = vec3_lerp(flier->velocity, wanted, EASE);
    flier->position = vec3_along(flier->position, flier->velocity, TICK_SECONDS);
}

void flier_advance(flier_t *flier, int64_t now) {
    if (now - flier->time > SECOND / 4)
        flier->time = now - SECOND / 4;
    while (now - flier->time >= SECOND / TICK_RATE) {
        flier->time += SECOND / TICK_RATE;
        step(flier);
    }
}

pose_t flier_pose(const flier_t *flier) {
    return (pose_t){flier->position, quat_from_angles(flier->yaw, flier->pitch)};
}
