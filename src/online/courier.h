// Takes plays to the named server in the background, and tries again for as long as it must. Call
// it from one thread, which it never keeps waiting for the network. With no server it does nothing.
#pragma once
#include "core/job.h"
#include "online/outbox.h"

typedef struct {
    const char *data;
    venue_t venue;
    ladders_t ladders;
    parcel_t latest; // The play that it was last given. With none, its token and reason are "".
    outbox_count_t count;
    fault_t trouble; // Why plays are waiting, or "".
    fault_t refusal; // Of a play that the server would not take. Clear it once it is told.

    uint64_t stamp;
    int64_t glanced, due, not_before, delay;
    bool refreshed; // The ladders have been fetched for this venue.
    ARRAY_OF(parcel_t) given;
    job_t filing, sending;
    parcel_t filed;
    atomic_bool stop;
    struct {
        venue_t venue;
        parcel_t parcel;
        ladders_t ladders;
        bool fetched, well;
        delivery_t delivery;
        outbox_count_t count;
        int retry_after;
        fault_t fault;
    } work;
} courier_t;

// It borrows `data`.
void courier_open(courier_t *courier, const char *data);
// Saves another venue, or a zeroed one, and follows it.
bool courier_move(courier_t *courier, const venue_t *venue, fault_t *fault);
// The play becomes the latest.
void courier_take(courier_t *courier, const parcel_t *parcel);
// Looks at the outbox again soon.
void courier_wake(courier_t *courier);
// Call it often. It begins no traffic while `quiet`. True if there is something new to show.
bool courier_update(courier_t *courier, bool quiet);
// Waits only until the plays that it was given are on disk.
void courier_close(courier_t *courier);
