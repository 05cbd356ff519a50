// Questionnaires: the standard ones that a protocol names, and the shape of a researcher's own.
#pragma once
#include "core/content.h"

// A named number. One that is missing is left out of its list.
typedef struct {
    const char *key;
    double value;
} datum_t;

typedef LIST_OF(datum_t) datum_list_t;

// NaN if it is not there.
double datum_find(datum_list_t list, const char *key);

enum { SMILEY_COUNT = 5, ITEM_LIMIT = 100, ANSWER_LIMIT = 21 };

// One question. Its answers are `min`, `min + step` and so on, up to `max`.
typedef struct {
    const char *id, *question;
    int min, max, step;
    bool smiley;                   // Each answer is a face.
    const char *low, *high;        // Words for its ends, or "".
    LIST_OF(const char *) choices; // Words for every answer, or none.
    const char *label;             // For reports, or NULL where the question will do.
} item_t;

// The sum of some of a questionnaire's answers, times a weight.
typedef struct {
    const char *key, *label;
    double weight;
    const int *items; // Their numbers from 1, ending with 0. One may come twice.
} subscale_t;

typedef struct {
    const char *id, *title;
    LIST_OF(item_t) items;
    LIST_OF(const subscale_t) subscales;
} questionnaire_t;

extern const schema_t questionnaire_schema;
// The ids of the standard ones, ending with NULL: ssq, fms, tlx and smiley.
extern const char *const questionnaire_names[];

// A standard one, or NULL.
const questionnaire_t *questionnaire_standard(const char *id);
// Checks one that `content` has loaded, and sets the ranges that follow from choices and faces.
bool questionnaire_complete(questionnaire_t *own, const content_t *content, fault_t *fault);
// Its subscales, from `answers`, whose keys are its items' ids. One that lacks an answer is left
// out.
datum_list_t questionnaire_score(const questionnaire_t *questionnaire, datum_list_t answers,
                                 arena_t *arena);

static inline int item_answer_count(const item_t *item) {
    return (item->max - item->min) / item->step + 1;
}
