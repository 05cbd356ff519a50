// Autopilots take a study, through the same sittings and sessions as people do.
#pragma once
#include "app/lab.h"
#include "study/persona.h"

enum { SIMULATED_LIMIT = 10000 };

// Replaces what a simulated lab's ledger held, using every core, and shows its progress. The same
// population gives the same values, however many cores there are.
bool simulation_run(const lab_t *lab, const char *data, const population_t *population, int count,
                    fault_t *fault);
