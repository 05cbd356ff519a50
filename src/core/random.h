// Seeded random numbers and hashes, the same on every machine. Draw once a statement: C leaves
// the order of a call's arguments, and of an initialiser's, open.
#pragma once
#include "core/maths.h"

// Any value is a good seed.
typedef struct {
    uint64_t state;
} random_t;

uint64_t random_next(random_t *random);
// From `low` up to `high`.
float random_between(random_t *random, float low, float high);
// From 0 to `count` - 1.
int random_below(random_t *random, int count);
// Close to a normal distribution with deviation 1, and never beyond 3.5.
float random_normal(random_t *random);
// Evenly spread through the unit ball.
vec3_t random_in_ball(random_t *random);

// Folds bytes into a running hash. It notices accidents; it does not resist forgery.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
