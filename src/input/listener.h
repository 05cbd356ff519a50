// A UDP socket, and a thread that gives its packets to a protocol.
#pragma once
#include "input/protocol.h"
#include "scene/cue.h"

typedef struct listener listener_t;

// Where to listen or, for a client, where its server is. A zeroed one is switched off.
typedef struct {
    bool on;
    uint32_t host; // An IPv4 address, with its first number highest.
    int port;      // 0 listens on any that is free.
} address_t;

typedef struct {
    char text[24];
} address_text_t;

typedef struct {
    address_t address; // With the port that it was given.
    int64_t taken, dropped;
} listening_t;

// The fault says that the port is in use, where that is the cause.
listener_t *listener_open(const protocol_t *protocol, address_t address, report_sink_t sink,
                          fault_t *fault);
// NULL does nothing.
void listener_close(listener_t *listener);
// Runs a unit's motor, if the protocol can. It takes NULL.
void listener_rumble(listener_t *listener, int unit, pulse_t pulse);
listening_t listener_status(const listener_t *listener);

// Reads "off", a port or, for a client, HOST:PORT. NULL gives the usual port. A port alone is on
// loopback or, if `anyone` may send to it, on every address.
bool address_parse(const protocol_t *protocol, const char *text, bool anyone, address_t *out,
                   fault_t *fault);
address_text_t address_spell(address_t address);
