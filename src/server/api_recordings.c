// Uploading a recording, and reading, asking after and deleting one.
#include "server/api.h"

#include "record/name.h"
#include "server/log.h"

#include <poll.h>
#include <string.h>
#include <strings.h>

#define RECORDING_TYPE "application/octet-stream"

enum { LARGE_SIZE = 1 << 20 };
// What an upload counts as against its address's rate, and how many bytes count as a request more.
enum { UPLOAD_PRICE = 50, BYTES_A_REQUEST = 100 << 10 };
enum { RIVAL_TRIES = 10, RIVAL_MILLISECONDS = 300 };

// "" if there is none.
static const char *bearer(const http_request_t *request) {
    const char *header = http_header(request, "Authorization");
    return header && strncasecmp(header, "Bearer ", 7) == 0 ? header + 7 + strspn(header + 7, " ")
                                                            : "";
}

static const char *nickname_of(const http_request_t *request, fault_t *fault) {
    const char *given = http_query(request, "nickname");
    return given && given[0] ? name_check(given, request->arena, fault) : "Anonymous";
}

static void charge(const api_call_t *call, double requests) {
    throttle_charge(call->server->throttle, call->request->marks[MARK_TICKET], requests);
}

static http_reply_t refuse_upload(const http_request_t *request, http_status_t status,
                                  const char *cause) {
    log_line("refused", "cause", cause, NULL);
    return reply_refusal(request, status, cause);
}

static bool bears_key(const api_call_t *call) {
    digest_t given = digest_of(bearer(call->request)), key = digest_of(call->server->desc.key);
    return digests_equal(&given, &key);
}

http_reply_t admit_upload(const api_call_t *call) {
    const http_request_t *request = call->request;
    const char *token = http_header(request, "Limber-Delete-Token");
    fault_t fault;
    charge(call, UPLOAD_PRICE - 1);
    if (call->server->desc.key && !bears_key(call))
        return refuse_upload(request, HTTP_UNAUTHORISED,
                             bearer(request)[0] ? "That is not this server's upload key"
                                                : "This server needs its upload key");
    if (!nickname_of(request, &fault))
        return refuse_upload(request, HTTP_BAD_REQUEST, fault.text);
    if (token && !hex_is_valid(token))
        return refuse_upload(request, HTTP_BAD_REQUEST,
                             "A delete token is 32 lower-case hexadecimal digits");
    return (http_reply_t){0};
}

typedef struct {
    upload_t upload;
    filing_t filing;
} filer_t;

static void file_upload(sql_t *sql, void *context) {
    filer_t *filer = context;
    filer->filing = archive_add(sql, &filer->upload);
}

// Large ones are also stored one at a time, so that a small one never waits behind many. Whether a
// rival is true is soon known, so it is worth a short wait.
static bool store(server_t *server, filer_t *filer) {
    bool large = filer->upload.size > LARGE_SIZE;
    for (int tries = 1;; tries++) {
        if (large)
            pthread_mutex_lock(&server->large.lock);
        bool durable = vault_write(server->vault, file_upload, filer);
        if (large)
            pthread_mutex_unlock(&server->large.lock);
        if (!durable || filer->filing != FILING_RIVAL || tries == RIVAL_TRIES)
            return durable;
        poll(NULL, 0, RIVAL_MILLISECONDS);
    }
}

static http_status_t look_into(const api_call_t *call, upload_t *upload, fault_t *fault) {
    doorway_t *doorway = upload->size > LARGE_SIZE ? &call->server->large : &call->server->small;
    rewind(upload->file);
    pthread_mutex_lock(&doorway->lock);
    http_status_t status =
        intake_read(upload->file, &doorway->unpacker, call->request->arena, &upload->intake, fault);
    pthread_mutex_unlock(&doorway->lock);
    return status;
}

static http_reply_t take_upload(const api_call_t *call, FILE *file) {
    server_t *server = call->server;
    const http_request_t *request = call->request;
    fault_t fault;
    hex_t made = secret_make();
    const char *token = http_header(request, "Limber-Delete-Token");
    token = token ? token : made.text;
    filer_t filer = {
        {.nickname = nickname_of(request, &fault), digest_of(token), file, request->size}};
    const intake_t *intake = &filer.upload.intake;
    http_status_t status = look_into(call, &filer.upload, &fault);
    if (status != HTTP_OK)
        return refuse_upload(request, status, fault.text);
    filer.upload.turn = throttle_turn(server->throttle, request->marks[MARK_TICKET], intake->ticks);
    if (!store(server, &filer))
        return reply_outage(request);
    if (filer.filing != FILING_NEW)
        return reply_json(request, HTTP_OK, json_pack("{ss}", "id", intake->id.text));
    recent_forget(&server->recent, intake->id.text); // It may have replaced a rejected file.
    workers_wake(server->workers);
    server->metrics.stored_bytes += (int64_t)request->size;
    log_line("uploaded", "id", intake->id.text, "game", intake->game, "level", intake->level,
             "nickname", filer.upload.nickname, NULL);
    return reply_json(request, HTTP_CREATED,
                      json_pack("{ss ss}", "id", intake->id.text, "delete_token", token));
}

http_reply_t answer_upload(const api_call_t *call) {
    const http_request_t *request = call->request;
    charge(call, (double)request->size / BYTES_A_REQUEST);
    if (request->size == 0)
        return refuse_upload(request, HTTP_BAD_REQUEST, "The body is empty, and not a recording");
    if (request->spool)
        return take_upload(call, request->spool);
    FILE *file = fmemopen((void *)request->body, request->size, "rb");
    assert(file);
    http_reply_t reply = take_upload(call, file);
    fclose(file);
    return reply;
}

static http_reply_t refuse_id(const api_call_t *call) {
    return reply_refusal(call->request, HTTP_NOT_FOUND, "There is no recording with this id");
}

static size_t stream(void *context, int64_t serial, size_t offset, char *out, size_t room) {
    return archive_stream(((server_t *)context)->vault, serial, offset, out, room);
}

static http_reply_t send_copy(const api_call_t *call, copy_t *copy) {
    charge(call, (double)copy->size / BYTES_A_REQUEST);
    return (http_reply_t){
        HTTP_OK,     RECORDING_TYPE, copy->bytes, .size = copy->size, .release = recent_release,
        .held = copy};
}

http_reply_t recall_download(const api_call_t *call) {
    copy_t *copy = recent_find(&call->server->recent, call->parts[0]);
    return copy ? send_copy(call, copy) : (http_reply_t){0};
}

// NULL if there is no room for a copy, or the recording is not there whole.
static copy_t *make_copy(server_t *server, sql_t *sql, const char *id, const peek_t *peek) {
    copy_t *copy = recent_make(&server->recent, id, peek->size);
    if (copy && archive_copy(sql, peek, copy->bytes))
        return copy;
    recent_release(copy);
    return NULL;
}

http_reply_t answer_download(const api_call_t *call) {
    server_t *server = call->server;
    const char *id = call->parts[0];
    if (!hex_is_valid(id))
        return refuse_id(call);
    int64_t edition = recent_edition(&server->recent, id);
    peek_t peek;
    sql_t *sql = vault_borrow(server->vault, SQL_GLANCE, call->request->arena);
    bool found = sql && archive_peek(sql, id, &peek);
    copy_t *copy = found ? make_copy(server, sql, id, &peek) : NULL;
    if (!sql || !vault_return(server->vault, sql)) {
        recent_release(copy);
        return reply_outage(call->request);
    }
    if (!found)
        return refuse_id(call);
    // Another server could delete it from a shared database, which is therefore always asked.
    if (copy && !sql_is_shared(server->desc.database))
        recent_keep(copy, edition);
    if (copy)
        return send_copy(call, copy);
    charge(call, (double)peek.size / BYTES_A_REQUEST);
    return (http_reply_t){HTTP_OK, RECORDING_TYPE, .size = peek.size, stream, peek.serial};
}

static json_t *status_json(const char *id, const archived_t *recording, int64_t rank) {
    return json_pack("{ss ss so so sb ss ss ss sf sI so}", "id", id, "status", recording->status,
                     "reason", recording->reason[0] ? json_text(recording->reason) : json_null(),
                     "rank", rank ? json_integer(rank) : json_null(), "autopilot",
                     recording->autopilot, "nickname", recording->nickname, "game", recording->game,
                     "level", recording->level, "seconds", (double)recording->ticks / TICK_RATE,
                     "size", (json_int_t)recording->size, "uploaded", json_time(recording->serial));
}

// If the reply has a status, it is a refusal.
static http_reply_t look_up(const api_call_t *call, archived_t *out, int64_t *rank) {
    if (!hex_is_valid(call->parts[0]))
        return refuse_id(call);
    vault_t *vault = call->server->vault;
    sql_t *sql = vault_borrow(vault, SQL_READ, call->request->arena);
    bool found = sql && archive_find(sql, call->parts[0], out);
    *rank = found && out->ranked ? ranks_find(sql, out->key) : 0;
    if (!sql || !vault_return(vault, sql))
        return reply_outage(call->request);
    return found ? (http_reply_t){0} : refuse_id(call);
}

http_reply_t answer_status(const api_call_t *call) {
    archived_t recording = {.reason = ""};
    int64_t rank = 0;
    http_reply_t refusal = look_up(call, &recording, &rank);
    return refusal.status
               ? refusal
               : reply_json(call->request, HTTP_OK, status_json(call->parts[0], &recording, rank));
}

typedef struct {
    const char *id;
    digest_t token;
} removal_t;

// It is looked up again, since it may have been judged or replaced meanwhile.
static void remove_recording(sql_t *sql, void *context) {
    const removal_t *removal = context;
    archived_t recording;
    if (archive_find(sql, removal->id, &recording) &&
        digests_equal(&recording.token, &removal->token))
        archive_remove(sql, &recording);
}

http_reply_t answer_withdraw(const api_call_t *call) {
    const http_request_t *request = call->request;
    if (!bearer(request)[0])
        return reply_refusal(request, HTTP_UNAUTHORISED,
                             "Send the recording's delete token as Authorization: Bearer TOKEN");
    removal_t removal = {call->parts[0], digest_of(bearer(request))};
    archived_t recording;
    http_reply_t refusal = look_up(call, &recording, &(int64_t){0});
    if (refusal.status)
        return refusal;
    if (!digests_equal(&recording.token, &removal.token))
        return reply_refusal(request, HTTP_FORBIDDEN, "That is not this recording's delete token");
    if (!vault_write(call->server->vault, remove_recording, &removal))
        return reply_outage(request);
    recent_forget(&call->server->recent, removal.id);
    log_line("deleted", "id", removal.id, NULL);
    return (http_reply_t){HTTP_NO_CONTENT};
}
