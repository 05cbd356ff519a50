// What the parts of a play's report share. None of them knows which game it is.
#pragma once
#include "record/recording.h"
#include "study/diagram.h"

// Each thing looks the same in all the diagrams.
enum { LOOK_ROUTE = 1, LOOK_MISS, LOOK_HIT, LOOK_CUE, LOOK_STRESSOR, LOOK_PAUSE, LOOK_NEUTRAL };

typedef struct {
    page_t *page;
    int level; // Of its parts' headings.
    recording_t *recording;
    const game_t *game;   // NULL if this build lacks it,
    const stage_t *stage; // or if its level cannot be loaded.
} showing_t;

static inline meaning_t showing_meaning(const showing_t *showing, const event_t *event) {
    return showing->game && showing->game->meaning ? showing->game->meaning(event) : MEANING_NONE;
}

static inline double showing_seconds(uint32_t tick) {
    return (double)tick / TICK_RATE;
}

void showing_add_timeline(const showing_t *showing);
void showing_add_hits(const showing_t *showing);
void showing_add_map(const showing_t *showing);
