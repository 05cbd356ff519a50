// A map of where a track is in bounds, as its rules find it, and the brush that changes that.
#pragma once
#include "editor/arrange.h"
#include "sim/track.h"

// A zeroed one is empty.
typedef struct {
    grid_t outside; // Metres beyond the bounds. It has no cells where the level cannot be loaded.
    vec3_t middle;  // Of that grid.
    track_t track;
    arena_t arena;
} boundary_t;

typedef enum { BOUNDS_IN, BOUNDS_OUT, BOUNDS_ERASE } bounds_mode_t;

// Of the level's patches. Its `list` is NULL if it has no track.
rack_t bounds_rack(const workshop_t *workshop);
// From the level as it now is.
void bounds_survey(boundary_t *bounds, const workshop_t *workshop);
// Adds a round patch, unless that would change nothing, and drops those that it covers; or erases
// those whose middles are there. The map follows. False if the level has all that it may.
bool bounds_dab(boundary_t *bounds, workshop_t *workshop, bounds_mode_t mode, vec3_t at,
                float radius);
// Gives `visit` each short, level line of the edge.
void bounds_trace(const boundary_t *bounds, void (*visit)(void *context, vec3_t from, vec3_t to),
                  void *context);
void bounds_free(boundary_t *bounds);
