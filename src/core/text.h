// Marks text that players see or hear, for translation.
#pragma once
#include <libintl.h>

// gettext answers "" with its catalogue's header, so empty text passes by.
static inline __attribute__((format_arg(1))) const char *translate(const char *text) {
    return text[0] ? gettext(text) : text;
}

#define _(text) translate(text)
// For tables: marks the text here, to be translated where it is shown.
#define N_(text) text
