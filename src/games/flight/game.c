// Flight: flap your arms to fly a winged horse through rings.
#include "games/flight/rules.h"
#include "sim/circuit_game.h"
#include "sim/mime.h"

#define FLAP_SECONDS 0.66f

static const control_t controls[] = {
    {"stroke", N_("Flap"), CIRCUIT_BUTTON_STROKE, .key = "Space", .pad = "a", .touch = TOUCH_TAP},
    {"click", N_("Flap with the other hand"), CIRCUIT_BUTTON_STROKE, .key = "Mouse Left",
     .pad = "righttrigger+"},
    {"fold", N_("Fold wings"), CIRCUIT_BUTTON_EASE, .key = "Left Shift", .pad = "lefttrigger+"},
    {"climb", N_("Climb"), 0, AXIS_FORWARD, 1, "W", "lefty-"},
    {"dive", N_("Dive"), 0, AXIS_FORWARD, -1, "S", "lefty+"},
    {"look_up", N_("Steer up"), 0, AXIS_PITCH, 1, "Up", "righty-"},
    {"look_down", N_("Steer down"), 0, AXIS_PITCH, -1, "Down", "righty+"},
    CIRCUIT_CONTROLS,
};

static const char *const event_names[] = {"flap", CIRCUIT_EVENT_NAMES};
static_assert(EVENT_GAME + COUNT_OF(event_names) == CIRCUIT_EVENT_END, "a name for each");

static const measure_t measures[] = {CIRCUIT_MEASURES("flaps", N_("Flaps"), "flap_size")};

static const field_t level_fields[] = {CIRCUIT_LEVEL_FIELDS("flight", "7")};
static const schema_t level_schema = {SCHEMA("flight-level", circuit_level_t, level_fields),
                                      .help = "A course for Flight."};

static const field_t tuning_fields[] = {
    CIRCUIT_TUNING_FIELDS("55", "85"),
    {MOUNT_FIELD(air, GROUP), .schema = &medium_schema, .help = "On its wings."},
    {MOUNT_FIELD(glide, FLOAT), .fallback = "0.7", .max = 1,
     .help = "The share of its weight that spread or beating wings bear."},
    {MOUNT_FIELD(leap, FLOAT), .fallback = "7", .min = 0.5, .max = 30, .unit = "m/s",
     .help = "How fast a full flap takes it up from the ground."},
    {MOUNT_FIELD(walk, FLOAT), .fallback = "1.6", .max = 20, .unit = "m/s",
     .help = "Its pace on the ground with its wings spread."},
    {MOUNT_FIELD(steepest, FLOAT), .fallback = "40", .min = 5, .max = 80, .unit = "°",
     .help = "Its steepest climb or dive."},
    {CIRCUIT_FIELD(launch, FLOAT), .fallback = "10", .max = 50, .unit = "m/s",
     .help = "Its speed on setting off in the air."},
    {CIRCUIT_FIELD(height_help, FLOAT), .fallback = "1", .max = 1,
     .help = "How far it finds the next ring's height, while the player chooses no pitch."},
    {CIRCUIT_FIELD(head_turn, FLOAT), .fallback = "40", .min = 5, .max = 90, .unit = "°",
     .help = "In a headset, the turn of the head that gives the tightest turn."},
};
static const schema_t tuning_schema = {SCHEMA("flight-tuning", circuit_tuning_t, tuning_fields),
                                       .help = "How Flight feels."};

static size_t state_size(const void *world) {
    (void)world;
    return sizeof(flight_state_t);
}

// Its arms rise from a glide, beat down, and come level again.
static input_t pilot(void *memory, const void *state, const void *world, uint64_t seed) {
    effort_t effort = circuit_pilot(memory, state, world, FLAP_SECONDS, seed);
    float lift = (88 + 72 * effort.size * maths_sin(TAU * effort.phase)) * DEGREE;
    skeleton_t skeleton = mime_wings(lift, lift, effort.torso);
    return (input_t){effort.buttons, .skeleton = skeleton_pack(&skeleton)};
}

const game_t flight_game = {
    .name = "flight",
    .title = N_("Flight"),
    .summary = N_("Flap your arms to fly a winged horse through rings."),
    .rules_version = 1,
    .level_schema = &level_schema,
    .tuning_schema = &tuning_schema,
    .digit = 2,
    .senses = SENSE_SKELETON | SENSE_HELD | SENSE_WINGS,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .event_names = event_names,
    .event_count = COUNT_OF(event_names),
    .shape = {CIRCUIT_POSE_COUNT, FLIGHT_VALUE_COUNT, CIRCUIT_MARK_COUNT},
    .state_size = state_size,
    .start = flight_start,
    .step = flight_step,
    .snapshot = flight_snapshot,
    .pilot = pilot,
    .measures = measures,
    CIRCUIT_GAME,
};
