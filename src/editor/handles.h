// The handles that move, turn and scale the selection. They all show at once, so there is no mode
// to choose.
#pragma once
#include "editor/arrange.h"
#include "editor/lookout.h"

typedef enum {
    HANDLE_NONE,
    HANDLE_X,
    HANDLE_Y,
    HANDLE_Z,
    HANDLE_TURN,
    HANDLE_SCALE,
    HANDLE_BODY, // The object itself, which slides on the level or, from the side, across the view.
} handle_t;

typedef struct {
    vec3_t pivot;
    unsigned offered; // A bit for each that would do anything.
} handles_t;

handles_t handles_of(const workshop_t *workshop);
handle_t handles_under(handles_t handles, projector_t projector, overlay_point_t point);
void handles_draw(handles_t handles, handle_t lit, wires_t *wires);

// A handle that has been taken hold of.
typedef struct {
    handle_t handle;
    vec3_t pivot;
    vec3_t held;          // The place by which the body is held.
    const grid_t *ground; // Which the body slides over, or NULL.
    ray_t ray;            // As it was taken.
} grasp_t;

// What pulling it to a point of the picture comes to. With a step, places fall on multiples of it,
// turns on multiples of 15°, and sizes on tenths.
transform_t grasp_pull(const grasp_t *grasp, projector_t projector, overlay_point_t point,
                       float step);
// To the nearest step or, with none, the nearest centimetre.
float snap_to(float value, float step);
// How far a ray goes until it is `height` above the ground, which may be NULL. Or INFINITY.
float ray_to_ground(ray_t ray, const grid_t *ground, float height);
