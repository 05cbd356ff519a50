// A first look at an upload, quick enough for every one: is it a whole recording within the limits,
// and of which play? Only its header and its end are unpacked.
#pragma once
#include "net/http.h"
#include "record/block.h"
#include "server/secret.h"

// In bytes. The last is for a header, with the level and the sounds that it carries.
enum { UPLOAD_LIMIT = 32 << 20, UNPACKED_LIMIT = 512 << 20, HEADER_LIMIT = 6 << 20 };

typedef struct {
    // It comes of what was played and of the hash of every state, so neither times nor packing
    // change it.
    hex_t id;
    const char *game, *level;
    uint32_t ticks;
    bool autopilot;
} intake_t;

// Gives HTTP_OK, or the status with which to refuse it. `unpacker` is only to save making one.
http_status_t intake_read(FILE *file, unpacker_t *unpacker, arena_t *arena, intake_t *out,
                          fault_t *fault);
