// A few lines of large text, for someone in a headset who cannot see a terminal.
#pragma once
#include "scene/overlay.h"

enum { DEBUG_LINE_LIMIT = 5, DEBUG_LINE_HEIGHT = 34 };

typedef struct {
    char key[32], text[160];
    float life; // Seconds left.
} debug_line_t;

// A zeroed one is empty.
typedef struct {
    int count;
    debug_line_t lines[DEBUG_LINE_LIMIT]; // Newest first.
} debug_log_t;

// Shows a line for `seconds`. It overwrites the one with the same key, where that stands, so a
// value can be written on every frame. Otherwise, or with a NULL key, it pushes the others down,
// and a full log loses the line that is nearest its end.
void debug_log_write(debug_log_t *log, const char *key, float seconds, const char *format, ...)
    PRINTF_LIKE(4, 5);
void debug_log_age(debug_log_t *log, float seconds);
// Downwards from the top of the box.
void debug_log_draw(const debug_log_t *log, box_t box, overlay_t *overlay);
