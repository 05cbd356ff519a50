// Tells other equipment what happens as it happens, by OSC and by Lab Streaming Layer. A thread of
// its own does the sending, and each marker carries the time of the thing itself.
//
// A session that is given markers sends "event", "stressor", "neutral", "stressor_end", "pause" and
// "resume". Whoever runs a study sends the rest, such as "trial_start", "trial_end" and "answer".
#pragma once
#include "core/fault.h"

typedef struct markers markers_t;

typedef struct {
    const char *osc;    // HOST:PORT, or a port on this computer. NULL or "" for none.
    bool lsl;           // Offer a stream of markers, named Limber, to whoever looks for it.
    const char *source; // Its source ID, by which a recorder finds it again after a restart.
} markers_desc_t;

// NULL on a fault, such as LSL being asked for where liblsl is not installed.
markers_t *markers_open(const markers_desc_t *desc, fault_t *fault);
// Never waits, and takes NULL for no markers. Call it from one thread at a time. `time` is
// clock_now()'s, `kind` is one word, and `text` is cut to 200 bytes. `value` may be NaN.
void markers_send(markers_t *markers, int64_t time, const char *kind, const char *text,
                  double value);
// Sends what is waiting. False, with how many, if any were lost. It takes NULL.
bool markers_close(markers_t *markers, fault_t *fault);
