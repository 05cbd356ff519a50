// Models as text: files of `kind: models`, which docs/models.md describes.
#pragma once
#include "core/content.h"
#include "scene/mesh.h"

enum { MODELS_TRIANGLE_LIMIT = 5000000 }; // In one file, over all variants.

typedef struct {
    LIST_OF(recipe_t) models;
} model_file_t;

extern const schema_t models_schema;

// Finds the faults that the schema cannot, in content that was loaded by it.
bool models_check(const content_t *content, fault_t *fault);
// Loads and checks a file. NULL on a fault.
const model_file_t *models_read(const char *path, arena_t *arena, fault_t *fault);
// The place of the model with that id, or -1.
int models_find(const model_file_t *models, const char *id);
// One of its LODs. A model that lists none has one.
lod_recipe_t models_lod(const recipe_t *recipe, int level);
// Builds each LOD of one variant.
model_t models_build(const model_file_t *models, int index, int variant, arena_t *arena);
