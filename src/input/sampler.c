#include "input/sampler.h"

#include "input/gamepad.h"

#define MOUSE_TURN (0.11f / 360 * TURN_FULL)              // For each count of the mouse.
#define STICK_TURN (200.0f / 360 * TURN_FULL / TICK_RATE) // In a tick, pushed all the way.
#define KEY_TURN (150.0f / 360 * TURN_FULL / TICK_RATE)
#define PITCH_SHARE 0.7f // There is less to see up and down.
#define KEY_RAMP 0.3f    // Seconds. Keys start slowly, so that a tap can aim.
#define SNAP_PUSH 0.6f
#define SNAP_RELEASE 0.3f

enum { EDGE_LIMIT = 4 }; // Past this, a bouncing switch would leave the rules lagging.

sampler_t sampler_make(const bindings_t *bindings, feel_t feel) {
    return (sampler_t){*bindings, feel};
}

static float pitch_sign(const sampler_t *sampler) {
    return sampler->feel.inverted ? -1 : 1;
}

// The mouse's counts in a full turn, or 0 unless it is a gun.
static int gun_counts(const sampler_t *sampler) {
    const feel_t *feel = &sampler->feel;
    if (!(sampler->bindings.game->senses & SENSE_GUN))
        return 0;
    if (feel->turn_counts || !feel->tracking)
        return feel->turn_counts;
    return maths_round(TURN_FULL / (MOUSE_TURN * feel->mouse));
}

static void feed_motion(sampler_t *sampler, const reading_t *reading) {
    float turn = MOUSE_TURN * sampler->feel.mouse;
    sampler->axes_changed = reading->time;
    if (gun_counts(sampler)) {
        float down = reading->down * (sampler->feel.turn_counts ? 1 : pitch_sign(sampler));
        sampler->gun_yaw -= (int64_t)reading->right * TURN_FULL;
        sampler->gun_pitch -= (int64_t)down * TURN_FULL;
    } else {
        sampler->yaw -= reading->right * turn;
        sampler->pitch -= reading->down * turn * pitch_sign(sampler);
    }
}

static bool is_down(const control_state_t *state) {
    return state->down[SCHEME_KEYS] || state->down[SCHEME_PAD] || state->down[SCHEME_HEADSET];
}

// Returns whether the channel changed: the release of a press from before the start does not.
static bool feed_edge(control_state_t *state, scheme_t scheme, bool down) {
    if (state->down[scheme] == down)
        return false;
    bool was_down = is_down(state);
    state->down[scheme] = down;
    if (is_down(state) != was_down)
        state->edges += state->edges < EDGE_LIMIT ? 1 : -1;
    return true;
}

static void feed_tilt(sampler_t *sampler, const reading_t *reading) {
    if (sampler->pressed && !sender_equal(sampler->presser, reading->sender))
        return;
    if (reading->level != sampler->tilt)
        sampler->axes_changed = reading->time;
    sampler->tilt = reading->level;
}

static void note_press(sampler_t *sampler, const reading_t *reading) {
    if (reading->kind != READING_PRESS || channel_equal(reading->channel, SHAKE_CHANNEL))
        return;
    if (sampler->pressed && !sender_equal(sampler->presser, reading->sender))
        sampler->tilt = 0;
    sampler->pressed = true;
    sampler->presser = reading->sender;
}

bool sampler_feed(sampler_t *sampler, const reading_t *reading) {
    if (channel_equal(reading->channel, WHEEL_CHANNEL))
        feed_tilt(sampler, reading);
    if (reading->kind == READING_MOTION)
        feed_motion(sampler, reading);
    bool edge = reading->kind == READING_PRESS || reading->kind == READING_RELEASE;
    int control = bindings_find(&sampler->bindings, reading->channel);
    if (control < 0 || (!edge && reading->kind != READING_LEVEL))
        return false;
    note_press(sampler, reading);
    control_state_t *state = &sampler->controls[control];
    scheme_t scheme = channel_scheme(reading->channel);
    state->levels[scheme] = reading->level;
    bool changed = edge && feed_edge(state, scheme, reading->kind == READING_PRESS);
    if (!sampler->bindings.game->controls[control].buttons)
        sampler->axes_changed = reading->time;
    else if (changed)
        sampler->buttons_changed = reading->time;
    return changed && !channel_is_stick(reading->channel);
}

static void turn_by_keys(sampler_t *sampler, const float *push) {
    bool turning = push[AXIS_YAW] != 0 || push[AXIS_PITCH] != 0;
    sampler->key_turning = turning ? sampler->key_turning + TICK_SECONDS : 0;
    float turn = KEY_TURN * lerpf(0.25f, 1, smoothstep(0, KEY_RAMP, sampler->key_turning));
    sampler->yaw += push[AXIS_YAW] * turn;
    sampler->pitch += push[AXIS_PITCH] * turn * PITCH_SHARE;
}

// Speed grows nearly as the square of the push, for fine aim near the middle.
static void turn_by_stick(sampler_t *sampler, const float *push) {
    float length = sqrtf(push[AXIS_YAW] * push[AXIS_YAW] + push[AXIS_PITCH] * push[AXIS_PITCH]);
    float turn = STICK_TURN * sampler->feel.stick * lerpf(0.15f, 1, minf(length, 1));
    sampler->yaw += push[AXIS_YAW] * turn;
    sampler->pitch += push[AXIS_PITCH] * turn * PITCH_SHARE * pitch_sign(sampler);
}

static int16_t take_turn(float *waiting) {
    int16_t whole = (int16_t)clampi(maths_round(*waiting), -INT16_MAX, INT16_MAX);
    *waiting -= whole;
    return whole;
}

static int16_t take_gun_turn(int64_t *waiting, int counts) {
    int64_t whole = counts ? *waiting / counts : 0;
    whole = whole > INT16_MAX ? INT16_MAX : whole < -INT16_MAX ? -INT16_MAX : whole;
    *waiting -= whole * counts;
    return (int16_t)whole;
}

static int32_t take_age(int64_t *changed, int64_t tick_time) {
    int64_t age = tick_time - *changed;
    bool any = *changed != 0;
    *changed = 0;
    // An age of 0 would say that nothing came.
    return !any ? 0 : age < 1 ? 1 : (int32_t)(age < SECOND ? age : SECOND);
}

static void push_axis(const control_t *control, const control_state_t *state,
                      float push[SCHEME_COUNT][AXIS_COUNT]) {
    bool tapped = state->held && !is_down(state);
    push[SCHEME_KEYS][control->axis] += control->sign * (tapped ? 1 : state->levels[SCHEME_KEYS]);
    push[SCHEME_PAD][control->axis] +=
        control->sign * maxf(state->levels[SCHEME_PAD], state->levels[SCHEME_HEADSET]);
}

// One step for each push, and for each step's worth of the mouse's travel.
static int16_t take_snap(sampler_t *sampler, float push) {
    float step = sampler->feel.snap / TAU * TURN_FULL;
    bool pushed = fabsf(push) > (sampler->snapped ? SNAP_RELEASE : SNAP_PUSH);
    float way = pushed && !sampler->snapped ? push : fabsf(sampler->yaw) >= step ? sampler->yaw : 0;
    sampler->snapped = pushed;
    if (way == 0)
        return 0;
    sampler->yaw = 0;
    return (int16_t)maths_round(copysignf(step, way));
}

static void take_turns(sampler_t *sampler, float push[SCHEME_COUNT][AXIS_COUNT], input_t *input) {
    if (sampler->feel.snap > 0) {
        float both = push[SCHEME_KEYS][AXIS_YAW] + push[SCHEME_PAD][AXIS_YAW];
        input->axes[AXIS_YAW] = take_snap(sampler, both);
        return;
    }
    turn_by_keys(sampler, push[SCHEME_KEYS]);
    turn_by_stick(sampler, push[SCHEME_PAD]);
    input->axes[AXIS_YAW] = take_turn(&sampler->yaw);
    input->axes[AXIS_PITCH] = take_turn(&sampler->pitch);
}

static void take_tracking(const tracking_t *tracking, int64_t tick_time, input_t *input) {
    memcpy(input->poses, tracking->poses, sizeof input->poses);
    int64_t age = tick_time - tracking->time;
    input->poses_age = (int32_t)(age > SECOND ? SECOND : age < -SECOND ? -SECOND : age);
    input->axes[AXIS_PITCH] = 0;
}

// What a wheel or, in a headset, the hands ask for.
static float take_tilt(sampler_t *sampler, int64_t tick_time) {
    const tracking_t *tracking = sampler->feel.tracking;
    if (!(sampler->bindings.game->senses & SENSE_TILT))
        return 0;
    if (tracking && handwheel_follow(&sampler->hands, tracking->poses, tracking->time)) {
        sampler_feed(sampler, &(reading_t){READING_PRESS, SHAKE_CHANNEL, 1, .time = tick_time});
        sampler_feed(sampler, &(reading_t){READING_RELEASE, SHAKE_CHANNEL, .time = tick_time});
    }
    return sampler->tilt != 0 ? sampler->tilt : sampler->hands.wheel.steer;
}

input_t sampler_take(sampler_t *sampler, int64_t tick_time) {
    const game_t *game = sampler->bindings.game;
    input_t input = {.sway = (int16_t)sampler->feel.sway};
    float push[SCHEME_COUNT][AXIS_COUNT] = {0}, tilt = take_tilt(sampler, tick_time);
    for (int i = 0; i < game->control_count; i++) {
        control_state_t *state = &sampler->controls[i];
        if (state->edges > 0) {
            state->edges--;
            state->held = !state->held;
        }
        if (!game->controls[i].buttons)
            push_axis(&game->controls[i], state, push);
        else if (state->held)
            input.buttons |= game->controls[i].buttons;
    }
    if (push[SCHEME_KEYS][AXIS_RIGHT] == 0 && push[SCHEME_PAD][AXIS_RIGHT] == 0)
        push[SCHEME_PAD][AXIS_RIGHT] = tilt;
    for (int axis = AXIS_RIGHT; axis <= AXIS_FORWARD; axis++) {
        float both = clampf(push[SCHEME_KEYS][axis] + push[SCHEME_PAD][axis], -1, 1);
        input.axes[axis] = (int16_t)maths_round(both * STICK_FULL);
    }
    take_turns(sampler, push, &input);
    input.gun_yaw = take_gun_turn(&sampler->gun_yaw, gun_counts(sampler));
    input.gun_pitch = take_gun_turn(&sampler->gun_pitch, gun_counts(sampler));
    if (sampler->feel.tracking)
        take_tracking(sampler->feel.tracking, tick_time, &input);
    input.buttons_age = take_age(&sampler->buttons_changed, tick_time);
    input.axes_age = take_age(&sampler->axes_changed, tick_time);
    return input;
}
