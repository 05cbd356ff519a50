#include "stand.h"

#include "core/memory.h"
#include "support/test.h"

#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static arena_t kept, latest;
static json_t *latest_json;
static char cluster[64];
static pid_t running[8];

static int run_line(const char *line) {
    return system(line); // NOLINT(cert-env33-c): the line is the test's own.
}

void postgres_do(const char *verb) {
    assert_int_equal(run_line(arena_format(&kept, "bash '%s/tests/server/postgres.sh' %s %s",
                                           PROJECT_FOLDER, verb, cluster)),
                     0);
}

void long_run_only(void) {
    if (sweep_seeds(2) == 1)
        skip();
}

static void remove_cluster(void) {
    postgres_do("remove");
}

const char *fresh_database(bool postgres) {
    static int count;
    if (!postgres)
        return arena_format(&kept, "%s-%d.db", scratch_path("server"), count++);
    // Not in the scratch folder, which PostgreSQL's own user may not enter.
    if (!cluster[0]) {
        strcpy(cluster, "/tmp/limber-postgres-XXXXXX");
        assert_non_null(mkdtemp(cluster));
        postgres_do("make");
        atexit(remove_cluster);
        postgres_do("start");
    }
    assert_int_equal(run_line(arena_format(&kept, "createdb -h %s -U limber d%d", cluster, count)),
                     0);
    return arena_format(&kept, "postgresql://limber@/d%d?host=%s", count++, cluster);
}

bool keep_waiting(int64_t since) {
    assert_true(clock_now() - since < 120 * SECOND);
    return poll(NULL, 0, 20) == 0;
}

static void note_running(pid_t from, pid_t to) {
    int at = 0;
    while (running[at] != from)
        at++;
    running[at] = to;
}

stand_t stand_open(const char *database, const char *flags) {
    return stand_open_program(arena_format(&kept, "%s/../limber-server", program_folder(&kept)),
                              database, flags);
}

stand_t stand_open_program(const char *program, const char *database, const char *flags) {
    static int count;
    stand_t stand = {.log = arena_format(&kept, "%s-%d", scratch_path("log"), count++)};
    const char *line =
        arena_format(&kept, "exec '%s' --listen 127.0.0.1:0 --rate 0 --db '%s' %s 2>'%s'", program,
                     database, flags, stand.log);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    stand.process = fork();
    if (stand.process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", line, NULL);
        _Exit(127);
    }
    note_running(0, stand.process);
    char said[200] = "";
    close(ends[1]);
    assert_true(read(ends[0], said, sizeof said - 1) > 0);
    close(ends[0]);
    stand.port = (int)strtol(strrchr(said, ':') + 1, NULL, 10);
    return stand;
}

static int end_process(pid_t process, int signal) {
    int status = -1;
    kill(process, signal);
    waitpid(process, &status, 0);
    note_running(process, 0);
    return status;
}

static const char *log_of(stand_t stand) {
    source_t log;
    assert_true(file_read(stand.log, SIZE_MAX, &kept, &log, &(fault_t){0}));
    return log.text;
}

void stand_close(stand_t stand) {
    if (end_process(stand.process, SIGTERM) != 0 || !stand_logged(stand, "\"stopped\""))
        fail_msg("it did not stop cleanly:\n%s", log_of(stand));
}

void stand_kill(stand_t stand) {
    assert_true(WIFSIGNALED(end_process(stand.process, SIGKILL)));
}

int stands_clear(void **unused) {
    (void)unused;
    for (int i = 0; i < COUNT_OF(running); i++)
        if (running[i])
            end_process(running[i], SIGKILL);
    return 0;
}

bool stand_logged(stand_t stand, const char *text) {
    return strstr(log_of(stand), text);
}

double stand_figure(stand_t stand, const char *start) {
    double sum = 0;
    const char *line = arena_format(&kept, "\n%s", start);
    for (const char *at = ask(stand, "GET /metrics").body.text; (at = strstr(at + 1, line));)
        sum += strtod(strchr(at, ' '), NULL);
    return sum;
}

int stand_dial(stand_t stand) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)stand.port), {htonl(INADDR_LOOPBACK)}};
    int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){120}, sizeof(struct timeval));
    if (connect(line, (struct sockaddr *)&address, sizeof address) == 0)
        return line;
    close(line);
    return -1;
}

bool send_all(int socket, const void *bytes, size_t size) {
    return size == 0 || send(socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool send_request(int socket, const char *request, const char *headers, source_t body) {
    char head[2048];
    snprintf(head, sizeof head,
             "%s HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: %zu\r\n%s\r\n",
             request, body.size, headers);
    return send_all(socket, head, strlen(head)) &&
           (!body.text || send_all(socket, body.text, body.size));
}

answer_t read_answer(int socket, arena_t *arena) {
    ARRAY_OF(char) bytes = {0};
    char part[64 << 10];
    for (ssize_t size; (size = recv(socket, part, sizeof part, 0)) > 0;)
        memcpy(ARRAY_EXTEND(&bytes, (int)size), part, (size_t)size);
    close(socket);
    source_t all =
        source_copy((source_t){"", bytes.items ? bytes.items : "", (size_t)bytes.count}, arena);
    free(bytes.items);
    char *gap = strstr(all.text, "\r\n\r\n");
    if (!gap)
        return (answer_t){0};
    *gap = '\0';
    source_t body = {"", gap + 4, all.size - (size_t)(gap + 4 - all.text)};
    const char *length = strstr(all.text, "Content-Length: ");
    bool whole = !length || strtoull(strchr(length, ' '), NULL, 10) == body.size;
    return (answer_t){whole ? (int)strtol(all.text + 9, NULL, 10) : 0, all.text, body};
}

answer_t ask_with(stand_t stand, const char *request, const char *headers, source_t body) {
    int line = stand_dial(stand);
    assert_true(send_request(line, request, headers, body));
    arena_t arena = {0};
    answer_t answer = read_answer(line, &arena);
    assert_int_not_equal(answer.status, 0);
    answer.json = json_loadb(answer.body.text, answer.body.size, 0, NULL);
    check_described(request, answer);
    arena_free(&latest);
    json_decref(latest_json);
    latest = arena;
    latest_json = answer.json;
    return answer;
}

answer_t ask(stand_t stand, const char *format, ...) {
    char request[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    return ask_with(stand, request, "", (source_t){0});
}

const char *text_at(const json_t *json, const char *key) {
    const char *text = json_string_value(json_object_get(json, key));
    return text ? text : "";
}

int64_t number_at(const json_t *json, const char *key) {
    return json_integer_value(json_object_get(json, key));
}

receipt_t upload(stand_t stand, source_t play, const char *nickname) {
    answer_t answer =
        ask_with(stand, arena_format(&kept, "POST /v1/recordings?nickname=%s", nickname), "", play);
    assert_int_equal(answer.status, 201);
    receipt_t receipt;
    snprintf(receipt.id, sizeof receipt.id, "%s", text_at(answer.json, "id"));
    snprintf(receipt.token, sizeof receipt.token, "%s", text_at(answer.json, "delete_token"));
    return receipt;
}

answer_t await_verdict(stand_t stand, const char *id) {
    int64_t since = clock_now();
    answer_t answer;
    do
        answer = ask(stand, "GET /v1/recordings/%s/status", id);
    while (strcmp(text_at(answer.json, "status"), "pending") == 0 && keep_waiting(since));
    return answer;
}
