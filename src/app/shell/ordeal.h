// Presents a live session's stressors: their pictures, sounds, vibration and messages. Nothing else
// does, so no replay or headless play can drive outside equipment.
#pragma once
#include "app/session.h"
#include "app/shell/sight.h"

typedef struct shell shell_t;

// A zeroed one is idle.
typedef struct {
    const stressor_t *stressor; // That it has begun to present, or NULL.
    int64_t began, shaken;      // When it did, and when it last renewed the vibration.
} ordeal_t;

// Call it after each step of the session, and once a beat. Returns whether a stressor
// still holds the play paused.
bool ordeal_follow(shell_t *shell, ordeal_t *ordeal, session_t *session);
// Pauses or stops the session now, by the function given, and ends all that a stressor is doing.
void ordeal_cut(shell_t *shell, ordeal_t *ordeal, session_t *session,
                void (*halt)(session_t *session, int64_t now));
// Adds the present stressor to the sight, or else the next. Tick 0 was at `origin`, had there been
// no pauses.
void ordeal_show(shell_t *shell, ordeal_t *ordeal, const session_t *session, int64_t origin,
                 sight_t *sight);
