// A simulated participant: how they differ from the others, and what has been planted in them.
#pragma once
#include "core/random.h"
#include "study/schedule.h"

// The first four are the autopilot's limits. The last is a share of a question's scale.
typedef enum {
    TRAIT_DELAY,
    TRAIT_AIM_NOISE,
    TRAIT_TIMING_NOISE,
    TRAIT_TURN_SPEED,
    TRAIT_ANSWERS,
    TRAIT_COUNT,
} trait_t;

// An amount that is added to a trait under a condition, in a group, in a part of each visit, or
// once more at each visit after the first.
typedef struct {
    const char *where;
    trait_t trait;
    double amount;
} planted_t;

// What all the participants of one simulation share.
typedef struct {
    uint64_t seed;
    double spread; // The standard deviation between them, as a share of each trait.
    float slowing; // Seconds, for the ten after each stressor.
    LIST_OF(planted_t) effects;
} population_t;

typedef struct {
    const population_t *population;
    double factors[TRAIT_COUNT];
    random_t random;
    const char *group; // Set these for each visit.
    int visit;
} persona_t;

// Reads WHERE:KEY=N.
bool planted_read(const char *text, const study_t *study, arena_t *arena, planted_t *out,
                  fault_t *fault);

// The same population and position always give the same one.
persona_t persona_make(const population_t *population, int position);
// The settings that turn the `usual` autopilot into them, at that step.
settings_t persona_settings(const persona_t *persona, const step_t *step, skill_t usual,
                            arena_t *arena);
int persona_answer(persona_t *persona, const step_t *step, const item_t *item);
