#include "xr/vignette.h"

#include "core/system.h"

#define CLOSING 0.15f // Seconds from clear to full,
#define OPENING 0.7f  // and back.
// Anything faster is a cut or a snap, in which no motion is seen.
#define CUT_SPEED 120.0f
#define CUT_TURN (600 * DEGREE)

static float by_rate(float rate, float from, float full, float cut) {
    return rate < cut ? smoothstep(from, full, rate) : 0;
}

float vignette_follow(vignette_t *vignette, pose_t seat, int64_t time) {
    float seconds = (float)(time - vignette->time) / SECOND;
    if (vignette->time && seconds > 0) {
        float speed = vec3_distance(seat.position, vignette->seat.position) / seconds;
        float turn = quat_angle(seat.rotation, vignette->seat.rotation) / seconds;
        float wanted = maxf(by_rate(speed, 1, 16, CUT_SPEED),
                            by_rate(turn, 5 * DEGREE, 70 * DEGREE, CUT_TURN));
        vignette->strength = clampf(wanted, vignette->strength - seconds / OPENING,
                                    vignette->strength + seconds / CLOSING);
    }
    vignette->seat = seat;
    vignette->time = time;
    return vignette->strength;
}
