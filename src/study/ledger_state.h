// What the ledger's own files share.
#pragma once
#include "core/memory.h"
#include "record/database.h"
#include "study/ledger.h"

struct ledger {
    sqlite3 *database;
    const char *folder; // Absolute.
    bool simulated;
    int lock; // The file whose bytes are locked, one for each participant in use, or -1.
    arena_t arena;
};

// These numbers are stored: which stretch of a trial a measure is of.
typedef enum { STRETCH_WHOLE, STRETCH_BEFORE, STRETCH_AFTER } ledger_stretch_t;

// Runs a statement that gives no rows.
#define LEDGER_RUN(ledger, fault, ...) \
    ledger_finish(query_begin((ledger)->database, __VA_ARGS__), fault)

static inline bool ledger_finish(query_t query, fault_t *fault) {
    return query_end(&query, fault);
}

// The number that a statement gives, or 0.
static inline bool ledger_number(query_t query, int64_t *out, fault_t *fault) {
    *out = query_row(&query) ? query_number(&query, 0) : 0;
    return query_end(&query, fault);
}

// A key that no other machine will have drawn. It is above 0.
int64_t ledger_fresh_key(void);
// Adds the step's row, if it has none.
bool ledger_add_step(ledger_t *ledger, step_entry_t at, fault_t *fault);
const char *recording_in(const char *folder, int64_t trial, arena_t *arena);
