// A sight is what a screen shows of the world: a moment, and the one a tick before it, between
// which the drawing thread blends.
#pragma once
#include "app/shell/curtain.h"
#include "app/shell/loader.h"
#include "app/split.h"
#include "audio/interjection.h"

enum { SIGHT_GHOSTS = 2 };

// A moment of a ghost's own play, and the snapshot of a tick before it.
typedef struct {
    moment_t moment;
    const snapshot_t *earlier;
    float strength;
} glimpse_t;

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
    bool silent;   // Nothing of the world is heard, so that something else can be.
    bool felt;     // The player is playing it now, so their hands feel it.
    bool captures; // The mouse turns the view, so its pointer is hidden and held.
    bool seamless; // One level is flowing into another, so nothing darkens between them.
    glimpse_t ghosts[SIGHT_GHOSTS];
    int ghost_count;
    const wires_t *wires; // Or NULL.
    float fov;            // Or 0, for the player's own.
    float cutaway;        // As in a draw list.
    split_t split;        // With no panes, the moment's players decide.
    // Of the present stressor, or the next.
    curtain_t curtain;
    interjection_t interjection;
    pulse_t jolt;
} sight_t;
