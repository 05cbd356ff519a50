// Ride: shake the reins to ride a horse through a village.
#include "games/ride/report.h"
#include "sim/circuit_game.h"
#include "sim/mime.h"

#define SHAKE_SECONDS 0.38f

PADDING_FORBIDDEN
typedef struct {
    circuit_state_t circuit;
    skeleton_t rider;
    float raised; // A button's hands.
} ride_state_t;
PADDING_ALLOWED

static const control_t controls[] = {
    {"stroke", N_("Shake the reins"), CIRCUIT_BUTTON_STROKE, .key = "Space", .pad = "a",
     .touch = TOUCH_TAP},
    {"click", N_("Shake with the other hand"), CIRCUIT_BUTTON_STROKE, .key = "Mouse Left",
     .pad = "righttrigger+"},
    {"rein", N_("Rein in"), CIRCUIT_BUTTON_EASE, .key = "S", .pad = "lefttrigger+"},
    CIRCUIT_CONTROLS,
};

static const char *const event_names[] = {"shake", CIRCUIT_EVENT_NAMES};
static_assert(EVENT_GAME + COUNT_OF(event_names) == CIRCUIT_EVENT_END, "a name for each");

static const measure_t measures[] = {CIRCUIT_MEASURES("shakes", N_("Shakes"), "shake_size")};

static const field_t level_fields[] = {CIRCUIT_LEVEL_FIELDS("ride", "4")};
static const schema_t level_schema = {SCHEMA("ride-level", circuit_level_t, level_fields),
                                      .help = "A course for Ride."};

static const field_t tuning_fields[] = {CIRCUIT_TUNING_FIELDS("40", "60")};
static const schema_t tuning_schema = {SCHEMA("ride-tuning", circuit_tuning_t, tuning_fields),
                                       .help = "How Ride feels."};

static size_t state_size(const void *world) {
    (void)world;
    return sizeof(ride_state_t);
}

// A player with no body to follow is given one that does as their buttons say.
static skeleton_t stand_in(ride_state_t *state, const circuit_t *circuit, bool reining) {
    float phase = state->circuit.since_key * circuit->tuning->key_rate;
    float raised = 0.35f * smoothstep(0.1f, 0.5f, phase) +
                   0.6f * (smoothstep(0.4f, 0.95f, phase) - smoothstep(1, 1.8f, phase));
    state->raised = lerpf(state->raised, reining ? 1 : raised, 25 * TICK_SECONDS);
    return mime_reins(state->raised, 0.6f * USUAL_TURN * DEGREE * state->circuit.mount.turn);
}

// Each shake is an impulse, so speed comes of their size and their rate alike.
static outcome_t step(void *state, const void *world, const input_t *inputs, event_list_t *events) {
    ride_state_t *own = state;
    sensed_t sensed = circuit_sense(&own->circuit, world, inputs);
    bool reining = inputs->buttons & CIRCUIT_BUTTON_EASE;
    urge_t urge = {maxf(sensed.moves.shake, sensed.key), sensed.moves.turn, .brake = reining};
    if (urge.push > 0)
        circuit_emit_stroke(&own->circuit, SIDE_COUNT, urge.push, events);
    own->rider =
        circuit_follows_body(&own->circuit) ? sensed.skeleton : stand_in(own, world, reining);
    return circuit_step(&own->circuit, world, inputs, urge, events);
}

static void snapshot(const void *state, const void *world, snapshot_t *out) {
    const ride_state_t *own = state;
    circuit_snapshot(&own->circuit, world, out);
    out->marks[RIDE_MARK_SEEN] = (int32_t)(own->rider.seen & ((1u << RIDE_JOINTS) - 1));
    for (int i = 0; i < RIDE_JOINTS; i++) {
        float *values = &out->values[RIDE_VALUE_JOINTS + 3 * i];
        values[0] = own->rider.joints[i].x;
        values[1] = own->rider.joints[i].y;
        values[2] = own->rider.joints[i].z;
    }
}

static input_t pilot(void *memory, const void *state, const void *world, uint64_t seed) {
    effort_t effort = circuit_pilot(memory, state, world, SHAKE_SECONDS, seed);
    float raised = effort.size * (1 - maths_cos(TAU * effort.phase)) / 2;
    skeleton_t skeleton = mime_reins(raised, effort.torso);
    return (input_t){effort.buttons, .skeleton = skeleton_pack(&skeleton)};
}

const game_t ride_game = {
    .name = "ride",
    .title = N_("Ride"),
    .summary = N_("Shake the reins to gallop through a storybook village."),
    .rules_version = 1,
    .level_schema = &level_schema,
    .tuning_schema = &tuning_schema,
    .digit = 3,
    .senses = SENSE_SKELETON | SENSE_HELD | SENSE_REINS,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {CIRCUIT_POSE_COUNT, RIDE_VALUE_COUNT, RIDE_MARK_COUNT},
    .state_size = state_size,
    .start = circuit_start,
    .step = step,
    .snapshot = snapshot,
    .pilot = pilot,
    .measures = measures,
    CIRCUIT_GAME,
};
