#include "input/listener.h"

#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "core/words.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LOYALTY (3 * SECOND) // One machine is heard, until it has sent nothing for this long.

enum { PACKET_SIZE_LIMIT = 65536, PORT_LIMIT = 65535 };
enum { REST_WAIT = 2, REQUEST_WAIT = 100, NO_WAIT_LIMIT = -1 }; // In milliseconds.

struct listener {
    const protocol_t *protocol;
    void *own;
    report_sink_t sink;
    address_t address;
    int socket, stopper[2];
    pthread_t thread;
    _Atomic int64_t taken, dropped;
    in_addr_t sender;
    int64_t heard, asked;
    _Atomic int64_t rumbling[MOTOR_LIMIT]; // Until when, or 0.
    uint8_t bytes[PACKET_SIZE_LIMIT];
};

static void receive(listener_t *listener) {
    struct sockaddr_in from;
    ssize_t size = recvfrom(listener->socket, listener->bytes, sizeof listener->bytes, 0,
                            (struct sockaddr *)&from, &(socklen_t){sizeof from});
    // A client is told of an error here for as long as its server is not running.
    if (size < 0)
        return;
    packet_t packet = {listener->bytes, (size_t)size, clock_now()};
    bool stranger = listener->taken > 0 && from.sin_addr.s_addr != listener->sender &&
                    packet.time - listener->heard < LOYALTY;
    if (stranger || !listener->protocol->take(listener->own, packet, listener->sink)) {
        listener->dropped++;
        return;
    }
    listener->sender = from.sin_addr.s_addr;
    listener->heard = packet.time;
    listener->taken++;
}

static void ask(listener_t *listener) {
    if (clock_now() - listener->asked < SECOND)
        return;
    listener->asked = clock_now();
    uint8_t bytes[REQUEST_SIZE_LIMIT];
    size_t size;
    for (int which = 0; (size = listener->protocol->request(which, bytes)) > 0; which++)
        send(listener->socket, bytes, size, 0);
}

static void drive(const listener_t *listener, int unit, float strength) {
    uint8_t bytes[REQUEST_SIZE_LIMIT];
    send(listener->socket, bytes, listener->protocol->rumble(unit, strength, bytes), 0);
}

static void stop_motors(listener_t *listener, int64_t now) {
    for (int unit = 0; unit < MOTOR_LIMIT; unit++) {
        int64_t until = listener->rumbling[unit];
        if (until && until <= now &&
            atomic_compare_exchange_strong(&listener->rumbling[unit], &until, 0))
            drive(listener, unit, 0);
    }
}

void listener_rumble(listener_t *listener, int unit, pulse_t pulse) {
    if (!listener || !listener->protocol->rumble || unit >= MOTOR_LIMIT)
        return;
    drive(listener, unit, pulse.strength);
    listener->rumbling[unit] = clock_now() + (int64_t)(pulse.seconds * SECOND);
}

static void *run(void *context) {
    listener_t *listener = context;
    const protocol_t *protocol = listener->protocol;
    struct pollfd waits[] = {{listener->socket, POLLIN}, {listener->stopper[0], POLLIN}};
    for (bool busy = false; !waits[1].revents;) {
        if (protocol->request)
            ask(listener);
        int idle = protocol->request ? REQUEST_WAIT : NO_WAIT_LIMIT;
        busy = poll(waits, 2, busy && protocol->rest ? REST_WAIT : idle) > 0;
        if (busy && waits[0].revents)
            receive(listener);
        else if (protocol->rest)
            protocol->rest(listener->own, listener->sink);
        stop_motors(listener, clock_now());
    }
    stop_motors(listener, INT64_MAX);
    return NULL;
}

static bool open_socket(listener_t *listener, fault_t *fault) {
    address_t *address = &listener->address;
    struct sockaddr_in place = {AF_INET, htons((uint16_t)address->port), {htonl(address->host)}};
    struct sockaddr *any = (struct sockaddr *)&place;
    int link = listener->socket = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    bool client = listener->protocol->request;
    if (link >= 0 &&
        (client ? connect(link, any, sizeof place) : bind(link, any, sizeof place)) == 0) {
        if (!client && getsockname(link, any, &(socklen_t){sizeof place}) == 0)
            address->port = ntohs(place.sin_port);
        return true;
    }
    if (errno == EADDRINUSE)
        return fault_set(fault, _("another program has port %d. Close it, or use --%s PORT."),
                         address->port, listener->protocol->name);
    return fault_from_errno(fault, address_spell(*address).text);
}

static bool start_thread(listener_t *listener, fault_t *fault) {
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, listener->stopper) != 0)
        return fault_from_errno(fault, "socketpair");
    errno = pthread_create(&listener->thread, NULL, run, listener);
    return errno == 0 || fault_from_errno(fault, "pthread_create");
}

static void release(listener_t *listener) {
    const int files[] = {listener->socket, listener->stopper[0], listener->stopper[1]};
    for (int i = 0; i < COUNT_OF(files); i++)
        if (files[i] >= 0)
            close(files[i]);
    free(listener->own);
    free(listener);
}

listener_t *listener_open(const protocol_t *protocol, address_t address, report_sink_t sink,
                          fault_t *fault) {
    listener_t *listener = memory_alloc(sizeof *listener);
    listener->protocol = protocol;
    listener->own = memory_alloc(protocol->size);
    listener->sink = sink;
    listener->address = address;
    listener->socket = listener->stopper[0] = listener->stopper[1] = -1;
    if ((!protocol->prepare || protocol->prepare(listener->own, fault)) &&
        open_socket(listener, fault) && start_thread(listener, fault))
        return listener;
    release(listener);
    return NULL;
}

void listener_close(listener_t *listener) {
    if (!listener)
        return;
    shutdown(listener->stopper[1], SHUT_WR);
    pthread_join(listener->thread, NULL);
    release(listener);
}

listening_t listener_status(const listener_t *listener) {
    return (listening_t){listener->address, listener->taken, listener->dropped};
}

static bool find_host(const char *text, int length, uint32_t *out, fault_t *fault) {
    char name[256];
    snprintf(name, sizeof name, "%.*s", length, text);
    struct addrinfo *found;
    int error = getaddrinfo(name, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found);
    if (error != 0)
        return fault_set(fault, "%s: %s", word_quote(name).text, gai_strerror(error));
    *out = ntohl(((const struct sockaddr_in *)found->ai_addr)->sin_addr.s_addr);
    freeaddrinfo(found);
    return true;
}

bool address_parse(const protocol_t *protocol, const char *text, bool anyone, address_t *out,
                   fault_t *fault) {
    bool client = protocol->request;
    *out = (address_t){!text || strcmp(text, "off") != 0,
                       anyone && !client ? INADDR_ANY : INADDR_LOOPBACK, protocol->usual_port};
    if (!text || !out->on)
        return true;
    const char *colon = client ? strrchr(text, ':') : NULL, *digits = colon ? colon + 1 : text;
    long port = strtol(digits, NULL, 10);
    if (!digits[0] || digits[strspn(digits, "0123456789")] || port > PORT_LIMIT || port < client)
        return fault_set(fault,
                         client ? _("--%s takes a port from 1 to 65535, HOST:PORT or off, not %s")
                                : _("--%s takes a port from 0 to 65535, or off, not %s"),
                         protocol->name, word_quote(text).text);
    out->port = (int)port;
    return !colon || find_host(text, (int)(colon - text), &out->host, fault);
}

address_text_t address_spell(address_t address) {
    address_text_t out;
    char host[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &(struct in_addr){htonl(address.host)}, host, sizeof host);
    snprintf(out.text, sizeof out.text, "%s:%d", host, address.port);
    return out;
}
