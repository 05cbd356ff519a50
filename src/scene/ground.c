#include "scene/ground.h"

#include "core/noise.h"
#include "scene/colour.h"
#include "scene/shadows.h"

#include <stdlib.h>
#include <string.h>

// What may cover the ground, from the top down.
enum { COVER_WATER, COVER_SAND, COVER_ROAD, COVER_FIELD, COVER_SNOW, COVER_ROCK, COVER_GRASS };
enum { CORNER_LIMIT = 3 << COVER_GRASS };             // A cut cannot do more than double them.
enum { SPAN = 2 * TERRAIN_TILE, SAMPLES = SPAN + 1 }; // Along a tile, at its finest.

#define DEEP 5.0f // Water is no darker below this.
#define HEM 0.1f  // By which a skirt hangs lower than it must.

typedef struct {
    vec3_t at, normal;
    float sun;
    float edges[COVER_GRASS]; // Negative where each cover lies.
} sample_t;

typedef struct {
    const land_t *land;
    shadows_t shadows; // If they are crisp.
    sample_t samples[SAMPLES * SAMPLES];
    int shared[SAMPLES * SAMPLES]; // One more than the vertex that each has become, or 0.
    mesh_builder_t builder;
} tiler_t;

static float patches(vec3_t at, float grain) {
    return noise_at(vec3_scale(vec3_flat(at), 1 / grain), 5);
}

static sample_t take_sample(const land_t *land, const sunlight_t *sunlight, vec3_t at) {
    const land_paint_t *paint = &land->plan->paint;
    at.y = grid_at(&land->heights, at);
    sample_t sample = {at, grid_normal(&land->heights, at)};
    float ragged = patches(at, 9), steep = smoothstep(0.88f, 0.62f, sample.normal.y);
    sample.sun =
        paint->crisp ? 1 : bake_sun_at(sunlight, (vec3_t){at.x, maxf(at.y, 0) + 0.3f, at.z});
    sample.edges[COVER_WATER] = at.y;
    sample.edges[COVER_SAND] = at.y - 0.65f - 0.3f * ragged;
    sample.edges[COVER_ROAD] = grid_at(&land->roads, at) + 0.45f * patches(at, 3.5f);
    sample.edges[COVER_FIELD] = grid_at(&land->fields, at);
    sample.edges[COVER_SNOW] = paint->snow_line + 10 * ragged - at.y;
    sample.edges[COVER_ROCK] = paint->rock_line * (1 - 0.7f * steep) + 7 * ragged - at.y;
    return sample;
}

static sample_t sample_between(const sample_t *a, const sample_t *b, float t) {
    sample_t sample = {vec3_lerp(a->at, b->at, t), vec3_lerp(a->normal, b->normal, t),
                       lerpf(a->sun, b->sun, t)};
    for (int i = 0; i < COVER_GRASS; i++)
        sample.edges[i] = lerpf(a->edges[i], b->edges[i], t);
    return sample;
}

static colour_t field_colour(const land_plan_t *plan, vec3_t at) {
    const plot_t *nearest = plan->fields.items;
    for (int i = 1; i < plan->fields.count; i++)
        if (plot_distance(&plan->fields.items[i], at) < plot_distance(nearest, at))
            nearest = &plan->fields.items[i];
    return nearest->colour;
}

static colour_t water_colour(const land_paint_t *paint, float depth) {
    colour_t water = colour_lerp(paint->shallows, paint->deep, smoothstep(0, DEEP, depth));
    return colour_lerp(water, COLOUR_PLAIN, 0.55f * smoothstep(0.2f, 0, depth));
}

// Grass is lusher in the shade of what stands on it, and worn beside roads.
static colour_t grass_colour(const land_t *land, const sample_t *sample) {
    const land_paint_t *paint = &land->plan->paint;
    float open = smoothstep(-2, 4, grid_at(&land->taken, sample->at));
    float dry = smoothstep(-0.4f, 0.6f, patches(sample->at, 42) + 0.45f * patches(sample->at, 11));
    dry = maxf(dry * open, 0.7f * smoothstep(2.5f, 0, sample->edges[COVER_ROAD]));
    return colour_shade(colour_lerp(paint->grass, paint->meadow, dry), lerpf(0.8f, 1, open));
}

static colour_t rock_colour(const land_paint_t *paint, vec3_t at) {
    float band = noise_at((vec3_t){0, at.y / 3.5f, 0}, 9);
    return paint->strata.a > 0
               ? colour_lerp(paint->rock, paint->strata, smoothstep(-0.2f, 0.3f, band))
               : paint->rock;
}

static colour_t cover_colour(const land_t *land, const sample_t *sample, int cover) {
    const land_paint_t *paint = &land->plan->paint;
    switch (cover) {
    case COVER_SAND:
        return paint->sand;
    case COVER_ROAD:
        return colour_shade(paint->road, 0.9f + 0.1f * smoothstep(0, -2, sample->edges[cover]));
    case COVER_FIELD:
        return field_colour(land->plan, sample->at);
    case COVER_SNOW:
        return paint->snow;
    case COVER_ROCK:
        return rock_colour(paint, sample->at);
    default:
        return grass_colour(land, sample);
    }
}

static vertex_t vertex_of(const land_t *land, const sample_t *sample, int cover) {
    vec3_t normal = vec3_scale(cover == COVER_WATER ? VEC3_UP : vec3_unit(sample->normal), 127);
    vertex_t vertex = {sample->at,
                       {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                       (uint8_t)(255 * sample->sun)};
    if (cover == COVER_WATER) {
        vertex.position.y = 0;
        mesh_paint(&vertex, water_colour(&land->plan->paint, -sample->at.y));
    } else {
        mesh_paint(&vertex, colour_shade(cover_colour(land, sample, cover),
                                         1 + 0.05f * patches(sample->at, 2.7f)));
    }
    return vertex;
}

static void add_corner(mesh_builder_t *builder, vertex_t vertex) {
    ARRAY_PUSH(&builder->indices, (uint32_t)builder->vertices.count);
    ARRAY_PUSH(&builder->vertices, vertex);
}

static bool is_faceted(int cover) {
    return cover == COVER_ROCK || cover == COVER_SNOW;
}

static void add_polygon(tiler_t *tiler, const sample_t *corners, int count, int cover,
                        vec3_t facet) {
    mesh_builder_t *builder = &tiler->builder;
    uint32_t first = (uint32_t)builder->vertices.count;
    for (int i = 0; i < count; i++) {
        sample_t corner = corners[i];
        corner.normal = is_faceted(cover) ? facet : corner.normal;
        ARRAY_PUSH(&builder->vertices, vertex_of(tiler->land, &corner, cover));
        for (int j = 0; j < 3 && i >= 2; j++)
            ARRAY_PUSH(&builder->indices, j ? first + (uint32_t)(i + j - 2) : first);
    }
}

// Takes what the cover lies on out of the polygon, and returns how many corners are left.
static int cut_cover(tiler_t *tiler, sample_t *corners, int count, int cover, vec3_t facet) {
    sample_t sides[2][CORNER_LIMIT];
    int counts[2] = {0};
    for (int i = 0; i < count; i++) {
        const sample_t *from = &corners[i], *to = &corners[(i + 1) % count];
        float a = from->edges[cover], b = to->edges[cover];
        sides[a < 0][counts[a < 0]++] = *from;
        for (int side = 0; side < 2 && (a < 0) != (b < 0); side++)
            sides[side][counts[side]++] = sample_between(from, to, a / (a - b));
    }
    add_polygon(tiler, sides[1], counts[1], cover, facet);
    memcpy(corners, sides[0], sizeof *corners * counts[0]);
    return counts[0];
}

static int cover_of(const sample_t *sample) {
    int cover = 0;
    while (cover < COVER_GRASS && sample->edges[cover] >= 0)
        cover++;
    return cover;
}

static uint32_t shared_vertex(tiler_t *tiler, int index) {
    const sample_t *sample = &tiler->samples[index];
    if (!tiler->shared[index]) {
        ARRAY_PUSH(&tiler->builder.vertices, vertex_of(tiler->land, sample, cover_of(sample)));
        tiler->shared[index] = tiler->builder.vertices.count;
    }
    return (uint32_t)tiler->shared[index] - 1;
}

static void add_triangle(tiler_t *tiler, int a, int b, int c) {
    const sample_t *samples = tiler->samples;
    int cover = cover_of(&samples[a]), count = 3;
    if (cover == cover_of(&samples[b]) && cover == cover_of(&samples[c]) && !is_faceted(cover)) {
        for (int i = 0; i < 3; i++)
            ARRAY_PUSH(&tiler->builder.indices, shared_vertex(tiler, (int[]){a, b, c}[i]));
        return;
    }
    sample_t corners[CORNER_LIMIT];
    memcpy(corners, (sample_t[]){samples[a], samples[b], samples[c]}, 3 * sizeof *corners);
    vec3_t facet =
        vec3_cross(vec3_sub(samples[b].at, samples[a].at), vec3_sub(samples[c].at, samples[a].at));
    for (cover = 0; cover < COVER_GRASS; cover++)
        count = cut_cover(tiler, corners, count, cover, facet);
    add_polygon(tiler, corners, count, COVER_GRASS, facet);
}

// Between two samples on a tile's edge, no LOD of the next tile is lower than this.
static float lowest_beside(const tiler_t *tiler, int from, int to) {
    enum { COARSEST = 1 << (LOD_LIMIT - 1) };
    int first = from < to ? from : to, stride = abs(to - from) < SAMPLES ? 1 : SAMPLES;
    first -= first / stride % SAMPLES % COARSEST * stride;
    float lowest = INFINITY;
    for (int i = 0; i <= COARSEST; i += 2)
        lowest = minf(lowest, tiler->samples[first + i * stride].at.y);
    return lowest;
}

// It hangs from a tile's edge, to fill cracks between LODs, and faces to the right of the way from
// `from` to `to`.
static void add_skirt(tiler_t *tiler, int from, int to) {
    if (tiler->samples[from].at.y < -DEEP && tiler->samples[to].at.y < -DEEP)
        return;
    uint32_t tops[] = {shared_vertex(tiler, from), shared_vertex(tiler, to)};
    mesh_builder_t *builder = &tiler->builder;
    for (int i = 0; i < 2; i++) {
        vertex_t foot = builder->vertices.items[tops[i]];
        foot.position.y = lowest_beside(tiler, from, to) - HEM;
        ARRAY_PUSH(&builder->indices, tops[1]);
        ARRAY_PUSH(&builder->indices, i ? (uint32_t)builder->vertices.count - 1 : tops[0]);
        add_corner(builder, foot);
    }
}

static mesh_t tile_mesh(tiler_t *tiler, int step, arena_t *arena) {
    int down = step * SAMPLES, last_row = SPAN * SAMPLES;
    memset(tiler->shared, 0, sizeof tiler->shared);
    for (int row = 0; row < SPAN; row += step) {
        for (int here = row * SAMPLES; here < row * SAMPLES + SPAN; here += step) {
            add_triangle(tiler, here, here + down, here + step);
            add_triangle(tiler, here + step, here + down, here + down + step);
        }
    }
    // From far off, only tall things have shadows.
    shadows_lay(&tiler->shadows, step > 2 ? 0.6f * step : 0, &tiler->builder);
    for (int row = 0; row < SPAN; row += step) {
        add_skirt(tiler, row * SAMPLES, row * SAMPLES + down);
        add_skirt(tiler, row * SAMPLES + SPAN + down, row * SAMPLES + SPAN);
        add_skirt(tiler, row + step, row);
        add_skirt(tiler, last_row + row, last_row + row + step);
    }
    return mesh_finish(&tiler->builder, arena);
}

static void place_model(dresser_t *dresser, model_t model) {
    ARRAY_PUSH(&dresser->instances,
               instance_at(dresser_add_model(dresser, model), (vec3_t){0}, 0, 1));
}

static void dress_tile(tiler_t *tiler, dresser_t *dresser, int column, int row) {
    static const float reaches[LOD_LIMIT] = {3, 19, 58, 1e4f}; // In cells.
    const land_t *land = tiler->land;
    float highest = -DEEP;
    // The finest LOD has no more shape than the next. It is there for the sake of soft shadows.
    int finest = land->plan->paint.crisp ? 1 : 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        if (finest && (i % SAMPLES % 2 || i / SAMPLES % 2))
            continue;
        vec3_t at = grid_place(&land->roads, column * SPAN + i % SAMPLES, row * SPAN + i / SAMPLES);
        tiler->samples[i] = take_sample(land, &dresser->sunlight, at);
        highest = maxf(highest, tiler->samples[i].at.y);
    }
    model_t model = {0};
    for (int lod = highest > -1 ? finest : LOD_LIMIT - 1; lod < LOD_LIMIT; lod++)
        model.lods[model.lod_count++] =
            (lod_t){tile_mesh(tiler, 1 << lod, dresser->arena), reaches[lod] * land->heights.cell};
    place_model(dresser, model);
}

// Open water goes on from the tiles for as far as can be seen. It laps under their edges.
static void dress_sea(const land_t *land, dresser_t *dresser) {
    int tiles = land->plan->terrain.tiles;
    float side = 2 * TERRAIN_TILE * land->heights.cell, half = tiles * side / 4;
    mesh_builder_t builder = {.detail = 1};
    mesh_add(&builder,
             &(part_t){PART_SHEET, .size = {side + 2, 1, side + 2}, .sides = 2, .rings = 2,
                       .shading = SHADING_SMOOTH, .colour = land->plan->paint.deep},
             0);
    int model =
        dresser_add_model(dresser, (model_t){{{mesh_finish(&builder, dresser->arena), 1e6f}}, 1});
    int out = (int)((land->plan->bound + land->plan->atmosphere.visibility) / side) + 1;
    for (int row = -out; row < out; row++)
        for (int column = -out; column < out; column++) {
            vec3_t at = {(column + 0.5f) * side, -0.1f, (row + 0.5f) * side};
            if (maxf(fabsf(at.x), fabsf(at.z)) + side / 2 > half)
                ARRAY_PUSH(&dresser->instances, instance_at(model, at, 0, 1));
        }
}

void ground_dress(const land_t *land, dresser_t *dresser) {
    tiler_t tiler = {land, land->plan->paint.crisp ? shadows_cast(land) : (shadows_t){0}};
    int tiles = land->plan->terrain.tiles;
    for (int i = 0; i < tiles * tiles; i++)
        dress_tile(&tiler, dresser, i % tiles, i / tiles);
    free(tiler.shadows.items);
    if (land->plan->terrain.shore > 0)
        dress_sea(land, dresser);
}
