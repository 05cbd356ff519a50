#define _DEFAULT_SOURCE // For an interface's flags.
#include "net/network.h"

#include "core/text.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static link_t link_named(const char *name) {
    static const struct {
        const char *start;
        link_t link;
    } names[] = {{"usb", LINK_TETHER},  {"bnep", LINK_TETHER}, {"enx", LINK_TETHER},
                 {"wl", LINK_WIRELESS}, {"en", LINK_WIRED},    {"eth", LINK_WIRED}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strncmp(name, names[i].start, strlen(names[i].start)) == 0)
            return names[i].link;
    return LINK_VIRTUAL;
}

static bool is_network(const struct ifaddrs *interface) {
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

static void add_links(networks_t *found, const struct ifaddrs *all, link_t link) {
    for (; all && found->count < NETWORK_LIMIT; all = all->ifa_next) {
        if (!is_network(all) || link_named(all->ifa_name) != link)
            continue;
        network_t *address = &found->items[found->count++];
        address->link = link;
        inet_ntop(AF_INET, &((const struct sockaddr_in *)all->ifa_addr)->sin_addr, address->host,
                  sizeof address->host);
    }
}

networks_t networks_find(void) {
    networks_t found = {0};
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return found;
    for (link_t link = LINK_TETHER; link <= LINK_VIRTUAL; link++)
        add_links(&found, all, link);
    freeifaddrs(all);
    return found;
}

bool network_parse(const char *text, char host[HOST_SIZE], int *port, fault_t *fault) {
    bool bracketed = text[0] == '[', bare = strchr(text, ':') != strrchr(text, ':') && !bracketed;
    size_t length = strcspn(text + bracketed, bracketed ? "]" : bare ? "" : ":");
    const char *rest = text + bracketed + length;
    rest += bracketed && *rest;
    char *end = NULL;
    long number = *rest == ':' && isdigit((unsigned char)rest[1]) ? strtol(rest + 1, &end, 10) : -1;
    if (length == 0 || length >= HOST_SIZE || (*rest && (number < 0 || number > 65535 || *end)))
        return fault_set(fault, _("%s is not an address such as 0.0.0.0 or 192.168.1.20:8443"),
                         text);
    snprintf(host, HOST_SIZE, "%.*s", (int)length, text + bracketed);
    *port = *rest ? (int)number : *port;
    return true;
}

// Leaves the cause of a failure in errno.
static bool start_listening(int listener, const struct addrinfo *place, int *port) {
    // Either family keeps its port in the same place, and this is the larger.
    struct sockaddr_in6 bound = {0};
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, place->ai_addr, place->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&bound, &(socklen_t){sizeof bound}) != 0)
        return false;
    *port = ntohs(bound.sin6_port);
    return true;
}

int network_listen(const char *host, int *port, fault_t *fault) {
    char service[16];
    snprintf(service, sizeof service, "%d", *port);
    struct addrinfo *place, hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    if (getaddrinfo(host, service, &hints, &place) != 0) {
        fault_set(fault, _("%s is not an address such as 192.168.1.20"), host);
        return -1;
    }
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    bool listening = listener >= 0 && start_listening(listener, place, port);
    if (!listening)
        fault_set(fault, _("cannot listen on %s:%s: %s"), host, service, strerror(errno));
    if (!listening && listener >= 0)
        close(listener);
    freeaddrinfo(place);
    return listening ? listener : -1;
}
