// What one entry of a plan presents, loaded and checked.
#pragma once
#include "app/stress/din.h"
#include "app/stress/flash.h"
#include "study/osc.h"
#include "study/stress_plan.h"

// Whatever it lacks is zeroed.
typedef struct {
    int64_t length;
    reel_t reel;
    flashes_t flashes;
    din_t sound;
    osc_t *osc;
} stimulus_t;

// Fills a zeroed one, which must be released even after a fault. The entry's files are looked for
// beside `content`, which holds it.
bool stimulus_load(stimulus_t *stimulus, const content_t *content, const stress_entry_t *entry,
                   fault_t *fault);
void stimulus_free(stimulus_t *stimulus);
// Whether a name is a file's, rather than that of something that ships.
bool stress_names_file(const char *name);
