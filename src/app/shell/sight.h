// A sight is what a screen shows of the world: a moment, and the one a tick before it, between
// which the drawing thread blends.
#pragma once
#include "app/shell/loader.h"

typedef struct {
    set_t *set; // NULL for no world.
    moment_t moment;
    struct {
        const snapshot_t *snapshot;
        double seconds;
        pose_t onlooker;
    } earlier;
    int64_t time;  // When the moment became the latest.
    int fresh;     // How many of its events are not yet heard.
    bool frozen;   // Paused, so that only the place itself is heard.
    bool felt;     // The player is playing it now, so their hands feel it.
    bool captures; // The mouse turns the view, so its pointer is hidden and held.
} sight_t;
