// Where walkers can go on a land, and the way from one place to another. Queries allocate nothing,
// and any number of threads may make them.
#pragma once
#include "sim/land.h"

enum { NAV_SIDE_LIMIT = 640, NAV_CORNER_LIMIT = 6 };

#define NAV_HURDLE 0.8f // Whatever is no higher than this can be jumped.

typedef enum {
    FOOTING_OPEN,
    FOOTING_HURDLE,
    FOOTING_BLOCKED, // By a prop, a slope that is too steep, or the land's bound.
} footing_t;

typedef struct {
    int side;   // In cells.
    float cell; // Metres.
    uint8_t *footings;
    uint16_t *regions; // A walker can reach any cell of their own region. Blocked ones have 0.
    int largest;       // Of the regions.
} nav_t;

PADDING_FORBIDDEN
// The first few straight legs of a way. A longer way is found again from the last of them.
typedef struct {
    int32_t count, next;
    vec3_t corners[NAV_CORNER_LIMIT];
} legs_t;
PADDING_ALLOWED

// `radius` is how far a walker's middle keeps from anything solid.
nav_t nav_build(const land_t *land, float radius, arena_t *arena);
// Heights are ignored by all of these.
int nav_cell(const nav_t *nav, vec3_t place);
vec3_t nav_place(const nav_t *nav, int cell);
footing_t nav_footing(const nav_t *nav, vec3_t place);
int nav_region(const nav_t *nav, vec3_t place);
// The open place that is nearest, within `reach`, in the region or, for 0, in any. False if there
// is none.
bool nav_nearest(const nav_t *nav, vec3_t place, int region, float reach, vec3_t *out);
// Whether the straight line crosses nothing worse than `worst`.
bool nav_straight(const nav_t *nav, vec3_t from, vec3_t to, footing_t worst);
// Leads to `to`, or as near to it as can be reached. It jumps only to save a long way round.
legs_t nav_find(const nav_t *nav, vec3_t from, vec3_t to);
// Gives the level unit vector along which to walk on, finding more legs as they are needed. Zero
// them for a new goal. False once it is `near`, or as near as it can get.
bool nav_follow(const nav_t *nav, legs_t *legs, vec3_t from, vec3_t to, float near, vec3_t *way);
