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

void shot_add(const shot_t *shot, instance_t instance) {
    instance.model = shot->set->kit[instance.model].first;
    draw_instance(shot->out, instance);
}

void shot_glow(const shot_t *shot, vec3_t place, float radius, colour_t colour, bool adds) {
    if (colour.a > 0.01f)
        draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, place, place, radius, colour, adds});
}
