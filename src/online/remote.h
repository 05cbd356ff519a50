// The requests of docs/server.md. Each waits for its answer, so none is for the main thread. All
// that comes back is outside data: text is scrubbed and cut short, and numbers are kept in range.
#pragma once
#include "net/fetch.h"
#include "online/venue.h"

#include <jansson.h>

enum { PLAY_SIZE_LIMIT = 32 << 20, RIVALS_LIMIT = 100 };

// An id or a delete token.
typedef struct {
    char text[33];
} ticket_t;

typedef struct {
    const char *url, *key; // Only an upload bears the key.
    const atomic_bool *stop;
    arena_t *arena; // For all that is returned.
    // Of the latest request.
    fetch_reply_t reply;
    fault_t fault;
} remote_t;

// What says which leaderboard a play is of.
typedef struct {
    char game[32], level[64], setting[64];
    uint64_t fingerprint, seed;
} ladder_t;

typedef struct {
    int64_t rank;
    ticket_t id;
    char nickname[PLAYER_NAME_LIMIT + 1];
    double score;
} entrant_t;

typedef struct {
    LIST_OF(entrant_t) entrants;
    int64_t total;
} leaders_t;

// Each is false after a fault or a refusal.

// The list of boards, for online/ladders.h. Release it.
json_t *remote_boards(remote_t *remote);
// Whether the server is a Limber's that would take this key.
bool remote_test(remote_t *remote);
bool remote_leaders(remote_t *remote, const ladder_t *board, int page, int size, leaders_t *out);
// Someone who got past the checkpoint. They have no rank or score.
bool remote_guide(remote_t *remote, const ladder_t *board, int checkpoint, entrant_t *out);
bool remote_download(remote_t *remote, ticket_t id, source_t *out);
bool remote_upload(remote_t *remote, source_t play, const char *nickname, ticket_t token,
                   ticket_t *id);
// `rank` is 0, and `reason` says why, unless it is ranked or still `pending`.
bool remote_verdict(remote_t *remote, ticket_t id, bool *pending, int64_t *rank,
                    const char **reason);
bool remote_delete(remote_t *remote, ticket_t id, ticket_t token);
// Whether the latest request was refused, and would be again.
bool remote_refused(const remote_t *remote);
