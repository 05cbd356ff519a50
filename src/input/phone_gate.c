#include "input/phone_gate.h"

#include "core/system.h"

#include <stdio.h>
#include <string.h>

// Five slips cost nothing. After them, an hour of guessing has one chance in 2,700.
#define FREE_GUESSES 5
#define GUESS_COST (10 * SECOND)

phone_gate_t phone_gate_new(void) {
    phone_gate_t gate = {0};
    unsigned char letters[SECRET_LENGTH];
    uint64_t number;
    chance_fill(letters, sizeof letters);
    chance_fill(&number, sizeof number);
    for (int i = 0; i < SECRET_LENGTH; i++)
        gate.secret[i] = "abcdefghijkmnpqrstuvwxyz23456789"[letters[i] % 32];
    snprintf(gate.code, sizeof gate.code, "%06u", (unsigned)(number % 1000000));
    return gate;
}

// It takes as long wherever they differ.
static bool same(const char *a, const char *b, int length) {
    unsigned differences = 0;
    for (int i = 0; i < length; i++)
        differences |= (unsigned char)a[i] ^ (unsigned char)b[i];
    return differences == 0;
}

const char *phone_gate_pass(const phone_gate_t *gate, const char *path) {
    bool passes = strlen(path) > SECRET_LENGTH && same(path + 1, gate->secret, SECRET_LENGTH);
    return passes ? path + 1 + SECRET_LENGTH : NULL;
}

guess_t phone_gate_guess(phone_gate_t *gate, const char *typed, int64_t now) {
    if (gate->forgiven - now > (FREE_GUESSES - 1) * GUESS_COST)
        return GUESS_TOO_SOON;
    char digits[CODE_LENGTH + 2] = "";
    for (int count = 0; *typed && count <= CODE_LENGTH; typed++)
        if (*typed >= '0' && *typed <= '9')
            digits[count++] = *typed;
    if (same(digits, gate->code, CODE_LENGTH + 1))
        return GUESS_RIGHT;
    gate->forgiven = (gate->forgiven > now ? gate->forgiven : now) + GUESS_COST;
    return GUESS_WRONG;
}
