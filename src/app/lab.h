// A study made ready to run: its protocol, with every level, setting and stressor checked, its
// roster, and the ledger that its data goes into. app/sitting.h takes a participant through it.
#pragma once
#include "sim/stage.h"
#include "study/ledger.h"

typedef struct {
    const study_t *study;
    char version[9];  // Its name in a dataset.
    id_list_t roster; // Empty if there is none.
    bool simulated;
    ledger_t *ledger;   // After lab_open.
    struct rack *racks; // What has been loaded for each setup.
    arena_t arena;
} lab_t;

// Loads and checks it all, and writes nothing. NULL on a fault.
lab_t *lab_load(const char *file, fault_t *fault);
// Also opens its ledger. A simulated one has no roster: positions go by order of arrival.
lab_t *lab_open(const char *file, const char *data, bool simulated, fault_t *fault);
void lab_close(lab_t *lab);
