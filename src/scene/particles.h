// Particles with no state: a burst is a function of its event and its age, and a drift of the time
// and the camera. So a replay can seek to any moment and look as the play did.
#pragma once
#include "scene/draw.h"
#include "sim/event.h"

typedef struct {
    sprite_kind_t kind;
    bool adds;
    int count;
    float life;  // Seconds, for the particle that lasts longest.
    float speed; // At the start, at most.
    bool level;  // They leave in a flat ring instead of a ball.
    float rise;  // Upward speed that they all start with.
    float drag;  // Per second. It must be above 0.
    float gravity;
    float radius, growth; // At the start, and what is added by the end.
    float trail;          // Seconds of its path that each is drawn along.
    colour_t colour, late;
} burst_t;

// Things that fill the air, in a cube that follows the camera without carrying them along.
typedef struct {
    sprite_kind_t kind;
    bool adds;
    int count;
    float span; // The cube's side.
    vec3_t wind;
    float sway;
    float radius, length;
    vec3_t streak; // Each is drawn out along this. With none, it tumbles at its `length`.
    colour_t colours[2];
} drift_t;

// For each, the list's camera must be set.
void particles_burst(draw_list_t *list, const burst_t *burst, const event_t *event, float age);
void particles_drift(draw_list_t *list, const drift_t *drift, double seconds);
// The night sky, kept clear round the moon. `strength` fades it, from 0 to 1.
void particles_stars(draw_list_t *list, vec3_t moonward, float strength, double seconds);
