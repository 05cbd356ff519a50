#include "sim/sway.h"

#include "sim/tick.h"

#define LEAN_LIMIT (75 * DEGREE)
#define CALM_SHARE 0.5f       // Of the limits, where there is no course to follow.
#define STEEPEST_DROP (-0.5f) // An anchor further below the level than this sine holds nobody up.
#define NEW_ANCHOR_GAP 1.0f   // Metres in a tick, which no swing covers.

// The dead zone lies below the greater of a speed and a share of the recent peak. A swing that is
// less round than that share has one at each end, and a rounder one is followed all the way round.
#define DEAD_SPEED 1.5f
#define DEAD_SHARE 0.6f
#define DEAD_EXIT 1.1f  // So that it is not left and entered by turns.
#define PEAK_FADE 0.08f // A second.
#define MIRROR_LIMIT (90 * DEGREE)

#define HEAD_EASE 2.5f // A second.

#define EASE_FIELD(member) FIELD(sway_tuning_t, member, FLOAT), .min = 0.5, .max = 60, .unit = "1/s"

static const field_t sway_fields[] = {
    {EASE_FIELD(aim_ease), .fallback = "6.9",
     .help = "How quickly its aim closes on the way out of an apex,"},
    {EASE_FIELD(angle_ease), .fallback = "3", .help = "its angle on its aim,"},
    {EASE_FIELD(rate_ease), .fallback = "8",
     .help = "and its rate of turn on the rate that this asks for."},
};
const schema_t sway_schema = {SCHEMA("camera", sway_tuning_t, sway_fields),
                              .help = "The swing camera."};

typedef struct {
    vec3_t up;    // The unit vector to the anchor.
    vec3_t ahead; // The velocity across the rope, as it would be with the rope stood upright.
    float speed, closing; // Across the rope, and along it.
} swing_t;

// Standing the rope upright makes a swing in one plane keep one yaw, however steeply it climbs.
static swing_t swing_measure(vec3_t up, vec3_t velocity) {
    vec3_t across = vec3_reject(velocity, up);
    return (swing_t){up, vec3_flat(vec3_along(across, up, -across.y / (1 + up.y))),
                     vec3_length(across), fabsf(vec3_dot(velocity, up))};
}

static void begin(sway_t *sway, float facing) {
    sway->phase = SWAY_HOLDING;
    sway->ticks = 0;
    sway->peak = 0;
    sway->heading = sway->aim = facing;
}

// A course that lies behind the player is a return swing, unless their head points away from the
// anchor. Then they have just left another swing, perhaps askew, and want to face into this one.
static bool rides_backwards(const sway_t *sway, const swing_t *swing) {
    vec3_t inward = vec3_flat(swing->up);
    bool head_away = vec3_dot(sway->head, inward) < -0.05f;
    return vec3_dot(swing->ahead, head_away ? inward : vec3_from_angles(sway->heading, 0)) < 0;
}

static void begin_pass(sway_t *sway, const swing_t *swing) {
    sway->phase = SWAY_FOLLOWING;
    sway->peak = swing->speed;
    sway->pass = (sway_pass_t){.reversal = rides_backwards(sway, swing) ? PI : 0};
    sway->aim = maths_wrap(vec3_yaw(swing->ahead) + sway->pass.reversal);
}

// Returns the rate at which the course curves.
static float follow_pass(sway_t *sway, const swing_t *swing) {
    sway_pass_t *pass = &sway->pass;
    float turn = maths_wrap(vec3_yaw(swing->ahead) + pass->reversal - sway->aim);
    // Only a bump turns so sharply.
    if (fabsf(turn) > PI / 4) {
        begin_pass(sway, swing);
        return 0;
    }
    pass->turned += turn;
    pass->ahead = vec3_add(pass->ahead, swing->ahead);
    pass->last = sway->aim = maths_wrap(vec3_yaw(swing->ahead) + pass->reversal);
    return turn * TICK_RATE;
}

// The way out of an apex mirrors the way in, across the upright plane through the rope.
static void pass_apex(sway_t *sway, const swing_t *swing) {
    float mirrored = maths_wrap(2 * vec3_yaw(swing->up) - sway->pass.last);
    bool is_apex = vec3_length(vec3_flat(swing->up)) > 0.1f &&
                   fabsf(maths_wrap(mirrored - sway->pass.last)) < MIRROR_LIMIT;
    sway->phase = is_apex ? SWAY_FALLING : SWAY_HOLDING;
    sway->pass.last = mirrored;
}

static void choose_phase(sway_t *sway, const swing_t *swing) {
    sway->peak = maxf(sway->peak * (1 - PEAK_FADE * TICK_SECONDS), swing->speed);
    float dead = maxf(DEAD_SPEED, sway->peak * DEAD_SHARE);
    bool following = sway->phase == SWAY_FOLLOWING;
    // On the way up a rope, what little there is across it means nothing.
    if (swing->speed * (following ? DEAD_EXIT : 1) < swing->closing)
        sway->phase = SWAY_HOLDING;
    else if (!following && swing->speed > dead * DEAD_EXIT)
        begin_pass(sway, swing);
    // A circle has no apex, and its forward directions have no mean.
    else if (following && swing->speed < dead)
        sway->phase = fabsf(sway->pass.turned) > PI ? SWAY_HOLDING : SWAY_RISING;
    else if (sway->phase == SWAY_RISING && swing->speed > sway->speed)
        pass_apex(sway, swing);
    sway->speed = swing->speed;
}

// Moves the aim, and returns the rate of turn that would keep up with the course.
static float take_aim(sway_t *sway, const sway_tuning_t *tuning, const swing_t *swing) {
    choose_phase(sway, swing);
    if (sway->phase == SWAY_FOLLOWING)
        return follow_pass(sway, swing);
    if (sway->phase == SWAY_HOLDING) {
        sway->aim = sway->heading;
        return 0;
    }
    const sway_pass_t *pass = &sway->pass;
    float goal = sway->phase == SWAY_RISING ? vec3_yaw(pass->ahead) + pass->reversal : pass->last;
    sway->aim =
        maths_wrap(sway->aim + maths_wrap(goal - sway->aim) * tuning->aim_ease * TICK_SECONDS);
    return 0;
}

// The most from which half of the greatest acceleration stops within that angle.
static float stoppable_rate(float angle) {
    return sqrtf(SWAY_ACCELERATION_LIMIT * maxf(angle, 0));
}

// The right rate for something that is `error` short of a goal that moves at `drift`.
static vec3_t wanted_rate(const sway_tuning_t *tuning, vec3_t error, vec3_t drift, float share) {
    float fastest = minf(stoppable_rate(vec3_length(error)), SWAY_RATE_LIMIT);
    vec3_t closing = vec3_limit(vec3_scale(error, tuning->angle_ease), fastest);
    return vec3_limit(vec3_add(drift, closing), SWAY_RATE_LIMIT * share);
}

// Only `share` of the limit may go to gaining speed or steering, but all of it to slowing down.
static vec3_t ease_rate(const sway_tuning_t *tuning, vec3_t rate, vec3_t wanted, float share) {
    const float hardest = SWAY_ACCELERATION_LIMIT;
    vec3_t push = vec3_limit(vec3_scale(vec3_sub(wanted, rate), tuning->rate_ease), hardest);
    vec3_t onward = vec3_unit(rate);
    vec3_t brake =
        vec3_scale(onward, clampf(vec3_dot(push, onward), -vec3_length(rate) * TICK_RATE, 0));
    push = vec3_add(brake, vec3_limit(vec3_sub(push, brake), hardest * share));
    return vec3_along(rate, push, TICK_SECONDS);
}

static float turn(sway_t *sway, const sway_tuning_t *tuning, float drift, float share) {
    vec3_t error = {.y = maths_wrap(sway->aim - sway->heading)};
    sway->spin = ease_rate(tuning, sway->spin,
                           wanted_rate(tuning, error, (vec3_t){.y = drift}, share), share);
    sway->heading = maths_wrap(sway->heading + sway->spin.y * TICK_SECONDS);
    return sway->spin.y * TICK_SECONDS;
}

static void lean(sway_t *sway, const sway_tuning_t *tuning, vec3_t goal, vec3_t drift,
                 float share) {
    vec3_t wanted = wanted_rate(tuning, vec3_sub(goal, sway->lean), drift, share);
    // The goal stops dead at the limit, so keeping pace with it must end sooner.
    vec3_t outward = vec3_unit(sway->lean);
    float excess = vec3_dot(wanted, outward) - stoppable_rate(LEAN_LIMIT - vec3_length(sway->lean));
    sway->lean_rate =
        ease_rate(tuning, sway->lean_rate, vec3_along(wanted, outward, -maxf(excess, 0)), share);
    sway->lean = vec3_along(sway->lean, sway->lean_rate, TICK_SECONDS);
}

// It fades as the anchor sinks below the player.
static vec3_t lean_toward(vec3_t anchor) {
    vec3_t up = vec3_unit(anchor);
    float angle = minf(PI / 2 - vec3_pitch(up), LEAN_LIMIT) * smoothstep(STEEPEST_DROP, 0, up.y);
    return vec3_scale(vec3_unit(vec3_flat(up)), angle);
}

static float come_upright(sway_t *sway, const sway_tuning_t *tuning) {
    const float unseen = 1e-4f;
    sway->phase = SWAY_RIGHTING;
    sway->aim = sway->heading;
    sway->head = vec3_scale(sway->head, 1 - HEAD_EASE * TICK_SECONDS);
    lean(sway, tuning, (vec3_t){0}, (vec3_t){0}, CALM_SHARE);
    float turned = turn(sway, tuning, 0, CALM_SHARE);
    if (vec3_length(sway->head) < 0.01f && fabsf(sway->spin.y) < unseen &&
        vec3_length(sway->lean) < unseen / 10 && vec3_length(sway->lean_rate) < unseen)
        *sway = (sway_t){0};
    return turned;
}

float sway_step(sway_t *sway, const sway_tuning_t *tuning, sway_mode_t mode, float facing,
                vec3_t to_anchor, vec3_t velocity) {
    vec3_t up = vec3_unit(to_anchor);
    if ((mode != SWAY_YAW && mode != SWAY_FULL) || vec3_dot(up, up) == 0 || up.y < STEEPEST_DROP)
        return come_upright(sway, tuning);
    if (sway->phase < SWAY_FOLLOWING || vec3_distance(to_anchor, sway->rope) > NEW_ANCHOR_GAP) {
        begin(sway, facing);
        sway->rope = to_anchor;
    }
    float age = sway->ticks++ * TICK_SECONDS;
    float share = lerpf(SWAY_ONSET_SHARE, 1, smoothstep(0, SWAY_ONSET_SECONDS, age));
    swing_t swing = swing_measure(up, velocity);
    float drift = take_aim(sway, tuning, &swing);
    // Players line up their next shot in the dead zone.
    float turned =
        turn(sway, tuning, drift, sway->phase == SWAY_FOLLOWING ? share : minf(share, CALM_SHARE));

    vec3_t goal = mode == SWAY_FULL ? lean_toward(to_anchor) : (vec3_t){0};
    vec3_t before = mode == SWAY_FULL ? lean_toward(sway->rope) : goal;
    lean(sway, tuning, goal, vec3_scale(vec3_sub(goal, before), TICK_RATE), share);
    sway->head = vec3_lerp(sway->head, vec3_flat(up), HEAD_EASE * TICK_SECONDS);
    sway->rope = to_anchor;
    return turned;
}

quat_t sway_tilt(const sway_t *sway) {
    return quat_from_axis(vec3_cross(VEC3_UP, vec3_unit(sway->lean)), vec3_length(sway->lean));
}
