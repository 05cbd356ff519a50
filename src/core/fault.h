// Why something failed, in words for the user. Our own bugs are asserts instead.
#pragma once
#include "core/base.h"

typedef struct {
    char text[1024];
} fault_t;

// Always returns false, so that a caller can `return fault_set(...)`.
bool fault_set(fault_t *fault, const char *format, ...) PRINTF_LIKE(2, 3);
// Reads "`subject`: what errno says". Always returns false.
bool fault_from_errno(fault_t *fault, const char *subject);
