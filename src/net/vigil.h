// Cuts off clients that dawdle. A time-out on silence is not enough, as a byte now and then would
// hold a connection for ever. Every function but vigil_open and vigil_add takes NULL.
#pragma once
#include "core/base.h"

typedef struct vigil vigil_t;
typedef struct watched watched_t;

// A client may fall `patience` microseconds behind 4 kB a second.
vigil_t *vigil_open(int64_t patience);
void vigil_close(vigil_t *vigil);
// Remove a socket before closing it.
watched_t *vigil_add(vigil_t *vigil, int socket);
void vigil_remove(watched_t *watched);

// The clock starts again, with time to move so many bytes.
void vigil_expect(watched_t *watched, size_t size);
// So many bytes have come.
void vigil_progress(watched_t *watched, size_t size);
// The wait is ours, and not the client's.
void vigil_pause(watched_t *watched);
// Keeps the connection a while after it is closed, and passes over what the client still sends.
// That would otherwise reset it, and the client would lose the reply that it has yet to read.
void vigil_linger(watched_t *watched);
