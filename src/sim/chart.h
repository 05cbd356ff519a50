// A chart shows tools the ways through a level that is made of states.
#pragma once
#include "core/base.h"

typedef struct {
    const char *name, *detail;
    bool ends; // It stands for the end of the play.
} chart_node_t;

typedef struct {
    int from, to;
    const char *label;
} chart_edge_t;

// Play starts at the first node.
typedef struct {
    LIST_OF(chart_node_t) nodes;
    LIST_OF(chart_edge_t) edges;
} chart_t;

// Marks each node that a marked one leads to or, `backwards`, that leads to a marked one.
void chart_spread(const chart_t *chart, bool backwards, bool *marks);
