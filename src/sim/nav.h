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
footing_t nav_footing(const nav_t *nav, vec3_t place);
int nav_region(const nav_t *nav, vec3_t place);
// The open place in the region that is nearest, within `reach`. False if there is none.
bool nav_nearest(const nav_t *nav, vec3_t place, int region, float reach, vec3_t *out);
// Whether the straight line crosses nothing worse than `worst`.
bool nav_straight(const nav_t *nav, vec3_t from, vec3_t to, footing_t worst);
// Leads to `to`, or as near to it as can be reached. It jumps only to save a long way round.
legs_t nav_find(const nav_t *nav, vec3_t from, vec3_t to);
