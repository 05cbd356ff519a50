// What the parts of an export share. It is private to them.
#pragma once
#include "study/export.h"
#include "study/tidy.h"
#include "study/traces.h"

#include <jansson.h>

// clang-format off
#define TRIAL_NUM_COLUMN {"trial_num", TIDY_WHOLE, "The trial's number in the visit, from 1."}
#define TRIAL_ID_COLUMN \
    {"trial_id", TIDY_WHOLE, "The trial's row in trial_results. Join this export's files by it."}
#define SIMULATED_COLUMN {"simulated", TIDY_TRUTH, "TRUE where an autopilot played, not a person."}
// clang-format on

// Where a visit goes in BIDS.
typedef struct {
    const char *subject, *session; // "sub-007" and "ses-1".
    int *runs;                     // How many the session has so far. Its visits share this.
} berth_t;

typedef struct {
    const dataset_t *dataset;
    bool bids;
    const char *folder;
    LIST_OF(const study_t *) studies; // Each version of the protocol, newest first.
    berth_t *berths;                  // One for each visit.
    tidy_t dictionary, events;        // Of a CSV export.
    tidy_columns_t event_columns, motion_columns;
    fault_t *fault;
    arena_t arena;
} exporter_t;

// A row of a trial's events. What does not apply is NaN or NULL.
typedef struct {
    double time, duration, played;
    const char *event, *name, *state;
    double planned, subject, value;
    vec3_t place;
    int order;
} happening_t;

enum { TAKE_TRACE_LIMIT = TRACE_COUNT + 1 };

// What one trial's recording holds. Without a recording, it is empty.
typedef struct {
    const study_trial_t *trial;
    const char *condition; // "whole", "damaged" or "missing"
    const char *device;
    LIST_OF(happening_t) happenings; // In order of time.
    trace_t traces[TAKE_TRACE_LIMIT];
    int trace_count;
    arena_t arena;
} trial_take_t;

// export.c

// In the export's folder. It makes the folders that lead there, or else gives NULL.
const char *exporter_path(exporter_t *exporter, const char *name, arena_t *arena);
// Opens a file and writes its header.
bool exporter_open(exporter_t *exporter, tidy_t *tidy, const char *name, tidy_columns_t columns,
                   arena_t *arena);
// Adds the columns to the dictionary, or writes the sidecar of a BIDS file.
bool exporter_describe(exporter_t *exporter, const char *name, tidy_columns_t columns);
// It takes over the value.
bool exporter_write_json(exporter_t *exporter, const char *name, json_t *value);
// The letters and digits of a name.
const char *exporter_label(const char *name, arena_t *arena);
// Puts the columns that say whose a row is, or which trial's, before the rest; and fills them.
tidy_columns_t exporter_visit_columns(exporter_t *exporter, tidy_columns_t rest);
tidy_columns_t exporter_trial_columns(exporter_t *exporter, tidy_columns_t rest);
void exporter_put_visit(const exporter_t *exporter, tidy_t *tidy, const study_visit_t *visit);
void exporter_put_trial(const exporter_t *exporter, tidy_t *tidy, const study_trial_t *trial);

static inline int exporter_trial_id(const exporter_t *exporter, const study_trial_t *trial) {
    return (int)(trial - exporter->dataset->trials.items) + 1;
}

// export_take.c

// Gives what was wrong with the recording, or NULL. Free the take's arena afterwards.
const char *take_read(trial_take_t *take, const study_trial_t *trial);
tidy_columns_t happening_columns(exporter_t *exporter);
void happening_put(tidy_t *tidy, const happening_t *happening);
void place_put(tidy_t *tidy, vec3_t place);
void turn_put(tidy_t *tidy, quat_t turn);

// export_tables.c

// What the table of trials says of a recording.
typedef struct {
    const char *condition, *device, *file;
} take_note_t;

bool export_tables(exporter_t *exporter, const take_note_t *notes);

// export_csv.c and export_bids.c. A take's function sets the note's `file`.

bool export_csv_begin(exporter_t *exporter);
bool export_csv_take(exporter_t *exporter, trial_take_t *take, take_note_t *note);
bool export_bids_begin(exporter_t *exporter);
bool export_bids_take(exporter_t *exporter, trial_take_t *take, take_note_t *note);
