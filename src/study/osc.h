// Sends OSC messages over UDP, without ever waiting. liblo, which packs them, is loaded as the
// first sender opens.
#pragma once
#include "core/fault.h"

typedef struct osc osc_t;

typedef struct {
    const char *address;
    const char *text; // The first argument, unless NULL.
    const float *floats;
    int float_count;
    const double *doubles; // These come last.
    int double_count;
} osc_message_t;

// `to` is HOST:PORT, or a port on this computer. It sends nothing. NULL on a fault.
osc_t *osc_open(const char *to, fault_t *fault);
// Any thread may call it. False if the system would not take the message.
bool osc_send(const osc_t *osc, osc_message_t message);
// NULL does nothing.
void osc_close(osc_t *osc);
