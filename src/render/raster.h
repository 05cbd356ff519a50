// Turns shaded triangles into pixels: it clips them, sorts them into bands of the picture, and
// fills each band in the order given.
#pragma once
#include "core/memory.h"
#include "render/eye.h"
#include "render/fill.h"

enum { RASTER_BAND_ROWS = 48 };

// As a vertex shader leaves it.
typedef struct {
    float4_t clip, colour;
} shaded_t;

typedef struct {
    fill_t fill;
    int corners[3];
} triangle_t;

typedef ARRAY_OF(triangle_t) triangles_t;

// A zeroed one is ready for raster_begin.
typedef struct {
    int width, height, band_count;
    ARRAY_OF(corner_t) corners;
    ARRAY_OF(uint8_t) outside; // For each vertex of the mesh being added, the limits it is past.
    ARRAY_OF(triangles_t) bands;
    ARRAY_OF(uint32_t) pixels;
    ARRAY_OF(float) nearness; // Followed by the tiles.
} raster_t;

typedef struct {
    const shaded_t *vertices;
    const uint32_t *indices;
    int vertex_count, index_count;
} shaded_mesh_t;

void raster_begin(raster_t *raster, int width, int height);
void raster_free(raster_t *raster);
// Leaves out the triangles that face away, unless they are the sky's.
void raster_add_mesh(raster_t *raster, fill_t fill, shaded_mesh_t mesh);
// For a triangle with no perspective, whose x and y run from -1 to 1 across the picture.
void raster_add_flat(raster_t *raster, fill_t fill, const corner_t corners[3]);
// Its pixels, which last until the next call, start at raster->pixels with its bottom row or, if
// `downward`, its top one.
band_t raster_fill_band(raster_t *raster, int index, bool downward);
