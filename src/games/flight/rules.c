#include "games/flight/rules.h"

#define LONE_SECONDS 0.35f
#define AIM_SECONDS 2.5f // The mouse keeps the pitch for this long after it moves.
#define CLIMB (15 * DEGREE)
#define CLEARANCE 7.0f // Nearer the ground than this, flapping always climbs.

void flight_start(void *state, const void *world, uint64_t seed) {
    flight_state_t *own = state;
    circuit_start(state, world, seed);
    own->since_aim = AIM_SECONDS;
    for (int side = 0; side < SIDE_COUNT; side++) {
        own->lifts[side] = FLIGHT_LEVEL_LIFT;
        own->spread[side] = 1;
    }
}

// Each arm gives half of an impulse. One that flaps again while the other rests gives all of it.
static float flap(flight_state_t *state, const sensed_t *sensed, event_list_t *events) {
    float push = sensed->key, *since = state->since_flap;
    if (sensed->key > 0)
        circuit_emit_stroke(&state->circuit, SIDE_COUNT, sensed->key, events);
    for (int side = 0; side < SIDE_COUNT; side++) {
        float size = sensed->moves.flaps[side];
        since[side] = minf(since[side] + TICK_SECONDS, 60);
        if (size == 0)
            continue;
        push += since[!side] > since[side] + LONE_SECONDS ? size : size / 2;
        since[side] = 0;
        circuit_emit_stroke(&state->circuit, side, size, events);
    }
    return push;
}

// A button's flap must show at once, so it beats down first and then comes up and settles.
static float key_lift(const circuit_state_t *state, const circuit_tuning_t *tuning) {
    float phase = state->since_key * tuning->key_rate;
    float beat = -smoothstep(0, 0.18f, phase) + 1.8f * smoothstep(0.25f, 0.9f, phase) -
                 0.8f * smoothstep(1, 1.6f, phase);
    return FLIGHT_LEVEL_LIFT + 0.5f * sqrtf(state->key_size) * beat;
}

// Returns how far they glide.
static float hold_wings(flight_state_t *state, const circuit_t *circuit, const input_t *input,
                        const moves_t *moves) {
    bool arms = circuit_follows_body(&state->circuit),
         folded = input->buttons & CIRCUIT_BUTTON_EASE;
    float ease = arms ? 1 : 24 * TICK_SECONDS;
    for (int side = 0; side < SIDE_COUNT; side++) {
        float lift = arms ? moves->lifts[side] : key_lift(&state->circuit, circuit->tuning);
        state->lifts[side] = lerpf(state->lifts[side], folded ? 0 : lift, ease);
        state->spread[side] = lerpf(state->spread[side],
                                    folded ? 0
                                    : arms ? moves->spread[side]
                                           : 1,
                                    ease);
    }
    return maxf(state->spread[SIDE_LEFT], state->spread[SIDE_RIGHT]);
}

// With nobody choosing, it makes for the height of the next ring or, with none, climbs as it flaps.
static float natural_pitch(const circuit_state_t *state, const circuit_t *circuit) {
    const mount_t *mount = &state->mount;
    const checkpoint_t *next = circuit_next(circuit, state->ring);
    float flapping = CLIMB * mount_vigour(mount);
    if (!next)
        return flapping;
    vec3_t way = vec3_sub(circuit_aim(state, circuit, 1), mount_middle(mount));
    // It allows for what it will sink on the way.
    const mount_tuning_t *tuning = &circuit->tuning->mount;
    float sink = tuning->gravity * (1 - tuning->glide) / maxf(tuning->air.drift, 1);
    float toward = vec3_pitch(way) + sink / maxf(vec3_length(mount->body.velocity), 6);
    float clearance = mount->body.feet.y - land_floor(circuit->kingdom.land, mount->body.feet);
    toward = lerpf(flapping, toward, circuit->tuning->height_help);
    return clearance < minf(CLEARANCE, vec3_length(way) / 8) ? maxf(toward, flapping) : toward;
}

static float choose_pitch(flight_state_t *state, const circuit_t *circuit, const input_t *input,
                          const pose_t *head, float lean) {
    float steepest = circuit->tuning->mount.steepest * DEGREE;
    float natural = natural_pitch(&state->circuit, circuit);
    float help = circuit_roams(circuit) ? 0 : circuit_help(circuit);
    state->since_aim =
        input->axes[AXIS_PITCH] ? 0 : minf(state->since_aim + TICK_SECONDS, AIM_SECONDS);
    float aiming = smoothstep(AIM_SECONDS, AIM_SECONDS / 2, state->since_aim);
    state->aim = lerpf(natural, state->aim, aiming > 0) + input_turn(input, AXIS_PITCH);
    state->aim = clampf(state->aim, -steepest, steepest);
    float pitch = head ? lerpf(vec3_pitch(quat_rotate(head->rotation, VEC3_AHEAD)), natural, help)
                       : lerpf(natural, state->aim, aiming * (1 - help));
    if (!head)
        pitch = lerpf(pitch, lean > 0 ? -steepest : steepest, fabsf(lean) * (1 - help));
    float stick = input_stick(input, AXIS_FORWARD);
    return lerpf(pitch, stick < 0 ? -steepest : steepest, fabsf(stick));
}

outcome_t flight_step(void *state, const void *world, const input_t *inputs, event_list_t *events) {
    flight_state_t *own = state;
    const circuit_t *circuit = world;
    sensed_t sensed = circuit_sense(&own->circuit, circuit, inputs);
    pose_t head;
    bool worn = tracked_unpack(&inputs->poses[TRACKED_HEAD], &head);
    urge_t urge = {.turn = sensed.moves.turn};
    if (worn)
        urge.turn = vec3_yaw(quat_rotate(head.rotation, VEC3_AHEAD)) /
                    (circuit->tuning->head_turn * DEGREE);
    urge.push = flap(own, &sensed, events);
    urge.pitch = choose_pitch(own, circuit, inputs, worn ? &head : NULL, sensed.moves.lean);
    urge.spread = hold_wings(own, circuit, inputs, &sensed.moves);
    urge.brake = (inputs->buttons & CIRCUIT_BUTTON_EASE) != 0;
    return circuit_step(&own->circuit, circuit, inputs, urge, events);
}

void flight_snapshot(const void *state, const void *world, snapshot_t *out) {
    const flight_state_t *own = state;
    circuit_snapshot(&own->circuit, world, out);
    for (int side = 0; side < SIDE_COUNT; side++) {
        out->values[FLIGHT_VALUE_LIFT + side] = own->lifts[side];
        out->values[FLIGHT_VALUE_SPREAD + side] = own->spread[side];
    }
}
