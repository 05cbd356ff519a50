// A copy of some scenery, laid out for drawing. Making one is most of the cost of loading it, and
// needs no OpenGL, so any thread may.
#pragma once
#include "render/cull.h"

typedef struct {
    int first_vertex, vertex_count, first_index, index_count;
    float reach;
} kept_lod_t;

typedef struct {
    bounds_t bounds;
    kept_lod_t lods[LOD_LIMIT];
    int lod_count;
} kept_model_t;

// A zeroed one is empty.
struct stock {
    atmosphere_t atmosphere;
    ARRAY_OF(kept_model_t) kept;
    // All meshes, end to end. Indices count from their own mesh's first vertex.
    ARRAY_OF(vertex_t) vertices;
    ARRAY_OF(uint32_t) indices;
    instance_t *instances;
    cull_tree_t tree;
};

stock_t stock_make(const scenery_t *scenery);
// For a stock that serves one frame: replaces its models with these meshes.
void stock_refill(stock_t *stock, const mesh_t *meshes, int count);
// Leaves it empty.
void stock_free(stock_t *stock);
// Leaves out what is unseen, or has no model or no finite place. Returns how many are left.
int stock_measure(const stock_t *stock, const instance_t *instances, int count, extent_t *out);

typedef struct {
    float distance; // INFINITY for none.
    const instance_t *instance;
} stock_hit_t;

// The first thing that an eye sees in a direction, given a draw list's `cutaway`.
stock_hit_t stock_ray(const stock_t *stock, pose_t eye, vec3_t direction, float cutaway);
