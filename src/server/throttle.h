// Keeps one address from crowding out the rest: in its rate, in its requests at once, and in the
// queue to be verified. Its memory is fixed, and the quietest addresses are forgotten first.
#pragma once
#include "core/base.h"

typedef struct throttle throttle_t;

enum { THROTTLE_AT_ONCE = 64, THROTTLE_BURST_SECONDS = 30 };

// `rate` is in requests a second, or 0 for any.
throttle_t *throttle_open(double rate);
void throttle_close(throttle_t *throttle);
// Gives the address a ticket for a request, or 0 and how many seconds it must wait.
int throttle_enter(throttle_t *throttle, const char *address, int *wait);
// It takes 0.
void throttle_leave(throttle_t *throttle, int ticket);
// Counts a request as so many more.
void throttle_charge(throttle_t *throttle, int ticket, double requests);
// When a recording of so many ticks has its turn to be verified: the more that an address has sent
// of late, the later, so that others' go ahead of it. It is a time of clock_utc's.
int64_t throttle_turn(throttle_t *throttle, int ticket, uint32_t ticks);
