#include "net/http_state.h"

#include "core/system.h"
#include "core/text.h"
#include "core/words.h"
#include "net/network.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CONNECTION_LIMIT = 512, CONNECTIONS_AN_ADDRESS = 64, IDLE_SECONDS = 15 };

static void follow(void *context, struct MHD_Connection *connection, void **own,
                   enum MHD_ConnectionNotificationCode what) {
    const http_server_t *server = context;
    if (!server->vigil)
        return;
    const union MHD_ConnectionInfo *info =
        server->library.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    if (what == MHD_CONNECTION_NOTIFY_STARTED)
        *own = vigil_add(server->vigil, info->connect_fd);
    else
        vigil_remove(*own);
}

static bool start(http_server_t *server, fault_t *fault) {
    http_desc_t *desc = &server->desc;
    int listener = network_listen(desc->host, &desc->port, fault);
    if (listener < 0)
        return false;
    void *pem = (void *)desc->certificate;
    // Behind a proxy, every connection is from the one address.
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener},
        {MHD_OPTION_CONNECTION_LIMIT, CONNECTION_LIMIT},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, desc->proxies ? 0 : CONNECTIONS_AN_ADDRESS},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS},
        {pem ? MHD_OPTION_HTTPS_MEM_KEY : MHD_OPTION_END, 0, pem},
        {MHD_OPTION_HTTPS_MEM_CERT, 0, pem},
        {MHD_OPTION_END}};
    // With epoll the library overlooks a hang-up that comes together with the last bytes.
    unsigned flags =
        MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | (pem ? MHD_USE_TLS : 0);
    server->vigil = desc->patience ? vigil_open(desc->patience * SECOND) : NULL;
    server->crew = desc->patience ? crew_open() : NULL;
    server->daemon = server->library.MHD_start_daemon(
        flags, 0, NULL, NULL, exchange_serve, server, MHD_OPTION_NOTIFY_COMPLETED, exchange_forget,
        server, MHD_OPTION_NOTIFY_CONNECTION, follow, server, MHD_OPTION_ARRAY, options,
        MHD_OPTION_END);
    return server->daemon ||
           fault_set(fault,
                     pem ? _("the server on %s:%d could not start. Is its certificate PEM, with "
                             "the key that belongs to it and no password?")
                         : _("the server on %s:%d could not start"),
                     desc->host, desc->port);
}

http_server_t *http_open(const http_desc_t *desc, fault_t *fault) {
    http_server_t *server = memory_alloc(sizeof *server);
    server->desc = *desc;
    server->bodies.folder = desc->spool;
    if (loan_take("libmicrohttpd.so.12", (const char *[]){FUNCTIONS(LOAN_NAME) NULL},
                  &server->library, fault) &&
        start(server, fault))
        return server;
    crew_close(server->crew);
    vigil_close(server->vigil);
    free(server);
    return NULL;
}

int http_port(const http_server_t *server) {
    return server->desc.port;
}

void http_close(http_server_t *server) {
    if (!server)
        return;
    server->closing = true;
    int listener = server->library.MHD_quiesce_daemon(server->daemon);
    // Newcomers are turned away at once, though it may not be closed until the daemon has stopped.
    shutdown(listener, SHUT_RDWR);
    int64_t until = clock_now() + server->desc.patience * SECOND;
    while (server->exchanges > 0 && clock_now() < until)
        poll(NULL, 0, 10);
    // The daemon cannot stop while a connection is suspended.
    for (server->closed = true; server->errands > 0;)
        poll(NULL, 0, 10);
    server->library.MHD_stop_daemon(server->daemon);
    close(listener);
    crew_close(server->crew);
    vigil_close(server->vigil);
    free(server);
}

const char *http_query(const http_request_t *request, const char *name) {
    return request->server->library.MHD_lookup_connection_value(request->connection,
                                                                MHD_GET_ARGUMENT_KIND, name);
}

const char *http_header(const http_request_t *request, const char *name) {
    return request->server->library.MHD_lookup_connection_value(request->connection,
                                                                MHD_HEADER_KIND, name);
}

typedef ARRAY_OF(const char *) hops_t;

// Some proxies add to the header, and others add a line.
static enum MHD_Result add_hops(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *value) {
    (void)kind;
    if (!word_equal(name, "X-Forwarded-For"))
        return MHD_YES;
    while (*(value += strspn(value, ", \t"))) {
        ARRAY_PUSH((hops_t *)context, value);
        value += strcspn(value, ", \t");
    }
    return MHD_YES;
}

// One subscriber usually has the whole of a /64.
static http_address_t name_address(int family, const void *address) {
    struct in6_addr network = {0};
    http_address_t name;
    if (family == AF_INET6 && IN6_IS_ADDR_V4MAPPED((const struct in6_addr *)address)) {
        family = AF_INET;
        address = (const char *)address + 12;
    }
    memcpy(&network, address, family == AF_INET ? 4 : 8);
    inet_ntop(family, &network, name.text, sizeof name.text);
    return name;
}

// What comes before our own proxies' entries is the client's word, and is ignored.
static bool find_forwarded(const http_request_t *request, http_address_t *out) {
    hops_t hops = {0};
    request->server->library.MHD_get_connection_values(request->connection, MHD_HEADER_KIND,
                                                       add_hops, &hops);
    int place = hops.count - request->server->desc.proxies;
    const char *hop = place >= 0 && place < hops.count ? hops.items[place] : "";
    free(hops.items);
    char text[HOST_SIZE], host[HOST_SIZE] = "";
    struct in6_addr address;
    snprintf(text, sizeof text, "%.*s", (int)strcspn(hop, ", \t"), hop);
    network_parse(text, host, &(int){0}, &(fault_t){0});
    int family = strchr(host, ':') ? AF_INET6 : AF_INET;
    if (inet_pton(family, host, &address) != 1)
        return false;
    *out = name_address(family, &address);
    return true;
}

http_address_t http_address(const http_request_t *request) {
    http_address_t forwarded;
    if (request->server->desc.proxies && find_forwarded(request, &forwarded))
        return forwarded;
    const struct sockaddr *peer =
        request->server->library
            .MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    return peer->sa_family == AF_INET
               ? name_address(AF_INET, &((const struct sockaddr_in *)peer)->sin_addr)
               : name_address(AF_INET6, &((const struct sockaddr_in6 *)peer)->sin6_addr);
}
