// An audio game in play.
#pragma once
#include "core/random.h"
#include "games/maze/report.h"

#define CLOCK_LEEWAY 1e-4 // So that rounding never costs a tick.

typedef enum { PHASE_ENTERING, PHASE_WAITING, PHASE_SOUNDING, PHASE_LISTENING } phase_t;

PADDING_FORBIDDEN
typedef struct {
    double clock;  // When it is due, and then when it began.
    int32_t sound; // Counted from 1. 0 is a free slot.
    int32_t serial;
    uint32_t seed;
    uint32_t began; // The tick, or 0 while it waits.
} slot_t;

typedef struct {
    random_t random;
    double clock, pace;
    double music;            // The clock at which it began, from which beats count.
    double beat;             // The clock of the latest beat that a state has waited for.
    double since;            // The clock at which this phase began.
    uint32_t tick, listened; // The tick from which an answer has been taken.
    uint32_t tapped;         // That of the latest tap that was held back.
    int32_t state, chunk;    // The chunk may be -1.
    int32_t phase, outcome;
    int32_t playing_music, serial;
    uint32_t unlocked;
    gestures_t gestures;
    int32_t values[NAME_COUNTERS + COUNTER_LIMIT + 1]; // The last is the number of layers.
    slot_t slots[KIT_SLOT_COUNT];
    int32_t loops[];
} kit_play_t;

typedef struct {
    random_t random;
    uint32_t listened; // Of the chunk that it has an answer for.
    uint32_t due;      // The tick at which it gives that answer.
    int32_t gesture, heard;
} kit_pilot_t;
PADDING_ALLOWED

enum { VALUE_LAYERS = NAME_COUNTERS + COUNTER_LIMIT };

void kit_start(void *state, const void *world, uint64_t seed);
outcome_t kit_step(void *state, const void *world, const input_t *inputs, event_list_t *events);
void kit_snapshot(const void *state, const void *world, snapshot_t *out);
input_t kit_pilot(void *pilot, const void *state, const void *world, uint64_t seed);

// slots.c

void slots_play(kit_play_t *play, const kit_t *kit, links_t sounds);
// Starts the sounds that are due, and frees those that are over.
void slots_step(kit_play_t *play, const kit_t *kit, int32_t heard);
void slots_stop(kit_play_t *play, int sound);
void slots_stop_foreground(kit_play_t *play, const kit_t *kit);
// Whether any sound keeps the state from being done.
bool slots_hold(const kit_play_t *play, const kit_t *kit);

static inline const kit_sound_t *slot_sound(const slot_t *slot, const kit_t *kit) {
    return slot->sound ? &kit->all.sounds.items[slot->sound - 1] : NULL;
}
