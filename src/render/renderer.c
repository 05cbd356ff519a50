#include "render/renderer.h"

#include "render/headset.h"
#include "render/linear.h"
#include "render/painter.h"
#include "render/projector.h"
#include "render/sky.h"
#include "render/sprites.h"
#include "render/world.h"

#include <limits.h>
#include <stdlib.h>

#define PHOTO_METRES 3.0f // From the head.

struct renderer {
    bool has_scenery, bypassing;
    stock_t own_stock;
    world_t world;
    sky_t sky;
    flat_t flat;
    bypass_t bypass;
    picture_t deep; // Where the driver draws the world.
    linear_t linear;
    painter_t painter;
    projector_t projector;
};

renderer_t *renderer_open(fault_t *fault) {
    if (!gl_check(fault))
        return NULL;
    renderer_t *renderer = memory_alloc(sizeof *renderer);
    renderer->bypassing = gl_is_software() && fill_is_available();
    renderer->deep.has_depth = true;
    bypass_open(&renderer->bypass);
    if (world_open(&renderer->world, fault) && sky_open(&renderer->sky, fault) &&
        flat_open(&renderer->flat, fault) && linear_open(&renderer->linear, fault) &&
        painter_open(&renderer->painter, fault)) {
        gl_release_compiler();
        return renderer;
    }
    renderer_close(renderer);
    return NULL;
}

void renderer_close(renderer_t *renderer) {
    if (!renderer)
        return;
    projector_close(&renderer->projector);
    painter_close(&renderer->painter);
    linear_close(&renderer->linear);
    flat_close(&renderer->flat);
    picture_free(&renderer->deep);
    bypass_close(&renderer->bypass);
    sky_close(&renderer->sky);
    world_close(&renderer->world);
    stock_free(&renderer->own_stock);
    free(renderer);
}

void renderer_bypass(renderer_t *renderer, bool bypassing) {
    renderer->bypassing = bypassing && fill_is_available();
}

void renderer_borrow(renderer_t *renderer, const stock_t *stock) {
    renderer->has_scenery = stock != NULL;
    if (!stock)
        return;
    models_load(&renderer->world.models, stock);
    sky_load(&renderer->sky, &stock->atmosphere);
}

void renderer_load(renderer_t *renderer, const scenery_t *scenery) {
    stock_free(&renderer->own_stock);
    if (scenery)
        renderer->own_stock = stock_make(scenery);
    renderer_borrow(renderer, scenery ? &renderer->own_stock : NULL);
}

static void blend_flat(void) {
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_by_driver(renderer_t *renderer, const eye_t *eye, viewport_t to,
                           render_counts_t *counts) {
    GLuint target = gl_target();
    // It only grows, or a lens would have it made again twice in each frame.
    picture_t *deep = &renderer->deep;
    picture_bind(deep, GL_FRAMEBUFFER, clampi(eye->width, deep->width, INT_MAX),
                 clampi(eye->height, deep->height, INT_MAX));
    glViewport(0, 0, eye->width, eye->height);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT); // The sky leaves no colour to clear.
    glEnable(GL_CULL_FACE);
    world_draw(&renderer->world, eye, PASS_SOLID, counts);

    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    sky_draw(&renderer->sky, eye, NULL, counts);

    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    world_draw(&renderer->world, eye, PASS_FADING, counts);
    glDepthMask(GL_FALSE);
    world_draw(&renderer->world, eye, PASS_SEE_THROUGH, counts);

    blend_flat();
    flat_flush(&renderer->flat);
    glDisable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, eye->width, eye->height, to.x, to.y, to.x + to.width, to.y + to.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void draw_by_bypass(renderer_t *renderer, const eye_t *eye, viewport_t to,
                           render_counts_t *counts) {
    bypass_t *bypass = &renderer->bypass;
    bypass_begin(bypass, eye);
    world_bypass(&renderer->world, eye, PASS_SOLID, bypass, counts);
    sky_draw(&renderer->sky, eye, bypass, counts);
    world_bypass(&renderer->world, eye, PASS_FADING, bypass, counts);
    world_bypass(&renderer->world, eye, PASS_SEE_THROUGH, bypass, counts);
    bypass_add_sprites(bypass, eye, &renderer->flat);
    bypass_finish(bypass, to.x, to.y);
}

static void draw_scene(renderer_t *renderer, const draw_list_t *list, const render_eye_t *wanted,
                       const eye_t *eye, render_counts_t *counts) {
    counts->instances += world_choose(&renderer->world, eye, list);
    for (int i = 0; i < list->sprite_count; i++)
        sprite_add(&renderer->flat, eye, &list->sprites[i]);
    headset_vignette(&renderer->flat, eye, quat_rotate(wanted->head.rotation, VEC3_AHEAD),
                     wanted->vignette);
    if (renderer->bypassing)
        draw_by_bypass(renderer, eye, wanted->viewport, counts);
    else
        draw_by_driver(renderer, eye, wanted->viewport, counts);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl_target());
}

static eye_t draw_view(renderer_t *renderer, const draw_list_t *list, const render_eye_t *wanted,
                       render_counts_t *counts) {
    // Far enough that all the scenery lies before EYE_BACKDROP.
    float far = maxf(renderer->world.models.visibility, 1) * 1.25f;
    eye_t eye = eye_make(wanted, list->veil, far);
    flat_begin(&renderer->flat, eye.width, eye.height, counts);
    if (renderer->has_scenery)
        draw_scene(renderer, list, wanted, &eye, counts);
    else
        gl_clear(wanted->viewport.x, wanted->viewport.y, eye.width, eye.height, 0);
    return eye;
}

// Draws all that lies under overlays, and leaves OpenGL ready for them.
static eye_t draw_world(renderer_t *renderer, const draw_list_t *list, const render_eye_t *wanted,
                        render_counts_t *counts) {
    eye_t eye = draw_view(renderer, list, wanted, counts);
    render_eye_t lens;
    if (headset_lens(list, wanted, &lens))
        draw_view(renderer, list, &lens, counts);
    viewport_t viewport = wanted->viewport;
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    blend_flat();
    return eye;
}

static void draw_panel(renderer_t *renderer, const eye_t *eye, render_panel_t panel) {
    if (panel.overlay->shape_count == 0 || !headset_begin_panel(&renderer->flat, eye, &panel))
        return;
    painter_add(&renderer->painter, &renderer->flat, panel.overlay);
    flat_flush(&renderer->flat);
}

render_counts_t renderer_draw_pane(renderer_t *renderer, const draw_list_t *list, viewport_t pane) {
    render_counts_t counts = {0};
    int width = pane.width, height = pane.height;
    if (width < 1 || height < 1)
        return counts;
    float up = tanf(clampf(list->camera.fov, DEGREE, 170 * DEGREE) / 2),
          right = up * width / height;
    render_eye_t eye = {list->camera.pose, list->camera.pose, {-right, right, -up, up}, pane};
    eye_t made = draw_world(renderer, list, &eye, &counts);
    if (list->lens.zoom > 0)
        draw_panel(renderer, &made, headset_reticle(list, eye.head));
    flat_begin(&renderer->flat, width, height, &counts);
    if (!(list->lens.zoom > 0))
        painter_add(&renderer->painter, &renderer->flat, &list->reticle);
    painter_add_wires(&renderer->flat, list);
    painter_add(&renderer->painter, &renderer->flat, &list->overlay);
    flat_flush(&renderer->flat);
    return counts;
}

render_counts_t renderer_draw(renderer_t *renderer, const draw_list_t *list, int width,
                              int height) {
    return renderer_draw_pane(renderer, list, (viewport_t){0, 0, width, height});
}

void renderer_clear(int width, int height) {
    gl_clear(0, 0, width, height, 0);
}

void renderer_draw_overlay(renderer_t *renderer, const overlay_t *overlay, int width, int height) {
    render_counts_t counts = {0};
    flat_begin(&renderer->flat, width, height, &counts);
    glViewport(0, 0, width, height);
    blend_flat();
    painter_add(&renderer->painter, &renderer->flat, overlay);
    flat_flush(&renderer->flat);
}

render_counts_t renderer_draw_eye(renderer_t *renderer, const draw_list_t *list,
                                  const render_eye_t *eye) {
    render_counts_t counts = {0};
    if (eye->viewport.width < 1 || eye->viewport.height < 1)
        return counts;
    render_eye_t in_srgb = *eye;
    if (eye->linear) {
        in_srgb.viewport.x = in_srgb.viewport.y = 0;
        linear_begin(&renderer->linear, eye->viewport.width, eye->viewport.height);
    }
    eye_t made = draw_world(renderer, list, &in_srgb, &counts);
    draw_panel(renderer, &made, headset_reticle(list, eye->head));
    for (int i = 0; i < eye->panel_count; i++)
        draw_panel(renderer, &made, eye->panels[i]);
    if (eye->linear)
        linear_finish(&renderer->linear, eye->viewport);
    return counts;
}

void renderer_draw_photo(renderer_t *renderer, photo_t photo, int width, int height) {
    float wider = photo.pixels ? (float)photo.width * height / ((float)photo.height * width) : 1;
    mat4 to_clip;
    glm_scale_make(to_clip, (vec3){minf(wider, 1), minf(1 / wider, 1), 1});
    projector_draw(&renderer->projector, photo, to_clip, (viewport_t){0, 0, width, height});
}

void renderer_draw_photo_eye(renderer_t *renderer, photo_t photo, pose_t facing,
                             const render_eye_t *eye) {
    viewport_t viewport = eye->viewport;
    if (eye->linear) {
        viewport.x = viewport.y = 0;
        linear_begin(&renderer->linear, viewport.width, viewport.height);
    }
    eye_t made = eye_make(eye, (veil_t){0}, 10 * PHOTO_METRES);
    vec3_t middle =
        vec3_sub(pose_apply(facing, vec3_scale(VEC3_AHEAD, PHOTO_METRES)), made.position);
    quat_t turn = facing.rotation;
    float scale = PHOTO_METRES / maxf(maxf((float)photo.width, (float)photo.height), 1);
    glm_translate(made.to_clip, (vec3){middle.x, middle.y, middle.z});
    glm_quat_rotate(made.to_clip, (versor){turn.x, turn.y, turn.z, turn.w}, made.to_clip);
    glm_scale(made.to_clip, (vec3){scale * (float)photo.width, scale * (float)photo.height, 1});
    projector_draw(&renderer->projector, photo, made.to_clip, viewport);
    if (eye->linear)
        linear_finish(&renderer->linear, eye->viewport);
}
