#include "core/number.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

// Affects this thread alone. Returns the locale to go back to.
static locale_t enter_c_locale(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    assert(plain);
    return uselocale(plain);
}

static void leave_c_locale(locale_t earlier) {
    freelocale(uselocale(earlier));
}

static int skip_digits(const char **at) {
    int count = 0;
    for (; **at >= '0' && **at <= '9'; ++*at)
        count++;
    return count;
}

static bool skip_either(const char **at, char one, char other) {
    bool found = **at == one || **at == other;
    *at += found;
    return found;
}

bool number_is_decimal(const char *text) {
    skip_either(&text, '+', '-');
    int digits = skip_digits(&text);
    if (*text == '.') {
        text++;
        digits += skip_digits(&text);
    }
    if (skip_either(&text, 'e', 'E')) {
        skip_either(&text, '+', '-');
        if (skip_digits(&text) == 0)
            return false;
    }
    return digits > 0 && *text == '\0';
}

float number_float(const char *text) {
    locale_t earlier = enter_c_locale();
    float value = strtof(text, NULL);
    leave_c_locale(earlier);
    return value;
}

double number_double(const char *text) {
    locale_t earlier = enter_c_locale();
    double value = strtod(text, NULL);
    leave_c_locale(earlier);
    return value;
}

void number_vformat(char *out, size_t size, const char *format, va_list arguments) {
    locale_t earlier = enter_c_locale();
    vsnprintf(out, size, format, arguments);
    leave_c_locale(earlier);
}

void number_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    number_vformat(out, size, format, arguments);
    va_end(arguments);
}
