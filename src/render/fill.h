// Fills triangles into a band of the picture that is small enough to stay in the processor's cache.
#pragma once
#include "core/base.h"

enum {
    FILL_TILE = 8,    // Pixels a side.
    FILL_MARGIN = 64, // Spare pixels that must follow each row.
};

typedef float float4_t __attribute__((vector_size(16)));

// Each draws only in front of what is there. They match the OpenGL states in renderer.c, and the
// inks in flat.c.
typedef enum {
    FILL_SOLID,
    FILL_FADING,
    FILL_SEE_THROUGH,
    FILL_SKY,
    FILL_CRISP,
    FILL_SOFT,
    FILL_SMOKE, // A quicker FILL_SOFT, for corners of one colour.
} fill_t;

// Its values vary linearly across the picture.
typedef struct {
    float x, y;      // In pixels, from the bottom left.
    float nearness;  // One over its depth.
    float4_t colour; // Times its nearness.
    float4_t shape;  // For inks: u, v, radius and taper.
} corner_t;

// Rows `first` to before `end`.
typedef struct {
    int width, first, end;
    int stride;       // From a row to the one above it, which may lie before it.
    uint32_t *pixels; // 0xAARRGGBB. Both point to the first row.
    float *nearness;
    float *tiles; // Row after row, a nearness that none of each tile's pixels is below.
} band_t;

// The first row whose middle is past `y`, which is within 65,536 pixels of the picture.
static inline int fill_row_at(float y) {
    return (int)(y + 65536.5) - 65536;
}

// Filling needs AVX2.
bool fill_is_available(void);
// Brings the tiles up to date, so that triangles behind what is now there are skipped whole.
void fill_survey(const band_t *band);
// The corners are in rising order of y.
void fill_triangle(const band_t *band, fill_t fill, const corner_t *a, const corner_t *b,
                   const corner_t *c);
