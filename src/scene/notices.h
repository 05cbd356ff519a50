// Notices are a line or two in the corner of any screen, which go away by themselves.
#pragma once
#include "scene/widget.h"

enum { NOTICE_LIMIT = 3 };

typedef struct {
    char text[400];
    tone_t tone;
    float age, life; // In seconds. One without a life is an empty place.
} notice_t;

// A zeroed one has none.
typedef struct {
    notice_t items[NOTICE_LIMIT];
    float aside; // How far from the right they keep, beyond their margin.
} notices_t;

// Returns false if it is showing already. Past the limit, it replaces the one nearest its end.
bool notices_add(notices_t *notices, tone_t tone, const char *text);
void notices_animate(notices_t *notices, float seconds);
void notices_draw(const notices_t *notices, overlay_t *overlay);
