// Makes a mesh coarser by merging the vertices in each cell of a grid.
#include "scene/import/importer.h"

#include <stdlib.h>

enum { FINEST = 160 }; // Cells along the longest side.

typedef struct {
    vec3_t position, normal, colour;
    int count;
} cluster_t;

void mesh_bounds(const mesh_t *mesh, vec3_t *low, vec3_t *high) {
    *low = *high = mesh->vertices[0].position;
    for (int i = 1; i < mesh->vertex_count; i++) {
        *low = vec3_min(*low, mesh->vertices[i].position);
        *high = vec3_max(*high, mesh->vertices[i].position);
    }
}

// Gives each vertex the number of its cluster, and returns how many there are, up to `most` + 1.
static int gather(const mesh_t *mesh, int cells, int most, int *clusters) {
    vec3_t low, high;
    mesh_bounds(mesh, &low, &high);
    vec3_t size = vec3_sub(high, low);
    float scale = (cells - 0.5f) / maxf(maxf(size.x, size.y), maxf(size.z, 1e-6f));
    int *grid = memory_alloc(sizeof *grid * cells * cells * cells), count = 0;
    for (int i = 0; i < mesh->vertex_count && count <= most; i++) {
        vec3_t at = vec3_scale(vec3_sub(mesh->vertices[i].position, low), scale);
        int *cell = &grid[((int)at.z * cells + (int)at.y) * cells + (int)at.x];
        *cell = *cell ? *cell : ++count;
        clusters[i] = *cell - 1;
    }
    free(grid);
    return count;
}

static void merge_vertices(const bound_mesh_t *from, const int *clusters, bound_mesh_t *to) {
    cluster_t *sums = memory_alloc(sizeof *sums * to->mesh.vertex_count);
    for (int i = 0; i < from->mesh.vertex_count; i++) {
        vertex_t own = from->mesh.vertices[i];
        cluster_t *sum = &sums[clusters[i]];
        *sum = (cluster_t){
            vec3_add(sum->position, own.position),
            vec3_add(sum->normal, (vec3_t){own.normal[0], own.normal[1], own.normal[2]}),
            vec3_add(sum->colour, (vec3_t){own.colour[0], own.colour[1], own.colour[2]}),
            sum->count + 1};
        to->mesh.vertices[clusters[i]] = own;
        to->bindings[clusters[i]] = from->bindings[i];
    }
    for (int i = 0; i < to->mesh.vertex_count; i++) {
        vertex_t *own = &to->mesh.vertices[i];
        vec3_t normal = vec3_scale(vec3_unit(sums[i].normal), 127);
        vec3_t colour = vec3_scale(sums[i].colour, 1.0f / sums[i].count);
        *own = (vertex_t){vec3_scale(sums[i].position, 1.0f / sums[i].count),
                          {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                          own->sun,
                          {minf(colour.x, 255), minf(colour.y, 255), minf(colour.z, 255)},
                          own->glow};
    }
    free(sums);
}

// Those that have shrunk to a line or a point are left out.
static void keep_triangles(const mesh_t *from, const int *clusters, mesh_t *to, arena_t *arena) {
    uint32_t *kept = memory_alloc(sizeof *kept * (from->index_count + 1));
    for (int i = 0; i < from->index_count; i += 3) {
        uint32_t *corners = kept + to->index_count;
        for (int j = 0; j < 3; j++)
            corners[j] = clusters[from->indices[i + j]];
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
            to->index_count += 3;
    }
    to->indices = arena_copy(arena, kept, sizeof *kept * to->index_count);
    free(kept);
}

bound_mesh_t mesh_thin(const bound_mesh_t *from, int most, arena_t *arena) {
    int count = from->mesh.vertex_count, *clusters = memory_alloc(sizeof *clusters * count);
    for (int i = 0; i < count; i++)
        clusters[i] = i;
    for (int cells = FINEST; count > most; cells = cells * 4 / 5)
        count = gather(&from->mesh, cells, most, clusters);
    bound_mesh_t to = {{ARENA_NEW(arena, vertex_t, count), .vertex_count = count},
                       ARENA_NEW(arena, binding_t, count)};
    merge_vertices(from, clusters, &to);
    keep_triangles(&from->mesh, clusters, &to.mesh, arena);
    free(clusters);
    return to;
}
