// The scenery's models as OpenGL holds them, and the shader that lights and fogs their instances.
#pragma once
#include "render/air.h"
#include "render/bypass.h"
#include "render/cull.h"

// The share of the visibility beyond which things turn transparent, if they are blended.
#define MODELS_FADE_FROM 0.85f

typedef struct {
    int first_vertex, vertex_count, first_index, index_count;
    float reach;
} kept_lod_t;

typedef struct {
    bounds_t bounds;
    kept_lod_t lods[LOD_LIMIT];
    int lod_count;
} kept_model_t;

typedef struct {
    GLuint program, instances;
    gl_mesh_t mesh;
    float visibility;
    ARRAY_OF(kept_model_t) kept;
    ARRAY_OF(uint32_t) indices; // Of all meshes, end to end.
} models_t;

bool models_open(models_t *models, fault_t *fault);
void models_close(models_t *models);
void models_load(models_t *models, const scenery_t *scenery);
// Hands over a frame's instances.
void models_place(const models_t *models, const instance_t *instances, int count);
// Each draws a run of those instances, with the program in use.
void models_draw(const models_t *models, const kept_lod_t *lod, int first, int count);
void models_bypass(const models_t *models, const kept_lod_t *lod, int first, int count,
                   bypass_t *bypass, fill_t fill);
