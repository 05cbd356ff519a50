// A shot is one moment being drawn, with what its snapshot says made safe to use.
#pragma once
#include "games/hook/report.h"
#include "games/hook/view/set.h"
#include "scene/view.h"

typedef struct {
    hook_phase_t phase;
    const hook_grip_t *target; // What it would take if fired, or NULL.
    vec3_t tip;
    float slack, reel;
    bool tracked;
    pose_t pose; // What it aims along: its own if it is tracked, or else the head's.
    float aim;   // With a tracked head, how far that goes.
} hand_t;

typedef struct {
    const hook_set_t *set;
    const moment_t *moment;
    draw_list_t *out;
    // Behind the launcher there is no player, and these stay zero.
    pose_t head;
    bool tracked; // Whether the head is.
    pose_t seat;  // Level at the head, unless that is tracked.
    vec3_t velocity;
    bool grounded;
    int checkpoint;
    float fade;
    hand_t hands[HOOK_HANDS];
} shot_t;

static inline float shot_age(const shot_t *shot, const event_t *event) {
    return (float)(shot->moment->seconds - (double)event->tick / TICK_RATE);
}

// The latest event of a kind, with that subject unless it is negative. NULL if there is none.
const event_t *shot_latest(const shot_t *shot, int kind, int subject);
// Seconds since that event, or a long time.
float shot_since(const shot_t *shot, int kind, int subject);
// A sine wave of that many cycles a second.
float shot_wave(const shot_t *shot, float rate, float phase);
float shot_distance(const shot_t *shot, vec3_t place);
// `instance.model` counts along the kit.
void shot_add(const shot_t *shot, instance_t instance);
void shot_glow(const shot_t *shot, vec3_t place, float radius, colour_t colour, bool adds);

// Shafts of sunlight, haloes, the checkpoints' lanterns and the beacon.
void hook_draw_lights(const shot_t *shot);
// Drifting leaves, streaks of speed, and the bursts that answer events.
void hook_draw_effects(const shot_t *shot);
// The launchers in the player's own view, with lasers from those that are tracked.
void hook_draw_hands(const shot_t *shot);
// The player, as an onlooker sees them.
void hook_draw_figure(const shot_t *shot);
// A launcher at `pose`, with its hook and its beam.
void hook_draw_launcher(const shot_t *shot, int side, pose_t pose, float scale, float sun);
// A tracked hand's aim, from its muzzle.
void hook_draw_laser(const shot_t *shot, int side, vec3_t muzzle);
void hook_draw_hud(const shot_t *shot);
