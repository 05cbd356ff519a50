// A level's checkpoints and triggers as a Graphviz graph.
#pragma once
#include "sim/stage.h"

#include <stdio.h>

void graph_write(const stage_t *stage, FILE *out);
