// Drifters: crystals with wings, over a dotted line that shows where they go.
#include "games/hook/view/shot.h"

enum { PATH_DOTS = 36, WAKE_PIECES = 6 };

#define WAKE_SECONDS 1.2

// Dots are evenly spaced in time, so they bunch where it slows.
static void draw_path(const shot_t *shot, const hook_drifter_t *drifter) {
    const mover_t *mover = drifter->mover;
    double start = mover ? mover->delay : 0, span = mover ? mover_duration(mover) : drifter->period;
    for (int i = 0; i < PATH_DOTS; i++) {
        vec3_t place = hook_drifter_place(drifter, start + span * i / PATH_DOTS);
        float distance = shot_distance(shot, place), radius = 0.07f + 0.0022f * distance;
        float strength = shot_haze(shot, place) * smoothstep(3, 10, distance);
        shot_glow(shot, place, 2.4f * radius, COLOUR(0x10a0e8, 0.6f * strength), false);
        shot_glow(shot, place, radius, colour_fade(CRYSTAL_WHITE, 0.9f * strength), false);
    }
}

static void draw_wake(const shot_t *shot, const hook_drifter_t *drifter, vec3_t from) {
    float strength = shot_haze(shot, from) * smoothstep(4, 12, shot_distance(shot, from));
    for (int i = 1; i <= WAKE_PIECES; i++) {
        float left = 1 - (i - 0.5f) / WAKE_PIECES;
        double then = shot->moment->seconds - WAKE_SECONDS * i / WAKE_PIECES;
        if (mover_is_away(drifter->mover, then))
            return;
        vec3_t to = hook_drifter_place(drifter, then);
        draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, from, to, 0.6f * drifter->radius * left,
                                          colour_fade(CRYSTAL_CYAN, 0.4f * left * strength)});
        from = to;
    }
}

// It turns to whoever looks, as wings seen edge on would be lost.
static void draw_body(const shot_t *shot, int index, vec3_t place, float radius) {
    float yaw = vec3_yaw(vec3_sub(place, shot->out->camera.pose.position));
    float beat = 0.45f + 0.6f * shot_wave(shot, 1.6f, index);
    shot_add(shot, instance_at(KIT_DRIFTER, place, yaw + 0.5f * shot_wave(shot, 0.2f, 0), radius));
    shot_add(shot, instance_at(KIT_WING, place, yaw + beat, radius));
    shot_add(shot, instance_at(KIT_WING, place, yaw + PI - beat, radius));
}

void hook_draw_drifter(const shot_t *shot, int index) {
    const hook_drifter_t *drifter = &shot->set->world->level->drifters.items[index];
    const mover_t *mover = drifter->mover;
    float range = mover ? mover_duration(mover) * mover->path->speed
                        : vec3_length(drifter->sway) + vec3_length(drifter->orbit);
    if (!shot_reaches(shot, drifter->at, range))
        return;
    vec3_t place = hook_drifter_place(drifter, shot->moment->seconds);
    draw_path(shot, drifter);
    if (mover_is_away(mover, shot->moment->seconds))
        return;
    draw_wake(shot, drifter, place);
    draw_body(shot, index, place, drifter->radius);
    shot_halo(shot, place, drifter->radius, HALO_BLUE);
}
