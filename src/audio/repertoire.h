// All of a mixer's banks, and which of them answers to a name. Only the mixer's caller uses it.
#pragma once
#include "audio/bank.h"
#include "core/memory.h"

typedef struct {
    const char *path;
    bank_t *bank;
} filed_bank_t;

typedef struct {
    bank_t *bank;
    int64_t due; // The frame after which nothing plays it, or 0 until that is set.
} retired_bank_t;

// A zeroed one with its output set is empty.
typedef struct {
    const output_t *output;
    arena_t arena;
    ARRAY_OF(filed_bank_t) files;
    bank_t *latest_own;       // It outlasts its level, since the next is likely to share much.
    ARRAY_OF(bank_t *) heard; // Those for good, then the stage's. The later win.
    int lasting;              // How many are for good.
    ARRAY_OF(retired_bank_t) retired;
} repertoire_t;

bool repertoire_add(repertoire_t *repertoire, const char *path, fault_t *fault);
// As mixer_stage.
bool repertoire_stage(repertoire_t *repertoire, const char *const *paths, const recipes_t *own,
                      fault_t *fault);
// Call it often, with how many frames have been mixed. It frees the banks that have faded.
void repertoire_tidy(repertoire_t *repertoire, int64_t frame);
void repertoire_close(repertoire_t *repertoire);

bool repertoire_is_ready(const repertoire_t *repertoire);
// Each is NULL where there is none, or none yet. So may `id` be.
const sound_t *repertoire_sound(const repertoire_t *repertoire, const char *id);
const piece_t *repertoire_piece(const repertoire_t *repertoire, const char *id);
const reverb_t *repertoire_reverb(const repertoire_t *repertoire);
