#include "core/fault.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fault_set(fault_t *fault, const char *format, ...) {
    // Formatted aside, because an argument may be the fault's own earlier text.
    fault_t fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *fault = fresh;
    return false;
}

bool fault_from_errno(fault_t *fault, const char *subject) {
    return fault_set(fault, "%s: %s", subject, strerror(errno));
}
