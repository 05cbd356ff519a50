#include "scene/models.h"

#include "scene/bake.h"
#include "scene/rig.h"

#include <stdlib.h>
#include <string.h>

static bool check_part(const content_t *content, const part_t *part, int owner, fault_t *fault) {
    bool swept = part->shape == PART_TUBE || part->shape == PART_LATHE;
    if (swept && part->path.count < 2)
        return content_fault(content, part, fault, "this shape needs a path of two points or more");
    if (!swept && part->path.count > 0)
        return content_fault(content, part, fault, "only a tube or a lathe takes a path");
    if ((part->shape == PART_MODEL) != (part->model >= 0))
        return content_fault(content, part, fault,
                             "'shape: model' and the key 'model' go together");
    if (part->model >= owner)
        return content_fault(content, &part->model, fault,
                             "a model can use only those that come before it");
    return true;
}

static bool check_lods(const content_t *content, const recipe_t *recipe, fault_t *fault) {
    const lod_recipe_t *lods = recipe->lods.items;
    for (int i = 1; i < recipe->lods.count; i++)
        if (lods[i].reach <= lods[i - 1].reach || lods[i].detail > lods[i - 1].detail)
            return content_fault(content, &lods[i], fault,
                                 "each LOD must reach further than the last, with no more detail");
    return true;
}

// `triangles` is zeroed, and gets a bound for each model.
static bool check_models(const content_t *content, double *triangles, fault_t *fault) {
    const model_file_t *models = content->root;
    double total = 0;
    for (int i = 0; i < models->models.count; i++) {
        const recipe_t *recipe = &models->models.items[i];
        if (!check_lods(content, recipe, fault) || !rig_check(content, recipe, fault))
            return false;
        for (int j = 0; j < recipe->parts.count; j++) {
            const part_t *part = &recipe->parts.items[j];
            if (!check_part(content, part, i, fault))
                return false;
            triangles[i] +=
                part->repeat.count * (1 + part->mirror) *
                (part->model >= 0 ? triangles[part->model] : shape_triangle_bound(part));
        }
        total += triangles[i] * recipe->variants;
        if (total > MODELS_TRIANGLE_LIMIT)
            return content_fault(content, recipe, fault,
                                 "this model takes the file past the limit of %d triangles",
                                 MODELS_TRIANGLE_LIMIT);
    }
    return true;
}

bool models_check(const content_t *content, fault_t *fault) {
    const model_file_t *models = content->root;
    double *triangles = memory_alloc(sizeof *triangles * models->models.count);
    bool sound = check_models(content, triangles, fault);
    free(triangles);
    return sound;
}

const model_file_t *models_read(const char *path, arena_t *arena, fault_t *fault) {
    content_t content;
    bool loaded =
        content_load(&models_schema, path, arena, &content, fault) && models_check(&content, fault);
    return loaded ? content.root : NULL;
}

int models_find(const model_file_t *models, const char *id) {
    for (int i = 0; i < models->models.count; i++)
        if (strcmp(models->models.items[i].id, id) == 0)
            return i;
    return -1;
}

lod_recipe_t models_lod(const recipe_t *recipe, int level) {
    return recipe->lods.count ? recipe->lods.items[level] : (lod_recipe_t){1e6f, 1};
}

model_t models_build(const model_file_t *models, int index, int variant, arena_t *arena) {
    const recipe_t *recipe = &models->models.items[index];
    uint64_t seed = hash_bytes((uint64_t)variant, recipe->id, strlen(recipe->id));
    model_t model = {.lod_count = recipe->lods.count ? recipe->lods.count : 1};
    for (int i = 0; i < model.lod_count; i++) {
        lod_recipe_t lod = models_lod(recipe, i);
        mesh_builder_t builder = {models->models.items, lod.detail};
        mesh_add(&builder, &(part_t){PART_MODEL, index}, seed);
        model.lods[i] = (lod_t){mesh_finish(&builder, arena), lod.reach};
        if (recipe->occlusion > 0)
            bake_occlusion(&model.lods[i].mesh, recipe->occlusion);
    }
    return model;
}
