// Blended quads in the picture's pixels, from its top left: what sprites and overlays are made of.
// They are gathered, and drawn in order with as few calls as can be.
#pragma once
#include "core/maths.h"
#include "core/memory.h"
#include "render/gl.h"
#include "render/renderer.h"

#include <cglm/cglm.h>

typedef enum {
    INK_CRISP, // Covers where (u, v) is within `radius` of zero, with a smooth edge a pixel wide.
    INK_SOFT,  // Fades from zero out to `radius`.
    INK_GLYPH, // Covers as the bound texture does at (u, v).
    INK_COUNT,
} ink_t;

typedef struct {
    float x, y, depth;
    float u, v, radius;
    float taper;     // From -1 to 1 along a leaf, at whose ends the radius is nothing.
    colour_t colour; // Multiplied by its opacity. With `a` 0, it adds light.
} flat_vertex_t;

// A point on the middle line of a stroke.
typedef struct {
    float x, y, depth, radius;
    colour_t colour;
} flat_point_t;

typedef struct {
    ink_t ink;
    int count;
} flat_run_t;

typedef struct {
    GLuint programs[INK_COUNT];
    gl_mesh_t mesh;
    int width, height;
    mat4 to_clip; // From the picture, which runs from -1 to 1 each way.
    ARRAY_OF(flat_vertex_t) vertices;
    ARRAY_OF(flat_run_t) runs;
    render_counts_t *counts;
} flat_t;

bool flat_open(flat_t *flat, fault_t *fault);
void flat_close(flat_t *flat);
// The picture fills the viewport, until `to_clip` is changed. Flushes add to `counts`.
void flat_begin(flat_t *flat, int width, int height, render_counts_t *counts);
// A vertex on each side of a stroke, `beyond` pixels past the point in the unit direction (dx, dy).
void flat_cross_section(flat_vertex_t pair[2], flat_point_t point, float dx, float dy,
                        float beyond);
// A quad between each pair of vertices and the next.
void flat_strip(flat_t *flat, ink_t ink, const flat_vertex_t *pairs, int pair_count);
void flat_flush(flat_t *flat);

static inline colour_t premultiplied(colour_t colour) {
    float opacity = clampf(colour.a, 0, 1);
    return (colour_t){colour.r * opacity, colour.g * opacity, colour.b * opacity, opacity};
}
