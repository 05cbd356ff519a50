#include "scene/draw.h"

#include "scene/colour.h"

#include <string.h>

void draw_begin(draw_list_t *list, int width, int height) {
    list->wire_count = 0;
    list->cutaway = 0;
    list->instance_count = list->sprite_count = list->dropped = 0;
    list->fresh.count = list->fresh.vertex_count = list->fresh.index_count = 0;
    list->veil = (veil_t){0};
    list->lens = (lens_t){0};
    list->aim_distance = list->thrift = 0;
    overlay_begin(&list->reticle, width, height);
    overlay_begin(&list->overlay, width, height);
}

void draw_instance(draw_list_t *list, instance_t instance) {
    if (list->instance_count < DRAW_INSTANCE_LIMIT)
        list->instances[list->instance_count++] = instance;
    else
        list->dropped++;
}

vertex_t *draw_mesh(draw_list_t *list, const mesh_t *mesh, instance_t instance) {
    fresh_meshes_t *fresh = &list->fresh;
    if (mesh->index_count == 0)
        return NULL;
    if (fresh->count == DRAW_MESH_LIMIT ||
        mesh->vertex_count > DRAW_VERTEX_LIMIT - fresh->vertex_count ||
        mesh->index_count > DRAW_INDEX_LIMIT - fresh->index_count) {
        list->dropped++;
        return NULL;
    }
    mesh_t copy = {fresh->vertices + fresh->vertex_count, fresh->indices + fresh->index_count,
                   mesh->vertex_count, mesh->index_count};
    memcpy(copy.vertices, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices);
    memcpy(copy.indices, mesh->indices, mesh->index_count * sizeof *mesh->indices);
    fresh->vertex_count += mesh->vertex_count;
    fresh->index_count += mesh->index_count;
    instance.model = fresh->count;
    fresh->instances[fresh->count] = instance;
    fresh->meshes[fresh->count++] = copy;
    return copy.vertices;
}

void draw_sprite(draw_list_t *list, sprite_t sprite) {
    if (list->sprite_count < DRAW_SPRITE_LIMIT)
        list->sprites[list->sprite_count++] = sprite;
    else
        list->dropped++;
}

void draw_veil(draw_list_t *list, veil_t veil) {
    if (!(veil.amount > 0))
        return;
    veil_t under = list->veil;
    float over = minf(veil.amount, 1), amount = lerpf(under.amount, 1, over), share = over / amount;
    list->veil = (veil_t){colour_lerp(under.colour, veil.colour, share),
                          lerpf(under.visibility, veil.visibility, share), amount};
}
