// A part is one shape of a model, with its place, its paint and its repeats. Files describe parts
// (docs/models.md), and so may code, for which zeroes mean the defaults.
#pragma once
#include "core/maths.h"

typedef enum {
    PART_TUBE,
    PART_LATHE,
    PART_BOX,
    PART_BLOB,
    PART_SHEET,
    PART_LEAVES,
    PART_MODEL
} part_shape_t;

typedef enum {
    SHADING_FLAT,
    SHADING_SMOOTH,
    SHADING_ROUND, // Lit as a ball would be, which gathers loose leaves into one mass.
} shading_t;

// Which of a skin's colours multiplies a part's own. The game chooses that of the cloth.
typedef enum { DYE_NONE, DYE_COAT, DYE_MARKS, DYE_BARE, DYE_CLOTH, DYE_COUNT } dye_t;

typedef struct {
    vec3_t at;
    float radius;
    float flutes;    // The share of the radius by which every other side is cut in.
    float droop;     // How far below the others the uncut sides hang.
    colour_t colour; // With no opacity, the part's.
    float least;     // Left out of LODs with less detail than this.
} path_point_t;

typedef struct {
    int count;
    vec3_t step;
    float spin; // Degrees about y.
    float shrink;
    vec3_t scatter, wobble;
    float vary;
} repeat_t;

typedef struct {
    part_shape_t shape;
    int model;
    vec3_t at, turn, size; // `turn` is degrees about x, y and z.
    LIST_OF(path_point_t) path;
    int sides, rings;
    float twist;
    bool capped;
    int leaves;
    float leaf;
    float noise, grain;
    shading_t shading;
    colour_t colour, under;
    float mottle, glow;
    float least;
    repeat_t repeat;
    bool mirror, curved;
    const char *bone, *to; // The first and last that move it.
    dye_t dye;
} part_t;
