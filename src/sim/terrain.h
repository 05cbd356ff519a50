// The shape of the ground, from a few lines of content. Water lies wherever it is below height 0.
#pragma once
#include "sim/grid.h"
#include "sim/place.h"

// The cells along a side are a multiple of this, so that the ground is drawn in whole tiles.
enum { TERRAIN_TILE = 16, TERRAIN_RISE_LIMIT = 50000 };

typedef LIST_OF(vec3_t) places_t;

// A road or a river: a smooth line through its points, whatever their heights.
typedef struct {
    places_t points;
    float width;
} way_plan_t;

typedef LIST_OF(way_plan_t) way_plans_t;

typedef struct {
    vec3_t at;
    float radius, crags, table;
} hill_t;

typedef struct {
    vec3_t at;
    float radius, bank;
} flat_t;

typedef struct {
    float height, length, yaw;
} dunes_t;

// What has been added to the heights of a run of corners, which count from the middle one.
typedef struct {
    int row, column;
    LIST_OF(int) rises; // Centimetres.
} furrow_t;

typedef struct {
    int tiles, seed;
    float cell, height, roll, grain, shore;
    LIST_OF(hill_t) hills;
    LIST_OF(flat_t) flats;
    way_plans_t rivers, wadis;
    float wadi_depth;
    dunes_t dunes;
    LIST_OF(furrow_t) sculpt;
} terrain_plan_t;

extern const schema_t terrain_schema, way_schema, places_schema;

// Gives the heights.
grid_t terrain_build(const terrain_plan_t *plan, arena_t *arena);
// Adds the ways to a grid of distances, as grid_stamp does.
void ways_stamp(const way_plans_t *ways, grid_t *grid, float reach);
// On a smooth line through the points: `along` is 0 at the first, 1 at the second, and so on.
vec3_t places_curve(const places_t *points, float along);
