// What happened, as rules tell it to views, sounds, recordings and measures.
#pragma once
#include "core/maths.h"

// These numbers are stored in recordings. A game's own kinds count up from EVENT_GAME.
enum {
    EVENT_START,      // The first tick.
    EVENT_CHECKPOINT, // subject: which
    EVENT_FINISH,
    EVENT_SAY,       // New words are shown. subject: the trigger
    EVENT_PRAISE,    // A trigger approves. subject: the trigger
    EVENT_UNLOCK,    // subject: which of the outline's unlocks
    EVENT_COUNTDOWN, // subject: the seconds that are left, down to 0
    EVENT_MEDAL,     // subject: a medal_t
    EVENT_PATH_END,  // subject: which of the outline's movers; value: how many it has come to
    EVENT_GAME = 16,
};

enum { EVENT_LIMIT = 64 }; // In one tick.

typedef struct {
    int kind;
    int subject; // Who or what, by kind.
    vec3_t place;
    float value;
    uint32_t tick; // The runtime stamps this,
    int64_t time;  // and this: monotonic microseconds since the play began, pauses included.
} event_t;

typedef struct {
    int count;
    event_t items[EVENT_LIMIT];
} event_list_t;

static inline void event_emit(event_list_t *list, event_t event) {
    assert(list->count < EVENT_LIMIT);
    list->items[list->count++] = event;
}
