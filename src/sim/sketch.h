// A sketch is a level seen from above, for a report's map. Heights play no part in its shapes.
#pragma once
#include "sim/land.h"

// In the order in which they are drawn.
typedef enum {
    SKETCH_FIELD,
    SKETCH_WAY,    // A road, a track or a corridor.
    SKETCH_ROUND,  // A tree, a rock or a post.
    SKETCH_BUILT,  // A building, a wall or a deck.
    SKETCH_COURSE, // A checkpoint, or something else to make for. The map takes in all of these.
    SKETCH_KIND_COUNT,
} sketch_kind_t;

// A line of some width. One of no length is a disc.
typedef struct {
    sketch_kind_t kind;
    vec3_t from, to;
    float width;
    bool square; // Its ends.
} sketch_shape_t;

// Release with free(sketch.shapes.items).
typedef struct sketch {
    // These are given. A game whose snapshots have no pose gives the events places on its sketch,
    // and the route is then through those.
    LIST_OF(event_t) events;
    pose_t frame; // Where on the sketch the play's own origin is. It starts as the identity.

    const grid_t *heights; // Of the ground, with water below 0; or NULL.
    ARRAY_OF(sketch_shape_t) shapes;
} sketch_t;

void sketch_line(sketch_t *sketch, sketch_kind_t kind, vec3_t from, vec3_t to, float width);
void sketch_disc(sketch_t *sketch, sketch_kind_t kind, vec3_t at, float radius);
// Before its yaw, in degrees, the width lies along x.
void sketch_box(sketch_t *sketch, sketch_kind_t kind, vec3_t at, float width, float length,
                float yaw);
void sketch_course(sketch_t *sketch, const course_t *course);
void sketch_land(sketch_t *sketch, const land_t *land);
