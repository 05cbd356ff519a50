// Maps a land for walkers.
#include "sim/nav.h"

#include <stdlib.h>

#define FINEST_CELL 0.5f
#define STEEPEST 0.78f // The least upward part of the ground's normal.
#define HEADROOM 1.9f
#define KERB 0.08f // Lower things are walked over.

static int line_of(const nav_t *nav, float metres) {
    return (int)clampf(metres / nav->cell + nav->side / 2.0f, 0, nav->side - 1);
}

int nav_cell(const nav_t *nav, vec3_t place) {
    return line_of(nav, place.z) * nav->side + line_of(nav, place.x);
}

vec3_t nav_place(const nav_t *nav, int cell) {
    int column = cell % nav->side, row = cell / nav->side;
    float half = (nav->side - 1) / 2.0f;
    return (vec3_t){(column - half) * nav->cell, 0, (row - half) * nav->cell};
}

footing_t nav_footing(const nav_t *nav, vec3_t place) {
    return (footing_t)nav->footings[nav_cell(nav, place)];
}

int nav_region(const nav_t *nav, vec3_t place) {
    return nav->regions[nav_cell(nav, place)];
}

// The outermost cells are always blocked, so that every other has eight neighbours.
static void map_ground(nav_t *nav, const land_t *land) {
    float bound = minf(land->plan->bound, (nav->side / 2.0f - 1) * nav->cell) - nav->cell;
    for (int cell = 0; cell < nav->side * nav->side; cell++) {
        vec3_t place = nav_place(nav, cell);
        if (vec3_dot(place, place) > bound * bound ||
            grid_normal(&land->heights, place).y < STEEPEST)
            nav->footings[cell] = FOOTING_BLOCKED;
    }
}

// Seen from above.
static bool is_near(const triangle_t *triangle, vec3_t place, float radius) {
    int lefts = 0;
    for (int i = 0; i < 3; i++) {
        vec3_t from = vec3_flat(triangle->corners[i]),
               to = vec3_flat(triangle->corners[(i + 1) % 3]);
        if (vec3_distance(place, vec3_nearest_on_segment(place, from, to)) < radius)
            return true;
        float turn = vec3_cross(vec3_sub(to, from), vec3_sub(place, from)).y;
        lefts += (turn > 1e-3f) - (turn < -1e-3f);
    }
    return abs(lefts) == 3;
}

static void map_triangle(nav_t *nav, const land_t *land, const triangle_t *triangle, float radius) {
    const vec3_t *corners = triangle->corners;
    vec3_t low = vec3_min(corners[0], vec3_min(corners[1], corners[2])),
           high = vec3_max(corners[0], vec3_max(corners[1], corners[2]));
    for (int row = line_of(nav, low.z - radius); row <= line_of(nav, high.z + radius); row++)
        for (int column = line_of(nav, low.x - radius); column <= line_of(nav, high.x + radius);
             column++) {
            int cell = row * nav->side + column;
            vec3_t place = nav_place(nav, cell);
            if (nav->footings[cell] == FOOTING_BLOCKED || !is_near(triangle, place, radius))
                continue;
            float floor = land_floor(land, place);
            if (high.y > floor + KERB && low.y < floor + HEADROOM)
                nav->footings[cell] =
                    high.y > floor + NAV_HURDLE ? FOOTING_BLOCKED : FOOTING_HURDLE;
        }
}

// Returns how many cells it filled.
static int flood(nav_t *nav, int first, uint16_t region, int *queue) {
    const int steps[] = {1, -1, nav->side, -nav->side};
    int count = 1;
    queue[0] = first;
    nav->regions[first] = region;
    for (int done = 0; done < count; done++)
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int next = queue[done] + steps[i];
            if (nav->footings[next] != FOOTING_BLOCKED && !nav->regions[next]) {
                nav->regions[next] = region;
                queue[count++] = next;
            }
        }
    return count;
}

static void map_regions(nav_t *nav) {
    int cells = nav->side * nav->side, most = 0, regions = 0;
    int *queue = memory_alloc(sizeof *queue * (size_t)cells);
    for (int cell = 0; cell < cells && regions < UINT16_MAX; cell++) {
        if (nav->footings[cell] == FOOTING_BLOCKED || nav->regions[cell])
            continue;
        int size = flood(nav, cell, (uint16_t)++regions, queue);
        if (size > most) {
            most = size;
            nav->largest = regions;
        }
    }
    free(queue);
}

nav_t nav_build(const land_t *land, float radius, arena_t *arena) {
    float width = minf(2 * land->plan->bound, land->heights.cells * land->heights.cell);
    nav_t nav = {.cell = maxf(FINEST_CELL, width / NAV_SIDE_LIMIT)};
    nav.side = clampi(maths_round(width / nav.cell), 4, NAV_SIDE_LIMIT);
    nav.footings = ARENA_NEW(arena, uint8_t, nav.side * nav.side);
    nav.regions = ARENA_NEW(arena, uint16_t, nav.side * nav.side);
    map_ground(&nav, land);
    solids_t solids = {0};
    land_solids(land, false, &solids);
    // No wall may pass between the middles of two cells.
    for (int i = 0; i < solids.count; i++)
        map_triangle(&nav, land, &solids.items[i], maxf(radius, 0.75f * nav.cell));
    free(solids.items);
    map_regions(&nav);
    return nav;
}

static bool suits(const nav_t *nav, int column, int row, int region) {
    if (column < 0 || row < 0 || column >= nav->side || row >= nav->side)
        return false;
    int cell = row * nav->side + column;
    return nav->footings[cell] == FOOTING_OPEN && (!region || nav->regions[cell] == region);
}

bool nav_nearest(const nav_t *nav, vec3_t place, int region, float reach, vec3_t *out) {
    int column = line_of(nav, place.x), row = line_of(nav, place.z), best = INT32_MAX;
    *out = place;
    if (suits(nav, column, row, region))
        return true;
    for (int ring = 1; ring * nav->cell <= reach && ring * ring < best; ring++)
        for (int z = -ring; z <= ring; z++)
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring)
                if (x * x + z * z < best && suits(nav, column + x, row + z, region)) {
                    best = x * x + z * z;
                    *out = nav_place(nav, (row + z) * nav->side + column + x);
                }
    return best < INT32_MAX;
}

bool nav_straight(const nav_t *nav, vec3_t from, vec3_t to, footing_t worst) {
    int steps = 1 + (int)(flat_distance(from, to) / (nav->cell / 2));
    for (int i = 1; i <= steps; i++)
        if (nav_footing(nav, vec3_lerp(from, to, (float)i / steps)) > worst)
            return false;
    return true;
}
