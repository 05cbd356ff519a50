// Scenery is what a view builds once for a level and a renderer keeps: models, and the places where
// they stand still. Light is baked into vertices, which is what runs fastest without a GPU.
#pragma once
#include "sim/atmosphere.h"

enum { LOD_LIMIT = 4 };

typedef struct {
    vec3_t position;
    int8_t normal[3];  // Unit, times 127.
    uint8_t sun;       // Baked: the share of sunlight that arrives, of 255.
    uint8_t colour[3]; // sRGB, with occlusion baked in.
    uint8_t glow;      // How far it shows its own colour, whatever the light and the fog, of 255.
} vertex_t;

// Triangles, anticlockwise from outside. Their backs are not drawn. Light and fog are worked out at
// vertices and blended between them, so keep edges under about a tenth of the visibility.
typedef struct {
    vertex_t *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
} mesh_t;

typedef struct {
    mesh_t mesh;
    float reach; // Drawn until the camera is this many metres from the instance's bounds.
} lod_t;

typedef struct {
    lod_t lods[LOD_LIMIT]; // From fine to coarse. Beyond the last, nothing is drawn.
    int lod_count;
} model_t;

typedef struct {
    int model;
    pose_t pose;
    vec3_t scale;  // Above zero.
    colour_t tint; // Multiplies the colour, and may exceed 1. Its `a` multiplies the baked sun.
    // From 0, for solid, to 1, for unseen. One that is see-through hides nothing, not even itself.
    float transparency;
} instance_t;

typedef struct {
    atmosphere_t atmosphere;
    LIST_OF(model_t) models;
    LIST_OF(instance_t) instances;
} scenery_t;
