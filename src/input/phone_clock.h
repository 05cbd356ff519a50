// Tells our time from a page's. A message cannot arrive before it was sent, so each one, in either
// direction, bounds the difference between the clocks. The tightest bounds are kept, and a stall,
// which only gives looser ones, therefore moves no sample.
#pragma once
#include "core/base.h"

// A zeroed one knows nothing. Times are in microseconds.
typedef struct {
    int64_t met;        // When it last heard, or 0.
    double least, most; // Of our time less the page's.
} phone_clock_t;

// The times of a reply and the request that followed it.
typedef struct {
    int64_t replied, heard; // By our clock and then the page's, or 0 if there was no reply.
    int64_t sent, arrived;  // By the page's and then ours.
} exchange_t;

void phone_clock_learn(phone_clock_t *clock, exchange_t exchange);
int64_t phone_clock_convert(const phone_clock_t *clock, int64_t page_time);
