#include "online/outbox.h"

#include "core/text.h"
#include "online/customs.h"
#include "record/database.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define OUTBOX_FILE "outbox.db"
#define COLUMNS "token, id, url, since, nickname, recording, hash, state, gone, rank, reason"
#define SELECT "SELECT rowid, " COLUMNS " FROM parcels "

enum { LOCK_MILLISECONDS = 10 };

static const char *const migrations[] = {
    "CREATE TABLE parcels (token TEXT NOT NULL UNIQUE, id TEXT NOT NULL, url TEXT NOT NULL,"
    " since INTEGER NOT NULL, nickname TEXT NOT NULL, recording TEXT NOT NULL,"
    " hash INTEGER NOT NULL, state INTEGER NOT NULL, gone INTEGER NOT NULL,"
    " rank INTEGER NOT NULL, reason TEXT NOT NULL)",
};

// Holds the file, and the right to send.
typedef struct {
    sqlite3 *database;
    int lock;
    remote_t *remote;
    parcel_t parcel;
    int64_t row; // The parcel's.
} round_t;

static sqlite3 *open_outbox(const char *data, fault_t *fault) {
    static const database_desc_t desc = {0x4c696d4f, migrations, COUNT_OF(migrations)};
    arena_t arena = {0};
    sqlite3 *database = database_open(venue_path(data, OUTBOX_FILE, &arena), &desc, fault);
    arena_free(&arena);
    return database;
}

static bool has_outbox(const char *data) {
    arena_t arena = {0};
    bool exists = file_exists(venue_path(data, OUTBOX_FILE, &arena));
    arena_free(&arena);
    return exists;
}

static void copy_column(const query_t *query, int column, char *to, size_t size) {
    snprintf(to, size, "%s", (const char *)sqlite3_column_text(query->statement, column));
}

// Returns its row, or 0 if there is none or on a fault.
static int64_t read_parcel(query_t query, parcel_t *out) {
    int64_t row = query_row(&query) ? query_number(&query, 0) : 0;
    if (row) {
        copy_column(&query, 1, out->token.text, sizeof out->token);
        copy_column(&query, 2, out->id.text, sizeof out->id);
        copy_column(&query, 3, out->url, sizeof out->url);
        out->since = query_number(&query, 4);
        copy_column(&query, 5, out->nickname, sizeof out->nickname);
        copy_column(&query, 6, out->recording, sizeof out->recording);
        out->hash = (uint64_t)query_number(&query, 7);
        out->state = (parcel_state_t)query_number(&query, 8);
        out->left = query_number(&query, 9);
        out->rank = query_number(&query, 10);
        copy_column(&query, 11, out->reason.text, sizeof out->reason.text);
    }
    query_end(&query, &(fault_t){0});
    return row;
}

static bool store(sqlite3 *database, const parcel_t *parcel, fault_t *fault) {
    query_t query = query_begin(
        database,
        "INSERT INTO parcels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (token) DO UPDATE"
        " SET (id, state, gone, rank, reason) = (?2, ?8, ?9, ?10, ?11)",
        "tttittiiiit", parcel->token.text, parcel->id.text, parcel->url, parcel->since,
        parcel->nickname, parcel->recording, (int64_t)parcel->hash, (int64_t)parcel->state,
        (int64_t)parcel->left, parcel->rank, parcel->reason.text);
    return query_end(&query, fault);
}

// The token is ours from the start, so that a lost reply loses nothing.
parcel_t parcel_make(const venue_t *venue, const char *nickname, const char *recording,
                     uint64_t hash) {
    parcel_t parcel = {.since = venue->since, .hash = hash};
    unsigned long long chance[2];
    chance_fill(chance, sizeof chance);
    snprintf(parcel.token.text, sizeof parcel.token, "%016llx%016llx", chance[0], chance[1]);
    snprintf(parcel.url, sizeof parcel.url, "%s", venue->url);
    snprintf(parcel.nickname, sizeof parcel.nickname, "%s", nickname);
    snprintf(parcel.recording, sizeof parcel.recording, "%s", recording);
    return parcel;
}

void outbox_add(const char *data, parcel_t *parcel) {
    arena_t arena = {0};
    source_t bytes;
    const char *path = path_resolve(parcel->recording, &arena);
    if (path)
        snprintf(parcel->recording, sizeof parcel->recording, "%s", path);
    bool cleared =
        customs_clear(parcel->recording, parcel->hash, NULL, &arena, &bytes, &parcel->reason);
    sqlite3 *database = cleared ? open_outbox(data, &parcel->reason) : NULL;
    if (!database || !store(database, parcel, &parcel->reason))
        parcel->state = PARCEL_KEPT;
    sqlite3_close(database);
    arena_free(&arena);
}

void outbox_follow(const char *data, parcel_t *parcel) {
    sqlite3 *database = has_outbox(data) ? open_outbox(data, &(fault_t){0}) : NULL;
    ticket_t token = parcel->token;
    if (database)
        read_parcel(query_begin(database, SELECT "WHERE token = ?", "t", token.text), parcel);
    sqlite3_close(database);
}

outbox_count_t outbox_count(const char *data, const venue_t *venue) {
    sqlite3 *database = has_outbox(data) ? open_outbox(data, &(fault_t){0}) : NULL;
    if (!database)
        return (outbox_count_t){0};
    query_t query =
        query_begin(database,
                    "SELECT sum(since = ?1 AND state = ?2),"
                    " sum(since = ?1 AND state = ?3), sum(id != '') FROM parcels",
                    "iii", venue->since, (int64_t)PARCEL_WAITING, (int64_t)PARCEL_PENDING);
    query_row(&query);
    outbox_count_t count = {(int)query_number(&query, 0), (int)query_number(&query, 1),
                            (int)query_number(&query, 2)};
    query_end(&query, &(fault_t){0});
    sqlite3_close(database);
    return count;
}

static bool begin_round(round_t *round, const char *data, remote_t *remote) {
    const char *path = venue_path(data, "lock", remote->arena);
    *round = (round_t){open_outbox(data, &remote->fault),
                       open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), remote};
    return round->database && (round->lock >= 0 || fault_from_errno(&remote->fault, path));
}

// The kernel lets go of it, however this program ends. On a disk that has no locks two may send
// the same play, which the server takes once.
static bool take_lock(const round_t *round) {
    return flock(round->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void end_round(const round_t *round) {
    sqlite3_close(round->database);
    if (round->lock >= 0)
        close(round->lock);
}

static bool save(round_t *round) {
    return store(round->database, &round->parcel, &round->remote->fault);
}

// It is marked before it goes, in case this program ends before the reply.
static bool send_parcel(round_t *round, const ladders_t *ladders) {
    parcel_t *parcel = &round->parcel;
    remote_t *remote = round->remote;
    source_t bytes;
    if (!customs_clear(parcel->recording, parcel->hash, ladders, remote->arena, &bytes,
                       &parcel->reason)) {
        parcel->state = PARCEL_KEPT;
        return save(round);
    }
    bool left = parcel->left;
    parcel->left = true;
    if (!save(round))
        return false;
    bool taken = remote_upload(remote, bytes, parcel->nickname, parcel->token, &parcel->id);
    bool refused = !taken && remote_refused(remote);
    parcel->left = left || (remote->reply.sent && !refused);
    parcel->state = taken ? PARCEL_PENDING : refused ? PARCEL_REFUSED : PARCEL_WAITING;
    parcel->reason = refused ? remote->fault : (fault_t){0};
    return save(round) && (taken || refused);
}

static bool ask_after(round_t *round) {
    parcel_t *parcel = &round->parcel;
    bool pending = false;
    const char *reason;
    bool answered = remote_verdict(round->remote, parcel->id, &pending, &parcel->rank, &reason);
    if (pending || (!answered && !remote_refused(round->remote)))
        return answered;
    parcel->state = PARCEL_JUDGED;
    fault_set(&parcel->reason, "%s", answered ? reason : round->remote->fault.text);
    return save(round);
}

static bool next_unsettled(round_t *round, const venue_t *venue) {
    round->row = read_parcel(query_begin(round->database,
                                         SELECT "WHERE rowid > ? AND since = ? AND url = ? AND"
                                                " state <= ? ORDER BY rowid LIMIT 1",
                                         "iiti", round->row, venue->since, venue->url,
                                         (int64_t)PARCEL_PENDING),
                             &round->parcel);
    return round->row;
}

bool outbox_deliver(const char *data, const venue_t *venue, const ladders_t *ladders,
                    remote_t *remote, delivery_t *out) {
    *out = (delivery_t){0};
    if (!has_outbox(data))
        return true;
    round_t round;
    bool well = begin_round(&round, data, remote);
    out->busy = well && !take_lock(&round);
    // Another program may turn the server off meanwhile.
    while (well && !out->busy && venue_read(data).since == venue->since &&
           next_unsettled(&round, venue)) {
        well =
            round.parcel.state == PARCEL_WAITING ? send_parcel(&round, ladders) : ask_after(&round);
        if (round.parcel.state == PARCEL_REFUSED) {
            out->refused++;
            out->refusal = round.parcel.reason;
        }
        arena_free(remote->arena);
    }
    end_round(&round);
    return well;
}

// Only the server can say the id of a play whose reply was lost, and only when it is sent again.
static bool learn_id(round_t *round) {
    parcel_t *parcel = &round->parcel;
    return parcel->id.text[0] || !parcel->left || send_parcel(round, NULL);
}

// One that is gone already, or was another's first, is not ours to delete.
static bool withdraw_parcel(round_t *round, int *deleted) {
    const parcel_t *parcel = &round->parcel;
    remote_t *remote = round->remote;
    if (!learn_id(round))
        return false;
    if (parcel->id.text[0] && remote_delete(remote, parcel->id, parcel->token))
        ++*deleted;
    else if (parcel->id.text[0] && remote->reply.status != HTTP_NOT_FOUND &&
             remote->reply.status != HTTP_FORBIDDEN)
        return false;
    query_t query =
        query_begin(round->database, "DELETE FROM parcels WHERE rowid = ?", "i", round->row);
    return query_end(&query, &remote->fault);
}

// A server that fails is asked no more, and keeps no other's plays from being deleted.
static bool withdraw_all(round_t *round, const venue_t *venue, int *deleted) {
    remote_t *remote = round->remote;
    const parcel_t *parcel = &round->parcel;
    char failed[VENUE_TEXT_SIZE] = "";
    fault_t fault;
    while ((round->row = read_parcel(query_begin(round->database,
                                                 SELECT "WHERE rowid > ? ORDER BY rowid LIMIT 1",
                                                 "i", round->row),
                                     &round->parcel))) {
        remote->url = parcel->url;
        remote->key = strcmp(parcel->url, venue->url) == 0 ? venue->key : "";
        bool hopeless = parcel->left && strcmp(parcel->url, failed) == 0;
        if (!hopeless && !withdraw_parcel(round, deleted)) {
            memcpy(failed, parcel->url, sizeof failed);
            fault = remote->fault;
        }
        arena_free(remote->arena);
    }
    remote->url = remote->key = "";
    return !failed[0] || fault_set(&remote->fault, "%s", fault.text);
}

bool outbox_withdraw(const char *data, remote_t *remote, int *deleted) {
    *deleted = 0;
    if (!has_outbox(data))
        return true;
    round_t round;
    venue_t venue = venue_read(data);
    bool well = begin_round(&round, data, remote);
    while (well && !take_lock(&round)) {
        well = !(remote->stop && *remote->stop) || fault_set(&remote->fault, _("It was stopped"));
        poll(NULL, 0, LOCK_MILLISECONDS);
    }
    well = well && withdraw_all(&round, &venue, deleted);
    end_round(&round);
    return well;
}
