// A dresser furnishes a level: it builds a kit of models from a file, gathers the places where they
// stand, and hands the lot over as scenery.
#pragma once
#include "scene/bake.h"
#include "scene/models.h"
#include "sim/solids.h"

// Where one model's variants lie among the scenery's models.
typedef struct {
    int first, count;
} variants_t;

typedef struct {
    arena_t *arena;
    const model_file_t *file;
    const model_file_t *lender; // Unless NULL, it supplies the models that a kit's file lacks.
    variants_t *kit;            // One for each id that was asked for. It lives in the arena.
    sunlight_t sunlight;
    random_t random;
    ARRAY_OF(model_t) models;
    ARRAY_OF(instance_t) instances;
} dresser_t;

// Builds the models that `ids` names, and leaves no variants for a NULL. Unless this fails, end
// with dresser_finish.
bool dresser_open(dresser_t *dresser, const char *path, const char *const *ids, int id_count,
                  arena_t *arena, fault_t *fault);
// Builds another kit, which becomes the dresser's. What has been built and placed stays.
bool dresser_load(dresser_t *dresser, const char *path, const char *const *ids, int id_count,
                  fault_t *fault);
void dresser_finish(dresser_t *dresser, scenery_t *scenery);
// Adds a model made by code, and returns its number.
int dresser_add_model(dresser_t *dresser, model_t model);
// Likewise a plain grey one of some solids, which it frees.
int dresser_add_grey(dresser_t *dresser, solids_t *solids);
// `instance.model` counts along the kit. Chance picks the variant, and shifts the tint by up to
// `variety`.
void dresser_place(dresser_t *dresser, instance_t instance, float variety);
float dresser_chance(dresser_t *dresser, float low, float high);

// Untinted, turned by `yaw`, and scaled alike on every axis.
instance_t instance_at(int model, vec3_t place, float yaw, float scale);
// For a model of radius 1 that runs from its origin to 10 m ahead: lays it between two points.
instance_t instance_between(int model, vec3_t from, vec3_t to, float radius);
