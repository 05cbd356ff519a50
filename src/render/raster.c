#include "render/raster.h"

#include <stdlib.h>
#include <string.h>

// Triangles are cut only where they come too near, or reach this many half-pictures from the
// middle.
#define GUARD 3.0f

enum {
    PAST_A_SIDE = 0x0f,
    PAST_NEAR = 0x10,
    CLEAR = 0x20, // Wholly lost in the fog.
    UNSEEN = PAST_A_SIDE | PAST_NEAR | CLEAR,
    NEEDS_CUTTING = 0x40,
    SEE_THROUGH = 0x80,
};

enum { CUT_COUNT = 5, POLYGON_LIMIT = 16 };
enum { SURVEY_EVERY = 256 }; // Triangles. More often costs more than it saves.

// A corner of something that is being cut. `clip` has no use for z, so that holds a factor of the
// nearness: 1 where w gives the depth, and all of it for a flat triangle, whose w is 1.
typedef struct {
    float4_t clip, colour, shape;
} point_t;

typedef struct {
    point_t points[POLYGON_LIMIT];
    int count;
} polygon_t;

void raster_begin(raster_t *raster, int width, int height) {
    raster->width = width;
    raster->height = height;
    raster->band_count = (height + RASTER_BAND_ROWS - 1) / RASTER_BAND_ROWS;
    while (raster->bands.count < raster->band_count)
        ARRAY_PUSH(&raster->bands, (triangles_t){0});
    for (int i = 0; i < raster->band_count; i++)
        raster->bands.items[i].count = 0;
    raster->corners.count = 0;
}

void raster_free(raster_t *raster) {
    for (int i = 0; i < raster->bands.count; i++)
        free(raster->bands.items[i].items);
    free(raster->bands.items);
    free(raster->corners.items);
    free(raster->outside.items);
    free(raster->pixels.items);
    free(raster->nearness.items);
}

static corner_t projected(const raster_t *raster, float4_t clip, float4_t colour) {
    float scale = 1 / clip[3];
    return (corner_t){(clip[0] * scale + 1) * .5f * raster->width,
                      (clip[1] * scale + 1) * .5f * raster->height, scale, colour * scale};
}

static void order(const corner_t *corners, int *lower, int *higher) {
    int swap = corners[*higher].y < corners[*lower].y ? *lower ^ *higher : 0;
    *lower ^= swap;
    *higher ^= swap;
}

static void add_triangle(raster_t *raster, fill_t fill, int a, int b, int c) {
    const corner_t *at = raster->corners.items;
    double area = (double)(at[b].x - at[a].x) * (at[c].y - at[a].y) -
                  (double)(at[c].x - at[a].x) * (at[b].y - at[a].y);
    bool one_sided = fill == FILL_SOLID || fill == FILL_FADING || fill == FILL_SEE_THROUGH;
    if (!((one_sided ? area : fabs(area)) > 1e-6))
        return;
    order(at, &a, &b);
    order(at, &b, &c);
    order(at, &a, &b);
    int first = clampi(fill_row_at(at[a].y), 0, raster->height);
    int last = clampi(fill_row_at(at[c].y), 0, raster->height) - 1;
    for (int band = first / RASTER_BAND_ROWS; first <= last && band <= last / RASTER_BAND_ROWS;
         band++)
        ARRAY_PUSH(&raster->bands.items[band], (triangle_t){fill, {a, b, c}});
}

static float inside_by(const point_t *point, int cut) {
    float4_t clip = point->clip;
    return cut == 0 ? clip[3] - EYE_NEAR : GUARD * clip[3] + (cut % 2 ? 1 : -1) * clip[cut > 2];
}

// Always from the inside, so that the triangles on both sides of an edge get the same point.
static point_t crossing(const point_t *in, const point_t *out, int cut) {
    float t = inside_by(in, cut) / (inside_by(in, cut) - inside_by(out, cut));
    return (point_t){in->clip + (out->clip - in->clip) * t,
                     in->colour + (out->colour - in->colour) * t,
                     in->shape + (out->shape - in->shape) * t};
}

static polygon_t cut_polygon(const polygon_t *whole, int cut) {
    polygon_t part = {0};
    for (int i = 0; i < whole->count && part.count + 2 <= POLYGON_LIMIT; i++) {
        const point_t *here = &whole->points[i], *next = &whole->points[(i + 1) % whole->count];
        bool in = inside_by(here, cut) >= 0;
        if (in)
            part.points[part.count++] = *here;
        if (in != (inside_by(next, cut) >= 0))
            part.points[part.count++] = in ? crossing(here, next, cut) : crossing(next, here, cut);
    }
    return part;
}

static void add_polygon(raster_t *raster, fill_t fill, polygon_t polygon) {
    for (int cut = 0; cut < CUT_COUNT; cut++)
        for (int i = 0; i < polygon.count; i++)
            if (!(inside_by(&polygon.points[i], cut) >= 0)) {
                polygon = cut_polygon(&polygon, cut);
                break;
            }
    int first = raster->corners.count;
    for (int i = 0; i < polygon.count; i++) {
        corner_t corner = projected(raster, polygon.points[i].clip, polygon.points[i].colour);
        corner.nearness *= polygon.points[i].clip[2];
        corner.shape = polygon.points[i].shape;
        // Rounding can spoil the cuts of an absurdly large one.
        if (!(fabsf(corner.x) < 60000 && fabsf(corner.y) < 60000))
            return;
        ARRAY_PUSH(&raster->corners, corner);
        if (i >= 2)
            add_triangle(raster, fill, first, first + i - 1, first + i);
    }
}

static uint8_t limits_passed(const shaded_t *vertex) {
    float x = vertex->clip[0], y = vertex->clip[1], depth = vertex->clip[3];
    bool safe = (depth >= EYE_NEAR) & (fabsf(x) < GUARD * depth) & (fabsf(y) < GUARD * depth);
    return (x < -depth) | (x > depth) << 1 | (y < -depth) << 2 | (y > depth) << 3 |
           (depth < EYE_NEAR) * PAST_NEAR | (vertex->colour[3] <= 0) * CLEAR |
           (safe ? 0 : NEEDS_CUTTING) | (vertex->colour[3] < 1) * SEE_THROUGH;
}

static point_t point_of(const shaded_t *vertex) {
    return (point_t){{vertex->clip[0], vertex->clip[1], 1, vertex->clip[3]}, vertex->colour};
}

void raster_add_mesh(raster_t *raster, fill_t fill, shaded_mesh_t mesh) {
    int first = raster->corners.count;
    raster->outside.count = 0;
    corner_t *corners = ARRAY_EXTEND(&raster->corners, mesh.vertex_count);
    uint8_t *outside = ARRAY_EXTEND(&raster->outside, mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count; i++) {
        outside[i] = limits_passed(&mesh.vertices[i]);
        corners[i] = projected(raster, mesh.vertices[i].clip, mesh.vertices[i].colour);
    }
    for (int i = 0; i + 2 < mesh.index_count; i += 3) {
        int a = (int)mesh.indices[i];
        int b = (int)mesh.indices[i + 1];
        int c = (int)mesh.indices[i + 2];
        if (outside[a] & outside[b] & outside[c] & UNSEEN)
            continue;
        int any = outside[a] | outside[b] | outside[c];
        fill_t its = fill == FILL_FADING && !(any & SEE_THROUGH) ? FILL_SOLID : fill;
        if (any & NEEDS_CUTTING)
            add_polygon(raster, its,
                        (polygon_t){{point_of(&mesh.vertices[a]), point_of(&mesh.vertices[b]),
                                     point_of(&mesh.vertices[c])},
                                    3});
        else
            add_triangle(raster, its, first + a, first + b, first + c);
    }
}

void raster_add_flat(raster_t *raster, fill_t fill, const corner_t corners[3]) {
    polygon_t polygon = {.count = 3};
    for (int i = 0; i < 3; i++)
        polygon.points[i] = (point_t){{corners[i].x, corners[i].y, corners[i].nearness, 1},
                                      corners[i].colour,
                                      corners[i].shape};
    add_polygon(raster, fill, polygon);
}

static band_t empty_band(raster_t *raster, int first, bool downward) {
    int rows = clampi(raster->height - first, 0, RASTER_BAND_ROWS);
    int stride = raster->width + FILL_MARGIN, start = downward ? (rows - 1) * stride : 0;
    int size = rows * stride, tile_count = stride / FILL_TILE * (RASTER_BAND_ROWS / FILL_TILE);
    raster->pixels.count = raster->nearness.count = 0;
    float *nearness = ARRAY_EXTEND(&raster->nearness, size + tile_count);
    memset(nearness, 0, (size + tile_count) * sizeof *nearness);
    return (band_t){raster->width,
                    first,
                    first + rows,
                    downward ? -stride : stride,
                    ARRAY_EXTEND(&raster->pixels, size) + start,
                    nearness + start,
                    nearness + size};
}

band_t raster_fill_band(raster_t *raster, int index, bool downward) {
    band_t band = empty_band(raster, index * RASTER_BAND_ROWS, downward);
    const corner_t *at = raster->corners.items;
    const triangle_t *triangles = raster->bands.items[index].items;
    for (int i = 0; i < raster->bands.items[index].count; i++) {
        const int *corners = triangles[i].corners;
        if (i % SURVEY_EVERY == SURVEY_EVERY - 1)
            fill_survey(&band);
        fill_triangle(&band, triangles[i].fill, &at[corners[0]], &at[corners[1]], &at[corners[2]]);
    }
    return band;
}
