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
    float whiteout;     // From 0 to 1, in the fog between levels.
    float transparency; // Of all that shot_add and shot_halo draw.
} shot_t;

static inline float shot_age(const shot_t *shot, const event_t *event) {
    return moment_age(shot->moment, event);
}

// The latest event of a kind, with that subject unless it is negative. NULL if there is none.
const event_t *shot_latest(const shot_t *shot, int kind, int subject);
// Seconds since that event, or a long time.
float shot_since(const shot_t *shot, int kind, int subject);
// A sine wave of that many cycles a second.
float shot_wave(const shot_t *shot, float rate, float phase);
float shot_distance(const shot_t *shot, vec3_t place);
// From 1 to 0 with distance. Sprites take no fog, so each fades itself by this.
float shot_haze(const shot_t *shot, vec3_t place);
// Whether to draw what lies within `radius` of a place. It must be in sight of the camera, and in a
// crowded level half of the list is kept for the player.
bool shot_reaches(const shot_t *shot, vec3_t place, float radius);
// How far a grip of that kind is from its rest. `index` is its place in the level's list.
vec3_t shot_shift(const shot_t *shot, hook_grip_kind_t kind, int index);
// Whether either hand aims at it.
bool shot_targets(const shot_t *shot, hook_grip_kind_t kind, int index);
// `instance.model` counts along the kit.
void shot_add(const shot_t *shot, instance_t instance);
void shot_glow(const shot_t *shot, vec3_t place, float radius, colour_t colour, bool adds);
// The light about a grip of that radius.
void shot_halo(const shot_t *shot, vec3_t place, float radius, colour_t colour);

// How far from straight the middle of a rope hangs, if it is `length` long and its ends are `span`
// apart.
static inline float hook_sag(float span, float length) {
    return minf(sqrtf(0.375f * span * maxf(length - span, 0)), 0.3f * span);
}

// The shortest turn from straight up to `up`.
static inline quat_t hook_tilt(vec3_t up) {
    up = vec3_unit(up);
    return quat_unit((quat_t){up.z, 0, -up.x, 1 + up.y});
}

// One of the level's list of each.
void hook_draw_vine(const shot_t *shot, int index);
void hook_draw_drifter(const shot_t *shot, int index);
void hook_draw_platform(const shot_t *shot, int index);
void hook_draw_ferry(const shot_t *shot, int index);
void hook_draw_wind(const shot_t *shot, int index);
void hook_draw_fog(const shot_t *shot, int index);
void hook_draw_diary(const shot_t *shot, int index);
// The pale fog at an airborne finish.
void hook_draw_bank(const shot_t *shot);
// What a camera sees of the black fog that it is in.
veil_t hook_blindness(const shot_t *shot);
// For `whiteout`. The camera must be set.
float hook_whiteout(const shot_t *shot);
// Black fog, white fog and the mist of a fall, as they close round the camera.
void hook_draw_veil(const shot_t *shot);
// The shot's player, as a ghost.
void hook_draw_ghost(const shot_t *shot, float strength);
// Stars and fireflies, after dark.
void hook_draw_night(const shot_t *shot);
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
// The count of diaries.
void hook_draw_shelf(const shot_t *shot);
void hook_draw_hud(const shot_t *shot);
