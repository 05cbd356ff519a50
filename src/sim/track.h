// A track is a network of nodes that comes round to its first, with checkpoints across it. It
// tells how far round a place is, and whether it is in bounds. Heights play no part in it.
#pragma once
#include "core/content.h"
#include "sim/course.h"
#include "sim/grid.h"

enum { TRACK_NODE_LIMIT = 2000, BRANCH_LIMIT = 4 };

typedef struct {
    const char *id;
    vec3_t at;
    LIST_OF(int) next;
    float radius, spread, width; // Metres.
    float speed, boost;          // Hints, from 0 to 1.

    // Filled by track_build.
    vec3_t ahead; // Unit and level: the way through it.
    float round;  // How far round the lap it is, in metres of the shortest lap.
} track_node_t;

// A checkpoint, and the line across the track on which it counts.
typedef struct {
    const char *id;
    vec3_t at;
    float radius;
    int next;

    // Filled by track_build.
    vec3_t ahead;
    float round;
} gate_t;

// A round patch that is put in bounds, or out. A later one wins.
typedef struct {
    vec3_t at;
    float radius;
    bool out;
} patch_plan_t;

typedef struct {
    LIST_OF(track_node_t) nodes;
    LIST_OF(gate_t) gates; // The first is the start and the finish.
    LIST_OF(patch_plan_t) patches;

    // Filled by track_build.
    float length;
    float start; // The first gate's `round`, from which laps count.
} track_t;

extern const schema_t node_schema, gate_schema, patch_schema;

PADDING_FORBIDDEN
// The nearest point of the network to a place.
typedef struct {
    int32_t from, to; // Nodes.
    float round;
    float outside; // Metres beyond the bounds there, or negative within.
} whereabouts_t;
PADDING_ALLOWED

// Refuses an open loop of checkpoints, and a node that cannot be reached or leads nowhere.
bool track_build(track_t *track, const content_t *content, arena_t *arena, fault_t *fault);
// Looks only within `reach` of `round`, so that a crossing or a short cut leads nowhere else.
whereabouts_t track_find(const track_t *track, vec3_t place, float round, float reach);
// From one `round` to another by the shorter way, which is negative if that is backwards.
float track_gap(const track_t *track, float from, float to);
// The same by the way ahead, however far that is.
float track_onward(const track_t *track, float from, float to);
// Unit and level.
vec3_t track_direction(const track_t *track, whereabouts_t where);
// Whether a move crosses the gate forwards, at any height.
bool gate_crossed(const gate_t *gate, vec3_t from, vec3_t to);
