#include "online/remote.h"

#include "core/text.h"

#include <string.h>

enum { PATIENCE_SECONDS = 15, JSON_LIMIT = 256 << 10, REASON_LIMIT = 300 };

static const char *text_in(const remote_t *remote, const json_t *object, const char *key,
                           size_t limit) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? name_scrub(text, strnlen(text, limit), remote->arena) : "";
}

static int64_t count_in(const json_t *object, const char *key) {
    json_int_t count = json_integer_value(json_object_get(object, key));
    return count > 0 && count <= INT32_MAX ? count : 0;
}

static bool misunderstood(remote_t *remote) {
    return fault_set(&remote->fault, _("%s does not answer as a Limber server does"), remote->url);
}

// An id goes into later paths, so it must be nothing else.
static bool read_id(remote_t *remote, const json_t *object, ticket_t *out) {
    const char *id = text_in(remote, object, "id", sizeof *out);
    if (strlen(id) != sizeof *out - 1 || id[strspn(id, "0123456789abcdef")])
        return misunderstood(remote);
    memcpy(out->text, id, sizeof *out);
    return true;
}

static json_t *parse_reply(const remote_t *remote) {
    return json_loadb(remote->reply.body.text, remote->reply.body.size, 0, NULL);
}

static bool explain_refusal(remote_t *remote) {
    json_t *json = remote->reply.body.size <= JSON_LIMIT ? parse_reply(remote) : NULL;
    const char *cause = text_in(remote, json, "error", REASON_LIMIT);
    json_decref(json);
    if (cause[0])
        return fault_set(&remote->fault, "%s", cause);
    return fault_set(&remote->fault, _("%s answered with the status %d"), remote->url,
                     remote->reply.status);
}

static bool request(remote_t *remote, const char *path, fetch_desc_t desc) {
    fault_t cause;
    desc.url = arena_format(remote->arena, "%s/v1/%s", remote->url, path);
    desc.reply_limit = desc.reply_limit ? desc.reply_limit : JSON_LIMIT;
    desc.patience = PATIENCE_SECONDS;
    desc.stop = remote->stop;
    if (!fetch_url(&desc, remote->arena, &remote->reply, &cause))
        return fault_set(&remote->fault, _("No answer from %s. %s"), remote->url, cause.text);
    return remote->reply.status / 100 == 2 || explain_refusal(remote);
}

// NULL unless the reply is an object that has `key`.
static json_t *request_json(remote_t *remote, const char *path, fetch_desc_t desc,
                            const char *key) {
    if (!request(remote, path, desc))
        return NULL;
    json_t *json = parse_reply(remote);
    if (json_object_get(json, key))
        return json;
    json_decref(json);
    misunderstood(remote);
    return NULL;
}

// A request that timed out on its way is worth sending again.
bool remote_refused(const remote_t *remote) {
    int status = remote->reply.status;
    return status / 100 == 4 && status != HTTP_TOO_MANY && status != 408;
}

json_t *remote_boards(remote_t *remote) {
    return request_json(remote, "leaderboards", (fetch_desc_t){"GET"}, "boards");
}

// The key is looked at before the body, so an empty upload tries it and stores nothing.
bool remote_test(remote_t *remote) {
    json_t *json = remote_boards(remote);
    bool answered = json, locked = json_is_true(json_object_get(json, "key_needed"));
    json_decref(json);
    if (!locked)
        return answered;
    return remote_upload(remote, (source_t){.text = ""}, "", (ticket_t){0}, &(ticket_t){0}) ||
           remote->reply.status == HTTP_BAD_REQUEST;
}

static const char *board_path(const remote_t *remote, const char *kind, const ladder_t *board,
                              const char *rest) {
    arena_t *arena = remote->arena;
    return arena_format(arena, "%s/%s/%s%s?setting=%s", kind, fetch_escape(board->game, arena),
                        fetch_escape(board->level, arena), rest,
                        fetch_escape(board->setting, arena));
}

static bool read_entrant(remote_t *remote, const json_t *json, entrant_t *out) {
    *out = (entrant_t){count_in(json, "rank"),
                       .score = json_number_value(json_object_get(json, "score"))};
    snprintf(out->nickname, sizeof out->nickname, "%s",
             text_in(remote, json, "nickname", PLAYER_NAME_LIMIT));
    return read_id(remote, json, &out->id) &&
           ((out->score > -1e7 && out->score < 1e7) || misunderstood(remote));
}

bool remote_leaders(remote_t *remote, const ladder_t *board, int page, int size, leaders_t *out) {
    const char *path = arena_format(remote->arena, "%s&page=%d&per_page=%d",
                                    board_path(remote, "leaderboards", board, ""), page, size);
    json_t *json = request_json(remote, path, (fetch_desc_t){"GET"}, "entries");
    const json_t *entries = json_object_get(json, "entries");
    *out = (leaders_t){{ARENA_NEW(remote->arena, entrant_t, size)}, count_in(json, "total")};
    bool read = json;
    for (int i = 0; read && i < size && (size_t)i < json_array_size(entries); i++)
        read = read_entrant(remote, json_array_get(entries, (size_t)i),
                            &out->entrants.items[out->entrants.count++]);
    json_decref(json);
    return read;
}

bool remote_guide(remote_t *remote, const ladder_t *board, int checkpoint, entrant_t *out) {
    const char *path =
        board_path(remote, "ghosts", board, arena_format(remote->arena, "/%d", checkpoint));
    json_t *json = request_json(remote, path, (fetch_desc_t){"GET"}, "id");
    bool read = json && read_entrant(remote, json, out);
    json_decref(json);
    return read;
}

static const char *play_path(const remote_t *remote, ticket_t id, const char *rest) {
    return arena_format(remote->arena, "recordings/%s%s", id.text, rest);
}

bool remote_download(remote_t *remote, ticket_t id, source_t *out) {
    bool came = request(remote, play_path(remote, id, ""),
                        (fetch_desc_t){"GET", .reply_limit = PLAY_SIZE_LIMIT});
    *out = remote->reply.body;
    return came;
}

static http_header_t bearing(const remote_t *remote, const char *secret) {
    return (http_header_t){"Authorization", arena_format(remote->arena, "Bearer %s", secret)};
}

bool remote_upload(remote_t *remote, source_t play, const char *nickname, ticket_t token,
                   ticket_t *id) {
    http_header_t headers[] = {{"Content-Type", "application/octet-stream"},
                               {"Limber-Delete-Token", token.text},
                               remote->key[0] ? bearing(remote, remote->key) : (http_header_t){0},
                               {0}};
    const char *path = arena_format(remote->arena, "recordings?nickname=%s",
                                    fetch_escape(nickname, remote->arena));
    json_t *json =
        request_json(remote, path, (fetch_desc_t){"POST", .headers = headers, play}, "id");
    bool taken = json && read_id(remote, json, id);
    json_decref(json);
    return taken;
}

bool remote_verdict(remote_t *remote, ticket_t id, bool *pending, int64_t *rank,
                    const char **reason) {
    json_t *json =
        request_json(remote, play_path(remote, id, "/status"), (fetch_desc_t){"GET"}, "status");
    bool answered = json;
    *pending = strcmp(text_in(remote, json, "status", REASON_LIMIT), "pending") == 0;
    *rank = count_in(json, "rank");
    *reason = text_in(remote, json, "reason", REASON_LIMIT);
    json_decref(json);
    return answered;
}

bool remote_delete(remote_t *remote, ticket_t id, ticket_t token) {
    http_header_t headers[] = {bearing(remote, token.text), {0}};
    return request(remote, play_path(remote, id, ""),
                   (fetch_desc_t){"DELETE", .headers = headers}) &&
           (remote->reply.status == HTTP_NO_CONTENT || misunderstood(remote));
}
