#include "input/wheel.h"

#include "core/system.h"

#define DEAD_LEAN (2.5f * DEGREE)
#define FULL_LEAN (35 * DEGREE)
// A sensor cannot tell a push from a lean. While it is jolted it is averaged for long enough for
// the strokes to cancel out.
#define CALM_SECONDS 0.018f
#define JOLTED_SECONDS 0.5f
#define ONSET_SECONDS 0.08f
#define JOLT 0.35f // In g, either side of 1.
#define SETTLING (SECOND / 4)
#define PEAK 1.9f
#define TROUGH 1.4f
#define STROKE (SECOND / 8) // The least between two shakes.

#define STEADY_SECONDS 0.4f
#define TREMBLE 0.05f    // Radians.
#define ON_ITS_SIDE 0.7f // The sine of more than anybody would call level.
#define NEARLY_LEVEL 0.4f

#define LAP 0.55f // Metres below the eyes.
#define LEAST_SPAN 0.15f
#define BRISK 1.2f // Hands at this many metres a second count as feeling 1 g more.

void wheel_level(wheel_t *wheel, levelling_t levelling) {
    wheel->levelling = levelling;
    wheel->steady = 0;
}

// How far its right end is down, as a sine. Tipping it towards the player changes nothing.
static float dip(const wheel_t *wheel, vec3_t up, bool sideways) {
    int top = wheel->top ? wheel->top : sideways;
    return clampf(top ? -up.z * (float)top : -up.x, -1, 1);
}

// A gamepad may be steered as far as its side, so it is judged only while it is being calibrated.
static void find_top(wheel_t *wheel, bool sideways) {
    if ((sideways || wheel->top || wheel->levelling) && fabsf(wheel->up.x) > ON_ITS_SIDE)
        wheel->top = wheel->up.x > 0 ? 1 : -1;
    else if (wheel->levelling == LEVELLING_ASKED && fabsf(wheel->up.z) > ON_ITS_SIDE)
        wheel->top = 0;
}

static void calibrate(wheel_t *wheel, holding_t holding, float seconds) {
    bool asked = wheel->levelling == LEVELLING_ASKED;
    bool fit =
        fabsf(dip(wheel, wheel->up, holding.sideways)) < (asked ? ON_ITS_SIDE : NEARLY_LEVEL) &&
        (asked || !holding.busy);
    if (!fit || vec3_length(vec3_sub(wheel->up, wheel->usual)) > TREMBLE) {
        wheel->usual = wheel->up;
        wheel->steady = 0;
        return;
    }
    wheel->steady += seconds;
    wheel->usual = vec3_lerp(wheel->usual, wheel->up, seconds / maxf(wheel->steady, 1e-3f));
    if (wheel->steady < STEADY_SECONDS)
        return;
    wheel->zero = wheel->usual;
    wheel->levelling = LEVELLING_NONE;
}

static bool is_shake(wheel_t *wheel, holding_t holding) {
    bool shake = holding.force > PEAK && !wheel->peaked && holding.time - wheel->shaken >= STROKE;
    wheel->peaked = holding.force > (wheel->peaked ? TROUGH : PEAK);
    wheel->shaken = shake ? holding.time : wheel->shaken;
    return shake;
}

static bool is_calm(const wheel_t *wheel, int64_t time) {
    return !wheel->jolted || time - wheel->jolted > SETTLING;
}

static void smooth(wheel_t *wheel, holding_t holding, float seconds) {
    vec3_t *averages = wheel->averages;
    bool jolt = fabsf(holding.force - 1) > JOLT;
    // A stroke has begun before it is known for one.
    if (jolt && is_calm(wheel, holding.time))
        averages[0] = averages[1] = wheel->earlier;
    wheel->jolted = jolt ? holding.time : wheel->jolted;
    float span = is_calm(wheel, holding.time) ? CALM_SECONDS : JOLTED_SECONDS;
    float part = wheel->time ? seconds / (seconds + span) : 1;
    averages[0] = vec3_lerp(averages[0], holding.up, part);
    averages[1] = vec3_lerp(averages[1], averages[0], part);
    part = wheel->time ? seconds / (seconds + ONSET_SECONDS) : 1;
    wheel->earlier = vec3_lerp(wheel->earlier, averages[1], part);
    wheel->up = vec3_unit(averages[1]);
}

bool wheel_follow(wheel_t *wheel, holding_t holding) {
    float seconds = clampf((float)(holding.time - wheel->time) / SECOND, 0, 0.1f);
    smooth(wheel, holding, seconds);
    bool calm = is_calm(wheel, holding.time);
    wheel->time = holding.time > wheel->time ? holding.time : wheel->time;
    if (calm)
        find_top(wheel, holding.sideways);
    if (calm && wheel->levelling)
        calibrate(wheel, holding, seconds);
    float lean = asinf(dip(wheel, wheel->up, holding.sideways)) -
                 asinf(dip(wheel, wheel->zero, holding.sideways));
    wheel->steer =
        copysignf(clampf((fabsf(lean) - DEAD_LEAN) / (FULL_LEAN - DEAD_LEAN), 0, 1), lean);
    return is_shake(wheel, holding);
}

bool handwheel_follow(handwheel_t *hands, const tracked_pose_t poses[TRACKED_COUNT], int64_t time) {
    pose_t left = {0}, right = {0};
    bool both = tracked_unpack(&poses[TRACKED_LEFT], &left) &&
                tracked_unpack(&poses[TRACKED_RIGHT], &right);
    vec3_t middle = vec3_lerp(left.position, right.position, 0.5f);
    vec3_t across = vec3_sub(right.position, left.position);
    if (!both || middle.y < -LAP || middle.z > 0 || vec3_length(across) < LEAST_SPAN) {
        *hands = (handwheel_t){0};
        return false;
    }
    float seconds = (float)(time - hands->wheel.time) / SECOND;
    if (seconds <= 0)
        return false;
    float speed = hands->wheel.time ? vec3_length(vec3_sub(middle, hands->middle)) / seconds : 0;
    float rise = vec3_unit(across).y;
    hands->middle = middle;
    return wheel_follow(
        &hands->wheel,
        (holding_t){time, {rise, sqrtf(maxf(1 - rise * rise, 0)), 0}, 1 + speed / BRISK});
}
