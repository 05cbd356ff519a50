#include "render/stock.h"

#include <stdlib.h>
#include <string.h>

static void keep(stock_t *stock, const model_t *model) {
    kept_model_t kept = {BOUNDS_EMPTY, .lod_count = model->lod_count};
    for (int lod = 0; lod < model->lod_count; lod++) {
        const mesh_t *mesh = &model->lods[lod].mesh;
        kept.lods[lod] =
            (kept_lod_t){stock->vertices.count, mesh->vertex_count, stock->indices.count,
                         mesh->index_count, model->lods[lod].reach};
        uint32_t *indices = ARRAY_EXTEND(&stock->indices, mesh->index_count);
        vertex_t *vertices = ARRAY_EXTEND(&stock->vertices, mesh->vertex_count);
        for (int i = 0; i < mesh->index_count; i++) {
            assert(mesh->indices[i] < (uint32_t)mesh->vertex_count);
            indices[i] = mesh->indices[i];
        }
        for (int i = 0; i < mesh->vertex_count; i++) {
            vec3_t position = mesh->vertices[i].position;
            kept.bounds = bounds_join(kept.bounds, (bounds_t){position, position});
            vertices[i] = mesh->vertices[i];
        }
    }
    ARRAY_PUSH(&stock->kept, kept);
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

int stock_measure(const stock_t *stock, const instance_t *instances, int count, extent_t *out) {
    int measured = 0;
    for (int i = 0; i < count; i++) {
        if (instances[i].model < 0 || instances[i].model >= stock->kept.count)
            continue;
        const kept_model_t *model = &stock->kept.items[instances[i].model];
        bounds_t bounds = placed_bounds(model->bounds, &instances[i]);
        if (isfinite(vec3_dot(bounds.low, bounds.high)) && !(instances[i].transparency >= 1))
            out[measured++] = (extent_t){
                bounds, minf(model->lods[model->lod_count - 1].reach, stock->atmosphere.visibility),
                i};
    }
    return measured;
}

stock_t stock_make(const scenery_t *scenery) {
    int count = scenery->instances.count;
    stock_t stock = {scenery->atmosphere, .instances = memory_alloc(count * sizeof(instance_t))};
    for (int i = 0; i < scenery->models.count; i++)
        keep(&stock, &scenery->models.items[i]);
    if (count > 0)
        memcpy(stock.instances, scenery->instances.items, count * sizeof(instance_t));
    extent_t *extents = memory_alloc(count * sizeof(extent_t));
    stock.tree = cull_tree_make(extents, stock_measure(&stock, stock.instances, count, extents));
    return stock;
}

void stock_refill(stock_t *stock, const mesh_t *meshes, int count) {
    stock->kept.count = stock->vertices.count = stock->indices.count = 0;
    for (int i = 0; i < count; i++)
        keep(stock, &(model_t){{{meshes[i], INFINITY}}, 1});
}

void stock_free(stock_t *stock) {
    free(stock->kept.items);
    free(stock->vertices.items);
    free(stock->indices.items);
    free(stock->instances);
    cull_tree_free(&stock->tree);
    *stock = (stock_t){0};
}
