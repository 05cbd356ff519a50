// What the parts of Race's picture share.
#pragma once
#include "games/race/view/racers.h"
#include "scene/landscape.h"

typedef enum {
    KIT_ROPE,
    KIT_ARROW,
    KIT_POST,
    KIT_WAYMARK,
    KIT_GANTRY,
    KIT_CHEQUER,
    KIT_SHADOW,
    KIT_HORSESHOE,
    KIT_FLAGON,
    KIT_FIRST_ONLOOKER,
    KIT_COUNT = KIT_FIRST_ONLOOKER + 3
} race_kit_t;

enum { ONLOOKER_LIMIT = 160 };

// What is built once for a track.
typedef struct {
    const race_world_t *world;
    const racers_t *racers;
    landscape_t landscape;
    const variants_t *kit;
    vec3_t low, high; // Round the nodes.
    int onlooker_count;
    instance_t onlookers[ONLOOKER_LIMIT];
} race_set_t;

// A racer in a snapshot, with their numbers kept within bounds.
typedef struct {
    pose_t pose;
    float yaw, speed, travelled, bar, size, dizzy;
    float rush; // From 0, at a gallop or less, to 1, at a full boost.
    int place, lap;
    const int32_t *marks; // As they came.
} runner_t;

// One moment. With no snapshot it has no runners.
typedef struct {
    const race_set_t *set;
    const moment_t *moment;
    int count, players;
    int own;     // The runner whose view it is.
    float clock; // Seconds since the phase began.
    race_phase_t phase;
    runner_t runners[RACER_LIMIT];
} race_scene_t;

// marking.c: ropes, arrows, the start and the onlookers, which all follow from the track.
void race_mark_out(race_set_t *set, dresser_t *dresser);
// On whatever is underfoot there, within a step or two of the place's own height.
pose_t race_lay(const race_world_t *world, vec3_t place, float yaw);

// scene.c
race_scene_t race_scene_read(const race_set_t *set, const moment_t *moment);
camera_t race_camera(const race_scene_t *scene);
// Where choices are shown off.
pose_t race_show_place(const race_world_t *world);

// effects.c. The list's camera must be set.
void race_draw_trackside(const race_scene_t *scene, draw_list_t *list);
void race_draw_shadow(const race_set_t *set, pose_t pose, float size, draw_list_t *list);
void race_draw_wake(const race_scene_t *scene, const runner_t *runner, draw_list_t *list);
void race_draw_bursts(const race_scene_t *scene, draw_list_t *list);
// What only the player sees: streaks, and the fade at a reset.
void race_draw_sensations(const race_scene_t *scene, draw_list_t *list);

// hear.c
void race_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *list);

// hud.c and boards.c
void race_draw_hud(const race_scene_t *scene, overlay_t *overlay);
void race_draw_map(const race_scene_t *scene, box_t box, overlay_t *overlay);
void race_draw_order(const race_scene_t *scene, box_t box, overlay_t *overlay);

static inline const runner_t *race_own(const race_scene_t *scene) {
    return &scene->runners[scene->own];
}

static inline bool race_is_split(const race_scene_t *scene) {
    return scene->moment->players > 1 && !scene->moment->headset && !scene->moment->onlooker;
}

#define RACE_GOLD COLOUR(0xffd24a, 1)
#define RACE_VIOLET COLOUR(0xd8a0ff, 1)
