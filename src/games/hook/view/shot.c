#include "games/hook/view/shot.h"

const event_t *shot_latest(const shot_t *shot, int kind, int subject) {
    for (int i = shot->moment->event_count - 1; i >= 0; i--) {
        const event_t *event = &shot->moment->events[i];
        if (event->kind == kind && (subject < 0 || event->subject == subject))
            return event;
    }
    return NULL;
}

float shot_since(const shot_t *shot, int kind, int subject) {
    const event_t *event = shot_latest(shot, kind, subject);
    return event ? clampf(shot_age(shot, event), 0, 100) : 100;
}

float shot_wave(const shot_t *shot, float rate, float phase) {
    return (float)sin(shot->moment->seconds * rate * TAU + phase);
}

float shot_distance(const shot_t *shot, vec3_t place) {
    return vec3_distance(shot->out->camera.pose.position, place);
}

float shot_haze(const shot_t *shot, vec3_t place) {
    float visibility = shot->set->world->level->atmosphere.visibility;
    return smoothstep(visibility * 0.85f, visibility * 0.2f, shot_distance(shot, place));
}

bool shot_reaches(const shot_t *shot, vec3_t place, float radius) {
    return shot->out->instance_count < DRAW_INSTANCE_LIMIT / 2 &&
           shot->out->sprite_count < DRAW_SPRITE_LIMIT / 2 &&
           shot_distance(shot, place) - radius < shot->set->world->level->atmosphere.visibility;
}

vec3_t shot_shift(const shot_t *shot, hook_grip_kind_t kind, int index) {
    const moment_t *moment = shot->moment;
    if (kind == HOOK_DRIFTER) {
        const hook_drifter_t *drifter = &shot->set->world->level->drifters.items[index];
        return vec3_sub(hook_drifter_place(drifter, moment->seconds), drifter->at);
    }
    if (!moment->snapshot || (kind != HOOK_VINE && kind != HOOK_PLATFORM))
        return (vec3_t){0};
    vec3_t shift =
        hook_vector(moment->snapshot,
                    (kind == HOOK_VINE ? HOOK_VALUE_VINES : HOOK_VALUE_PLATFORMS) + 3 * index);
    return vec3_length(shift) < 1000 ? shift : (vec3_t){0};
}

bool shot_targets(const shot_t *shot, hook_grip_kind_t kind, int index) {
    for (int side = 0; side < HOOK_HANDS; side++) {
        const hook_grip_t *grip = shot->hands[side].target;
        if (grip && grip->kind == kind && grip->index == index)
            return true;
    }
    return false;
}

void shot_add(const shot_t *shot, instance_t instance) {
    instance.transparency = lerpf(instance.transparency, 1, shot->transparency);
    instance.model = shot->set->kit[instance.model].first;
    draw_instance(shot->out, instance);
}

void shot_glow(const shot_t *shot, vec3_t place, float radius, colour_t colour, bool adds) {
    if (colour.a > 0.01f)
        draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, place, place, radius, colour, adds});
}

// It covers rather than adds, so that it shows on pale mist too.
void shot_halo(const shot_t *shot, vec3_t place, float radius, colour_t colour) {
    float strength = 0.75f * (1 - shot->transparency) * shot_haze(shot, place) *
                     smoothstep(2, 9, shot_distance(shot, place) / radius);
    shot_glow(shot, place, radius * (3.4f + 0.2f * shot_wave(shot, 0.4f, 0.1f * place.z)),
              colour_fade(colour, strength), false);
}
