// What passes over the socket between Limber and limber-lsl. That first answers with a fault_t,
// which is empty if its stream is open, and then takes a slip for each marker.
#pragma once
#include "core/base.h"

enum { SLIP_TEXT_LIMIT = 200 };

typedef struct {
    int64_t time; // clock_now()'s, which is the same in both.
    double value;
    char kind[32], text[SLIP_TEXT_LIMIT + 1];
} slip_t;
