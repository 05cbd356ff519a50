// The protocols' listeners together. Each is open only while something that it senses is wanted.
#pragma once
#include "input/listener.h"

enum { PROTOCOL_COUNT = 3 };

extern const protocol_t *const protocols[PROTOCOL_COUNT];

// A zeroed one has them all switched off.
typedef struct {
    address_t addresses[PROTOCOL_COUNT];
    const char *pairing; // Where phones are heard, as HOST or HOST:PORT, or NULL for every network.
    bool pairs;          // They are heard from the start, and not only once the player asks.
} ports_desc_t;

typedef struct {
    ports_desc_t desc;
    report_sink_t sink;
    bool wanted[PROTOCOL_COUNT];
    listener_t *listeners[PROTOCOL_COUNT];
} ports_t;

// Opens or closes one protocol's listener, as `senses` asks. If it cannot be opened this returns
// false, and does not try again until it has been unwanted. `news` is what the player should be
// told: why it failed, or which free port it was given. It is usually empty.
bool ports_want(ports_t *ports, int protocol, unsigned senses, fault_t *news);
void ports_close(ports_t *ports);
