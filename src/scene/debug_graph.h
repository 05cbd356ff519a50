// A scrolling graph that scales itself to what it holds, drawn boldly enough for a headset.
#pragma once
#include "scene/overlay.h"

enum { DEBUG_GRAPH_LENGTH = 60 };

// A zeroed one is empty.
typedef struct {
    int count;
    float values[DEBUG_GRAPH_LENGTH]; // Oldest first.
} debug_graph_t;

// What is negative or not finite counts as 0.
void debug_graph_add(debug_graph_t *graph, float value);
// The least of 1, 2, 5, 10, 20 and so on that no value passes.
float debug_graph_top(const debug_graph_t *graph);
void debug_graph_draw(const debug_graph_t *graph, const char *title, const char *unit,
                      colour_t colour, box_t box, overlay_t *overlay);
