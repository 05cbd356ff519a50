// The debug overlay: a log, and graphs of how the eyes move and how long frames take. It knows no
// game, and keeps near the middle of the picture, where a headset's lenses are sharp.
#pragma once
#include "scene/debug_graph.h"
#include "scene/debug_log.h"

// Points a second. Any faster, and the rounding of a recording's positions would drown the jerk.
enum { DEBUG_RATE = 10 };

typedef enum { DEBUG_SPEED, DEBUG_TURN, DEBUG_JERK, DEBUG_FRAME, DEBUG_GRAPH_COUNT } debug_kind_t;

// A zeroed one is empty.
typedef struct {
    debug_log_t log;
    debug_graph_t graphs[DEBUG_GRAPH_COUNT];
    // The eyes as last given,
    double seconds;
    int32_t cut;
    pose_t eyes;
    // and at the latest point, of which so many have come unbroken.
    int points;
    pose_t point;
    vec3_t velocity, acceleration;

    int64_t frame;   // When the latest was shown.
    int64_t longest; // Of the frames since the latest point.
} debug_t;

// Gives the eyes' pose at a time of play. Nothing is measured across a seek or a change of `cut`.
void debug_move(debug_t *debug, double seconds, int32_t cut, pose_t eyes);
// Gives the time, in microseconds, at which a frame was shown. A point is the longest of its
// frames.
void debug_frame(debug_t *debug, int64_t time);
void debug_draw(const debug_t *debug, overlay_t *overlay);
