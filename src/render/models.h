// The scenery's models as OpenGL holds them, and the shader that lights and fogs their instances.
#pragma once
#include "render/air.h"
#include "render/stock.h"

// The share of the visibility beyond which things turn transparent, if they are blended.
#define MODELS_FADE_FROM 0.85f

// Needs no instancing, so that any vertices of any instances can share a draw call.
typedef struct {
    vertex_t vertex;
    instance_t instance;
} placed_vertex_t;

typedef struct {
    GLuint program, instances;
    gl_mesh_t mesh, fresh, placed;
    float visibility;
    const stock_t *stock; // Borrowed.
} models_t;

bool models_open(models_t *models, fault_t *fault);
void models_close(models_t *models);
void models_load(models_t *models, const stock_t *stock);
// Hands over the meshes that were made for one frame.
void models_refresh(const models_t *models, const stock_t *fresh);
// Hands over a frame's instances.
void models_place(const models_t *models, const instance_t *instances, int count);
// Draws a run of those instances, with the program in use.
void models_draw(const models_t *models, const stock_t *stock, const kept_lod_t *lod, int first,
                 int count);
// Makes these the bound vertex array.
void models_bind_placed(const models_t *models, const placed_vertex_t *vertices, int count);
