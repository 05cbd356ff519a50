#include "app/shell/curtain.h"

static photo_t photo_of(const curtain_t *curtain, int64_t time) {
    const reel_t *reel = curtain->reel;
    if (!reel)
        return (photo_t){0};
    double frame = (double)(time - curtain->origin) / SECOND * reel->rate;
    return (photo_t){reel_frame(reel, (int)fmin(fmax(frame, 0), reel->frames - 1)), reel->width,
                     reel->height, curtain->serial};
}

static void draw(const curtains_t *curtains, renderer_t *renderer, photo_t photo,
                 const render_eye_t *eye, viewport_t viewport) {
    if (eye)
        renderer_draw_photo_eye(renderer, photo, curtains->facing, eye);
    else
        renderer_draw_photo(renderer, photo, viewport.width, viewport.height);
}

// Level, as a wall is, but as high or low as the player was looking.
static pose_t facing_of(pose_t head) {
    vec3_t ahead = quat_rotate(head.rotation, VEC3_AHEAD);
    return (pose_t){head.position, quat_from_angles(vec3_yaw(ahead), vec3_pitch(ahead))};
}

void curtain_rehearse(curtains_t *curtains, const curtain_t *curtain, renderer_t *renderer,
                      const render_eye_t *eye, viewport_t viewport) {
    if (!curtain->reel ||
        (curtain->reel == curtains->ready.reel && curtain->serial == curtains->ready.serial))
        return;
    curtains->ready = *curtain;
    if (eye)
        curtains->facing = facing_of(eye->head);
    draw(curtains, renderer, photo_of(curtain, curtain->origin), eye, viewport);
}

void curtain_draw(curtains_t *curtains, const curtain_t *curtain, renderer_t *renderer,
                  const render_eye_t *eye, viewport_t viewport, int64_t time) {
    if (eye && curtains->drawn != curtain->from)
        curtains->facing = facing_of(eye->head);
    curtains->drawn = curtain->from;
    draw(curtains, renderer, photo_of(curtain, time), eye, viewport);
}

void curtain_presented(curtains_t *curtains, int64_t time) {
    if (curtains->presented == curtains->drawn)
        return;
    curtains->onset = time;
    curtains->presented = curtains->drawn;
}

int64_t curtain_onset(const curtains_t *curtains, int64_t from) {
    return curtains->presented == from ? curtains->onset : 0;
}
