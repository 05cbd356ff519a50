#include "scene/particles.h"

#include "core/random.h"
#include "scene/colour.h"

// The closed form of motion under gravity and a drag in proportion to speed.
static vec3_t flown(const burst_t *burst, vec3_t velocity, float age) {
    float coasted = (1 - expf(-burst->drag * age)) / burst->drag;
    float fallen = burst->gravity * (age - coasted) / burst->drag;
    return vec3_along(vec3_scale(velocity, coasted), VEC3_UP, -fallen);
}

void particles_burst(draw_list_t *list, const burst_t *burst, const event_t *event, float age) {
    if (!(age >= 0 && age < burst->life))
        return;
    random_t random = {hash_bytes(event->tick, &event->subject, sizeof event->subject) +
                       (uint64_t)burst->count};
    for (int i = 0; i < burst->count; i++) {
        vec3_t heading = random_in_ball(&random);
        heading = vec3_unit(burst->level ? vec3_flat(heading) : heading);
        vec3_t velocity = vec3_scale(heading, burst->speed * random_between(&random, 0.4f, 1));
        velocity.y += burst->rise * random_between(&random, 0.3f, 1);
        float spent = age / (burst->life * random_between(&random, 0.55f, 1));
        if (spent >= 1)
            continue;
        vec3_t tail = flown(burst, velocity, maxf(age - burst->trail, 0));
        vec3_t from = vec3_add(event->place, tail),
               to = vec3_add(event->place, flown(burst, velocity, age));
        vec3_t eye = list->camera.pose.position;
        // A spark that brushed the eye would fill the picture. Finer ones may come closer.
        float gap = vec3_distance(eye, vec3_nearest_on_segment(eye, from, to));
        float clear = smoothstep(0.8f, 2.5f, gap / clampf(40 * burst->radius, 0.4f, 1));
        colour_t colour = colour_lerp(burst->colour, burst->late, spent);
        draw_sprite(list,
                    (sprite_t){burst->kind, from, to, burst->radius + burst->growth * spent,
                               colour_fade(colour, clear * (1 - spent * spent)), burst->adds});
    }
}

// How far from `middle` a thing at `start` is after drifting, when space repeats every `span`.
static float wrapped(float start, float speed, double seconds, float middle, float span) {
    return (float)remainder(start + speed * seconds - middle, span);
}

void particles_drift(draw_list_t *list, const drift_t *drift, double seconds) {
    vec3_t eye = list->camera.pose.position;
    random_t random = {(uint64_t)drift->count};
    float span = drift->span;
    for (int i = 0; i < drift->count; i++) {
        vec3_t start = vec3_scale(random_in_ball(&random), 9 * span);
        float pace = random_between(&random, 0.6f, 1.4f), hue = random_between(&random, 0, 1);
        float phase = (float)fmod(seconds * pace + i, 100 * TAU);
        vec3_t wind = vec3_scale(drift->wind, pace);
        vec3_t offset = {wrapped(start.x, wind.x, seconds, eye.x, span),
                         wrapped(start.y, wind.y, seconds, eye.y, span),
                         wrapped(start.z, wind.z, seconds, eye.z, span)};
        vec3_t swing = {sinf(phase * 1.3f), sinf(phase * 2.6f) * 0.3f, cosf(phase * 0.9f)};
        offset = vec3_along(offset, swing, drift->sway);
        float distance = vec3_length(offset);
        float seen = smoothstep(span / 2, span / 3, distance) * smoothstep(0.8f, 2, distance);
        if (!(seen > 0))
            continue;
        // Seen end on it would be a blot, so it turns across the view, and narrows to flutter.
        vec3_t tumble =
            quat_rotate(list->camera.pose.rotation, (vec3_t){cosf(phase * 2), sinf(phase * 2), 0});
        float width = 0.7f + 0.3f * sinf(phase * 4);
        vec3_t extent = vec3_along(drift->streak, tumble, drift->length * pace);
        vec3_t from = vec3_along(vec3_add(eye, offset), extent, -0.5f);
        colour_t colour = colour_lerp(drift->colours[0], drift->colours[1], hue);
        draw_sprite(list, (sprite_t){drift->kind, from, vec3_add(from, extent),
                                     drift->radius * pace * width, colour_fade(colour, seen),
                                     drift->adds});
    }
}

void particles_stars(draw_list_t *list, vec3_t moonward, float strength, double seconds) {
    enum { STARS = 150, SKY_DISTANCE = 3000 };
    random_t random = {STARS};
    for (int i = 0; i < STARS; i++) {
        vec3_t toward = vec3_unit(random_in_ball(&random));
        toward.y = fabsf(toward.y);
        float bright = random_between(&random, 0.4f, 1) * smoothstep(0.15f, 0.5f, toward.y) *
                       smoothstep(0.1f, 0.4f, vec3_distance(toward, moonward));
        float opacity = strength * bright * (0.85f + 0.15f * (float)sin(seconds * 0.4f * TAU + i));
        vec3_t place = vec3_along(list->camera.pose.position, toward, SKY_DISTANCE);
        if (opacity > 0.01f)
            draw_sprite(list, (sprite_t){SPRITE_GLOW, place, place, 8 + 7 * bright,
                                         COLOUR(0xeef2ff, opacity)});
    }
}
