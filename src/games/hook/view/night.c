// What comes out after dark.
#include "games/hook/view/shot.h"
#include "scene/particles.h"

enum { STARS = 150 };

#define SKY_DISTANCE 3000.0f

static void draw_stars(const shot_t *shot, float strength) {
    vec3_t moon = atmosphere_sunward(&shot->set->world->level->atmosphere);
    random_t random = {STARS};
    for (int i = 0; i < STARS; i++) {
        vec3_t toward = vec3_unit(random_in_ball(&random));
        toward.y = fabsf(toward.y);
        float bright = random_between(&random, 0.4f, 1) * smoothstep(0.15f, 0.5f, toward.y) *
                       smoothstep(0.1f, 0.4f, vec3_distance(toward, moon));
        shot_glow(shot, vec3_along(shot->out->camera.pose.position, toward, SKY_DISTANCE),
                  8 + 7 * bright,
                  COLOUR(0xeef2ff, strength * bright * (0.85f + 0.15f * shot_wave(shot, 0.4f, i))),
                  false);
    }
}

void hook_draw_night(const shot_t *shot) {
    float night = shot->set->night;
    if (night <= 0 || shot->whiteout >= 0.95f)
        return;
    draw_stars(shot, night * night);
    drift_t fireflies = {SPRITE_GLOW,
                         true,
                         .count = 130,
                         .span = 50,
                         .wind = {0.2f, 0.15f, -0.1f},
                         .sway = 0.9f,
                         .radius = 0.13f,
                         .colours = {COLOUR(0xffe070, night), COLOUR(0xffa83c, night)}};
    particles_drift(shot->out, &fireflies, shot->moment->seconds);
}
