// Matching the words that people type, and quoting them back in messages.
#pragma once
#include "core/base.h"

#define NO_BREAK_SPACE "\u00a0" // Text copied from a web page or word processor often has them.

// A short text that is returned by value.
typedef struct {
    char text[512];
} phrase_t;

// Letter case is ignored, for A to Z and in every locale.
bool word_equal(const char *a, const char *b);
// The place of `word` among `words` (ending with NULL), or -1.
int word_find(const char *word, const char *const *words);
// The start of a user's text, in quotes and on one line.
phrase_t word_quote(const char *text);
// "a, b, c", for `words` ending with NULL. A long list is cut short.
phrase_t word_list(const char *const *words);
// What to say of a `word` that is not among `words`: the nearest, or all of them if none is near.
phrase_t word_advice(const char *word, const char *const *words);
