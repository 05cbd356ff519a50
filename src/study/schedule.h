// What one participant does at one visit, step by step. It follows from the protocol and their
// position alone, and is the same on every machine.
#pragma once
#include "study/protocol.h"

typedef struct {
    step_kind_t kind;
    const clause_t *clause; // That it comes from.
    study_part_t part;
    const char *condition; // Its id, or "".
    int round;             // From 1.

    const questionnaire_t *questionnaire; // Of that kind of step.

    // The rest are a trial's, or a practice trial's. Numbers are from 1, as UXF counts them.
    setup_t setup; // Complete.
    uint64_t seed;
    int trial, block, trial_in_block;
} step_t;

typedef struct {
    const char *group; // Its id, or "".
    LIST_OF(step_t) steps;
    int trial_count; // With practice.
} schedule_t;

// `position` in the roster and `visit` are from 1.
schedule_t schedule_make(const study_t *study, int position, int visit, arena_t *arena);

typedef struct {
    setup_t setup; // Complete.
    const clause_t *clause;
} study_setup_t;

typedef LIST_OF(study_setup_t) setup_list_t;

// Every way in which any participant may play a trial. The texts in them are the study's own.
setup_list_t schedule_setups(const study_t *study, arena_t *arena);

// The one list and then the other. It borrows from both.
settings_t settings_join(settings_t first, settings_t second, arena_t *arena);

// Fills `out` with row `row`, from 0, of a balanced Latin square: each of `count` things comes in
// each place, and straight after each other thing, equally often. The rows repeat after `count`,
// or after twice that if it is odd.
void order_latin(int count, int row, int *out);
