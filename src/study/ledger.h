// Where a study's data is kept: study.db and recordings/, in studies/ID of the data folder, or in
// simulations/ID. Rows are only ever added or completed, and each is on the disk when its call
// returns. Visits and trials have random keys, so that ledgers merge. dataset.h reads it back.
#pragma once
#include "study/dataset.h"
#include "study/participants.h"
#include "study/schedule.h"

typedef struct ledger ledger_t;

const char *ledger_folder(const char *data, const char *id, bool simulated, arena_t *arena);
// Makes it if need be, for this user's eyes alone.
ledger_t *ledger_open(const char *data, const char *id, bool simulated, fault_t *fault);
void ledger_close(ledger_t *ledger);
// Empties a simulated one, for another simulation.
bool ledger_clear(ledger_t *ledger, fault_t *fault);
