#include "sim/stroke.h"

#include "core/maths.h"
#include "sim/tick.h"

enum { PHASE_FRESH, PHASE_DOWN, PHASE_UP };

bool stroke_step(stroke_t *stroke, float height, stroke_rule_t rule) {
    if (stroke->phase == PHASE_FRESH)
        *stroke = (stroke_t){PHASE_DOWN, height};
    if (stroke->phase == PHASE_DOWN) {
        stroke->bottom = minf(stroke->bottom, height);
        if (height - stroke->bottom >= rule.travel)
            *stroke = (stroke_t){PHASE_UP, stroke->bottom, height, height};
        return false;
    }
    stroke->seconds += TICK_SECONDS;
    stroke->top = maxf(stroke->top, height);
    stroke->ledge = maxf(stroke->ledge - rule.leak * TICK_SECONDS, height);
    bool fell = stroke->ledge - height >= rule.travel;
    bool sank = stroke->ledge - stroke->bottom < rule.travel / 2;
    stroke->phase = fell || sank ? PHASE_FRESH : PHASE_UP;
    return fell;
}

bool stroke_is_up(const stroke_t *stroke) {
    return stroke->phase == PHASE_UP;
}
