// What `report` and `export` are asked about: recordings, a study, a player or the class.
#pragma once
#include "cli/call.h"
#include "core/system.h"
#include "core/text.h"
#include "study/dataset.h"

typedef enum { SELECTED_PLAYS, SELECTED_STUDY, SELECTED_PLAYER, SELECTED_CLASS } selected_t;

typedef struct {
    selected_t kind;
    path_list_t recordings; // Of SELECTED_PLAYS.
    const char *study;      // The protocol's file,
    bool simulated;         // and whether its autopilots' data are meant, rather than people's.
    const char *player;
} selection_t;

// For a command's table of flags. Its operands are the recordings.
// clang-format off
#define SELECTION_FLAGS \
    {"study", "FILE", N_("the study that this protocol describes")}, \
    {"simulated", NULL, N_("with --study: the simulated data, rather than people's")}, \
    {"player", "NAME", N_("this player's plays")}, \
    {"class", NULL, N_("the plays of everyone in the class")}
// clang-format on

// False on a wrong call: exactly one kind must be chosen. It opens nothing.
bool selection_read(call_t *call, selection_t *out);
// Loads the chosen study's protocol and data. NULL on a fault, or if it has no data.
const study_t *selection_load_study(call_t *call, const selection_t *selection, dataset_t *out);
// A report or an export of a study's data has been written there, which an erasure must tell of.
bool selection_note_copy(call_t *call, const dataset_t *dataset, const char *path);
