#include "sim/terrain.h"

#include "core/noise.h"

enum { CURVE_PIECES = 8 }; // Between two points of a way.

#define RIVER_BANK 16.0f
#define WADI_BANK 8.0f
#define SEA_BED (-7.0f)

static const field_t place_fields[] = {{.type = FIELD_VEC3,
                                        .min = -WORLD_REACH,
                                        .max = WORLD_REACH,
                                        .unit = "m",
                                        .altitude = ALTITUDE_GROUND,
                                        .help = "A place."}};
const schema_t places_schema = {SCHEMA("place", vec3_t, place_fields), .help = "A place."};

static const field_t way_fields[] = {
    {FIELD(way_plan_t, points, LIST), .schema = &places_schema, .required = true, .min = 2,
     .max = 200, .help = "It curves through these, whatever their heights."},
    {SIZE_FIELD(way_plan_t, width, 2, 100), .fallback = "6", .help = "From side to side."},
};
const schema_t way_schema = {SCHEMA("way", way_plan_t, way_fields), .help = "A road or a river."};

static const field_t hill_fields[] = {
    {GROUND_FIELD(hill_t, at), .required = true,
     .help = "Its middle, and the height that it adds."},
    {SIZE_FIELD(hill_t, radius, 5, 2000), .required = true, .help = "To its foot."},
    {FIELD(hill_t, crags, FLOAT), .max = 1, .help = "From 0, for a dome, to 1, for a jagged peak."},
    {FIELD(hill_t, table, FLOAT), .max = 0.9,
     .help = "If not 0, it is a mesa, with cliffs at this share of its radius."},
};
static const schema_t hill_schema = {SCHEMA("hill", hill_t, hill_fields), .help = "A hill."};

static const field_t flat_fields[] = {
    {OFFSET_FIELD(flat_t, at), .altitude = ALTITUDE_ABSOLUTE, .required = true,
     .help = "Its middle. Below height 0 it is a lake."},
    {SIZE_FIELD(flat_t, radius, 0, 2000), .required = true, .help = "Of the level part."},
    {SIZE_FIELD(flat_t, bank, 1, 500), .fallback = "25", .help = "Of the slope around that."},
};
static const schema_t flat_schema = {SCHEMA("flat", flat_t, flat_fields),
                                     .roundness = ROUNDNESS_DISC,
                                     .help = "Ground that is made level."};

static const field_t dune_fields[] = {
    {SIZE_FIELD(dunes_t, height, 0, 50), .help = "Of the tallest."},
    {SIZE_FIELD(dunes_t, length, 5, 500), .fallback = "45", .help = "From crest to crest."},
    {YAW_FIELD(dunes_t), .help = "The way that their steep sides face, to the left of -z."},
};
static const schema_t dunes_schema = {SCHEMA("dunes", dunes_t, dune_fields),
                                      .help = "Ridges of blown sand."};

static const field_t rise_fields[] = {
    {.type = FIELD_INT, .min = -TERRAIN_RISE_LIMIT, .max = TERRAIN_RISE_LIMIT, .unit = "cm"}};
static const schema_t rise_schema = {SCHEMA("rise", int, rise_fields), .help = "A height."};

static const field_t furrow_fields[] = {
    {FIELD(furrow_t, row, INT), .required = true, .min = -1000, .max = 1000,
     .help = "How many cells along z it is from the middle."},
    {FIELD(furrow_t, column, INT), .required = true, .min = -1000, .max = 1000,
     .help = "How many along x it starts."},
    {FIELD(furrow_t, rises, LIST), .schema = &rise_schema, .required = true, .max = 1000,
     .help = "Added to the height there, and at each cell after it along x."},
};
static const schema_t furrow_schema = {SCHEMA("furrow", furrow_t, furrow_fields),
                                       .help = "A line of ground that is raised or lowered."};

static const field_t fields[] = {
    {FIELD(terrain_plan_t, tiles, INT), .fallback = "12", .min = 1, .max = 32,
     .help = "Along each side. A tile is 16 cells across."},
    {SIZE_FIELD(terrain_plan_t, cell, 1, 8), .fallback = "4", .help = "Between its heights."},
    {FIELD(terrain_plan_t, seed, INT), .help = "Picks the bumps, and where things are scattered."},
    {SIZE_FIELD(terrain_plan_t, height, -100, 500), .fallback = "5", .help = "On average."},
    {SIZE_FIELD(terrain_plan_t, roll, 0, 100), .help = "The height of its bumps."},
    {SIZE_FIELD(terrain_plan_t, grain, 5, 1000), .fallback = "70", .help = "Their width."},
    {SIZE_FIELD(terrain_plan_t, shore, 0, WORLD_REACH),
     .help = "If not 0, it is an island of about this radius."},
    {FIELD(terrain_plan_t, dunes, GROUP), .schema = &dunes_schema, .help = "They lie in patches."},
    {FIELD(terrain_plan_t, hills, LIST), .schema = &hill_schema, .max = 100, .help = "Its hills."},
    {FIELD(terrain_plan_t, flats, LIST), .schema = &flat_schema, .max = 100,
     .help = "Made after the hills, in order."},
    {FIELD(terrain_plan_t, wadis, LIST), .schema = &way_schema, .max = 20,
     .help = "Dry river beds, cut after the flats."},
    {SIZE_FIELD(terrain_plan_t, wadi_depth, 0, 50), .fallback = "2.4", .help = "Of each."},
    {FIELD(terrain_plan_t, rivers, LIST), .schema = &way_schema, .max = 20,
     .help = "Cut down to the water, after the flats."},
    {FIELD(terrain_plan_t, sculpt, LIST), .schema = &furrow_schema,
     .help = "Added last. The editor's brush writes these."},
};
const schema_t terrain_schema = {SCHEMA("terrain", terrain_plan_t, fields),
                                 .help = "The shape of the ground."};

// Catmull and Rom's curve.
vec3_t places_curve(const places_t *points, float along) {
    int last = points->count - 1, i = clampi((int)along, 0, last - 1);
    float t = along - i, rest = 1 - t;
    vec3_t from = points->items[i], to = points->items[i + 1];
    vec3_t leaving = vec3_sub(to, points->items[clampi(i - 1, 0, last)]);
    vec3_t arriving = vec3_sub(points->items[clampi(i + 2, 0, last)], from);
    vec3_t place =
        vec3_along(vec3_lerp(from, to, smoothstep(0, 1, t)), leaving, t * rest * rest / 2);
    return vec3_along(place, arriving, -t * t * rest / 2);
}

void ways_stamp(const way_plans_t *ways, grid_t *grid, float reach) {
    for (int i = 0; i < ways->count; i++) {
        const way_plan_t *way = &ways->items[i];
        for (int piece = 0; piece < (way->points.count - 1) * CURVE_PIECES; piece++)
            grid_stamp(grid, places_curve(&way->points, (float)piece / CURVE_PIECES),
                       places_curve(&way->points, (piece + 1.0f) / CURVE_PIECES), way->width / 2,
                       reach);
    }
}

static float bumps(const terrain_plan_t *plan, vec3_t place, float grain) {
    return noise_at(vec3_scale(place, 1 / grain), (uint32_t)plan->seed);
}

// Each rises gently to a crest that snakes, and falls away in a quarter of its length.
static float dune_height(const terrain_plan_t *plan, vec3_t place) {
    const dunes_t *dunes = &plan->dunes;
    float along = vec3_dot(place, vec3_from_angles(dunes->yaw * DEGREE, 0)) / dunes->length +
                  0.45f * bumps(plan, place, 1.3f * dunes->length);
    float phase = along - floorf(along), rise = minf(phase / 0.72f, (1 - phase) / 0.28f);
    float patch = smoothstep(-0.45f, 0.3f, bumps(plan, place, 2.9f * dunes->length));
    return dunes->height * patch * rise * (0.4f + 0.6f * rise);
}

// A cliff, above a slope of scree.
static float mesa_height(const terrain_plan_t *plan, const hill_t *hill, vec3_t place, float out) {
    float edge = hill->table * (1 + 0.22f * bumps(plan, place, hill->radius / 2.5f) +
                                0.08f * bumps(plan, place, hill->radius / 7));
    float scree = clampf((1 - out) / (1 - hill->table), 0, 1);
    return hill->at.y * scree * (0.4f * scree + 0.6f * smoothstep(edge + 0.03f, edge - 0.06f, out));
}

static float hill_height(const terrain_plan_t *plan, const hill_t *hill, vec3_t place) {
    float inward = 1 - vec3_distance(place, vec3_flat(hill->at)) / hill->radius;
    if (inward <= 0)
        return 0;
    if (hill->table > 0)
        return mesa_height(plan, hill, place, 1 - inward);
    float ridges = 1.2f - 0.55f * fabsf(bumps(plan, place, hill->radius / 3)) -
                   0.2f * fabsf(bumps(plan, place, hill->radius / 9));
    float peak = inward * (0.35f + 0.65f * inward) * ridges;
    return hill->at.y * lerpf(smoothstep(0, 1, inward), peak, hill->crags);
}

static float height_at(const terrain_plan_t *plan, vec3_t place) {
    float height = plan->height + plan->roll * (bumps(plan, place, plan->grain) +
                                                0.3f * bumps(plan, place, plan->grain / 2.7f));
    if (plan->shore > 0) {
        float out = vec3_length(place) / plan->shore + 0.13f * bumps(plan, place, plan->shore / 4);
        height = lerpf(height, SEA_BED, smoothstep(0.85f, 1.15f, out));
    }
    if (plan->dunes.height > 0)
        height += dune_height(plan, place);
    for (int i = 0; i < plan->hills.count; i++)
        height += hill_height(plan, &plan->hills.items[i], place);
    for (int i = 0; i < plan->flats.count; i++) {
        const flat_t *flat = &plan->flats.items[i];
        float beyond = vec3_distance(place, vec3_flat(flat->at)) - flat->radius;
        height = lerpf(flat->at.y, height, smoothstep(0, flat->bank, beyond));
    }
    return height;
}

static void cut_wadis(const terrain_plan_t *plan, grid_t *heights) {
    arena_t scratch = {0};
    grid_t beds = grid_make(heights->cells, heights->cell, WADI_BANK, &scratch);
    ways_stamp(&plan->wadis, &beds, WADI_BANK);
    for (int i = 0; i < (beds.cells + 1) * (beds.cells + 1); i++)
        heights->values[i] -= plan->wadi_depth * smoothstep(WADI_BANK, 0, beds.values[i]);
    arena_free(&scratch);
}

static void add_furrow(const furrow_t *furrow, grid_t *heights) {
    int row = heights->cells / 2 + furrow->row, column = heights->cells / 2 + furrow->column;
    for (int i = 0; i < furrow->rises.count && row >= 0 && row <= heights->cells; i++)
        if (column + i >= 0 && column + i <= heights->cells)
            *grid_corner(heights, column + i, row) += (float)furrow->rises.items[i] / 100;
}

grid_t terrain_build(const terrain_plan_t *plan, arena_t *arena) {
    // Each corner holds its distance from a river until its height is known.
    grid_t grid = grid_make(plan->tiles * TERRAIN_TILE, plan->cell, RIVER_BANK, arena);
    ways_stamp(&plan->rivers, &grid, RIVER_BANK);
    for (int row = 0; row <= grid.cells; row++)
        for (int column = 0; column <= grid.cells; column++) {
            float *value = grid_corner(&grid, column, row);
            float height = height_at(plan, grid_place(&grid, column, row));
            float bed = minf(height, 0.3f * *value);
            *value = lerpf(bed, height, smoothstep(0, RIVER_BANK, *value));
        }
    if (plan->wadis.count > 0)
        cut_wadis(plan, &grid);
    for (int i = 0; i < plan->sculpt.count; i++)
        add_furrow(&plan->sculpt.items[i], &grid);
    return grid;
}
