#include "sim/chart.h"

#include "core/memory.h"

#include <stdlib.h>

void chart_spread(const chart_t *chart, bool backwards, bool *marks) {
    int nodes = chart->nodes.count, queued = 0;
    // Each node's edges are chained, counting from 1.
    int *first = memory_alloc(sizeof *first * (2 * (size_t)nodes + chart->edges.count));
    int *queue = first + nodes, *next = queue + nodes;
    for (int i = 0; i < chart->edges.count; i++) {
        int from = backwards ? chart->edges.items[i].to : chart->edges.items[i].from;
        next[i] = first[from];
        first[from] = i + 1;
    }
    for (int i = 0; i < nodes; i++)
        if (marks[i])
            queue[queued++] = i;
    for (int head = 0; head < queued; head++)
        for (int edge = first[queue[head]]; edge > 0; edge = next[edge - 1]) {
            int to =
                backwards ? chart->edges.items[edge - 1].from : chart->edges.items[edge - 1].to;
            if (!marks[to])
                queue[queued++] = to;
            marks[to] = true;
        }
    free(first);
}
