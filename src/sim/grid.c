#include "sim/grid.h"

grid_t grid_make(int cells, float cell, float value, arena_t *arena) {
    int count = (cells + 1) * (cells + 1);
    grid_t grid = {ARENA_NEW(arena, float, count), cells, cell};
    for (int i = 0; i < count; i++)
        grid.values[i] = value;
    return grid;
}

vec3_t grid_place(const grid_t *grid, int column, int row) {
    float half = grid->cells / 2.0f;
    return (vec3_t){(column - half) * grid->cell, 0, (row - half) * grid->cell};
}

float *grid_corner(const grid_t *grid, int column, int row) {
    return &grid->values[clampi(row, 0, grid->cells) * (grid->cells + 1) +
                         clampi(column, 0, grid->cells)];
}

static float in_cells(const grid_t *grid, float metres) {
    return clampf(metres / grid->cell + grid->cells / 2.0f, 0, grid->cells);
}

float grid_at(const grid_t *grid, vec3_t place) {
    float x = in_cells(grid, place.x), z = in_cells(grid, place.z);
    int column = (int)x, row = (int)z;
    x -= column;
    z -= row;
    float east = *grid_corner(grid, column + 1, row), south = *grid_corner(grid, column, row + 1);
    if (x + z <= 1)
        return *grid_corner(grid, column, row) * (1 - x - z) + east * x + south * z;
    return *grid_corner(grid, column + 1, row + 1) * (x + z - 1) + east * (1 - z) + south * (1 - x);
}

static float fall_along(const grid_t *grid, vec3_t place, vec3_t way) {
    return grid_at(grid, vec3_along(place, way, -grid->cell)) -
           grid_at(grid, vec3_along(place, way, grid->cell));
}

vec3_t grid_normal(const grid_t *grid, vec3_t place) {
    return vec3_unit((vec3_t){fall_along(grid, place, VEC3_RIGHT), 2 * grid->cell,
                              -fall_along(grid, place, VEC3_AHEAD)});
}

grid_area_t grid_area(const grid_t *grid, vec3_t from, vec3_t to, float reach) {
    vec3_t low = vec3_min(from, to), high = vec3_max(from, to);
    return (grid_area_t){(int)in_cells(grid, low.x - reach), (int)in_cells(grid, low.z - reach),
                         (int)in_cells(grid, high.x + reach + grid->cell),
                         (int)in_cells(grid, high.z + reach + grid->cell)};
}

void grid_stamp(grid_t *grid, vec3_t from, vec3_t to, float radius, float reach) {
    grid_area_t area = grid_area(grid, from, to, radius + reach);
    for (int row = area.row; row <= area.last_row; row++)
        for (int column = area.column; column <= area.last_column; column++) {
            vec3_t place = grid_place(grid, column, row);
            vec3_t nearest = vec3_nearest_on_segment(place, vec3_flat(from), vec3_flat(to));
            float *value = grid_corner(grid, column, row);
            *value = minf(*value, vec3_distance(place, nearest) - radius);
        }
}
