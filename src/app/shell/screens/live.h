// What the two halves of the play screen share: play.c, which steps a session and shows it, and
// onward.c, which begins and ends sessions and decides what follows each.
#pragma once
#include "app/shell/clerk.h"
#include "app/shell/ordeal.h"
#include "app/shell/screens/screens.h"
#include "app/shell/screens/tidings.h"

typedef struct {
    order_t order;
    set_t *set;
    session_t *session;
    sampler_t samplers[PLAYER_LIMIT];
    unsigned tracked; // The parts of the player that trackers have been giving it.
    toucher_t dragger;
    int64_t origin;   // When tick 0 would have been, had there been no pauses.
    int64_t ended;    // When, or 0.
    bool told;        // Of the session's trouble.
    bool holding;     // It has finished, and waits for the next level.
    bool concluded;   // The game's ending has been shown.
    const char *away; // Why the player may have gone while it was holding, or NULL.
    arrival_t arrival;
    clerk_t clerk;
    ordeal_t ordeal;
    tidings_t tidings;
    snapshot_t earlier;
    ARRAY_OF(event_t) events; // The recent ones.
    int unheard;
    arena_t arena;
} live_t;

// Begins the first session, on the loader's set. It waits for the disk.
void onward_begin(shell_t *shell, live_t *live);
// Starts to load the level that follows, if one is to.
void onward_foresee(shell_t *shell, const live_t *live);
// The session's last tick was at `time`.
void onward_conclude(shell_t *shell, live_t *live, int64_t time);
// Call it often. It may change the session, or open another screen.
void onward_advance(shell_t *shell, live_t *live);
// To the game's ending if this is it, and after that to the results.
void onward_move_on(shell_t *shell, live_t *live);
// Ends the session and waits until it is saved. Calling it again does nothing.
void onward_end(shell_t *shell, live_t *live);
