// What the shell itself shows during play: how a level came out, and how a race stands.
#pragma once
#include "app/session.h"
#include "scene/widget.h"

typedef struct {
    char text[256];
    tone_t tone;
    int64_t since;
} tiding_t;

// A zeroed one has none.
typedef struct {
    tiding_t result, split;
} tidings_t;

// `session` has been saved.
void tidings_of_result(tidings_t *tidings, const session_t *session, int64_t now);
// The ticks at which the player and their rival reached a checkpoint.
void tidings_of_split(tidings_t *tidings, uint32_t own, uint32_t rivals, int64_t now);
void tidings_draw(const tidings_t *tidings, int64_t now, overlay_t *overlay);
