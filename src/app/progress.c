#include "app/progress.h"

#include "core/system.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static const char erase_line[] = "\r\033[K";

void progress_show(progress_t *progress, const char *format, ...) {
    int64_t now = clock_now();
    if (now < progress->due)
        return;
    bool terminal = isatty(STDERR_FILENO), begun = progress->due != 0;
    progress->due = now + (terminal ? SECOND / 3 : 10 * SECOND);
    if (!begun)
        return;
    progress->showing = terminal;
    va_list arguments;
    va_start(arguments, format);
    fputs(terminal ? erase_line : "", stderr);
    vfprintf(stderr, format, arguments);
    fputs(terminal ? "" : "\n", stderr);
    va_end(arguments);
}

void progress_end(progress_t *progress) {
    if (progress->showing)
        fputs(erase_line, stderr);
    *progress = (progress_t){0};
}
