// Writes a dataset, with the events and motion in its recordings, as tidy CSV or as BIDS.
// docs/exports.md describes the files. Nothing in them is translated.
#pragma once
#include "core/system.h"
#include "study/dataset.h"

typedef enum { EXPORT_CSV, EXPORT_BIDS } export_format_t;

typedef struct {
    const dataset_t *dataset;
    export_format_t format;
    const char *folder; // It must be new or empty, and is filled whole or not at all.
    // After each trial, with what was wrong with its recording, or NULL.
    void (*told)(void *context, int done, const char *trouble);
    void *context;
} export_desc_t;

bool export_write(const export_desc_t *desc, fault_t *fault);

// A play that is no part of a study.
typedef struct {
    const char *recording, *participant;
} loose_play_t;

typedef LIST_OF(loose_play_t) loose_plays_t;

// Makes a dataset of them, in which each participant has a visit for each day, in UTC. It refuses
// a mixture of people's plays and the autopilot's.
bool export_gather(loose_plays_t plays, arena_t *arena, dataset_t *out, fault_t *fault);
