// Gathers the triangles of instances that are in view and face the eye, as one mesh. They have
// about a third of the vertices, so only those need go through a shader on the processor.
#pragma once
#include "render/fill.h"
#include "render/models.h"

typedef struct {
    float4_t clip;
    int outside; // A bit for each side of the view that it is past.
    int kept;    // One more than its index in the result, or 0.
} sifted_t;

// A zeroed one is empty.
typedef struct {
    ARRAY_OF(sifted_t) sifted; // The vertices of the instance being added.
    ARRAY_OF(int) wanted;      // Where its wanted triangles start.
    ARRAY_OF(placed_vertex_t) vertices;
    ARRAY_OF(uint32_t) indices;
} sieve_t;

void sieve_add(sieve_t *sieve, const stock_t *stock, const eye_t *eye, const kept_lod_t *lod,
               const instance_t *instance);
void sieve_free(sieve_t *sieve);
