// The shell is Limber in a window: the launcher, live play and watching.
#pragma once
#include "app/session.h"
#include "input/ports.h"

// With neither a stage nor a recording, it opens on the launcher.
typedef struct {
    const char *data;   // The data folder.
    const char *player; // A name, or NULL for whoever played last.
    bool xr;            // Play in a headset.
    ports_desc_t ports;
    // A play to start at once. The shell fills in the library and the player.
    session_desc_t play;
    bool reseeds;      // Its seed is for its first play only.
    bool ranked;       // It has its board's seed instead.
    const char *ghost; // A recording for it to race, or NULL.
    bool onward;       // It leads on through the levels that follow, as a play from a menu does.
    const char *watch; // A recording to open at once,
    double watch_from; // at this second.
    struct sitting *sitting; // A study to lock the player into, or NULL. It is borrowed.
    struct project *project; // A level to edit at once, or NULL. The shell closes it.
    settings_t overlaid;     // Recordings to lay over that, in place of the library's.
    // Called as each play ends, if not NULL.
    void (*ended)(const session_t *session, void *context);
    void *context;
} shell_desc_t;

// Whether there is a display to open a window on.
bool shell_has_display(void);
// Runs until the player leaves, or until a play that has a tick limit or the autopilot ends.
bool shell_run(const shell_desc_t *desc, fault_t *fault);
