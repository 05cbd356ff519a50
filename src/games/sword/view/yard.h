// What the parts of Sword's view share.
#pragma once
#include "games/sword/view/melon.h"
#include "games/sword/world.h"
#include "scene/characters.h"
#include "scene/pageant.h"
#include "scene/particles.h"

typedef enum { MODEL_SWORD, MODEL_CARRIAGE, MODEL_BARREL, MODEL_SHADOW, MODEL_COUNT } yard_model_t;

typedef struct {
    const sword_world_t *world;
    landscape_t landscape;
    characters_t characters;
    const variants_t *kit;
    melon_mesh_t melon;
    int melon_model;
    uint32_t *indices; // 0, 1, 2 and so on, for loose triangles.
} yard_t;

// One picture being drawn.
typedef struct {
    const yard_t *yard;
    const sword_world_t *world;
    const moment_t *moment;
    draw_list_t *out;
} sketch_t;

// One melon, as a moment's events tell of it.
typedef struct {
    const event_t *shot;        // NULL if it was too long ago.
    const event_t *end, *split; // NULL while it flies, and unless it was cut.
} fate_t;

// One of the snapshot's poses, within the yard whatever a recording says.
pose_t yard_pose(const moment_t *moment, int which);
vec3_t yard_place(const event_t *event);
side_t yard_side(const moment_t *moment);
// The player's eyes, or the camera behind them. It is in the land.
camera_t yard_camera(const sword_world_t *world, const moment_t *moment);
// Whether that camera is inside the player's head.
bool yard_sees_own_eyes(const sword_world_t *world, const moment_t *moment);
// Of the melon that the moment's event at `index` is the first to tell of. False for other events.
bool yard_fate(const moment_t *moment, int index, fate_t *out);

// These take poses and places in the yard.
instance_t sketch_instance(const sketch_t *sketch, int model, pose_t pose, float scale);
void sketch_model(const sketch_t *sketch, yard_model_t model, pose_t pose, float scale);
void sketch_shadow(const sketch_t *sketch, vec3_t place, float radius);
void sketch_burst(const sketch_t *sketch, const burst_t *burst, const event_t *event, vec3_t place);

void sword_draw_cannon(const sketch_t *sketch);
void sword_draw_melons(const sketch_t *sketch);
void sword_draw_player(const sketch_t *sketch);
void sword_draw_hud(const sketch_t *sketch);
void sword_hear(const void *built, const moment_t *moment, int fresh, cue_list_t *out);
