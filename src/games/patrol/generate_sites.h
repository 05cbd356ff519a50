// What a generated land is furnished with: villages, compounds, ruins and the rest.
#pragma once
#include "core/memory.h"
#include "core/random.h"
#include "sim/land.h"

#define SITE_RADIUS 20.0f // All of a site is within this of its middle.

// The sorts that the land must have.
typedef enum {
    PIECE_WALL,
    PIECE_LOW_WALL,
    PIECE_FALLEN_WALL,
    PIECE_SANDBAGS,
    PIECE_GATE,
    PIECE_TOWER,
    PIECE_HOUSE,
    PIECE_DOME,
    PIECE_RUIN,
    PIECE_WELL,
    PIECE_CART,
    PIECE_CRATES,
    PIECE_STALL,
    PIECE_BOULDER,
    PIECE_CRAG,
    PIECE_CLIFF,
    PIECE_PALM,
    PIECE_THORN,
    PIECE_FENCE,
    PIECE_COUNT
} piece_t;

typedef struct {
    const land_plan_t *plan;
    int sorts[PIECE_COUNT];
    random_t random;
    grid_t space; // The distance to the nearest road or prop.
    ARRAY_OF(prop_t) props;
} settlement_t;

// Evenly spread through the unit disc at height 0.
vec3_t random_in_disc(random_t *random);
// Finds the plan's sorts. Returns the id of one that it lacks, or NULL.
const char *settlement_find_sorts(settlement_t *settlement);
// Of a few places by chance within `radius`, the one with the most space.
vec3_t settlement_find_space(settlement_t *settlement, vec3_t middle, float radius, int tries);
// Its street is the road, about the place that is `along` it.
void settlement_add_village(settlement_t *settlement, const places_t *road, float along);
// Each kind in turn, for a rising `number`.
void settlement_add_site(settlement_t *settlement, vec3_t middle, int number);
// Something to hide behind or to steer by, in the open.
void settlement_add_stray(settlement_t *settlement, vec3_t at);
