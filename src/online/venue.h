// The server that has been named for a data folder. Until there is one, nothing is sent or asked.
#pragma once
#include "record/name.h"

enum { VENUE_TEXT_SIZE = 256 };

// A zeroed one is no server.
typedef struct {
    char url[VENUE_TEXT_SIZE], key[VENUE_TEXT_SIZE];
    char nickname[PLAYER_NAME_LIMIT + 1]; // For players who have none of their own. It may be "".
    int64_t
        since; // When it was named, in UTC. A play belongs to one naming, and no other sends it.
} venue_t;

// A file of the data folder's online/.
const char *venue_path(const char *data, const char *name, arena_t *arena);
// One that cannot be read is no server.
venue_t venue_read(const char *data);
// Differs once it has been written, by this program or another.
uint64_t venue_stamp(const char *data);
bool venue_write(const char *data, const venue_t *venue, fault_t *fault);

// These take text as it was typed, and change nothing on a fault. Another address forgets the key.
bool venue_set_url(venue_t *venue, const char *typed, fault_t *fault);
bool venue_set_key(venue_t *venue, const char *typed, fault_t *fault);
bool venue_set_nickname(venue_t *venue, const char *typed, fault_t *fault);
