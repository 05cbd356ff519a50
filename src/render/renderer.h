// Draws scenery and draw lists with the calling thread's OpenGL context, into its bound
// framebuffer.
#pragma once
#include "core/fault.h"
#include "scene/draw.h"

enum { HEADSET_HUD_WIDTH = 960, HEADSET_HUD_HEIGHT = 720 };

typedef struct renderer renderer_t;
typedef struct stock stock_t;

typedef struct {
    int instances; // Those left after culling.
    int triangles, draw_calls;
} render_counts_t;

// An overlay in the world. It lies across its pose's x and y, with its middle at the origin, and is
// read from +z. The overlay's shape gives its height. Nothing hides it but a later panel.
typedef struct {
    const overlay_t *overlay;
    pose_t pose;
    float width; // In metres.
} render_panel_t;

// The tangents of the angles from an eye's -z to its picture's edges. As in OpenXR, `left` and
// `down` are negative.
typedef struct {
    float left, right, down, up;
} frustum_t;

// In pixels, from the framebuffer's bottom left.
typedef struct {
    int x, y, width, height;
} viewport_t;

// One eye of a headset. Poses are in the world: pose_mul(list->camera.seat, the tracked pose).
typedef struct {
    pose_t pose;
    // Midway between the eyes, and the same for both. LODs are chosen from it, so that the eyes
    // agree, and the reticle and the vignette are centred on its -z.
    pose_t head;
    frustum_t frustum;
    viewport_t viewport; // Nothing outside it is touched.
    // Set it for an image whose values the compositor takes as linear light: GL_RGBA8, GL_RGB10_A2,
    // GL_RGBA16F and so on. It costs a further pass, so prefer GL_SRGB8_ALPHA8.
    bool linear;
    float vignette; // From 0, for none, to 1, which leaves a clear cone of about 45 degrees.
    // Drawn last, in order. The list's own overlay is drawn only if it is one of them.
    const render_panel_t *panels;
    int panel_count;
} render_eye_t;

// sRGB, three bytes a pixel, from the top left. With no pixels it is a plain grey all over the
// view.
typedef struct {
    const uint8_t *pixels;
    int width, height;
    int serial; // Pixels at the same address are taken to be the same until this changes.
} photo_t;

// Needs an OpenGL 3.3 core context and a font. The fault names what is missing. The framebuffer
// should have no depth, stencil or multisampling: the renderer keeps depths itself. Its shaders
// write sRGB, so leave GL_FRAMEBUFFER_SRGB off.
renderer_t *renderer_open(fault_t *fault);
void renderer_close(renderer_t *renderer);
// Whether the renderer fills the world's pixels itself (see bypass.h), as it does at first on
// llvmpipe if the processor has AVX2. The picture is the same either way.
void renderer_bypass(renderer_t *renderer, bool bypassing);
// Replaces the scenery, taking what it needs now. NULL leaves only overlays to draw.
void renderer_load(renderer_t *renderer, const scenery_t *scenery);
// The same at a fraction of the cost, from a stock that must last for as long as it is drawn.
void renderer_borrow(renderer_t *renderer, const stock_t *stock);
// For a screen: from the list's camera, with its reticle and overlay laid flat on top.
render_counts_t renderer_draw(renderer_t *renderer, const draw_list_t *list, int width, int height);
// For a split screen: clear it, draw each pane as if it were a screen, and lay an overlay over all.
void renderer_clear(int width, int height);
render_counts_t renderer_draw_pane(renderer_t *renderer, const draw_list_t *list, viewport_t pane);
void renderer_draw_overlay(renderer_t *renderer, const overlay_t *overlay, int width, int height);
// For a headset: call it for each eye, with the same list. The framebuffer stays bound.
render_counts_t renderer_draw_eye(renderer_t *renderer, const draw_list_t *list,
                                  const render_eye_t *eye);
// In place of all else: as large as the screen allows, on black.
void renderer_draw_photo(renderer_t *renderer, photo_t photo, int width, int height);
// Likewise in a headset, standing before `facing`, from where its longer side spans a right angle.
void renderer_draw_photo_eye(renderer_t *renderer, photo_t photo, pose_t facing,
                             const render_eye_t *eye);
// Fixes an overlay to the head, where the eyes can fuse it and read its corners. Begin the overlay
// at HEADSET_HUD_WIDTH x HEADSET_HUD_HEIGHT.
render_panel_t renderer_head_panel(const overlay_t *overlay, pose_t head);
