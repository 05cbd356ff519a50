// Numbers as text, with a decimal point whatever the locale.
#pragma once
#include "core/base.h"

#include <stdarg.h>

// Whether all of `text` is a decimal number, such as 12, +1.5, .5 or 1e3.
bool number_is_decimal(const char *text);
// The nearest value to a decimal number. One too large gives an infinity.
float number_float(const char *text);
double number_double(const char *text);

// As snprintf and vsnprintf.
void number_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void number_vformat(char *out, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
