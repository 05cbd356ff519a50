// A number at each corner of a square lattice, which lies flat about the origin: the height of the
// ground, or the distance to the nearest road.
#pragma once
#include "core/arena.h"
#include "core/maths.h"

typedef struct {
    float *values; // Row by row, from the least x and z.
    int cells;     // Along a side, which has one more corner than that.
    float cell;    // Metres.
} grid_t;

// The corners from the first column and row to the last, which are included.
typedef struct {
    int column, row, last_column, last_row;
} grid_area_t;

// Seen from above.
static inline float flat_distance(vec3_t a, vec3_t b) {
    return vec3_length(vec3_flat(vec3_sub(a, b)));
}

grid_t grid_make(int cells, float cell, float value, arena_t *arena);
// At height 0.
vec3_t grid_place(const grid_t *grid, int column, int row);
// Beyond the edge, these three give the edge's.
float *grid_corner(const grid_t *grid, int column, int row);
// Each cell is two flat triangles, which meet from its greatest x to its greatest z.
float grid_at(const grid_t *grid, vec3_t place);
// Of a grid of heights, smoothed over a cell each way.
vec3_t grid_normal(const grid_t *grid, vec3_t place);
// It takes in all that is within `reach` of the line between two places.
grid_area_t grid_area(const grid_t *grid, vec3_t from, vec3_t to, float reach);
// In a grid of distances: adds all that is within `radius` of the line, inside which they are
// negative. Those beyond `reach` of its edge may be left as they were.
void grid_stamp(grid_t *grid, vec3_t from, vec3_t to, float radius, float reach);
