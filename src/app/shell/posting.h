// The shell's dealings with the named server: which plays are offered to it, and on what seed.
#pragma once
#include "app/session.h"
#include "app/shell/loader.h"
#include "online/courier.h"

typedef struct shell shell_t;

typedef struct {
    courier_t courier;
    int64_t since;  // The venue's, as it was last seen.
    int64_t barred; // The latest time at which there was another venue or none, or a class.
    bool told;      // That a study's plays stay here.
} posting_t;

void posting_open(shell_t *shell);
// Call it often.
void posting_update(shell_t *shell);
// Call it once a play is saved. What comes of that is the courier's latest.
void posting_offer(shell_t *shell, const session_t *session);
// Whether the server's boards and ghosts are on offer. A class and a study have neither.
bool posting_is_on(const shell_t *shell);
// NULL if they are not, or the server has no board for the stage.
const ladder_t *posting_ladder(const shell_t *shell, const stage_t *stage);
// The board whose seed the order's play should have, or NULL. A time trial always has one, and any
// other play only if it is for a rank, since it would otherwise be the same each time.
const ladder_t *posting_ladder_for(const shell_t *shell, const order_t *order);
// The player's own, or else the computer's. It may be "".
const char *posting_nickname(const shell_t *shell);
