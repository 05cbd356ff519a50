// A line on standard error for work that turns out long. Quick work prints nothing.
#pragma once
#include "core/base.h"

// Start one as {0}.
typedef struct {
    int64_t due;
    bool showing;
} progress_t;

// Call it as often as you like: it rewrites a terminal's line a few times a second, and adds a line
// to a log every ten seconds.
void progress_show(progress_t *progress, const char *format, ...) PRINTF_LIKE(2, 3);
void progress_end(progress_t *progress);
