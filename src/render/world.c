#include "render/world.h"

#include <stdlib.h>
#include <string.h>

bool world_open(world_t *world, fault_t *fault) {
    return models_open(&world->models, fault);
}

void world_close(world_t *world) {
    models_close(&world->models);
    cull_tree_free(&world->tree);
    free(world->instances);
    free(world->sightings.items);
    free(world->choices.items);
    free(world->ordered.items);
    sieve_free(&world->sieve);
}

static vec3_t magnitudes(vec3_t v) {
    return (vec3_t){fabsf(v.x), fabsf(v.y), fabsf(v.z)};
}

static bounds_t placed_bounds(bounds_t own, const instance_t *instance) {
    vec3_t scale = instance->scale, middle = vec3_lerp(own.low, own.high, .5f);
    vec3_t half = vec3_sub(own.high, middle), reach = {0};
    vec3_t edges[] = {{half.x * scale.x, 0, 0}, {0, half.y * scale.y, 0}, {0, 0, half.z * scale.z}};
    for (int i = 0; i < COUNT_OF(edges); i++)
        reach = vec3_add(reach, magnitudes(quat_rotate(instance->pose.rotation, edges[i])));
    middle = pose_apply(instance->pose,
                        (vec3_t){middle.x * scale.x, middle.y * scale.y, middle.z * scale.z});
    return (bounds_t){vec3_sub(middle, reach), vec3_add(middle, reach)};
}

// Leaves out what is unseen, or has no model or no finite place. Returns how many are left.
static int measure(const world_t *world, const instance_t *instances, int count, extent_t *out) {
    int measured = 0;
    for (int i = 0; i < count; i++) {
        if (instances[i].model < 0 || instances[i].model >= world->models.kept.count)
            continue;
        const kept_model_t *model = &world->models.kept.items[instances[i].model];
        bounds_t bounds = placed_bounds(model->bounds, &instances[i]);
        if (isfinite(vec3_dot(bounds.low, bounds.high)) && !(instances[i].transparency >= 1))
            out[measured++] = (extent_t){
                bounds, minf(model->lods[model->lod_count - 1].reach, world->models.visibility), i};
    }
    return measured;
}

void world_load(world_t *world, const scenery_t *scenery) {
    int count = scenery->instances.count;
    models_load(&world->models, scenery);
    world->instances = memory_resize(world->instances, count * sizeof(instance_t));
    if (count > 0)
        memcpy(world->instances, scenery->instances.items, count * sizeof(instance_t));
    extent_t *extents = memory_alloc(count * sizeof(extent_t));
    cull_tree_free(&world->tree);
    world->tree = cull_tree_make(extents, measure(world, world->instances, count, extents));
}

static pass_t pass_for(const world_t *world, const eye_t *eye, bounds_t bounds) {
    vec3_t furthest = vec3_max(vec3_sub(bounds.high, eye->head), vec3_sub(eye->head, bounds.low));
    bool fades = vec3_length(furthest) > world->models.visibility * MODELS_FADE_FROM;
    return fades && bounds.high.y > eye->head.y ? PASS_FADING : PASS_SOLID;
}

// Turns the sightings, which are of `instances`, into choices.
static void choose(world_t *world, const eye_t *eye, const instance_t *instances) {
    for (int i = 0; i < world->sightings.count; i++) {
        sighting_t seen = world->sightings.items[i];
        const instance_t *instance = &instances[seen.extent->index];
        const kept_lod_t *lod = world->models.kept.items[instance->model].lods;
        while (seen.distance >= lod->reach)
            lod++;
        pass_t pass = instance->transparency > 0 ? PASS_SEE_THROUGH
                                                 : pass_for(world, eye, seen.extent->bounds);
        ARRAY_PUSH(&world->choices,
                   (choice_t){pass, (int)sqrtf(seen.distance / 4), lod, seen.distance, instance});
    }
    world->sightings.count = 0;
}

// Roughly from front to back, so that hidden pixels fail the depth test before they are shaded.
// What is see-through must blend from back to front.
static int drawing_order(const void *left, const void *right) {
    const choice_t *a = left, *b = right;
    if (a->pass != b->pass)
        return (int)a->pass - (int)b->pass;
    if (a->pass == PASS_SEE_THROUGH)
        return (a->distance < b->distance) - (a->distance > b->distance);
    if (a->band != b->band)
        return a->band - b->band;
    if (a->lod != b->lod)
        return a->lod < b->lod ? -1 : 1;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

int world_choose(world_t *world, const eye_t *eye, const draw_list_t *list) {
    extent_t moving[DRAW_INSTANCE_LIMIT];
    world->choices.count = 0;
    cull_each(moving, measure(world, list->instances, list->instance_count, moving), eye,
              &world->sightings);
    choose(world, eye, list->instances);
    cull_tree(&world->tree, eye, &world->sightings);
    choose(world, eye, world->instances);
    if (world->choices.count > 0)
        qsort(world->choices.items, (size_t)world->choices.count, sizeof(choice_t), drawing_order);
    return world->choices.count;
}

// The choices of a pass, which lie together.
static int choices_of(const world_t *world, pass_t pass, const choice_t **first) {
    int count = 0;
    for (int i = world->choices.count; i-- > 0;)
        if (world->choices.items[i].pass == pass) {
            *first = &world->choices.items[i];
            count++;
        }
    return count;
}

void world_draw(world_t *world, const eye_t *eye, pass_t pass, render_counts_t *counts) {
    const choice_t *choices = NULL;
    int count = choices_of(world, pass, &choices);
    world->ordered.count = 0;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&world->ordered, *choices[i].instance);
    models_place(&world->models, world->ordered.items, count);
    air_set_eye(world->models.program, eye);
    for (int first = 0, end = 0; first < count; first = end) {
        const kept_lod_t *lod = choices[first].lod;
        while (end < count && choices[end].lod == lod)
            end++;
        models_draw(&world->models, lod, first, end - first);
        counts->triangles += (end - first) * (lod->index_count / 3);
        counts->draw_calls++;
    }
}

static void empty_sieve(world_t *world, pass_t pass, bypass_t *bypass, render_counts_t *counts) {
    static const fill_t fills[] = {[PASS_SOLID] = FILL_SOLID,
                                   [PASS_FADING] = FILL_FADING,
                                   [PASS_SEE_THROUGH] = FILL_SEE_THROUGH};
    sieve_t *sieve = &world->sieve;
    models_bind_placed(&world->models, sieve->vertices.items, sieve->vertices.count);
    bypass_add_mesh(
        bypass, fills[pass],
        (shaded_mesh_t){NULL, sieve->indices.items, sieve->vertices.count, sieve->indices.count});
    counts->triangles += sieve->indices.count / 3;
    counts->draw_calls++;
    sieve->vertices.count = sieve->indices.count = 0;
}

void world_bypass(world_t *world, const eye_t *eye, pass_t pass, bypass_t *bypass,
                  render_counts_t *counts) {
    enum { BATCH_VERTICES = 1000 }; // Few enough to stay in the processor's cache.
    const choice_t *choices = NULL;
    int count = choices_of(world, pass, &choices);
    air_set_eye(world->models.program, eye);
    for (int i = 0; i < count; i++) {
        sieve_add(&world->sieve, &world->models, eye, choices[i].lod, choices[i].instance);
        if (i == count - 1 || world->sieve.vertices.count > BATCH_VERTICES)
            empty_sieve(world, pass, bypass, counts);
    }
}
