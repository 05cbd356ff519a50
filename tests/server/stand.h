// The real limber-server, on a real database, and a client for it. Every reply is checked against
// docs/openapi.json.
#pragma once
#include "core/system.h"

#include <jansson.h>
#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
    const char *log;
} stand_t;

// Skips the rest of a test, unless this is the long run.
void long_run_only(void);

// A new SQLite file, or an empty database of a PostgreSQL that ends with the program.
const char *fresh_database(bool postgres);
// "stop" or "start"
void postgres_do(const char *verb);

// `flags` are words with spaces between. There is no limit on the rate unless they set one.
stand_t stand_open(const char *database, const char *flags);
stand_t stand_open_program(const char *program, const char *database, const char *flags);
// By SIGTERM, after which it must exit with 0.
void stand_close(stand_t stand);
void stand_kill(stand_t stand);
// A teardown: kills those that a failed test left.
int stands_clear(void **unused);
#define SERVED(test) cmocka_unit_test_teardown(test, stands_clear)
bool stand_logged(stand_t stand, const char *text);
// The sum of the figures whose lines begin so.
double stand_figure(stand_t stand, const char *start);

// It lasts until the next request.
typedef struct {
    int status; // 0 if there was no whole reply.
    const char *head;
    source_t body;
    json_t *json;
} answer_t;

// A socket to the server, or -1.
int stand_dial(stand_t stand);
bool send_all(int socket, const void *bytes, size_t size);
// These two check nothing, and any thread may call them. The second closes the socket.
bool send_request(int socket, const char *request, const char *headers, source_t body);
answer_t read_answer(int socket, arena_t *arena);

// `request` is a method and a path. Each of `headers` ends with \r\n.
answer_t ask_with(stand_t stand, const char *request, const char *headers, source_t body);
answer_t ask(stand_t stand, const char *format, ...) PRINTF_LIKE(2, 3);
const char *text_at(const json_t *json, const char *key);
int64_t number_at(const json_t *json, const char *key);

typedef struct {
    char id[40], token[40];
} receipt_t;

// It must be new.
receipt_t upload(stand_t stand, source_t play, const char *nickname);
answer_t await_verdict(stand_t stand, const char *id);
// Whether to try once more, after a short rest. It fails the test after two minutes.
bool keep_waiting(int64_t since);

// Fails unless the OpenAPI file describes this reply.
void check_described(const char *request, answer_t answer);
// Fails unless each operation's every status was met, but for those that they all share.
void check_all_met(void);
