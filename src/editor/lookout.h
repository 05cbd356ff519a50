// The editor's camera, which looks at a pivot from some way off.
#pragma once
#include "scene/wires.h"

typedef enum {
    LOOKOUT_ORBIT, // It turns about the pivot.
    LOOKOUT_FLY,   // It turns about itself.
    LOOKOUT_TOP,
    LOOKOUT_SIDE,
    LOOKOUT_SIDE_ON, // From the side, with its pivot held to `plane`.
    LOOKOUT_MODE_COUNT,
} lookout_mode_t;

typedef struct {
    lookout_mode_t mode;
    vec3_t pivot;
    float distance;
    float yaw, pitch; // Of the modes that turn, which the others leave as they were.
    int quarters;     // How far round the side view is.
    pose_t plane;     // As a view's `side_on` gives it.
} lookout_t;

static inline bool lookout_turns(const lookout_t *lookout) {
    return lookout->mode <= LOOKOUT_FLY;
}

static inline bool lookout_is_level(const lookout_t *lookout) {
    return lookout->mode >= LOOKOUT_SIDE;
}

pose_t lookout_pose(const lookout_t *lookout);
float lookout_fov(const lookout_t *lookout);
// Choosing the side view again goes a quarter of the way round.
void lookout_set_mode(lookout_t *lookout, lookout_mode_t mode);
// These two follow a drag, in the units of a picture that is `height` high. A view that cannot turn
// slides instead.
void lookout_turn(lookout_t *lookout, float right, float down, float height);
void lookout_slide(lookout_t *lookout, float right, float down, float height);
// Moves the pivot to the depth of a place, which changes nothing in the picture.
void lookout_anchor(lookout_t *lookout, vec3_t anchor);
// Goes along the ray, or back for steps below 0.
void lookout_zoom(lookout_t *lookout, ray_t ray, float steps);
// `push` is to the right, up and back.
void lookout_move(lookout_t *lookout, vec3_t push, float seconds);
void lookout_centre(lookout_t *lookout, vec3_t middle);
void lookout_frame(lookout_t *lookout, vec3_t middle, float radius);
// How far along a ray it meets a plane, or INFINITY.
float ray_to_plane(ray_t ray, vec3_t through, vec3_t normal);
