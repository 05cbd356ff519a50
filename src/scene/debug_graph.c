#include "scene/debug_graph.h"

#include "scene/theme.h"

#include <stdio.h>

enum { MARGIN = 12, HEADING = 40, SCALE_WIDTH = 62 };

void debug_graph_add(debug_graph_t *graph, float value) {
    if (graph->count == DEBUG_GRAPH_LENGTH)
        memmove(graph->values, graph->values + 1, sizeof value * (size_t)--graph->count);
    graph->values[graph->count++] = isfinite(value) ? clampf(value, 0, 1e9f) : 0;
}

float debug_graph_top(const debug_graph_t *graph) {
    float most = 0, top = 1;
    for (int i = 0; i < graph->count; i++)
        most = maxf(most, graph->values[i]);
    for (int step = 0; top < most; step++)
        top *= step % 3 == 1 ? 2.5f : 2;
    return top;
}

static void draw_curve(const debug_graph_t *graph, colour_t colour, box_t box, overlay_t *overlay) {
    overlay_point_t points[DEBUG_GRAPH_LENGTH];
    float top = debug_graph_top(graph), step = (box.width - SCALE_WIDTH) / (DEBUG_GRAPH_LENGTH - 1);
    for (int i = 0; i < graph->count; i++)
        points[i] = (overlay_point_t){box.x + box.width - step * (graph->count - 1 - i),
                                      box.y + box.height * (1 - graph->values[i] / top)};
    char text[32];
    snprintf(text, sizeof text, "%.0f", top);
    overlay_panel(overlay, (box_t){box.x, box.y - 1, box.width, 2}, 0,
                  colour_fade(THEME_MIST, 0.5f));
    overlay_text(overlay, box, (text_style_t){22, THEME_MIST, .bold = true}, text);
    overlay_line(overlay, points, graph->count, 5, colour);
}

void debug_graph_draw(const debug_graph_t *graph, const char *title, const char *unit,
                      colour_t colour, box_t box, overlay_t *overlay) {
    box_t heading = {box.x + MARGIN, box.y + 3, box.width - 2 * MARGIN, HEADING};
    overlay_panel(overlay, box, 10, colour_fade(THEME_DARK, 0.75f));
    overlay_text(overlay, heading, (text_style_t){25, colour, .bold = true}, title);
    if (graph->count == 0)
        return;
    char text[48];
    float latest = graph->values[graph->count - 1];
    snprintf(text, sizeof text, "%.*f %s", latest < 10, latest, unit);
    overlay_text(overlay, heading,
                 (text_style_t){25, THEME_TEXT, .bold = true, .across = ALIGN_END}, text);
    draw_curve(graph, colour,
               (box_t){heading.x, box.y + HEADING, heading.width, box.height - HEADING - MARGIN},
               overlay);
}
