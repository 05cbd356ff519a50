// A frame's copy of a ghost.
#pragma once
#include "app/shell/sight.h"
#include "core/memory.h"

// A zeroed one is empty.
typedef struct {
    double seconds;
    float strength; // 0 for no ghost.
    snapshot_t earlier, later, blended;
    ARRAY_OF(event_t) events;
    arena_t arena;
} apparition_t;

// `glimpse` is NULL for no ghost.
void apparition_copy(apparition_t *apparition, const glimpse_t *glimpse);
// Adds it to a list that has the world at `world`, as it is `t` of the way through its tick.
void apparition_draw(apparition_t *apparition, const exhibit_t *exhibit, const moment_t *world,
                     float t, draw_list_t *list);
void apparition_free(apparition_t *apparition);
