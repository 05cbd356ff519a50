// What comes out after dark.
#include "games/hook/view/shot.h"
#include "scene/particles.h"

void hook_draw_night(const shot_t *shot) {
    float night = shot->set->night;
    if (night <= 0 || shot->whiteout >= 0.95f)
        return;
    particles_stars(shot->out, atmosphere_sunward(&shot->set->world->level->atmosphere),
                    night * night, shot->moment->seconds);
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
