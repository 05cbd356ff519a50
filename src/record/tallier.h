// Takes any game's measures over a stretch of ticks. A fresh tally is given the stretch's events,
// every pause up to its end, and its snapshots from the last one at or before its start, all in
// order. So stretches that meet end to end lose nothing between them.
#pragma once
#include "record/limb.h"

// The caller fills in all but the tally.
typedef struct {
    const game_t *game;
    uint32_t until;        // The stretch's last tick.
    const event_t *events; // The stretch's.
    int event_count;
    pause_list_t pauses; // The play's.
    void *tally;
} tallier_t;

void tallier_begin(tallier_t *tallier);
void tallier_snapshot(tallier_t *tallier, const snapshot_t *snapshot);
// Fills a value for each of the game's measures, and releases the tally.
void tallier_end(tallier_t *tallier, double *values);
