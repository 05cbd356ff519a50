#include "app/shell/eyes.h"

#include "scene/theme.h"
#include "xr/panel.h"

#define BEAM_RADIUS 0.003f
#define STAND_IN_UP 0.5f // The tangent of half the window's field of view.

void eyes_prepare(eyes_t *eyes, const frame_t *frame, int64_t now) {
    draw_list_t *list = eyes->list;
    const worn_t *worn = &frame->worn;
    if (!frame->set)
        list->camera.seat = (pose_t){.rotation = QUAT_IDENTITY};
    vignette_follow(&eyes->vignette, list->camera.seat, now);
    if (worn->veil > 0 && worn->veil >= list->veil.amount)
        list->veil = (veil_t){THEME_DARK, .amount = worn->veil};
    pose_t ray = pose_mul(list->camera.seat, worn->ray);
    if (worn->beam > 0)
        draw_sprite(list, (sprite_t){SPRITE_SOLID, ray.position,
                                     pose_apply(ray, vec3_scale(VEC3_AHEAD, worn->beam)),
                                     BEAM_RADIUS, THEME_GLOW, .wanes = true});
}

void eyes_draw(eyes_t *eyes, const frame_t *frame, render_eye_t eye) {
    if (eyes->curtained) {
        curtain_draw(eyes->curtains, &frame->curtain, eyes->renderer, &eye, eye.viewport,
                     eyes->curtained);
        return;
    }
    curtain_rehearse(eyes->curtains, &frame->curtain, eyes->renderer, &eye, eye.viewport);
    pose_t seat = eyes->list->camera.seat;
    eye.pose = pose_mul(seat, eye.pose);
    eye.head = pose_mul(seat, eye.head);
    render_panel_t panels[] = {renderer_head_panel(&eyes->list->overlay, eye.head),
                               renderer_head_panel(&frame->menus, eye.head)};
    if (frame->worn.on_panel)
        panels[1] =
            (render_panel_t){&frame->menus, pose_mul(seat, frame->worn.panel), PANEL_METRES};
    eye.panels = panels;
    eye.panel_count = COUNT_OF(panels);
    eye.vignette = frame->worn.vignette ? eyes->vignette.strength : 0;
    renderer_draw_eye(eyes->renderer, eyes->list, &eye);
}

void eyes_mirror(eyes_t *eyes, const frame_t *frame, render_eye_t eye) {
    viewport_t from = eye.viewport;
    int width = frame->window.width, height = frame->window.height;
    if (eye.linear) {
        eye.linear = false;
        picture_bind(&eyes->mirror, GL_FRAMEBUFFER, from.width, from.height);
        eyes_draw(eyes, frame, eye);
    }
    float scale = minf((float)from.width / width, (float)from.height / height);
    int across = maths_round(width * scale), up = maths_round(height * scale);
    // Most headsets see farther down than up, so straight ahead is not the picture's middle.
    float ahead = from.height * eye.frustum.down / (eye.frustum.down - eye.frustum.up);
    int x = (from.width - across) / 2, y = clampi(maths_round(ahead) - up / 2, 0, from.height - up);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl_target());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(x, y, x + across, y + up, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      GL_LINEAR);
}

void eyes_stand_in(eyes_t *eyes, const frame_t *frame) {
    int width = frame->window.width, height = frame->window.height;
    float aside = STAND_IN_UP * width / height;
    pose_t head = {frame->worn.reader.position, quat_unit(frame->worn.reader.rotation)};
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    eyes_draw(eyes, frame,
              (render_eye_t){
                  head, head, {-aside, aside, -STAND_IN_UP, STAND_IN_UP}, {0, 0, width, height}});
}

void eyes_free(const eyes_t *eyes) {
    picture_free(&eyes->mirror);
}
