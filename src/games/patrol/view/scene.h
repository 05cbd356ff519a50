// What the parts of Patrol's picture share: what was built for the level, and one moment of it.
#pragma once
#include "games/patrol/view/person.h"
#include "games/patrol/view/troops.h"

#define SCOPE_AT_EYE 0.55f // How far up the scope is when the view through it takes over.

enum { STILL_STEPS = 6 }; // Of each gait.

// Poses that are made once, for people who are too small or too many to be posed in each frame.
enum {
    STILL_STAND,
    STILL_AIM,
    STILL_CROUCH,
    STILL_DOWN,
    STILL_WALK,
    STILL_RUN = STILL_WALK + STILL_STEPS,
    STILL_PORTRAIT = STILL_RUN + STILL_STEPS, // Finer than the rest, for a board.
    STILL_COUNT,
};

struct troops {
    const patrol_world_t *world;
    sunlight_t sunlight;
    const rig_t *people[DRESS_COUNT], *rifle;
    // These count among the scenery's models.
    int stills[DRESS_COUNT]; // The first of each.
    int board, shadow, eyepiece;
};

typedef struct {
    const troops_t *troops;
    const patrol_world_t *world;
    const moment_t *moment;
    const snapshot_t *snapshot;
    draw_list_t *out;
    pose_t rifle;  // Shots leave from it.
    pose_t model;  // Where the rifle is drawn,
    float shrink;  // and at what share of its size.
    bool own_eyes; // The camera is a living player's.
    bool in_line;  // The rifle points where the head does.
    bool in_hand;  // The rifle is a tracked hand's, and not at the eyes.
    float scope;   // From 0 to 1.
    float zoom;    // Of the camera.
} patrol_scene_t;

// Seconds since the latest event of a kind, or a long time.
float scene_since(const patrol_scene_t *scene, int kind);
// The share of the sun that reaches a place.
float scene_sun(const patrol_scene_t *scene, vec3_t place);

void crowd_build_stills(troops_t *troops, dresser_t *dresser);
void crowd_draw(const patrol_scene_t *scene);
// Sets the scene's `model` and `shrink`.
void rifle_place(patrol_scene_t *scene);
void rifle_draw(const patrol_scene_t *scene);
void sights_draw(const patrol_scene_t *scene);
void patrol_draw_effects(const patrol_scene_t *scene);
void patrol_draw_hud(const patrol_scene_t *scene);
