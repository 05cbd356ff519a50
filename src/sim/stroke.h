// Finds the strokes in a height that rises and falls.
#pragma once
#include "core/base.h"

// What counts as one, in the height's own units.
typedef struct {
    float travel; // The least that it must rise, and then fall.
    float leak; // So much a second of the fall is not counted, so that sinking slowly is no stroke.
} stroke_rule_t;

PADDING_FORBIDDEN
// It starts zeroed.
typedef struct {
    int32_t phase;
    float bottom, top;
    float ledge;   // The top, as it leaks away.
    float seconds; // Since it had risen far enough.
} stroke_t;
PADDING_ALLOWED

// Call it once a tick. True as a fall completes a stroke, whose bottom and top last until the next.
bool stroke_step(stroke_t *stroke, float height, stroke_rule_t rule);
bool stroke_is_up(const stroke_t *stroke);
