#include "sim/pace.h"

#include "sim/tick.h"

// In thighs' lengths: how far one leg must lead the other, forwards and upwards together, and how
// far a foot must have risen. A twist of the hips puts a knee ahead too, but lifts nothing.
#define STEP 0.56f
#define LIFT 0.15f
// Seconds between steps.
#define SLOWEST 1.6f
#define JOG 0.4f
#define QUICKEST 0.2f
#define OVERDUE 1.5f // Times the latest interval. By then they have stopped.
#define EASING (TICK_SECONDS / 0.25f)

static void steady_legs(pace_t *pace, const skeleton_t *skeleton) {
    steadied_step(&pace->hips, skeleton, JOINT_HIP + SIDE_LEFT, JOINT_HIP + SIDE_RIGHT);
    steadied_step(&pace->feet, skeleton, JOINT_ANKLE + SIDE_LEFT, JOINT_ANKLE + SIDE_RIGHT);
    for (int side = 0; side < SIDE_COUNT; side++)
        steadied_step(&pace->thighs[side], skeleton, JOINT_HIP + side, JOINT_KNEE + side);
}

// Walking begins with a second step, by the other leg, that follows in good time.
static void follow_legs(pace_t *pace) {
    vec3_t left = pace->thighs[SIDE_LEFT].value, right = pace->thighs[SIDE_RIGHT].value;
    float length = maxf((vec3_length(left) + vec3_length(right)) / 2, 1e-3f);
    vec3_t parting = vec3_sub(right, left);
    vec3_t ahead = vec3_unit(vec3_cross(VEC3_UP, pace->hips.value));
    float rise = (pace->feet.known ? pace->feet.value.y : 2 * parting.y) / length;
    float lead = vec3_dot(parting, ahead) / length + rise / 2;
    pace->lift = maxf(pace->lift, fabsf(rise));
    // A tracker that cannot see the legs may guess that the knees are above the hips.
    bool stands = left.y < 0 && right.y < 0;
    if (!stands || fabsf(lead) < STEP || lead * pace->lead > 0 || pace->lift < LIFT)
        return;
    bool follows = pace->lead != 0 && pace->since >= QUICKEST && pace->since <= SLOWEST;
    pace->interval = follows ? pace->since : 0;
    pace->lead = lead < 0 ? -1 : 1;
    pace->since = pace->lift = 0;
}

float pace_step(pace_t *pace, const skeleton_t *skeleton) {
    steady_legs(pace, skeleton);
    if (pace->hips.known && pace->thighs[SIDE_LEFT].known && pace->thighs[SIDE_RIGHT].known)
        follow_legs(pace);
    pace->since = minf(pace->since + TICK_SECONDS, 2 * SLOWEST);
    bool walking = pace->since < minf(OVERDUE * pace->interval, SLOWEST);
    float wanted = walking ? minf(JOG / pace->interval, 1) : 0;
    pace->speed += clampf(wanted - pace->speed, -EASING, EASING);
    return pace->speed;
}
