// Tokens and keys. Only their hashes are kept.
#pragma once
#include "core/base.h"

typedef struct {
    uint8_t bytes[32];
} digest_t;

// 128 bits, in lower-case hexadecimal.
typedef struct {
    char text[33];
} hex_t;

digest_t digest_of(const char *text);
// It takes as long wherever they differ.
bool digests_equal(const digest_t *a, const digest_t *b);
hex_t digest_to_hex(digest_t digest);
hex_t secret_make(void);
bool hex_is_valid(const char *text);
