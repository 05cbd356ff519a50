// What verifying a recording finds. It holds no pointers, as it passes between processes.
#pragma once
#include "record/ghost.h"

typedef enum {
    VERDICT_RANKED,    // It is true, and on a board.
    VERDICT_VERIFIED,  // It is true and may give ghosts, but is on no board.
    VERDICT_UNCHECKED, // It is not of anything that this server has, so it was not re-simulated.
    VERDICT_REJECTED,  // Re-simulating it gave something else, or could not be done.
    VERDICT_COUNT,
} verdict_kind_t;

typedef struct {
    verdict_kind_t kind;
    char reason[400]; // Why it does not rank, for the player.
    bool autopilot;
    int64_t board; // A board_t's number, for one that is true.
    double standing, score;
    char picks[200];
    excerpt_t attempts[CHECKPOINT_LIMIT]; // A zeroed one is none.
} verdict_t;

static inline const char *verdict_name(verdict_kind_t kind) {
    static const char *const names[VERDICT_COUNT] = {"ranked", "verified", "unchecked", "rejected"};
    return names[kind];
}
