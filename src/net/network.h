// Where this computer can be reached, and the sockets that listen there.
#pragma once
#include "core/fault.h"

enum { NETWORK_LIMIT = 8, HOST_SIZE = 64 };

#define LOOPBACK_HOST "127.0.0.1"
#define EVERY_HOST "0.0.0.0"

// In the order in which a phone is likely to reach them.
typedef enum {
    LINK_TETHER, // A phone's own, over USB or Bluetooth.
    LINK_WIRELESS,
    LINK_WIRED,
    LINK_VIRTUAL, // A tunnel, or a bridge for containers.
} link_t;

typedef struct {
    char host[HOST_SIZE];
    link_t link;
} network_t;

typedef struct {
    int count;
    network_t items[NETWORK_LIMIT];
} networks_t;

// The IPv4 addresses of the networks that this computer is on now, the likeliest first.
networks_t networks_find(void);
// Reads HOST, HOST:PORT or [HOST]:PORT. With no port, `port` is left alone.
bool network_parse(const char *text, char host[HOST_SIZE], int *port, fault_t *fault);
// A socket that listens on a numeric host, or -1. Port 0 is any that is free, and `port` says
// which.
int network_listen(const char *host, int *port, fault_t *fault);
