#include "server/secret.h"

#include "core/system.h"

#include <nettle/base16.h>
#include <nettle/memops.h>
#include <nettle/sha2.h>
#include <string.h>

enum { HEX_LENGTH = sizeof(hex_t) - 1 };

digest_t digest_of(const char *text) {
    digest_t digest;
    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, strlen(text), (const uint8_t *)text);
    sha256_digest(&hash, sizeof digest.bytes, digest.bytes);
    return digest;
}

bool digests_equal(const digest_t *a, const digest_t *b) {
    return memeql_sec(a, b, sizeof *a);
}

hex_t digest_to_hex(digest_t digest) {
    hex_t hex = {0};
    base16_encode_update(hex.text, HEX_LENGTH / 2, digest.bytes);
    return hex;
}

hex_t secret_make(void) {
    digest_t chance;
    chance_fill(&chance, sizeof chance);
    return digest_to_hex(chance);
}

bool hex_is_valid(const char *text) {
    return strlen(text) == HEX_LENGTH && strspn(text, "0123456789abcdef") == HEX_LENGTH;
}
