#include "service.h"

#include "core/system.h"
#include "net/network.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t start_line(const char *line) {
    pid_t process = fork();
    if (process == 0) {
        execl("/bin/sh", "sh", "-c", line, NULL);
        _Exit(127);
    }
    return process;
}

static void must(bool done, const char *what) {
    if (done)
        return;
    fprintf(stderr, "This failed: %s\n", what);
    exit(1);
}

void shell(const char *format, ...) {
    char line[4096];
    int status = 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    waitpid(start_line(line), &status, 0);
    must(status == 0, line);
}

// The command takes the address as its last word, and is stopped if the benchmark dies.
static service_t start(const char *command) {
    service_t service = {0};
    char line[4096];
    close(network_listen(LOOPBACK_HOST, &service.port, &(fault_t){0}));
    snprintf(line, sizeof line, "exec setpriv --pdeathsig TERM %s 127.0.0.1:%d >log 2>&1", command,
             service.port);
    service.process = start_line(line);
    shell(
        "for i in $(seq 200); do curl -s 127.0.0.1:%d >/dev/null && exit; sleep 0.05; done; false",
        service.port);
    return service;
}

service_t service_limber(const char *database) {
    arena_t arena = {0};
    service_t service =
        start(arena_format(&arena, "'%s/../limber-server' --db %s --rate 0 --listen",
                           program_folder(&arena), database));
    arena_free(&arena);
    return service;
}

service_t service_flask(bool threaded) {
    char command[2048];
    shell("rm -f peer.db*; sqlite3 peer.db 'PRAGMA journal_mode = WAL;"
          "CREATE TABLE recordings (id TEXT PRIMARY KEY, token TEXT, bytes BLOB)' >/dev/null");
    snprintf(command, sizeof command,
             "env PYTHONDONTWRITEBYTECODE=1 PEER_DATABASE=peer.db gunicorn --pythonpath '%s' "
             "--workers 2 --threads %d peer:app --bind",
             SERVER_SCRIPTS, threaded ? 4 : 1);
    return start(command);
}

void service_stop(service_t *service) {
    kill(service->process, SIGTERM);
    waitpid(service->process, NULL, 0);
}

static long number_after(const char *path, const char *label) {
    char text[4096] = "";
    FILE *file = fopen(path, "re");
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    const char *at = strstr(text, label);
    return at ? strtol(at + strlen(label), NULL, 10) : 0;
}

// Each thread of the server has one child at most. What they share is counted twice.
static double resident_megabytes(pid_t process) {
    arena_t arena = {0};
    const char *folder = arena_format(&arena, "/proc/%d", process);
    long kilobytes = number_after(arena_format(&arena, "%s/status", folder), "VmHWM:");
    path_list_t lists = folder_list(folder, "task/*/children", &arena);
    for (int i = 0; i < lists.count; i++)
        kilobytes += number_after(
            arena_format(&arena, "/proc/%ld/status", number_after(lists.items[i], "")), "VmRSS:");
    arena_free(&arena);
    return (double)kilobytes / 1024;
}

double service_load(service_t *service, const char *path, int count, int seconds) {
    char line[4096];
    snprintf(line, sizeof line,
             "wrk -t1 -c16 -d%ds -s '%s/load.lua' http://127.0.0.1:%d -- '%s' %d >served", seconds,
             SERVER_SCRIPTS, service->port, path, count);
    for (pid_t wrk = start_line(line); waitpid(wrk, NULL, WNOHANG) == 0; poll(NULL, 0, 100)) {
        double now = resident_megabytes(service->process);
        service->peak = now > service->peak ? now : service->peak;
    }
    long requests = number_after("served", "requests:");
    must(requests > 0 && number_after("served", "refusals:") == 0, line);
    return (double)requests * SECOND / (double)number_after("served", "microseconds:");
}
