// The server of ghosts and leaderboards. docs/server.md says what it answers.
#pragma once
#include "core/fault.h"

typedef struct server server_t;

// Its texts are borrowed until the server closes.
typedef struct {
    const char *host;
    int port;
    const char *database;
    const char *certificate; // With its key, as PEM, or NULL.
    const char *key;         // That uploads must bear, or NULL.
    const char *spool;
    double rate;
    int proxies, patience, workers, verify_seconds;
} server_desc_t;

// NULL on a fault.
server_t *server_open(const server_desc_t *desc, fault_t *fault);
int server_port(const server_t *server);
// Lets the requests that are under way end first.
void server_close(server_t *server);
