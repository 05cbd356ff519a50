// A way round llvmpipe's pixel stage, which is built for any shader and takes several times as long
// as blending three colours needs. Vertex shaders still run in the driver. Their results are
// captured and filled by the raster, and the picture is copied to the framebuffer.
#pragma once
#include "render/flat.h"
#include "render/picture.h"
#include "render/raster.h"

typedef struct {
    GLuint captured;
    int capacity; // Of `captured`, in vertices.
    picture_t band;
    bool can_flip;
    raster_t raster;
} bypass_t;

void bypass_open(bypass_t *bypass);
void bypass_close(bypass_t *bypass);
void bypass_begin(bypass_t *bypass, const eye_t *eye);
// Shades the bound vertex array with the current program, in place of the mesh's `vertices`.
void bypass_add_mesh(bypass_t *bypass, fill_t fill, shaded_mesh_t mesh);
// Takes what `flat` has gathered, in place of a flush.
void bypass_add_sprites(bypass_t *bypass, const eye_t *eye, flat_t *flat);
// Replaces the colours of the bound framebuffer, from that pixel on.
void bypass_finish(bypass_t *bypass, int x, int y);
