#include "server/archive.h"

#include "server/attempts.h"
#include "server/queue.h"

#include <stdlib.h>
#include <string.h>

// A chunk's number is its recording's serial times this, plus its place.
#define CHUNK_ROOM 1024
static_assert(UPLOAD_LIMIT / CHUNK_SIZE <= CHUNK_ROOM, "a number for every chunk");

static bool insert_chunk(sql_t *sql, int64_t number, source_t bytes) {
    sql_run(sql, "INSERT INTO chunks VALUES ($1, $2)", "ib", number, bytes);
    return true;
}

static bool has_chunk(sql_t *sql, int64_t number, source_t bytes) {
    return SQL_FIRST(sql, "SELECT number FROM chunks WHERE number = $1 AND bytes = $2", "ib",
                     number, bytes);
}

static bool every_chunk(sql_t *sql, const upload_t *upload, int64_t serial,
                        bool (*visit)(sql_t *sql, int64_t number, source_t bytes)) {
    char *bytes = memory_resize(NULL, CHUNK_SIZE);
    bool going = true;
    rewind(upload->file);
    for (size_t at = 0; going && at < upload->size; at += CHUNK_SIZE) {
        size_t size = upload->size - at < CHUNK_SIZE ? upload->size - at : CHUNK_SIZE;
        if (fread(bytes, 1, size, upload->file) != size)
            sql_fail(sql, "an upload could not be read back from the spool");
        going = visit(sql, serial * CHUNK_ROOM + (int64_t)(at / CHUNK_SIZE),
                      (source_t){"", bytes, size});
    }
    free(bytes);
    return going;
}

// A serial is the time of the upload, or just after the last where clocks disagree.
static bool insert(sql_t *sql, const upload_t *upload) {
    const intake_t *intake = &upload->intake;
    const sql_value_t *row = SQL_FIRST(
        sql,
        "INSERT INTO recordings (serial, id, token, nickname, game, level, size, ticks, autopilot)"
        " VALUES (coalesce((SELECT max(serial) + 1 FROM recordings WHERE serial >= $1), $1),"
        " $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO NOTHING RETURNING serial",
        "itbtttiii", clock_utc(), intake->id.text,
        (source_t){"", (const char *)&upload->token, sizeof upload->token}, upload->nickname,
        intake->game, intake->level, (int64_t)upload->size, (int64_t)intake->ticks,
        (int64_t)intake->autopilot);
    if (!row)
        return false;
    every_chunk(sql, upload, row->number, insert_chunk);
    queue_add(sql, row->number, upload->turn);
    return true;
}

filing_t archive_add(sql_t *sql, const upload_t *upload) {
    archived_t known;
    if (insert(sql, upload) || !archive_find(sql, upload->intake.id.text, &known))
        return FILING_NEW;
    bool pending = strcmp(known.status, "pending") == 0;
    if ((!pending && strcmp(known.status, verdict_name(VERDICT_REJECTED)) != 0) ||
        (known.size == upload->size && every_chunk(sql, upload, known.serial, has_chunk)))
        return FILING_KNOWN;
    if (pending)
        return FILING_RIVAL;
    archive_remove(sql, &known);
    insert(sql, upload);
    return FILING_NEW;
}

bool archive_find(sql_t *sql, const char *id, archived_t *out) {
    const sql_value_t *row =
        SQL_FIRST(sql,
                  "SELECT serial, ticks, size, nickname, game, level, status, reason, autopilot,"
                  " board, standing, token FROM recordings WHERE id = $1",
                  "t", id);
    if (!row || row[11].size != sizeof out->token)
        return false;
    *out = (archived_t){row[0].number,
                        row[1].number,
                        (size_t)row[2].number,
                        row[3].text,
                        row[4].text,
                        row[5].text,
                        row[6].text,
                        row[7].text,
                        row[8].number,
                        strcmp(row[6].text, verdict_name(VERDICT_RANKED)) == 0,
                        {row[9].number, row[10].real, row[0].number}};
    memcpy(&out->token, row[11].text, sizeof out->token);
    return true;
}

// Where the first chunk tells the size, the recording's own row is not read.
bool archive_peek(sql_t *sql, const char *id, peek_t *out) {
    const sql_value_t *row =
        SQL_FIRST(sql,
                  "SELECT named.serial, CASE WHEN length(bytes) < $3 THEN length(bytes) ELSE"
                  " (SELECT size FROM recordings WHERE serial = named.serial) END, bytes"
                  " FROM recordings AS named JOIN chunks ON number = serial * $2 WHERE id = $1",
                  "tii", id, (int64_t)CHUNK_ROOM, (int64_t)CHUNK_SIZE);
    if (row)
        *out = (peek_t){row[0].number, (size_t)row[1].number, {id, row[2].text, row[2].size}};
    return row;
}

bool archive_copy(sql_t *sql, const peek_t *peek, char *out) {
    size_t at = peek->start.size;
    if (at > peek->size)
        return false;
    memcpy(out, peek->start.text, at);
    if (at == peek->size)
        return true;
    sql_rows_t rest =
        sql_run(sql, "SELECT bytes FROM chunks WHERE number > $1 AND number < $2 ORDER BY number",
                "ii", peek->serial * CHUNK_ROOM, (peek->serial + 1) * CHUNK_ROOM);
    for (int i = 0; i < rest.count && rest.cells[i].size <= peek->size - at; i++) {
        memcpy(out + at, rest.cells[i].text, rest.cells[i].size);
        at += rest.cells[i].size;
    }
    return at == peek->size;
}

size_t archive_stream(vault_t *vault, int64_t serial, size_t offset, char *out, size_t room) {
    arena_t arena = {0};
    sql_t *sql = vault_borrow(vault, SQL_GLANCE, &arena);
    if (!sql)
        return 0;
    const sql_value_t *chunk = SQL_FIRST(sql, "SELECT bytes FROM chunks WHERE number = $1", "i",
                                         serial * CHUNK_ROOM + (int64_t)(offset / CHUNK_SIZE));
    vault_return(vault, sql);
    size_t skip = offset % CHUNK_SIZE, size = chunk && chunk->size > skip ? chunk->size - skip : 0;
    size = size < room ? size : room;
    if (size > 0)
        memcpy(out, chunk->text + skip, size);
    arena_free(&arena);
    return size;
}

void archive_settle(sql_t *sql, int64_t serial, const verdict_t *verdict, const board_t *board) {
    rank_key_t key = {board ? board->number + verdict->autopilot : 0, verdict->standing, serial};
    sql_run(sql,
            "UPDATE recordings SET status = $4, reason = $5, autopilot = autopilot | $6,"
            " board = $1, standing = $2 WHERE serial = $3",
            "iditti", key.board, key.standing, serial, verdict_name(verdict->kind), verdict->reason,
            (int64_t)verdict->autopilot);
    if (!board)
        return;
    ranks_open_board(sql, board, verdict->autopilot);
    if (verdict->kind == VERDICT_RANKED)
        ranks_add(sql, key, verdict->score, verdict->picks);
    for (int i = 0; i < CHECKPOINT_LIMIT; i++)
        if (verdict->attempts[i].until)
            attempts_add(sql, key.board, i, serial, verdict->attempts[i]);
}

static void remove_chunks(sql_t *sql, int64_t serial) {
    sql_run(sql, "DELETE FROM chunks WHERE number >= $1 AND number < $2", "ii", serial * CHUNK_ROOM,
            (serial + 1) * CHUNK_ROOM);
}

void archive_remove(sql_t *sql, const archived_t *recording) {
    if (recording->ranked)
        ranks_remove(sql, recording->key);
    attempts_remove(sql, recording->serial);
    queue_remove(sql, recording->serial);
    remove_chunks(sql, recording->serial);
    sql_run(sql, "DELETE FROM recordings WHERE serial = $1", "i", recording->serial);
}

void archive_probe(sql_t *sql, void *unused) {
    (void)unused;
    char *bytes = memory_alloc(CHUNK_SIZE);
    insert_chunk(sql, 0, (source_t){"", bytes, CHUNK_SIZE});
    remove_chunks(sql, 0);
    free(bytes);
}
