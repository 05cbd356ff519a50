// What an audio game tells its view: its events, and the slots of its snapshots. These numbers are
// stored in recordings.
#pragma once
#include "games/maze/kit.h"

enum {
    KIT_EVENT_CHUNK = EVENT_GAME, // One begins. subject: which. value: 1 for practice
    KIT_EVENT_CORRECT,   // subject: the gesture. value: real seconds since it could be made
    KIT_EVENT_INCORRECT, // Likewise.
    KIT_EVENT_TIMEOUT,   // subject: the chunk
};

// Of each slot.
enum {
    SLOT_SOUND,  // Counted from 1. 0 is a free slot.
    SLOT_SERIAL, // New each time that a sound is played.
    SLOT_SEED,   // Picks its take and variation.
    SLOT_BEGAN,  // The tick.
    SLOT_CLOCK,  // The game's clock at that tick, in milliseconds.
    SLOT_MARK_COUNT,
};

enum {

    KIT_MARK_LAYERS,
    KIT_MARK_CHUNK,    // The one being played, counted from 1, or 0.
    KIT_MARK_DEADLINE, // The clock at which it times out, in milliseconds, or 0.
    KIT_MARK_ASKED,    // The tick since which its gesture is accepted, or 0.
    KIT_MARK_OUTCOME,
    KIT_MARK_MUSIC, // The clock at which the music began, in milliseconds, plus 1; or 0 for none.
    KIT_MARK_NAMES, // The value of each name up to the last counter.
    KIT_MARK_SCORE = KIT_MARK_NAMES + NAME_SCORE,
    KIT_MARK_SLOTS = KIT_MARK_NAMES + NAME_COUNTERS + COUNTER_LIMIT,
    KIT_MARK_COUNT = KIT_MARK_SLOTS + KIT_SLOT_COUNT * SLOT_MARK_COUNT,
};

enum {
    KIT_VALUE_CLOCK, // The game's seconds.
    KIT_VALUE_PACE,  // How many of them pass in a real one.
    KIT_VALUE_COUNT,
};

extern const game_t maze_game;
