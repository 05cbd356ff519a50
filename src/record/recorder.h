// Writes a .limb file as a play goes on. A thread of its own compresses and appends, so a play
// waits for the disk only if it runs tens of megabytes ahead, and a crash loses a second at most.
// Call it from one thread.
#pragma once
#include "record/limb.h"

typedef struct recorder recorder_t;

// Tells before a play whether `path` could be opened. An empty file there, as mktemp leaves, goes.
bool recorder_can_open(const char *path, fault_t *fault);
// Never replaces a file: NULL if `path` exists or cannot be written.
recorder_t *recorder_open(const char *path, const limb_header_t *header, fault_t *fault);
// Leaves that to its own thread, so a fault shows only in its health. It borrows `path` and the
// header's text until it is closed.
recorder_t *recorder_open_soon(const char *path, const limb_header_t *header);
// Give each tick once, in order from 1, after its events and its snapshot. `hash` is the run's.
void recorder_tick(recorder_t *recorder, const input_t *inputs, uint64_t hash);
void recorder_event(recorder_t *recorder, const event_t *event);
// `words` come from snapshot_pack. At most one a tick, before or after that tick is given.
void recorder_snapshot(recorder_t *recorder, uint32_t tick, const int32_t *words);
void recorder_sample(recorder_t *recorder, const sample_t *sample);
void recorder_frame(recorder_t *recorder, frame_time_t time);
void recorder_pause(recorder_t *recorder, const pause_t *pause);
// Says how that one of the header's stressors stands. Give it again whenever that changes.
void recorder_stressor(recorder_t *recorder, const stressor_t *stressor, int which);
// Sends what is waiting to the disk now, as when play pauses.
void recorder_flush(recorder_t *recorder);
// False once a write has failed. The file then keeps its whole blocks and takes no more.
bool recorder_healthy(recorder_t *recorder, fault_t *fault);
// Writes the end, waits until all is durable, and frees the recorder.
bool recorder_close(recorder_t *recorder, const limb_end_t *end, fault_t *fault);
