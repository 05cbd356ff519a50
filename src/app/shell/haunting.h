// The ghosts beside a live play: a rival, who is raced from the start, and a guide, who shows the
// way past a checkpoint at which the player keeps failing. They only ever read the play.
#pragma once
#include "app/shell/profile.h"
#include "app/shell/seance.h"
#include "app/shell/sight.h"
#include "sim/run.h"

typedef struct shell shell_t;

// A zeroed one is beside no play.
typedef struct {
    set_t *set;
    order_t *order; // The play's, in which a rival's file is kept for playing again.
    bool autopilot;
    seance_t rival, guide;
    seance_t far_rival, far_guide; // The server's, which take their places if they come.
    bool racing_best;              // The option, as it was last followed.
    int checkpoint, failures;
    uint32_t tick;
    ghost_t *guiding;     // The guide who has been announced, or NULL.
    uint32_t guided_from; // The tick at which the guide last set out with the player.
    snapshot_t snapshots[SIGHT_GHOSTS][2];
    arena_t arena;
} haunting_t;

// It borrows `set` and `order` until it ends, or begins again.
void haunting_begin(shell_t *shell, set_t *set, order_t *order, bool autopilot);
void haunting_end(shell_t *shell);
void haunting_close(shell_t *shell);
// Makes a file the rival, or tells the player why not.
void haunting_race(shell_t *shell, const char *path);
// Call it after each tick.
void haunting_follow(shell_t *shell, const run_t *run);
// Call it often.
void haunting_update(shell_t *shell);
// Adds the ghosts to a sight of the play.
void haunting_show(shell_t *shell, sight_t *sight);
// The tick at which the rival reached the checkpoint, or 0.
uint32_t haunting_split(const shell_t *shell, int checkpoint);
// The option that has the player race their best in the latest game. Only the one for games of
// medals begins switched on.
option_t haunting_best_option(const shell_t *shell);
