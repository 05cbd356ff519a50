// How each kind of widget looks.
#pragma once
#include "scene/widget.h"

typedef struct {
    overlay_t *overlay;
    box_t box;
    float opacity;
    bool focused;
    bool resting;  // Nothing that is typed would reach it.
    float seconds; // For what pulses.
} brush_t;

void widget_draw(const widget_t *widget, brush_t brush);
// These fade by the brush's opacity. NULL text draws nothing.
void brush_text(brush_t brush, box_t box, text_style_t style, const char *text);
void brush_panel(brush_t brush, box_t box, float corner, colour_t colour);
