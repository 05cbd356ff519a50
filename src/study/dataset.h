// All that a study has collected, read whole from its ledger. No recording is opened. Times are
// microseconds since 1970, UTC.
#pragma once
#include "study/protocol.h"

// The protocol, with all that it draws on, as it was for some of the visits.
typedef struct {
    const char *name; // Eight hexadecimal digits.
    int64_t first_used;
    const char *protocol; // Its text, for study_parse.
} study_version_t;

// These numbers are stored.
typedef enum { VISIT_OPEN, VISIT_FINISHED, VISIT_WITHDRAWN } visit_state_t;

// Why something is kept, but does not count.
typedef enum {
    LEFT_IN,
    LEFT_OUT_PRACTICE,
    LEFT_OUT_UNFINISHED, // A crash or the operator ended it, or not every item was answered.
    LEFT_OUT_REPEATED,   // It, or its whole visit, was taken again, and the later one counts.
    LEFT_OUT_WITHDRAWN,
} left_out_t;

// One participant's one coming.
typedef struct {
    const char *participant, *group; // The group is "" if there are none.
    int position;                    // In the roster, from 1.
    int number;                      // UXF's session_num, from 1.
    int version;                     // Its place in the dataset's.
    int64_t began;
    visit_state_t state;
    left_out_t left_out;
} study_visit_t;

// Where in a visit a trial or a form came.
typedef struct {
    const study_visit_t *visit;
    int step; // In the schedule, from 0.
    study_part_t part;
    const char *condition; // "" outside the main part, or if there are none.
    int round;
} occasion_t;

// A stressor, or its neutral twin, that was presented.
typedef struct {
    const char *name, *kind;
    double seconds; // Into the play.
    bool neutral;
    datum_list_t before, after; // The game's measures, over the ten seconds to each side.
} trial_onset_t;

typedef enum {
    FLAG_REPEAT = 1, // It was not the first attempt.
    FLAG_PAUSED = 2,
    FLAG_LOST_TRACKING = 4,
    FLAG_DROPPED_FRAMES = 8, // More than one in a hundred.
    FLAG_OTHER_DEVICE = 16,  // Not the one that they used most for that game, under that condition.
} trial_flag_t;

enum { TRIAL_FLAG_COUNT = 5 };

typedef struct {
    occasion_t at;
    int number, block, number_in_block, attempt; // From 1.
    bool practice;
    const char *game, *level;
    uint64_t seed;
    const char *recording; // Its path. After a crash there may be no such file.
    int64_t began, ended;
    outcome_t outcome; // At its time limit, OUTCOME_QUIT.
    double seconds;    // Of play.
    int pauses, losses, frames, dropped_frames;
    unsigned flags;
    left_out_t left_out;
    // The game's, those of movement, and fms_mean and fms_peak if that was asked each minute.
    datum_list_t measures;
    LIST_OF(trial_onset_t) onsets;
    int unreached;      // How many of its stressors were planned, but never presented.
    const char *device; // Only from a ledger. It is "" if nothing was pressed or tracked.
} study_trial_t;

// One filling-in of a questionnaire.
typedef struct {
    occasion_t at;
    const char *questionnaire;
    const study_trial_t *during; // The trial that it interrupted, or NULL,
    int minute;                  // and after how many minutes of it.
    int64_t ended;
    left_out_t left_out;
    datum_list_t scores; // Each answer, by its item's id, and then any subscales: ssq_total.
} study_form_t;

// Visits are in order of position, number and time, and the rest in order of visit and step.
typedef struct {
    const char *id;
    bool simulated;
    LIST_OF(study_version_t) versions; // Oldest first.
    LIST_OF(study_visit_t) visits;
    LIST_OF(study_trial_t) trials;
    LIST_OF(study_form_t) forms;
    int erased; // How many participants have been.
} dataset_t;

// Reads the study with that id in the data folder: people's data, or else simulated data. With
// none, the dataset is empty and nothing is made.
bool dataset_load(const char *data, const char *id, bool simulated, arena_t *arena, dataset_t *out,
                  fault_t *fault);

// One word each, for exports: "" for LEFT_IN, "practice", and "repeat" for the flag 1 << 0.
const char *left_out_name(left_out_t reason);
const char *trial_flag_name(int bit);
