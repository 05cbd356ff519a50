#include "render/bypass.h"

void bypass_open(bypass_t *bypass) {
    bypass->can_flip =
        epoxy_gl_version() >= 43 && epoxy_has_gl_extension("GL_MESA_framebuffer_flip_y");
    glGenBuffers(1, &bypass->captured);
}

void bypass_close(bypass_t *bypass) {
    glDeleteBuffers(1, &bypass->captured);
    picture_free(&bypass->band);
    raster_free(&bypass->raster);
}

void bypass_begin(bypass_t *bypass, const eye_t *eye) {
    raster_begin(&bypass->raster, eye->width, eye->height);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bypass->captured);
    glEnable(GL_RASTERIZER_DISCARD);
}

void bypass_add_mesh(bypass_t *bypass, fill_t fill, shaded_mesh_t mesh) {
    int count = mesh.vertex_count;
    if (count == 0)
        return;
    if (count > bypass->capacity) {
        bypass->capacity = count + count / 2;
        glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bypass->capacity * sizeof(shaded_t), NULL,
                     GL_STREAM_READ);
    }
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, count);
    glEndTransformFeedback();
    mesh.vertices = glMapBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, count * sizeof(shaded_t),
                                     GL_MAP_READ_BIT);
    if (mesh.vertices)
        raster_add_mesh(&bypass->raster, fill, mesh);
    glUnmapBuffer(GL_TRANSFORM_FEEDBACK_BUFFER);
}

static corner_t corner_of(const flat_vertex_t *vertex, const eye_t *eye) {
    colour_t colour = vertex->colour;
    return (corner_t){vertex->x,
                      vertex->y,
                      (vertex->depth + eye->projection[2][2]) / eye->projection[3][2],
                      {colour.r, colour.g, colour.b, colour.a},
                      {vertex->u, vertex->v, vertex->radius, vertex->taper}};
}

static bool is_alike(colour_t a, colour_t b) {
    return fabsf(a.r - b.r) + fabsf(a.g - b.g) + fabsf(a.b - b.b) + fabsf(a.a - b.a) < 1 / 255.0f;
}

static fill_t fill_for(ink_t ink, const flat_vertex_t corners[3]) {
    if (ink != INK_SOFT)
        return FILL_CRISP;
    colour_t colour = corners[0].colour;
    return is_alike(colour, corners[1].colour) && is_alike(colour, corners[2].colour) ? FILL_SMOKE
                                                                                      : FILL_SOFT;
}

void bypass_add_sprites(bypass_t *bypass, const eye_t *eye, flat_t *flat) {
    const flat_vertex_t *next = flat->vertices.items;
    for (int run = 0; run < flat->runs.count; run++)
        for (int i = 0; i < flat->runs.items[run].count; i += 3, next += 3)
            raster_add_flat(&bypass->raster, fill_for(flat->runs.items[run].ink, next),
                            (corner_t[]){corner_of(next, eye), corner_of(next + 1, eye),
                                         corner_of(next + 2, eye)});
    flat->counts->triangles += flat->vertices.count / 3;
    flat->vertices.count = flat->runs.count = 0;
}

void bypass_finish(bypass_t *bypass, int x, int y) {
    raster_t *raster = &bypass->raster;
    glDisable(GL_RASTERIZER_DISCARD);
    picture_bind(&bypass->band, GL_READ_FRAMEBUFFER, raster->width, RASTER_BAND_ROWS);
    // A window's rows run downward. Only if the band's do too is the blit a plain copy.
    bool downward = bypass->can_flip && gl_target() == 0;
    if (bypass->can_flip)
        glFramebufferParameteri(GL_READ_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, downward);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, raster->width + FILL_MARGIN);
    for (int i = 0; i < raster->band_count; i++) {
        band_t band = raster_fill_band(raster, i, downward);
        int rows = band.end - band.first;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, downward ? RASTER_BAND_ROWS - rows : 0, band.width,
                        rows, GL_BGRA, GL_UNSIGNED_BYTE, raster->pixels.items);
        glBlitFramebuffer(0, 0, band.width, rows, x, y + band.first, x + band.width, y + band.end,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}
