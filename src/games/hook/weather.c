// The parts of a level that move by themselves. They are functions of time, so views need no record
// of them.
#include "games/hook/level.h"

// From 0 up to 1, and as fine after twelve hours as at the start.
static float cycle(double seconds, float period, float phase) {
    double turns = seconds / period + phase;
    return (float)(turns - floor(turns));
}

vec3_t hook_drifter_place(const hook_drifter_t *drifter, double seconds) {
    if (drifter->mover)
        return vec3_add(drifter->at, mover_shift(drifter->mover, seconds));
    float angle = TAU * cycle(seconds, drifter->period, drifter->phase);
    vec3_t place = vec3_along(drifter->at, drifter->sway, maths_sin(angle));
    return vec3_along(place, drifter->orbit, maths_cos(angle));
}

vec3_t hook_drifter_velocity(const hook_drifter_t *drifter, double seconds) {
    if (drifter->mover)
        return mover_velocity(drifter->mover, seconds);
    float angle = TAU * cycle(seconds, drifter->period, drifter->phase);
    vec3_t turning =
        vec3_along(vec3_scale(drifter->sway, maths_cos(angle)), drifter->orbit, -maths_sin(angle));
    return vec3_scale(turning, TAU / drifter->period);
}

float hook_wind_strength(const hook_wind_t *wind, double seconds) {
    if (wind->period == 0)
        return 1;
    float through = cycle(seconds, wind->period, wind->phase);
    return smoothstep(0, 0.08f, through) - smoothstep(0.5f, 0.58f, through);
}

float hook_zone_depth(const hook_zone_t *zone, vec3_t point) {
    vec3_t offset = vec3_sub(point, zone->at);
    // Most points are far from most zones, and need not be turned to show it.
    float far = vec3_length(offset) - vec3_length(zone->size) / 2;
    if (far > 20)
        return -far;
    if (zone->yaw != 0)
        offset = quat_rotate(quat_from_axis(VEC3_UP, -zone->yaw * DEGREE), offset);
    float across = minf(zone->size.x / 2 - fabsf(offset.x), zone->size.z / 2 - fabsf(offset.z));
    return minf(across, zone->size.y / 2 - fabsf(offset.y));
}
