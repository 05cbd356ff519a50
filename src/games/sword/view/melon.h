// A melon's mesh, and the halves into which a plane cuts it. It has a radius of 1 at its narrowest.
#pragma once
#include "scene/scenery.h"

enum { MELON_VERTEX_LIMIT = 3 * 1024 };

// Loose triangles. Corners that meet have exactly the same place.
typedef struct {
    int count;
    int solid_count; // The first so many close a solid. The rest are seeds, which lie on its face.
    vertex_t vertices[MELON_VERTEX_LIMIT];
} melon_mesh_t;

void melon_make(melon_mesh_t *melon);
// The plane lies `offset` along its unit `normal`, and the second half is on that side of it. One
// half is empty if it misses.
void melon_slice(const melon_mesh_t *melon, vec3_t normal, float offset, melon_mesh_t halves[2]);
