// The scenery's models as OpenGL holds them, and the shader that lights and fogs their instances.
#pragma once
#include "render/air.h"
#include "render/cull.h"

// The share of the visibility beyond which things turn transparent, if they are blended.
#define MODELS_FADE_FROM 0.85f

typedef struct {
    int first_index, index_count;
    float reach;
} kept_lod_t;

typedef struct {
    bounds_t bounds;
    kept_lod_t lods[LOD_LIMIT];
    int lod_count;
} kept_model_t;

typedef struct {
    GLuint program, array, vertices, indices, instances;
    kept_model_t *items;
    int count;
} models_t;

bool models_open(models_t *models, fault_t *fault);
void models_close(models_t *models);
void models_load(models_t *models, const scenery_t *scenery);
// Hands over a frame's instances.
void models_place(const models_t *models, const instance_t *instances, int count);
// Gets ready to draw, until another part of the renderer does.
void models_begin(const models_t *models, const eye_t *eye);
// Draws a run of the instances that were placed.
void models_draw(const kept_lod_t *lod, int first, int count);
