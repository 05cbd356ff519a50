#include "scene/dresser.h"

#include "scene/colour.h"
#include "sim/place.h"

#include <stdlib.h>

bool dresser_open(dresser_t *dresser, const char *path, const char *const *ids, int id_count,
                  arena_t *arena, fault_t *fault) {
    *dresser = (dresser_t){arena};
    return dresser_load(dresser, path, ids, id_count, fault);
}

static const model_file_t *source_of(const dresser_t *dresser, const model_file_t *file,
                                     const char *id) {
    return dresser->lender && models_find(file, id) < 0 ? dresser->lender : file;
}

bool dresser_load(dresser_t *dresser, const char *path, const char *const *ids, int id_count,
                  fault_t *fault) {
    arena_t *arena = dresser->arena;
    const model_file_t *file = models_read(path, arena, fault);
    if (!file)
        return false;
    for (int i = 0; i < id_count; i++)
        if (ids[i] && models_find(source_of(dresser, file, ids[i]), ids[i]) < 0)
            return fault_set(fault, "%s: the game needs a model with the id '%s'", path, ids[i]);
    variants_t *kit = ARENA_NEW(arena, variants_t, id_count);
    dresser->file = file;
    dresser->kit = kit;
    for (int i = 0; i < id_count; i++) {
        if (!ids[i])
            continue;
        const model_file_t *source = source_of(dresser, file, ids[i]);
        int index = models_find(source, ids[i]);
        kit[i] = (variants_t){dresser->models.count, source->models.items[index].variants};
        for (int variant = 0; variant < kit[i].count; variant++)
            dresser_add_model(dresser, models_build(source, index, variant, arena));
    }
    return true;
}

void dresser_finish(dresser_t *dresser, scenery_t *scenery) {
    scenery->models.count = dresser->models.count;
    scenery->models.items =
        arena_copy(dresser->arena, dresser->models.items, sizeof(model_t) * dresser->models.count);
    scenery->instances.count = dresser->instances.count;
    scenery->instances.items = arena_copy(dresser->arena, dresser->instances.items,
                                          sizeof(instance_t) * dresser->instances.count);
    free(dresser->models.items);
    free(dresser->instances.items);
}

int dresser_add_model(dresser_t *dresser, model_t model) {
    ARRAY_PUSH(&dresser->models, model);
    return dresser->models.count - 1;
}

// Both sides of each triangle, as a solid's may wind either way.
int dresser_add_grey(dresser_t *dresser, solids_t *solids) {
    arena_t *arena = dresser->arena;
    int count = 6 * solids->count;
    mesh_t mesh = {ARENA_NEW(arena, vertex_t, count), ARENA_NEW(arena, uint32_t, count), count,
                   count};
    for (int i = 0; i < count; i++) {
        const vec3_t *corners = solids->items[i / 6].corners;
        bool back = i % 6 >= 3;
        vec3_t normal = vec3_scale(vec3_unit(vec3_cross(vec3_sub(corners[1], corners[0]),
                                                        vec3_sub(corners[2], corners[0]))),
                                   back ? -127 : 127);
        mesh.vertices[i] = (vertex_t){corners[back ? 2 - i % 3 : i % 3],
                                      {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                                      255,
                                      {160, 160, 164}};
        mesh.indices[i] = (uint32_t)i;
    }
    free(solids->items);
    return dresser_add_model(dresser, (model_t){{{mesh, 2 * WORLD_REACH}}, 1});
}

void dresser_place(dresser_t *dresser, instance_t instance, float variety) {
    variants_t variants = dresser->kit[instance.model];
    instance.model = variants.first + random_below(&dresser->random, variants.count);
    instance.tint = colour_shade(instance.tint, 1 + dresser_chance(dresser, -variety, variety));
    float warmth = dresser_chance(dresser, -variety, variety) / 2;
    instance.tint.g *= 1 + warmth / 2;
    instance.tint.b *= 1 - warmth;
    ARRAY_PUSH(&dresser->instances, instance);
}

float dresser_chance(dresser_t *dresser, float low, float high) {
    return random_between(&dresser->random, low, high);
}

instance_t instance_at(int model, vec3_t place, float yaw, float scale) {
    return (instance_t){
        model, {place, quat_from_angles(yaw, 0)}, {scale, scale, scale}, COLOUR_PLAIN};
}

instance_t instance_between(int model, vec3_t from, vec3_t to, float radius) {
    vec3_t line = vec3_sub(to, from);
    return (instance_t){model,
                        {from, quat_from_angles(vec3_yaw(line), vec3_pitch(line))},
                        {radius, radius, maxf(vec3_length(line), 0.001f) / 10},
                        COLOUR_PLAIN};
}
