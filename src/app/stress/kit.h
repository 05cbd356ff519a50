// A set of stressors made ready: its plan, with every picture, video and sound loaded and checked,
// in silence. It never changes, so threads and plays may share it.
#pragma once
#include "app/stress/stimulus.h"

typedef struct {
    content_t content;
    const stress_plan_t *plan;
    stimulus_t *stimuli;  // One for each of its entries.
    uint64_t fingerprint; // Of what it plans and presents.
    bool flashes;         // A video passes the flash limit, by its entry's leave.
    // Empty, unless a video keeps to that limit on a screen but not at a headset's size.
    fault_t unfit_for_headset;
    arena_t arena;
} stress_kit_t;

// `name` is a shipped set's, one of the user's own, or a file. A file is looked for beside the file
// `beside` or, with NULL, in the working folder. NULL on a fault, which names the file at fault.
stress_kit_t *stress_kit_open(const char *name, const char *beside, fault_t *fault);
// For a plan that another file embeds. It borrows both.
stress_kit_t *stress_kit_embedded(const content_t *content, const stress_plan_t *plan,
                                  fault_t *fault);
// Whether a session of that game may be given it.
bool stress_kit_fits(const stress_kit_t *kit, const game_t *game, bool headset, fault_t *fault);
// NULL does nothing.
void stress_kit_close(stress_kit_t *kit);

typedef struct {
    const char *name, *file, *title, *summary;
} stress_set_t;

typedef LIST_OF(stress_set_t) stress_sets_t;

// Those that ship, and then the user's. One with a fault is titled by its name.
stress_sets_t stress_sets(arena_t *arena);
