// A study made ready to run: its protocol, with every level, setting and stressor checked, its
// roster, and the ledger that its data goes into. app/sitting.h takes a participant through it.
#pragma once
#include "app/stress/kit.h"
#include "core/memory.h"
#include "study/ledger.h"
#include "study/markers.h"

// What a trial is played with.
typedef struct {
    setup_t setup;
    stage_t *stage;
    stress_kit_t *stress; // Or NULL.
} apparatus_t;

typedef struct {
    const study_t *study;
    // Its name in a dataset. It follows the protocol and each level, tuning and stressor that it
    // draws on, but not comments, the roster, the outcomes, the markers or the number of visits.
    char version[9];
    id_list_t roster; // Empty if there is none.
    bool simulated;
    bool startling; // Some trial has stressors that are not neutral.
    ledger_t *ledger;
    markers_t *markers; // After lab_start_markers, if the protocol asks for them.
    ARRAY_OF(apparatus_t) stages, stresses; // Each holds one of the two.
    arena_t arena;
} lab_t;

// Loads and checks it all, and writes and sends nothing.
bool lab_check(const char *file, fault_t *fault);
// Loads it all, and opens its ledger. NULL on a fault. A simulated one has no roster: positions go
// by order of arrival.
lab_t *lab_open(const char *file, const char *data, bool simulated, fault_t *fault);
// `file` itself or, where there is no such file, the shipped protocol of that name.
const char *lab_find(const char *file, arena_t *arena);
// Gives a simulated one its roster after all, for a rehearsal.
bool lab_load_roster(lab_t *lab, fault_t *fault);
bool lab_start_markers(lab_t *lab, fault_t *fault);
void lab_stop_markers(lab_t *lab);
void lab_close(lab_t *lab);

// For a setup of the protocol's.
apparatus_t lab_apparatus(const lab_t *lab, const setup_t *setup);
// Whether its stressors may be shown in a headset.
bool lab_fits_headset(const lab_t *lab, fault_t *fault);
// Whether data has been collected under another version, last of all. `notice` then says so.
bool lab_has_changed(lab_t *lab, fault_t *notice);
