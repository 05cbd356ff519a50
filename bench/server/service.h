// Servers in processes of their own, and wrk to load them. Each function exits if it fails.
#pragma once
#include "core/arena.h"

#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
    double peak; // Resident megabytes, with its children's, while it was under load.
} service_t;

service_t service_limber(const char *database);
// Two workers of gunicorn's: of its usual kind, or with threads, which keep connections open.
service_t service_flask(bool threaded);
void service_stop(service_t *service);
// Requests a second. `path` is "upload", or has a place for a number from 1 to `count`.
double service_load(service_t *service, const char *path, int count, int seconds);
// Runs a line of the shell's.
void shell(const char *format, ...) PRINTF_LIKE(1, 2);
