// A circuit is what Flight and Ride both are: a horse in the kingdom, rings to take in order, and a
// medal for the time. This is its content, and what its rules report. sim/circuit_play.h plays it.
#pragma once
#include "sim/kingdom.h"
#include "sim/mount.h"

typedef struct {
    const char *id;
    vec3_t at;
    float radius;
    follow_t follow;
} circuit_ring_t;

typedef struct {
    kingdom_level_t base;
    vec3_t start;
    float yaw, radius, help;
    LIST_OF(circuit_ring_t) rings;
    paths_t paths;
} circuit_level_t;

typedef struct {
    tuning_base_t base;
    mount_tuning_t mount;
    float gold, silver;
    float steering_help, dead_zone, key_rate;
    float fade_out, fade_in;
    float launch, height_help, head_turn; // Flight's alone.
} circuit_tuning_t;

typedef struct {
    kingdom_t kingdom;
    const circuit_level_t *level;
    const circuit_tuning_t *tuning;
    course_t course; // The start's feet and then each ring's middle, in the world, at rest.
    movers_t movers;
} circuit_t;

// Recordings store all of these numbers. A game's own values and marks follow the shared ones.
enum {
    CIRCUIT_EVENT_STROKE = EVENT_GAME, // A flap or a shake. subject: a side_t, or both; value: size
    CIRCUIT_EVENT_LAND,                // value: the speed downward
    CIRCUIT_EVENT_BUMP,                // value: the speed
    CIRCUIT_EVENT_FADE,                // A return to the last ring begins,
    CIRCUIT_EVENT_RETURN,              // and is made. subject: the ring
    CIRCUIT_EVENT_END,
};

enum {
    CIRCUIT_POSE_HORSE, // Its feet, yaw and pitch.
    CIRCUIT_POSE_HEAD,  // The player's, within their seat.
    CIRCUIT_POSE_COUNT,
};

enum {
    CIRCUIT_VALUE_SPEED,
    CIRCUIT_VALUE_TURN,  // From -1 to 1, which is left.
    CIRCUIT_VALUE_PACED, // Metres that its hooves have covered.
    CIRCUIT_VALUE_ALOFT, // Eases from 0, on the ground, to 1.
    CIRCUIT_VALUE_FADE,  // 1 is black.
    CIRCUIT_VALUE_COUNT,
};

enum {
    CIRCUIT_MARK_RING,    // The last one taken, or 0.
    CIRCUIT_MARK_TRACKED, // 1 if the head is.
    CIRCUIT_MARK_BODY,    // 1 if an arm is.
    CIRCUIT_MARK_IDLE,    // Whole seconds of play since the last impulse.
    CIRCUIT_MARK_COUNT,
};

extern const schema_t ring_schema;

#define CIRCUIT_FIELD(member, kind) FIELD(circuit_tuning_t, member, kind)
#define MOUNT_FIELD(member, kind) \
    .key = #member, .type = FIELD_##kind, .offset = offsetof(circuit_tuning_t, mount.member)

// The rows of a level's table of fields, and those that open a tuning's.
// clang-format off
#define CIRCUIT_LEVEL_FIELDS(usual_chapter, usual_radius) \
    KINGDOM_LEVEL_FIELDS(usual_chapter), \
    {PLACE_FIELD(circuit_level_t, start), .required = true, \
     .help = "Where the horse begins. Its height is above the ground."}, \
    {YAW_FIELD(circuit_level_t), .help = "The way that it faces, if there are no rings."}, \
    {SIZE_FIELD(circuit_level_t, radius, 1, 50), .fallback = (usual_radius), \
     .help = "Of each ring that gives none."}, \
    {FIELD(circuit_level_t, help, FLOAT), .fallback = "0.3", .max = 1, \
     .help = "How far the horse steers itself to the next ring."}, \
    {FIELD(circuit_level_t, rings, LIST), .schema = &ring_schema, .max = CHECKPOINT_LIMIT - 1, \
     .help = "Taken in order. With none, the player roams freely."}, \
    PATHS_FIELD(circuit_level_t)
#define CIRCUIT_TUNING_FIELDS(usual_gold, usual_silver) \
    TUNING_BASE_FIELDS, \
    {CIRCUIT_FIELD(gold, FLOAT), .fallback = (usual_gold), .min = 1, .max = 3600, .unit = "s", \
     .help = "A time under this wins gold."}, \
    {CIRCUIT_FIELD(silver, FLOAT), .fallback = (usual_silver), .min = 1, .max = 3600, .unit = "s", \
     .help = "And under this, silver."}, \
    {MOUNT_FIELD(motor, GROUP), .schema = &motor_schema, .help = "Its impulses."}, \
    {MOUNT_FIELD(ground, GROUP), .schema = &medium_schema, .help = "On its hooves."}, \
    {MOUNT_FIELD(gravity, FLOAT), .fallback = "9.8", .min = 1, .max = 50, .unit = "m/s²", \
     .help = "How fast it falls."}, \
    {MOUNT_FIELD(response, FLOAT), .fallback = "0.15", .min = 0.01, .max = 2, .unit = "s", \
     .help = "How long it takes to come into a turn."}, \
    {MOUNT_FIELD(brake, FLOAT), .fallback = "2.5", .max = 20, .unit = "/s", \
     .help = "The drag that reining in adds."}, \
    {MOUNT_FIELD(wading, FLOAT), .fallback = "0.5", .max = 20, .unit = "/s", \
     .help = "The drag that water adds."}, \
    {CIRCUIT_FIELD(steering_help, FLOAT), .fallback = "1", .max = 10, \
     .help = "Multiplies each level's help, up to all the steering."}, \
    {CIRCUIT_FIELD(dead_zone, FLOAT), .fallback = "0.1", .max = 0.9, \
     .help = "The share of a turn of the torso or head that does nothing."}, \
    {CIRCUIT_FIELD(key_rate, FLOAT), .fallback = "1", .min = 0.2, .max = 5, .unit = "Hz", \
     .help = "Full strokes from a held button. Quicker presses give smaller ones."}, \
    {CIRCUIT_FIELD(fade_out, FLOAT), .fallback = "0.35", .min = 0.05, .max = 5, .unit = "s", \
     .help = "Going back to the last ring, the time until all is dark."}, \
    {CIRCUIT_FIELD(fade_in, FLOAT), .fallback = "0.8", .min = 0.05, .max = 5, .unit = "s", \
     .help = "And until it is light again."}
// clang-format on

// A game's `build`, `outline`, `sketch` and `meaning`.
const void *circuit_build(const content_t *level, const void *tuning, annexes_t *annexes,
                          arena_t *arena, fault_t *fault);
outline_t circuit_outline(const void *world);
void circuit_sketch(const void *world, struct sketch *out);
meaning_t circuit_meaning(const event_t *event);

// What moves that stop of the course, or NULL.
static inline const mover_t *circuit_mover(const circuit_t *circuit, int stop) {
    return stop > 0 ? circuit->level->rings.items[stop - 1].follow.mover : NULL;
}

// Where that stop is, so far into a play.
static inline vec3_t circuit_place(const circuit_t *circuit, int stop, double seconds) {
    const mover_t *mover = circuit_mover(circuit, stop);
    return mover ? vec3_add(mover->home, mover_shift(mover, seconds))
                 : circuit->course.items[stop].at;
}

// The ring after that one, at rest, or NULL.
static inline const checkpoint_t *circuit_next(const circuit_t *circuit, int ring) {
    return ring + 1 < circuit->course.count ? &circuit->course.items[ring + 1] : NULL;
}

static inline bool circuit_roams(const circuit_t *circuit) {
    return circuit->course.count == 1;
}

static inline bool circuit_flies(const circuit_t *circuit) {
    return mount_is_winged(&circuit->tuning->mount);
}
