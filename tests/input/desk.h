// A hub on a clock of the test's own, which notes all that it hands out.
#pragma once
#include "core/system.h"
#include "input/gamepad.h"
#include "input/protocol.h"
#include "input/trackers.h"
#include "sim/tick.h"
#include "support/test.h"

#define MS (SECOND / 1000)
#define TICK (SECOND / TICK_RATE)

typedef struct {
    trackers_t *trackers;
    report_sink_t sink;
    int64_t now;
    int presses[PAD_CODE_END], releases[PAD_CODE_END];
    reading_t reading; // The latest, as is the sample.
    sample_t sample;
    int readings, samples, changes;
} desk_t;

desk_t desk_open(void);
// Moves the clock on, and updates the hub.
void desk_wait(desk_t *desk, int64_t time);
// It is sensed now unless it has a time, and the hub is updated.
void desk_report(desk_t *desk, report_t report);
// Gives a protocol a copy of exactly these bytes, lets it rest, and updates the hub.
bool desk_packet(desk_t *desk, const protocol_t *protocol, void *own, const void *bytes,
                 size_t size);
// Moves the clock on by a tick, and gives that tick's input.
input_t desk_tick(desk_t *desk);
quat_t desk_hand(const input_t *input, side_t side);
// Sends a protocol damaged copies of a sound packet, which `mend` may make plausible again. Returns
// the percentage that it took, having checked that nothing came of them but finite numbers.
int desk_junk(const protocol_t *protocol, const uint8_t *sound, size_t size,
              void (*mend)(uint8_t *bytes, size_t size));
void assert_at(vec3_t place, float x, float y, float z);
