// The sky: clouds, the sun and a dome, as one opaque mesh. Drawn after the scenery, it costs only
// the pixels that are left.
#pragma once
#include "render/air.h"
#include "render/bypass.h"
#include "render/renderer.h"

typedef struct {
    GLuint program;
    gl_mesh_t mesh;
    uint32_t *indices;
    int vertex_count, index_count;
} sky_t;

bool sky_open(sky_t *sky, fault_t *fault);
void sky_close(sky_t *sky);
void sky_load(sky_t *sky, const atmosphere_t *atmosphere);
// Through `bypass`, unless it is NULL.
void sky_draw(const sky_t *sky, const eye_t *eye, bypass_t *bypass, render_counts_t *counts);
