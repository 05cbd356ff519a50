// Calls up a ghost in the background. It only reads the library, through a connection of its own.
#pragma once
#include "app/shell/loader.h"
#include "record/ghost.h"
#include "record/library.h"

typedef enum {
    SUMMON_FILE,  // The whole play in a file.
    SUMMON_BEST,  // The player's best.
    SUMMON_GUIDE, // The quickest way past a checkpoint: theirs, or another's, or the autopilot's.
    // These are the server's, and so may take long or never come.
    SUMMON_FAR_RIVAL, // The entrant, or else the one who is next above the player's best.
    SUMMON_FAR_GUIDE,
} summons_kind_t;

typedef struct {
    summons_kind_t kind;
    set_t *set;
    const char *data; // The library's folder, borrowed, or NULL if there is none.
    int64_t player;
    int checkpoint;
    char path[4096];
    char url[VENUE_TEXT_SIZE];
    ladder_t ladder;
    entrant_t entrant;
} summons_t;

typedef struct {
    ghost_t *ghost; // NULL if none came.
    fault_t words;  // For the player: whose it is, or why there is none. They may be empty.
    bool faulty;
} answer_t;

// A zeroed one has called nobody.
typedef struct {
    summons_t summons; // The latest. Its set is NULL once that is withdrawn.
    answer_t answer;

    bool waiting;
    job_t job;
    atomic_bool withdrawn; // The job's summons is no longer the latest.
    struct {
        summons_t summons;
        answer_t answer;
    } work;
} seance_t;

// medium.c: answers a summons to the server, on the seance's thread. `best` is the player's.
void medium_fetch(const summons_t *summons, best_t best, const atomic_bool *stop, answer_t *answer);

// Neither waits, and each dismisses the present ghost.
void seance_call(seance_t *seance, const summons_t *summons);
void seance_dismiss(seance_t *seance);
// Call it often. True once, when the latest summons is answered.
bool seance_update(seance_t *seance);
void seance_close(seance_t *seance);
