// The set is what Hook's view builds once for a level, and draws each moment from.
#pragma once
#include "games/hook/level.h"
#include "scene/colour.h"
#include "scene/dresser.h"

enum {
#define KIT(name, id) KIT_##name,
#include "games/hook/view/kit.inc"
#undef KIT
    KIT_COUNT
};

#define CRYSTAL_CYAN COLOUR(0x35dcff, 1)
#define CRYSTAL_WHITE COLOUR(0xf0ffff, 1)
#define HALO_BLUE COLOUR(0x10b4f0, 1)
#define BULB_LIME COLOUR(0xb4f046, 1)
#define LANTERN_AMBER COLOUR(0xffb347, 1)

// The camera behind the launcher drifts to and fro between two places.
typedef struct {
    vec3_t from, to, subject;
} tour_t;

typedef struct {
    const hook_world_t *world;
    const variants_t *kit;
    tour_t tour;
    LIST_OF(vec3_t) lamps;           // The lanterns on decks.
    LIST_OF(vec3_t) shafts;          // The middles of shafts of sunlight.
    float night;                     // From 0 by day to 1.
    int floors[HOOK_PLATFORM_LIMIT]; // Each platform's model.
    int ferries[MOVER_LIMIT];        // And each ferry's.
} hook_set_t;

// `yaw` is in degrees, as levels give it.
static inline pose_t hook_pose(vec3_t at, float yaw) {
    return (pose_t){at, quat_from_angles(yaw * DEGREE, 0)};
}

// Trees, boughs, crystals and the ground. The tour must be planned first.
void hook_dress_woods(hook_set_t *set, dresser_t *dresser);
// Decks, palisades and gates.
void hook_dress_timber(hook_set_t *set, dresser_t *dresser);
// The platforms' floors, and the frames that they hang from.
void hook_dress_platforms(hook_set_t *set, dresser_t *dresser);
// The solid hearts of the walls of fog.
void hook_dress_fogs(const hook_set_t *set, dresser_t *dresser);
// Where a diary's stand is, with its +z toward whoever comes to read.
pose_t hook_diary_pose(const hook_level_t *level, int index);

tour_t hook_plan_tour(const hook_world_t *world);
// Whether the camera passes close to that line.
bool hook_tour_meets(const tour_t *tour, vec3_t from, vec3_t to);
pose_t hook_tour_pose(const tour_t *tour, double seconds);
