#include "cli/call.h"
#include "core/encoding.h"
#include "core/words.h"
#include "net/network.h"
#include "record/json.h"
#include "record/name.h"
#include "server/cell.h"
#include "server/log.h"
#include "server/server.h"
#include "server/sql.h"

#include <malloc.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { USUAL_PORT = 8470, SMALL_FILE_LIMIT = 1 << 20 };

static bool read_whole(call_t *call, const char *name, int least, int most, int *out) {
    double value = *out;
    if (!call_number(call, name, least, most, &value))
        return false;
    *out = (int)value;
    return *out == value || fault_set(&call->fault, "--%s takes a whole number", name);
}

static bool read_flags(call_t *call, server_desc_t *desc, char host[HOST_SIZE]) {
    const char *listen = call_text(call, "listen");
    if (call_text(call, "tls-key") && !call_text(call, "tls-cert"))
        return fault_set(&call->fault, "--tls-key needs --tls-cert");
    if (listen && !network_parse(listen, host, &desc->port, &call->fault))
        return false;
    desc->host = word_equal(host, "localhost") ? LOOPBACK_HOST : host;
    return call_number(call, "rate", 0, 1e6, &desc->rate) &&
           read_whole(call, "proxies", 0, 8, &desc->proxies) &&
           read_whole(call, "patience", 1, 15, &desc->patience) &&
           read_whole(call, "workers", 0, 64, &desc->workers) &&
           read_whole(call, "verify-seconds", 1, 3600, &desc->verify_seconds);
}

// With no such flag, `out` is left alone.
static bool read_named_file(call_t *call, const char *flag, const char **out) {
    source_t file;
    if (!call_text(call, flag))
        return true;
    if (!file_read(call_text(call, flag), SMALL_FILE_LIMIT, &call->arena, &file, &call->fault) ||
        !source_to_utf8(&file, &call->arena, &call->fault))
        return false;
    *out = file.text;
    return true;
}

static bool read_secrets(call_t *call, server_desc_t *desc) {
    const char *private = "", *key = NULL;
    if (!read_named_file(call, "tls-cert", &desc->certificate) ||
        !read_named_file(call, "tls-key", &private) || !read_named_file(call, "key-file", &key))
        return false;
    if (desc->certificate)
        desc->certificate = arena_format(&call->arena, "%s\n%s", desc->certificate, private);
    desc->key = key ? name_trim(key, &call->arena) : NULL;
    return !key || (desc->key && desc->key[0]) ||
           fault_set(&call->fault, "%s: the upload key must be one line of text",
                     call_text(call, "key-file"));
}

static bool find_database(call_t *call, server_desc_t *desc) {
    desc->database = call_text(call, "db");
    if (desc->database && strstr(desc->database, "://") && !sql_is_shared(desc->database))
        return fault_set(&call->fault, "--db takes a file, or a URL that begins postgresql://");
    // SQLite gives some bare names meanings of their own, such as a database that is never saved.
    if (desc->database && !sql_is_shared(desc->database) && desc->database[0] != '/')
        desc->database = arena_format(&call->arena, "./%s", desc->database);
    if (desc->database)
        return true;
    const char *folder = call_data(call);
    if (!folder)
        return fault_set(&call->fault, "there is no home folder, so name a file with --db");
    desc->database = arena_format(&call->arena, "%s/server.db", folder);
    return folder_make(folder, &call->fault);
}

static void announce(const call_t *call, const char *url, const char *database) {
    // A URL may hold a password.
    log_line("listening", "url", url, "database", sql_is_shared(database) ? "PostgreSQL" : database,
             "version", LIMBER_VERSION, NULL);
    printf(call->json ? "{\"url\": \"%s\"}\n" : "Limber's server is at %s\n", url);
    fflush(stdout);
}

// Every thread that starts after this leaves the signals to the first.
static sigset_t prepare_process(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    // Each connection may have a file in the spool.
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    // Many threads would each keep a heap, and a large block that is freed should go back at once.
    mallopt(M_ARENA_MAX, 4);
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, false);
    return stops;
}

static status_t serve(call_t *call) {
    char host[HOST_SIZE] = LOOPBACK_HOST;
    const char *spool = getenv("TMPDIR");
    server_desc_t desc = {.port = USUAL_PORT,
                          .spool = spool && spool[0] ? spool : "/var/tmp",
                          .rate = 100,
                          .patience = 10,
                          .workers = 2,
                          .verify_seconds = 120};
    if (!read_flags(call, &desc, host))
        return STATUS_MISUSED;
    sigset_t stops = prepare_process();
    server_t *server = read_secrets(call, &desc) && find_database(call, &desc)
                           ? server_open(&desc, &call->fault)
                           : NULL;
    if (!server)
        return STATUS_FAILED;
    announce(call,
             arena_format(&call->arena, strchr(host, ':') ? "%s://[%s]:%d" : "%s://%s:%d",
                          desc.certificate ? "https" : "http", desc.host, server_port(server)),
             desc.database);
    sigwait(&stops, &(int){0});
    server_close(server);
    log_line("stopped", NULL);
    return STATUS_OK;
}

static const command_t command = {
    "-server", "",
    "Keeps recordings, and serves the ghosts and leaderboards of those that it has verified.",
    .flags = {
        {"listen", "HOST:PORT", "where to listen (default: 127.0.0.1:8470, this computer alone)"},
        {"db", "FILE|URL", "an SQLite file, or postgresql://... (default: server.db in --data)"},
        {"key-file", "FILE", "uploads must bear the key that is in this file"},
        {"tls-cert", "FILE", "serve HTTPS with this PEM certificate chain"},
        {"tls-key", "FILE", "its private key, unless that is in the same file"},
        {"proxies", "N", "how many proxies stand in front, adding to X-Forwarded-For (default: 0)"},
        {"rate", "N", "requests a second from one address, or 0 for any (default: 100)"},
        {"patience", "SECONDS", "how long a client may dawdle (default: 10)"},
        {"workers", "N", "how many uploads are verified at once (default: 2)"},
        {"verify-seconds", "N", "the most processor time for one upload (default: 120)"},
    }};

int main(int count, char **words) {
    if (count == 3 && strcmp(words[1], CELL_ARGUMENT) == 0)
        cell_main((int)strtol(words[2], NULL, 10));
    call_t call = {0};
    bool parsed = call_parse(&call, &command, count, words), helps = call_text(&call, "help");
    status_t status = helps ? STATUS_OK : parsed ? serve(&call) : STATUS_MISUSED;
    if (helps)
        call_print_help(&command);
    if (status != STATUS_OK)
        fprintf(stderr, "limber-server: %s\n", call.fault.text);
    if (status != STATUS_OK && call.json) {
        json_t *answer = json_pack("{so}", "error", json_text(call.fault.text));
        json_dumpf(answer, stdout, 0);
        json_decref(answer);
    }
    arena_free(&call.arena);
    return (int)status;
}
