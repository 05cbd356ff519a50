// The stored recordings: their bytes, what is known of each, and their going.
#pragma once
#include "server/intake.h"
#include "server/ranks.h"
#include "server/vault.h"
#include "server/verdict.h"

enum { CHUNK_SIZE = HTTP_STREAM_PART };

typedef struct {
    intake_t intake;
    const char *nickname;
    digest_t token;
    FILE *file;
    size_t size;
    int64_t turn; // To be verified, as a time of clock_utc's.
} upload_t;

typedef enum {
    FILING_NEW,
    FILING_KNOWN,
    FILING_RIVAL, // Another file of the same play is waiting to be verified.
} filing_t;

// A play that is known stays as it is, unless its file was rejected and this is another: a doctored
// copy must not keep the true one out.
filing_t archive_add(sql_t *sql, const upload_t *upload);

typedef struct {
    int64_t serial, ticks;
    size_t size;
    const char *nickname, *game, *level, *status, *reason;
    bool autopilot, ranked;
    rank_key_t key;
    digest_t token;
} archived_t;

// False if there is none.
bool archive_find(sql_t *sql, const char *id, archived_t *out);

typedef struct {
    int64_t serial;
    size_t size;
    source_t start; // The first chunk, which is the whole of many.
} peek_t;

// False if there is none.
bool archive_peek(sql_t *sql, const char *id, peek_t *out);
// Copies all its bytes. False if it has gone meanwhile.
bool archive_copy(sql_t *sql, const peek_t *peek, char *out);
// An http_stream_t, of a vault.
size_t archive_stream(vault_t *vault, int64_t serial, size_t offset, char *out, size_t room);
// `board` is NULL unless the play is true.
void archive_settle(sql_t *sql, int64_t serial, const verdict_t *verdict, const board_t *board);
void archive_remove(sql_t *sql, const archived_t *recording);
// Writes as much as an upload does, and leaves nothing.
void archive_probe(sql_t *sql, void *unused);
