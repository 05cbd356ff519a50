// A ghost: a figure of dark smoke in a pale glow, so that it shows against mist and trunks alike.
#include "games/hook/view/figure.h"

enum { BONE_COUNT = 12, WISPS = 22, ROPE_PIECES = 8 };

#define SMOKE COLOUR(0x140c24, 1)
#define AURA COLOUR(0xc8b4ff, 1)

typedef struct {
    vec3_t from, to;
    float radius;
} bone_t;

static void list_bones(const limbs_t *skeleton, bone_t bones[BONE_COUNT]) {
    vec3_t head = pose_apply(skeleton->head, (vec3_t){0, 0.17f, 0});
    *bones++ =
        (bone_t){skeleton->hips.position, pose_apply(skeleton->hips, (vec3_t){0, 0.36f, 0}), 0.19f};
    *bones++ = (bone_t){head, head, 0.16f};
    for (int side = 0; side < HOOK_HANDS; side++) {
        const limb_t *arm = &skeleton->arms[side], *leg = &skeleton->legs[side];
        *bones++ = (bone_t){arm->root, arm->joint, 0.07f};
        *bones++ = (bone_t){arm->joint, arm->end.position, 0.055f};
        *bones++ = (bone_t){arm->end.position, pose_apply(arm->end, (vec3_t){0, 0, -0.1f}), 0.08f};
        *bones++ = (bone_t){leg->root, leg->joint, 0.095f};
        *bones++ = (bone_t){leg->joint, leg->end.position, 0.07f};
    }
}

// It thickens with distance, so that it can still be followed.
static void draw_bones(const shot_t *shot, const bone_t *bones, float girth, colour_t colour) {
    float least = 0.0012f * shot_distance(shot, bones[0].from);
    for (int i = 0; i < BONE_COUNT; i++)
        draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, bones[i].from, bones[i].to,
                                          girth * (bones[i].radius + least), colour});
}

// Smoke peels off each bone in turn, rises, and is left behind.
static void draw_wisps(const shot_t *shot, const bone_t *bones, float girth, colour_t colour) {
    vec3_t away = vec3_along(vec3_limit(vec3_scale(shot->velocity, -0.22f), 5), VEC3_UP, 1.1f);
    for (int i = 0; i < WISPS; i++) {
        float age = (float)fmod(fabs(shot->moment->seconds) * 0.8 + i * 0.618, 1);
        vec3_t curl = vec3_from_angles(2.4f * i + 4 * age, 0);
        vec3_t place =
            vec3_along(vec3_along(bones[i % BONE_COUNT].from, away, age), curl, 0.45f * age);
        float thickness = smoothstep(0, 0.15f, age) * (1 - age);
        shot_glow(shot, place, girth * (0.08f + 0.17f * age), colour_fade(colour, 0.7f * thickness),
                  false);
    }
}

// The traveller's hat, and eyes that shine.
static void draw_face(const shot_t *shot, pose_t head, float opacity) {
    vec3_t crown = pose_apply(head, (vec3_t){0, 0.44f, 0});
    for (int i = 0; i < 8; i++) {
        vec3_t brim = pose_apply(head, vec3_along(vec3_from_angles(i * TAU / 8, 0), VEC3_UP, 0.6f));
        draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, crown, vec3_lerp(head.position, brim, 0.44f),
                                          0.08f, colour_fade(SMOKE, 0.8f * opacity)});
    }
    vec3_t toward = vec3_unit(vec3_sub(shot->out->camera.pose.position, head.position));
    float facing =
        smoothstep(-0.1f, 0.3f, vec3_dot(toward, quat_rotate(head.rotation, VEC3_AHEAD)));
    for (int side = -1; side <= 1; side += 2)
        shot_glow(shot, pose_apply(head, (vec3_t){0.06f * side, 0.16f, -0.14f}), 0.045f,
                  COLOUR(0xffffff, opacity * facing), false);
}

static void draw_rope(const shot_t *shot, const hand_t *hand, vec3_t wrist, float opacity) {
    float length = vec3_distance(wrist, hand->tip),
          sag = 0.7f * hook_sag(length, length + hand->slack);
    for (int layer = 0; layer < 2; layer++) {
        vec3_t from = wrist;
        for (int i = 1; i <= ROPE_PIECES; i++) {
            float t = (float)i / ROPE_PIECES;
            vec3_t to = vec3_along(vec3_lerp(wrist, hand->tip, t), VEC3_UP, -4 * t * (1 - t) * sag);
            float radius = 0.01f + 0.0011f * shot_distance(shot, to);
            draw_sprite(shot->out, layer ? (sprite_t){SPRITE_SOLID, from, to, radius,
                                                      colour_fade(SMOKE, 0.8f * opacity)}
                                         : (sprite_t){SPRITE_GLOW, from, to, 4.5f * radius,
                                                      colour_fade(AURA, 0.7f * opacity)});
            from = to;
        }
    }
}

// A copy fades as it comes to rest, where it would lie in the real thing.
static void draw_moved(const shot_t *shot, float strength) {
    const hook_level_t *level = shot->set->world->level;
    uint32_t moved = (uint32_t)shot->moment->snapshot->marks[HOOK_MARK_MOVED];
    for (int bit = 0; bit < HOOK_VINE_LIMIT + HOOK_PLATFORM_LIMIT; bit++) {
        bool vine = bit < HOOK_VINE_LIMIT;
        int index = vine ? bit : bit - HOOK_VINE_LIMIT;
        if (!(moved >> bit & 1) || index >= (vine ? level->vines.count : level->platforms.count))
            continue;
        float away = vec3_length(shot_shift(shot, vine ? HOOK_VINE : HOOK_PLATFORM, index));
        shot_t copy = *shot;
        copy.transparency = 1 - 0.4f * strength * smoothstep(0.1f, 1, away);
        if (copy.transparency < 1)
            (vine ? hook_draw_vine : hook_draw_platform)(&copy, index);
    }
}

void hook_draw_ghost(const shot_t *shot, float strength) {
    draw_moved(shot, strength);
    limbs_t skeleton = hook_skeleton(shot);
    vec3_t eye = shot->out->camera.pose.position;
    float gap = vec3_distance(
        eye, vec3_nearest_on_segment(eye, skeleton.hips.position, shot->head.position));
    float opacity = strength * (1 - shot->fade) * smoothstep(0.7f, 2.4f, gap) *
                    shot_haze(shot, shot->head.position);
    if (!(opacity > 0) || !shot_reaches(shot, shot->head.position, 0))
        return;
    for (int side = 0; side < HOOK_HANDS; side++)
        if (shot->hands[side].phase != HOOK_IDLE)
            draw_rope(shot, &shot->hands[side], skeleton.arms[side].end.position, opacity);
    bone_t bones[BONE_COUNT];
    list_bones(&skeleton, bones);
    draw_wisps(shot, bones, 3.4f, colour_fade(AURA, 0.3f * opacity));
    draw_bones(shot, bones, 3.4f, colour_fade(AURA, 0.6f * opacity));
    draw_bones(shot, bones, 1.8f, colour_fade(SMOKE, 0.9f * opacity));
    draw_wisps(shot, bones, 1.8f, colour_fade(SMOKE, opacity));
    draw_face(shot, skeleton.head, opacity);
}
