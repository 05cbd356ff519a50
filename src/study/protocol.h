// A study's protocol, as its file gives it: what every participant does, and under which
// conditions. docs/studies.md describes the file. app/lab.h loads the levels that it names.
#pragma once
#include "sim/game.h"
#include "study/questionnaire.h"

enum { STUDY_STEP_LIMIT = 5000 }; // In one visit.
enum { STUDY_VISIT_LIMIT = 1000, CONDITION_LIMIT = 16 };

// How trials are played. A step changes what the study says, a group changes that, and a condition
// has the last word. Lists add up.
typedef struct {
    const char *game, *level;
    settings_t settings;   // For the game's tuning.
    settings_t options;    // A player's options that are fixed, as KEY=VALUE.
    const char *stressors; // Their file.
    bool neutral;          // Each stressor gives way to its neutral twin.
    int seconds;           // The time limit, or 0.
    int seed;              // For every trial, or -1 for a seed to each.
    bool fms_each_minute;
} setup_t;

// A condition, which everyone takes in turn, or a group, to which each belongs throughout.
typedef struct {
    setup_t setup;
    const char *id, *title;
} condition_t;

typedef LIST_OF(condition_t) condition_list_t;

typedef enum {
    STEP_INSTRUCTIONS,
    STEP_CONSENT,
    STEP_GUARDIAN_CONSENT,
    STEP_EPILEPSY_NOTICE,
    STEP_PRACTICE,
    STEP_TRIAL,
    STEP_REST,
    STEP_QUESTIONNAIRE,
} step_kind_t;

// The key that writes each kind, ending with NULL.
extern const char *const step_kind_names[];

static inline bool step_is_play(step_kind_t kind) {
    return kind == STEP_PRACTICE || kind == STEP_TRIAL;
}

// The participant, or their guardian, may say no to it.
static inline bool step_asks_leave(step_kind_t kind) {
    return kind == STEP_CONSENT || kind == STEP_GUARDIAN_CONSENT || kind == STEP_EPILEPSY_NOTICE;
}

// A step as it is written. It has just one of the keys from `instructions` to `questionnaire`.
typedef struct {
    setup_t setup;
    const char *instructions, *consent, *guardian_consent;
    bool epilepsy_notice;
    int practice, trials, rest;
    const char *questionnaire;
    const char *title;
    LIST_OF(int) visits; // Those at which it is taken, or none for all.
    step_kind_t kind;
} clause_t;

typedef LIST_OF(clause_t) clause_list_t;

// These numbers are stored. Only the main part is under a condition, or a group's setup.
typedef enum { PART_BEFORE, PART_MAIN, PART_AFTER, STUDY_PART_COUNT } study_part_t;
typedef enum { ORDER_LATIN, ORDER_RANDOM, ORDER_FIXED } study_order_t;

typedef struct {
    const char *osc; // HOST:PORT, or "".
    bool lsl;
} study_markers_t;

typedef struct {
    setup_t setup;
    const char *id, *title; // The id is fit to name a folder.
    const char *roster;     // As written, or "".
    int visits, rounds, order_seed;
    study_order_t order;
    condition_list_t conditions;    // Within participants. There may be none,
    condition_list_t groups;        // or none of these, which are between participants.
    LIST_OF(const char *) outcomes; // Keys of trials' measures, or of forms' scores.
    LIST_OF(questionnaire_t) questionnaires;
    clause_list_t parts[STUDY_PART_COUNT];
    study_markers_t markers;
    LIST_OF(measure_t) measures; // Every measure and score that it gives.
    content_t content;           // For the places of faults.
} study_t;

extern const schema_t study_schema;

// It lives in `arena`, and borrows `source`. NULL on a fault.
const study_t *study_parse(source_t source, arena_t *arena, fault_t *fault);
const study_t *study_load(const char *path, arena_t *arena, fault_t *fault);
// Where a file that it names is.
const char *study_path(const study_t *study, const char *name, arena_t *arena);
// A standard one or its own, or NULL.
const questionnaire_t *study_questionnaire(const study_t *study, const char *id);
// The label, unit and decimals of any measure or score that it gives. Its key is NULL if it gives
// none of that name.
measure_t study_measure(const study_t *study, const char *key);
// Whether it will do for a study's id.
bool study_id_is_sound(const char *id);
// "before", "main" or "after".
const char *study_part_name(study_part_t part);
