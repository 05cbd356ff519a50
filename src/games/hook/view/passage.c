// The way from one level to the next: a bank of pale fog, and the white that it closes to. The
// white is the same in every level, so the change behind it cannot be seen.
#include "games/hook/view/shot.h"

enum { PUFFS = 22, RUSH_STREAKS = 70 };

#define PALE COLOUR(0xf2eee8, 1)
#define PALE_SHADE COLOUR(0xb4b8d4, 1)
#define DAWN COLOUR(0xffdca0, 1)

static const checkpoint_t *bank_of(const shot_t *shot) {
    const course_t *course = &shot->set->world->level->checkpoints;
    const checkpoint_t *finish = &course->items[course->count - 1];
    return finish->airborne ? finish : NULL;
}

// A heap of cloud round a warm light. Puffs are in shade below, and the lower ones lie in front.
void hook_draw_bank(const shot_t *shot) {
    const checkpoint_t *bank = bank_of(shot);
    if (!bank)
        return;
    float reach = shot->set->world->level->atmosphere.visibility, radius = bank->radius;
    float strength = smoothstep(2.2f * reach, reach, shot_distance(shot, bank->at) - radius);
    shot_glow(shot, bank->at, 2.2f * radius, colour_fade(DAWN, 0.6f * strength), false);
    // From near by each puff fills much of the picture, and all of them would double a frame's
    // cost.
    float spare = smoothstep(3.5f, 6, shot_distance(shot, bank->at) / radius);
    for (int i = 0; i < PUFFS; i++) {
        float own = i % 2 ? strength * spare : strength;
        float down = (i + 0.5f) / PUFFS,
              size = radius * (0.62f + 0.1f * shot_wave(shot, 0.12f, 5 * i));
        float yaw = 2.4f * i + (float)fmod(shot->moment->seconds * 0.1, TAU);
        vec3_t place =
            vec3_along(bank->at, vec3_from_angles(yaw, 0), radius * (0.25f + 1.3f * down));
        place.y += radius * (0.75f - 1.35f * sqrtf(down));
        shot_glow(shot, vec3_along(place, VEC3_UP, -0.25f * size), size,
                  colour_fade(PALE_SHADE, 0.8f * own), false);
        shot_glow(shot, place, 0.9f * size, colour_fade(PALE, own), false);
    }
    shot_glow(shot, bank->at, 0.9f * radius, colour_fade(DAWN, 0.5f * strength), false);
    shot_glow(shot, bank->at, 0.5f * radius, COLOUR(0xffffff, strength), false);
}

// How far into the bank the camera is, from 0 to 1. The puffs thin out as this takes over.
static float immersion(const shot_t *shot) {
    const checkpoint_t *bank = bank_of(shot);
    return bank ? smoothstep(1.9f, 0.7f, shot_distance(shot, bank->at) / bank->radius) : 0;
}

// Otherwise a fade is a fall's.
static bool is_passing(const shot_t *shot) {
    return immersion(shot) > 0 ||
           !(shot_latest(shot, HOOK_EVENT_FALL, -1) || shot_latest(shot, HOOK_EVENT_RESPAWN, -1));
}

float hook_whiteout(const shot_t *shot) {
    bool own_eyes = !shot->moment->onlooker;
    return maxf(own_eyes && is_passing(shot) ? smoothstep(0, 1, shot->fade) : 0,
                0.9f * immersion(shot));
}

// They move by the clock and not with the camera, which stands still once a play has ended.
static void draw_rush(const shot_t *shot) {
    vec3_t ahead = vec3_unit(shot->velocity), aside = vec3_perpendicular(ahead);
    float opacity = shot->whiteout * smoothstep(2, 10, vec3_length(shot->velocity));
    random_t random = {RUSH_STREAKS};
    for (int i = 0; i < RUSH_STREAKS && opacity > 0 && !shot->moment->onlooker; i++) {
        vec3_t out = quat_rotate(quat_from_axis(ahead, random_between(&random, -PI, PI)), aside);
        vec3_t line =
            vec3_along(shot->out->camera.pose.position, out, random_between(&random, 0.6f, 1.6f));
        float rate = random_between(&random, 1.6f, 2.6f);
        float along = -7 * (float)remainder(shot->moment->seconds * rate + i * 0.618, 1) + 1.5f;
        draw_sprite(shot->out,
                    (sprite_t){SPRITE_LEAF, vec3_along(line, ahead, along),
                               vec3_along(line, ahead, along + 1.3f), i % 3 ? 0.008f : 0.03f,
                               colour_fade(PALE_SHADE, opacity * (i % 3 ? 0.9f : 0.3f))});
    }
}

void hook_draw_veil(const shot_t *shot) {
    draw_veil(shot->out, hook_blindness(shot));
    draw_veil(shot->out, (veil_t){PALE, 6, shot->whiteout});
    if (!shot->moment->onlooker && !is_passing(shot))
        draw_veil(shot->out, (veil_t){shot->set->world->level->atmosphere.mist,
                                      .amount = smoothstep(0, 1, shot->fade)});
    if (shot->whiteout > 0)
        draw_rush(shot);
}
