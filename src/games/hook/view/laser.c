// A tracked hand's laser. Like a half of the crosshair it has three parts, each of its own shape: a
// broken line that only aims; a whole line and a ring where a hook would hold; and a short second
// beam while one does.
#include "games/hook/view/shot.h"
#include "scene/hud.h"

#define AIMING COLOUR(0xffffff, 0.85f)
#define HOLDING COLOUR(0x5dff8f, 1)

// It thickens with distance, so that it looks about as wide all along.
static void draw_piece(const shot_t *shot, vec3_t from, vec3_t to, float width, colour_t colour) {
    float radius = width * 0.0016f * (0.3f + shot_distance(shot, vec3_lerp(from, to, 0.5f)));
    draw_sprite(shot->out, (sprite_t){SPRITE_SOLID, from, to, radius, colour});
}

// Pieces grow longer as they grow further, which keeps the gaps in sight.
static void draw_line(const shot_t *shot, vec3_t from, vec3_t to, bool whole) {
    vec3_t direction = vec3_unit(vec3_sub(to, from));
    float length = minf(vec3_distance(from, to), 1000);
    for (float near = 0; near < length;) {
        float far = minf(near * 1.35f + 0.07f, length);
        draw_piece(shot, vec3_along(from, direction, near),
                   vec3_along(from, direction, whole ? far : lerpf(near, far, 0.5f)),
                   whole ? 1.5f : 1, whole ? HOLDING : AIMING);
        near = far;
    }
}

void hook_draw_laser(const shot_t *shot, int side, vec3_t muzzle) {
    const hand_t *hand = &shot->hands[side];
    vec3_t ahead = quat_rotate(hand->pose.rotation, VEC3_AHEAD);
    // It stops just short, so that its dot is not sunk in what it meets.
    float length = hand->aim * 0.98f - vec3_distance(hand->pose.position, muzzle);
    vec3_t end = vec3_along(muzzle, ahead, maxf(length, 0));
    draw_piece(shot, end, end, 4.2f, HUD_PLATE);
    draw_piece(shot, end, end, 2.8f, hand->target ? HOLDING : AIMING);
    if (hand->target)
        hud_ring(shot->out, end, 0.05f, HOLDING);
    draw_line(shot, muzzle, end, hand->target != NULL);
    if (hand->phase == HOOK_ATTACHED) {
        // To one side as the eye sees it, or the two would lie over each other.
        vec3_t aside = vec3_unit(vec3_cross(ahead, vec3_sub(muzzle, shot->head.position)));
        vec3_t from = vec3_along(muzzle, aside, side == HOOK_LEFT ? 0.035f : -0.035f);
        draw_piece(shot, from, vec3_along(from, ahead, 0.45f), 3, LANTERN_AMBER);
    }
}
