// Who may be a phone. Every path starts with a secret that is too long to guess. A short code earns
// the secret too, so guesses at that are rationed, among all who guess.
#pragma once
#include "core/base.h"

enum { SECRET_LENGTH = 20, CODE_LENGTH = 6 };

typedef struct {
    char secret[SECRET_LENGTH + 1], code[CODE_LENGTH + 1];
    int64_t forgiven; // When every wrong guess so far will have been waited out.
} phone_gate_t;

typedef enum { GUESS_RIGHT, GUESS_WRONG, GUESS_TOO_SOON } guess_t;

phone_gate_t phone_gate_new(void);
// What follows "/SECRET" in a path, or NULL if it does not start so.
const char *phone_gate_pass(const phone_gate_t *gate, const char *path);
// Only the digits of `typed` count. One that comes too soon is not looked at.
guess_t phone_gate_guess(phone_gate_t *gate, const char *typed, int64_t now);
