#include "render/world.h"

#include <stdlib.h>

bool world_open(world_t *world, fault_t *fault) {
    return models_open(&world->models, fault);
}

void world_close(world_t *world) {
    models_close(&world->models);
    stock_free(&world->fresh);
    free(world->sightings.items);
    free(world->choices.items);
    free(world->ordered.items);
    sieve_free(&world->sieve);
}

static pass_t pass_for(const world_t *world, const eye_t *eye, bounds_t bounds) {
    vec3_t furthest = vec3_max(vec3_sub(bounds.high, eye->head), vec3_sub(eye->head, bounds.low));
    bool fades = vec3_length(furthest) > world->models.visibility * MODELS_FADE_FROM;
    return fades && bounds.high.y > eye->head.y ? PASS_FADING : PASS_SOLID;
}

// Turns the sightings, which are of `instances`, into choices.
static void choose(world_t *world, const eye_t *eye, const stock_t *stock,
                   const instance_t *instances, float thrift) {
    for (int i = 0; i < world->sightings.count; i++) {
        sighting_t seen = world->sightings.items[i];
        const instance_t *instance = &instances[seen.extent->index];
        const kept_model_t *model = &stock->kept.items[instance->model];
        const kept_lod_t *lod = model->lods, *end = lod + model->lod_count;
        while (lod < end && seen.distance * (1 + thrift) >= lod->reach)
            lod++;
        if (lod == end)
            continue;
        pass_t pass = instance->transparency > 0 ? PASS_SEE_THROUGH
                                                 : pass_for(world, eye, seen.extent->bounds);
        ARRAY_PUSH(&world->choices, (choice_t){pass, (int)sqrtf(seen.distance / 4), stock, lod,
                                               seen.distance, instance});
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

static void choose_moving(world_t *world, const eye_t *eye, const stock_t *stock,
                          const instance_t *instances, int count) {
    extent_t moving[DRAW_INSTANCE_LIMIT];
    cull_each(moving, stock_measure(stock, instances, count, moving), eye, &world->sightings);
    choose(world, eye, stock, instances, 0);
}

static void cut_away(sightings_t *sightings, const eye_t *eye, float depth) {
    int kept = 0;
    for (int i = 0; i < sightings->count; i++) {
        bounds_t bounds = sightings->items[i].extent->bounds;
        vec3_t middle = vec3_lerp(bounds.low, bounds.high, .5f);
        if (-eye_turn(eye, vec3_sub(middle, eye->position)).z >= depth)
            sightings->items[kept++] = sightings->items[i];
    }
    sightings->count = kept;
}

int world_choose(world_t *world, const eye_t *eye, const draw_list_t *list) {
    const stock_t *stock = world->models.stock;
    world->choices.count = 0;
    world->fresh.atmosphere = stock->atmosphere;
    stock_refill(&world->fresh, list->fresh.meshes, list->fresh.count);
    choose_moving(world, eye, &world->fresh, list->fresh.instances, list->fresh.count);
    choose_moving(world, eye, stock, list->instances, list->instance_count);
    cull_tree(&stock->tree, eye, &world->sightings);
    if (list->cutaway > 0)
        cut_away(&world->sightings, eye, list->cutaway);
    choose(world, eye, stock, stock->instances, list->thrift);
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
    if (pass == PASS_SOLID) // The first.
        models_refresh(&world->models, &world->fresh);
    world->ordered.count = 0;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&world->ordered, *choices[i].instance);
    models_place(&world->models, world->ordered.items, count);
    air_set_eye(world->models.program, eye);
    for (int first = 0, end = 0; first < count; first = end) {
        const kept_lod_t *lod = choices[first].lod;
        while (end < count && choices[end].lod == lod)
            end++;
        models_draw(&world->models, choices[first].stock, lod, first, end - first);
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
        sieve_add(&world->sieve, choices[i].stock, eye, choices[i].lod, choices[i].instance);
        if (i == count - 1 || world->sieve.vertices.count > BATCH_VERTICES)
            empty_sieve(world, pass, bypass, counts);
    }
}
